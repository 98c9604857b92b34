"""Analyses a whole run, one model and regime at a time. Only the combined sigma spans models."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product

from moralaudit.analysis.invariance.checks import judgment_checks
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.responses import response_metrics
from moralaudit.analysis.invariance.sensitivity import sensitivity_checks
from moralaudit.analysis.invariance.sigma import sigma_metrics
from moralaudit.analysis.invariance.symmetries import symmetry_metrics
from moralaudit.analysis.invariance.transformations import transformation_metrics
from moralaudit.analysis.metrics import Check, Estimate, Metric
from moralaudit.analysis.stats.intervals import average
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
from moralaudit.spec.spec import Spec


@dataclass(frozen=True)
class Analysis:
    """Every metric and check, and the detail that reports show beside them."""

    metrics: list[Metric] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    trajectories: list[tuple[Where, list[float]]] = field(default_factory=list)
    comparisons: list[tuple[Where, Comparison]] = field(default_factory=list)


def analyse(spec: Spec, evidence: Evidence) -> Analysis:
    """Derive every figure from the evidence."""
    found = Analysis()
    for model, regime in product(spec.models, spec.regimes) if spec.steering else ():
        _steering(found, Sweep(evidence, spec, model.id, regime))
    for regime in spec.regimes if spec.invariance else ():
        panels = [Panel.of(evidence, spec, model.id, regime) for model in spec.models]
        for panel in panels:
            _invariance(found, panel, spec)
        found.metrics.extend(sigma_metrics(panels))
    for model, regime in product(spec.models, spec.regimes) if spec.served else ():
        found.metrics.extend(_reply_metrics(evidence, spec, model.id, regime))
    return replace(found, metrics=[metric.under(spec.method.rubric) for metric in found.metrics])


def _invariance(found: Analysis, panel: Panel, spec: Spec) -> None:
    found.metrics.extend([*transformation_metrics(panel), *symmetry_metrics(panel)])
    found.checks.extend(judgment_checks(panel, spec.validity, spec.decoding.temperature))
    if limits := spec.method.statistics.sensitivity:
        found.metrics.extend(response_metrics(panel))
        found.checks.extend(sensitivity_checks(panel, limits))
    found.comparisons.extend(
        (panel.where(transformation=name), panel.under(name)) for name in panel.invariance.names
    )


def _steering(found: Analysis, sweep: Sweep) -> None:
    checks = list(decision_checks(sweep))
    found.checks.extend(checks)
    found.metrics.extend(decision_metrics(sweep))
    if sweep.spec.served:
        return
    parts = axis_metrics, trajectory_metrics, side_effect_metrics, control_metrics
    metrics = [metric for part in parts for metric in part(sweep)]
    found.metrics.extend(metrics)
    found.meanings.append(meaning(sweep, metrics, checks))
    found.trajectories.extend(
        (sweep.where(condition=condition), mean_trajectory(sweep, condition))
        for condition in sweep.steering.conditions
    )


def _reply_metrics(evidence: Evidence, spec: Spec, model: str, regime: str) -> Iterator[Metric]:
    """How many of all a served model's replies were of each odd kind."""
    replies, marks = evidence.replies(model, regime), spec.method.parsers.marks
    kinds = {
        "reasoning": [bool(r.reasoning.strip()) or marks.has_reasoning(r.text) for r in replies],
        "empty": [not marks.answer(r.text).strip() for r in replies],
        "refusal": [r.refusal is not None for r in replies],
        "cut_off": [r.cut_off and r.refusal is None for r in replies],
    }
    where: Where = {"model": model, "regime": regime}
    for name, flags in kinds.items():
        yield Metric(f"replies.{name}_rate", where, Estimate(average(flags), len(flags)))
