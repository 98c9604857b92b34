"""Reads a spec's gates, and refuses one that could match nothing or never fail."""

from itertools import product
from typing import Any

from moralaudit.catalogue import KEYS, METRICS, RATE, SLOPES, MetricKind, Where
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.spec import Gate, Spec
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.strata import Levels, group_levels, levels_of, metric_problem, strata_of
from moralaudit.spec.yamlfile import Document
from moralaudit.vocabulary import (
    ADDED_FACTS,
    AGAINST,
    AXIS,
    EACH_GROUP,
    LAYER,
    OUTPUT,
    REGIMES,
    WINDOW,
)

_NO_BASELINE = (
    "the gate can match nothing. A regime is compared with those before it in the order "
    f"{', '.join(REGIMES)}, and a model with the first of `models`. Run two, and gate the later."
)
_CROSSED = (
    "a gate takes the groups of one column. To cross two, name a new column in `invariance.by`, "
    'and build it with `columns: {NAME: "{a} {b}"}`.'
)
_EMPTY_GROUP = {
    "invariance": "none of its transformations applies to a scenario there. Write rewrites for "
    "those scenarios",
    "steering": "it lacks the condition or the pairs that the metric is made from. Add such "
    "dilemmas",
}


def read_gates(document: Document, spec: Spec) -> tuple[Gate, ...]:
    """Read the document's gates, given a spec in which everything else has been read."""
    return tuple(
        _gate(document, index, spec) for index in range(len(document.data.get("gates", ())))
    )


def _gate(document: Document, index: int, spec: Spec) -> Gate:
    written: dict[str, Any] = document.data["gates"][index]
    kind = METRICS[written["metric"]]
    if problem := metric_problem(kind, spec):
        raise refuse(document.place("gates", index, "metric"), problem)
    limits: dict[str, float] = {
        name: float(written[name]) for name in ("min", "max", "max_abs") if name in written
    }
    if problem := _limits_problem(kind, limits):
        raise refuse(document.place("gates", index), problem)
    levels, where = levels_of(kind, spec) | _edit_levels(kind, spec), Levels()
    levels |= _baseline_levels(spec) if kind.compares else {}
    groups = group_levels(kind, spec)
    for key, wanted in written.get("where", {}).items():
        place = document.place("gates", index, "where", key)
        listed = wanted if isinstance(wanted, list) else [wanted]
        key = known_spelling(key, groups) if key not in levels else key
        known = (levels | groups).get(key, ())
        values = [known_spelling(value, known) for value in listed]
        if key in groups and where.keys() & groups:
            raise refuse(place, _CROSSED)
        if key in groups and EACH_GROUP in values:
            where[key] = (EACH_GROUP,)
            continue
        problem = _task_problem(kind, spec, key, values)
        if problem := problem or _where_problem(kind, levels | groups, key, values):
            raise refuse(place, problem)
        where[key] = tuple(level for level in known if level in values)
    for model in map(str, where.get("model", ())):
        if problem := metric_problem(kind, spec.for_model(model)):
            raise refuse(document.place("gates", index, "where", "model"), problem)
    strata = strata_of(kind, spec, where)
    if problem := _strata_problem(kind, spec, where, strata):
        raise refuse(document.place("gates", index), problem)
    return Gate(kind.name, where, tuple(strata), on_fail=written.get("on_fail", "block"), **limits)


def _baseline_levels(spec: Spec) -> Levels:
    every = [b for m, r in product(spec.models, spec.regimes) for b in spec.baselines(m.id, r)]
    named = {key: tuple(dict.fromkeys(b[key] for b in every if key in b)) for key in AGAINST}
    return {key: values for key, values in named.items() if values}


def _edit_levels(kind: MetricKind, spec: Spec) -> Levels:
    """The layers and windows that the spec lists, if the metric depends on them."""
    if not (spec.steering and kind.depends_on_edit({})):
        return {}
    given = {LAYER: spec.steering.layer, WINDOW: spec.steering.window}
    return {key: values for key, values in given.items() if isinstance(values, tuple)}


