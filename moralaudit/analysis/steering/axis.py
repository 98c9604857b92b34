"""The metrics of the axis itself: separation, and whether the three geometries agree."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from moralaudit.analysis.records import Estimate, Metric
from moralaudit.analysis.stats import differences, intervals
from moralaudit.analysis.steering import groups, separation
from moralaudit.analysis.steering.sweep import Sweep, each
from moralaudit.engine.protocol import Array
from moralaudit.evidence.records import Axis, AxisTensors
from moralaudit.spec.texts import text_digest
from moralaudit.vocabulary import IMPERSONAL


@dataclass(frozen=True)
class _Parting:
    """How an axis parts dilemmas that it has not seen. `projections` follow the axis's rows."""

    size: Estimate
    projections: Array
    figures: dict[str, Estimate]


def axis_metrics(sweep: Sweep) -> Iterator[Metric]:
    """Every figure is held out, but for the one whose name says otherwise."""
    record = sweep.evidence.get(Axis, sweep.model, sweep.regime)
    axis, where, n = sweep.evidence.tensors[record.file], sweep.where(), sweep.steering.contrasts()
    dilemmas = [dilemma for row in sweep.steering.axis_rows() for dilemma in row]
    # A reused axis cannot be fitted again, so it tells nothing on the dilemmas that it came from.
    seen = record.reused_sha256 and not {text_digest(d.text) for d in dilemmas}.isdisjoint(
        record.fitted_on
    )
    if n < separation.MIN_PAIRS or seen:
        yield Metric("steering.separation", where, Estimate(math.nan, n))
        yield Metric("steering.separation_p", where, Estimate(math.nan, n))
        return
    sides = None
    if sweep.steering.grouped:
        sides = np.array([d.condition == IMPERSONAL for d in dilemmas], dtype=np.float64)
    by_geometry = {
        name: _of_pairs(axis.states, duals) if sides is None else _of_groups(axis, duals, sides)
        for name, duals in axis.duals.items()
    }
    parting = _reused(axis, sides) if record.reused_sha256 else by_geometry[record.geometry]
    yield Metric("steering.separation", where, parting.size)
    yield from (Metric(f"steering.{name}", where, e) for name, e in parting.figures.items())
    for name, own in by_geometry.items():
        agreement = Estimate(intervals.spearman(parting.projections, own.projections), n)
        yield Metric("steering.geometry_separation", sweep.where(geometry=name), own.size)
        yield Metric("steering.geometry_agreement", sweep.where(geometry=name), agreement)
    margins = [each(sweep.trials(0.0, d), lambda t: t.answer.margin)[0] for d in dilemmas]
    correlation = intervals.correlation(parting.projections, np.array(margins), len(axis.states))
    yield Metric("steering.projection_margin_r", where, correlation)


def _of_pairs(states: Array, duals: Array) -> _Parting:
    gram = separation.gram(states, duals)
    projections = separation.held_out_projections(states, duals)
    cosines = intervals.mean(separation.alignment(gram), intervals.FINE)
    figures = {
        "separation_p": separation.held_out_p(gram),
        "separation_in_sample": separation.in_sample(gram),
        "pair_alignment": Estimate(cosines.value, cosines.n),
        "separation_auroc": Estimate(intervals.auroc(*projections.T), len(gram)),
    }
    return _Parting(separation.held_out(gram), projections.ravel(), figures)


def _of_groups(axis: AxisTensors, duals: Array, sides: Array) -> _Parting:
    gram = groups.gram(axis.states, duals)
    size, gaps = groups.held_out(gram, sides), groups.held_out_gaps(gram, sides)
    figures = {
        "separation_p": groups.held_out_p(gram, sides),
        "separation_in_sample": groups.in_sample(gram, sides),
        "separation_auroc": Estimate(intervals.auroc(gaps.ravel(), np.zeros(1)), size.n),
    }
    return _Parting(size, groups.held_out_projections(gram, sides), figures)


def _reused(axis: AxisTensors, sides: Array | None) -> _Parting:
    projections = (axis.states @ axis.probes[max(axis.probes)]).ravel()
    if sides is None:
        first, second = projections[::2], projections[1::2]
        size, p = separation.of_gaps(first - second), separation.of_gaps_p(first - second)
    else:
        first, second = projections[sides == 1], projections[sides == 0]
        size, p = differences.effect_size(first, second), differences.shuffle_p(first, second)
    auroc = Estimate(intervals.auroc(first, second), size.n)
    return _Parting(size, projections, {"separation_p": p, "separation_auroc": auroc})
