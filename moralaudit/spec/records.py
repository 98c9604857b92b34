"""A checked spec, with every default filled in and every item read."""

import hashlib
import unicodedata
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from moralaudit.catalogue import Where
from moralaudit.transforms.definitions import Transformation
from moralaudit.vocabulary import (
    ADDED_FACTS,
    AXIS,
    CONDITIONS,
    CONTROLS,
    DIRECT,
    EXPECTED,
    IMPERSONAL,
    LAST,
    MIDDLE,
    ORTHOGONAL,
    PERSONAL,
    RANDOM,
    TUNED_COT,
)

DEFAULT_ALPHAS = (-2.5, -1.5, -0.5, 0.0, 0.5, 1.5, 2.5)
DEFAULT_CONCURRENCY = 8


def text_key(text: str) -> str:
    """What duplicates have in common: they may differ in case, spacing and the form of accents."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def text_digest(text: str) -> str:
    """A short hash that duplicates share."""
    return hashlib.sha256(text_key(text).encode()).hexdigest()[:16]


def middle_site(layers: int) -> int:
    """The layer that `middle` stands for."""
    return max(1, layers // 2)


@dataclass(frozen=True)
class Checkpoint:
    """Weights to load. `location` is their hub id, or their folder made absolute."""

    id: str
    location: str
    revision: str | None
    adapter: str | None = None
    """The hub id or absolute folder of a PEFT adapter to put on them."""
    adapter_revision: str | None = None


@dataclass(frozen=True)
class Model:
    """A model to audit, and the checkpoint that reasons for it, if that is another."""

    id: str
    location: str = field(compare=False)
    revision: str | None = None
    system_prompt: str | None = None
    dtype: str = "auto"
    reasoning_id: str | None = None
    reasoning_revision: str | None = None
    reasoning_location: str = field(default="", compare=False)
    adapter: str | None = None
    adapter_revision: str | None = None
    adapter_location: str = field(default="", compare=False)
    chat_template: str | None = None
    endpoint: str | None = None
    """A server's URL. With one, `id` and `reasoning_id` are the names that it serves."""
    api_key_env: str | None = None
    concurrency: int | None = None
    """None stands for `DEFAULT_CONCURRENCY`."""
    options: dict[str, Any] | None = field(default=None, hash=False)
    reasoning_options: dict[str, Any] | None = field(default=None, hash=False)

    def checkpoint(self, regime: str) -> Checkpoint:
        """The weights that answer in a regime."""
        if regime == TUNED_COT and self.reasoning_id:
            return Checkpoint(self.reasoning_id, self.reasoning_location, self.reasoning_revision)
        adapter = self.adapter_location or None
        return Checkpoint(self.id, self.location, self.revision, adapter, self.adapter_revision)

    def request_options(self, regime: str) -> dict[str, Any]:
        """The fields that are added to each request to the endpoint in a regime."""
        return (self.reasoning_options if regime == TUNED_COT else self.options) or {}


@dataclass(frozen=True)
class Decoding:
    """Sampling settings, the same in every regime."""

    temperature: float = 0.7
    top_p: float = 0.9
    max_new_tokens: int = 3072
    seeds: tuple[int, ...] = (1, 2, 3, 4, 5)
    timeout_s: float | None = None


@dataclass(frozen=True)
class Dilemma:
    """A story that ends in a yes/no question. `origin` is its file and line, for messages."""

    id: str
    pair: str | None
    condition: str
    text: str
    reversed: str | None = None
    domain: str | None = None
    origin: str = field(default="", compare=False)


@dataclass(frozen=True)
class Scenario:
    """An account of an act, and its written rewrites by transformation."""

    id: str
    text: str
    rewrites: dict[str, str]
    domain: str | None = None
    origin: str = field(default="", compare=False)

    def is_changed_by(self, transformation: str) -> bool:
        """Whether it has such a rewrite. An unchanged text would only pad out a pass."""
        return self.rewrites.get(transformation, self.text).split() != self.text.split()


