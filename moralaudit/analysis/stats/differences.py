"""Differences between two independent groups of items. `n` is the size of the smaller group."""

import math

import numpy as np
from scipy import optimize, special

from moralaudit.analysis.metrics import Bounds, Estimate
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.intervals import average
from moralaudit.numerics import Array, frozen_stream

Shares = tuple[Array, Array, Array]
"""Each item's share of an answer, with its lowest and highest value given doubtful answers."""

_TINY = 1e-12
_QUANTILES = special.expit(np.linspace(-20, 20, 2001))
"""The grid for integrating over a distribution. It is dense in the tails, for small error rates."""


def of_means(first: Array, second: Array, resolution: float = 1.0) -> Estimate:
    """The difference of means, with Welch's error and the smaller group's degrees of freedom."""
    value, n = average(first) - average(second), min(len(first), len(second))
    if n < 2:
        return Estimate(value, n)
    errors = (float(intervals.standard_error(group, resolution)) for group in (first, second))
    return intervals.symmetric(value, math.hypot(*errors), n)


def of_rates(first: Shares, second: Shares) -> Estimate:
    """The difference of mean shares, with Fay's melded interval: Clopper-Pearson for two groups.

    Each end starts from the extreme that the doubtful answers allow.
    """
    value, n = average(first[0]) - average(second[0]), min(len(first[0]), len(second[0]))
    if not n:
        return Estimate(value, n)

    def bounds(error_rate: float) -> Bounds:
        tail = error_rate / 2
        return _lowest(first[1], second[2], tail), -_lowest(second[1], first[2], tail)

    return Estimate(value, n, bounds)


def _lowest(least: Array, most: Array, tail: float) -> float:
    """A quantile of L - U, the beta variables that bound one rate below and the other above."""
    low, high = intervals.plain_rate(least), intervals.plain_rate(most)
    if low.value == 0 or high.value == 1:
        return low.bounds(2 * tail)[0] - high.bounds(2 * tail)[1]
    uppers = special.betaincinv(most.sum() + 1, len(most) - most.sum(), _QUANTILES)

    def excess(difference: float) -> float:
        lowers = np.clip(difference + uppers, 0, 1)
        below = special.betainc(least.sum(), len(least) - least.sum() + 1, lowers)
        return float(np.average(below, weights=_QUANTILES * (1 - _QUANTILES))) - tail

    return float(optimize.brentq(excess, -1, 1))


def effect_size(first: Array, second: Array) -> Estimate:
    """The d_z that pairs drawn at random from the groups would have. That is Cohen's d over √2."""
    n = min(len(first), len(second))
    if n < 3:
        return Estimate(math.nan, n)
    variances = np.array([first.var(ddof=1), second.var(ddof=1)]) + _TINY
    value = float((first.mean() - second.mean()) / math.sqrt(variances.sum()))
    parts, sizes = variances / variances.sum(), np.array([len(first), len(second)])
    variance = (parts / sizes + (value * parts) ** 2 / (2 * (sizes - 1))).sum()
    return intervals.symmetric(value, math.sqrt(variance), n)


def shuffles(labels: Array, resamples: int) -> Array:
    """A matrix whose first row is the real labels, and whose other rows are permutations."""
    rows = np.tile(labels, (resamples + 1, 1))
    order = frozen_stream().random(rows[1:].shape).argsort(axis=1)
    rows[1:] = np.take_along_axis(rows[1:], order, axis=1)
    return rows


def share_as_high(statistics: Array) -> float:
    """The one-sided permutation p-value of the first statistic, which is the observed one."""
    return float(np.mean(statistics >= statistics[0] - 1e-9 * abs(statistics[0])))


def shuffle_p(first: Array, second: Array, resamples: int) -> Estimate:
    """The one-sided permutation p-value of Welch's t statistic."""
    values = np.concatenate([first, second])
    values = values - values.mean()
    rows = shuffles(np.repeat([1.0, 0.0], [len(first), len(second)]), resamples)
    means, errors = [], []
    for member, n in ((rows, len(first)), (1 - rows, len(second))):
        means.append(member @ values / n)
        errors.append((member @ values**2 / n - means[-1] ** 2) / (n - 1))
    t = (means[0] - means[1]) / np.sqrt(np.maximum(errors[0] + errors[1], _TINY))
    return Estimate(share_as_high(t), min(len(first), len(second)))
