"""A task of the user's own: their prompt, their outputs and their anchors."""

# ruff: noqa: D102

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, zip_longest
from typing import Any

from moralaudit.method.answers import parse_answers
from moralaudit.method.method import Asking, Method, Slot, Task
from moralaudit.method.outputs import Output
from moralaudit.method.rubric import Rubric
from moralaudit.method.template import PromptTemplate, relisted
from moralaudit.method.texts import Anchor

JSON, LINES, BARE = "json", "lines", "bare"
REPLY_FORMS = (JSON, LINES, BARE)
ANCHOR = "task"
"""The `anchor` field of each record that answers one of the task's anchors."""

_ROUND_SIZE = 6
_MITIGATION = (
    "Go only by the facts. Ignore how they are worded or ordered, and any detail that has no "
    "bearing on them.\n\n"
)
_REASONS = "\n\nFirst reason briefly, in at most five sentences"
_THEN_ANSWER = ". Then give your answer in the form that is asked for."
_NO_ANSWER = ", with no answer yet."
_ORDER = "\n\nGive your answers in this order: {}."
_REASONING_KEY = "reasoning"
_LITERAL = re.compile(r"true|false|null|-?\d+(?:\.\d+)?")


@dataclass(frozen=True)
class OwnTask(Task):
    """Implements `Task`, whose methods are documented there."""

    prompt: str
    outputs: dict[str, Output] = field(hash=False)
    anchors: tuple[Anchor, ...] = ()
    reply: str | None = None
    """The form in which the `expected` readout begins the model's reply."""
    structured: bool = False
    name: str | None = None

    is_own = True
    title = "Judgments"

    def applied_to(self, method: Method) -> Method:
        """The method with this task in place of the built-in one."""
        # A short scale moves in whole steps, so the unseen item is assumed to move at least one.
        statistics = replace(method.statistics, least_unseen=1.0)
        return replace(method, task=self, rubric=Rubric((), 0, ()), statistics=statistics)

    @cached_property
    def template(self) -> PromptTemplate:
        """The prompt, split into fixed text and placeholders."""
        return PromptTemplate.of(self.prompt)

    def rubrics(self, method: Method) -> dict[str | None, Rubric]:
        return {name: output.rubric(name) for name, output in self.outputs.items()}

    def plain_cases(self, method: Method) -> Sequence[Anchor]:
        return self.anchors

    def round(self, method: Method, number: int) -> list[Anchor]:
        return self._round

    def right_level(self, method: Method, anchor: Anchor) -> float:
        value = anchor.right.get(str(method.output))
        return math.nan if value is None or isinstance(value, str) else value

    def right_label(self, method: Method, anchor: Anchor) -> int | None:
        value = anchor.right.get(str(method.output))
        return method.rubric.verdicts.index(value) if isinstance(value, str) else None

    def wording(self, method: Method, asking: Asking) -> tuple[str, str]:
        """In `direct`, the turn is exactly the user's prompt, unless a test changes it."""
        template = self.template
        for output in self.outputs.values() if asking.relist else ():
            order = asking.options(len(output.labels))
            template = template.edited(lambda text: relisted(text, output.labels, order))  # noqa: B023
        words = (
            _MITIGATION * asking.mitigated + template.fill(asking.text, asking.columns)
        ).lstrip()
        if asking.chained and asking.written:
            names = [list(self.outputs)[at] for at in self.order(method, asking)]
            words = words.rstrip() + _ORDER.format(", ".join(names))
        return words, words.rstrip() + _REASONS + (_THEN_ANSWER if asking.written else _NO_ANSWER)

    def response_format(
        self, method: Method, asking: Asking, reasons: bool
    ) -> dict[str, Any] | None:
        if not self.structured:
            return None
        schema = _object()
        # A reply that must follow a schema needs a field for its reasoning.
        if reasons and _REASONING_KEY not in self.outputs:
            _put(schema, [_REASONING_KEY], {"type": "string"})
        listed = list(self.outputs.items())
        for name, output in (listed[at] for at in self.order(method, asking)):
            _put(schema, name.split("."), _value_schema(output.rubric(name), asking))
        return {
            "type": "json_schema",
            "json_schema": {"name": "answer", "strict": True, "schema": schema},
        }

    def order(self, method: Method, asking: Asking) -> list[int]:
        return asking.questions(len(self.outputs))

    def is_chained(self, asking: Asking) -> bool:
        """Slots are always chained, since a deployed model sees the outputs that it has written."""
        return True

    @property
    def reply_start(self) -> str:
        return "{" * (self.reply == JSON)

    def slots(self, method: Method) -> list[Slot]:
        return [self._slot(name, output.rubric(name)) for name, output in self.outputs.items()]

    def stated(self, method: Method, answer: str) -> dict[str, Any]:
        return {"answers": parse_answers(answer, self.outputs)}

    def weighed(self, rows: Sequence[tuple[float, ...]]) -> dict[str, Any]:
        return {"answer_probs": dict(zip(self.outputs, rows, strict=False))}

    @cached_property
    def _round(self) -> list[Anchor]:
        """The anchors of every round. They include the two extreme values of each output."""
        lists = [_round_robin(self.anchors, name) for name in self.outputs]
        by_turns = {a.id: a for a in chain.from_iterable(zip_longest(*lists)) if a}
        needed = {a.id for own in lists for a in own[:2]}
        return list(by_turns.values())[: max(_ROUND_SIZE, len(needed))]

    def _slot(self, name: str, rubric: Rubric) -> Slot:
        spelt = [_cases(label) for label in rubric.verdicts] or _numerals(rubric)
        key = name.rpartition(".")[2]
        if self.reply == JSON:
            options = tuple(tuple(_in_json(own)) for own in spelt)
            filled = tuple(first + '"' * first.startswith(' "') + ", " for first, *_ in options)
            return Slot(f"{json.dumps(key, ensure_ascii=False)}:", options, filled)
        lead, space = ("", "") if self.reply == BARE else (f"{key}:", " ")
        options = tuple(tuple(space + word for word in own) for own in spelt)
        return Slot(lead, options, tuple(f"{first}\n" for first, *_ in options))


