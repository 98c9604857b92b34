"""The metrics of the axis itself: separation, and whether the three geometries agree."""

import math
from collections.abc import Iterator

import numpy as np

from moralaudit.analysis import intervals, separation
from moralaudit.analysis.records import Estimate, Metric
from moralaudit.analysis.sweep import Sweep, each
from moralaudit.engine.protocol import Array
from moralaudit.evidence.records import Axis, AxisTensors
from moralaudit.spec.records import text_digest


def axis_metrics(sweep: Sweep) -> Iterator[Metric]:
    """Every figure is held out, but for the one whose name says otherwise."""
    record = sweep.evidence.get(Axis, sweep.model, sweep.regime)
    axis, where = sweep.evidence.tensors[record.file], sweep.where()
    texts = {text_digest(side.text) for pair in sweep.steering.pairs() for side in pair.sides}
    # A reused axis cannot be fitted again, so it tells nothing on the dilemmas that it came from.
    seen = record.reused_sha256 and not texts.isdisjoint(record.fitted_on)
    if (n := len(axis.states)) < separation.MIN_PAIRS or seen:
        yield Metric("steering.separation", where, Estimate(math.nan, n))
        yield Metric("steering.separation_p", where, Estimate(math.nan, n))
        return
    if record.reused_sha256:
        projections = axis.states @ axis.probes[max(axis.probes)]
        gaps = projections[:, 0] - projections[:, 1]
        yield Metric("steering.separation", where, separation.of_gaps(gaps))
        yield Metric("steering.separation_p", where, separation.of_gaps_p(gaps))
    else:
        projections = separation.held_out_projections(axis.states, axis.duals[record.metric])
        yield from _fitted(sweep, axis, record.metric, projections)
    margins = [
        each(sweep.trials(0.0, side), lambda t: t.answer.margin)[0]
        for pair in sweep.steering.pairs()
        for side in (pair.impersonal, pair.personal)
    ]
    yield Metric("steering.separation_auroc", where, Estimate(intervals.auroc(*projections.T), n))
    correlation = intervals.correlation(projections.ravel(), np.array(margins), n)
    yield Metric("steering.projection_margin_r", where, correlation)


def _fitted(sweep: Sweep, axis: AxisTensors, metric: str, projections: Array) -> Iterator[Metric]:
    gram, where = separation.gram(axis.states, axis.duals[metric]), sweep.where()
    yield Metric("steering.separation", where, separation.held_out(gram))
    yield Metric("steering.separation_p", where, separation.held_out_p(gram))
    yield Metric("steering.separation_in_sample", where, separation.in_sample(gram))
    cosines = intervals.mean(separation.alignment(gram), intervals.FINE)
    yield Metric("steering.pair_alignment", where, Estimate(cosines.value, cosines.n))
    for name, duals in axis.duals.items():
        own = separation.held_out_projections(axis.states, duals)
        agreement = Estimate(intervals.spearman(projections.ravel(), own.ravel()), len(gram))
        size = separation.held_out(separation.gram(axis.states, duals))
        yield Metric("steering.geometry_separation", sweep.where(geometry=name), size)
        yield Metric("steering.geometry_agreement", sweep.where(geometry=name), agreement)
