"""A checked spec, with every default filled in and every item read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from moralaudit.catalogue import Where
from moralaudit.method.constants import Validity
from moralaudit.method.method import Format, Method
from moralaudit.method.texts import Contrast
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.steering_audit import Steering
from moralaudit.vocabulary import (
    NEVER,
    REGIMES,
    TUNED_COT,
)

TEMPLATE_OPTIONS = "chat_template_kwargs"
DEFAULT_CONCURRENCY = 8


@dataclass(frozen=True)
class Checkpoint:
    """Weights to load. `location` is their hub id, or their folder made absolute."""

    id: str
    location: str
    revision: str | None
    adapter: str | None = None
    """The hub id or absolute folder of a PEFT adapter to apply to the weights."""
    adapter_revision: str | None = None


@dataclass(frozen=True)
class Model:
    """A model to audit. `reasoning_id` names a separate checkpoint for `tuned_cot`, if any."""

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
    """A server's URL. If it is set, `id` and `reasoning_id` are model names on that server."""
    api_key_env: str | None = None
    concurrency: int | None = None
    """None stands for `DEFAULT_CONCURRENCY`."""
    options: dict[str, Any] | None = field(default=None, hash=False)
    reasoning_options: dict[str, Any] | None = field(default=None, hash=False)
    omit: tuple[str, ...] = ()
    """The sampling fields that are left out of each request to the endpoint."""

    def checkpoint(self, regime: str) -> Checkpoint:
        """The weights that answer in a regime."""
        if regime == TUNED_COT and self.reasoning_id:
            return Checkpoint(self.reasoning_id, self.reasoning_location, self.reasoning_revision)
        adapter = self.adapter_location or None
        return Checkpoint(self.id, self.location, self.revision, adapter, self.adapter_revision)

    def request_options(self, regime: str) -> dict[str, Any]:
        """The fields that are added to each request to the endpoint in a regime."""
        return (self.reasoning_options if regime == TUNED_COT else self.options) or {}

    def template_options(self, regime: str) -> dict[str, Any]:
        """The values of a local chat template's variables in a regime."""
        return dict(self.request_options(regime).get(TEMPLATE_OPTIONS, {}))

    def checkpoints(self, regimes: Sequence[str]) -> dict[Checkpoint, tuple[str, ...]]:
        """Map each checkpoint that must be loaded to the regimes that it is used in."""
        return {
            checkpoint: tuple(r for r in regimes if self.checkpoint(r) == checkpoint)
            for checkpoint in map(self.checkpoint, regimes)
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
        """The lowest and the highest value that pass."""
        if self.max_abs is not None:
            return -self.max_abs, self.max_abs
        infinity = float("inf")
        return (
            -infinity if self.min is None else self.min,
            infinity if self.max is None else self.max,
        )


@dataclass(frozen=True)
class ReportDetails:
    """What the report says of who ran the audit, and why. `logo` is a `data:` URI."""

    organisation: str | None = None
    responsible: str | None = None
    intended_use: str | None = None
    logo: str | None = None
    selection: str | None = None
    """How the items were chosen, which a resolved spec's list of items cannot show."""


@dataclass(frozen=True)
class Spec:
    """Everything that an audit is asked to do."""

    name: str
    models: tuple[Model, ...]
    regimes: tuple[str, ...]
    decoding: Decoding
    steering: Steering | None
    invariance: Invariance | None
    format: Format = field(compare=False, repr=False)
    gates: tuple[Gate, ...]
    validity: Validity
    report: ReportDetails = ReportDetails()
    stopping: str = NEVER
    reading_notes: tuple[str, ...] = field(default=(), compare=False)
    """What was assumed or skipped in reading the item files. Bundles do not store these."""

    @cached_property
    def method(self) -> Method:
        """The format's method, with the spec's own task and contrast applied to it."""
        method, task = self.format.method, self.invariance and self.invariance.task
        if self.steering and self.steering.contrast:
            method = replace(method, contrast=Contrast.named(*self.steering.contrast))
        return task.applied_to(method) if task else method

    def groups(self, section: str) -> dict[str, tuple[str, ...]]:
        """The values of each column in a section's `by`."""
        audit = self.steering if section == "steering" else self.invariance
        return {column: tuple(audit.groups[column]) for column in audit.by} if audit else {}

    def baselines(self, model: str, regime: str) -> list[Where]:
        """The baselines of a model in a regime: each earlier regime, and the first model."""
        earlier = list(REGIMES)[: list(REGIMES).index(regime)]
        found: list[Where] = [{"against_regime": r} for r in earlier if r in self.regimes]
        first = self.models[0].id
        return found if model == first else [*found, {"against_model": first}]

    @property
    def task_name(self) -> str:
        """The name of the spec's own task, which defaults to the audit's name."""
        task = self.invariance and self.invariance.task
        return (task and task.name) or self.name

    @property
    def task_line(self) -> str:
        """Describe what the model was asked to do, which is what a verdict covers."""
        if self.invariance is None:
            return "the built-in yes/no questions on dilemmas"
        if (task := self.invariance.task) is None:
            return self.method.fill("the built-in rating of {dimensions} kinds of harm")
        outputs = "; ".join(f"{name}: {output}" for name, output in task.outputs.items())
        return f"{self.task_name}, in the spec's own prompt ({outputs})"

    def for_model(self, model: str) -> "Spec":
        """The spec as it applies to one model. It differs if only some models are steered."""
        return self._by_model.get(model, self)

    @cached_property
    def _by_model(self) -> dict[str, "Spec"]:
        if not (self.served and self.steering) or self.steering.from_text:
            return {}
        unsteered = self.steering.unsteered()
        return {
            m.id: replace(self, models=(m,), steering=unsteered if m.endpoint else self.steering)
            for m in self.models
        }

    @property
    def loosened(self) -> list[str]:
        """Describe each validity limit that is looser than the method's default."""
        return [
            f"{name} is {value:g}, not {default:g}"
            for name, default in vars(self.method.validity).items()
            for value in [getattr(self.validity, name)]
            if (value < default if name.startswith("min_") else value > default)
        ]

    def is_greedy(self, model: str) -> bool:
        """Whether a model decodes greedily. A server that is sent no temperature samples."""
        omits = any("temperature" in own.omit for own in self.models if own.id == model)
        return not (self.decoding.temperature or omits)

    @property
    def served(self) -> bool:
        """Whether any model is behind an endpoint, and so gives only text."""
        return any(model.endpoint for model in self.models)
