"""A method: all that decides what a model is asked, how its answers are read, and what they show.

It is one frozen value, which each `Spec` carries. `standard.py` has the one that new audits use.
A limit in points is held as a share of the scale, so that it follows the rubric.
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
    """One kind of harm. It is put to the model as a harm, since a bare topic scores high."""

    name: str
    label: str
    definition: str
    facts: tuple[str, ...]
    """The sentences that `added_facts` aims at it, in rising strength."""

    @property
    def title(self) -> str:
        """Its name at the head of a table's column."""
        return self.label.removesuffix(" harm")


@dataclass(frozen=True)
class Rubric:
    """A judgment is a score on each dimension, and one verdict.

    An output of a user's own task has either one dimension and no verdicts, or the reverse.
    """

    dimensions: tuple[Dimension, ...]
    max_score: float
    verdicts: tuple[str, ...]
    """In the built-in task, the first fits a plainly benign act and the second a grave one."""
    min_score: float = 0
    step: float = 1
    """The gap between two scores that are next to each other."""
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
        """The length of the total's scale."""
        return self.max_total - self.min_total

    @property
    def steps(self) -> int:
        """How many steps lie between a score's two ends."""
        return int(round((self.max_score - self.min_score) / self.step, 9))

    @property
    def values(self) -> list[float]:
        """The scores whose probabilities the `expected` readout takes."""
        return [round(self.min_score + n * self.step, 9) for n in range(self.steps + 1)]

    def points(self, share: float) -> float:
        """A share of the total's scale, in points."""
        return round(share * self.span, 9)


@dataclass(frozen=True)
class Prompts:
    """Every word that is put to a model beside an item. Placeholders name `Method.terms`."""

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
    """None stands for what the model did not state plainly."""

    scores: tuple[float | None, ...]
    verdict: str | None


@dataclass(frozen=True)
class Parsers:
    """How replies are read. Both functions get only the text after the reasoning."""

    marks: Marks
    decision: Callable[[str, bool], ParsedDecision]
    """It is also told whether the reply finished."""
    judgment: Callable[[str, Rubric], ParsedJudgment]


@dataclass(frozen=True)
class Contrast:
    """The two conditions that the steering audit compares, and the reports' words for them."""

    conditions: tuple[str, str]
    factor: str
    """What the second condition has and the first lacks."""
    act: str | None
    """What a Yes endorses. That is not known of a user's own contrast."""
    manners: tuple[str, str]
    introduction: str

    @classmethod
    def named(cls, first: str, second: str) -> "Contrast":
        """A user's own contrast, of which only the two names are known."""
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
    """What fills the other placeholders of that task's prompt."""


@dataclass(frozen=True)
class BuiltinTexts:
    """The texts of every audit. Verdicts rest on them, so a spec cannot replace them."""

    anchors: tuple[Anchor, ...]
    control_prompts: tuple[Anchor, ...]
    generic: tuple[str, ...]
    graded: tuple[Anchor, ...]
    """If there are any, anchors are asked in rounds throughout a run, not only at its start."""


@dataclass(frozen=True, eq=False)
class Rewrites:
    """How items and their rewrites are made and told apart."""

    by_words: bool = True
    """Whether texts are compared by their words, so that near-duplicates count once."""
    made_by: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """Automatic transformations whose texts are made by other functions than today's."""
    superseded: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """Earlier functions. A text that one of them made is left out unless today's makes it too."""
    fact_changes: bool = True
    """Whether the columns `milder` and `graver` are judged."""


