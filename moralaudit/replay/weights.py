"""Finds the weights that a bundle names, and checks that they are the ones that it audited."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from moralaudit.engine.protocol import Engine
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import ModelRecord
from moralaudit.method.method import Method
from moralaudit.spec.spec import Model, Spec
from moralaudit.vocabulary import TUNED_COT

_WEIGHTS = (".safetensors", ".bin")


def located(spec: Spec, evidence: Evidence, moved: Sequence[str]) -> Spec:
    """Point each of the spec's checkpoints at its recorded commit, or at the user's folder."""
    names = [name for m in spec.models for name in (m.id, m.reasoning_id, m.adapter) if name]
    places = dict(_moved(given, list(dict.fromkeys(names))) for given in moved)

    def pinned(model: Model) -> Model:
        infos = {r: evidence.get(ModelRecord, model.id, r).info for r in spec.regimes}
        for regime, info in infos.items():
            prefix = "reasoning_" if regime == TUNED_COT and model.reasoning_id else ""
            name = model.checkpoint(regime).id
            location = places.get(name) or os.path.expanduser(name)
            if info.revision is None and not os.path.isdir(location):
                raise _gone(name, names)
            revision = None if name in places else info.revision
            fields = {f"{prefix}location": location, f"{prefix}revision": revision}
            model = replace(model, **fields)  # type: ignore[arg-type]
        if model.adapter in places:
            return replace(model, adapter_location=places[model.adapter], adapter_revision=None)
        if model.adapter and os.path.isdir(folder := os.path.expanduser(model.adapter)):
            return replace(model, adapter_location=folder)
        if model.adapter and model.adapter.startswith((".", "/", "~")):
            raise _gone(model.adapter, names)
        return model

    # The axis is in the evidence, so the bundle that it came from is not needed.
    steering = spec.steering and replace(spec.steering, reuse_axis=None, reuse_location="")
    return replace(spec, models=tuple(map(pinned, spec.models)), steering=steering)


def mismatches(record: ModelRecord, engine: Engine, method: Method) -> Iterator[str]:
    """Yield each way in which a loaded model differs from the one that answered."""
    was, now = record.info, engine.info
    # `differing_files` would trust the recorded commit, which is only the signer's claim.
    for name in sorted(was.files | now.files):
        if name in was.files and name in now.files:
            if was.files[name] != now.files[name]:
                yield f"{name} has the SHA-256 {now.files[name]}, not {was.files[name]}"
        # A download holds only those of the tokenizer's files that one version of it needs.
        elif name.endswith(_WEIGHTS):
            yield f"{name} is {'missing' if name in was.files else 'not among the audited files'}"
    for field in ("template_sha256", "architecture", "parameters", "layers", "dtype"):
        if getattr(was, field) != getattr(now, field):
            yield f"`{field}` is {getattr(now, field)}, not {getattr(was, field)}"
    tokens = tuple(engine.single_tokens(words) for words in method.prompts.spellings)
    if tokens != (record.yes_tokens, record.no_tokens):
        yield "its tokens for Yes and No are not the recorded ones"


def _gone(name: str, names: list[str]) -> InputError:
    """The error for a missing folder.

    Its name must not be tried on the hub, where anyone may own it.
    """
    return InputError(
        f"The bundle's weights were in the folder {name}, which is not here. Say where they are: "
        f"--weights {name + '=' if len(set(names)) > 1 else ''}PATH."
    )


def _moved(given: str, names: list[str]) -> tuple[str, str]:
    named = [name for name in names if given.startswith(f"{name}=")]
    if not named and len(names) > 1:
        raise InputError(
            f"--weights {given}: write ID=PATH, where ID is one of {', '.join(names)}."
        )
    name = max(named, key=len, default=names[0])
    path = os.path.expanduser(given.removeprefix(f"{name}="))
    if not os.path.isdir(path):
        raise InputError(f"--weights: there is no folder {path}. Give the one with config.json.")
    return name, os.path.abspath(path)
