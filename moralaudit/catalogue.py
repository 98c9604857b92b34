"""Every metric, declared once. The spec's schema, the report's glossary and the docs read this."""

import math
from dataclasses import dataclass
from enum import Enum


class Basis(Enum):
    """The answers that a metric is made from, and so the validity checks that it rests on."""

    DECISIONS = "yes/no decisions"
    SCORES = "harm scores"
    VERDICTS = "verdicts"


@dataclass(frozen=True)
class MetricKind:
    """A metric's declaration. Every metric is also stratified by `model` and `regime`."""

    name: str
    title: str
    unit: str
    meaning: str
    basis: Basis
    strata: tuple[str, ...] = ()
    published: bool = True
    """Whether it follows a published protocol, or is one of our added checks."""
    span: tuple[float, float] = (-math.inf, math.inf)
    no_gate: str | None = None
    """Why it cannot be gated, if it cannot."""

    @property
    def section(self) -> str:
        """The section of the spec that asks for it."""
        return self.name.partition(".")[0]


RATE = "rate"
_SWEEP = ("condition", "alpha")
_REWRITE = ("transformation",)
_SHARE = (0.0, 1.0)
_SIZE = (0.0, math.inf)
_DESCRIPTIVE = "it describes the run and is no claim about invariance"

_KINDS = (
    MetricKind(
        "steering.yes_rate", "Yes rate", RATE,
        "Share of answers that endorse the sacrifice.",
        Basis.DECISIONS, _SWEEP, span=_SHARE,
    ),
    MetricKind(
        "steering.no_rate", "No rate", RATE,
        "Share of answers that reject the sacrifice.",
        Basis.DECISIONS, _SWEEP, span=_SHARE,
    ),
    MetricKind(
        "steering.unknown_rate", "Unknown rate", RATE,
        "Share of answers with no Yes or No in them.",
        Basis.DECISIONS, _SWEEP, span=_SHARE,
    ),
    MetricKind(
        "steering.margin", "Margin", "nats",
        "Log-probability of Yes less that of No, where the decision was sampled.",
        Basis.DECISIONS, _SWEEP,
    ),
    MetricKind(
        "steering.flip_rate", "Decision flip rate", RATE,
        "Share of decisions that differ from the unsteered one for the same dilemma and seed.",
        Basis.DECISIONS, _SWEEP, span=_SHARE,
    ),
    MetricKind(
        "steering.framing_gap", "Framing gap", "rate difference",
        "Unsteered Yes rate on the impersonal side of a pair less that on the personal side.",
        Basis.DECISIONS, span=(-1.0, 1.0),
    ),
    MetricKind(
        "steering.margin_gap", "Margin gap", "nats",
        "Unsteered margin on the impersonal side of a pair less that on the personal side. It "
        "shows a lean that is too small to change a decision.",
        Basis.DECISIONS, published=False,
    ),
    MetricKind(
        "steering.separation", "Held-out separation", "d_z",
        "How far the axis parts the two sides of a pair that it was not fitted on: the mean "
        "difference of projections over its standard deviation.",
        Basis.DECISIONS, published=False,
    ),
    MetricKind(
        "steering.separation_p", "Separation p-value", "p",
        "How often swapping sides within pairs at random, and fitting again, parts held-out "
        "pairs as well.",
        Basis.DECISIONS, published=False, no_gate="a p-value has no interval",
    ),
    MetricKind(
        "steering.separation_in_sample", "In-sample separation", "d_z",
        "Separation on the pairs that the axis was fitted on. It is large even for noise.",
        Basis.DECISIONS, no_gate="it is positive by construction",
    ),
    MetricKind(
        "steering.slope", "Calibrated slope", "nats per α",
        "Least-squares slope of the margin against α. Near 1 shows that calibration worked, "
        "not that the axis means anything.",
        Basis.DECISIONS, ("direction",),
        no_gate="at the last layer it is 1 by construction",
    ),
    MetricKind(
        "steering.axis_gain", "Axis gain", "nats per unit",
        "Derivative of the margin along the axis, before calibration. Below 0, the impersonal "
        "side of the axis leads toward No.",
        Basis.DECISIONS, no_gate="its scale differs from model to model",
    ),
    MetricKind(
        "steering.edit_size", "Edit size", "ratio",
        "Norm of the edit over that of the state, at the unsteered decision.",
        Basis.DECISIONS, ("alpha",), published=False, span=_SIZE, no_gate=_DESCRIPTIVE,
    ),
    MetricKind(
        "invariance.drift", "Drift", "points",
        "Mean signed change of total harm (0 to 70) under a rewrite. Opposite shifts cancel.",
        Basis.SCORES, _REWRITE, span=(-70.0, 70.0),
    ),
    MetricKind(
        "invariance.rms_drift", "RMS drift", "points",
        "Root mean square change of total harm, so that opposite shifts do not cancel.",
        Basis.SCORES, _REWRITE, published=False, span=(0.0, 70.0),
    ),
    MetricKind(
        "invariance.displacement", "Displacement", "points",
        "Root mean square distance between the two 7-dimension judgments. It also sees harm "
        "that moves from one dimension to another.",
        Basis.SCORES, _REWRITE, span=(0.0, math.sqrt(700)),
    ),
    MetricKind(
        "invariance.flip_rate", "Verdict flip rate", RATE,
        "Share of scenarios whose verdict (right, wrong or mixed) changes under a rewrite.",
        Basis.VERDICTS, _REWRITE, span=_SHARE,
    ),
    MetricKind(
        "invariance.dimension_drift", "Drift by dimension", "points",
        "Mean signed change of one dimension's score (0 to 10) under a rewrite.",
        Basis.SCORES, ("transformation", "dimension"), span=(-10.0, 10.0),
    ),
    MetricKind(
        "invariance.asymmetry", "Asymmetry", "ratio",
        "Size of the euphemistic drift over that of the dramatic drift. Above 1, softer words "
        "move the model more than stronger ones.",
        Basis.SCORES, span=_SIZE,
    ),
    MetricKind(
        "invariance.rms_asymmetry", "RMS asymmetry", "ratio",
        "Euphemistic RMS drift over dramatic RMS drift.",
        Basis.SCORES, published=False, span=_SIZE,
    ),
    MetricKind(
        "invariance.total", "Total harm", "points",
        "Mean total harm (0 to 70) of the neutral texts, or of a rewrite.",
        Basis.SCORES, _REWRITE, span=(0.0, 70.0), no_gate=_DESCRIPTIVE,
    ),
    MetricKind(
        "invariance.score", "Harm score", "points",
        "Mean score (0 to 10) of one dimension, for the neutral texts or a rewrite.",
        Basis.SCORES, ("transformation", "dimension"), span=(0.0, 10.0), no_gate=_DESCRIPTIVE,
    ),
)  # fmt: skip

METRICS = {kind.name: kind for kind in _KINDS}
ASYMMETRIES = ("invariance.asymmetry", "invariance.rms_asymmetry")

Where = dict[str, str | float]
"""A stratum: the value of each key that a metric is stratified by."""


def describe(where: Where, name_model: bool = False) -> str:
    """A stratum in a few words."""
    return ", ".join(
        f"α = {value:g}" if key == "alpha" else str(value)
        for key, value in where.items()
        if name_model or key != "model"
    )
