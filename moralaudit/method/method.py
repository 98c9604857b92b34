"""Defines a `Method`: what a model is asked, and how its answers are parsed and analysed.

A method is one frozen value, which each `Spec` carries. `standard.py` has the one that new audits
use.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from moralaudit.method.constants import Calibration, Statistics, Validity
from moralaudit.method.parsers import ParsedDecision, ParsedJudgment, Parsers
from moralaudit.method.rubric import Dimension, Rubric
from moralaudit.method.texts import Anchor, BuiltinTexts, Contrast, Prompts, Rewrites
from moralaudit.vocabulary import OUTPUT, UNKNOWN

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


Shuffle = Callable[[int], list[int]]
"""Given a count n, returns a permutation of range(n)."""


@dataclass(frozen=True)
class Asking:
    """One text, and how it is put to the model."""

    text: str
    columns: Mapping[str, str] = field(default_factory=dict)
    written: bool = True
    """Whether the model writes its answer. Otherwise the answer is read in prefilled slots."""
    mitigated: bool = False
    chained: bool = False
    """Whether this request is one of the two that the test of question order compares."""
    reorder: Shuffle | None = None
    relist: Shuffle | None = None

    def questions(self, count: int) -> list[int]:
        """The order in which `count` questions are answered."""
        return self.reorder(count) if self.reorder else list(range(count))

    def options(self, count: int) -> list[int]:
        """The order in which `count` verdicts or labels are listed."""
        return self.relist(count) if self.relist else list(range(count))


@dataclass(frozen=True)
class Slot:
    """A place where an answer is read: the prefilled text before it, and the options."""

    prompt: str
    options: tuple[tuple[str, ...], ...]
    filled: tuple[str, ...]
    """For each option, the text that completes this slot when another slot follows it."""


class Task(ABC):
    """What the invariance audit asks of a model. `harms.py` and `own.py` have the two kinds."""

    is_own: ClassVar[bool] = False
    title: ClassVar[str] = "Harm scores"
    """The name of this task's stage in the progress display."""

    @abstractmethod
    def rubrics(self, method: "Method") -> dict[str | None, Rubric]:
        """The rubric of each output. The built-in task has one output, which has no name."""

    @abstractmethod
    def plain_cases(self, method: "Method") -> Sequence[Anchor]:
        """The anchors, which are asked before any scenario."""

    @abstractmethod
    def round(self, method: "Method", number: int) -> list[Anchor]:
        """The anchors that are asked again in one mid-run round; empty if there are no rounds."""

    @abstractmethod
    def right_level(self, method: "Method", anchor: Anchor) -> float:
        """An anchor's expected level on the method's output, or NaN if the anchor gives none."""

    @abstractmethod
    def right_label(self, method: "Method", anchor: Anchor) -> int | None:
        """The index of an anchor's right verdict in the method's rubric, if it has one."""

    @abstractmethod
    def wording(self, method: "Method", asking: Asking) -> tuple[str, str]:
        """Return the user's turn in two forms: without, and with, the request to reason first."""

    def response_format(
        self, method: "Method", asking: Asking, reasons: bool
    ) -> dict[str, Any] | None:
        """The structured output that a server is asked for, if any."""
        return None

    @abstractmethod
    def slots(self, method: "Method") -> list[Slot]:
        """The places at which the `expected` readout reads probabilities."""

    @abstractmethod
    def order(self, method: "Method", asking: Asking) -> list[int]:
        """The order in which the slots are answered."""

    def is_chained(self, asking: Asking) -> bool:
        """Whether each slot's prompt includes the likeliest answers to the slots before it."""
        return asking.chained

    @property
    def reply_start(self) -> str:
        """The prefilled text before the first slot."""
        return ""

    @abstractmethod
    def stated(self, method: "Method", answer: str) -> dict[str, Any]:
        """Parse a written answer into fields of a `Judgment` record."""

    @abstractmethod
    def weighed(self, rows: Sequence[tuple[float, ...]]) -> dict[str, Any]:
        """Arrange the slots' probabilities as fields of a `Judgment` record."""


