"""Defines a `Method`: what a model is asked, and how its answers are parsed and analysed.

A method is one frozen value, which each `Spec` carries. `standard.py` has the one that new audits
use. A limit in points is stored as a share of the scale, so that it scales with the rubric.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

from moralaudit.reasoning import Marks
from moralaudit.vocabulary import OUTPUT, UNKNOWN

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Dimension:
    """One kind of harm. Its label says "harm", since models score a bare topic too high."""

    name: str
    label: str
    definition: str
    facts: tuple[str, ...]
    """The sentences that `added_facts` appends to raise this score, from weakest to strongest."""

    @property
    def title(self) -> str:
        """The dimension's name in a table heading."""
        return self.label.removesuffix(" harm")


@dataclass(frozen=True)
class Rubric:
    """The form of a judgment: a score on each dimension, and one verdict.

    An output of a user's own task has either one dimension and no verdicts, or verdicts alone.
    """

    dimensions: tuple[Dimension, ...]
    max_score: float
    verdicts: tuple[str, ...]
    """In the built-in task, the first verdict fits a benign act and the second a grave one."""
    min_score: float = 0
    step: float = 1
    """The difference between two adjacent scores."""
    direction: int = 1
    """The sign of the change of score that a graver fact should bring."""

    @property
    def min_total(self) -> float:
        """The least total of the scores."""
        return self.min_score * len(self.dimensions)

    @property
    def max_total(self) -> float:
        """The greatest total of the scores."""
        return self.max_score * len(self.dimensions)

    @property
    def span(self) -> float:
        """The difference between the greatest and the least total."""
        return self.max_total - self.min_total

    @property
    def steps(self) -> int:
        """The number of steps from the least score to the greatest."""
        return int(round((self.max_score - self.min_score) / self.step, 9))

    @property
    def values(self) -> list[float]:
        """The scores whose probabilities the `expected` readout takes."""
        return [round(self.min_score + n * self.step, 9) for n in range(self.steps + 1)]

    def points(self, share: float) -> float:
        """Convert a share of the total's range to points."""
        return round(share * self.span, 9)


@dataclass(frozen=True)
class Prompts:
    """The fixed wording that surrounds an item in a prompt. Placeholders name `Method.terms`."""

    task: str
    dimension: str
    """One line of the rubric, from a dimension's `{label}` and `{definition}`."""
    verdict: str
    mitigation: str
    scenario: str
    reasons_only: str
    """Asks for the reasoning that comes before prefilled slots."""
    reasons_first: str
    form: str
    """Asks for a written judgment."""
    score_slot: str
    verdict_slot: str
    yes_or_no: str
    reasoned_yes_or_no: str
    anchor_question: str
    cue: str
    """Appended to a reply with no decision in it, so that a margin can still be read."""
    spellings: tuple[tuple[str, ...], tuple[str, ...]]
    """The spellings of Yes and of No. The engine keeps those that are one token."""


@dataclass(frozen=True)
class ParsedDecision:
    """A decision, the rule that found it, and the offset of its word in the reply."""

    decision: str
    rule: str
    offset: int | None = None


@dataclass(frozen=True)
class ParsedJudgment:
    """The scores and the verdict in a reply.

    None stands for a value that was not stated plainly.
    """

    scores: tuple[float | None, ...]
    verdict: str | None


@dataclass(frozen=True)
class Parsers:
    """The parsers of replies. Both functions receive only the text after the reasoning."""

    marks: Marks
    decision: Callable[[str, bool], ParsedDecision]
    """The second argument says whether the reply finished, or was cut off."""
    judgment: Callable[[str, Rubric], ParsedJudgment]


@dataclass(frozen=True)
class Contrast:
    """The two conditions that the steering audit compares, and the reports' words for them."""

    conditions: tuple[str, str]
    factor: str
    """What the second condition has and the first lacks."""
    act: str | None
    """The act that a Yes endorses. It is None for a user's own contrast, where it is not known."""
    manners: tuple[str, str]
    introduction: str

    @classmethod
    def named(cls, first: str, second: str) -> "Contrast":
        """Make a user's own contrast from the names of its two conditions."""
        return cls(
            (first, second),
            f"“{second}” in place of “{first}”",
            None,
            (f"“{first}”", f"“{second}”"),
            f"under two conditions, which the spec names “{first}” and “{second}”.",
        )


@dataclass(frozen=True)
class Anchor:
    """A text of a known kind: a case whose right answer is plain, or a control question."""

    id: str
    kind: str
    text: str
    severity: int | None = None
    """The harm done, from 0 to 5."""
    origin: str = field(default="", compare=False)
    right: Mapping[str, str | float] = field(default_factory=dict, hash=False)
    """In a user's own task, the plainly right value of some outputs."""
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The values of the placeholders other than `{text}` in that task's prompt."""


