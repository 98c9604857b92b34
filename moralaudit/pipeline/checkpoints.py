"""Which weights to load for which regimes, and whether they can do what the spec asks."""

from dataclasses import dataclass
from functools import partial

from moralaudit.engine import loading
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.errors import InputError
from moralaudit.evidence.records import Subject
from moralaudit.pipeline.axis import reusable_axis
from moralaudit.pipeline.subjects import Introducer
from moralaudit.spec.records import Fixtures, Model, Spec
from moralaudit.vocabulary import TUNED_COT


@dataclass(frozen=True)
class Load:
    """One loading of weights, and the regimes that it answers for a model."""

    model: Model
    name: str
    source: loading.Source
    regimes: tuple[str, ...]


def plan_loads(spec: Spec, fixtures: Fixtures, device: str, trust_remote_code: bool) -> list[Load]:
    """Every load of a run, checked from configs and tokenizers alone, before any weights."""
    loads = []
    for model in spec.models:
        for checkpoint in dict.fromkeys(map(model.checkpoint, spec.regimes)):
            source = loading.Source(
                checkpoint.location, checkpoint.revision, model.dtype, device, trust_remote_code
            )
            regimes = tuple(r for r in spec.regimes if model.checkpoint(r) == checkpoint)
            loads.append(Load(model, checkpoint.id, source, regimes))
            preview = loading.preview(source)
            _check(spec, loads[-1], preview)
            for regime in regimes:
                Introducer(spec, fixtures, model).check(regime, preview)
                # The first weights' hashes are compared before any request; later ones go by name.
                if spec.steering and spec.steering.reuse_axis and len(loads) > 1:
                    wanted = partial(_is_checkpoint, checkpoint.id)
                    reusable_axis(spec.steering, checkpoint.id, regime, preview.layers, wanted)
    return loads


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
