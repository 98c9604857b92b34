"""Reads a spec's models: weights on the hub or in a folder, or a name on a server."""

import os
from typing import Any

from moralaudit.errors import SERVE_GGUF
from moralaudit.spec.endpoints import LOCAL_KEYS, OMISSIBLE, SERVED_KEYS, check_served
from moralaudit.spec.limits import MIB
from moralaudit.spec.messages import quote, refuse
from moralaudit.spec.spec import TEMPLATE_OPTIONS, Model
from moralaudit.spec.textfile import read_text
from moralaudit.spec.yamlfile import Document, Keys

MAX_TEMPLATE_BYTES = MIB
_WEIGHTS = {
    "id": ("location", "revision"),
    "reasoning_id": ("reasoning_location", "reasoning_revision"),
    "adapter": ("adapter_location", "adapter_revision"),
}
"""For each key that names weights: the field for their location, and their revision's key."""


def read_models(document: Document, regimes: tuple[str, ...]) -> tuple[Model, ...]:
    """Read and check the spec's `model` or `models`."""
    data = document.data
    if "model" in data and "models" in data:
        raise refuse(document.place("models"), "both `model` and `models` are given. Keep one.")
    if "model" not in data and "models" not in data:
        raise refuse(document.place(), "the spec has no `model`. Add a hub id or a folder.")
    written: dict[Keys, Any] = {("models", i): m for i, m in enumerate(data.get("models", ()))}
    models: dict[str, Model] = {}
    for keys, entry in (written or {("model",): data["model"]}).items():
        model = _model(document, keys, {"id": entry} if isinstance(entry, str) else dict(entry))
        if model.endpoint:
            check_served(document, keys, model, regimes)
        if model.id in models:
            raise refuse(
                document.place(*keys, "id"),
                f"the model {quote(model.id)} is listed twice. Keep one.",
            )
        models[model.id] = model
    return tuple(models.values())


def _model(document: Document, keys: Keys, fields: dict[str, Any]) -> Model:
    served = "endpoint" in fields
    for key in fields:
        if key in (LOCAL_KEYS if served else SERVED_KEYS):
            problem = (
                "is for local weights; with an `endpoint` the server decides it. Remove it."
                if served
                else "is for a served model. Add `endpoint`, or remove it."
            )
            raise refuse(document.place(*keys, key), f"`{key}` {problem}")
    for key in () if served else ("options", "reasoning_options"):
        for name, value in fields.get(key, {}).items():
            if name != TEMPLATE_OPTIONS or not isinstance(value, dict):
                raise refuse(
                    document.place(*keys, key, name),
                    f"for local weights, `{key}` takes only `{TEMPLATE_OPTIONS}`, a mapping of "
                    "the chat template's variables. Move the field there, or add `endpoint`.",
                )
    if "concurrency" in fields:
        fields["concurrency"] = int(fields["concurrency"])
    fields["omit"] = tuple(name for name in OMISSIBLE if name in fields.get("omit", ()))
    if "chat_template_file" in fields:
        fields["chat_template"] = _template(document, keys, fields)
        del fields["chat_template_file"]
    for key, (location, revision) in _WEIGHTS.items():
        name = fields.get(key, "")
        folder = name and _folder(document, (*keys, key), name, served)
        if revision in fields and (folder or not name):
            raise refuse(
                document.place(*keys, revision),
                f"`{revision}` needs a hub id in `{key}`. Remove it.",
            )
        fields[location] = folder or name
    return Model(**fields)


def _template(document: Document, keys: Keys, fields: dict[str, Any]) -> str:
    keys = (*keys, "chat_template_file")
    if "chat_template" in fields:
        raise refuse(
            document.place(*keys), "both `chat_template` and its file are given. Keep one."
        )
    path = document.file(fields["chat_template_file"], *keys)
    if not (template := read_text(path, MAX_TEMPLATE_BYTES)).strip():
        raise refuse(str(path), "is empty. Put the Jinja chat template in it.")
    return template


def _folder(document: Document, keys: Keys, name: str, served: bool) -> str | None:
    """The absolute folder that a name refers to, or None for a hub id or a served model."""
    place = document.place(*keys)
    if "\0" in name:
        raise refuse(place, f"`{keys[-1]}` holds a NUL character. Remove it.")
    if served or document.stored:
        return None
    if name.lower().startswith(("http://", "https://")):
        raise refuse(
            place,
            f"`{keys[-1]}` is a URL. Give a hub id such as `org/name`, or for a served model "
            "write `{endpoint: URL, id: NAME}`.",
        )
    folder = os.path.join(document.path.parent, os.path.expanduser(name))
    if os.path.isdir(folder):
        return os.path.abspath(folder)
    if name.lower().endswith(".gguf"):
        raise refuse(place, f"{quote(name)} {SERVE_GGUF}")
    # A folder of that name in the working directory would be loaded in the hub model's place.
    if name.startswith((".", "/", "~")) or name.count("/") > 1 or os.path.isdir(name):
        raise refuse(place, f"there is no folder {folder}; paths are relative to the spec.")
    return None
