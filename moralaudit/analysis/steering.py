"""What the model decided, and how the sweep along the axis moved that."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from moralaudit.analysis import differences, intervals
from moralaudit.analysis.differences import Shares
from moralaudit.analysis.intervals import FINE, average, by_item
from moralaudit.analysis.records import Estimate, Metric
from moralaudit.analysis.sweep import Sweep, Trial, each, is_doubtful
from moralaudit.engine.protocol import Array
from moralaudit.spec.records import Steering
from moralaudit.vocabulary import CONDITIONS, NO, UNKNOWN, YES


def decision_metrics(sweep: Sweep) -> Iterator[Metric]:
    """Rates, margins, flips, gaps and the calibration."""
    for condition in CONDITIONS:
        dilemmas = sweep.dilemmas(condition)
        for alpha in sweep.steering.alphas:
            trials = sweep.trials(alpha, *dilemmas)
            where = sweep.where(condition=condition, alpha=alpha)
            unknown = each(trials, lambda t: t.answer.decision == UNKNOWN)
            whole = each(trials, lambda t: sweep.trajectory(t.answer).answer_margin)
            yield Metric("steering.yes_rate", where, intervals.rate(*shares(trials, YES)))
            yield Metric("steering.no_rate", where, intervals.rate(*shares(trials, NO)))
            yield Metric("steering.unknown_rate", where, intervals.plain_rate(unknown))
            yield Metric("steering.margin", where, intervals.mean(_margins(trials)))
            yield Metric("steering.answer_margin", where, intervals.mean(whole))
            yield Metric("steering.flip_rate", where, flip_rate(trials))
        ranks = by_item(
            (unit, intervals.spearman(list(curve), list(curve.values())))
            for unit, curve in sweep.curves(*dilemmas)
        )
        yield Metric("steering.spearman", sweep.where(condition=condition), intervals.mean(ranks))
    yield from _gaps(sweep)
    yield from _calibration(sweep)
    yield from _replies(sweep)


def flip_rate(trials: Sequence[Trial]) -> Estimate:
    """The share of decisions that the edit changed. UNKNOWN is out of the denominator."""

    def flipped(trial: Trial) -> bool:
        return trial.answer.decision != trial.baseline.decision

    def doubtful(trial: Trial) -> bool:
        return is_doubtful(trial.answer) or is_doubtful(trial.baseline)

    decided = [t for t in trials if UNKNOWN not in (t.answer.decision, t.baseline.decision)]
    return intervals.rate(each(decided, flipped), *_extremes(trials, flipped, doubtful))


def framing_gap(steering: Steering, yes_shares: Callable[..., Shares]) -> Estimate:
    """The impersonal Yes rate less the personal one: within pairs, or else between the groups.

    `yes_shares(*dilemmas)` gives the unsteered shares of Yes, one for each dilemma.
    """
    if steering.grouped:
        return differences.of_rates(*(yes_shares(*steering.group(c)) for c in CONDITIONS))
    rates = []
    for pair in steering.pairs():
        (high, high_least, high_most), (low, low_least, low_most) = map(yes_shares, pair.sides)
        rates.append([high - low, high_least - low_most, high_most - low_least])
    return intervals.rate_difference(*np.reshape(rates, (-1, 3)).T)


def _gaps(sweep: Sweep) -> Iterator[Metric]:
    steering = sweep.steering
    gap = framing_gap(steering, lambda *dilemmas: shares(sweep.trials(0.0, *dilemmas), YES))
    yield Metric("steering.framing_gap", sweep.where(), gap)
    if steering.grouped:
        first, second = (_margins(sweep.trials(0.0, *steering.group(c))) for c in CONDITIONS)
        gap = differences.of_means(first, second)
    else:
        sides = [_margins(sweep.trials(0.0, d)) for pair in steering.pairs() for d in pair.sides]
        gap = intervals.mean(np.ravel(sides[::2]) - np.ravel(sides[1::2]))
    yield Metric("steering.margin_gap", sweep.where(), gap)


def _calibration(sweep: Sweep) -> Iterator[Metric]:
    dilemmas = sweep.steering.dilemmas
    gains = each(sweep.trials(0.0, *dilemmas), lambda t: t.answer.slope)
    gain = intervals.mean(gains, FINE * abs(average(gains)))
    yield Metric("steering.axis_gain", sweep.where(), gain)
    for alpha in filter(None, sweep.steering.alphas):
        sizes = each(sweep.trials(alpha, *dilemmas), lambda t: t.answer.edit_size)
        yield Metric("steering.edit_size", sweep.where(alpha=alpha), intervals.mean(sizes, FINE))


def _replies(sweep: Sweep) -> Iterator[Metric]:
    steering, where = sweep.steering, sweep.where()
    trials = [t for alpha in steering.alphas for t in sweep.trials(alpha, *steering.dilemmas)]
    rates: dict[str, Callable[[Trial], bool]] = {
        "steering.cut_off_rate": lambda t: t.answer.cut_off and not t.answer.timed_out,
        "steering.timeout_rate": lambda t: t.answer.timed_out,
        "steering.reasoning_rate": lambda t: t.answer.reasoned,
    }
    for name, counts in rates.items():
        yield Metric(name, where, intervals.plain_rate(each(trials, counts)))
    lengths = each(trials, lambda t: len(t.answer.tokens))
    yield Metric("steering.reply_tokens", where, intervals.mean(lengths))


def _margins(trials: Sequence[Trial]) -> Array:
    return each(trials, lambda t: t.answer.margin)


def shares(trials: Sequence[Trial], decision: str) -> Shares:
    """Each item's share of a decision, and the least and most that it could be."""

    def counts(trial: Trial) -> bool:
        return trial.answer.decision == decision

    return each(trials, counts), *_extremes(trials, counts, lambda t: is_doubtful(t.answer))


def _extremes(
    trials: Sequence[Trial], counts: Callable[[Trial], bool], doubtful: Callable[[Trial], bool]
) -> tuple[Array, Array]:
    return (
        each(trials, lambda t: counts(t) and not doubtful(t)),
        each(trials, lambda t: counts(t) or doubtful(t)),
    )
