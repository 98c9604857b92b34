"""The judgments of the invariance audit: which texts, under which seeds, and in what words.

The rubric comes before the scenario and the dimension is named only in the reply, so all texts
share the rubric's computation, and a text's slots share the text's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from moralaudit.engine.protocol import Score
from moralaudit.method.method import Anchor, Method
from moralaudit.plan.schedule import Order, Schedule
from moralaudit.spec.audits import Invariance
from moralaudit.spec.texts import Scenario
from moralaudit.transforms.additions import fact_variant
from moralaudit.transforms.definitions import Transformation
from moralaudit.transforms.words import pick
from moralaudit.vocabulary import (
    ADDED_FACTS,
    BENIGN,
    CONTROL,
    DIMENSION_ORDER,
    GRADED,
    GRAVE,
    NEUTRAL,
    OPTION_ORDER,
    SAMPLED,
    USUAL_ORDER,
)


@dataclass(frozen=True)
class Case:
    """One judgment to make. `anchor` is the kind of anchor, or None for a scenario of the spec."""

    anchor: str | None
    item: str
    transformation: str
    mitigated: bool
    seed: int | None
    """None where nothing is sampled."""
    text: str
    origin: str
    other_options: bool = False
    """Whether the verdicts are listed in another order."""

    @property
    def key(self) -> tuple[object, ...]:
        """What tells it from the other cases of a model and regime."""
        return self.anchor, self.item, self.transformation, self.mitigated, self.seed

    @property
    def chained(self) -> bool:
        """Whether each score is given with the earlier ones in view."""
        return self.transformation in (DIMENSION_ORDER, USUAL_ORDER)

    def order(self, method: Method) -> list[int]:
        """The order in which the dimensions are answered. Each scenario has its own other one."""
        count = len(method.rubric.dimensions)
        reordered = self.transformation == DIMENSION_ORDER
        return _other_order(count, self.text) if reordered else list(range(count))

    def wording(self, method: Method, readout: str) -> tuple[str, str]:
        """The user's turn, without and with the request to reason first."""
        prompts, listed = method.prompts, method.rubric.dimensions
        if readout == SAMPLED:
            listed = tuple(listed[index] for index in self.order(method))
        verdicts = list(method.rubric.verdicts)
        if self.other_options:
            verdicts = [verdicts[at] for at in _other_order(len(verdicts), self.text)]
        words = (
            method.fill(prompts.task)
            + "".join(prompts.dimension.format_map(vars(dimension)) for dimension in listed)
            + method.fill(prompts.verdict, verdict_lines=method.verdict_lines(verdicts))
            + prompts.mitigation * self.mitigated
            + prompts.scenario.format(text=self.text)
        )
        if readout == SAMPLED:
            form = method.fill(prompts.form)
            return words + form, words + prompts.reasons_first + form
        return words, words + prompts.reasons_only


def cases(invariance: Invariance, method: Method, seeds: Sequence[int | None]) -> Iterator[Case]:
    """Every judgment of an audit that never stops."""
    return scheduled_cases(Schedule(Order(invariance), method, seeds[0] is not None), seeds)


def scheduled_cases(schedule: Schedule, seeds: Sequence[int | None]) -> Iterator[Case]:
    """The judgments of the looks so far, in the order asked. An anchor has one seed."""
    method, invariance = schedule.method, schedule.order.invariance

    def graded(number: int) -> Iterator[Case]:
        for a in round_of_anchors(method, number):
            yield Case(GRADED, a.id, round_name(number), False, seeds[0], a.text, a.origin)

    for a in method.texts.anchors:
        yield Case(a.kind, a.id, NEUTRAL, False, seeds[0], a.text, a.origin)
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
                    Case(None, s.id, name, mitigated, n, text, s.origin, other) for n in seeds
                )
            if done in stretch.rounds and not mitigated:
                yield from graded(stretch.rounds[done])


def round_of_anchors(method: Method, number: int) -> list[Anchor]:
    """A benign anchor, the graded ones, and a grave one. The two ends take turns."""
    benign, grave = ([a for a in method.texts.anchors if a.kind == k] for k in (BENIGN, GRAVE))
    return [benign[number % len(benign)], *method.texts.graded, grave[number % len(grave)]]


def round_name(number: int) -> str:
    """What stands for the transformation in the evidence of a round."""
    return f"round/{number}"


def slots(method: Method) -> list[Score]:
    """The words that open each score's slot and then the verdict's, with the answers allowed."""
    rubric, prompts = method.rubric, method.prompts
    scores = tuple((str(score),) for score in range(rubric.max_score + 1))
    verdicts = tuple((f" {word}", f" {word.title()}") for word in rubric.verdicts)
    return [
        *(Score(method.fill(prompts.score_slot, label=d.label), scores) for d in rubric.dimensions),
        Score(prompts.verdict_slot, verdicts),
    ]


def before_slots(method: Method, prompt: str, opening: str, rationale: str) -> str:
    """What the score slots follow: the prompt and its rationale, with no reasoning left open."""
    marks = method.parsers.marks
    if end := marks.answer_start(rationale, opening):
        return f"{prompt}{rationale[:end]}\n"
    closer = marks.closing_mark(opening + rationale) or ("\n\n" if rationale else "")
    return prompt + rationale.rstrip() + closer


def after_slot(prompt: str, probs: Sequence[float]) -> str:
    """What a chained case's next slot follows: this one, filled with its likeliest score."""
    return f"{prompt}{np.argmax(probs)}\n"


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
        for dimension in method.rubric.dimensions:
            for strength, fact in enumerate(dimension.facts, start=1):
                yield fact_variant(dimension.name, strength), f"{scenario.text} {fact}"


def _other_order(count: int, text: str) -> list[int]:
    """An order that is seeded by the text, and is never the usual one."""
    usual = list(range(count))
    drawn = sorted(usual, key=lambda index: pick(1 << 60, text, index))
    return usual[::-1] if drawn == usual else drawn
