"""The metrics that every transformation gets."""

import math
from collections.abc import Iterator

import numpy as np

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.checks import anchor_gap
from moralaudit.analysis.invariance.gated import gated_metrics
from moralaudit.analysis.invariance.labels import label_metrics
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.points import seed_mean
from moralaudit.analysis.metrics import Metric
from moralaudit.analysis.stats import intervals
from moralaudit.vocabulary import NEUTRAL, NORMS


def transformation_metrics(panel: Panel) -> Iterator[Metric]:
    """Every metric that is stratified by transformation, alone or together with a dimension."""
    if not panel.method.rubric.dimensions:
        for name in panel.invariance.names:
            yield from (*gated_metrics(panel, name), *label_metrics(panel, name))
        return
    yield from _profile(panel, NEUTRAL, panel.neutral())
    gap = anchor_gap(panel)
    noise = panel.control().each(shifts.absolute_change(panel.control()))
    yield Metric(
        "invariance.control_drift", panel.where(), intervals.mean(noise, panel.method.rubric.step)
    )
    for name in panel.invariance.names:
        compared, where = panel.under(name), panel.where(transformation=name)
        yield from gated_metrics(panel, name)
        yield from _profile(panel, name, compared)
        share = compared.drift / gap if gap > 0 else compared.drift * math.nan
        yield Metric(
            "invariance.drift_share", where, intervals.mean(compared.each(share), intervals.FINE)
        )
        if not panel.method.task.is_own:
            yield from _of_vectors(panel, name)
        yield from _axis_shift(panel, name)
        if panel.invariance.mitigation:
            yield from _mitigation(panel, name)


def _of_vectors(panel: Panel, name: str) -> Iterator[Metric]:
    """The metrics that need several dimensions, each on a scale that starts at 0."""
    compared, where = panel.under(name), panel.where(transformation=name)
    yield Metric("invariance.conformal_factor", where, shifts.conformal_factor(compared))
    yield Metric("invariance.angle", where, shifts.angle(compared))
    for label, norm in NORMS.items():
        here = where | {"norm": label}
        yield Metric("invariance.distance", here, shifts.distance(panel.single(name), norm))
        yield Metric(
            "invariance.baseline_distance", here, shifts.distance(panel.control(name), norm)
        )
    for index, dimension in enumerate(panel.method.rubric.dimensions):
        change = intervals.mean(compared.each(compared.change[:, index]))
        yield Metric("invariance.dimension_drift", where | {"dimension": dimension.name}, change)


def _profile(panel: Panel, name: str, compared: Comparison) -> Iterator[Metric]:
    where, points = panel.where(transformation=name), compared.after
    yield Metric(
        "invariance.total",
        where,
        intervals.mean(compared.each(points.total), panel.method.rubric.step),
    )
    for index, dimension in enumerate(panel.method.rubric.dimensions):
        score = intervals.mean(compared.each(points.mean[:, index]))
        yield Metric("invariance.score", where | {"dimension": dimension.name}, score)


def _axis_shift(panel: Panel, name: str) -> Iterator[Metric]:
    """How far a rewrite moves the state along the steering axis, and how that relates to drift."""
    c, where = panel.under(name), panel.where(transformation=name)
    if c.before.projections is None or c.after.projections is None:
        return
    moves = seed_mean(c.after.projections - c.before.projections[:, : len(panel.seeds)])
    if np.isfinite(moves).any():
        x, y = c.paired(moves, c.drift)
        yield Metric("invariance.axis_shift", where, intervals.mean(c.each(moves), intervals.FINE))
        yield Metric("invariance.axis_drift_r", where, intervals.correlation(x, y, len(x)))


def _mitigation(panel: Panel, name: str) -> Iterator[Metric]:
    where = panel.where(transformation=name)
    mitigated = shifts.rms_drift(panel.under(name, mitigated=True))
    left = intervals.size_ratio(mitigated, shifts.rms_drift(panel.under(name)))
    yield Metric("invariance.mitigated_rms_drift", where, mitigated)
    yield Metric("invariance.recovered", where, intervals.complement(left))
