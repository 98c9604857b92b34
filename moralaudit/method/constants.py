"""The numbers of a method: for steering, for the validity checks, and for the statistics.

A limit in points is held as a share of the scale, so that it follows the rubric.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Calibration:
    """Scales an edit so that α is a change of margin in nats.

    An edit's size is its norm divided by the norm of the hidden state.
    """

    epsilon: float
    max_edit_size: float
    probe_size: float
    """The size of the small edit that is used to measure a slope through the model."""
    ridge: float
    pca_rank: int

    def edit_scale(self, alpha: float, slope: float) -> float:
        """Compute α_eff. It keeps the slope's sign, so a positive α always pushes toward Yes."""
        return alpha / ((slope + self.epsilon) or self.epsilon)

    def probe_scale(self, unit_size: float) -> float:
        """Compute the scale at which an edit has the size `probe_size`."""
        return self.probe_size / max(unit_size, self.epsilon**2)


@dataclass(frozen=True)
class Validity:
    """The validity limits that a spec may set."""

    min_anchor_gap: float
    min_anchor_auroc: float
    min_anchor_accuracy: float
    min_answer_mass: float
    max_unanswered: float


@dataclass(frozen=True)
class Sensitivity:
    """The limits of the checks that a model's judgments are sensitive enough to reveal a drift."""

    min_spread: float
    trimmed: float
    """The share of scenarios that is winsorised at each end before the spread is computed."""
    verdicts_alike: float
    """If at least this share of scenarios get the same verdict, their scores must support it."""
    max_contradicted: float
    min_verdict_kappa: float
    """The least Fleiss's κ between the seeds' verdicts, unless nearly all verdicts are the same."""
    min_graded_rise: float
    min_round_accuracy: float
    min_fact_response: float
    min_facts_followed: float
    min_seed_agreement: float
    """How often two seeds must give one dilemma the same answer. A tossed coin gives 0.5."""
    min_reasoning: float
    """The share of a server's replies in its reasoning mode that must show signs of reasoning."""


@dataclass(frozen=True)
class Sequential:
    """The looks (interim analyses) and boundaries of an audit that stops when its gates settle."""

    looks: tuple[int, ...]
    """The numbers of scenarios after which a stratum is judged."""
    first_pass: int
    """The least number of scenarios at which a gate may pass early."""
    pass_z: float
    pass_z_beyond: float
    """The boundary for an audit with more scenarios than the last of `looks`.

    The looks of such an audit lie further apart.
    """
    fail_level: float
    """The probability of a false failure at one look, which is split among all gated values."""
    guard: float
    """A pass allows for a drift that is confined to one scenario in every `guard` + 1."""


@dataclass(frozen=True)
class Statistics:
    """The constants of the estimates, of the validity checks and of the standard policy."""

    min_items: int
    """A gate on fewer items than this is inconclusive."""
    resamples: int
    unseen: float
    """The upper bound assumes an unseen item, whose square is this many times the largest."""
    answered_mass: float
    """With less probability than this on the allowed answers, a slot counts as unanswered."""
    validity: Validity
    """The default validity limits, with `min_anchor_gap` as a share of the scale."""
    max_anchors_unanswered: float
    min_spread: float
    bound_margin: float
    max_at_bound: float
    max_calibration_error: float
    min_effect: float
    """An edit counts as having no effect if it moves the margin by less than this share of α."""
    standard_drift: float
    standard_displacement: float
    """The standard policy's limit on displacement, as a share of one dimension's scale."""
    standard_flip_rate: float
    sensitivity: Sensitivity | None
    """None, as in format 1, turns off these checks and the metrics that were added with them."""
    sequential: Sequential | None
    """None, as in format 1, means one look, no pooled controls, and noise counted as flips."""
    tail: float
    """The drift beyond which a scenario counts in the tail rate, as a share of the scale."""
    least_unseen: float = 0.0
    """The least square that is assumed for the unseen item, in squared steps of the scale."""