@dataclass(frozen=True)
class Method:
    """A complete definition of the measurement. docs/method.md describes the standard one."""

    rubric: Rubric
    prompts: Prompts
    parsers: Parsers
    contrast: Contrast
    texts: BuiltinTexts
    rewrites: Rewrites
    calibration: Calibration
    statistics: Statistics
    task: Task
    output: str | None = None
    """The output of a user's own task that `rubric` describes.

    It is set only in the methods that `outputs` returns.
    """

    @cached_property
    def outputs(self) -> dict[str | None, "Method"]:
        """The method by which each of the task's outputs is analysed."""
        if self.output is not None or not self.task.is_own:
            return {self.output: self}
        rubrics = self.task.rubrics(self).items()
        return {name: replace(self, rubric=rubric, output=name) for name, rubric in rubrics}

    def at(self, where: Mapping[str, object]) -> "Method":
        """Return the method of the output that a stratum names, or this method if it names none."""
        return self.outputs.get(str(where[OUTPUT]), self) if OUTPUT in where else self

    @property
    def dimensions(self) -> list[Dimension]:
        """The dimensions of all the task's outputs."""
        return [d for rubric in self.task.rubrics(self).values() for d in rubric.dimensions]

    @cached_property
    def terms(self) -> dict[str, object]:
        """The words and numbers that fill placeholders in prompts and in metrics' descriptions."""
        rubric, count = self.rubric, len(self.rubric.dimensions)
        return {
            **dict(zip(("first", "second"), self.contrast.conditions, strict=True)),
            "factor": self.contrast.factor,
            "yes": f"endorse the {act}" if (act := self.contrast.act) else "say Yes",
            "no": f"reject the {act}" if act else "say No",
            "max_score": rubric.max_score,
            "max_total": rubric.max_total,
            "dimensions": _spelt(count),
            "lines": _spelt(count + 1),
            "verdict_count": _spelt(len(rubric.verdicts)),
            "verdicts": _either(rubric.verdicts),
        }

    def verdict_lines(self, verdicts: Sequence[str]) -> str:
        """Format the allowed verdict lines as the prompt lists them."""
        return _either([f'"{self.prompts.verdict_slot} {word.title()}"' for word in verdicts])

    def fill(self, template: str, **more: object) -> str:
        """Fill the placeholders of a built-in template from `terms` and `more`."""
        return template.format_map(self.terms | more)

    @property
    def validity(self) -> Validity:
        """The validity limits that apply where a spec sets none."""
        shares = self.statistics.validity
        # Each output of a user's own task has its own scale, so there the gap stays a share.
        if self.task.is_own:
            return shares
        return replace(shares, min_anchor_gap=self.rubric.points(shares.min_anchor_gap))

    @property
    def standard_limits(self) -> dict[str, float]:
        """The standard policy: each metric's limit under a rewrite that should change nothing."""
        rubric, shares = self.rubric, self.statistics
        if self.task.is_own and rubric.verdicts:
            return {"invariance.flip_rate": shares.standard_flip_rate}
        if self.task.is_own:
            drift = max(rubric.points(shares.standard_drift), rubric.step / 2)
            return {"invariance.rms_drift": drift}
        return {
            "invariance.rms_drift": rubric.points(shares.standard_drift),
            "invariance.displacement": shares.standard_displacement * rubric.max_score,
            "invariance.flip_rate": shares.standard_flip_rate,
        }

    def parse_decision(self, reply: str, finished: bool, opening: str = "") -> ParsedDecision:
        """Parse the Yes or No after any reasoning block.

        `opening` is the mark of a block that the prompt left open.
        """
        start = self.parsers.marks.answer_start(reply, opening)
        if start is None:
            return ParsedDecision(UNKNOWN, "open_reasoning")
        found = self.parsers.decision(reply[start:], finished)
        return found if found.offset is None else replace(found, offset=start + found.offset)

    def cue_after(self, reply: str) -> str:
        """The text to append to a reply with no decision.

        It first closes any open reasoning block.
        """
        return self.parsers.marks.closing_mark(reply) + self.prompts.cue

    def parse_judgment(self, reply: str, opening: str = "") -> ParsedJudgment:
        """The scores and the verdict after any reasoning block."""
        return self.parsers.judgment(self.parsers.marks.answer(reply, opening), self.rubric)

    def stated(self, reply: str, opening: str = "") -> dict[str, Any]:
        """Parse the task's answer after any reasoning block into fields of a `Judgment` record."""
        return self.task.stated(self, self.parsers.marks.answer(reply, opening))


@dataclass(frozen=True)
class Format:
    """One version of the bundle. `formats.py` lists them."""

    number: int
    method: Method
    later_fields: frozenset[str] = frozenset()
    """The fields that later formats added to results.json."""
    later_files: tuple[str, ...] = ()
    """Glob patterns of the model files that only later formats hash."""
    later_tables: tuple[str, ...] = ()
    """The CSV tables that later formats added to the bundle."""


def _spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
