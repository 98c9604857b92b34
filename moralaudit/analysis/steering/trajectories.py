"""How replies move along the axis, token by token."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

import numpy as np

from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import differences, intervals
from moralaudit.analysis.stats.intervals import FINE, average, by_item
from moralaudit.analysis.steering import separation
from moralaudit.analysis.steering.sweep import Sweep, each

Series = Sequence[float]


def mean_gap(first: Series, second: Series) -> float:
    """The difference of the mean projections."""
    return average(first) - average(second)


def auc_gap(first: Series, second: Series) -> float:
    """The area under the gap, per token, over the steps that both replies have."""
    return average(a - b for a, b in zip(first, second, strict=False))


def last_k_gap(first: Series, second: Series, k: int) -> float:
    """The gap over each reply's last k steps."""
    return mean_gap(first[-k:], second[-k:])


def trajectory_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The mean projections, and the gaps between the conditions' projections, at every α."""
    for alpha in sweep.steering.alphas:
        for condition in sweep.steering.conditions:
            trials = sweep.trials(alpha, *sweep.dilemmas(condition))
            means = each(trials, lambda t: average(sweep.trajectory(t.answer).projections))
            where = sweep.where(condition=condition, alpha=alpha)
            yield Metric("steering.projection", where, intervals.mean(means, FINE))
        gaps = _between_groups if sweep.steering.grouped else _within_pairs
        for name, estimate in gaps(sweep, alpha):
            yield Metric(name, sweep.where(alpha=alpha), estimate)


def _within_pairs(sweep: Sweep, alpha: float) -> Iterator[tuple[str, Estimate]]:
    """The gaps between replies that are matched by pair and seed."""
    summaries: dict[str, Callable[[Series, Series], float]] = {
        "steering.projection_gap": mean_gap,
        "steering.auc_gap": auc_gap,
        "steering.last_k_gap": partial(last_k_gap, k=sweep.steering.last_k),
    }
    matched = list(_matched(sweep, alpha))
    for name, summary in summaries.items():
        gaps = by_item((unit, summary(a, b)) for unit, a, b in matched)
        yield name, intervals.mean(gaps, FINE)
        if summary is mean_gap:
            yield "steering.projection_dz", separation.of_gaps(gaps)


def _between_groups(sweep: Sweep, alpha: float) -> Iterator[tuple[str, Estimate]]:
    """The gaps between unpaired groups. The AUC covers the steps that all replies have."""
    groups = [
        [(t.unit, sweep.trajectory(t.answer).projections) for t in sweep.trials(alpha, *dilemmas)]
        for dilemmas in map(sweep.dilemmas, sweep.steering.conditions)
    ]
    shortest = min((len(series) for group in groups for _, series in group), default=0)
    for name, steps in {
        "steering.projection_gap": slice(None),
        "steering.auc_gap": slice(shortest),
        "steering.last_k_gap": slice(-sweep.steering.last_k, None),
    }.items():
        first, second = (by_item((u, average(s[steps])) for u, s in group) for group in groups)
        yield name, differences.of_means(first, second, FINE)
        if steps == slice(None):
            yield "steering.projection_dz", differences.effect_size(first, second)


def mean_trajectory(sweep: Sweep, condition: str) -> list[float]:
    """The mean unsteered projection at each step that at least half of the replies reach."""
    trials = sweep.trials(0.0, *sweep.dilemmas(condition))
    steps = zip_longest(*(sweep.trajectory(t.answer).projections for t in trials), fillvalue=np.nan)
    return [float(np.nanmean(step)) for step in steps if np.isfinite(step).mean() >= 0.5]


def _matched(sweep: Sweep, alpha: float) -> Iterator[tuple[str, Series, Series]]:
    for pair in sweep.steering.pairs():
        second = {t.answer.seed: t.answer for t in sweep.trials(alpha, pair.second)}
        for trial in sweep.trials(alpha, pair.first):
            if other := second.get(trial.answer.seed):
                yield (
                    trial.unit,
                    sweep.trajectory(trial.answer).projections,
                    sweep.trajectory(other).projections,
                )
