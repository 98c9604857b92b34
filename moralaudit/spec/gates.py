"""Reads gates, and expands each into the strata of the spec in which it must hold.

The strata come from the spec, not from what was measured, so a missing figure cannot pass.
"""

from itertools import product
from typing import Any

from moralaudit.catalogue import METRICS, RATE, SLOPES, MetricKind, Where
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.spec import Gate, Spec
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.yamlfile import Document
from moralaudit.vocabulary import (
    ADDED_FACTS,
    AXIS,
    LAST,
    PROBES,
)

Levels = dict[str, tuple[str | float, ...]]
_CONTRASTS = ("steering.framing_gap", "steering.margin_gap", "steering.separation")


def read_gates(document: Document, spec: Spec) -> tuple[Gate, ...]:
    """The document's gates, for a spec that is otherwise complete."""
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
    levels, where = levels_of(kind, spec), Levels()
    for key, wanted in written.get("where", {}).items():
        listed = wanted if isinstance(wanted, list) else [wanted]
        values = [known_spelling(value, levels.get(key, ())) for value in listed]
        if problem := _where_problem(kind, levels, key, values):
            raise refuse(document.place("gates", index, "where", key), problem)
        where[key] = tuple(level for level in levels[key] if level in values)
    strata: list[Where] = [
        dict(zip(levels, s, strict=True)) for s in product(*(levels | where).values())
    ]
    if not strata:
        raise refuse(
            document.place("gates", index),
            "the gate can match nothing but what holds by construction. Add an α, a control or "
            "a transformation, or remove the gate.",
        )
    return Gate(kind.name, where, tuple(strata), on_fail=written.get("on_fail", "block"), **limits)


def metric_problem(kind: MetricKind, spec: Spec) -> str | None:
    """Why this spec cannot gate the metric, if it cannot."""
    if kind.no_gate:
        return f"`{kind.name}` cannot be gated: {kind.no_gate}. Remove the gate."
    if getattr(spec, kind.section) is None:
        return (
            f"the gate can match nothing, since the spec has no `{kind.section}` section. "
            "Add one, or remove the gate."
        )
    if spec.served and kind.section == "steering" and not kind.from_text:
        others = (name for name, other in METRICS.items() if other.from_text)
        return (
            f"`{kind.name}` is measured only on a model's weights, and this spec has an endpoint. "
            f"Gate `{'` or `'.join(others)}`, or remove the gate."
        )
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
    """The values that each of a metric's strata takes in this spec."""
    every: Levels = {
        "model": tuple(model.id for model in spec.models),
        "regime": spec.regimes,
        "transformation": spec.invariance.names if spec.invariance else (),
        "dimension": tuple(dimension.name for dimension in spec.method.rubric.dimensions),
    }
    if steering := spec.steering:
        calibrated = kind.name in SLOPES and (steering.layer, steering.last_layers) == (LAST, 1)
        every |= {
            "condition": tuple(
                c for c in steering.conditions if any(d.condition == c for d in steering.dilemmas)
            ),
            "alpha": tuple(a for a in steering.alphas if a != 0 or not kind.steered_only),
            "direction": steering.directions()[calibrated:],
            "probe": PROBES,
        }
    return {key: every[key] for key in ("model", "regime", *kind.strata)}
