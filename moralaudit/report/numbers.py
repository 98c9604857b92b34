"""Figures as text, the same in every report and in the terminal."""

import math
from typing import TYPE_CHECKING

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import METRICS, RATE
from moralaudit.spec.spec import Gate

if TYPE_CHECKING:
    from moralaudit.analysis.invariance.worst import Judged

MISSING = "n/a"


def number(value: float, unit: str) -> str:
    """Format a value to a precision that suits its unit."""
    if math.isnan(value):
        return MISSING
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    if unit.startswith(RATE):
        text = f"{value:z.1%}".replace(".0%", "%")
    elif unit == "layer":
        text = f"{value:g}"
    elif unit == "p":
        text = f"{value:.2g}"
    else:
        text = f"{value:.2g}" if 1e-4 <= abs(value) < 0.1 and unit != "points" else f"{value:z.2f}"
    return text.replace("-", "−")


def value_of(metric: Metric | None) -> str:
    """A metric's value."""
    return number(metric.estimate.value, METRICS[metric.name].unit) if metric else MISSING


def interval_of(metric: Metric | None) -> str:
    """A metric's 95% interval; empty if it has none."""
    if (
        metric is None
        or not math.isfinite(metric.estimate.value)
        or all(map(math.isinf, metric.ci))
    ):
        return ""
    low, high = (number(end, METRICS[metric.name].unit) for end in metric.ci)
    return f"{low} to {high}"


def with_interval(metric: Metric | None) -> str:
    """A metric's value, then its interval in brackets."""
    interval = interval_of(metric)
    return value_of(metric) + (f" ({interval})" if interval else "")


def limit_of(gate: Gate) -> str:
    """What a gate allows."""

    def exact(limit: float) -> str:
        is_rate = METRICS[gate.metric].unit.startswith(RATE)
        return (f"{limit * 100:g}%" if is_rate else f"{limit:g}").replace("-", "−")

    low, high = gate.allowed
    if math.isinf(low):
        return f"≤ {exact(high)}"
    return f"≥ {exact(low)}" if math.isinf(high) else f"{exact(low)} to {exact(high)}"


def output_value(judged: "Judged") -> str:
    """The label or the number that one text got, in a user's own task."""
    if judged.scores and math.isfinite(judged.total):
        return f"{round(judged.total, 2):zg}".replace("-", "−")
    return judged.verdict or "no answer"


def alpha_label(alpha: float) -> str:
    """A steering strength with its sign."""
    return f"{alpha:+g}".replace("-", "−") if alpha else "0"
