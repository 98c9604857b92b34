"""Schedules which scenarios one model is asked in one regime, look by look.

A *look* is an interim analysis. An audit that does not stop early has one look, at every scenario.
Otherwise the scenarios come in an order that is fixed before the run, and at each look a
transformation takes the first N that it applies to. That N is its *reach*.
"""

import hashlib
import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Self, cast

from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Lineage, Look
from moralaudit.method.constants import Sequential
from moralaudit.method.method import Method
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.spec.texts import Scenario
from moralaudit.vocabulary import NEVER

Reach = Mapping[str, int]
"""For each transformation, how many scenarios have been asked. Duplicates count once."""

_SCENARIOS_PER_ROUND, _MOST_ROUNDS, _MOST_ROUNDS_IN_A_LOOK = 12, 32, 4


@dataclass(frozen=True, eq=False)
class Order:
    """An audit's scenarios in the order of a hash, so that any first N are a random sample."""

    invariance: Invariance
    _portions: dict[tuple[int, ...], Invariance] = field(default_factory=dict)

    @cached_property
    def scenarios(self) -> list[Scenario]:
        """All scenarios in that order. Duplicates are adjacent."""
        rank = {id: hashlib.sha256(u.encode()).digest() for id, u in self.invariance.units.items()}
        return sorted(self.invariance.scenarios, key=lambda s: rank[s.id])

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The reach of an audit that asks everything."""
        whole = self.invariance
        return {name: whole.distinct(whole.changed_by(name)) for name in whole.names}

    def portion(self, reach: Reach) -> Invariance:
        """The part of the audit that has been asked at this reach."""
        key = tuple(reach[name] for name in self.sizes)
        if key not in self._portions:
            asked = {name: set(self._first(name, reach[name])) for name in self.sizes}
            ids = set[str]().union(*asked.values())
            # A scenario that no transformation applies to is asked last of all.
            is_all = bool(ids) and reach == self.sizes
            taken = [s for s in self.scenarios if s.id in ids or is_all]
            self._portions[key] = self.invariance.portion(taken, asked)
        return self._portions[key]

    def reach_over(self, judged: Collection[tuple[str, str]]) -> Reach:
        """The smallest reach that includes these (transformation, scenario id) pairs."""
        reach = {}
        for name, size in self.sizes.items():
            ids = list(self._first(name, size))
            last = max((at for at, id in enumerate(ids, 1) if (name, id) in judged), default=0)
            reach[name] = len({self.invariance.units[id] for id in ids[:last]})
        return reach

    def _first(self, name: str, count: int) -> Iterator[str]:
        seen = set[str]()
        for scenario in self.scenarios:
            if self.invariance.takes_part(scenario, name):
                seen.add(self.invariance.units[scenario.id])
                if len(seen) > count:
                    return
                yield scenario.id


@dataclass(frozen=True)
class Stretch:
    """The scenarios that one look adds, and the rounds of graded anchors among them."""

    scenarios: list[Scenario]
    rounds: dict[int, int]
    """Maps a number of finished scenarios to the round of anchors that is asked then."""
    before: Invariance | None
    after: Invariance


@dataclass(frozen=True, eq=False)
class Schedule:
    """The looks that one model has had in one regime."""

    order: Order
    method: Method
    sampled: bool
    reaches: tuple[Reach, ...] | None = None
    """Each look's reach, or None without early stopping.

    Before any look, only anchors are asked.
    """
    inherited: Reach = field(default_factory=dict)
    """The reach that includes all that earlier bundles asked. New scenarios may fall within it."""
    inherited_rounds: int = 0
    extensions: int = 0
    strata: int = 1
    """The number of strata in the whole audit, which share the risk of a false failure."""

    @classmethod
    def of(cls, spec: Spec, evidence: Evidence, model: str, regime: str) -> Self:
        """Read the schedule from the evidence. The spec must have an `invariance` section."""
        invariance, lineage = cast(Invariance, spec.invariance), evidence.find(Lineage)
        order, held = Order(invariance), evidence.inherited
        judged = {(j.transformation, j.item) for j in held if j.key[:3] == (model, regime, None)}
        had, reaches = lineage and lineage.of(model, regime), list[Reach]()
        while look := evidence.find(Look, model, regime, len(reaches) + 1):
            reaches.append(look.reach)
        return cls(
            order,
            spec.method,
            invariance.seeds(regime, spec.decoding) != (None,),
            tuple(reaches) if spec.stopping != NEVER and invariance.names else None,
            order.reach_over(judged) if judged else {},
            had.rounds if had else 0,
            evidence.extensions,
            len(spec.models) * len(spec.regimes) * len(invariance.names) * len(spec.method.outputs),
        )

    @property
    def reach(self) -> Reach:
        """The reach of the latest look."""
        if self.reaches is None:
            return self.order.sizes
        return self.reaches[-1] if self.reaches else dict.fromkeys(self.order.sizes, 0)

    @property
    def asked(self) -> Invariance:
        """The part of the audit that the looks so far cover."""
        return self.order.invariance if self.reaches is None else self.order.portion(self.reach)

    def is_whole(self, name: str) -> bool:
        """Whether a transformation has been asked on every scenario that it applies to."""
        return self.reach[name] == self.order.sizes[name]

    def is_sequential(self, name: str) -> bool:
        """Whether a transformation has several looks. One with few scenarios has one."""
        return self.reaches is not None and self.order.sizes[name] >= self.design.first_pass

    @property
    def design(self) -> Sequential:
        """The sequential design. An audit can stop early only if its method has one."""
        return cast(Sequential, self.method.statistics.sequential)

    def further(self, names: Collection[str], to_the_end: Collection[str] = ()) -> Self:
        """Add a look, in which `names` advance to their next size and `to_the_end` finish."""
        reach = {
            name: size
            if name in to_the_end
            else next(n for n in (*self._looks(name), size) if n > now or n == size)
            if name in names
            else now
            for name, size in self.order.sizes.items()
            for now in [self.reach[name]]
        }
        return replace(self, reaches=(*(self.reaches or ()), reach))

    @property
    def opening_rounds(self) -> int:
        """The number of rounds of graded anchors before any scenario: those inherited, plus one.

        Where nothing is sampled, the model is local weights, which cannot change during a run. One
        round is then enough.
        """
        if not self.method.task.round(self.method, 0):
            return 0
        return self.inherited_rounds + 1 if self.sampled else 1

    @cached_property
    def stretches(self) -> list[Stretch]:
        """What each look adds to the one before it."""
        found, done = [], self.opening_rounds
        looks = [self.asked] if self.reaches is None else map(self.order.portion, self.reaches)
        most = _MOST_ROUNDS if self.reaches is None else _MOST_ROUNDS_IN_A_LOOK
        for before, after in pairwise([None, *looks]):
            after = cast(Invariance, after)
            new = after.beyond(before)
            parts = min(math.ceil(len(new) / _SCENARIOS_PER_ROUND), most)
            parts *= self.sampled and bool(self.opening_rounds)
            rounds = {len(new) * (n + 1) // parts: done + n for n in range(parts)}
            found.append(Stretch(new, rounds, before, after))
            done += parts
        return found

    @property
    def rounds(self) -> int:
        """How many rounds of graded anchors have been asked."""
        return self.opening_rounds + sum(len(stretch.rounds) for stretch in self.stretches)

    def _looks(self, name: str) -> list[int]:
        """The sizes of a transformation's looks before its last.

        An extension's first look covers all that it inherits.
        """
        size, design = self.order.sizes[name], self.design
        if not self.is_sequential(name):
            return []
        looks = [n for n in design.looks if n < design.first_pass]
        passing = design.looks[len(looks) :]
        if size > passing[-1]:
            steps = len(passing) - 1
            ratio = (size / design.first_pass) ** (1 / steps)
            passing = tuple(round(design.first_pass * ratio**step) for step in range(steps))
        had = self.inherited.get(name, 0)
        return [n for n in (had, *looks, *passing) if had <= n < size]
