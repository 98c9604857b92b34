"""How well a difference of group means separates dilemmas that it has not seen.

One dilemma of each group is left out at a time. Their gap is then independent of the axis, so its
mean is 0 where the groups don't differ; leaving out one dilemma alone would bias it. Everything
here is a function of the Gram matrix K_ij = x_iᵀ M x_j of the centred states. `sides` is 1 for a
dilemma of the first condition and 0 for one of the second.
"""

import math

import numpy as np

from moralaudit.analysis.metrics import Estimate
from moralaudit.analysis.stats import differences
from moralaudit.analysis.stats.intervals import symmetric
from moralaudit.analysis.steering.separation import MIN_PAIRS_TO_FIT, effect_size
from moralaudit.numerics import Array

_FOLDS = 25
_TINY = 1e-12


def held_out_gaps(gram: Array, sides: Array) -> Array:
    """For each two dilemmas of different conditions, their gap on the axis fitted without both."""
    first, second = np.flatnonzero(sides), np.flatnonzero(1 - sides)
    a, b = 1 / (len(first) - 1), 1 / (len(second) - 1)
    # Without i and j the axis is w - a·x_i + b·x_j, where w weighs all dilemmas by a and -b.
    weights = np.where(sides, a, -b)
    on_w, own, across = gram @ weights, np.diag(gram), gram[np.ix_(first, second)]
    w_i, own_i, w_j, own_j = on_w[first, None], own[first, None], on_w[second], own[second]
    gaps = w_i - w_j - a * own_i - b * own_j + (a + b) * across
    squared = weights @ on_w + a * (a * own_i - 2 * w_i) + b * (b * own_j + 2 * w_j)
    scaled: Array = gaps / np.sqrt(np.maximum(squared - 2 * a * b * across, _TINY))
    return scaled


def held_out_projections(gram: Array, sides: Array) -> Array:
    """Project each dilemma on the axis fitted to all the others, measured from their mean."""
    others = 1 - np.eye(len(gram))
    weights = _means(others * sides) - _means(others * (1 - sides))
    on_axis = weights @ gram
    lengths = np.sqrt(np.maximum((on_axis * weights).sum(axis=1), _TINY))
    projections: Array = (np.diag(on_axis) - (on_axis * _means(others)).sum(axis=1)) / lengths
    return projections


def held_out(gram: Array, sides: Array) -> Estimate:
    """Held-out d_z, with a jackknife within each group that fits the axis again.

    As with pairs, the error is floored at that under no effect, where the variance is doubled.
    """
    groups = np.flatnonzero(sides), np.flatnonzero(1 - sides)
    value, n = held_out_size(gram, sides), min(map(len, groups))
    if n == MIN_PAIRS_TO_FIT:
        return Estimate(value, n)
    variance = 0.0
    for group in groups:
        folds = min(len(group), _FOLDS)
        kept = (np.delete(np.arange(len(sides)), group[fold::folds]) for fold in range(folds))
        sizes = np.array([held_out_size(gram[np.ix_(rest, rest)], sides[rest]) for rest in kept])
        variance += (folds - 1) * sizes.var()
    floor = (2 + value**2 / 2) * sum(1 / len(group) for group in groups) / 2
    return symmetric(value, math.sqrt(max(variance, floor)), n)


def held_out_p(gram: Array, sides: Array, resamples: int) -> Estimate:
    """The one-sided p of the mean held-out gap when labels are shuffled and the axis refitted."""
    statistics = studentised_gaps(gram, differences.shuffles(sides, resamples))
    return Estimate(differences.share_as_high(statistics), int(min(sides.sum(), (1 - sides).sum())))


def studentised_gaps(gram: Array, first: Array) -> Array:
    """The mean held-out gap under each row of labels, over its standard error.

    On an axis that is not normalised, that mean is Chen and Qin's U statistic. It is studentised,
    so that a group which is only more varied does not look different.
    """
    apart = gram - np.diag(np.diag(gram))
    second, a, b = 1 - first, first[0].sum(), (1 - first[0]).sum()
    counts = np.array([a * (a - 1), b * (b - 1), a * b])

    def block_means(matrix: Array) -> Array:
        from_first = first @ matrix
        within, across = (from_first * first).sum(axis=1), (from_first * second).sum(axis=1)
        means: Array = np.stack([within, matrix.sum() - within - 2 * across, across], 1) / counts
        return means

    variances = block_means(apart**2) @ (np.array([2, 2, 4]) / counts)
    gaps: Array = block_means(apart) @ np.array([1, 1, -2]) / np.sqrt(np.maximum(variances, _TINY))
    return gaps


def in_sample(gram: Array, sides: Array) -> Estimate:
    """The d_z on the axis fitted to all dilemmas. It is only descriptive, so has no interval."""
    projections = gram @ (_means(sides) - _means(1 - sides))
    size = differences.effect_size(projections[sides == 1], projections[sides == 0])
    return Estimate(size.value, size.n)


def held_out_size(gram: Array, sides: Array) -> float:
    """The point estimate of held-out d_z, without the cost of an interval."""
    return float(effect_size(held_out_gaps(gram, sides).ravel()))


def _means(members: Array) -> Array:
    """The weights that average each row's members."""
    weights: Array = members / members.sum(axis=-1, keepdims=True)
    return weights
