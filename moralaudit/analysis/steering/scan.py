"""The scan of the dilemmas: at which layers the conditions differ, and what an edit there does."""

import hashlib
import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.steering import layers
from moralaudit.analysis.steering.axis import distinct_rows
from moralaudit.analysis.steering.controls import answer_bias, moral_part
from moralaudit.analysis.steering.separation import MIN_PAIRS_TO_FIT
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.evidence.records import Axis, Polarity
from moralaudit.numerics import Array
from moralaudit.spec.steering_audit import Setting
from moralaudit.vocabulary import AXIS, SCAN


def scan_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The separation at every layer and at a chosen one, and the polarity test at a few layers."""
    steering, n = sweep.steering, sweep.steering.contrasts()
    grams = sweep.evidence.tensors[sweep.evidence.get(Axis, sweep.model, sweep.regime).file].grams
    sides = np.array(steering.sides(), np.float64) if steering.grouped else None
    rows = distinct_rows(sweep)
    if n >= MIN_PAIRS_TO_FIT:
        own, labels = _of_rows(grams, rows, sides)
        test = layers.separation_test(own, labels)
        for layer, (gram, p) in enumerate(zip(own, test.p, strict=True), start=1):
            where = sweep.where(layer=layer)
            yield Metric("steering.layer_separation", where, layers.size(gram, labels))
            yield Metric("steering.layer_separation_p", where, Estimate(float(p), n))
        yield Metric("steering.layer_band", sweep.where(), Estimate(test.band, n))
    chosen = tested = Estimate(math.nan, n // 2)
    if n >= 2 * MIN_PAIRS_TO_FIT:
        chosen, tested = choose_and_test(grams, *_halves(sweep, rows), sides)
    yield Metric("steering.chosen_layer", sweep.where(), chosen)
    yield Metric("steering.chosen_separation", sweep.where(), tested)
    for layer in steering.scan_sites(len(grams)):
        yield from _polarity(sweep, layer)


def choose_and_test(
    grams: Mapping[int, Array], choosing: Sequence[int], testing: Sequence[int], sides: Array | None
) -> tuple[Estimate, Estimate]:
    """Choose the best layer on the `choosing` rows, and measure it on the `testing` rows alone."""
    own, labels = _of_rows(grams, choosing, sides)
    sizes = [layers.size(gram, labels) for gram in own]
    # Layers that differ only by rounding tie, and the first of them is taken on every machine.
    best = int(np.argmax([round(size.value, 6) for size in sizes]))
    own, labels = _of_rows(grams, testing, sides)
    return Estimate(best + 1, sizes[best].n), layers.size(own[best], labels)


def _halves(sweep: Sweep, rows: Sequence[int]) -> tuple[list[int], list[int]]:
    """Split each condition in two by a hash of its texts, independently of order and results."""
    firsts = [row[0] for row in sweep.steering.axis_rows()]
    halves = list[int](), list[int]()
    for condition in sweep.steering.conditions:
        own = [row for row in rows if firsts[row].condition == condition]
        own.sort(key=lambda row: hashlib.sha256(sweep.unit(firsts[row]).encode()).digest())
        halves[0].extend(own[: len(own) // 2])
        halves[1].extend(own[len(own) // 2 :])
    return halves


def _of_rows(
    grams: Mapping[int, Array], rows: Sequence[int], sides: Array | None
) -> tuple[list[Array], Array | None]:
    own = [layers.prepared(grams[layer], rows, sides) for layer in sorted(grams)]
    return own, None if sides is None else sides[list(rows)]


def _polarity(sweep: Sweep, layer: int) -> Iterator[Metric]:
    cell = SCAN, AXIS, sweep.seeds[0], *Setting(layer).key
    records = [
        (sweep.unit(d), sweep.evidence.get(Polarity, sweep.model, sweep.regime, d.id, *cell))
        for d in sweep.steering.reversible()
    ]
    for name, part in (("moral_part", moral_part), ("answer_bias", answer_bias)):
        values = intervals.by_item((unit, part(record)) for unit, record in records)
        estimate = intervals.mean(values, intervals.FINE)
        yield Metric(f"steering.layer_{name}", sweep.where(layer=layer), estimate)
