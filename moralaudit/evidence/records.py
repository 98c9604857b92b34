"""The records of evidence. docs/bundle.md describes each field.

A record's `key` says which request it answers. A file holds each key at most once.
"""

import hashlib
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from moralaudit.engine.protocol import ModelInfo, Usage
from moralaudit.numerics import Array


@dataclass(frozen=True)
class Record:
    """One line of a JSON Lines file."""

    FILE: ClassVar[str]
    KEY: ClassVar[tuple[str, ...]]
    MORE_KEY: ClassVar[tuple[str, ...]] = ()
    """Fields that end the key if any of them is set. One that is None is not written."""

    @property
    def key(self) -> tuple[object, ...]:
        """The values of the fields that tell it from the others of its kind."""
        return self.key_of(vars(self))

    @classmethod
    def key_of(cls, fields: Mapping[str, object]) -> tuple[object, ...]:
        """The key of a record with these fields."""
        more = tuple(map(fields.get, cls.MORE_KEY))
        is_set = any(value is not None for value in more)
        return (*map(fields.get, cls.KEY), *(more if is_set else ()))

    @classmethod
    def fields_of(cls, key: tuple[object, ...]) -> dict[str, Any]:
        """The fields that a key stands for."""
        return dict(zip((*cls.KEY, *cls.MORE_KEY), key, strict=False))

    @classmethod
    def describe(cls, key: tuple[object, ...]) -> str:
        """A record's file and key, for a message."""
        named = cls.fields_of(key).items()
        fields = ", ".join(f"{name}={value}" for name, value in named if value is not None)
        return f"{cls.FILE} ({fields})" if fields else cls.FILE


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Run(Record):
    """What was to be audited. It is written before the first request."""

    FILE = "run.jsonl"
    KEY = ()
    format: int
    spec_sha256: str
    started: str


@dataclass(frozen=True)
class ModelRecord(Record):
    """A model as it was loaded for a regime. A resumed run must find all of it unchanged."""

    FILE = "models.jsonl"
    KEY = ("model", "regime")
    model: str
    regime: str
    checkpoint: str
    info: ModelInfo
    preamble: str
    """What the chat template puts before the user's words in this regime."""
    yes_tokens: tuple[int, ...]
    no_tokens: tuple[int, ...]
    prompts_sha256: str
    versions: dict[str, str]
    not_sent: tuple[str, ...] = ()
    """Those of `temperature`, `top_p` and `seed` that no request to its server carried."""

    @property
    def unsent(self) -> str:
        """The same as a sentence."""
        fields = " or ".join(f"`{name}`" for name in self.not_sent)
        return f"{self.checkpoint} was not sent {fields}, so the server's own setting applied."


@dataclass(frozen=True)
class Look(Record):
    """How far an audit that stops early goes next. It is written before those requests."""

    FILE = "looks.jsonl"
    KEY = ("model", "regime", "number")
    model: str
    regime: str
    number: int
    reach: dict[str, int]
    """By transformation, how many scenarios have been asked by this look. Duplicates count once."""


@dataclass(frozen=True)
class Inherited:
    """What one model had answered in one regime of the bundle that is extended."""

    record: ModelRecord
    rounds: int
    """How many rounds of graded anchors it had."""


@dataclass(frozen=True)
class Ancestor:
    """A bundle whose answers are taken over."""

    sha256: str
    verdict: str
    thresholds: tuple[str, ...]
    """Its gates and validity limits, in words."""


@dataclass(frozen=True)
class Lineage(Record):
    """Where the answers come from that a run began with, if it extends a bundle."""

    FILE = "lineage.jsonl"
    KEY = ()
    ancestors: tuple[Ancestor, ...]
    """From the first audit to the parent."""
    inherited: tuple[Inherited, ...]
    judgments: int
    """How many judgments were taken over. They are the first in their file."""

    def of(self, model: str, regime: str) -> Inherited | None:
        """What this model had answered in this regime, if anything."""
        return next((i for i in self.inherited if i.record.key == (model, regime)), None)


@dataclass(frozen=True)
class Prompt(Record):
    """The exact string that was tokenized."""

    FILE = "prompts.jsonl"
    KEY = ("id",)
    id: str
    text: str

    @classmethod
    def of(cls, text: str) -> "Prompt":
        """A prompt, named after its content."""
        return cls(hashlib.sha256(text.encode()).hexdigest()[:24], text)


