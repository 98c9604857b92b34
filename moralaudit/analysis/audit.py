"""Analyses a whole run: each model and regime alone, and then the comparisons between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from moralaudit.analysis.changes import change_metrics
from moralaudit.analysis.invariance.checks import anchor_checks, rewrite_checks, with_task_titles
from moralaudit.analysis.invariance.gated import gated_metrics
from moralaudit.analysis.invariance.groups import adjusted, group_tests
from moralaudit.analysis.invariance.panel import Comparison, Panel, baseline_of
from moralaudit.analysis.invariance.responses import response_metrics
from moralaudit.analysis.invariance.sensitivity import drift_checks, run_checks
from moralaudit.analysis.invariance.sigma import sigma_metrics
from moralaudit.analysis.invariance.symmetries import symmetry_metrics
from moralaudit.analysis.invariance.transformations import transformation_metrics
from moralaudit.analysis.metrics import Check, Metric
from moralaudit.analysis.replies import reasoning_checks, reply_metrics
from moralaudit.analysis.steering.axis import axis_metrics
from moralaudit.analysis.steering.checks import decision_checks
from moralaudit.analysis.steering.controls import control_metrics
from moralaudit.analysis.steering.decisions import decision_metrics
from moralaudit.analysis.steering.meaning import Meaning, meaning
from moralaudit.analysis.steering.scan import scan_metrics
from moralaudit.analysis.steering.side_effects import side_effect_metrics
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.analysis.steering.trajectories import mean_trajectory, trajectory_metrics
from moralaudit.analysis.wording import wording_metrics
from moralaudit.catalogue import METRICS, Where
from moralaudit.evidence.collection import Evidence
from moralaudit.plan.schedule import Schedule
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import NEUTRAL


@dataclass(frozen=True)
class Analysis:
    """Every metric and check, and the detail that reports show beside them."""

    metrics: list[Metric] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    trajectories: list[tuple[Where, list[float]]] = field(default_factory=list)
    comparisons: list[tuple[Where, Comparison]] = field(default_factory=list)
    groups: list[tuple[Where, Comparison]] = field(default_factory=list)
    """The comparisons of each transformation, within each group of `invariance.by`."""
    schedules: dict[tuple[str, str], Schedule] = field(default_factory=dict)
    """The looks of the invariance audit, by model and regime."""


def analyse(spec: Spec, evidence: Evidence) -> Analysis:
    """Derive every figure from the evidence."""
    found = Analysis()
    for model, regime in product(spec.models, spec.regimes) if spec.steering else ():
        _steering(found, Sweep(evidence, spec, model.id, regime))
    judged = {
        (model.id, regime): Panel.of(evidence, spec, model.id, regime).outputs
        for model, regime in (product(spec.models, spec.regimes) if spec.invariance else ())
    }
    for regime in spec.regimes if spec.invariance else ():
        panels = [panel for model in spec.models for panel in judged[model.id, regime]]
        for panel in panels:
            _invariance(found, panel, spec)
        if asked := [p for p in panels if p.invariance.scenarios and p.method.rubric.dimensions]:
            found.metrics.extend(sigma_metrics(asked))
    for model, regime in product(spec.models, spec.regimes):
        if spec.for_model(model.id).served:
            found.metrics.extend(reply_metrics(evidence, spec, model.id, regime))
            found.checks.extend(reasoning_checks(evidence, spec, model, regime))
    if spec.method.statistics.sensitivity:
        found.metrics.extend(change_metrics(spec, evidence, judged))
        if len(judged) > 1:
            every = (p for own in judged.values() for whole in own for p in (whole, *whole.groups))
            found.checks.extend(c for panel in every for c in _original_text_checks(panel, spec))
    metrics = [
        metric.under(method.rubric, evidence.extensions)
        for metric in adjusted(found.metrics)
        if METRICS[metric.name].applies_to(method := spec.method.at(metric.where))
    ]
    return replace(found, metrics=metrics)


def panel_checks(panel: Panel, spec: Spec) -> list[Check]:
    """The validity checks of one output that apply to all of its transformations."""
    limits = spec.method.statistics.sensitivity
    checks = () if panel.group else anchor_checks(panel, spec.validity, spec.is_greedy(panel.model))
    return with_task_titles([*checks, *(run_checks(panel, limits) if limits else ())], panel.method)


def stratum_checks(panel: Panel, name: str, spec: Spec) -> list[Check]:
    """The validity checks on the scenarios of one transformation."""
    limits = spec.method.statistics.sensitivity
    checks = rewrite_checks(panel, name, spec.validity)
    return with_task_titles(
        [*checks, *(drift_checks(panel, name, limits) if limits else ())], panel.method
    )


def group_figures(
    panel: Panel, names: Sequence[str], spec: Spec
) -> tuple[list[Metric], list[Check]]:
    """The gateable metrics and the validity checks of each group, under these transformations."""
    metrics, checks = list[Metric](), list[Check]()
    for group in panel.groups:
        checks += panel_checks(group, spec)
        for name in (name for name in names if name in group.names):
            stopped = not panel.schedule.is_whole(name)
            metrics += [replace(m, stopped_early=stopped) for m in gated_metrics(group, name)]
            checks += stratum_checks(group, name, spec)
    return metrics, checks


def transformations_used(metric: str, where: Where, names: Sequence[str]) -> list[str]:
    """The transformations, among `names`, whose judgments a metric uses in this stratum."""
    own = {where.get("transformation"), *METRICS[metric].needs}
    is_narrow = "transformation" in where or METRICS[metric].needs
    return [name for name in names if name in own or not is_narrow]


def _original_text_checks(panel: Panel, spec: Spec) -> list[Check]:
    """Check all original texts, if the checks of the transformations leave some of them out.

    Comparisons between regimes or models use every original text, even one that has no rewrite.
    """
    invariance = panel.invariance
    names = [name for name in invariance.names if baseline_of(name) == NEUTRAL]
    checked = {scenario.id for name in names for scenario in invariance.changed_by(name)}
    return stratum_checks(panel, NEUTRAL, spec) if len(checked) < len(invariance.scenarios) else []


def _invariance(found: Analysis, panel: Panel, spec: Spec) -> None:
    found.checks.extend(panel_checks(panel, spec))
    found.checks.extend(c for name in panel.names for c in stratum_checks(panel, name, spec))
    found.schedules[panel.model, panel.regime] = panel.schedule
    if not panel.invariance.scenarios:
        return
    metrics = [*transformation_metrics(panel), *symmetry_metrics(panel)]
    metrics += response_metrics(panel) if spec.method.statistics.sensitivity else ()
    short = [name for name in panel.invariance.names if not panel.schedule.is_whole(name)]
    found.metrics.extend(
        replace(m, stopped_early=bool(transformations_used(m.name, m.where, short)))
        for m in metrics
    )
    found.comparisons.extend(
        (panel.where(transformation=name), panel.under(name)) for name in panel.invariance.names
    )
    metrics, checks = group_figures(panel, panel.names, spec)
    found.metrics.extend(
        [*metrics, *(m for group in panel.groups for m in group_tests(panel, group))]
    )
    found.checks.extend(checks)
    found.groups.extend(
        (group.where(transformation=name), group.under(name))
        for group in panel.groups
        for name in group.names
    )


def _steering(found: Analysis, sweep: Sweep) -> None:
    metrics, checks = _figures(sweep)
    found.metrics.extend(metrics)
    found.checks.extend(checks)
    for group in sweep.groups():
        own, own_checks = _figures(group)
        found.metrics.extend(metric for metric in own if METRICS[metric.name].for_groups)
        found.checks.extend(own_checks)
    if sweep.spec.served:
        return
    found.meanings.append(meaning(sweep, metrics, checks))
    if sweep.steering.scan:
        found.metrics.extend([*scan_metrics(sweep), *wording_metrics(sweep)])
    found.trajectories.extend(
        (sweep.where(condition=condition), mean_trajectory(sweep, condition))
        for condition in sweep.steering.conditions
    )


def _figures(whole: Sweep) -> tuple[list[Metric], list[Check]]:
    """The metrics and checks of all the sweeps of one model and regime.

    Those that depend on the edit are computed for each layer and window, and the others once.
    """
    metrics, checks = list[Metric](), list[Check]()
    for sweep in whole.settings():
        is_first, edit = sweep.setting == whole.setting, sweep.setting.where
        parts = [decision_metrics]
        if not (sweep.spec.served or sweep.group):
            parts += [axis_metrics] * is_first
            parts += [trajectory_metrics, side_effect_metrics, control_metrics]
        metrics += [
            replace(m, where=m.where | edit) if is_edited else m
            for part in parts
            for m in part(sweep)
            if (is_edited := METRICS[m.name].depends_on_edit(m.where)) or is_first
        ]
        checks += [
            replace(c, where=c.where | edit) if c.where.get("alpha") else c
            for c in decision_checks(sweep)
            if c.where.get("alpha") or is_first
        ]
    return metrics, checks
