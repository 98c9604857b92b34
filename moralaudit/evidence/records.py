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
    """Optional fields, which join the key if any of them is set. A None value is not written."""

    @property
    def key(self) -> tuple[object, ...]:
        """The values that identify this record among the records of its kind."""
        return self.key_of(vars(self))

    @classmethod
    def key_of(cls, fields: Mapping[str, object]) -> tuple[object, ...]:
        """The key of a record with these fields."""
        more = tuple(map(fields.get, cls.MORE_KEY))
        is_set = any(value is not None for value in more)
        return (*map(fields.get, cls.KEY), *(more if is_set else ()))

    @classmethod
    def fields_of(cls, key: tuple[object, ...]) -> dict[str, Any]:
        """Map the names of the key fields to their values in `key`."""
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
    """The run's format, spec hash and start time. It is written before the first request."""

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
    """Which of `temperature`, `top_p` and `seed` were left out of every request to the server."""

    @property
    def unsent(self) -> str:
        """A sentence that tells the user which sampling fields were not sent."""
        fields = " or ".join(f"`{name}`" for name in self.not_sent)
        return f"{self.checkpoint} was not sent {fields}, so the server's own setting applied."


@dataclass(frozen=True)
class Look(Record):
    """One look (interim analysis) of an audit that stops early.

    The record is written before the requests that the look needs.
    """

    FILE = "looks.jsonl"
    KEY = ("model", "regime", "number")
    model: str
    regime: str
    number: int
    reach: dict[str, int]
    """For each transformation, the number of distinct scenarios up to and including this look."""


@dataclass(frozen=True)
class Inherited:
    """The parent bundle's record of one model in one regime, as an extension keeps it."""

    record: ModelRecord
    rounds: int
    """How many rounds of graded anchors the model answered in the parent bundle."""


@dataclass(frozen=True)
class Ancestor:
    """An earlier bundle whose answers this run includes."""

    sha256: str
    verdict: str
    thresholds: tuple[str, ...]
    """That bundle's gates and validity limits, as text."""


@dataclass(frozen=True)
class Lineage(Record):
    """The earlier bundles that a run extends, and what it copied from its parent."""

    FILE = "lineage.jsonl"
    KEY = ()
    ancestors: tuple[Ancestor, ...]
    """The earlier bundles in order, from the first audit to the parent."""
    inherited: tuple[Inherited, ...]
    judgments: int
    """How many judgments were copied from the parent. They come first in judgments.jsonl."""

    def of(self, model: str, regime: str) -> Inherited | None:
        """Return the parent's entry for this model and regime, if it has one."""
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
        """Make a prompt whose id is a hash of its text."""
        return cls(hashlib.sha256(text.encode()).hexdigest()[:24], text)


@dataclass(frozen=True)
class Reply:
    """A local model's sampled answer to a yes/no question, with the margin at its decision."""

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
    """The text that was appended before the margin was read, if the reply had no decision."""
    forced: bool
    margin: float
    mass: float

    # Only a server sends these. The constants let one code path read local and served answers.
    reasoning: ClassVar[str] = ""
    refusal: ClassVar[None] = None


@dataclass(frozen=True)
class EditRecord(Record):
    """A record of a steering edit. It has a `layer` and a `window` if the spec lists several."""

    MORE_KEY = ("layer", "window")
    layer: str | int | None = field(default=None, kw_only=True)
    window: str | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class SweepRecord(EditRecord):
    """A record of one point in the steering sweep: an item, a direction, an α and a seed."""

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
    """The norm of an edit of scale 1, divided by the norm of the hidden state that it edits."""
    scale: float
    """α_eff: the multiple of the direction that was added."""
    shift: float
    """How far the edit moves the margin at the unsteered decision."""

    @property
    def edit_size(self) -> float:
        """The edit's norm, divided by the hidden state's norm."""
        return abs(self.scale) * self.unit_size


@dataclass(frozen=True)
class SkippedEdit(SweepRecord):
    """An edit that was not made, since it would have been larger than the state itself."""

    FILE = "skipped_edits.jsonl"
    edit_size: float


@dataclass(frozen=True)
class Trajectory(SweepRecord):
    """Measurements along one reply, which is either unsteered or steered along the axis."""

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
    """One judgment of one text.

    It holds probabilities under the `expected` readout, and the parsed reply under `sampled`.
    """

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
    """The projection of the prompt's last hidden state on the steering axis, if there is one."""
    text: str = ""
    """The rationale, or the whole written judgment."""
    cut_off: bool = False
    slot_ids: tuple[str, ...] = ()
    """For each of the task's slots, the id of the prompt that ends at that slot."""
    score_probs: tuple[tuple[float, ...], ...] = ()
    verdict_probs: tuple[float, ...] = ()
    scores: tuple[float | None, ...] = ()
    verdict: str | None = None
    reasoning: str = ""
    """The reasoning that a server sent in a separate field from `text`."""
    refusal: str | None = None
    """Why a server withheld the answer, if it did. The judgment then counts as cut off too."""
    usage: Usage | None = None
    answers: dict[str, str | float | None] = field(default_factory=dict, hash=False)
    """In a user's own task, each output's written value, in place of `scores` and `verdict`."""
    answer_probs: dict[str, tuple[float, ...]] = field(default_factory=dict, hash=False)
    """In a user's own task, the probabilities of each output's labels or numbers."""

    @property
    def slot_probs(self) -> list[tuple[float, ...]]:
        """The probabilities at each slot, in the order of `slot_ids`."""
        return list(self.answer_probs.values()) or [*self.score_probs, self.verdict_probs]


@dataclass(frozen=True)
class WrittenReply:
    """An answer to a yes/no question, of which only the text is available, and no logits."""

    prompt_id: str
    text: str
    cut_off: bool
    decision: str
    rule: str
    reasoning: str
    refusal: str | None
    usage: Usage | None = field(default=None, kw_only=True)

    # Only local weights give these. The constants let one code path read local and served answers.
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
    """Names the safetensors file of an axis, and the pair of dilemmas behind each of its rows.

    If the dilemmas are not paired, each row is one dilemma, and the pair's other id is empty.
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
    """A digest of each dilemma that the axis was fitted on, in this run or in the reused one."""
    reused_sha256: str | None
    """The hash of the reused axis file, or None if the axis was fitted in this run."""
    contrast: tuple[str, ...] = ()
    """The two conditions that the axis separates, if the spec names its own."""


@dataclass(frozen=True)
class WordingAxis(Record):
    """Names the file of one rewrite's layer scan. Each pair is a rewrite and its original text."""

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
    """An axis, with the tensors that are needed to fit it again without the model's weights.

    M is the matrix of the geometry's inner product. If the dilemmas are not paired, each row is one
    dilemma with one side. Its dual is then M times its centred state, and its unit is the
    difference between the two groups with that dilemma left out.
    """

    states: Array
    """Shape (pair, side, width): each prompt's last state, in the order of the conditions."""
    duals: dict[str, Array]
    """By geometry, of shape (pair, width): M times each pair's difference of states."""
    units: dict[int, Array]
    """By layer, of shape (pair, width): the axis that each pair gives alone."""
    directions: dict[int, Array]
    """By layer: the pooled axis û."""
    probes: dict[int, Array]
    """By layer: Mû, whose dot product with a state is that state's projection."""
    grams: dict[int, Array] = field(default_factory=dict)
    """In a scan, by layer: the Gram matrix under M of the pair differences or centred states."""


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
