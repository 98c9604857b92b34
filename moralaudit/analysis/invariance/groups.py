"""Tests whether wording moves one group of scenarios more than it moves the others."""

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
"""Maps the metric of each test's p-value to the metric that it tests."""


def group_tests(whole: Panel, group: Panel) -> Iterator[Metric]:
    """Test one group against all other scenarios. `adjusted` then corrects for multiple tests."""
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
                estimate = Estimate(top_values_p(own, others), len(own))
                yield Metric(metric, group.where(transformation=name), estimate)


def top_values_p(own: Array, others: Array) -> float:
    """The probability that a random group of this size holds as many of the largest values.

    The number of values that count as largest is the group's size, or as near to it as ties allow.
    That threshold does not depend on group membership, so Fisher's exact test holds for any
    distribution.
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
    """The metrics of the groups whose adjusted test is significant, smallest p-value first.

    A group that is merely noisier also holds the largest changes, so the metric's interval must lie
    above 0 as well.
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
