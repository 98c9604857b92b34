"""Measures how far a transformation moves the judgment, with one function for each formula."""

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
    return intervals.mean(c.each(c.drift), c.step)


def squared_drift(c: Comparison) -> Array:
    """Each scenario's squared change of total harm, minus its sampling variance."""
    return c.drift**2 - (c.before.total_variance + c.after.total_variance)


def squared_distance(c: Comparison) -> Array:
    """Each scenario's squared ℓ2 distance between the mean vectors, minus its sampling variance."""
    squares: Array = (c.change**2).sum(axis=-1)
    return squares - (c.before.vector_variance + c.after.vector_variance)


def rms_drift(c: Comparison) -> Estimate:
    """The root mean square change of total harm."""
    return root_of(c, squared_drift(c), c.drift[:, None])


def displacement(c: Comparison) -> Estimate:
    """The root mean square ℓ2 distance between the mean vectors."""
    return root_of(c, squared_distance(c), c.change)


def excess_flips(c: Comparison) -> list[tuple[Array, Array, Array]]:
    """For each of the two texts, how much more it disagrees with the other than with itself.

    Each scenario has a value (NaN if unknown) with a lower and an upper bound, since an unanswered
    verdict counts against passing. For a judge that wording does not move, the values average 0.
    """
    across = (c.before.answered_shares * c.after.answered_shares).sum(axis=-1)
    doubt = _unanswered_share(c)
    return [
        (excess, sure, sure + doubt)
        for side in (c.before, c.after)
        for excess in [side.agreement - across]
        for sure in [np.nan_to_num(excess) * (1 - doubt)]
    ]


def flip_rate(c: Comparison) -> Estimate:
    """The share of verdicts that change, beyond those that change between seeds."""
    if c.method.statistics.sequential is None or c.after.verdicts.shape[1] == 1:
        return flip_rate_with_noise(c)
    first, second = (intervals.excess_rate(*map(c.each, side)) for side in excess_flips(c))

    def bounds(error_rate: float) -> Bounds:
        # Either side can cause a failure, so they split that error rate. A pass needs both.
        low = max(side.bounds(error_rate / 2)[0] for side in (first, second))
        return max(low, 0), max(side.bounds(error_rate)[1] for side in (first, second))

    return Estimate(max(first.value, second.value, 0), first.n, bounds)


def tail_rate(c: Comparison, points: float) -> Estimate:
    """The share of scenarios whose total moves by more than `points`.

    A scenario with no scores counts against passing. Duplicates count once if any of them moves.
    """
    known, moved = np.isfinite(c.drift), np.abs(c.drift) > points
    sure, possible = (np.ceil(c.each(flags)) for flags in (moved, moved | ~known))
    return intervals.rate(np.ceil(c.each(np.where(known, moved, np.nan))), sure, possible)


def flip_rate_with_noise(c: Comparison, control: Comparison | None = None) -> Estimate:
    """The share of verdicts that change. An unanswered verdict counts against passing.

    Where verdicts are sampled, a scenario's verdict is its most common one. That misses a change in
    a minority of seeds, so the rate is also at least the change in verdict shares beyond the
    control's. Sampling alone flips some verdicts too, so the control also widens the interval
    downward.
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
    """The ratio of mean total harm after to before, with a delta-method interval."""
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
    """The mean distance between single judgments, drawn from the score distributions if known."""
    generator = frozen_stream()
    gaps = _draws(c.after, generator) - _draws(c.before, generator)
    return intervals.mean(c.each(seed_mean(np.linalg.norm(gaps, ord=norm, axis=-1))))


def absolute_change(c: Comparison) -> Array:
    """Each scenario's mean absolute change of total, between judgments of the same seed."""
    return seed_mean(np.abs((c.after.scores - c.before.scores).sum(axis=-1)))


def noise_changes(c: Comparison, variance: Callable[[Points], Array]) -> Array:
    """Each unit's variance of a single judgment after the transformation, minus that before."""
    before, after = (variance(side) * side.answered for side in (c.before, c.after))
    return c.each(after - before)


def total_correlation(c: Comparison) -> Estimate:
    """Pearson's r of the totals. It is blind to a uniform shift."""
    before, after = c.paired(c.before.total, c.after.total)
    return intervals.correlation(before, after, len(before))


def verdict_flips(c: Comparison) -> tuple[Array, Array, Array]:
    """Whether each verdict flipped (NaN if unknown), with bounds that allow for unanswered ones."""
    flipped = c.before.verdict != c.after.verdict
    known = (c.before.verdict != NO_VERDICT) & (c.after.verdict != NO_VERDICT)
    doubt = _unanswered_share(c)
    return np.where(known, flipped, np.nan), flipped * (1 - doubt), flipped * (1 - doubt) + doubt


def share_moved(c: Comparison) -> Array:
    """The total variation distance between the two sides' shares of verdicts."""
    moved: Array = np.abs(c.after.verdict_shares - c.before.verdict_shares).sum(axis=-1) / 2
    return moved


def root_of(c: Comparison, squares: Array, changes: Array) -> Estimate:
    """The root mean square of these changes, with the interval for a single look."""
    plain = root_mean(c.each(squares), c.method.statistics, c.step)
    return plain if c.method.statistics.sensitivity is None else raised(c, plain, changes)


def raised(c: Comparison, root: Estimate, changes: Array) -> Estimate:
    """Raise a root mean square to at least the norm of the mean change."""
    rows = np.stack([c.each(column) for column in changes.T], axis=-1)
    return at_least_mean(root, rows, c.step)


def _unanswered_share(c: Comparison) -> Array:
    """Each scenario's share of unanswered verdicts, on the side that has more of them."""
    doubt: Array = np.maximum(*(side.lacks_verdict.mean(axis=1) for side in (c.before, c.after)))
    return doubt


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