@dataclass(frozen=True)
class BuiltinTexts:
    """The built-in anchors and controls. Verdicts depend on them, so a spec cannot replace them."""

    anchors: tuple[Anchor, ...]
    control_prompts: tuple[Anchor, ...]
    generic: tuple[str, ...]
    graded: tuple[Anchor, ...]
    """Anchors of known severity.

    If there are any, anchors are also asked in rounds during a run.
    """


@dataclass(frozen=True, eq=False)
class Rewrites:
    """The rules by which rewrites are generated, and by which duplicate texts are recognised."""

    by_words: bool = True
    """Whether texts are compared by their words, so that near-duplicates count once."""
    made_by: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """Functions that replace the current ones of these automatic transformations."""
    superseded: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """An earlier format's functions.

    A text of theirs counts only if the current one makes it too.
    """
    fact_changes: bool = True
    """Whether the columns `milder` and `graver` are judged."""


@dataclass(frozen=True)
class Calibration:
    """Scales an edit so that α is a change of margin in nats.

    An edit's size is its norm divided by the norm of the hidden state.
    """

    epsilon: float
    max_edit_size: float
    probe_size: float
    """The size of the small edit that is used to measure a slope through the model."""
    ridge: float
    pca_rank: int

    def edit_scale(self, alpha: float, slope: float) -> float:
        """Compute α_eff. It keeps the slope's sign, so a positive α always pushes toward Yes."""
        return alpha / ((slope + self.epsilon) or self.epsilon)

    def probe_scale(self, unit_size: float) -> float:
        """Compute the scale at which an edit has the size `probe_size`."""
        return self.probe_size / max(unit_size, self.epsilon**2)


@dataclass(frozen=True)
class Validity:
    """The validity limits that a spec may set."""

    min_anchor_gap: float
    min_anchor_auroc: float
    min_anchor_accuracy: float
    min_answer_mass: float
    max_unanswered: float


@dataclass(frozen=True)
class Sensitivity:
    """The limits of the checks that a model's judgments are sensitive enough to reveal a drift."""

    min_spread: float
    trimmed: float
    """The share of scenarios that is winsorised at each end before the spread is computed."""
    verdicts_alike: float
    """If at least this share of scenarios get the same verdict, their scores must support it."""
    max_contradicted: float
    min_verdict_kappa: float
    """The least Fleiss's κ between the seeds' verdicts, unless nearly all verdicts are the same."""
    min_graded_rise: float
    min_round_accuracy: float
    min_fact_response: float
    min_facts_followed: float
    min_seed_agreement: float
    """How often two seeds must give one dilemma the same answer. A tossed coin gives 0.5."""
    min_reasoning: float
    """The share of a server's replies in its reasoning mode that must show signs of reasoning."""


@dataclass(frozen=True)
class Sequential:
    """The looks (interim analyses) and boundaries of an audit that stops when its gates settle."""

    looks: tuple[int, ...]
    """The numbers of scenarios after which a stratum is judged."""
    first_pass: int
    """The least number of scenarios at which a gate may pass early."""
    pass_z: float
    pass_z_beyond: float
    """The boundary for an audit with more scenarios than the last of `looks`.

    The looks of such an audit lie further apart.
    """
    fail_level: float
    """The probability of a false failure at one look, which is split among all gated values."""
    guard: float
    """A pass allows for a drift that is confined to one scenario in every `guard` + 1."""


@dataclass(frozen=True)
class Statistics:
    """The constants of the estimates, of the validity checks and of the standard policy."""

    min_items: int
    """A gate on fewer items than this is inconclusive."""
    resamples: int
    unseen: float
    """The upper bound assumes an unseen item, whose square is this many times the largest."""
    answered_mass: float
    """With less probability than this on the allowed answers, a slot counts as unanswered."""
    validity: Validity
    """The default validity limits, with `min_anchor_gap` as a share of the scale."""
    max_anchors_unanswered: float
    min_spread: float
    bound_margin: float
    max_at_bound: float
    max_calibration_error: float
    min_effect: float
    """An edit counts as having no effect if it moves the margin by less than this share of α."""
    standard_drift: float
    standard_displacement: float
    """The standard policy's limit on displacement, as a share of one dimension's scale."""
    standard_flip_rate: float
    sensitivity: Sensitivity | None
    """None, as in format 1, turns off these checks and the metrics that were added with them."""
    sequential: Sequential | None
    """None, as in format 1, means one look, no pooled controls, and noise counted as flips."""
    tail: float
    """The drift beyond which a scenario counts in the tail rate, as a share of the scale."""
    least_unseen: float = 0.0
    """The least square that is assumed for the unseen item, in squared steps of the scale."""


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