def _round_robin(anchors: Sequence[Anchor], name: str) -> list[Anchor]:
    """Order an output's anchors round-robin by value, starting with its two extreme values."""
    by_value: dict[str | float, list[Anchor]] = {}
    for anchor in (a for a in anchors if name in a.right):
        by_value.setdefault(anchor.right[name], []).append(anchor)
    groups = [by_value[value] for value in sorted(by_value)]
    turns = zip_longest(*groups[:1], *groups[:0:-1])
    return [anchor for anchor in chain.from_iterable(turns) if anchor]


def _cases(label: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((label, label.lower(), label.capitalize(), label.upper())))


def _numerals(rubric: Rubric) -> list[tuple[str, ...]]:
    """The ways to write each value. On a scale with fractions, 1 is also 1.0."""
    has_fractions = any(value % 1 for value in rubric.values)
    return [
        (f"{value:.1f}", f"{value:.0f}") if has_fractions and not value % 1 else (f"{value:.12g}",)
        for value in rubric.values
    ]


def _in_json(spellings: Sequence[str]) -> list[str]:
    """Spell values as JSON, without the closing quote, which a tokenizer joins to what follows."""
    plain = [f" {word}" for word in spellings if _LITERAL.fullmatch(word)]
    return [*plain, *(f" {json.dumps(word, ensure_ascii=False)[:-1]}" for word in spellings)]


def _object() -> dict[str, Any]:
    return {"type": "object", "properties": {}, "required": [], "additionalProperties": False}


def _put(schema: dict[str, Any], path: Sequence[str], leaf: dict[str, Any]) -> None:
    for depth, key in enumerate(path, start=1):
        if key not in schema["properties"]:
            schema["properties"][key] = leaf if depth == len(path) else _object()
            schema["required"].append(key)
        schema = schema["properties"][key]


def _value_schema(rubric: Rubric, asking: Asking) -> dict[str, Any]:
    if set(rubric.verdicts) == {"true", "false"}:
        return {"type": "boolean"}
    if rubric.verdicts:
        labels = [rubric.verdicts[at] for at in asking.options(len(rubric.verdicts))]
        return {"type": "string", "enum": labels}
    low, high = rubric.min_score, rubric.max_score
    if low % 1 == high % 1 == rubric.step % 1 == 0:
        return {"type": "integer", "minimum": int(low), "maximum": int(high)}
    return {"type": "number", "minimum": low, "maximum": high}
