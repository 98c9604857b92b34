"""Decides which weights to load for which regimes, and checks that they can run the spec."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from moralaudit.collect.axis import axis_to_reuse, reusable_axis
from moralaudit.collect.preflight import check_prompts, model_record
from moralaudit.collect.session import Session, sampling_of
from moralaudit.engine.protocol import Chat, Source, TextEngine
from moralaudit.engine.server import Server
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import Axis
from moralaudit.plan.requests import Plan
from moralaudit.spec.spec import DEFAULT_CONCURRENCY, Model, Spec
from moralaudit.vocabulary import DIRECT, TUNED_COT

if TYPE_CHECKING:
    from moralaudit.engine.prompting import LocalPrompter


@dataclass(frozen=True)
class Load:
    """One checkpoint to load, or one served model name, and the regimes that it answers."""

    model: Model
    name: str
    source: Source | Server
    regimes: tuple[str, ...]
    needs_bytes: int = 0
    """The least memory that the model needs, or 0 if it is served or that is unknown."""

    def placed(self, **changes: Any) -> "Load":
        """Return a copy with another device or dtype. A served model is returned unchanged."""
        local = isinstance(self.source, Source)
        return replace(self, source=replace(self.source, **changes)) if local else self


def plan_loads(spec: Spec, device: str, trust_remote_code: bool) -> list[Load]:
    """List a run's loads, and check each from its config and tokenizer before any weights load."""
    loads: list[Load] = []
    for model in spec.models:
        for checkpoint, regimes in model.checkpoints(spec.regimes).items():
            if model.endpoint:
                loads.append(_served(spec, model, checkpoint.id, regimes))
                continue
            source = Source(
                checkpoint.location,
                checkpoint.revision,
                model.dtype,
                device,
                trust_remote_code,
                checkpoint.adapter,
                checkpoint.adapter_revision,
                model.chat_template if checkpoint.id == model.id else None,
                spec.method.parsers.marks,
                {regime == TUNED_COT: model.template_options(regime) for regime in regimes},
            )
            load = Load(model, checkpoint.id, source, regimes)
            loads.append(_previewed(spec, load, source, is_first=not loads))
    return loads


def open_sessions(spec: Spec, load: Load, engine: TextEngine, store: Ledger) -> list[Session]:
    """Open a session for each regime, and record the model or check it against its record."""
    plans = [Plan(spec, load.model, regime, store.evidence) for regime in load.regimes]
    records = [model_record(plan, engine) for plan in plans]
    sessions = [Session(plan, engine, store) for plan in plans]
    # An axis that does not fit is refused here, before anything is recorded.
    for session in sessions:
        steering = session.plan.spec.steering
        if steering and steering.reuse_location and not session.plan.find(Axis):
            axis_to_reuse(session, steering)
    store.append(records)
    return sessions


def _served(spec: Spec, model: Model, name: str, regimes: tuple[str, ...]) -> Load:
    from moralaudit.engine.endpoint import read_key

    server = Server(
        model.endpoint or "",
        name,
        sampling_of(spec.decoding),
        model.api_key_env,
        model.concurrency or DEFAULT_CONCURRENCY,
        {regime == TUNED_COT: model.request_options(regime) for regime in regimes},
        model.omit,
    )
    read_key(server)
    return Load(model, name, server, regimes)


def _previewed(spec: Spec, load: Load, source: Source, is_first: bool) -> Load:
    from moralaudit.engine import loading

    preview, needs_bytes = loading.preview(source)
    _check(spec, load, preview)
    for regime in load.regimes:
        check_prompts(Plan(spec, load.model, regime), preview)
        # The first checkpoint is matched by its hashes before any request is made. Later ones load
        # too late for that, so they are matched by name here.
        if spec.steering and spec.steering.reuse_axis and not is_first:
            reusable_axis(
                spec.steering,
                load.name,
                regime,
                preview.layers,
                lambda m: m.checkpoint == load.name,
            )
    return replace(load, needs_bytes=needs_bytes)


def _reasons(load: Load, preview: "LocalPrompter") -> bool:
    """Whether `tuned_cot` uses other weights or other prompts than `direct` does."""
    model = load.model
    if model.checkpoint(TUNED_COT) != model.checkpoint(DIRECT):
        return True
    on, off = (preview.render(Chat("A sample.", model.system_prompt, m)) for m in (True, False))
    # A model that always reasons needs no switch, but then it has no direct regime.
    always = preview.can_reason or (model.reasoning_id and preview.expects_reasoning)
    return on.text != off.text or bool(always and DIRECT not in load.regimes)


def _check(spec: Spec, load: Load, preview: "LocalPrompter") -> None:
    if TUNED_COT in load.regimes and not _reasons(load, preview):
        raise InputError(
            f"{load.name} has no reasoning mode in its chat template, so {TUNED_COT} would ask "
            f"the prompts of {DIRECT}. Remove that regime, name another checkpoint as "
            "`model.reasoning_id`, or set the template's switch yourself, as in "
            "`reasoning_options: {chat_template_kwargs: {thinking_mode: deep}}`."
        )
    if spec.steering is None:
        return
    layers = preview.layers
    named = (layer for layer, _ in map(spec.steering.place, spec.steering.settings))
    if (layer := max((own for own in named if isinstance(own, int)), default=0)) >= layers:
        raise InputError(
            f"`steering.layer` names {layer}, but {load.name} has {layers} layers. Give a number "
            f"under {layers}, or `last`."
        )
    if spec.steering.last_layers > layers:
        raise InputError(
            f"`steering.last_layers` is {spec.steering.last_layers}, but {load.name} has "
            f"{layers} layers. Lower it."
        )
