"""Writes a spec back out, with its defaults and items. The result is itself a valid spec."""

import hashlib
import json
from dataclasses import Field, fields, is_dataclass
from typing import Any

import yaml

from moralaudit.spec.endpoints import SERVED_STEERING_KEYS
from moralaudit.spec.schema import SPEC_VERSION
from moralaudit.spec.spec import Spec
from moralaudit.spec.yamlfile import plain_value

_ALWAYS_WRITTEN = {
    *("temperature", "top_p", "max_new_tokens", "seeds", "dtype", "on_fail", "report"),
    *("alphas", "geometry", "axis", "window", "window_steps", "window_start", "layer"),
    *("last_layers", "pca", "preserve_norm", "last_k", "controls", "reverse_sweep"),
    *("readout", "mitigation"),
}
"""The keys whose defaults format 1 wrote out. Adding to them would change old specs' hashes."""


def resolve(spec: Spec) -> dict[str, Any]:
    """The spec as plain data, without derived fields or paths that are local to this machine."""
    data: dict[str, Any] = {"version": SPEC_VERSION, **_plain(spec)}
    for scenario in data.get("invariance", {}).get("scenarios", ()):
        scenario.update(scenario.pop("columns") | scenario.pop("rewrites"))
    for anchor in data.get("invariance", {}).get("task", {}).get("anchors", ()):
        del anchor["kind"]
        anchor.update(anchor.pop("columns") | anchor.pop("right"))
    listed = data.get("invariance", {}).get("transformations", [])
    listed[:] = [entry["name"] if len(entry) == 1 else entry for entry in listed]
    for model in data["models"]:
        if "endpoint" in model:
            del model["dtype"]
    if spec.steering and spec.steering.from_text:
        data["steering"] = {k: v for k, v in data["steering"].items() if k in SERVED_STEERING_KEYS}
    if not data["report"]:
        del data["report"]
    return data


def digest(data: object) -> str:
    """SHA-256 of plain data as compact ASCII JSON with sorted keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def item_digests(spec: Spec) -> dict[str, str]:
    """Hash each list of items and the task, to tell whether two audits share them."""
    data = resolve(spec)
    lists = ("steering", "dilemmas"), ("invariance", "scenarios"), ("invariance", "task")
    return {name: digest(data[part][name]) for part, name in lists if name in data.get(part, ())}


def to_yaml(spec: Spec) -> str:
    """The resolved spec as YAML, in the form that a bundle stores."""
    return dump_yaml(resolve(spec))


def dump_yaml(data: object) -> str:
    """Write plain data as YAML that means the same under YAML 1.1 and 1.2."""
    return str(yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30))


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, _: object) -> bool:
        return True

    def represent_text(self, text: str) -> Any:
        # Only double quotes keep every line break and control character as it was.
        style = None if text.isprintable() and plain_value(text) == text else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _Dumper.represent_text)


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if is_dataclass(value):
        named = ((f, getattr(value, f.name)) for f in fields(value))
        return {f.name: _plain(inner) for f, inner in named if _is_written(f, inner)}
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items()}
    return value


def _is_written(field: Field[Any], value: object) -> bool:
    """Omit a key that is newer than format 1 while it has its default, so hashes don't change."""
    is_default = value == field.default and field.name not in _ALWAYS_WRITTEN
    return field.compare and field.name != "strata" and not is_default and value is not None
