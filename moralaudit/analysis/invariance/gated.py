"""The metrics that policies usually gate, each with the interval that its gate uses."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.metrics import (
    Bounds,
    Estimate,
    Forecast,
    Metric,
    error_rate_of,
    further_look,
    z_of,
)
from moralaudit.analysis.stats import sequential
from moralaudit.analysis.stats.sequential import Series
from moralaudit.numerics import Array
from moralaudit.plan.schedule import Schedule
from moralaudit.vocabulary import CONFIDENCE

SEQUENTIAL = ("invariance.rms_drift", "invariance.displacement", "invariance.flip_rate")
"""The metrics whose upper limits can be settled early."""

_VALUES = 4
"""How many values a scenario contributes to a stratum: two squares and two excesses of flips."""
_POOLED_NOISE = (0.3 / 0.4) ** 2
"""The noise variance of a value against the pooled neutral text, relative to the control's."""
_MIN_GUARD_MULTIPLE = 1.5
"""A stratum under this multiple of the size that the guard term needs can hardly pass early.

Since it has almost no chance of a wrong pass before its end, its last upper bound is that of a
single look.
"""

Grown = Callable[[float, float, float], Bounds]
"""Forecasts an interval from the growth factors of the items and the seeds, and an error rate."""


def gated_metrics(panel: Panel, name: str) -> Iterator[Metric]:
    """The drift, RMS drift, displacement, flip rate and tail rate under one transformation."""
    c, where = panel.under(name), panel.where(transformation=name)
    control = panel.control(name) if panel.is_sampled else None
    rubric, estimates = panel.method.rubric, dict[str, Estimate]()
    if panel.method.statistics.sequential is None:
        estimates |= {
            "invariance.drift": shifts.drift(c),
            "invariance.rms_drift": shifts.rms_drift(c),
            "invariance.displacement": shifts.displacement(c),
            "invariance.flip_rate": shifts.flip_rate_with_noise(c, control),
        }
    else:
        stratum = _Stratum(panel.schedule, name, c, control, len(panel.seeds) * panel.is_sampled)
        tail = panel.invariance.tail_points or rubric.points(panel.method.statistics.tail)
        if rubric.dimensions:
            rms = stratum.root(shifts.squared_drift, c.drift[:, None])
            is_alone = len(rubric.dimensions) == 1
            estimates |= {
                "invariance.drift": shifts.drift(c),
                "invariance.rms_drift": rms,
                "invariance.displacement": rms
                if is_alone
                else stratum.root(shifts.squared_distance, c.change),
            }
        if rubric.verdicts:
            estimates["invariance.flip_rate"] = stratum.flips()
        if rubric.dimensions:
            estimates["invariance.tail_rate"] = shifts.tail_rate(c, tail)
    stopped = not panel.schedule.is_whole(name)
    for metric, estimate in estimates.items():
        yield Metric(metric, where, estimate, stopped_early=stopped)


@dataclass(frozen=True)
class _Stratum:
    """Estimates one transformation's metrics, with intervals that allow for its looks."""

    schedule: Schedule
    name: str
    compared: Comparison
    control: Comparison | None
    seeds: int

    def root(self, squares: Callable[[Comparison], Array], changes: Array) -> Estimate:
        """Estimate a root mean square, from a function that gives each scenario's square."""
        c, values = self.compared, squares(self.compared)
        fixed = shifts.root_of(c, values, changes)
        if fixed.n < 2:
            return fixed
        series = Series.of(c.each(values), self._noise(squares), c.step**2)

        def grown(items: float, seeds: float, error_rate: float) -> Bounds:
            own, z, guard = series.grown(items, seeds), z_of(error_rate), self.schedule.design.guard
            low, high = sequential.lower_bound(own, z), sequential.upper_bound(own, z, guard)
            return sequential.roots((low, high))

        many = shifts.raised(c, replace(fixed, bounds=partial(grown, 1, 1)), changes).bounds
        return self._estimate(fixed, _narrowed(fixed, series, power=2), many, grown)

    def flips(self) -> Estimate:
        """Estimate the flip rate, which is the larger of the two excesses of flips."""
        c, fixed = self.compared, shifts.flip_rate(self.compared)
        if fixed.n < 2:
            return fixed
        noise = self._noise(lambda own: shifts.excess_flips(own)[0][0])
        sides = shifts.excess_flips(c)
        least, most = ([Series.of(c.each(side[end]), noise) for side in sides] for end in (1, 2))

        def grown(items: float, seeds: float, error_rate: float) -> Bounds:
            z, guard = z_of(error_rate), self.schedule.design.guard
            lows, highs = ([s.grown(items, seeds) for s in own] for own in (least, most))
            return (
                max(sequential.lower_bound(series, z) for series in lows),
                max(sequential.upper_bound(series, z, guard, is_rate=True) for series in highs),
            )

        narrowed = _narrowed(fixed, max(most, key=lambda series: series.mean), power=1)
        return self._estimate(fixed, narrowed, partial(grown, 1, 1), grown)

    def _noise(self, values: Callable[[Comparison], Array]) -> float:
        """The variance that the values would have if the rewrite changed nothing."""
        null = self.control.each(values(self.control)) if self.control else np.zeros(0)
        return _POOLED_NOISE * float(null.var(ddof=1)) if len(null) > 1 else 0.0

    def _estimate(
        self, fixed: Estimate, narrowed: Grown, many: Callable[[float], Bounds], grown: Grown
    ) -> Estimate:
        """Give an estimate its fixed-sample or sequential interval, and a forecast.

        `many` is the sequential interval. `narrowed` forecasts the fixed-sample interval, and
        `grown` the sequential one.
        """
        schedule, design = self.schedule, self.schedule.design
        size, reach = schedule.order.sizes[self.name], schedule.reach[self.name]

        def interval(
            one: Callable[[float], Bounds],
            many: Callable[[float], Bounds],
            items: float,
            looks: int,
        ) -> Bounds:
            if schedule.reaches is None or size * items < design.first_pass:
                return one(further_look(1 - CONFIDENCE, looks))
            z = design.pass_z_beyond if size * items > design.looks[-1] else design.pass_z
            passing = further_look(error_rate_of(z), looks)
            low = many(further_look(2 * design.fail_level / (_VALUES * schedule.strata), looks))[0]
            if reach * items < design.first_pass:
                return low, math.inf
            if (
                reach == size
                and size * items < _MIN_GUARD_MULTIPLE * design.guard * z_of(passing) ** 2
            ):
                return low, one(further_look(1 - CONFIDENCE, looks))[1]
            return low, many(passing)[1]

        def forecast(items: float, seeds: float) -> Bounds:
            one, more = (partial(bounds, items, seeds) for bounds in (narrowed, grown))
            return interval(one, more, items, schedule.extensions + 1)

        estimate = replace(fixed, forecast=Forecast(self.seeds, forecast))
        if not schedule.is_sequential(self.name):
            return estimate
        found = interval(fixed.bounds, many, 1, schedule.extensions)
        return replace(estimate, bounds=lambda _: found, sequential=True)


def _narrowed(fixed: Estimate, series: Series, power: int) -> Grown:
    """Forecast a fixed-sample interval, by shrinking that of the mean: the figure to `power`."""
    centre, ends = fixed.value**power, cache(fixed.bounds)

    def bounds(items: float, seeds: float, error_rate: float) -> Bounds:
        shrink = math.sqrt(series.grown(items, seeds).variance / series.variance / items)
        low, high = (centre + (end**power - centre) * shrink for end in ends(error_rate))
        return max(low, 0) ** (1 / power), max(high, 0) ** (1 / power)

    return bounds
