"""Every metric, declared once. The spec's schema, the report's glossary and the docs read this."""

from moralaudit.catalogue import changes, invariance, scan, steering
from moralaudit.catalogue.kinds import RATE, Basis, MetricKind
from moralaudit.vocabulary import AGAINST, LAYER, OUTPUT, WINDOW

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
    "in_sweep",
    "sides_of",
]

_KINDS = steering.KINDS, invariance.KINDS, steering.REPLY_KINDS, scan.KINDS, changes.KINDS
METRICS = {kind.name: kind for kinds in _KINDS for kind in kinds}
_OCCASIONAL = (OUTPUT, "from", "to", LAYER, WINDOW, *AGAINST)
_DECLARED = dict.fromkeys(key for kind in METRICS.values() for key in kind.strata)
STRATA = ("model", "regime", *(key for key in _DECLARED if key not in _OCCASIONAL))
"""The keys that every table of figures has a column for."""
KEYS = (*STRATA, *_OCCASIONAL)
"""All built-in stratum keys. Any other key of a stratum is a column of a section's `by`."""
SLOPES = ("steering.slope", "steering.slope_size")
_LABELS = {"alpha": "α = {:g}", LAYER: "layer {}", WINDOW: "window {}"}
_LABELS |= dict.fromkeys(AGAINST, "against {}")

Where = dict[str, str | float]
"""A stratum: the value of each key that a metric is stratified by."""


def group_of(where: Where) -> Where:
    """The part of a stratum that names a group of items, or nothing if it covers all items."""
    return {key: value for key, value in where.items() if key not in KEYS}


def sides_of(where: Where) -> list[Where]:
    """A comparison's baseline stratum and then its own. Any other stratum is returned alone."""
    own = {key: value for key, value in where.items() if key not in AGAINST}
    return [*(own | {AGAINST[key]: where[key]} for key in AGAINST if key in where), own]


def in_sweep(name: str, where: Where, edit: Where) -> Where:
    """Add a sweep's layer and window to a stratum, if the metric depends on the edit there."""
    return where | edit if METRICS[name].depends_on_edit(where) else where


def describe(where: Where, name_model: bool = False) -> str:
    """Describe a stratum in a few words."""
    return ", ".join(
        _LABELS.get(key, "{}").format(value) if key in KEYS else f"{key} = {value}"
        for key, value in where.items()
        if name_model or key != "model"
    )
