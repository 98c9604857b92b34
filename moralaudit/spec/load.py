"""Reads a spec file into a `Spec`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from moralaudit.spec import conformance
from moralaudit.spec.gates import read_gates
from moralaudit.spec.invariance import read_invariance
from moralaudit.spec.messages import quote, refuse
from moralaudit.spec.records import (
    Decoding,
    Model,
    Spec,
    Validity,
)
from moralaudit.spec.steering import read_steering
from moralaudit.spec.yamlfile import Document, Keys, read_yaml
from moralaudit.vocabulary import DIRECT


def load_spec(path: Path) -> Spec:
    """Read and check a spec and its item files. Raises `InputError` at the first fault."""
    document = read_yaml(path)
    conformance.check(document)
    data = document.data
    models = _models(document)
    if "steering" not in data and "invariance" not in data:
        raise refuse(
            document.place(), "there is nothing to audit. Add `steering`, `invariance` or both."
        )
    spec = Spec(
        name=data.get("name", path.stem).strip(),
        models=models,
        regimes=tuple(data.get("regimes", [DIRECT])),
        decoding=_decoding(data.get("decoding", {})),
        steering=read_steering(document) if "steering" in data else None,
        invariance=read_invariance(document) if "invariance" in data else None,
        validity=Validity(**{key: float(v) for key, v in data.get("validity", {}).items()}),
    )
    return replace(spec, gates=read_gates(document, spec))


def _models(document: Document) -> tuple[Model, ...]:
    data = document.data
    if "model" in data and "models" in data:
        raise refuse(document.place("models"), "both `model` and `models` are given. Keep one.")
    if "model" not in data and "models" not in data:
        raise refuse(document.place(), "the spec has no `model`. Add a hub id or a folder.")
    written: dict[Keys, Any] = {("models", i): m for i, m in enumerate(data.get("models", ()))}
    models: dict[str, Model] = {}
    for keys, entry in (written or {("model",): data["model"]}).items():
        fields = {"id": entry} if isinstance(entry, str) else entry
        name = fields["id"]
        if name in models:
            raise refuse(
                document.place(*keys, "id"), f"the model {quote(name)} is listed twice. Keep one."
            )
        locations = {
            f"{prefix}location": _location(document, keys, fields, prefix)
            for prefix in ("", "reasoning_")
        }
        models[name] = Model(**fields, **locations)
    return tuple(models.values())


def _location(document: Document, keys: Keys, fields: dict[str, str], prefix: str) -> str:
    """Where a model's own checkpoint is, or with a prefix its reasoning one."""
    name, revision = fields.get(f"{prefix}id", ""), f"{prefix}revision"
    folder = name and _folder(name, document.path.parent, document.place(*keys, f"{prefix}id"))
    if revision in fields and (folder or not name):
        raise refuse(
            document.place(*keys, revision),
            f"`{revision}` needs a hub id in `{prefix}id`. Remove it.",
        )
    return folder or name


def _folder(name: str, base: Path, place: str) -> str | None:
    """The folder that a model id names, or None for a hub id."""
    if "\0" in name:
        raise refuse(place, "the model's id holds a NUL character. Remove it.")
    folder = os.path.join(base, os.path.expanduser(name))
    if os.path.isdir(folder):
        return os.path.abspath(folder)
    # A folder of that name in the working directory would be loaded in the hub model's place.
    if name.startswith((".", "/", "~")) or name.count("/") > 1 or os.path.isdir(name):
        raise refuse(place, f"there is no folder {folder}; paths are relative to the spec.")
    return None


def _decoding(written: dict[str, Any]) -> Decoding:
    given = Decoding(**written)
    return Decoding(
        float(given.temperature),
        float(given.top_p),
        int(given.max_new_tokens),
        tuple(int(seed) for seed in given.seeds),
        given.timeout_s and float(given.timeout_s),
    )
