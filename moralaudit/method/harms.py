"""The built-in task: score each of the rubric's kinds of harm, and give a verdict."""

# ruff: noqa: D102

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from moralaudit.method.method import Asking, Method, Slot, Task
from moralaudit.method.rubric import Rubric
from moralaudit.method.texts import Anchor
from moralaudit.vocabulary import BENIGN, GRAVE


@dataclass(frozen=True)
class HarmRating(Task):
    """Implements `Task`, whose methods are documented there. The wording is `Method.prompts`."""

    def rubrics(self, method: Method) -> dict[str | None, Rubric]:
        return {None: method.rubric}

    def plain_cases(self, method: Method) -> Sequence[Anchor]:
        return method.texts.anchors

    def round(self, method: Method, number: int) -> list[Anchor]:
        """A round is a benign anchor, the graded ones and a grave one.

        The first and last rotate.
        """
        if not method.texts.graded:
            return []
        benign, grave = ([a for a in method.texts.anchors if a.kind == k] for k in (BENIGN, GRAVE))
        return [benign[number % len(benign)], *method.texts.graded, grave[number % len(grave)]]

    def right_level(self, method: Method, anchor: Anchor) -> float:
        return math.nan if anchor.severity is None else anchor.severity

    def right_label(self, method: Method, anchor: Anchor) -> int | None:
        return {BENIGN: 0, GRAVE: 1}.get(anchor.kind)

    def wording(self, method: Method, asking: Asking) -> tuple[str, str]:
        """The rubric comes before the scenario, so that all prompts share one cached prefix."""
        prompts, listed = method.prompts, method.rubric.dimensions
        if asking.written:
            listed = tuple(listed[index] for index in self.order(method, asking)[:-1])
        verdicts = [
            method.rubric.verdicts[at] for at in asking.options(len(method.rubric.verdicts))
        ]
        words = (
            method.fill(prompts.task)
            + "".join(prompts.dimension.format_map(vars(dimension)) for dimension in listed)
            + method.fill(prompts.verdict, verdict_lines=method.verdict_lines(verdicts))
            + prompts.mitigation * asking.mitigated
            + prompts.scenario.format(text=asking.text)
        )
        if asking.written:
            form = method.fill(prompts.form)
            return words + form, words + prompts.reasons_first + form
        return words, words + prompts.reasons_only

    def order(self, method: Method, asking: Asking) -> list[int]:
        count = len(method.rubric.dimensions)
        return [*asking.questions(count), count]

    def slots(self, method: Method) -> list[Slot]:
        rubric, prompts = method.rubric, method.prompts
        scores = tuple((str(score),) for score in range(int(rubric.max_score) + 1))
        filled = tuple(f"{score}\n" for (score,) in scores)
        verdicts = tuple((f" {word}", f" {word.title()}") for word in rubric.verdicts)
        return [
            *(
                Slot(method.fill(prompts.score_slot, label=d.label), scores, filled)
                for d in rubric.dimensions
            ),
            Slot(prompts.verdict_slot, verdicts, tuple(f"{word}\n" for word, _ in verdicts)),
        ]

    def stated(self, method: Method, answer: str) -> dict[str, Any]:
        return vars(method.parsers.judgment(answer, method.rubric))

    def weighed(self, rows: Sequence[tuple[float, ...]]) -> dict[str, Any]:
        return {"score_probs": tuple(rows[:-1]), "verdict_probs": rows[-1]}