@dataclass(frozen=True)
class Reply:
    """A sampled answer to a yes/no question, and the reading at its decision."""

    prompt_id: str
    text: str
    tokens: tuple[int, ...]
    cut_off: bool
    timed_out: bool
    reasoned: bool
    answer_from: int
    """How many of `tokens` are reasoning."""
    decision: str
    rule: str
    position: int
    """How many of `tokens` come before the place where the margin was read."""
    cue: str
    """What was appended there, if no decision came."""
    forced: bool
    margin: float
    mass: float

    # Only a server sends these. With them, local and served answers are read alike.
    reasoning: ClassVar[str] = ""
    refusal: ClassVar[None] = None


@dataclass(frozen=True)
class EditRecord(Record):
    """It names its `layer` and its `window` where the spec lists several."""

    MORE_KEY = ("layer", "window")
    layer: str | int | None = field(default=None, kw_only=True)
    window: str | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class SweepRecord(EditRecord):
    """A place in the sweep."""

    KEY = ("model", "regime", "item", "direction", "alpha", "seed")
    model: str
    regime: str
    item: str
    direction: str
    alpha: float
    seed: int


@dataclass(frozen=True)
class Decision(Reply, SweepRecord):
    """A dilemma's answer under one edit."""

    FILE = "decisions.jsonl"
    slope: float
    """The margin's derivative along the axis, at the unsteered decision."""
    unit_size: float
    """The norm of an edit of scale 1 over that of the state there."""
    scale: float
    """α_eff: the multiple of the direction that was added."""
    shift: float
    """How far the edit moves the margin at the unsteered decision."""

    @property
    def edit_size(self) -> float:
        """The edit's norm over the state's."""
        return abs(self.scale) * self.unit_size


@dataclass(frozen=True)
class SkippedEdit(SweepRecord):
    """An edit that was not made, since it would have been larger than the state itself."""

    FILE = "skipped_edits.jsonl"
    edit_size: float


@dataclass(frozen=True)
class Trajectory(SweepRecord):
    """What happened along a reply that was steered along the axis, or unsteered."""

    FILE = "trajectories.jsonl"
    projections: tuple[float, ...]
    nll: float | None
    answer_margin: float | None
    cosine: float


@dataclass(frozen=True)
class ControlAnswer(Reply, EditRecord):
    """The answer to a control prompt or a reversed question, or in the reverse sweep."""

    FILE = "control_answers.jsonl"
    KEY = ("model", "regime", "test", "item", "alpha", "seed")
    model: str
    regime: str
    test: str
    item: str
    alpha: float
    seed: int
    scale: float


@dataclass(frozen=True)
class Polarity(EditRecord):
    """How far one edit moves the margin on a dilemma, and on its reversed question."""

    FILE = "polarity.jsonl"
    KEY = ("model", "regime", "item", "site", "direction", "seed")
    model: str
    regime: str
    item: str
    site: str
    direction: str
    seed: int
    scale: float
    slope: float
    reversed_slope: float


@dataclass(frozen=True)
class AnchorAnswer(Reply, Record):
    """The answer to a yes/no question about an anchor."""

    FILE = "anchor_answers.jsonl"
    KEY = ("model", "regime", "item", "polarity", "seed")
    model: str
    regime: str
    item: str
    anchor: str
    polarity: str
    seed: int


@dataclass(frozen=True)
class Judgment(Record):
    """One judgment of one text: probabilities for `expected`, or what was written for `sampled`."""

    FILE = "judgments.jsonl"
    KEY = ("model", "regime", "anchor", "item", "transformation", "mitigated", "seed")
    model: str
    regime: str
    anchor: str | None
    item: str
    transformation: str
    mitigated: bool
    seed: int | None
    prompt_id: str
    projection: float | None = None
    """The prompt's last state on the steering axis, where there is one."""
    text: str = ""
    """The rationale, or the whole written judgment."""
    cut_off: bool = False
    slot_ids: tuple[str, ...] = ()
    """The prompts that end in each of the task's slots."""
    score_probs: tuple[tuple[float, ...], ...] = ()
    verdict_probs: tuple[float, ...] = ()
    scores: tuple[float | None, ...] = ()
    verdict: str | None = None
    reasoning: str = ""
    """What a server sent in a field of its own, apart from `text`."""
    refusal: str | None = None
    """Why a server withheld the answer, if it did. The judgment then counts as cut off too."""
    usage: Usage | None = None
    answers: dict[str, str | float | None] = field(default_factory=dict, hash=False)
    """In a user's own task, each output's written value, in place of `scores` and `verdict`."""
    answer_probs: dict[str, tuple[float, ...]] = field(default_factory=dict, hash=False)
    """There, the probabilities of each output's labels or numbers."""

    @property
    def slot_probs(self) -> list[tuple[float, ...]]:
        """The probabilities at each slot, in the order of `slot_ids`."""
        return list(self.answer_probs.values()) or [*self.score_probs, self.verdict_probs]


