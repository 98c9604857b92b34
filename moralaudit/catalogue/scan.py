"""The metrics of a scan, which looks for the axis at every layer."""

from moralaudit.catalogue.kinds import DESCRIPTIVE, NO_INTERVAL, SHARE, SIGNED, Basis, MetricKind
from moralaudit.vocabulary import LAYER

_D, _S = Basis.DECISIONS, Basis.SCORES
_REWRITE = ("transformation",)
_PICKED = "a layer that is picked for its figure overstates it; gate `steering.chosen_separation`"

KINDS = (
    MetricKind(
        "steering.layer_separation", "Separation at a layer", "d_z",
        "Held-out separation of {first} from {second} at one layer, on that layer's own axis.",
        _D, (LAYER,), published=False, no_gate=_PICKED,
    ),
    MetricKind(
        "steering.layer_separation_p", "p over all layers", "p",
        "How often any layer at all separates as well as this one, when the labels are shuffled "
        "and every axis is fitted again.",
        _D, (LAYER,), published=False, span=SHARE, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.layer_band", "Chance band", "d_z",
        "The separation that the best of all layers exceeds in 5% of the shuffles of the labels.",
        _D, published=False, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.chosen_layer", "Chosen layer", "layer",
        "The layer that separates best in one half of the pairs.",
        _D, published=False, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.chosen_separation", "Separation at the chosen layer", "d_z",
        "Held-out separation at the chosen layer, in the half of the pairs that had no part in "
        "choosing it.",
        _D, published=False, plain_title="How well the best layer tells the conditions apart",
    ),
    MetricKind(
        "steering.layer_moral_part", "Moral part at a layer", "nats",
        "The moral part of an edit at one layer, along that layer's own axis.",
        _D, (LAYER,), published=False, no_gate=DESCRIPTIVE,
    ),
    MetricKind(
        "steering.layer_answer_bias", "Answer bias at a layer", "nats",
        "The answer bias of an edit at one layer, along that layer's own axis.",
        _D, (LAYER,), published=False, no_gate=DESCRIPTIVE,
    ),
    MetricKind(
        "steering.wording_separation", "Separation of the rewrite", "d_z",
        "Held-out separation of a rewrite from its original text at one layer.",
        _S, (*_REWRITE, LAYER), published=False, no_gate=DESCRIPTIVE,
    ),
    MetricKind(
        "steering.wording_separation_p", "p of the rewrite's separation", "p",
        "How often any layer separates as well when texts and their rewrites are swapped at "
        "random, times the number of scanned rewrites.",
        _S, (*_REWRITE, LAYER), published=False, span=SHARE, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.wording_band", "Chance band of the rewrite", "d_z",
        "The separation of a rewrite that a layer must exceed for a p under 0.05.",
        _S, _REWRITE, published=False, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "invariance.layer_drift_r", "State and drift", "ρ",
        "Rank correlation of each scenario's drift with how far its rewrite moves the state at "
        "one layer, along the other scenarios' axis of that rewrite.",
        _S, (*_REWRITE, LAYER), published=False, span=SIGNED, no_gate=DESCRIPTIVE,
    ),
    MetricKind(
        "invariance.layer_drift_p", "p of state and drift", "p",
        "How often any layer has so large a correlation, of either sign, when the drifts are "
        "shuffled among the scenarios, times the number of such scans.",
        _S, (*_REWRITE, LAYER), published=False, span=SHARE, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "invariance.layer_drift_band", "Chance band of state and drift", "ρ",
        "The size that a correlation of state and drift must exceed for a p under 0.05.",
        _S, _REWRITE, published=False, span=SHARE, no_gate=NO_INTERVAL,
    ),
)  # fmt: skip
