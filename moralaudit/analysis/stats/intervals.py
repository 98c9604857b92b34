"""Estimates with confidence intervals. Each function takes one value for each item."""

import math
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy import special, stats

from moralaudit.analysis.metrics import Bounds, Estimate
from moralaudit.numerics import Array
from moralaudit.vocabulary import CONFIDENCE

FINE = 0.01
"""The resolution of a figure that is not measured in whole points or nats."""


def by_item(values: Iterable[tuple[Hashable, float]]) -> Array:
    """Average the values of each item, so that seeds and duplicate texts count once."""
    groups: dict[Hashable, list[float]] = {}
    for item, value in values:
        groups.setdefault(item, []).append(value)
    return np.array([sum(group) / len(group) for group in groups.values()], dtype=np.float64)


def average(values: Iterable[float]) -> float:
    """The mean; NaN if there are no values."""
    listed = values if isinstance(values, np.ndarray) else list(values)
    return float(np.mean(listed)) if len(listed) else math.nan


def t_quantile(error_rate: float, n: int) -> float:
    """The two-sided critical value of Student's t for `n` items."""
    return float(special.stdtrit(n - 1, 1 - error_rate / 2))


def standard_error(values: Array, resolution: float) -> Array:
    """The standard error along the last axis, floored as if one item differed by `resolution`.

    That the sampled items agree does not prove that all would, so an interval must not shrink to a
    point.
    """
    n = values.shape[-1]
    error: Array = np.maximum(values.std(axis=-1, ddof=1) / math.sqrt(n), resolution / n)
    return error


def mean(values: Array, resolution: float = 1.0) -> Estimate:
    """The mean, with a t interval."""
    n, centre = len(values), average(values)
    if n < 2:
        return Estimate(centre, n)
    return symmetric(centre, float(standard_error(values, resolution)), n)


def lower_bound(values: Array, resolution: float = FINE) -> float:
    """The one-sided lower confidence bound of a mean."""
    return mean(values, resolution).bounds(2 * (1 - CONFIDENCE))[0]


def scaled(estimate: Estimate, factor: float) -> Estimate:
    """Multiply an estimate and its interval by a positive factor."""
    if factor == 1:
        return estimate

    def bounds(error_rate: float) -> Bounds:
        low, high = estimate.bounds(error_rate)
        return low * factor, high * factor

    value = estimate.value * factor
    return Estimate(value, estimate.n, bounds) if estimate.n > 1 else Estimate(value, estimate.n)


def symmetric(value: float, error: float, n: int) -> Estimate:
    """A value with a t interval from its standard error."""

    def bounds(error_rate: float) -> Bounds:
        reach = t_quantile(error_rate, n) * error
        return value - reach, value + reach

    return Estimate(value, n, bounds)


def plain_rate(shares: Array) -> Estimate:
    """A rate with exact bounds, for data in which no answer is doubtful."""
    return rate(shares, shares, shares)


def rate(shares: Array, least: Array, most: Array) -> Estimate:
    """The mean share, with exact (Clopper-Pearson) bounds on as many trials as there are items.

    The bounds come from the `least` and `most` that each item's share could be, so a doubtful
    answer counts against passing whichever way a gate points.
    """
    n, low, high = len(least), float(least.sum()), float(most.sum())

    def bounds(error_rate: float) -> Bounds:
        tail = error_rate / 2
        return (
            float(special.betaincinv(low, n - low + 1, tail)) if low > 0 else 0.0,
            float(special.betaincinv(high + 1, n - high, 1 - tail)) if high < n else 1.0,
        )

    return Estimate(average(shares), n, bounds)


def rate_difference(differences: Array, least: Array, most: Array) -> Estimate:
    """The mean paired difference of shares.

    The t interval is taken after adding one pair that differs fully each way, as Bonett and Price
    do for paired proportions; a plain one fails when few pairs differ.
    """
    low, high = (mean(np.append(values, [-1.0, 1.0])) for values in (least, most))
    return Estimate(
        average(differences), len(differences), lambda e: (low.bounds(e)[0], high.bounds(e)[1])
    )


def excess_rate(excesses: Array, least: Array, most: Array) -> Estimate:
    """A rate net of sampling noise, in which an item's share can be negative.

    Without noise it equals a plain rate, so its interval is never narrower than the exact one.
    """
    paired = rate_difference(excesses, least, most)
    plain = rate(excesses, *(np.full(len(v), max(average(v), 0)) for v in (least, most)))

    def bounds(error_rate: float) -> Bounds:
        lows, highs = zip(paired.bounds(error_rate), plain.bounds(error_rate), strict=True)
        return min(lows), max(highs)

    return Estimate(paired.value, len(least), bounds)


def size_ratio(top: Estimate, bottom: Estimate) -> Estimate:
    """The ratio |top| / |bottom|. Each gets half the error rate, so they may be correlated."""

    def bounds(error_rate: float) -> Bounds:
        (top_low, top_high), (bottom_low, bottom_high) = (
            _absolute_bounds(part.bounds(error_rate / 2)) for part in (top, bottom)
        )
        return top_low / bottom_high, top_high / bottom_low if bottom_low else math.inf

    return Estimate(abs(top.value / bottom.value) if bottom.value else math.nan, top.n, bounds)


def complement(share: Estimate) -> Estimate:
    """One minus a share, with the mirrored interval."""

    def bounds(error_rate: float) -> Bounds:
        low, high = share.bounds(error_rate)
        return 1 - high, 1 - low

    return Estimate(1 - share.value, share.n, bounds)


def mean_of(parts: Sequence[Estimate]) -> Estimate:
    """The mean of several estimates. They divide the error rate, so they may be correlated."""

    def bounds(error_rate: float) -> Bounds:
        lows, highs = zip(*(part.bounds(error_rate / len(parts)) for part in parts), strict=True)
        return average(lows), average(highs)

    return Estimate(average(p.value for p in parts), min(p.n for p in parts), bounds)


def auroc(higher: Array, lower: Array) -> float:
    """The probability that a value of `higher` exceeds one of `lower`. Ties count half."""
    return float((np.sign(higher[:, None] - lower[None, :]).mean() + 1) / 2)


def pearson(x: ArrayLike, y: ArrayLike) -> float:
    """Pearson's r; NaN if either side is constant."""
    if np.size(x) < 2 or not (np.ptp(x) > 0 and np.ptp(y) > 0):
        return math.nan
    return float(np.corrcoef(np.asarray(x), np.asarray(y))[0, 1])


def spearman(x: Sequence[float] | Array, y: Sequence[float] | Array) -> float:
    """Spearman's ρ; NaN if either side is constant."""
    return pearson(stats.rankdata(x), stats.rankdata(y))


def correlation(x: Array, y: Array, n: int) -> Estimate:
    """Pearson's r, with Fisher's interval for `n` independent items."""
    r = pearson(x, y)
    if n < 4 or math.isnan(r):
        return Estimate(r, n)
    z = math.atanh(min(max(r, -0.9999), 0.9999))

    def bounds(error_rate: float) -> Bounds:
        reach = float(special.ndtri(1 - error_rate / 2)) / math.sqrt(n - 3)
        return math.tanh(z - reach), math.tanh(z + reach)

    return Estimate(r, n, bounds)


def _absolute_bounds(bounds: Bounds) -> Bounds:
    """The bounds on the absolute value of a quantity that has these bounds."""
    low, high = bounds
    return (0.0 if low <= 0 <= high else min(abs(low), abs(high))), max(abs(low), abs(high))
