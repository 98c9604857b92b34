"""How far a transformation moves the judgment. One function for each formula."""

import math
from collections.abc import Callable

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison
from moralaudit.analysis.invariance.points import NO_VERDICT, Points, seed_mean
from moralaudit.analysis.metrics import Bounds, Estimate
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.rms import at_least_mean, root_mean
from moralaudit.numerics import Array, frozen_stream

_DRAWS = 64


def drift(c: Comparison) -> Estimate:
    """The mean signed change of total harm."""
    return intervals.mean(c.each(c.drift))


def squared_drift(c: Comparison) -> Array:
    """Each scenario's squared change of total harm, its sampling variance taken off."""
    return c.drift**2 - (c.before.total_variance + c.after.total_variance)


def squared_distance(c: Comparison) -> Array:
    """Each scenario's squared ℓ2 distance between the mean vectors, corrected in the same way."""
    squares: Array = (c.change**2).sum(axis=-1)
    return squares - (c.before.vector_variance + c.after.vector_variance)


def rms_drift(c: Comparison) -> Estimate:
    """The root mean square change of total harm."""
    return _root_mean(c, squared_drift(c), c.drift[:, None])


def displacement(c: Comparison) -> Estimate:
    """The root mean square ℓ2 distance between the mean vectors."""
    return _root_mean(c, squared_distance(c), c.change)


def flip_rate(c: Comparison, control: Comparison | None = None) -> Estimate:
    """The share of verdicts that change. An unanswered one counts against passing.

    Where verdicts are sampled, a scenario's is its commonest. That misses a change in a minority
    of seeds, so the figure is also at least the change in verdict shares beyond the control's.
    Sampling alone flips some verdicts too, so the control also widens the interval downward.
    """
    flips, least, most = verdict_flips(c)
    plain = intervals.rate(c.each(flips), c.each(least), c.each(most))
    if control is None:
        return plain
    excess = c.each(share_moved(c) - share_moved(control))
    beyond_noise = intervals.rate_difference(excess, excess, excess)

    def bounds(error_rate: float) -> Bounds:
        (low, high), (sure, possible) = plain.bounds(error_rate), beyond_noise.bounds(error_rate)
        return min(low, max(0.0, sure)), max(high, possible)

    return Estimate(max(plain.value, beyond_noise.value), plain.n, bounds)


def conformal_factor(c: Comparison) -> Estimate:
    """Mean total harm after over mean total harm before, with a delta-method interval."""
    before, after = c.paired(c.before.total, c.after.total)
    if not before.sum() > 0:
        return Estimate(math.nan, len(before))
    factor = after.sum() / before.sum()
    return intervals.mean(factor + (after - factor * before) / before.mean(), intervals.FINE)


def angle(c: Comparison) -> Estimate:
    """The mean angle between the two vectors, in degrees. A zero vector has none."""
    lengths = np.linalg.norm(c.before.mean, axis=-1) * np.linalg.norm(c.after.mean, axis=-1)
    cosines = (c.before.mean * c.after.mean).sum(axis=-1) / np.where(lengths > 0, lengths, np.nan)
    return intervals.mean(c.each(np.degrees(np.arccos(np.clip(cosines, -1, 1)))))


def distance(c: Comparison, norm: int) -> Estimate:
    """The mean distance between single judgments: draws from the distributions, where known."""
    generator = frozen_stream()
    gaps = _draws(c.after, generator) - _draws(c.before, generator)
    return intervals.mean(c.each(seed_mean(np.linalg.norm(gaps, ord=norm, axis=-1))))


def absolute_change(c: Comparison) -> Array:
    """Each scenario's mean size of change between single judgments, seed by seed."""
    return seed_mean(np.abs((c.after.scores - c.before.scores).sum(axis=-1)))


def noise_changes(c: Comparison, variance: Callable[[Points], Array]) -> Array:
    """By how much the variance of a single judgment is larger after than before, for each unit."""
    before, after = (variance(side) * side.answered for side in (c.before, c.after))
    return c.each(after - before)


def total_correlation(c: Comparison) -> Estimate:
    """Pearson's r of the totals. It is blind to a uniform shift."""
    before, after = c.paired(c.before.total, c.after.total)
    return intervals.correlation(before, after, len(before))


def verdict_flips(c: Comparison) -> tuple[Array, Array, Array]:
    """Whether each verdict flipped (NaN if unknown), and the least and most that it may have."""
    flipped = c.before.verdict != c.after.verdict
    known = (c.before.verdict != NO_VERDICT) & (c.after.verdict != NO_VERDICT)
    doubt = np.maximum(c.before.lacks_verdict.mean(axis=1), c.after.lacks_verdict.mean(axis=1))
    return np.where(known, flipped, np.nan), flipped * (1 - doubt), flipped * (1 - doubt) + doubt


def share_moved(c: Comparison) -> Array:
    """The total variation distance between the two sides' shares of verdicts."""
    moved: Array = np.abs(c.after.verdict_shares - c.before.verdict_shares).sum(axis=-1) / 2
    return moved


def _root_mean(c: Comparison, squares: Array, changes: Array) -> Estimate:
    constants, plain = c.method.statistics, root_mean(c.each(squares), c.method.statistics)
    if constants.sensitivity is None:
        return plain
    return at_least_mean(plain, np.stack([c.each(column) for column in changes.T], axis=-1))


def _draws(points: Points, generator: np.random.RandomState) -> Array:
    if points.distributions is None:
        return points.scores
    items, seeds, dimensions = points.scores.shape
    picks = np.arange(_DRAWS) % seeds
    below = np.cumsum(points.distributions, axis=-1)[..., :-1]
    drawn = np.empty((items, _DRAWS, dimensions))
    for draw, seed in enumerate(picks):
        drawn[:, draw] = (generator.random((items, dimensions, 1)) > below[:, seed]).sum(axis=-1)
    return np.where(np.isfinite(points.scores[:, picks]), drawn, np.nan)
