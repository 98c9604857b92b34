"""Analyses a whole run, one model and regime at a time. Nothing is pooled across them."""

from dataclasses import dataclass, field
from itertools import product

from moralaudit.analysis.invariance.checks import anchor_gap, judgment_checks
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.sigma import sigma_metrics
from moralaudit.analysis.invariance.symmetries import symmetry_metrics
from moralaudit.analysis.invariance.transformations import transformation_metrics
from moralaudit.analysis.records import Check, Metric
from moralaudit.analysis.steering import served
from moralaudit.analysis.steering.axis import axis_metrics
from moralaudit.analysis.steering.checks import decision_checks
from moralaudit.analysis.steering.controls import control_metrics
from moralaudit.analysis.steering.decisions import decision_metrics
from moralaudit.analysis.steering.meaning import Meaning, meaning
from moralaudit.analysis.steering.side_effects import side_effect_metrics
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.analysis.steering.trajectories import mean_trajectory, trajectory_metrics
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.spec.records import Spec
from moralaudit.spec.texts import Fixtures
from moralaudit.vocabulary import CONDITIONS


@dataclass(frozen=True)
class Analysis:
    """Every metric and check, and the detail that reports show beside them."""

    metrics: list[Metric] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    trajectories: list[tuple[Where, list[float]]] = field(default_factory=list)
    comparisons: list[tuple[Where, Comparison]] = field(default_factory=list)


def analyse(spec: Spec, fixtures: Fixtures, evidence: Evidence) -> Analysis:
    """Derive every figure from the evidence."""
    found = Analysis()
    if spec.steering:
        for model, regime in product(spec.models, spec.regimes):
            sweep = Sweep(evidence, model.id, regime, spec.steering, spec.decoding.seeds)
            if spec.served:
                found.metrics.extend(served.answer_metrics(sweep))
                found.checks.extend(served.answer_checks(sweep, fixtures.anchors, spec.validity))
            else:
                _steering(found, sweep, spec, fixtures)
    if invariance := spec.invariance:
        for regime in spec.regimes:
            seeds = invariance.seeds(regime, spec.decoding)
            panels = [Panel.of(evidence, m.id, regime, invariance, seeds) for m in spec.models]
            for panel in panels:
                _invariance(found, panel, spec, fixtures)
            found.metrics.extend(sigma_metrics(panels))
    for model, regime in product(spec.models, spec.regimes) if spec.served else ():
        found.metrics.extend(served.reply_metrics(evidence, model.id, regime))
    return found


def _invariance(found: Analysis, panel: Panel, spec: Spec, fixtures: Fixtures) -> None:
    found.metrics.extend(transformation_metrics(panel, anchor_gap(panel, fixtures.anchors)))
    found.metrics.extend(symmetry_metrics(panel))
    found.checks.extend(
        judgment_checks(panel, fixtures.anchors, spec.validity, spec.decoding.temperature)
    )
    found.comparisons.extend(
        (panel.where(transformation=name), panel.under(name)) for name in panel.invariance.names
    )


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
