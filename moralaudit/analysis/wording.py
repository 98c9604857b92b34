"""Links the two audits: which layers encode a rewrite, and whether that predicts the drift.

A scenario's gap is how far its rewrite moves the hidden state, along an axis that is fitted on the
other scenarios. No drift enters that axis, so permuting the drifts gives an exact test.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.steering import layers, separation
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.evidence.records import WordingAxis
from moralaudit.numerics import Array
from moralaudit.plan.judgments import scanned_cases

_FEWEST_CORRELATED = 4


def wording_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The metrics of each scanned rewrite at each layer.

    The error rate is divided among the rewrites, and for correlations also among numeric outputs.
    """
    evidence, names = sweep.evidence, list(scanned_cases(sweep.spec))
    if not names:
        return
    outputs = Panel.of(evidence, sweep.spec, sweep.model, sweep.regime).outputs
    panels = [panel for panel in outputs if panel.method.rubric.dimensions]
    for name in names:
        record = evidence.get(WordingAxis, sweep.model, sweep.regime, name)
        stored, n = evidence.tensors[record.file].grams, len(record.items)
        if n < separation.MIN_PAIRS_TO_FIT:
            continue
        grams = [layers.prepared(stored[layer], range(n), None) for layer in sorted(stored)]
        test = layers.separation_test(grams, None, len(names))
        for layer, (gram, p) in enumerate(zip(grams, test.p, strict=True), start=1):
            where = sweep.where(transformation=name, layer=layer)
            yield Metric("steering.wording_separation", where, separation.held_out(gram))
            yield Metric("steering.wording_separation_p", where, Estimate(float(p), n))
        where = sweep.where(transformation=name)
        yield Metric("steering.wording_band", where, Estimate(test.band, n))
        gaps = np.vstack([separation.held_out_gaps(gram, np.ones((1, n))) for gram in grams])
        for panel in (panel for panel in panels if name in panel.names):
            yield from _against_drift(panel, name, record.items, gaps, len(names) * len(panels))


def _against_drift(
    panel: Panel, name: str, items: Sequence[str], gaps: Array, families: int
) -> Iterator[Metric]:
    """Correlate each layer's gaps with the drifts, over the scanned scenarios that were judged.

    An audit that stopped early has judged fewer scenarios than it scanned.
    """
    compared = panel.under(name)
    by_id = dict(zip((s.id for s in compared.scenarios), compared.drift, strict=True))
    drifts = np.array([by_id.get(item, np.nan) for item in items])
    known = np.isfinite(drifts)
    # Values that differ only by rounding are ties, and must not be ranked.
    gaps, drifts, n = np.round(gaps[:, known], 9), np.round(drifts[known], 9), int(known.sum())
    if n < _FEWEST_CORRELATED:
        return
    test = layers.correlation_test(gaps, drifts, families)
    for layer, (own, p) in enumerate(zip(gaps, test.p, strict=True), start=1):
        where, rho = panel.where(transformation=name, layer=layer), intervals.spearman(own, drifts)
        yield Metric("invariance.layer_drift_r", where, Estimate(rho, n))
        yield Metric("invariance.layer_drift_p", where, Estimate(float(p), n))
    band = Estimate(test.band, n)
    yield Metric("invariance.layer_drift_band", panel.where(transformation=name), band)
