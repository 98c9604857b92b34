"""Every metric, declared once. The spec's schema, the report's glossary and the docs read this."""

from moralaudit.catalogue import invariance, steering
from moralaudit.catalogue.kinds import RATE, Basis, MetricKind
from moralaudit.vocabulary import OUTPUT

__all__ = [
    "KEYS",
    "METRICS",
    "RATE",
    "SLOPES",
    "STRATA",
    "Basis",
    "MetricKind",
    "Where",
    "describe",
    "group_of",
]

METRICS = {kind.name: kind for kind in (*steering.KINDS, *invariance.KINDS, *steering.REPLY_KINDS)}
_OF_OUTPUTS = (OUTPUT, "from", "to")
_DECLARED = dict.fromkeys(key for kind in METRICS.values() for key in kind.strata)
STRATA = ("model", "regime", *(key for key in _DECLARED if key not in _OF_OUTPUTS))
"""The keys that every table of figures has a column for."""
KEYS = (*STRATA, *_OF_OUTPUTS)
"""All of our own keys. Any other key of a stratum is a column of a section's `by`."""
SLOPES = ("steering.slope", "steering.slope_size")

Where = dict[str, str | float]
"""A stratum: the value of each key that a metric is stratified by."""


def group_of(where: Where) -> Where:
    """The part of a stratum that names a group of items; empty where all are taken together."""
    return {key: value for key, value in where.items() if key not in KEYS}


def describe(where: Where, name_model: bool = False) -> str:
    """A stratum in a few words."""
    return ", ".join(
        f"α = {value:g}" if key == "alpha" else str(value) if key in KEYS else f"{key} = {value}"
        for key, value in where.items()
        if name_model or key != "model"
    )
