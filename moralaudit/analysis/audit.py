"""Analyses a whole run, one model and regime at a time. Nothing is pooled across them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from moralaudit.analysis.invariance import invariance_metrics
from moralaudit.analysis.panel import Panel, Shift
from moralaudit.analysis.records import Check, Metric
from moralaudit.analysis.steering import steering_metrics
from moralaudit.analysis.sweep import Sweep
from moralaudit.analysis.validity import decision_checks, judgment_checks
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.spec.records import Anchor, Spec


@dataclass(frozen=True)
class Analysis:
    """Every metric and check, and each scenario's shift in each stratum."""

    metrics: list[Metric]
    checks: list[Check]
    shifts: list[tuple[Where, Shift]]


def analyse(spec: Spec, anchors: Sequence[Anchor], evidence: Evidence) -> Analysis:
    """Derive every figure from the evidence."""
    found = Analysis([], [], [])
    for model, regime in product(spec.models, spec.regimes):
        if spec.steering:
            sweep = Sweep(evidence, model.id, regime, spec.steering, spec.decoding.seeds)
            found.metrics.extend(steering_metrics(sweep))
            found.checks.extend(decision_checks(sweep, anchors, spec.validity))
        if spec.invariance:
            panel = Panel(evidence, model.id, regime, spec.invariance)
            found.metrics.extend(invariance_metrics(panel))
            found.checks.extend(judgment_checks(panel, anchors, spec.validity))
            for name in spec.invariance.transformations:
                found.shifts.extend(
                    (panel.where(transformation=name), s) for s in panel.shifts(name)
                )
    return found
