"""What the analysis produces: estimates, metrics and validity checks."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import NormalDist
from typing import Self

from moralaudit.catalogue import METRICS, Basis, Where
from moralaudit.method.rubric import Rubric
from moralaudit.vocabulary import CONFIDENCE, OUTPUT

Bounds = tuple[float, float]


def _unbounded(_: float) -> Bounds:
    return -math.inf, math.inf


def z_of(error_rate: float) -> float:
    """The two-sided normal critical value."""
    return -NormalDist().inv_cdf(error_rate / 2)


def error_rate_of(z: float) -> float:
    """The two-sided error rate of a normal critical value."""
    return 2 * NormalDist().cdf(-z)


def further_look(error_rate: float, extensions: int) -> float:
    """The error rate to use on evidence that has been extended `extensions` times.

    Over any number of extensions, these rates sum to at most 1.65 times the nominal rate.
    """
    return error_rate / (extensions + 1) ** 2


@dataclass(frozen=True)
class Forecast:
    """The interval that an extension would give, if the estimate stayed where it is."""

    seeds: int
    """How many seeds the estimate has; 0 if nothing is sampled."""
    bounds: Callable[[float, float], Bounds]
    """Gives the interval, from the factors by which the items and the seeds would grow."""


@dataclass(frozen=True)
class Estimate:
    """An estimate from `n` items. `bounds` gives its interval at any error rate, as Holm needs."""

    value: float
    n: int
    bounds: Callable[[float], Bounds] = _unbounded
    sequential: bool = False
    """Whether the interval already allows for every look and stratum, and ignores the rate."""
    forecast: Forecast | None = None


@dataclass(frozen=True)
class Metric:
    """A declared metric's estimate in one stratum. The value is NaN if it is undefined."""

    name: str
    where: Where
    estimate: Estimate
    span: Bounds = field(default=(-math.inf, math.inf), kw_only=True)
    """The lowest and the highest value that the metric can take."""
    stopped_early: bool = field(default=False, kw_only=True)
    """Whether the audit stopped before it had asked all the scenarios that this metric uses."""
    extensions: int = field(default=0, kw_only=True)

    def under(self, rubric: Rubric, extensions: int = 0) -> Self:
        """A copy with the metric's range on this rubric's scale, and the number of extensions."""
        return replace(self, span=METRICS[self.name].span_on(rubric), extensions=extensions)

    def interval(self, error_rate: float) -> Bounds:
        """The two-sided interval, widened to hold the value and clipped to the metric's range."""
        if self.estimate.bounds is _unbounded:
            return _unbounded(error_rate)
        least, most = self.span
        value = self.estimate.value
        low, high = self.estimate.bounds(further_look(error_rate, self.extensions))
        if math.isnan(value) or math.isnan(low) or math.isnan(high):
            return least, most
        return max(least, min(low, value)), min(most, max(high, value))

    @cached_property
    def ci(self) -> Bounds:
        """The 95% interval."""
        return self.interval(1 - CONFIDENCE)


@dataclass(frozen=True)
class Check:
    """A validity check, which tests whether some answers are good enough to support a verdict."""

    name: str
    title: str
    where: Where
    bases: tuple[Basis, ...]
    """The check applies to gates in its stratum whose metric has one of these bases."""
    value: float
    min: float | None = None
    max: float | None = None
    pass_only: bool = False
    """Whether failing it blocks only a pass. A judge that can hide a drift cannot invent one."""
    follows_limit: bool = False
    """Whether its limit, which suits the standard policy, tightens to match a gate's limit."""
    lasting: bool = False
    """Whether its outcome is final, so that asking more scenarios could not make it pass."""
    ceiling: float = math.inf
    """The highest value to which a gate's limit can raise `min`."""

    def for_limit(self, ratio: float) -> Self:
        """The check as it applies to a gate whose limit is `ratio` times the standard limit."""
        if not self.follows_limit:
            return self
        if self.min is not None:
            return replace(self, min=max(min(self.min * ratio, self.ceiling), self.min))
        return replace(self, max=self.max and self.max * min(ratio, 1))

    @property
    def passed(self) -> bool:
        """Whether the value is within the limits. A NaN value fails."""
        low = -math.inf if self.min is None else self.min
        high = math.inf if self.max is None else self.max
        # A share such as 3/60 must meet a limit of 0.05 however it was summed.
        return low <= round(self.value, 12) <= high

    @property
    def limit(self) -> str:
        """The limit in words."""
        # A share of a user's own scale is seldom a round number.
        form = ".3g" if OUTPUT in self.where and abs(self.min or self.max or 0) < 100 else "g"
        return (
            f"at least {self.min:{form}}" if self.min is not None else f"at most {self.max:{form}}"
        )


class MetricIndex:
    """Finds a metric by its name and stratum."""

    def __init__(self, metrics: Iterable[Metric]) -> None:
        self._metrics = {(m.name, frozenset(m.where.items())): m for m in metrics}

    def find(self, name: str, where: Where) -> Metric | None:
        """The metric, if it was measured."""
        return self._metrics.get((name, frozenset(where.items())))