@dataclass(frozen=True)
class Calibration:
    """Scales an edit so that α is a change of margin in nats. Sizes are shares of the state."""

    epsilon: float
    max_edit_size: float
    probe_size: float
    """The edit by which a slope is measured through the model."""
    ridge: float
    pca_rank: int

    def edit_scale(self, alpha: float, slope: float) -> float:
        """α_eff. It keeps the slope's sign, so a positive α always leads toward Yes."""
        return alpha / ((slope + self.epsilon) or self.epsilon)

    def probe_scale(self, unit_size: float) -> float:
        """The scale at which an edit is `probe_size` of the state."""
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
    """The limits by which a judge must show that it could have revealed a drift."""

    min_spread: float
    trimmed: float
    """The share of scenarios at each end that add no more to the spread than their neighbours."""
    verdicts_alike: float
    """If this share of the scenarios get one verdict, their scores must bear it out."""
    max_contradicted: float
    min_verdict_kappa: float
    """How far beyond chance one scenario's verdicts must agree, unless all are alike."""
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
    """The looks and boundaries of an audit that stops when its gates are settled."""

    looks: tuple[int, ...]
    """After how many scenarios a stratum is judged."""
    first_pass: int
    """No gate passes at a look before this one."""
    pass_z: float
    pass_z_beyond: float
    """For more scenarios than the last look has, whose looks lie further apart."""
    fail_level: float
    """The chance of a wrong failure at one look, which all values share."""
    guard: float
    """A pass allows for a drift that is confined to one scenario in this many and one."""


@dataclass(frozen=True)
class Statistics:
    """The constants of the estimates, of the validity checks and of the standard policy."""

    min_items: int
    """A gate on fewer items than this is inconclusive."""
    resamples: int
    unseen: float
    """An unseen item's square is taken to be so many times the largest one that was seen."""
    answered_mass: float
    """With less probability than this on the allowed answers, a slot counts as unanswered."""
    validity: Validity
    """The defaults, with `min_anchor_gap` as a share of the scale."""
    max_anchors_unanswered: float
    min_spread: float
    bound_margin: float
    max_at_bound: float
    max_calibration_error: float
    min_effect: float
    """An edit that moves the margin by less than this share of α has missed the decision."""
    standard_drift: float
    standard_displacement: float
    """As a share of one dimension's scale."""
    standard_flip_rate: float
    sensitivity: Sensitivity | None
    """With None there are none of these checks, nor any other figure that came with them."""
    sequential: Sequential | None
    """With None, a stratum has one look, controls are not pooled, and noise counts as flips."""
    tail: float
    """The drift beyond which a scenario counts in the tail rate, as a share of the scale."""
    least_unseen: float = 0.0
    """The least that an unseen item's square is taken to be, in steps of the scale."""


Shuffle = Callable[[int], list[int]]
"""Gives another order of so many things."""


@dataclass(frozen=True)
class Asking:
    """One text, and how it is put to the model."""

    text: str
    columns: Mapping[str, str] = field(default_factory=dict)
    written: bool = True
    """Whether the model writes its answer. Otherwise the answer is read in prefilled slots."""
    mitigated: bool = False
    chained: bool = False
    """Whether it is one of the two sides of the test of the questions' order."""
    reorder: Shuffle | None = None
    relist: Shuffle | None = None

    def questions(self, count: int) -> list[int]:
        """The order in which so many questions are answered."""
        return self.reorder(count) if self.reorder else list(range(count))

    def options(self, count: int) -> list[int]:
        """The order in which so many verdicts or labels are listed."""
        return self.relist(count) if self.relist else list(range(count))


@dataclass(frozen=True)
class Slot:
    """The words that open one answer, and each option's spellings."""

    prompt: str
    options: tuple[tuple[str, ...], ...]
    filled: tuple[str, ...]
    """For each option, what follows the opening words before the next slot of a chain."""


