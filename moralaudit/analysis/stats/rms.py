"""The root of a mean square, and its bootstrap interval."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from moralaudit.analysis.metrics import Bounds, Estimate
from moralaudit.analysis.stats.intervals import average, mean, scaled, standard_error, t_quantile
from moralaudit.method.constants import Statistics
from moralaudit.numerics import Array, frozen_stream

_CELLS = 1 << 21


def root_mean(squares: Array, constants: Statistics, step: float = 1) -> Estimate:
    """The root of the mean square, with a bootstrap-t interval on the squares.

    A small sample of heavy-tailed shifts often lacks its large ones, and no resampling of it can
    know. So the upper end is also at least that of a Bayesian bootstrap with one unseen item,
    whose square is `unseen` times the largest. `step` is the resolution of the scale.
    """
    if step != 1:
        return scaled(root_mean(squares / step**2, constants), step)
    n, centre = len(squares), average(squares)
    if n < 2:
        return Estimate(_root(centre), n)
    error = float(standard_error(squares, 1.0))
    agreed = error <= 1.0 / n
    resampled = cache(lambda: _resample(np.sort(squares), constants))

    def bounds(error_rate: float) -> Bounds:
        pivots, guarded = resampled()
        t, rank = t_quantile(error_rate, n), int(error_rate / 2 * constants.resamples)
        below, above = pivots[rank], pivots[-1 - rank]
        low = centre - (max(above, t) if agreed else above) * error
        high = max(centre + max(-below, t) * error, guarded[-1 - rank])
        # Corrected squares can be negative, but a true one cannot, so keep the interval's width.
        return _root(low), _root(high - min(centre, 0.0))

    return Estimate(_root(centre), n, bounds)


def at_least_mean(root: Estimate, changes: Array, step: float = 1) -> Estimate:
    """Raise a root mean square of the rows of `changes` to at least the norm of their mean.

    The true value cannot be lower than that norm. But where a few answers jump far, subtracting the
    sampling variance removes the jump from most squares, and only the mean still shows it.
    """
    if (n := len(changes)) < 2:
        return root
    centre = changes.mean(axis=0)
    length = float(np.linalg.norm(centre))
    along = mean(changes @ centre / length if length else changes[:, 0], step)
    # Noise lengthens a mean vector, so the value and the lower end allow for it.
    bias = float(changes.var(axis=0, ddof=1).sum()) / n

    def bounds(error_rate: float) -> Bounds:
        (low, high), (_, most) = root.bounds(error_rate), along.bounds(error_rate)
        least = length - t_quantile(error_rate / 2, n) * max(math.sqrt(bias), step / n)
        return max(low, least), max(high, most)

    return Estimate(max(root.value, _root(length**2 - bias)), root.n, bounds)


def _root(square: float) -> float:
    return 0.0 if square < 0 else math.sqrt(square)


def _resample(values: Array, constants: Statistics) -> tuple[Array, Array]:
    """Bootstrap-t pivots, and Bayesian-bootstrap means with one unseen item, both sorted."""
    n, draws = len(values), constants.resamples
    unseen = constants.unseen * values.max()
    unseen = max(unseen, constants.least_unseen) if constants.least_unseen else unseen
    centred, extended = values - values.mean(), np.append(values, unseen)
    pivots, means = [], []
    for shares, weights in (_small_weights if n * draws <= _CELLS else _weights)(n, draws):
        moved = shares @ centred
        variance = np.maximum(shares @ centred**2 - moved**2, 0) / (n - 1)
        pivots.append(moved / np.maximum(np.sqrt(variance), 1.0 / n))
        means.append(weights @ extended)
    return np.sort(np.concatenate(pivots)), np.sort(np.concatenate(means))


def _weights(n: int, draws: int) -> Iterator[tuple[Array, Array]]:
    """Yield blocks of bootstrap and Bayesian-bootstrap weights, with one row for each draw."""
    generator = frozen_stream()
    rows = max(1, _CELLS // n)
    for done in range(0, draws, rows):
        count = min(rows, draws - done)
        picks = generator.randint(n, size=(count, n)) + n * np.arange(count)[:, None]
        shares = np.bincount(picks.ravel(), minlength=count * n).reshape(count, n) / n
        weights = generator.standard_exponential((count, n + 1))
        yield shares, weights / weights.sum(axis=1, keepdims=True)


@lru_cache(maxsize=4)
def _small_weights(n: int, draws: int) -> list[tuple[Array, Array]]:
    return list(_weights(n, draws))