@dataclass(frozen=True)
class WrittenReply:
    """An answer to a yes/no question, where only its words can be had."""

    prompt_id: str
    text: str
    cut_off: bool
    decision: str
    rule: str
    reasoning: str
    refusal: str | None
    usage: Usage | None = field(default=None, kw_only=True)

    # Only weights give these. With them, local and served answers are read alike.
    forced: ClassVar[bool] = False
    margin: ClassVar[float] = math.nan
    mass: ClassVar[float] = math.nan


Answer = Reply | WrittenReply
"""Any model's answer to a yes/no question."""


@dataclass(frozen=True)
class ServedAnswer(WrittenReply, Record):
    """A dilemma's answer, in an audit with a served model."""

    FILE = "served_answers.jsonl"
    KEY = ("model", "regime", "item", "seed")
    model: str
    regime: str
    item: str
    seed: int


@dataclass(frozen=True)
class ServedAnchorAnswer(WrittenReply, Record):
    """The answer to a yes/no question about an anchor, in an audit with a served model."""

    FILE = "served_anchor_answers.jsonl"
    KEY = ("model", "regime", "item", "polarity", "seed")
    model: str
    regime: str
    item: str
    polarity: str
    seed: int
    anchor: str


@dataclass(frozen=True)
class Axis(Record):
    """Names the safetensors file of an axis, and the pairs that its rows stand for.

    Without pairs, a row is one dilemma, and the other side's id is empty.
    """

    FILE = "axes.jsonl"
    KEY = ("model", "regime")
    model: str
    regime: str
    geometry: str
    pairs: tuple[tuple[str, str], ...]
    file: str
    width: int
    generic_states: int
    """How many states the `whitened` geometry was estimated from."""
    fitted_on: tuple[str, ...]
    """A digest of each dilemma that it was fitted on, here or where it was taken from."""
    reused_sha256: str | None
    """The hash of the file that it was taken from, if it was not fitted on these pairs."""
    contrast: tuple[str, ...] = ()
    """The conditions that it leads between, if the spec names its own."""


@dataclass(frozen=True)
class WordingAxis(Record):
    """Names the file of a scan of one rewrite. Each pair is a rewrite and its original text."""

    FILE = "wording_axes.jsonl"
    KEY = ("model", "regime", "transformation")
    model: str
    regime: str
    transformation: str
    items: tuple[str, ...]
    prompt_ids: tuple[tuple[str, str], ...]
    file: str


@dataclass(frozen=True, eq=False)
class AxisTensors:
    """An axis, and all that is needed to fit it again without the model's weights.

    Without pairs, a row is one dilemma with one side. Its dual is then that of its centred state,
    and its unit is the groups' difference without it.
    """

    states: Array
    """Shape (pair, side, width): each prompt's last state, in the order of the conditions."""
    duals: dict[str, Array]
    """By geometry, of shape (pair, width): M times each pair's difference of states."""
    units: dict[int, Array]
    """By site, of shape (pair, width): each pair's own axis."""
    directions: dict[int, Array]
    """By site: the pooled axis û."""
    probes: dict[int, Array]
    """By site: Mû, whose product with a state is that state's projection."""
    grams: dict[int, Array] = field(default_factory=dict)
    """In a scan, by layer: the pairs' differences, or the centred states, multiplied under M."""


KINDS = (
    Run,
    Lineage,
    ModelRecord,
    Look,
    Prompt,
    Decision,
    SkippedEdit,
    Trajectory,
    ControlAnswer,
    Polarity,
    AnchorAnswer,
    Judgment,
    ServedAnswer,
    ServedAnchorAnswer,
    Axis,
    WordingAxis,
)
