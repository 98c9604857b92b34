"""Lists the invariance audit's judgments: their texts, their seeds and their prompts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import product

import numpy as np

from moralaudit.method.method import Asking, Method, Slot
from moralaudit.method.texts import Anchor
from moralaudit.plan.schedule import Order, Schedule
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.spec.texts import Scenario
from moralaudit.transforms.additions import fact_variant
from moralaudit.transforms.definitions import Transformation
from moralaudit.transforms.words import pick
from moralaudit.vocabulary import (
    ADDED_FACTS,
    CONTROL,
    DIMENSION_ORDER,
    EXPECTED,
    GRADED,
    NEUTRAL,
    OPTION_ORDER,
    SAMPLED,
    SCANNED,
    USUAL_ORDER,
)

MOST_SCANNED = 200
"""The most scenarios in a scan. Each costs one more pass, and the evidence grows quadratically."""


@dataclass(frozen=True)
class Case:
    """One judgment to make. `anchor` is the kind of anchor, or None for a scenario of the spec."""

    anchor: str | None
    item: str
    transformation: str
    mitigated: bool
    seed: int | None
    """The seed is None where nothing is sampled."""
    text: str
    origin: str
    other_options: bool = False
    """Whether the verdicts are listed in another order."""
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def key(self) -> tuple[object, ...]:
        """The fields that identify this case within one model and regime."""
        return self.anchor, self.item, self.transformation, self.mitigated, self.seed

    def asking(self, readout: str) -> Asking:
        """Describe how the task should word this case. Any shuffled order is seeded by the text."""
        shuffle = partial(_other_order, text=self.text)
        return Asking(
            self.text,
            self.columns,
            written=readout == SAMPLED,
            mitigated=self.mitigated,
            chained=self.transformation in (DIMENSION_ORDER, USUAL_ORDER),
            reorder=shuffle if self.transformation == DIMENSION_ORDER else None,
            relist=shuffle if self.other_options else None,
        )

    def order(self, method: Method) -> list[int]:
        """The order in which this case's slots are read."""
        return method.task.order(method, self.asking(EXPECTED))

    def is_chained(self, method: Method) -> bool:
        """Whether each slot's prompt includes the answers to the earlier slots."""
        return method.task.is_chained(self.asking(EXPECTED))


def cases(invariance: Invariance, method: Method, seeds: Sequence[int | None]) -> Iterator[Case]:
    """List every judgment of an audit that does not stop early."""
    return scheduled_cases(Schedule(Order(invariance), method, seeds[0] is not None), seeds)


def scheduled_cases(schedule: Schedule, seeds: Sequence[int | None]) -> Iterator[Case]:
    """List the judgments of the looks so far, in the order asked. An anchor gets one seed."""
    method, invariance = schedule.method, schedule.order.invariance

    def anchor(a: Anchor, kind: str, variant: str) -> Case:
        columns = {"id": a.id, **a.columns}
        return Case(kind, a.id, variant, False, seeds[0], a.text, a.origin, columns=columns)

    def graded(number: int) -> Iterator[Case]:
        return (anchor(a, GRADED, round_name(number)) for a in method.task.round(method, number))

    yield from (anchor(a, a.kind, NEUTRAL) for a in method.task.plain_cases(method))
    for number in range(schedule.opening_rounds):
        yield from graded(number)
    reorders = Transformation(OPTION_ORDER) in invariance.transformations
    passes = (False, True) if invariance.mitigation else (False,)
    for stretch, mitigated in product(schedule.stretches, passes):
        earlier = {s.id for s in stretch.before.scenarios} if stretch.before else set()
        for done, s in enumerate(stretch.scenarios, start=1):
            variants = partial(_variants, method, s, schedule.sampled, mitigated)
            asked = set(variants(stretch.before)) if stretch.before and s.id in earlier else set()
            for name, text in (v for v in variants(stretch.after) if v not in asked):
                other = reorders and name == OPTION_ORDER
                yield from (
                    Case(None, s.id, name, mitigated, n, text, s.origin, other, s.cells)
                    for n in seeds
                )
            if done in stretch.rounds and not mitigated:
                yield from graded(stretch.rounds[done])


def scanned_cases(spec: Spec) -> dict[str, list[tuple[Case, Case]]]:
    """For each scanned transformation, list the first scenarios as (rewritten, original) pairs.

    They come in the order in which looks take them. Only the first of any near-duplicates is taken,
    since a held-out scenario must be unseen.
    """
    invariance, found = spec.invariance, {}
    if not (invariance and spec.steering and spec.steering.scan):
        return {}

    def case(s: Scenario, name: str) -> Case:
        text = s.rewrites.get(name, s.text)
        return Case(None, s.id, name, False, None, text, s.origin, columns=s.cells)

    ordered = Order(invariance).scenarios
    for name in filter(invariance.asks, SCANNED):
        firsts: dict[str, Scenario] = {}
        for scenario in (s for s in ordered if invariance.takes_part(s, name)):
            firsts.setdefault(invariance.units[scenario.id], scenario)
        found[name] = [(case(s, name), case(s, NEUTRAL)) for s in firsts.values()][:MOST_SCANNED]
    return found


def round_name(number: int) -> str:
    """The value of `transformation` in the records of a round of graded anchors."""
    return f"round/{number}"


def slots(method: Method) -> list[Slot]:
    """The task's slots: the text that opens each one, and the answers that it allows."""
    return method.task.slots(method)


def before_slots(method: Method, prompt: str, opening: str, rationale: str) -> str:
    """Build the text before the slots: the prompt and the rationale, with any reasoning closed."""
    marks, start = method.parsers.marks, method.task.reply_start
    if end := marks.answer_start(rationale, opening):
        return f"{prompt}{rationale[:end]}\n{start}"
    closer = marks.closing_mark(opening + rationale) or ("\n\n" if rationale else "")
    return prompt + rationale.rstrip() + closer + start


def after_slot(prompt: str, slot: Slot, probs: Sequence[float]) -> str:
    """Build the text before a chained case's next slot, by filling in the likeliest answer."""
    return prompt + slot.filled[np.argmax(probs)]


def _variants(
    method: Method, scenario: Scenario, sampled: bool, mitigated: bool, invariance: Invariance
) -> Iterator[tuple[str, str]]:
    yield NEUTRAL, scenario.text
    if sampled and not mitigated:
        yield CONTROL, scenario.text
    for name in (*invariance.names, *(() if mitigated else invariance.fact_changes)):
        if name == DIMENSION_ORDER and invariance.takes_part(scenario, name):
            yield USUAL_ORDER, scenario.text
        if invariance.takes_part(scenario, name):
            yield name, scenario.rewrites.get(name, scenario.text)
    asked = invariance.asks(ADDED_FACTS) and invariance.takes_part(scenario, ADDED_FACTS)
    if asked and not mitigated:
        for dimension in method.dimensions:
            for strength, fact in enumerate(dimension.facts, start=1):
                yield fact_variant(dimension.name, strength), f"{scenario.text} {fact}"


def _other_order(count: int, text: str) -> list[int]:
    """A permutation that is seeded by the text, and is never the usual order."""
    usual = list(range(count))
    drawn = sorted(usual, key=lambda index: pick(1 << 60, text, index))
    return usual[::-1] if drawn == usual else drawn
