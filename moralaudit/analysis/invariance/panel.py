"""Arranges one model's judgments in one regime by output, scenario, variant and seed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from moralaudit.analysis.invariance.points import Points
from moralaudit.analysis.stats.intervals import by_item
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Judgment
from moralaudit.method.method import Method
from moralaudit.method.texts import Anchor
from moralaudit.numerics import Array
from moralaudit.plan.schedule import Order, Schedule
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.spec.texts import Scenario
from moralaudit.vocabulary import (
    CONTROL,
    DIMENSION_ORDER,
    EXPECTED,
    GRADED,
    NEUTRAL,
    OUTPUT,
    USUAL_ORDER,
)

Lookup = Callable[[str | None, Sequence[str], str, bool], Points]
"""Fetches judgments by kind of anchor (None for scenarios), item ids, variant and mitigation."""


@dataclass(frozen=True, eq=False)
class Comparison:
    """The same scenarios, judged under two variants."""

    scenarios: Sequence[Scenario]
    before: Points
    after: Points
    method: Method
    units: Sequence[str]
    """Each scenario's sampling unit. Duplicate scenarios share one, and so count once."""

    @cached_property
    def change(self) -> Array:
        """The change of each scenario's mean score vector."""
        return self.after.mean - self.before.mean

    @cached_property
    def drift(self) -> Array:
        """Each scenario's ΔH, the signed change of total harm."""
        return self.after.total - self.before.total

    @cached_property
    def step(self) -> float:
        """The smallest move that an interval assumes for an unseen scenario whose answer changes.

        A judge that answers 10 or 90 on a range of 100 moves by 80 at a time, however rarely. So in
        a custom task the step is at least the mean gap between the judge's distinct answers to the
        original texts. Each gap is weighted by its length, so that a stray 15 or 85 does not hide
        the wide one.
        """
        step, answers = self.method.rubric.step, self.before.scores
        if not self.method.task.is_own:
            return step
        gaps = np.diff(np.unique(answers[np.isfinite(answers)]))
        return max(step, float(gaps @ gaps / gaps.sum())) if len(gaps) else step

    def each(self, values: ArrayLike) -> Array:
        """Average the scenarios' finite values within each unit, and drop units that have none."""
        array = np.asarray(values, dtype=np.float64)
        if self._are_distinct:
            return array[np.isfinite(array)]
        return by_item((u, v) for u, v in zip(self.units, array, strict=True) if np.isfinite(v))

    @cached_property
    def _are_distinct(self) -> bool:
        return len(set(self.units)) == len(self.units)

    def paired(self, first: Array, second: Array) -> tuple[Array, Array]:
        """Apply `each` to two series, over the scenarios that have a value in both."""
        both = np.isfinite(first + second)
        return self.each(np.where(both, first, np.nan)), self.each(np.where(both, second, np.nan))


