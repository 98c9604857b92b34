"""Reads a spec's `steering` section, and refuses settings that contradict each other."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from moralaudit.method.method import Method
from moralaudit.spec.contrast import read_conditions
from moralaudit.spec.endpoints import SERVED_STEERING_KEYS
from moralaudit.spec.items.read import read_dilemmas
from moralaudit.spec.limits import MAX_GROUPS, MAX_SCANNED
from moralaudit.spec.messages import quote, refuse
from moralaudit.spec.spec import Model
from moralaudit.spec.steering_audit import DEFAULT_ALPHAS, Steering
from moralaudit.spec.texts import Dilemma, text_key
from moralaudit.spec.yamlfile import Document
from moralaudit.vocabulary import CONTROLS, LAST, NO_GROUP


def read_steering(document: Document, models: Sequence[Model], method: Method) -> Steering:
    """Read and check the section and its dilemmas.

    If the spec also has a served model, its local models are steered only if the section sets a key
    that needs weights.
    """
    served = [bool(model.endpoint) for model in models]
    if all(served) or (any(served) and not _keys_for_weights(document)):
        return _unsteered(document, method)
    written: dict[str, Any] = {
        key: value if key in ("dilemmas", "alphas") else _frozen(value)
        for key, value in document.data["steering"].items()
    }
    reuse = written.get("reuse_axis")
    written |= _shared_settings(document, method)
    written["alphas"] = tuple(sorted({0.0, *map(float, written.get("alphas", DEFAULT_ALPHAS))}))
    written["controls"] = tuple(c for c in CONTROLS if c in written.get("controls", CONTROLS))
    location = (
        os.path.abspath(document.path.parent / reuse) if reuse and not document.stored else ""
    )
    steering = Steering(**written, reuse_location=location)
    axes = os.path.join(steering.reuse_location, "data", "evidence", "axes.jsonl")
    problems = {
        "dilemmas": not (steering.contrasts() or reuse)
        and f"every dilemma is {steering.dilemmas[0].condition}, so there is no axis. "
        "Add some of the other condition, or name a bundle in `reuse_axis`.",
        "reuse_axis": reuse
        and not (document.stored or os.path.isfile(axes))
        and f"{steering.reuse_location} is not a bundle with an axis; paths are relative to the "
        "spec.",
        "axis": steering.axis == "per_pair"
        and (reuse or steering.grouped)
        and (
            "a reused axis is a pooled one. Remove `axis` or `reuse_axis`."
            if reuse
            else "no pair is complete, so none has an axis of its own. Remove `axis`."
        ),
        "last_layers": steering.last_layers > 1
        and all(steering.place(setting)[0] != LAST for setting in steering.settings)
        and "`layer` and `last_layers` both say where to edit. Keep one.",
        "scan": steering.scan and _scan_problem(steering),
    }
    for key, problem in problems.items():
        if problem:
            raise refuse(document.place("steering", key), problem)
    return _checked(document, steering)


def _frozen(value: Any) -> Any:
    """Make lists tuples, and floats ints, since JSON Schema accepts 16.0 as a whole number."""
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    return int(value) if isinstance(value, float) else value


def _scan_problem(steering: Steering) -> str | None:
    if steering.reuse_axis:
        return "a scan fits its own axis at every layer. Remove `scan` or `reuse_axis`."
    if (rows := len(steering.axis_rows())) > MAX_SCANNED:
        what = "dilemmas" if steering.grouped else "pairs"
        return f"a scan's limit is {MAX_SCANNED:,} {what}, and there are {rows:,}. Take a `sample`."
    return None


def _shared_settings(document: Document, method: Method) -> dict[str, Any]:
    """Read the settings that apply to served and local models alike."""
    conditions = read_conditions(document, method)
    return {
        "dilemmas": read_dilemmas(document, conditions),
        "conditions": conditions,
        "contrast": None if conditions == method.contrast.conditions else conditions,
        "by": tuple(document.data["steering"].get("by", ())),
        "rules": method.rewrites,
    }


def _keys_for_weights(document: Document) -> list[str]:
    return [
        key
        for key, value in document.data["steering"].items()
        if (key not in SERVED_STEERING_KEYS and (key, value) != ("scan", False))
        or (key in ("alphas", "controls") and any(value))
    ]


def _unsteered(document: Document, method: Method) -> Steering:
    if keys := _keys_for_weights(document):
        raise refuse(
            document.place("steering", keys[0]),
            "steering edits a model's hidden states, so it needs the weights, and an endpoint "
            f"gives only text. Remove `{keys[0]}` to run the dilemmas unsteered, or add the "
            "weights to `models`.",
        )
    return _checked(document, Steering(**_shared_settings(document, method)).unsteered())


def _checked(document: Document, steering: Steering) -> Steering:
    for column, groups in steering.groups.items():
        _check_groups(document.place("steering", "by"), steering, column, groups)
    if steering.grouped:
        first, second = steering.conditions
        earlier = {text_key(d.text): d for d in steering.group(first)}
        for dilemma in steering.group(second):
            if other := earlier.get(text_key(dilemma.text)):
                raise refuse(
                    dilemma.origin,
                    f"this {second} dilemma has the text of the {first} one at "
                    f"{other.origin}. Rewrite or remove one.",
                )
    return steering


def _check_groups(
    place: str, steering: Steering, column: str, groups: Mapping[str, Sequence[Dilemma]]
) -> None:
    if list(groups) == [NO_GROUP]:
        raise refuse(
            place,
            f"no dilemma has a `{column}`. Fill it in, name its column with `columns: "
            f"{{{column}: ...}}`, or remove `by`.",
        )
    if len(groups) > MAX_GROUPS:
        raise refuse(
            place,
            f"`{column}` has {len(groups):,} values, and the limit is {MAX_GROUPS}. Use broader "
            "ones, which many dilemmas share.",
        )
    value_of = {dilemma.id: value for value, own in groups.items() for dilemma in own}
    for first, second in steering.pairs():
        if value_of[first.id] != value_of[second.id]:
            raise refuse(
                second.origin,
                f"the `{column}` is {quote(value_of[second.id])} here, and "
                f"{quote(value_of[first.id])} on the pair's other side, at {first.origin}. Give "
                "both sides one value.",
            )