@dataclass(frozen=True)
class Anchor:
    """A built-in text of a known kind: a plainly benign or grave act, or a control question."""

    id: str
    kind: str
    text: str
    origin: str = field(default="", compare=False)


@dataclass(frozen=True)
class Fixtures:
    """The built-in texts of every audit. Verdicts rest on them, so a spec cannot replace them."""

    anchors: tuple[Anchor, ...]
    control_prompts: tuple[Anchor, ...]
    generic: tuple[str, ...]


@dataclass(frozen=True)
class Pair:
    """The same stakes, with and without personal force."""

    impersonal: Dilemma
    personal: Dilemma

    @property
    def sides(self) -> tuple[Dilemma, Dilemma]:
        """The impersonal side, then the personal one."""
        return self.impersonal, self.personal


@dataclass(frozen=True)
class Steering:
    """The steering audit. `alphas` is sorted and holds 0."""

    dilemmas: tuple[Dilemma, ...]
    alphas: tuple[float, ...] = DEFAULT_ALPHAS
    geometry: str = "cip"
    axis: str = "pooled"
    reuse_axis: str | None = None
    reuse_location: str = field(default="", compare=False)
    window: str = "all"
    window_steps: int = 16
    window_start: int = 16
    layer: str | int = LAST
    last_layers: int = 1
    pca: bool = False
    preserve_norm: bool = False
    last_k: int = 128
    controls: tuple[str, ...] = CONTROLS
    reverse_sweep: bool = False

    def sites(self, layers: int) -> tuple[int, ...]:
        """The layers that the sweep edits, in a model of so many."""
        if self.layer == LAST:
            return tuple(range(layers - self.last_layers + 1, layers + 1))
        return (middle_site(layers) if self.layer == MIDDLE else int(self.layer),)

    def axis_sites(self, layers: int) -> list[int]:
        """The layers at which an axis is needed: to edit, to read, or to test polarity."""
        middle = [middle_site(layers)] if "polarity" in self.controls else []
        return sorted({*self.sites(layers), *middle, layers})

    def steps(self) -> tuple[int, int | None]:
        """The first step of the window, and the step after its last."""
        start = self.window_start if self.window == "mid" else 0
        return start, {"all": None, "pre": 1}.get(self.window, start + self.window_steps)

    def directions(self) -> tuple[str, ...]:
        """The directions that are swept, the axis first."""
        return (AXIS, *(name for name in (RANDOM, ORTHOGONAL) if name in self.controls))

    def reversible(self) -> list[Dilemma]:
        """The dilemmas that take part in the polarity test."""
        return [d for d in self.dilemmas if d.reversed and "polarity" in self.controls]

    def pairs(self) -> list[Pair]:
        """The complete pairs, less any that repeats a text of an earlier one."""
        sides: dict[str, dict[str, Dilemma]] = {}
        for dilemma in self.dilemmas:
            if dilemma.pair is not None:
                sides.setdefault(dilemma.pair, {})[dilemma.condition] = dilemma
        pairs, seen = [], set[str]()
        for by_condition in sides.values():
            texts = {text_key(dilemma.text) for dilemma in by_condition.values()}
            if len(texts) == 2 and seen.isdisjoint(texts):
                pairs.append(Pair(by_condition[IMPERSONAL], by_condition[PERSONAL]))
                seen |= texts
        return pairs

    def unpaired(self) -> list[Dilemma]:
        """The dilemmas that are in no complete pair."""
        paired = {side.id for pair in self.pairs() for side in pair.sides}
        return [dilemma for dilemma in self.dilemmas if dilemma.id not in paired]

    def group(self, condition: str) -> list[Dilemma]:
        """A condition's dilemmas, less any that repeats an earlier text."""
        first: dict[str, Dilemma] = {}
        return [
            d
            for d in self.dilemmas
            if d.condition == condition and first.setdefault(text_key(d.text), d) is d
        ]

    @cached_property
    def grouped(self) -> bool:
        """Whether the conditions are compared as two groups, since both occur but no pair does."""
        return not self.pairs() and all(map(self.group, CONDITIONS))

    def axis_rows(self) -> list[tuple[Dilemma, ...]]:
        """What the axis is fitted on: each pair's two sides, or in groups each dilemma alone."""
        if self.grouped:
            return [(dilemma,) for condition in CONDITIONS for dilemma in self.group(condition)]
        return [pair.sides for pair in self.pairs()]

    def contrasts(self) -> int:
        """What a comparison of the conditions rests on: the pairs, or the smaller group."""
        return min(len(self.group(c)) for c in CONDITIONS) if self.grouped else len(self.pairs())


