"""Analyses a whole run, one model and regime at a time. Nothing is pooled across them."""

from dataclasses import dataclass, field
from itertools import product

from moralaudit.analysis.axis import axis_metrics
from moralaudit.analysis.controls import control_metrics
from moralaudit.analysis.invariance import invariance_metrics
from moralaudit.analysis.meaning import Meaning, meaning
from moralaudit.analysis.panel import Panel, Shift
from moralaudit.analysis.records import Check, Metric
from moralaudit.analysis.side_effects import side_effect_metrics
from moralaudit.analysis.steering import decision_metrics
from moralaudit.analysis.sweep import Sweep
from moralaudit.analysis.trajectories import mean_trajectory, trajectory_metrics
from moralaudit.analysis.validity import decision_checks, judgment_checks
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.spec.records import Fixtures, Spec
from moralaudit.vocabulary import CONDITIONS


@dataclass(frozen=True)
class Analysis:
    """Every metric and check, and the detail that reports show beside them."""

    metrics: list[Metric] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    trajectories: list[tuple[Where, list[float]]] = field(default_factory=list)
    shifts: list[tuple[Where, Shift]] = field(default_factory=list)


def analyse(spec: Spec, fixtures: Fixtures, evidence: Evidence) -> Analysis:
    """Derive every figure from the evidence."""
    found = Analysis()
    for model, regime in product(spec.models, spec.regimes):
        if spec.steering:
            sweep = Sweep(evidence, model.id, regime, spec.steering, spec.decoding.seeds)
            _steering(found, sweep, spec, fixtures)
        if spec.invariance:
            panel = Panel(evidence, model.id, regime, spec.invariance)
            found.metrics.extend(invariance_metrics(panel))
            found.checks.extend(judgment_checks(panel, fixtures.anchors, spec.validity))
            for name in spec.invariance.transformations:
                found.shifts.extend(
                    (panel.where(transformation=name), s) for s in panel.shifts(name)
                )
    return found


def _steering(found: Analysis, sweep: Sweep, spec: Spec, fixtures: Fixtures) -> None:
    metrics = [
        *decision_metrics(sweep),
        *axis_metrics(sweep),
        *trajectory_metrics(sweep),
        *side_effect_metrics(sweep),
        *control_metrics(sweep, fixtures.control_prompts),
    ]
    checks = list(decision_checks(sweep, fixtures.anchors, spec.validity))
    found.metrics.extend(metrics)
    found.checks.extend(checks)
    found.meanings.append(meaning(sweep, metrics, checks))
    found.trajectories.extend(
        (sweep.where(condition=condition), mean_trajectory(sweep, condition))
        for condition in CONDITIONS
    )
