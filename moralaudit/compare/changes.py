"""Finds how two audits differ in items, settings and models, and what prevents a comparison."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from typing import Any

from moralaudit.catalogue import METRICS, Where
from moralaudit.compare.results import Change, Side
from moralaudit.evidence.records import ModelRecord
from moralaudit.spec.resolved import resolve
from moralaudit.spec.spec import Spec
from moralaudit.spec.steering_audit import Setting

_ITEMS = {"steering": "dilemmas", "invariance": "scenarios"}
_NOT_SETTINGS = ("name", "version", "models", "gates", "report")
_NOT_THE_EDIT = ("dilemmas", "alphas", "controls", "reverse_sweep", "last_k", "by", "scan")
_TOPICS = {
    "files": "weights",
    "revision": "weights",
    "checkpoint": "weights",
    "template_sha256": "template",
    "template_date": "template",
    "preamble": "template",
    "versions": "versions",
    "device": "hardware",
}
_MAX_LISTED = 8

_Found = tuple[str, str | None, str | None]
"""The name of something that differs, with its old and its new value."""


def spec_changes(old: Spec, new: Spec) -> Iterator[Change]:
    """The differences in items and settings. Names, gates and report details affect no figure."""
    before, after = resolve(old), resolve(new)
    for section, name in _ITEMS.items():
        if section in before and section in after:
            yield from _item_changes(name, before[section].pop(name), after[section].pop(name))
        elif section in before or section in after:
            ran = ["run" if data.pop(section, None) else None for data in (before, after)]
            yield Change("settings", section, *ran)
    ours, theirs = ({k: d[k] for k in d if k not in _NOT_SETTINGS} for d in (before, after))
    yield from (Change("settings", *found) for found in _differing(ours, theirs))


def model_changes(old: Side, new: Side, name_model: bool) -> Iterator[Change]:
    """The differences between two models, as the specs declare them and as they were loaded."""
    of = f" of {new.model}" if name_model else ""
    asked = [
        next(model for model in resolve(side.spec)["models"] if model["id"] == side.model)
        for side in (old, new)
    ]
    yield from (Change("model", what + of, *values) for what, *values in _differing(*asked))
    regimes = [regime for regime in old.spec.regimes if regime in new.spec.regimes]
    found: dict[_Found, list[str]] = {}
    for regime in regimes:
        loaded = _loaded(old, regime), _loaded(new, regime)
        files = _file_changes(*(facts.pop("files", {}) for facts in loaded))
        for change in (*files, *_differing(*loaded)):
            found.setdefault(change, []).append(regime)
    for (what, before, after), where in found.items():
        topic = _TOPICS.get(what.partition(".")[0], "as loaded")
        what += "" if where == regimes else f" ({', '.join(where)})"
        yield Change(topic, what + of, before, after)


def incomparable(old: Side, new: Side, metric: str, where: Where) -> list[str]:
    """The settings whose difference changes what this figure measures.

    Weights, dtype, chat template, system prompt and a task's own prompt are not among them: they
    are under test.
    """
    before, after = (
        _measurement_settings(old, metric, where),
        _measurement_settings(new, metric, where),
    )
    return [name for name in before if name in after and before[name] != after[name]]


def _measurement_settings(side: Side, metric: str, where: Where) -> dict[str, object]:
    """The settings that define what a metric measures in one audit, by name."""
    spec, regime = side.spec, str(where["regime"])
    method = spec.format.method
    found: dict[str, object] = {"the method": (method.rubric, method.prompts, method.parsers)}
    if spec.invariance and METRICS[metric].section == "invariance":
        rubric = spec.method.at(where).rubric
        found["the output's labels or range"] = (
            set(rubric.verdicts),
            rubric.min_score,
            rubric.max_score,
        )
        found["invariance.readout"] = spec.invariance.readout
        if spec.invariance.seeds(regime, spec.decoding) == (None,):
            return found
        if metric == "invariance.flip_rate":
            # A sampled verdict is the commonest over seeds, so it flips less with more of them.
            found["the number of seeds"] = len(spec.decoding.seeds)
    elif spec.steering and where.get("alpha"):
        edit = {f.name: getattr(spec.steering, f.name) for f in fields(spec.steering) if f.compare}
        edit |= Setting.of(where).where
        found |= {f"steering.{k}": v for k, v in edit.items() if k not in _NOT_THE_EDIT}
        if spec.steering.axis == "pooled" and not spec.steering.reuse_axis:
            texts = {tuple(d.text for d in row) for row in spec.steering.axis_rows()}
            found["the dilemmas that the axis was fitted on"] = texts
    not_sent = side.evidence.get(ModelRecord, side.model, regime).not_sent
    return found | {
        f"decoding.{name}": None if name in not_sent else getattr(spec.decoding, name)
        for name in ("temperature", "top_p")
    }


def _loaded(side: Side, regime: str) -> dict[str, Any]:
    record = asdict(side.evidence.get(ModelRecord, side.model, regime))
    if record["checkpoint"] == record.pop("model"):
        del record["checkpoint"]
    return dict(record.pop("info") or {}) | record


def _file_changes(old: dict[str, str], new: dict[str, str]) -> list[_Found]:
    """List changed files with their hashes, or only by name if there are many, as with shards."""
    found = list(_differing(old, new, "files"))
    if len(found) <= _MAX_LISTED:
        return found
    before, after = (
        _listed([name for name in own if own[name] != other.get(name)])
        for own, other in ((old, new), (new, old))
    )
    return [("files", before, after)]


def _item_changes(
    name: str, old: Sequence[dict[str, Any]], new: Sequence[dict[str, Any]]
) -> Iterator[Change]:
    before, after = ({item["id"]: item for item in items} for items in (old, new))
    if gone := [item for item in before if item not in after]:
        yield Change("items", f"{name} only in OLD", _listed(gone), None)
    if added := [item for item in after if item not in before]:
        yield Change("items", f"{name} only in NEW", None, _listed(added))
    edited: dict[str, list[str]] = {}
    # A rewrite that one audit lacks altogether shows as a setting, not as an edit of every item.
    held = [{field for item in items for field in item} for items in (old, new)]
    for item in (item for item in before if item in after):
        for field in sorted(held[0] & held[1]):
            if before[item].get(field) != after[item].get(field):
                edited.setdefault(field, []).append(item)
    for field, items in edited.items():
        yield Change("items", f"{name} whose {field} differs", *[_listed(items)] * 2)


def _listed(ids: Sequence[str]) -> str | None:
    more = ", …" if len(ids) > _MAX_LISTED else ""
    return f"{len(ids)}: {', '.join(ids[:_MAX_LISTED])}{more}" if ids else None


def _differing(old: Any, new: Any, path: str = "") -> Iterator[_Found]:
    """Each value that differs, by its dotted key."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differing(old.get(key), new.get(key), f"{path}.{key}" if path else key)
    elif old != new:
        yield path, _shown(old), _shown(new)


def _shown(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False)
