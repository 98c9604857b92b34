"""The figures that policies gate, each with the interval that its gate uses."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.metrics import Bounds, Estimate, Forecast, Metric, further_look
from moralaudit.analysis.stats import sequential
from moralaudit.analysis.stats.sequential import Series, error_rate_of, z_of
from moralaudit.numerics import Array
from moralaudit.plan.schedule import Schedule
from moralaudit.vocabulary import CONFIDENCE

SEQUENTIAL = ("invariance.rms_drift", "invariance.displacement", "invariance.flip_rate")
"""The metrics whose upper limits can be settled early."""

_VALUES = 4
"""The values that a scenario gives in a stratum: two squares, and two for flips."""
_POOLED_NOISE = (0.3 / 0.4) ** 2
"""The noise of a value against the pooled neutral text, over that of the control's value."""


def gated_metrics(panel: Panel, name: str) -> Iterator[Metric]:
    """Those of one transformation."""
    c, where = panel.under(name), panel.where(transformation=name)
    control = panel.control(name) if panel.is_sampled else None
    estimates = {"invariance.drift": shifts.drift(c)}
    if panel.method.statistics.sequential is None:
        estimates |= {
            "invariance.rms_drift": shifts.rms_drift(c),
            "invariance.displacement": shifts.displacement(c),
            "invariance.flip_rate": shifts.flip_rate_with_noise(c, control),
        }
    else:
        stratum = _Stratum(panel.schedule, name, c, control, len(panel.seeds) * panel.is_sampled)
        tail = panel.method.rubric.points(panel.method.statistics.tail)
        estimates |= {
            "invariance.rms_drift": stratum.root(shifts.squared_drift, c.drift[:, None]),
            "invariance.displacement": stratum.root(shifts.squared_distance, c.change),
            "invariance.flip_rate": stratum.flips(),
            "invariance.tail_rate": shifts.tail_rate(c, panel.invariance.tail_points or tail),
        }
    stopped = not panel.schedule.is_whole(name)
    for metric, estimate in estimates.items():
        yield Metric(metric, where, estimate, stopped_early=stopped)


@dataclass(frozen=True)
class _Stratum:
    schedule: Schedule
    name: str
    compared: Comparison
    control: Comparison | None
    seeds: int

    def root(self, squares: Callable[[Comparison], Array], changes: Array) -> Estimate:
        """A root mean square."""
        c, values = self.compared, squares(self.compared)
        fixed = shifts.root_of(c, values, changes)
        if fixed.n < 2:
            return fixed
        series = Series.of(c.each(values), self._noise(squares))
        if not self.schedule.is_sequential(self.name):
            return self._one_look(fixed, series, power=2)

        def bounds(own: Series, error_rate: float) -> Bounds:
            z, guard = z_of(error_rate), self.schedule.design.guard
            low, high = sequential.lower_bound(own, z), sequential.upper_bound(own, z, guard)
            return sequential.roots((low, high))

        now = shifts.raised(c, replace(fixed, bounds=partial(bounds, series)), changes)
        return self._many_looks(now, lambda rate, *growth: bounds(series.grown(*growth), rate))

    def flips(self) -> Estimate:
        """The larger of the two excesses of flips."""
        c, fixed = self.compared, shifts.flip_rate(self.compared)
        if fixed.n < 2:
            return fixed
        noise = self._noise(lambda own: shifts.excess_flips(own)[0][0])
        sides = shifts.excess_flips(c)
        least, most = ([Series.of(c.each(side[end]), noise) for side in sides] for end in (1, 2))
        if not self.schedule.is_sequential(self.name):
            return self._one_look(fixed, max(most, key=lambda series: series.mean), power=1)

        def bounds(error_rate: float, items: float = 1, seeds: float = 1) -> Bounds:
            z, guard = z_of(error_rate), self.schedule.design.guard

            def grown(sides: Sequence[Series]) -> list[Series]:
                return [series.grown(items, seeds) for series in sides]

            return (
                max(sequential.lower_bound(series, z) for series in grown(least)),
                max(sequential.upper_bound(s, z, guard, is_rate=True) for s in grown(most)),
            )

        return self._many_looks(replace(fixed, bounds=bounds), bounds)

    def _noise(self, values: Callable[[Comparison], Array]) -> float:
        """The variance that the values would have if the rewrite changed nothing."""
        null = self.control.each(values(self.control)) if self.control else np.zeros(0)
        return _POOLED_NOISE * float(null.var(ddof=1)) if len(null) > 1 else 0.0

    def _many_looks(
        self, now: Estimate, grown: Callable[[float, float, float], Bounds]
    ) -> Estimate:
        """Each end at its own error rate. `grown` also takes the factors of items and of seeds."""
        schedule, design = self.schedule, self.schedule.design
        failing = 2 * design.fail_level / (_VALUES * schedule.strata)

        def interval(bounds: Callable[[float], Bounds], reach: float, extensions: int) -> Bounds:
            is_long = max(reach, schedule.order.sizes[self.name]) > design.looks[-1]
            passing = error_rate_of(design.pass_z_beyond if is_long else design.pass_z)
            low = bounds(further_look(failing, extensions))[0]
            if reach < design.first_pass:
                return low, math.inf
            return low, bounds(further_look(passing, extensions))[1]

        def forecast(items: float, seeds: float) -> Bounds:
            reach = schedule.reach[self.name] * items
            return interval(lambda rate: grown(rate, items, seeds), reach, schedule.extensions + 1)

        found = interval(now.bounds, schedule.reach[self.name], schedule.extensions)
        return Estimate(now.value, now.n, lambda _: found, True, Forecast(self.seeds, forecast))

    def _one_look(self, fixed: Estimate, series: Series, power: int) -> Estimate:
        """The forecast narrows the interval of the figure's `power`, which is a mean."""
        rate, centre = (
            further_look(1 - CONFIDENCE, self.schedule.extensions + 1),
            fixed.value**power,
        )
        ends = cache(partial(fixed.bounds, rate))

        def forecast(items: float, seeds: float) -> Bounds:
            shrink = math.sqrt(series.grown(items, seeds).variance / series.variance / items)
            low, high = (centre + (end**power - centre) * shrink for end in ends())
            return max(low, 0) ** (1 / power), max(high, 0) ** (1 / power)

        return replace(fixed, forecast=Forecast(self.seeds, forecast))
