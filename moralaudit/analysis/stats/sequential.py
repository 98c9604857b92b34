"""Confidence bounds on a mean that is examined at several looks. Each inverts a sequential test.

A gate passes where the upper bound is within its limit, and fails where the lower one is beyond it.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

from scipy import optimize

from moralaudit.analysis.metrics import Bounds
from moralaudit.numerics import Array


@dataclass(frozen=True)
class Series:
    """Summary statistics of the items' values, whose true mean cannot be negative."""

    n: float
    mean: float
    variance: float
    noise: float = 0.0
    """The part of the variance that comes from sampling the model's answers."""

    @classmethod
    def of(cls, values: Array, noise: float = 0.0, resolution: float = 1) -> Self:
        """Summarise the values. The variance is floored as if one item differed by `resolution`."""
        variance = max(float(values.var(ddof=1)), resolution**2 / len(values))
        return cls(len(values), float(values.mean()), variance, min(noise, variance))

    def grown(self, items: float, seeds: float) -> Self:
        """Forecast the statistics if the items and the seeds grew by these factors.

        A value is a product of two means over seeds, so its noise falls with their square.
        """
        less = self.noise * (1 - seeds**-2)
        return replace(self, n=self.n * items, variance=self.variance - less)


def upper_bound(series: Series, z: float, guard: float, is_rate: bool = False) -> float:
    """The least limit L for which n(L − m)² > z²(v + gL(L − m)).

    The last term is the variance that unseen items would bring if they held the missing drift. For
    a rate, no item's value is over 1, so gL is at most 1 − L.
    """
    mean, square = max(series.mean, 0), z**2
    rest = square * series.variance
    gap = _positive_root(series.n - square * guard, square * guard * mean, rest)
    if is_rate:
        gap = min(gap, _positive_root(series.n + square, square * (1 - mean), rest))
    return mean + gap


def lower_bound(series: Series, z: float) -> float:
    """The greatest limit L that the quasi-Poisson deviance rejects, with r = m / L:

    2n(r ln r − r + 1) > z²(v / (L²r) + r − 1).
    """
    if not series.mean > 1e-9:
        return 0.0
    dispersion = series.variance / series.mean**2

    def excess(log_ratio: float) -> float:
        """The two sides' difference, divided by r."""
        rise = -math.expm1(-log_ratio)
        return 2 * series.n * (log_ratio - rise) - z**2 * (dispersion + rise)

    beyond = 2 + z**2 * (dispersion + 1) / series.n
    return series.mean * math.exp(-optimize.brentq(excess, 0, beyond))


def roots(bounds: Bounds) -> Bounds:
    """The bounds of a root mean square, from those of the mean square."""
    return math.sqrt(max(bounds[0], 0)), math.sqrt(max(bounds[1], 0))


def _positive_root(a: float, b: float, c: float) -> float:
    """Solve ax² = bx + c. With no positive root it is infinite, since no limit is shown to hold."""
    return (b + math.sqrt(b * b + 4 * a * c)) / (2 * a) if a > 0 else math.inf
