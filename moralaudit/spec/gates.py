"""Reads gates, and expands each into the strata of the spec in which it must hold.

The strata come from the spec, not from what was measured, so a missing figure cannot pass.
"""

from itertools import product
from typing import Any

from moralaudit.catalogue import ASYMMETRIES, METRICS, MetricKind, Where
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.records import Gate, Spec
from moralaudit.spec.yamlfile import Document
from moralaudit.vocabulary import CONDITIONS, DIMENSIONS, DRAMATIC, EUPHEMISTIC

Levels = dict[str, tuple[str | float, ...]]


def read_gates(document: Document, spec: Spec) -> tuple[Gate, ...]:
    """The document's gates, for a spec that is otherwise complete."""
    return tuple(
        _gate(document, index, spec) for index in range(len(document.data.get("gates", ())))
    )


def _gate(document: Document, index: int, spec: Spec) -> Gate:
    written: dict[str, Any] = document.data["gates"][index]
    kind = METRICS[written["metric"]]
    if problem := _metric_problem(kind, spec):
        raise refuse(document.place("gates", index, "metric"), problem)
    limits: dict[str, float] = {
        name: float(written[name]) for name in ("min", "max", "max_abs") if name in written
    }
    if problem := _limits_problem(limits):
        raise refuse(document.place("gates", index), problem)
    levels, where = _levels(kind, spec), Levels()
    for key, wanted in written.get("where", {}).items():
        values = wanted if isinstance(wanted, list) else [wanted]
        if problem := _where_problem(kind, levels, key, values):
            raise refuse(document.place("gates", index, "where", key), problem)
        where[key] = tuple(level for level in levels[key] if level in values)
    strata: list[Where] = [
        dict(zip(levels, s, strict=True)) for s in product(*(levels | where).values())
    ]
    if not strata:
        raise refuse(
            document.place("gates", index),
            "the gate can match nothing, since no α but 0 is run. Add some to `steering.alphas`.",
        )
    return Gate(kind.name, where, tuple(strata), on_fail=written.get("on_fail", "block"), **limits)


def _metric_problem(kind: MetricKind, spec: Spec) -> str | None:
    if kind.no_gate:
        return f"`{kind.name}` cannot be gated: {kind.no_gate}. Remove the gate."
    if getattr(spec, kind.section) is None:
        return (
            f"the gate can match nothing, since the spec has no `{kind.section}` section. "
            "Add one, or remove the gate."
        )
    transformations = spec.invariance.transformations if spec.invariance else ()
    if kind.name in ASYMMETRIES and not {EUPHEMISTIC, DRAMATIC} <= set(transformations):
        return (
            f"the gate can match nothing, since `{kind.name}` needs both {EUPHEMISTIC} and "
            f"{DRAMATIC}. Add the other to `invariance.transformations`."
        )
    return None


def _limits_problem(limits: dict[str, float]) -> str | None:
    if not limits:
        return "the gate has no limit. Add `max`, `min` or `max_abs`."
    if "max_abs" in limits and len(limits) > 1:
        return "`max_abs` sets both ends. Remove it, or remove `min` and `max`."
    if len(limits) == 2 and limits["min"] > limits["max"]:
        return "`min` is above `max`, so nothing could pass. Swap them."
    return None


def _where_problem(kind: MetricKind, levels: Levels, key: str, values: list[Any]) -> str | None:
    if key not in levels:
        return f"the gate can match nothing, since `{kind.name}` has no `{key}`. " + suggest(
            key, levels
        )
    for value in values:
        if kind.name == "steering.flip_rate" and key == "alpha" and value == 0:
            return "at α = 0 nothing flips, by construction. Gate another α."
        if value not in levels[key]:
            return (
                f"the gate can match nothing, since this spec runs no {key} {quote(value)}. "
                + suggest(value, levels[key])
            )
    return None


def _levels(kind: MetricKind, spec: Spec) -> Levels:
    """The values that each of a metric's strata takes in this spec."""
    alphas = spec.steering.alphas if spec.steering else ()
    every: Levels = {
        "model": tuple(model.id for model in spec.models),
        "regime": spec.regimes,
        "condition": CONDITIONS,
        "alpha": tuple(a for a in alphas if a != 0 or kind.name != "steering.flip_rate"),
        "transformation": spec.invariance.transformations if spec.invariance else (),
        "dimension": tuple(dimension.name for dimension in DIMENSIONS),
    }
    return {key: every[key] for key in ("model", "regime", *kind.strata)}