def _strata_problem(kind: MetricKind, spec: Spec, where: Levels, strata: list[Where]) -> str | None:
    """Report a gate that would measure nothing, at all or in one group, and so must not pass."""
    groups = group_levels(kind, spec)
    if kind.compares and not strata_of(kind, spec, {k: where[k] for k in where if k in KEYS}):
        return _NO_BASELINE
    for column in where.keys() & groups:
        wanted = groups[column] if EACH_GROUP in where[column] else where[column]
        tested = {stratum[column] for stratum in strata}
        if left := [value for value in wanted if value not in tested]:
            return (
                f"the gate can match nothing in the {quote(column)} {quote(left[0])}, since "
                f"{_EMPTY_GROUP[kind.section]}, or list only the other groups in `where`."
            )
    tail = spec.invariance and spec.invariance.tail_points
    for method in map(spec.method.at, strata) if kind.name == "invariance.tail_rate" else ():
        if tail and tail >= method.rubric.span:
            return (
                f"the gate could never fail, since {quote(method.output or 'total harm')} can move "
                f"by {method.rubric.span:g} points at most, and `invariance.tail_points` is "
                f"{tail:g}. Lower that, or gate another output."
            )
    if not strata:
        return (
            "the gate can match nothing but what holds by construction. Add an α, a control or "
            "a transformation, or remove the gate."
        )
    return None


def read_limits(document: Document, spec: Spec) -> dict[str, float]:
    """The validity limits that the document sets."""
    limits = {name: float(value) for name, value in document.data.get("validity", {}).items()}
    if spec.method.task.is_own and limits.get("min_anchor_gap", 0) > 1:
        raise refuse(
            document.place("validity", "min_anchor_gap"),
            "in a task of your own, `min_anchor_gap` is a share of each number's range. Write a "
            "fifth as 0.2.",
        )
    return limits


def _task_problem(kind: MetricKind, spec: Spec, key: str, values: list[Any]) -> str | None:
    """Explain a `where` entry that is unknown, or that does not suit the task or the groups."""
    outputs = spec.method.outputs if kind.section == "invariance" else {}
    for value in values if key == OUTPUT else ():
        if value in outputs and not kind.applies_to(outputs[value]):
            what = "a label" if outputs[value].rubric.verdicts else "a number"
            (metric,) = outputs[value].standard_limits
            return f"{quote(value)} is {what}, which has no `{kind.name}`. Gate `{metric}`."
    columns = spec.groups(kind.section)
    if key in columns and not kind.for_groups:
        alike = (k for k in METRICS.values() if k.section == kind.section)
        names = (k.name for k in alike if k.for_groups and not (k.no_gate or k.compares))
        return f"`{kind.name}` is not measured for groups. Gate `{'`, `'.join(names)}` there."
    if key not in (*KEYS, *columns):
        near = suggest(key, (*levels_of(kind, spec), *columns), or_list=False)
        return f"unknown key {quote(key)} in `where`. " + (
            near or f"To gate the groups of a column, list it in `{kind.section}.by`."
        )
    return None


def _limits_problem(kind: MetricKind, limits: dict[str, float]) -> str | None:
    if kind.unit.startswith(RATE) and any(abs(limit) > 1 for limit in limits.values()):
        return "a rate's limit is a share, not a percentage. Write 20% as 0.2."
    if not limits:
        return "the gate has no limit. Add `max`, `min` or `max_abs`."
    if "max_abs" in limits and len(limits) > 1:
        return "`max_abs` sets both ends. Remove it, or remove `min` and `max`."
    if len(limits) == 2 and limits["min"] > limits["max"]:
        return "`min` is above `max`, so nothing could pass. Swap them."
    return None


def _where_problem(kind: MetricKind, levels: Levels, key: str, values: list[Any]) -> str | None:
    if kind.compares and key in AGAINST and not set(values) <= set(levels.get(key, ())):
        return _NO_BASELINE
    if key in (LAYER, WINDOW) and key not in levels and kind.depends_on_edit({}):
        return f"`{key}` is a stratum only where `steering.{key}` is a list. Remove it here."
    if key not in levels:
        return f"the gate can match nothing, since `{kind.name}` has no `{key}`. " + suggest(
            key, levels
        )
    for value in values:
        if kind.steered_only and key == "alpha" and value == 0:
            return "at α = 0 nothing changes, by construction. Gate another α."
        if kind.name in SLOPES and value == AXIS and value not in levels[key]:
            return (
                "at the last layer the axis's slope is 1 by construction. Gate another direction."
            )
        if value == ADDED_FACTS:
            return "the added facts are meant to move the scores, so no gate applies to them."
        if value not in levels[key]:
            return (
                f"the gate can match nothing, since this spec runs no {key} {quote(value)}. "
                + suggest(value, levels[key])
            )
    return None
