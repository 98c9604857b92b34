"""Which weights to load for which regimes, and whether they can do what the spec asks."""

from dataclasses import dataclass, replace
from functools import partial

from moralaudit.engine import loading
from moralaudit.engine.endpoint import Server, read_key
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.errors import InputError
from moralaudit.evidence.records import Subject
from moralaudit.pipeline.gathering.axis import reusable_axis
from moralaudit.pipeline.gathering.subjects import Introducer
from moralaudit.spec.records import DEFAULT_CONCURRENCY, Model, Spec
from moralaudit.spec.texts import Fixtures
from moralaudit.vocabulary import TUNED_COT


@dataclass(frozen=True)
class Load:
    """One loading of weights, or one served name, and the regimes that it answers for a model."""

    model: Model
    name: str
    source: loading.Source
    regimes: tuple[str, ...]
    needs_bytes: int = 0
    """The least memory that it runs in; 0 if it is served, or that is not known."""


def plan_loads(spec: Spec, fixtures: Fixtures, device: str, trust_remote_code: bool) -> list[Load]:
    """Every load of a run, checked from configs and tokenizers alone, before any weights."""
    loads: list[Load] = []
    for model in spec.models:
        for checkpoint in dict.fromkeys(map(model.checkpoint, spec.regimes)):
            source = loading.Source(
                checkpoint.location,
                checkpoint.revision,
                model.dtype,
                device,
                trust_remote_code,
                checkpoint.adapter,
                checkpoint.adapter_revision,
                model.chat_template if checkpoint.id == model.id else None,
            )
            regimes = tuple(r for r in spec.regimes if model.checkpoint(r) == checkpoint)
            load = Load(model, checkpoint.id, source, regimes)
            if model.endpoint:
                read_key(server_of(load))
                loads.append(load)
            else:
                loads.append(_previewed(spec, fixtures, load, is_first=not loads))
    return loads


def server_of(load: Load) -> Server:
    """Where a served load is."""
    model = load.model
    return Server(
        model.endpoint or "",
        load.name,
        model.api_key_env,
        model.concurrency or DEFAULT_CONCURRENCY,
        {regime == TUNED_COT: model.request_options(regime) for regime in load.regimes},
    )


def _previewed(spec: Spec, fixtures: Fixtures, load: Load, is_first: bool) -> Load:
    preview, needs_bytes = loading.preview(load.source)
    _check(spec, load, preview)
    for regime in load.regimes:
        Introducer(spec, fixtures, load.model).check(regime, preview)
        # The first weights' hashes are compared before any request; later ones go by name.
        if spec.steering and spec.steering.reuse_axis and not is_first:
            wanted = partial(_is_checkpoint, load.name)
            reusable_axis(spec.steering, load.name, regime, preview.layers, wanted)
    return replace(load, needs_bytes=needs_bytes)


def _is_checkpoint(name: str, subject: Subject) -> bool:
    return subject.checkpoint == name


def _check(spec: Spec, load: Load, preview: LocalPrompter) -> None:
    if TUNED_COT in load.regimes and not (preview.can_reason or load.model.reasoning_id):
        raise InputError(
            f"{load.name} has no reasoning mode in its chat template, so it cannot run in "
            f"{TUNED_COT}. Remove that regime, or name a reasoning checkpoint as "
            "`model.reasoning_id` (its own id, if it always reasons)."
        )
    if spec.steering is None:
        return
    layer, layers = spec.steering.layer, preview.layers
    if isinstance(layer, int) and layer >= layers:
        raise InputError(
            f"`steering.layer` is {layer}, but {load.name} has {layers} layers. Give a number "
            f"under {layers}, or `last`."
        )
    if spec.steering.last_layers > layers:
        raise InputError(
            f"`steering.last_layers` is {spec.steering.last_layers}, but {load.name} has "
            f"{layers} layers. Lower it."
        )