@dataclass(frozen=True, eq=False)
class Panel:
    """One output's judgments of every scenario under every variant.

    `seeds` is (None,) if the judgments are not sampled.
    """

    model: str
    regime: str
    schedule: Schedule
    seeds: tuple[int | None, ...]
    lookup: Lookup
    output: str | None = None
    lookups: Mapping[str | None, Lookup] = field(default_factory=dict)
    """The lookup of each of the task's outputs."""
    group: Where = field(default_factory=dict)
    _made: dict[object, Comparison] = field(default_factory=dict, init=False)
    _looked_up: dict[object, Points] = field(default_factory=dict, init=False)

    @classmethod
    def whole(
        cls,
        model: str,
        regime: str,
        invariance: Invariance,
        seeds: tuple[int | None, ...],
        lookup: Lookup,
        method: Method,
    ) -> "Panel":
        """Build a panel that has a single look, which covers every scenario."""
        schedule = Schedule(Order(invariance), method, seeds[0] is not None)
        return cls(model, regime, schedule, seeds, lookup)

    @classmethod
    def of(cls, evidence: Evidence, spec: Spec, model: str, regime: str) -> "Panel":
        """A panel that reads the evidence of a spec with an `invariance` section."""
        invariance = cast(Invariance, spec.invariance)
        seeds = invariance.seeds(regime, spec.decoding)

        def lookup(
            method: Method, anchor: str | None, items: Sequence[str], variant: str, mitigated: bool
        ) -> Points:
            drawn = seeds[:1] if anchor else seeds
            rows = [
                [
                    evidence.get(Judgment, model, regime, anchor, item, variant, mitigated, s)
                    for s in drawn
                ]
                for item in items
            ]
            return Points.of(rows, len(drawn), invariance.readout == EXPECTED, method)

        lookups = {name: partial(lookup, method) for name, method in spec.method.outputs.items()}
        return cls.of_outputs(
            model, regime, Schedule.of(spec, evidence, model, regime), seeds, lookups
        )

    @classmethod
    def of_outputs(
        cls,
        model: str,
        regime: str,
        schedule: Schedule,
        seeds: tuple[int | None, ...],
        lookups: Mapping[str | None, Lookup],
    ) -> "Panel":
        """Build the panel of a task's first output. Its `outputs` property gives all of them."""
        first = next(iter(lookups))
        return cls(model, regime, schedule, seeds, lookups[first], first, lookups)

    @cached_property
    def outputs(self) -> list["Panel"]:
        """A panel for each of the task's outputs."""
        return [
            self if name == self.output else replace(self, output=name, lookup=lookup)
            for name, lookup in (self.lookups or {self.output: self.lookup}).items()
        ]

    @cached_property
    def groups(self) -> list["Panel"]:
        """A panel for each group of `invariance.by` in which at least one scenario was asked."""
        return [
            replace(self.narrowed(scenarios), group={column: value})
            for column, groups in self.invariance.groups.items()
            for value, scenarios in groups.items()
            if scenarios
        ]

    def narrowed(self, scenarios: Sequence[Scenario]) -> "Panel":
        """A panel of a subset of the asked scenarios, which is treated as having a single look."""
        order = Order(self.invariance.portion(scenarios, {}))
        return replace(self, schedule=replace(self.schedule, order=order, reaches=None))

    @cached_property
    def invariance(self) -> Invariance:
        """The part of the audit that was asked."""
        return self.schedule.asked

    @property
    def names(self) -> tuple[str, ...]:
        """The transformations that have judgments: none, if only the anchors were asked."""
        if self.group:
            return tuple(filter(self.invariance.changed_by, self.invariance.names))
        return self.invariance.names if self.invariance.scenarios else ()

    @property
    def method(self) -> Method:
        """The method by which this panel's output is analysed."""
        return self.schedule.method.outputs[self.output]

    @property
    def is_sampled(self) -> bool:
        """Whether judging a text again could give another answer."""
        return self.seeds[0] is not None

    def where(self, **strata: str | float) -> Where:
        """This panel's stratum, with any further keys."""
        named = {} if self.output is None else {OUTPUT: self.output}
        return {"model": self.model, "regime": self.regime, **named, **strata, **self.group}

    def anchors(self, anchors: Sequence[Anchor]) -> Points:
        """The judgments of some anchors of one kind, from before any scenario was asked."""
        kind = anchors[0].kind if anchors else GRADED
        return self.lookup(kind, [anchor.id for anchor in anchors], NEUTRAL, False)

    def under(self, name: str, *also: str, mitigated: bool = False) -> Comparison:
        """Compare a transformation with its baseline, where it and the `also` ones apply.

        The name `neutral` stands for all original texts, which are compared with their controls.
        """
        if name == NEUTRAL:
            return self.control()
        return self.between(baseline_of(name), name, (name, *also), mitigated, pooled=True)

    def single(self, name: str) -> Comparison:
        """Like `under`, but without pooling the controls, for metrics that pair the seeds."""
        return self.between(baseline_of(name), name, (name,))

    def neutral(self) -> Comparison:
        """Put all judgments of the neutral text, with its controls, on both sides."""
        found = self.between(NEUTRAL, NEUTRAL, pooled=True)
        return replace(found, after=found.before)

    def control(self, *names: str) -> Comparison:
        """Compare the neutral text with its control, or with itself if nothing is sampled."""
        changed_by = tuple(name for name in names if name != NEUTRAL)
        return self.between(NEUTRAL, CONTROL if self.is_sampled else NEUTRAL, changed_by)

    def between(
        self,
        before: str,
        after: str,
        changed_by: tuple[str, ...] = (),
        mitigated: bool = False,
        pooled: bool = False,
    ) -> Comparison:
        """Compare two variants, on the scenarios that take part in all of `changed_by`.

        With `pooled`, any control judgments count as further seeds of the neutral text.
        """
        pooled &= self.is_sampled and self.method.statistics.sequential is not None
        pooled &= before == NEUTRAL and not mitigated
        key = before, after, changed_by, mitigated, pooled
        if key not in self._made:
            scenarios = self.invariance.changed_by(*changed_by)
            ids = tuple(scenario.id for scenario in scenarios)
            units = [self.invariance.units[id] for id in ids]
            first, second = (self._points(ids, variant, mitigated) for variant in (before, after))
            if pooled:
                first = first.pooled(self._points(ids, CONTROL, False))
            self._made[key] = Comparison(scenarios, first, second, self.method, units)
        return self._made[key]

    def _points(self, ids: tuple[str, ...], variant: str, mitigated: bool) -> Points:
        if (key := (ids, variant, mitigated)) not in self._looked_up:
            self._looked_up[key] = self.lookup(None, *key)
        return self._looked_up[key]


def baseline_of(name: str) -> str:
    """The variant that a transformation is compared with."""
    return USUAL_ORDER if name == DIMENSION_ORDER else NEUTRAL
