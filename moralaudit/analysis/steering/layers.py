"""Tests all layers at once, by Westfall and Young's max-statistic permutation method.

Each permutation is applied to every layer, so the band allows for the number of layers and for
their correlation. If no layer has an effect, some layer crosses the band in at most 5% of scans.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

from moralaudit.analysis.metrics import Estimate
from moralaudit.analysis.stats import differences
from moralaudit.analysis.steering import groups, separation
from moralaudit.numerics import Array
from moralaudit.vocabulary import CONFIDENCE

RESAMPLES, GROUP_RESAMPLES = 1999, 999
"""The numbers of permutations. Without pairs there are fewer, as each reads every Gram matrix."""
_FLOOR = 1e-10
_TIED = 1e-7
"""Statistics that differ by less than this differ only by rounding."""


@dataclass(frozen=True)
class LayerTest:
    """Each layer's adjusted p-value, and the statistic that a layer must exceed for p < 0.05."""

    p: Array
    band: float


def max_statistic_test(statistics: Array, families: int = 1) -> LayerTest:
    """Compare each layer's statistic with the permutation distribution of the largest one.

    Rows are layers. The first column has the real labels, and each other column a permutation. The
    error rate is divided among `families` such tests.
    """
    largest = np.sort(statistics.max(axis=0))[::-1]
    real = statistics[:, :1]
    p = (largest >= real - _TIED).mean(axis=1) * families
    allowed = math.ceil(round((1 - CONFIDENCE) / families * len(largest), 9)) - 1
    return LayerTest(np.minimum(p, 1.0), float(largest[allowed]))


def is_beyond_chance(p: float) -> bool:
    """Whether a layer with this p-value lies above its band."""
    return round(p, 9) < round(1 - CONFIDENCE, 9)


def prepared(gram: Array, rows: Sequence[int], sides: Array | None) -> Array:
    """The Gram matrix of some rows, scaled to a mean diagonal of 1, and centred if unpaired.

    A small ridge gives a pair whose sides have identical states a difference that no other pair
    shares.
    """
    own = gram[np.ix_(rows, rows)]
    if sides is not None:
        own = own - own.mean(axis=0) - own.mean(axis=1, keepdims=True) + own.mean()
    scaled: Array = own / (np.diag(own).mean() or 1.0) + _FLOOR * np.eye(len(own))
    return scaled


def size(gram: Array, sides: Array | None) -> Estimate:
    """Held-out separation at one layer. `sides` is None for pairs."""
    return separation.held_out(gram) if sides is None else groups.held_out(gram, sides)


def separation_test(grams: Sequence[Array], sides: Array | None, families: int = 1) -> LayerTest:
    """Test each layer's held-out separation against what the best layer reaches by chance."""
    if sides is None:
        signs = separation.swaps(len(grams[0]), RESAMPLES)
        sizes = [separation.effect_size(separation.held_out_gaps(gram, signs)) for gram in grams]
        return max_statistic_test(np.array(sizes), families)
    labels = differences.shuffles(sides, GROUP_RESAMPLES)
    by_size, by_gap = (
        max_statistic_test(np.array(statistics), families)
        for statistics in (
            [[groups.held_out_size(gram, row) for row in labels] for gram in grams],
            [groups.studentised_gaps(gram, labels) for gram in grams],
        )
    )
    # Only the studentised gap allows for unequal variances, so a layer must pass both tests.
    return LayerTest(np.maximum(by_size.p, by_gap.p), by_size.band)


def correlation_test(gaps: Array, values: Array, families: int = 1) -> LayerTest:
    """Test each row of `gaps` for a rank correlation of either sign with the values."""
    shuffled = differences.shuffles(_standard_ranks(values), RESAMPLES)
    return max_statistic_test(np.abs(_standard_ranks(gaps) @ shuffled.T), families)


def _standard_ranks(values: Array) -> Array:
    """Centre the ranks and scale them to length 1, so that dot products are correlations."""
    ranks = stats.rankdata(values, axis=-1) - (values.shape[-1] + 1) / 2
    standard: Array = ranks / np.maximum(np.linalg.norm(ranks, axis=-1, keepdims=True), _FLOOR)
    return standard
