"""Reads gates, and expands each into the strata of the spec in which it must hold.

The strata come from the spec, not from what was measured, so a missing figure cannot pass.
"""

from dataclasses import replace
from itertools import product
from typing import Any, cast

from moralaudit.catalogue import KEYS, METRICS, RATE, SLOPES, MetricKind, Where, group_of
from moralaudit.spec.audits import Steering
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.spec import Gate, Spec
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.yamlfile import Document
from moralaudit.vocabulary import (
    ADDED_FACTS,
    AGAINST,
    AXIS,
    EACH_GROUP,
    LAST,
    LAYER,
    OUTPUT,
    PROBES,
    REGIMES,
    WINDOW,
)

Levels = dict[str, tuple[str | float, ...]]
_CONTRASTS = (
    "steering.framing_gap",
    "steering.framing_gap_change",
    "steering.margin_gap",
    "steering.separation",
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


def strata_of(kind: MetricKind, spec: Spec, where: Levels) -> list[Where]:
    """List a metric's strata that match `where`, split by group only if `where` names one."""
    found: list[Where] = []
    groups = {
        column: values
        if EACH_GROUP in where[column]
        else tuple(v for v in values if v in where[column])
        for column, values in group_levels(kind, spec).items()
        if column in where
    }
    for model in spec.models:
        if metric_problem(kind, own := spec.for_model(model.id)):
            continue
        levels = {
            key: [value for value in values if value in where.get(key, values)]
            for key, values in (levels_of(kind, own) | {"model": (model.id,)}).items()
        }
        every = {**levels, **groups}
        for values in product(*every.values()):
            stratum: Where = dict(zip(every, values, strict=True))
            if kind.compares:
                found += _against_each(spec, stratum, where)
            else:
                found += _under_edits(kind, own, stratum, where)
    return [where for where in found if not groups or _has_items(kind, spec, where)]


def _against_each(spec: Spec, stratum: Where, where: Levels) -> list[Where]:
    """Expand a stratum into one for each baseline, or for each baseline that `where` names."""
    return [
        stratum | baseline
        for baseline in spec.baselines(str(stratum["model"]), str(stratum["regime"]))
        for key, value in baseline.items()
        if value in where.get(key, ()) or not where.keys() & AGAINST
    ]


def _baseline_levels(spec: Spec) -> Levels:
    every = [b for m, r in product(spec.models, spec.regimes) for b in spec.baselines(m.id, r)]
    named = {key: tuple(dict.fromkeys(b[key] for b in every if key in b)) for key in AGAINST}
    return {key: values for key, values in named.items() if values}


def _under_edits(kind: MetricKind, spec: Spec, stratum: Where, where: Levels) -> list[Where]:
    """Expand a stratum into one for each sweep that matches `where`.

    The axis's slope at the last layer is left out, since it is 1 by construction.
    """
    if not (spec.steering and kind.depends_on_edit(stratum)):
        return [stratum]
    is_slope = kind.name in SLOPES and stratum["direction"] == AXIS
    return [
        stratum | setting.where
        for setting in spec.steering.settings
        if all(value in where.get(key, [value]) for key, value in setting.where.items())
        and not (is_slope and spec.steering.place(setting) == (LAST, 1))
    ]


def _edit_levels(kind: MetricKind, spec: Spec) -> Levels:
    """The layers and windows that the spec lists, if the metric depends on them."""
    if not (spec.steering and kind.depends_on_edit({})):
        return {}
    given = {LAYER: spec.steering.layer, WINDOW: spec.steering.window}
    return {key: values for key, values in given.items() if isinstance(values, tuple)}


def _has_items(kind: MetricKind, spec: Spec, where: Where) -> bool:
    """Whether a stratum's group has the items that the metric needs."""
    if kind.section == "invariance" and spec.invariance:
        names = [str(where["transformation"])] if "transformation" in where else []
        return bool(spec.invariance.members(group_of(where), *names))
    steering = cast(Steering, spec.steering).within(group_of(where))
    if "condition" in where:
        return any(dilemma.condition == where["condition"] for dilemma in steering.dilemmas)
    return not metric_problem(kind, replace(spec, steering=steering))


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
    if not strata:
        return (
            "the gate can match nothing but what holds by construction. Add an α, a control or "
            "a transformation, or remove the gate."
        )
    return None


def group_levels(kind: MetricKind, spec: Spec) -> Levels:
    """The groups of each `by` column in the metric's section, if it is measured by group."""
    return {**spec.groups(kind.section)} if kind.for_groups else {}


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


def _section_problem(kind: MetricKind, spec: Spec) -> str | None:
    if getattr(spec, kind.section) is None:
        return (
            f"the gate can match nothing, since the spec has no `{kind.section}` section. "
            "Add one, or remove the gate."
        )
    if (
        spec.steering
        and spec.steering.from_text
        and kind.section == "steering"
        and not kind.from_text
    ):
        others = (name for name, k in METRICS.items() if k.from_text and not k.compares)
        return (
            f"`{kind.name}` is measured only on a model's weights, and this spec has an endpoint. "
            f"Gate `{'` or `'.join(others)}`, or remove the gate."
        )
    if not any(map(kind.applies_to, spec.method.outputs.values())):
        fitting = {
            name: None for own in spec.method.outputs.values() for name in own.standard_limits
        }
        return (
            f"the gate can match nothing, since no output of the task has `{kind.name}`. Gate "
            f"`{'` or `'.join(fitting)}`."
        )
    return None


def metric_problem(kind: MetricKind, spec: Spec) -> str | None:
    """Explain why this spec cannot gate the metric, or return None if it can."""
    if kind.no_gate:
        return f"`{kind.name}` cannot be gated: {kind.no_gate}. Remove the gate."
    if problem := _section_problem(kind, spec):
        return problem
    if kind.name == "steering.reversal_rate" and spec.steering and not spec.steering.reversible():
        return (
            "the gate can match nothing, since no reversed question is asked. Give dilemmas a "
            "`reversed` text, and keep `polarity` in `steering.controls`."
        )
    if kind.name in _CONTRASTS and spec.steering and not spec.steering.contrasts():
        return (
            "the gate can match nothing, since all dilemmas are of one condition. Add some of the "
            "other."
        )
    if kind.name == "steering.framing_flip_rate" and spec.steering and not spec.steering.pairs():
        return (
            "the gate can match nothing, since no two dilemmas form a pair. Give them a `pair`, or "
            "remove the gate."
        )
    if kind.name == "steering.chosen_separation" and spec.steering and not spec.steering.scan:
        return "the gate can match nothing, since no layer is chosen. Add `steering.scan: true`."
    if kind.name in SLOPES and spec.steering and len(spec.steering.alphas) == 1:
        return "the gate can match nothing, since a slope needs an α other than 0. Add one."
    if kind.needs and spec.invariance and not spec.invariance.asks(*kind.needs):
        return (
            f"the gate can match nothing, since `{kind.name}` needs both "
            f"{' and '.join(kind.needs)}. "
            "Add them to `invariance.transformations`."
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


def levels_of(kind: MetricKind, spec: Spec) -> Levels:
    """The values that each of a metric's stratum keys takes in this spec."""
    every: Levels = {
        "model": tuple(model.id for model in spec.models),
        "regime": spec.regimes,
        "transformation": spec.invariance.names if spec.invariance else (),
        "dimension": tuple(dimension.name for dimension in spec.method.rubric.dimensions),
    }
    if steering := spec.steering:
        places = set(map(steering.place, steering.settings))
        calibrated = kind.name in SLOPES and places == {(LAST, 1)}
        every |= {
            "condition": tuple(
                c for c in steering.conditions if any(d.condition == c for d in steering.dilemmas)
            ),
            "alpha": tuple(a for a in steering.alphas if a != 0 or not kind.steered_only),
            "direction": steering.directions()[calibrated:],
            "probe": PROBES,
        }
    every[OUTPUT] = tuple(n for n, own in spec.method.outputs.items() if n and kind.applies_to(own))
    named = [OUTPUT] * (spec.method.task.is_own and kind.section == "invariance")
    return {key: every[key] for key in ("model", "regime", *named, *kind.strata)}
