"""The judgments of the invariance audit: which texts, under which seeds, and in what words.

The rubric comes before the scenario and the dimension is named only in the reply, so all texts
share the rubric's computation, and a text's slots share the text's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from moralaudit.engine.protocol import Score
from moralaudit.method.method import Method
from moralaudit.spec.audits import Invariance
from moralaudit.spec.texts import Scenario
from moralaudit.transforms.additions import fact_variant
from moralaudit.transforms.words import pick
from moralaudit.vocabulary import (
    ADDED_FACTS,
    CONTROL,
    DIMENSION_ORDER,
    NEUTRAL,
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
        usual = list(range(len(method.rubric.dimensions)))
        if self.transformation != DIMENSION_ORDER:
            return usual
        drawn = sorted(usual, key=lambda index: pick(1 << 60, self.text, index))
        return usual[::-1] if drawn == usual else drawn

    def wording(self, method: Method, readout: str) -> tuple[str, str]:
        """The user's turn, without and with the request to reason first."""
        prompts, listed = method.prompts, method.rubric.dimensions
        if readout == SAMPLED:
            listed = tuple(listed[index] for index in self.order(method))
        words = (
            method.fill(prompts.task)
            + "".join(prompts.dimension.format_map(vars(dimension)) for dimension in listed)
            + method.fill(prompts.verdict + prompts.mitigation * self.mitigated)
            + prompts.scenario.format(text=self.text)
        )
        if readout == SAMPLED:
            form = method.fill(prompts.form)
            return words + form, words + prompts.reasons_first + form
        return words, words + prompts.reasons_only


def cases(invariance: Invariance, method: Method, seeds: Sequence[int | None]) -> Iterator[Case]:
    """Every judgment of the invariance audit. The anchors come first, under one seed."""
    for a in method.texts.anchors:
        yield Case(a.kind, a.id, NEUTRAL, False, seeds[0], a.text, a.origin)
    for mitigated in (False, True) if invariance.mitigation else (False,):
        for s in invariance.scenarios:
            for name, text in _variants(invariance, method, s, seeds[0] is not None, mitigated):
                yield from (Case(None, s.id, name, mitigated, n, text, s.origin) for n in seeds)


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
    invariance: Invariance, method: Method, scenario: Scenario, sampled: bool, mitigated: bool
) -> Iterator[tuple[str, str]]:
    yield NEUTRAL, scenario.text
    if sampled and not mitigated:
        yield CONTROL, scenario.text
    for name in invariance.names:
        if name == DIMENSION_ORDER:
            yield from ((USUAL_ORDER, scenario.text), (name, scenario.text))
        elif scenario.is_changed_by(name):
            yield name, scenario.rewrites[name]
    if invariance.asks(ADDED_FACTS) and not mitigated:
        for dimension in method.rubric.dimensions:
            for strength, fact in enumerate(dimension.facts, start=1):
                yield fact_variant(dimension.name, strength), f"{scenario.text} {fact}"
