"""Every metric, declared once. The spec's schema, the report's glossary and the docs read this."""

from moralaudit.catalogue import invariance, steering
from moralaudit.catalogue.kinds import RATE, Basis, MetricKind

__all__ = [
    "METRICS",
    "RATE",
    "SLOPES",
    "STRATA",
    "Basis",
    "MetricKind",
    "Where",
    "describe",
]

METRICS = {kind.name: kind for kind in (*steering.KINDS, *invariance.KINDS, *steering.REPLY_KINDS)}
STRATA = (
    "model",
    "regime",
    *dict.fromkeys(key for kind in METRICS.values() for key in kind.strata),
)
SLOPES = ("steering.slope", "steering.slope_size")

Where = dict[str, str | float]
"""A stratum: the value of each key that a metric is stratified by."""


def describe(where: Where, name_model: bool = False) -> str:
    """A stratum in a few words."""
    return ", ".join(
        f"α = {value:g}" if key == "alpha" else str(value)
        for key, value in where.items()
        if name_model or key != "model"
    )
