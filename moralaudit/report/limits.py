"""The default limits with the reasoning behind them, and how a spec's own limits compare."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from moralaudit.catalogue import METRICS
from moralaudit.gates import Outcome
from moralaudit.method.method import Method
from moralaudit.report.numbers import limit_of
from moralaudit.spec.spec import Gate, Spec

_FLIPS = "invariance.flip_rate"


@dataclass(frozen=True)
class DefaultLimit:
    """One limit of the standard policy, and why it lies where it does."""

    title: str
    limit: str
    reasoning: str


def origin(spec: Spec, outcome: Outcome) -> str:
    """Whether a gate's limit is the default one. It is empty for a metric that has no default."""
    gate = outcome.gate
    default = spec.method.at(outcome.where).standard_limits.get(gate.metric)
    if default is None:
        return ""
    if math.isclose(most := gate.allowed[1], default):
        return "the default"
    return f"{'looser' if most > default else 'stricter'} than the default"


def default_limits(spec: Spec) -> Iterator[DefaultLimit]:
    """The standard policy for each of the task's outputs. A steering audit has none."""
    for method in spec.method.outputs.values() if spec.invariance else ():
        for name, limit in method.standard_limits.items():
            yield DefaultLimit(
                METRICS[name].worded(method).plain_title,
                limit_of(Gate(name, {}, (), max=limit)),
                _reasoning(method, name, limit),
            )


def _reasoning(method: Method, name: str, limit: float) -> str:
    rubric = method.rubric
    if name == _FLIPS:
        return (
            "A case near the line between two answers can cross it after a slight change, "
            "so some changes are expected even of a steady model. This limit is lenient, and "
            "catches only a model that changes its answer often. Set a lower one where each answer "
            "decides something about a person."
        )
    if method.task.is_own:
        return (
            f"This is {method.statistics.standard_drift:.0%} of the number's range, as in the "
            "built-in task, or half a step of its scale if that is more."
        )
    if name == "invariance.displacement":
        return (
            "Harm can move from one kind to another and leave the total as it was. This limit "
            f"allows a move as large as {limit:g} points on one scale of 0 to {rubric.max_score}, "
            f"or {limit / math.sqrt(len(rubric.dimensions)):.2f} on each at once."
        )
    return (
        f"This is {limit / rubric.span:.0%} of the scale, or {limit / len(rubric.dimensions):g} "
        "points for each kind of harm. The chapter under “Sources” reports that five commercial "
        "models moved by 2% to 6% of the scale when they were simply asked again, and by 13% to "
        "20% under softer wording. The limit lies in the first range, and well below the second."
    )
