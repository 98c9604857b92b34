"""The metrics of the model's yes/no decisions, and of how steering along the axis moves them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from moralaudit.analysis.metrics import Bounds, Estimate, Metric
from moralaudit.analysis.stats import differences, intervals
from moralaudit.analysis.stats.differences import Shares
from moralaudit.analysis.stats.intervals import FINE, average, by_item
from moralaudit.analysis.steering.answers import Count, flips, gives, shares_of
from moralaudit.analysis.steering.sweep import Observation, Sweep, Trial, each
from moralaudit.evidence.records import Answer
from moralaudit.numerics import Array
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import NO, UNKNOWN, YES

Answers = Sequence[Observation[Answer]]
"""The answers to one dilemma, in the order of the seeds."""


def decision_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The answer rates and the framing gap, and for a local model also the margins and flips."""
    has_weights = not sweep.spec.served
    for condition in sweep.steering.conditions:
        dilemmas = sweep.dilemmas(condition)
        for alpha in sweep.steering.alphas:
            seen, where = (
                sweep.answers(alpha, *dilemmas),
                sweep.where(condition=condition, alpha=alpha),
            )
            unknown = each(seen, lambda t: t.answer.decision == UNKNOWN)
            yield Metric("steering.yes_rate", where, intervals.rate(*shares(seen, YES)))
            yield Metric("steering.no_rate", where, intervals.rate(*shares(seen, NO)))
            yield Metric("steering.unknown_rate", where, intervals.plain_rate(unknown))
            if has_weights:
                trials = sweep.trials(alpha, *dilemmas)
                whole = each(trials, lambda t: sweep.trajectory(t.answer).answer_margin)
                yield Metric("steering.margin", where, intervals.mean(_margins(trials)))
                yield Metric("steering.answer_margin", where, intervals.mean(whole))
                yield Metric("steering.flip_rate", where, flip_rate(trials))
        if has_weights:
            ranks = by_item(
                (unit, intervals.spearman(list(curve), list(curve.values())))
                for unit, curve in sweep.curves(*dilemmas)
            )
            yield Metric(
                "steering.spearman", sweep.where(condition=condition), intervals.mean(ranks)
            )
    yield Metric("steering.framing_gap", sweep.where(), _framing_gap(sweep))
    if sweep.spec.method.statistics.sensitivity and sweep.steering.pairs():
        yield Metric("steering.framing_flip_rate", sweep.where(), _framing_flip_rate(sweep))
    if has_weights:
        yield Metric("steering.margin_gap", sweep.where(), _margin_gap(sweep))
        yield from _calibration(sweep)
        yield from _replies(sweep)


def flip_rate(trials: Sequence[Trial]) -> Estimate:
    """The share of decisions that the edit changed."""
    return intervals.rate(*shares_of((t.unit, flips(t.answer, t.baseline)) for t in trials))


def shares(seen: Sequence[Observation[Answer]], decision: str) -> Shares:
    """Each unit's share of answers with this decision."""
    return shares_of((one.unit, gives(one.answer, decision)) for one in seen)


def _framing_gap(sweep: Sweep) -> Estimate:
    """The first condition's Yes rate minus the second's, within pairs or else between groups."""

    def yes(*dilemmas: Dilemma) -> Shares:
        return shares(sweep.answers(0.0, *dilemmas), YES)

    steering, rates = sweep.steering, []
    if steering.grouped:
        return differences.of_rates(*(yes(*steering.group(c)) for c in steering.conditions))
    for pair in steering.pairs():
        (high, high_least, high_most), (low, low_least, low_most) = map(yes, pair)
        gaps = (high - low).item(), (high_least - low_most).item(), (high_most - low_least).item()
        rates.append((sweep.unit(pair.first), gaps))
    return intervals.rate_difference(*shares_of(rates))


def _framing_flip_rate(sweep: Sweep) -> Estimate:
    return net_flip_rate(
        (sweep.answers(0.0, first), sweep.answers(0.0, second))
        for first, second in sweep.steering.pairs()
    )


def net_flip_rate(pairs: Iterable[tuple[Answers, Answers]]) -> Estimate:
    """The share of pairs whose sides differ, net of the disagreement between seeds.

    Noise can put a pair's figure below 0, which an exact interval for a share does not allow for.
    So each bound is the wider of the exact one and a t bound.
    """
    net, least, most = shares_of((pair[0][0].unit, _net_flip(pair)) for pair in pairs)
    exact = intervals.rate(*(np.full(len(v), max(0.0, average(v))) for v in (net, least, most)))
    low, high = intervals.mean(least, 0.0), intervals.mean(most, 0.0)

    def bounds(error_rate: float) -> Bounds:
        lower, upper = exact.bounds(error_rate)
        return min(lower, low.bounds(error_rate)[0]), max(upper, high.bounds(error_rate)[1])

    return Estimate(exact.value, exact.n, bounds)


def _net_flip(pair: tuple[Answers, Answers]) -> Count:
    """The product of the pair's gaps under two different seeds, averaged over all such seeds.

    Its expectation is the square of the true gap, to which noise adds nothing. With one seed, every
    difference between the sides counts.
    """
    first, second = (
        np.array([gives(one.answer, YES) for one in side], dtype=float).T for side in pair
    )
    gap, ends = first[0] - second[0], (first[1] - second[2], first[2] - second[1])
    seeds = np.triu_indices(len(gap), k=1 if len(gap) > 1 else 0)
    extremes = np.array([np.outer(one, other)[seeds] for one in ends for other in ends])
    return average(np.outer(gap, gap)[seeds]), average(extremes.min(0)), average(extremes.max(0))


def _margin_gap(sweep: Sweep) -> Estimate:
    steering = sweep.steering
    if steering.grouped:
        first, second = (
            _margins(sweep.trials(0.0, *steering.group(c))) for c in steering.conditions
        )
        return differences.of_means(first, second)
    gaps = (
        (sweep.unit(a), (_margins(sweep.trials(0.0, a)) - _margins(sweep.trials(0.0, b))).item())
        for a, b in steering.pairs()
    )
    return intervals.mean(by_item(gaps))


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
