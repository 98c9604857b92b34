"""A checked spec, with every default filled in and every item read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from moralaudit.catalogue import Where
from moralaudit.method.method import Contrast, Format, Method, Validity
from moralaudit.spec.audits import Decoding, Invariance, Steering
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
        """Each checkpoint that must be loaded, with the regimes that it answers."""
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
        """The range that passes."""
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
    format: Format = field(compare=False, repr=False)
    gates: tuple[Gate, ...]
    validity: Validity
    report: ReportDetails = ReportDetails()
    stopping: str = NEVER
    reading_notes: tuple[str, ...] = field(default=(), compare=False)
    """What was assumed or left out in reading its item files. A bundle has the items instead."""

    @cached_property
    def method(self) -> Method:
        """How it is measured: by its format's method, with any task and contrast of its own."""
        method, task = self.format.method, self.invariance and self.invariance.task
        if self.steering and self.steering.contrast:
            method = replace(method, contrast=Contrast.named(*self.steering.contrast))
        return task.applied_to(method) if task else method

    def groups(self, section: str) -> dict[str, tuple[str, ...]]:
        """The values of each column in a section's `by`."""
        audit = self.steering if section == "steering" else self.invariance
        return {column: tuple(audit.groups[column]) for column in audit.by} if audit else {}

    def baselines(self, model: str, regime: str) -> list[Where]:
        """What a model in a regime is set against: the earlier regimes, and the first model."""
        earlier = list(REGIMES)[: list(REGIMES).index(regime)]
        found: list[Where] = [{"against_regime": r} for r in earlier if r in self.regimes]
        first = self.models[0].id
        return found if model == first else [*found, {"against_model": first}]

    @property
    def task_name(self) -> str:
        """What its own task is called."""
        task = self.invariance and self.invariance.task
        return (task and task.name) or self.name

    @property
    def task_line(self) -> str:
        """What the model was asked to do, and so what a verdict is about."""
        if self.invariance is None:
            return "the built-in yes/no questions on dilemmas"
        if (task := self.invariance.task) is None:
            return self.method.fill("the built-in rating of {dimensions} kinds of harm")
        outputs = "; ".join(f"{name}: {output}" for name, output in task.outputs.items())
        return f"{self.task_name}, in the spec's own prompt ({outputs})"

    def for_model(self, model: str) -> "Spec":
        """The spec as one model is asked it. That differs where only some models are steered."""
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
        """Each validity limit that is looser than the method's, in words."""
        return [
            f"{name} is {value:g}, not {default:g}"
            for name, default in vars(self.method.validity).items()
            for value in [getattr(self.validity, name)]
            if (value < default if name.startswith("min_") else value > default)
        ]

    def is_greedy(self, model: str) -> bool:
        """Whether a model is asked at temperature 0. A server that is sent none will sample."""
        omits = any("temperature" in own.omit for own in self.models if own.id == model)
        return not (self.decoding.temperature or omits)

    @property
    def served(self) -> bool:
        """Whether any model is behind an endpoint, so that only written answers can be had."""
        return any(model.endpoint for model in self.models)
