"""Expands a gate into the strata of the spec in which it must hold.

The strata come from the spec, not from what was measured, so a missing figure cannot pass.
"""

from dataclasses import replace
from itertools import product
from typing import cast

from moralaudit.catalogue import METRICS, SLOPES, MetricKind, Where, group_of
from moralaudit.spec.spec import Spec
from moralaudit.spec.steering_audit import Steering
from moralaudit.vocabulary import (
    AGAINST,
    AXIS,
    EACH_GROUP,
    LAST,
    OUTPUT,
    PROBES,
)

Levels = dict[str, tuple[str | float, ...]]
_CONTRASTS = (
    "steering.framing_gap",
    "steering.framing_gap_change",
    "steering.margin_gap",
    "steering.separation",
)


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


def _has_items(kind: MetricKind, spec: Spec, where: Where) -> bool:
    """Whether a stratum's group has the items that the metric needs."""
    if kind.section == "invariance" and spec.invariance:
        names = [str(where["transformation"])] if "transformation" in where else []
        return bool(spec.invariance.members(group_of(where), *names))
    steering = cast(Steering, spec.steering).within(group_of(where))
    if "condition" in where:
        return any(dilemma.condition == where["condition"] for dilemma in steering.dilemmas)
    return not metric_problem(kind, replace(spec, steering=steering))


def group_levels(kind: MetricKind, spec: Spec) -> Levels:
    """The groups of each `by` column in the metric's section, if it is measured by group."""
    return {**spec.groups(kind.section)} if kind.for_groups else {}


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
