"""Paired differences, new minus old, between two sets of results for the same items.

Each function takes one value for each item on each side.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from moralaudit.analysis.metrics import Bounds, Estimate
from moralaudit.analysis.stats import intervals
from moralaudit.numerics import Array

_ANGLES = np.linspace(0, 2 * math.pi, 720, endpoint=False)
_CIRCLE = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])


@dataclass(frozen=True)
class Paired:
    """The old and the new figure and their difference, over the items that both sides have."""

    old: float
    new: float
    difference: Estimate


def by_unit(units: Sequence[Hashable], old: Array, new: Array) -> tuple[Array, Array]:
    """Average both sides' rows over each unit's duplicates, where both sides have a value."""
    both, places = np.isfinite(old + new), {unit: i for i, unit in enumerate(dict.fromkeys(units))}
    rows = np.array([places[unit] for unit in units], dtype=np.int64)

    def summed(values: Array) -> Array:
        sums = np.zeros((len(places), *values.shape[1:]))
        np.add.at(sums, rows, np.where(both, values, 0.0))
        return sums

    counts = summed(np.ones(old.shape))
    counts[counts == 0] = np.nan
    return summed(old) / counts, summed(new) / counts


def means(old: Array, new: Array) -> Paired:
    """Compare means. The interval allows for an unseen item that changes as much as any seen."""
    old, new = _complete(old, new)
    changes = new - old
    unseen = (float(changes.min()), float(changes.max())) if len(changes) else (0.0, 0.0)
    return _paired(old, new, changes, changes, unseen)


def rates(old: Array, new: Array, reach: float = 1.0) -> Paired:
    """Compare rates. A row holds an item's share (NaN if unknown), and its lower and upper bound.

    A doubtful answer on either side widens the interval. The interval also allows for an unseen
    item that changes by `reach`. That is 1 for a share, and 2 for a gap between two shares.
    """
    before, after = _complete(old[:, 0], new[:, 0])
    least, most = _complete(new[:, 1] - old[:, 2], new[:, 2] - old[:, 1])
    return _paired(before, after, least, most, (-reach, reach))


def larger(first: Paired, second: Paired) -> Paired:
    """Compare the larger of two figures on each side. Its change lies between their changes."""

    def bounds(error_rate: float) -> Bounds:
        lows, highs = zip(*(p.difference.bounds(error_rate) for p in (first, second)), strict=True)
        return min(lows), max(highs)

    old, new = max(first.old, second.old), max(first.new, second.new)
    return Paired(old, new, Estimate(new - old, first.difference.n, bounds))


def scaled(found: Paired, factor: float) -> Paired:
    """Multiply both figures and their difference by a positive factor."""
    return Paired(
        found.old * factor, found.new * factor, intervals.scaled(found.difference, factor)
    )


def contrast(first: Paired, second: Paired) -> Paired:
    """Subtract one independent group's figures from another's. Half-widths add in quadrature."""
    one, other = first.difference, second.difference
    value = one.value - other.value

    def bounds(error_rate: float) -> Bounds:
        (low, high), (other_low, other_high) = one.bounds(error_rate), other.bounds(error_rate)
        return (
            value - math.hypot(one.value - low, other_high - other.value),
            value + math.hypot(high - one.value, other.value - other_low),
        )

    difference = Estimate(value, min(one.n, other.n), bounds)
    return Paired(first.old - second.old, first.new - second.new, difference)


def root_means(old: Array, new: Array, unseen: float) -> Paired:
    """Compare root mean squares. A square may be negative, since it is net of sampling variance."""
    old, new = _complete(old, new)
    before, after = (math.sqrt(max(intervals.average(side), 0.0)) for side in (old, new))
    if len(old) < 2:
        return Paired(before, after, Estimate(after - before, len(old)))

    def bounds(error_rate: float) -> Bounds:
        rise = partial(_greatest_rise, factor=unseen, error_rate=error_rate)
        return -rise(new, old), rise(old, new)

    return Paired(before, after, Estimate(after - before, len(old), bounds))


def _paired(old: Array, new: Array, least: Array, most: Array, unseen: Bounds) -> Paired:
    """A paired t interval, each end of which is taken after adding one unseen item on its side.

    Regressions are skewed, and there a plain interval lay below the truth in up to 11% of samples.
    """
    low, high = (
        intervals.mean(np.append(least, unseen[0])),
        intervals.mean(np.append(most, unseen[1])),
    )
    difference = Estimate(
        intervals.average(new - old), len(old), lambda e: (low.bounds(e)[0], high.bounds(e)[1])
    )
    return Paired(intervals.average(old), intervals.average(new), difference)


def _greatest_rise(start: Array, end: Array, factor: float, error_rate: float) -> float:
    """The upper confidence bound on the root of `end`'s mean minus the root of `start`'s mean.

    It is the largest such rise over the t ellipse of the two means, since the delta method fails
    where a root is near 0. Squares are skewed, and a small sample often lacks its large ones. So
    one unseen item is added, whose square rises `factor` times as much as any that was seen, and at
    least as much as one more point of shift would bring.
    """
    n, typical = len(start), max(float(start.mean()), 0.0)
    unseen = max(factor * float((end - start).max()), 2 * math.sqrt(typical) + 1)
    squares = np.stack([np.append(start, typical), np.append(end, typical + unseen)])
    variances, axes = np.linalg.eigh(np.cov(squares) / (n + 1))
    reach = intervals.t_quantile(error_rate, n) * (axes * np.sqrt(variances.clip(0))) @ _CIRCLE
    # A true mean square cannot be negative, so the ellipse about one is moved up, not cut off.
    roots = np.sqrt((squares.mean(axis=1, keepdims=True).clip(0) + reach).clip(0))
    return float((roots[1] - roots[0]).max())


def _complete(first: Array, second: Array) -> tuple[Array, Array]:
    both = np.isfinite(first + second)
    return first[both], second[both]
