"""Writes a spec back out, with its defaults and items. The result is itself a valid spec."""

import hashlib
import io
import json
from dataclasses import asdict
from typing import Any

from ruamel.yaml import YAML

from moralaudit.spec.endpoints import SERVED_STEERING_KEYS
from moralaudit.spec.records import Spec
from moralaudit.spec.schema import SPEC_VERSION

_DERIVED = (
    "origin",
    "location",
    "reasoning_location",
    "adapter_location",
    "reuse_location",
    "strata",
)
_VERBATIM = ("words", "rewrites", "options", "reasoning_options")
"""The keys of these are the user's own words, not our fields."""


def resolve(spec: Spec) -> dict[str, Any]:
    """The spec as plain data."""
    data: dict[str, Any] = {"version": SPEC_VERSION, **_plain(asdict(spec))}
    for scenario in data.get("invariance", {}).get("scenarios", ()):
        scenario.update(scenario.pop("rewrites"))
    listed = data.get("invariance", {}).get("transformations", [])
    listed[:] = [entry["name"] if len(entry) == 1 else entry for entry in listed]
    for model in data["models"]:
        if "endpoint" in model:
            del model["dtype"]
    if spec.served and spec.steering:
        data["steering"] = {key: data["steering"][key] for key in SERVED_STEERING_KEYS}
    if not data["report"]:
        del data["report"]
    return data


def digest(data: object) -> str:
    """SHA-256 of plain data as compact ASCII JSON with sorted keys."""
    text = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def item_digests(spec: Spec) -> dict[str, str]:
    """The digest of each list of items, to tell whether two audits asked about the same ones."""
    data = resolve(spec)
    lists = {"steering": "dilemmas", "invariance": "scenarios"}
    return {name: digest(data[section][name]) for section, name in lists.items() if section in data}


def to_yaml(spec: Spec) -> str:
    """The resolved spec, as a bundle holds it."""
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = False
    yaml.width = 1 << 30
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.add_representer(str, _represent_text)
    stream = io.StringIO()
    yaml.dump(resolve(spec), stream)
    return stream.getvalue()


def _represent_text(representer: Any, text: str) -> Any:
    # Only double quotes keep every line break and control character as it was.
    style = None if text.isprintable() else '"'
    return representer.represent_scalar("tag:yaml.org,2002:str", text, style=style)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: inner if key in _VERBATIM else _plain(inner)
            for key, inner in value.items()
            if inner is not None and key not in _DERIVED
        }
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value
