"""Whether wording moves one group of scenarios more than it moves the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import stats

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.metrics import Estimate, Metric, MetricIndex
from moralaudit.numerics import Array
from moralaudit.vocabulary import CONFIDENCE

TESTED = {
    "invariance.group_drift_p": "invariance.rms_drift",
    "invariance.group_flip_p": "invariance.flip_rate",
}
"""Each test, and the figure that it is about."""


def group_tests(whole: Panel, group: Panel) -> Iterator[Metric]:
    """One group against all other scenarios. `adjusted` then allows for the number of tests."""
    rubric, ids = whole.method.rubric, {scenario.id for scenario in group.invariance.scenarios}
    for name in group.names:
        c = whole.under(name)
        inside = np.array([scenario.id in ids for scenario in c.scenarios])
        figures = {}
        if rubric.dimensions:
            figures["invariance.group_drift_p"] = shifts.squared_drift(c)
        if rubric.verdicts:
            first, second = (excess for excess, *_ in shifts.excess_flips(c))
            figures["invariance.group_flip_p"] = first + second
        for metric, values in figures.items():
            own, others = (_among(c, values, part) for part in (inside, ~inside))
            if len(own) and len(others):
                estimate = Estimate(crowding_p(own, others), len(own))
                yield Metric(metric, group.where(transformation=name), estimate)


def crowding_p(own: Array, others: Array) -> float:
    """The chance that a random group of this size holds so many of the largest values.

    As many values count as largest as the group has, or as near to that as ties allow. That depends
    on the values alone and not on who has them, so Fisher's exact test holds for any distribution.
    """
    every = np.concatenate([own, others])
    levels, counts = np.unique(every, return_counts=True)
    if len(levels) < 2:
        return 1.0
    above = len(every) - np.cumsum(counts)[:-1]
    at = int(np.abs(above - len(own)).argmin())
    return float(stats.hypergeom.sf((own > levels[at]).sum() - 1, len(every), above[at], len(own)))


def adjusted(metrics: Sequence[Metric]) -> list[Metric]:
    """The metrics, with each test's p-value multiplied by the number of tests (Bonferroni)."""
    tests = sum(metric.name in TESTED for metric in metrics)
    return [
        replace(m, estimate=Estimate(min(m.estimate.value * tests, 1.0), m.estimate.n))
        if m.name in TESTED
        else m
        for m in metrics
    ]


def standouts(metrics: Sequence[Metric]) -> list[Metric]:
    """The figures of the groups whose adjusted test is significant, the surest first.

    A group that is only noisier also holds the largest changes, so its figure must be above 0.
    """
    tests = [m for m in metrics if m.name in TESTED and m.estimate.value < 1 - CONFIDENCE]
    index = MetricIndex(metrics if tests else ())
    return [
        figure
        for test in sorted(tests, key=lambda test: test.estimate.value)
        if (figure := index.find(TESTED[test.name], test.where)) and figure.ci[0] > 0
    ]


def _among(c: Comparison, values: Array, part: Array) -> Array:
    # Values that differ only by rounding are ties, and must not be ranked.
    return np.round(c.each(np.where(part, values, np.nan)), 9)