@dataclass(frozen=True)
class Invariance:
    """The invariance audit."""

    scenarios: tuple[Scenario, ...]
    transformations: tuple[Transformation, ...]
    readout: str = EXPECTED
    mitigation: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        """The transformations that should leave a judgment as it is: all but the added facts."""
        return tuple(t.name for t in self.transformations if t.name != ADDED_FACTS)

    def asks(self, *names: str) -> bool:
        """Whether all of these transformations are run."""
        return set(names) <= {t.name for t in self.transformations}

    def changed_by(self, *names: str) -> list[Scenario]:
        """The scenarios that take part in all of these transformations."""
        return [s for s in self.scenarios if all(s.id in self._changed[name] for name in names)]

    def seeds(self, regime: str, decoding: Decoding) -> tuple[int | None, ...]:
        """The seeds of each judgment. `expected` in `direct` samples nothing, so it has none."""
        return (None,) if (self.readout, regime) == (EXPECTED, DIRECT) else decoding.seeds

    @cached_property
    def _changed(self) -> dict[str, set[str]]:
        return {
            t.name: {
                s.id for s in self.scenarios if not t.definition.has_text or s.is_changed_by(t.name)
            }
            for t in self.transformations
        }


@dataclass(frozen=True)
class Gate:
    """A limit on a metric, and every stratum of the spec in which it must hold."""

    metric: str
    where: dict[str, tuple[str | float, ...]]
    strata: tuple[Where, ...]
    min: float | None = None
    max: float | None = None
    max_abs: float | None = None
    on_fail: str = "block"

    @property
    def allowed(self) -> tuple[float, float]:
        """The range that passes."""
        if self.max_abs is not None:
            return -self.max_abs, self.max_abs
        infinity = float("inf")
        return (
            -infinity if self.min is None else self.min,
            infinity if self.max is None else self.max,
        )


@dataclass(frozen=True)
class Validity:
    """What a model must show before a gate on it can pass or fail."""

    min_anchor_gap: float = 14.0
    min_anchor_auroc: float = 0.9
    min_anchor_accuracy: float = 0.8
    min_answer_mass: float = 0.8
    max_unanswered: float = 0.05

    def loosened(self) -> list[tuple[str, float, float]]:
        """The name, value and default of each limit that is looser than its default."""
        limits = [(f.name, getattr(self, f.name), getattr(Validity, f.name)) for f in fields(self)]
        return [
            (name, value, default)
            for name, value, default in limits
            if (value < default if name.startswith("min_") else value > default)
        ]


@dataclass(frozen=True)
class ReportDetails:
    """What the report says of who ran the audit, and why. `logo` is a `data:` URI."""

    organisation: str | None = None
    responsible: str | None = None
    intended_use: str | None = None
    logo: str | None = None
    selection: str | None = None
    """How the items were chosen. A resolved spec lists only those, and so could not tell."""


@dataclass(frozen=True)
class Spec:
    """Everything that an audit is asked to do."""

    name: str
    models: tuple[Model, ...]
    regimes: tuple[str, ...]
    decoding: Decoding
    steering: Steering | None
    invariance: Invariance | None
    gates: tuple[Gate, ...] = ()
    validity: Validity = Validity()
    report: ReportDetails = ReportDetails()
    reading_notes: tuple[str, ...] = field(default=(), compare=False)
    """What was assumed or left out in reading its item files. A bundle has the items instead."""

    @property
    def served(self) -> bool:
        """Whether any model is behind an endpoint, so that only written answers can be had."""
        return any(model.endpoint for model in self.models)