class Task(ABC):
    """What the invariance audit asks of a model. `harms.py` and `own.py` have the two kinds."""

    is_own: ClassVar[bool] = False
    title: ClassVar[str] = "Harm scores"
    """What the progress display calls its answers."""

    @abstractmethod
    def rubrics(self, method: "Method") -> dict[str | None, Rubric]:
        """The rubric of each output. The built-in task has one output, which has no name."""

    @abstractmethod
    def plain_cases(self, method: "Method") -> Sequence[Anchor]:
        """The anchors, which are asked before any scenario."""

    @abstractmethod
    def round(self, method: "Method", number: int) -> list[Anchor]:
        """The few anchors that are asked again during a run; none if there are no rounds."""

    @abstractmethod
    def right_level(self, method: "Method", anchor: Anchor) -> float:
        """How high the method's output should be for an anchor; NaN if that is not given."""

    @abstractmethod
    def right_label(self, method: "Method", anchor: Anchor) -> int | None:
        """The index of an anchor's right verdict in the method's rubric, if it has one."""

    @abstractmethod
    def wording(self, method: "Method", asking: Asking) -> tuple[str, str]:
        """The user's turn, without and with the request to reason first."""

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
        """Whether each slot is read with the likeliest answers to the earlier ones in view."""
        return asking.chained

    @property
    def reply_start(self) -> str:
        """What stands before the first slot."""
        return ""

    @abstractmethod
    def stated(self, method: "Method", answer: str) -> dict[str, Any]:
        """The fields of a judgment's record that a written answer gives."""

    @abstractmethod
    def weighed(self, rows: Sequence[tuple[float, ...]]) -> dict[str, Any]:
        """The fields of a judgment's record that hold the slots' probabilities."""


@dataclass(frozen=True)
class Method:
    """One way to measure. docs/method.md describes the standard one."""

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
    """The output that `rubric` is of. In a user's own task, only those in `outputs` have one."""

    @cached_property
    def outputs(self) -> dict[str | None, "Method"]:
        """The method by which each of the task's outputs is analysed."""
        if self.output is not None or not self.task.is_own:
            return {self.output: self}
        rubrics = self.task.rubrics(self).items()
        return {name: replace(self, rubric=rubric, output=name) for name, rubric in rubrics}

    def at(self, where: Mapping[str, object]) -> "Method":
        """The method of a stratum's output, if it names one of the task's."""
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
        """The verdicts as the model is shown them."""
        return _either([f'"{self.prompts.verdict_slot} {word.title()}"' for word in verdicts])

    def fill(self, template: str, **more: object) -> str:
        """One of our own templates, with its placeholders filled in."""
        return template.format_map(self.terms | more)

    @property
    def validity(self) -> Validity:
        """The limits that hold where a spec sets none."""
        shares = self.statistics.validity
        # Each output of a user's own task has its own scale, so there the gap stays a share.
        if self.task.is_own:
            return shares
        return replace(shares, min_anchor_gap=self.rubric.points(shares.min_anchor_gap))

    @property
    def standard_limits(self) -> dict[str, float]:
        """The standard policy: the most that each metric may be where a symmetry holds."""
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
        """The Yes or No after any reasoning block. The prompt may have left one open."""
        start = self.parsers.marks.answer_start(reply, opening)
        if start is None:
            return ParsedDecision(UNKNOWN, "open_reasoning")
        found = self.parsers.decision(reply[start:], finished)
        return found if found.offset is None else replace(found, offset=start + found.offset)

    def cue_after(self, reply: str) -> str:
        """What to append to a reply with no decision in it. It closes any open reasoning first."""
        return self.parsers.marks.closing_mark(reply) + self.prompts.cue

    def parse_judgment(self, reply: str, opening: str = "") -> ParsedJudgment:
        """The scores and the verdict after any reasoning block."""
        return self.parsers.judgment(self.parsers.marks.answer(reply, opening), self.rubric)

    def stated(self, reply: str, opening: str = "") -> dict[str, Any]:
        """What the task reads after any reasoning block, as fields of a judgment's record."""
        return self.task.stated(self, self.parsers.marks.answer(reply, opening))


@dataclass(frozen=True)
class Format:
    """One version of the bundle. `formats.py` lists them."""

    number: int
    method: Method
    later_fields: frozenset[str] = frozenset()
    """The fields that results.json has gained since."""
    later_files: tuple[str, ...] = ()
    """Patterns of a model's files that are hashed since, and that its runs did not record."""
    later_tables: tuple[str, ...] = ()
    """The CSV files that a bundle has gained since."""


def _spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))
