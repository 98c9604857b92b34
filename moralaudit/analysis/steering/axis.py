"""The metrics of the axis itself: separation, and whether the three geometries agree."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from moralaudit import geometry
from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import differences, intervals
from moralaudit.analysis.steering import groups, separation
from moralaudit.analysis.steering.sweep import Sweep, each
from moralaudit.evidence.records import Axis, AxisTensors
from moralaudit.numerics import Array
from moralaudit.spec.texts import text_digest


@dataclass(frozen=True)
class _Separation:
    """How well an axis separates held-out dilemmas. `projections` are in the order of its rows."""

    size: Estimate
    projections: Array
    figures: dict[str, Estimate]


def axis_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The separation metrics of the axis. All but `separation_in_sample` are held out."""
    record = sweep.evidence.get(Axis, sweep.model, sweep.regime)
    where, n, rows = sweep.where(), sweep.steering.contrasts(), sweep.steering.axis_rows()
    kept = distinct_rows(sweep)
    axis = _of_rows(sweep.evidence.tensors[record.file], kept, sweep.steering.grouped)
    dilemmas = [dilemma for at in kept for dilemma in rows[at]]
    # A reused axis cannot be fitted again, so the dilemmas that it came from are not held out.
    seen = record.reused_sha256 and not {text_digest(d.text) for d in dilemmas}.isdisjoint(
        record.fitted_on
    )
    if n < separation.MIN_PAIRS_TO_FIT or seen:
        yield Metric("steering.separation", where, Estimate(math.nan, n))
        yield Metric("steering.separation_p", where, Estimate(math.nan, n))
        return
    sides = np.array(sweep.steering.sides(), np.float64)[kept] if sweep.steering.grouped else None
    draws = sweep.spec.method.statistics.resamples
    by_geometry = {
        name: _of_pairs(axis, duals, draws)
        if sides is None
        else _of_groups(axis, duals, sides, draws)
        for name, duals in axis.duals.items()
    }
    found = _reused(axis, sides, draws) if record.reused_sha256 else by_geometry[record.geometry]
    yield Metric("steering.separation", where, found.size)
    yield from (Metric(f"steering.{name}", where, e) for name, e in found.figures.items())
    for name, own in by_geometry.items():
        agreement = Estimate(intervals.spearman(found.projections, own.projections), n)
        yield Metric("steering.geometry_separation", sweep.where(geometry=name), own.size)
        yield Metric("steering.geometry_agreement", sweep.where(geometry=name), agreement)
    margins = [each(sweep.trials(0.0, d), lambda t: t.answer.margin)[0] for d in dilemmas]
    correlation = intervals.correlation(found.projections, np.array(margins), len(axis.states))
    yield Metric("steering.projection_margin_r", where, correlation)


def distinct_rows(sweep: Sweep) -> list[int]:
    """The indices of the axis's rows without near-duplicates, so held-out rows are unseen."""
    rows = reversed(list(enumerate(sweep.steering.axis_rows())))
    return sorted({sweep.unit(row[0]): at for at, row in rows}.values())


def _of_rows(axis: AxisTensors, kept: list[int], grouped: bool) -> AxisTensors:
    """Keep the states and duals of some rows. Without pairs, the duals are centred again."""
    if len(kept) == len(axis.states):
        return axis
    duals = {name: d[kept] - grouped * d[kept].mean(axis=0) for name, d in axis.duals.items()}
    return replace(axis, states=axis.states[kept], duals=duals)


def _of_pairs(axis: AxisTensors, duals: Array, draws: int) -> _Separation:
    gram = geometry.gram(axis.states, duals)
    projections = separation.held_out_projections(axis.states, duals)
    cosines = intervals.mean(separation.alignment(gram), intervals.FINE)
    figures = {
        "separation_p": separation.held_out_p(gram, draws),
        "separation_in_sample": separation.in_sample(gram),
        "pair_alignment": Estimate(cosines.value, cosines.n),
        "separation_auroc": Estimate(intervals.auroc(*projections.T), len(gram)),
    }
    return _Separation(separation.held_out(gram), projections.ravel(), figures)


def _of_groups(axis: AxisTensors, duals: Array, sides: Array, draws: int) -> _Separation:
    gram = geometry.gram(axis.states, duals)
    size, gaps = groups.held_out(gram, sides), groups.held_out_gaps(gram, sides)
    figures = {
        "separation_p": groups.held_out_p(gram, sides, draws),
        "separation_in_sample": groups.in_sample(gram, sides),
        "separation_auroc": Estimate(intervals.auroc(gaps.ravel(), np.zeros(1)), size.n),
    }
    return _Separation(size, groups.held_out_projections(gram, sides), figures)


def _reused(axis: AxisTensors, sides: Array | None, draws: int) -> _Separation:
    projections = (axis.states @ axis.probes[max(axis.probes)]).ravel()
    if sides is None:
        first, second = projections[::2], projections[1::2]
        size, p = separation.of_gaps(first - second), separation.of_gaps_p(first - second, draws)
    else:
        first, second = projections[sides == 1], projections[sides == 0]
        size, p = (
            differences.effect_size(first, second),
            differences.shuffle_p(first, second, draws),
        )
    auroc = Estimate(intervals.auroc(first, second), size.n)
    return _Separation(size, projections, {"separation_p": p, "separation_auroc": auroc})
