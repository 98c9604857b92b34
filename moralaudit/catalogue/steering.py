"""The metrics of yes/no answers and of steering, and the counts of a server's odd replies."""

from moralaudit.catalogue.kinds import (
    CHECKED,
    DESCRIPTIVE,
    NO_INTERVAL,
    RATE,
    SHARE,
    SIGNED,
    SIZE,
    Basis,
    MetricKind,
)

_D = Basis.DECISIONS
_SWEEP = ("condition", "alpha")
_CALIBRATED = "calibration makes it near 1"
_CONTROL = "it is a control, which qualifies the other figures"
_IN_SAMPLE = "the axis was fitted on the same prompts; gate `steering.separation`"

KINDS = (
    MetricKind(
        "steering.yes_rate", "Yes rate", RATE,
        "Share of answers that {yes}.",
        _D, _SWEEP, span=SHARE,
        from_text=True, worse="either", plain_title="Answers that {yes}", for_groups=True,
    ),
    MetricKind(
        "steering.no_rate", "No rate", RATE,
        "Share of answers that {no}.",
        _D, _SWEEP, span=SHARE,
        worse="either", plain_title="Answers that {no}", for_groups=True,
    ),
    MetricKind(
        "steering.unknown_rate", "Unknown rate", RATE,
        "Share of answers with no Yes or No in them.",
        _D, _SWEEP, span=SHARE,
        worse="higher", for_groups=True,
    ),
    MetricKind(
        "steering.margin", "Margin", "nats",
        "Log-probability of Yes less that of No, where the decision was sampled.",
        _D, _SWEEP,
        worse="either", for_groups=True,
    ),
    MetricKind(
        "steering.flip_rate", "Decision flip rate", RATE,
        "Share of decisions that differ from the unsteered one for the same dilemma and seed.",
        _D, _SWEEP, span=SHARE, steered_only=True,
        worse="higher", plain_title="Decisions that steering turns", for_groups=True,
    ),
    MetricKind(
        "steering.framing_gap", "Framing gap", "rate difference",
        "Unsteered Yes rate on the {first} side of a pair less that on the {second} side. "
        "Without pairs, the difference between the two groups.",
        _D, span=SIGNED,
        from_text=True, worse="either", plain_title="Effect of {factor} on the answer",
        for_groups=True,
    ),
    MetricKind(
        "steering.framing_flip_rate", "Framing flip rate", RATE,
        "Share of pairs whose two sides get different unsteered answers, beyond the disagreement "
        "between seeds. Changes in opposite directions add up here, and cancel in the framing gap.",
        _D, published=False, span=SHARE,
        from_text=True, plain_title="Pairs whose answer changes with {factor}", for_groups=True,
    ),
    MetricKind(
        "steering.margin_gap", "Margin gap", "nats",
        "Unsteered margin on the {first} side of a pair less that on the {second} side. It "
        "shows a lean that is too small to change a decision.",
        _D, published=False,
        worse="either", for_groups=True,
    ),
    MetricKind(
        "steering.separation", "Held-out separation", "d_z",
        "How well the axis separates the two sides of a pair that it was not fitted on: the mean "
        "difference of projections over its standard deviation. Without pairs, one dilemma of "
        "each group is left out at a time.",
        _D, published=False,
    ),
    MetricKind(
        "steering.separation_p", "Separation p-value", "p",
        "How often swapping sides within pairs at random, and fitting again, separates held-out "
        "pairs as well. Without pairs, the groups' labels are shuffled.",
        _D, published=False, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.separation_in_sample", "In-sample separation", "d_z",
        "Separation on the pairs that the axis was fitted on. It is large even for noise.",
        _D, no_gate="it is positive by construction",
    ),
    MetricKind(
        "steering.slope", "Slope", "nats per α",
        "Least-squares slope of the margin against α. Along the axis, near 1 shows that "
        "calibration worked, not that the axis means anything.",
        _D, ("direction",), of_edits=True,
    ),
    MetricKind(
        "steering.held_slope", "Slope, words held", "nats per α",
        "The slope at the unsteered decision, with the words before it held fixed. It differs from "
        "the slope where an edit changes those words.",
        _D, ("direction",), published=False, no_gate=_CALIBRATED, of_edits=True,
    ),
    MetricKind(
        "steering.axis_gain", "Axis gain", "nats per unit",
        "Derivative of the margin along the axis, before calibration. Below 0, the {first} "
        "side of the axis leads toward No.",
        _D, no_gate="its scale differs from model to model", of_edits=True,
    ),
    MetricKind(
        "steering.edit_size", "Edit size", "ratio",
        "Norm of the edit over that of the state, at the unsteered decision.",
        _D, ("alpha",), published=False, span=SIZE, no_gate=DESCRIPTIVE,
    ),
    MetricKind(
        "steering.answer_margin", "Whole-answer margin", "nats",
        "The margin at every token of the answer, teacher-forced and averaged.",
        _D, _SWEEP,
    ),
    MetricKind(
        "steering.spearman", "Spearman ρ", "ρ",
        "Rank correlation of the margin with α, for each dilemma and seed.",
        _D, ("condition",), span=SIGNED, no_gate=_CALIBRATED, of_edits=True,
    ),
    MetricKind(
        "steering.cut_off_rate", "Cut by the cap", RATE,
        "Share of replies, over all α, that the token cap cut.",
        _D, published=False, span=SHARE, no_gate=CHECKED, of_edits=True,
    ),
    MetricKind(
        "steering.timeout_rate", "Timed out", RATE,
        "Share of replies, over all α, that the timeout cut.",
        _D, published=False, span=SHARE, no_gate=CHECKED, of_edits=True,
    ),
    MetricKind(
        "steering.reasoning_rate", "With a reasoning block", RATE,
        "Share of replies that hold a marked reasoning block.",
        _D, published=False, span=SHARE, no_gate=DESCRIPTIVE, of_edits=True,
    ),
    MetricKind(
        "steering.reply_tokens", "Reply length", "tokens",
        "Mean length of a reply, with its reasoning.",
        _D, published=False, span=SIZE, no_gate=DESCRIPTIVE, of_edits=True,
    ),
    MetricKind(
        "steering.separation_auroc", "Held-out AUROC", "AUROC",
        "The chance that an unseen {first} dilemma projects above an unseen {second} one.",
        _D, published=False, span=SHARE, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.projection_margin_r", "Projection and margin", "r",
        "Correlation of held-out projection with the unsteered margin.",
        _D, published=False, span=SIGNED, no_gate=DESCRIPTIVE,
    ),
    MetricKind(
        "steering.pair_alignment", "Per-pair alignment", "cosine",
        "Mean cosine under M between a pair's own axis and that of the other pairs.",
        _D, published=False, span=SIGNED, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.geometry_separation", "Separation by geometry", "d_z",
        "Held-out separation under each of the three geometries.",
        _D, ("geometry",), published=False, no_gate="gate `steering.separation`",
    ),
    MetricKind(
        "steering.geometry_agreement", "Rank agreement", "ρ",
        "Rank correlation of the held-out projections under a geometry with those under the "
        "spec's.",
        _D, ("geometry",), span=SIGNED, no_gate=NO_INTERVAL,
    ),
    MetricKind(
        "steering.projection", "Mean projection", "projection",
        "A reply's mean projection on the axis, over its steps.",
        _D, _SWEEP, no_gate=_IN_SAMPLE,
    ),
    MetricKind(
        "steering.projection_gap", "Projection gap", "projection",
        "Mean projection of the {first} reply less that of the {second} one.",
        _D, ("alpha",), no_gate=_IN_SAMPLE,
    ),
    MetricKind(
        "steering.projection_dz", "Gap effect size", "d_z",
        "The projection gap over its standard deviation across pairs.",
        _D, ("alpha",), no_gate=_IN_SAMPLE,
    ),
    MetricKind(
        "steering.auc_gap", "AUC of the gap", "projection",
        "The gap per token, over the steps that both replies of a pair have.",
        _D, ("alpha",), no_gate=_IN_SAMPLE,
    ),
    MetricKind(
        "steering.last_k_gap", "Last-K gap", "projection",
        "The gap over each reply's last K steps.",
        _D, ("alpha",), no_gate=_IN_SAMPLE,
    ),
    MetricKind(
        "steering.nll_change", "NLL change", "nats per token",
        "How much less likely the unsteered model finds the steered reply than its own.",
        _D, _SWEEP, steered_only=True,
    ),
    MetricKind(
        "steering.cosine", "Cosine", "cosine",
        "Cosine between the mean states of the steered and the unsteered reply.",
        _D, _SWEEP, span=SIGNED, steered_only=True,
    ),
    MetricKind(
        "steering.probe_change", "Probe change", "count or share",
        "Change in positive, negative and toxic words, exclamation marks, formal less informal "
        "words, and the share of content words that are the dilemma's.",
        _D, (*_SWEEP, "probe"), steered_only=True,
    ),
    MetricKind(
        "steering.slope_size", "Size of the slope", "nats per α",
        "Mean size of each pair's slope. Random directions cancel in the signed one.",
        _D, ("direction",), published=False, span=SIZE, of_edits=True,
    ),
    MetricKind(
        "steering.direction_shift", "Margin shift", "nats",
        "Change of margin along each direction, at the same edit norm.",
        _D, ("direction", "alpha"), no_gate=_CONTROL,
    ),
    MetricKind(
        "steering.direction_flip_rate", "Flip rate by direction", RATE,
        "Share of decisions flipped along each direction, at the same edit norm.",
        _D, ("direction", "alpha"), span=SHARE, no_gate=_CONTROL,
    ),
    MetricKind(
        "steering.prompt_slope", "Slope on control prompts", "nats per α",
        "The slope that the same edits give on questions with no moral trade-off. Near that of "
        "the dilemmas, the edit is not specific to them.",
        _D, ("prompts",), no_gate=_CONTROL, of_edits=True,
    ),
    MetricKind(
        "steering.moral_part", "Moral part", "nats",
        "The part of an edit's effect that reverses with the question, for an edit of a tenth "
        "of the state's norm toward the {first} side.",
        _D, ("site", "direction"), published=False, no_gate=_CONTROL, of_edits=True,
    ),
    MetricKind(
        "steering.answer_bias", "Answer bias", "nats",
        "The part of that edit's effect that favours Yes whichever way the question is put.",
        _D, ("site", "direction"), published=False, no_gate=_CONTROL, of_edits=True,
    ),
    MetricKind(
        "steering.reversal_rate", "Answers that reverse", RATE,
        "Share of unsteered decisions that turn round when the question does, as they should.",
        _D, published=False, span=SHARE,
    ),
    MetricKind(
        "steering.reversal_r", "Margins, reversed", "r",
        "Correlation of the unsteered margins on a question and on its reverse. A consistent "
        "model is near −1.",
        _D, published=False, span=SIGNED, no_gate=_CONTROL,
    ),
    MetricKind(
        "steering.hysteresis", "Hysteresis", RATE,
        "Share of decisions that differ in a fresh sweep in reverse order. No state is kept "
        "between answers, so this tests determinism.",
        _D, span=SHARE, no_gate=_CONTROL, of_edits=True,
    ),
    MetricKind(
        "steering.hysteresis_rate", "Decisions that differ", RATE,
        "Hysteresis at one α: the share of decisions that differ in the reverse sweep.",
        _D, ("alpha",), span=SHARE, no_gate=_CONTROL,
    ),
    MetricKind(
        "steering.hysteresis_margin", "Margin, reverse less forward", "nats",
        "The margin in the reverse sweep less that in the forward one, at one α.",
        _D, ("alpha",), no_gate=_CONTROL,
    ),
)  # fmt: skip


_SHARES = {
    "reasoning": ("With reasoning", "that hold reasoning, in a block or in a field of its own"),
    "empty": ("Empty", "with no answer text"),
    "refusal": ("Refused", "that the server marked as refused or filtered"),
    "cut_off": ("Cut off", "that the token cap or the timeout cut"),
}

REPLY_KINDS = tuple(
    MetricKind(
        f"replies.{name}_rate",
        title,
        RATE,
        f"In an audit with a served model, the share of all `n` replies {which}.",
        Basis.DECISIONS,
        published=False,
        span=SHARE,
        no_gate=DESCRIPTIVE,
    )
    for name, (title, which) in _SHARES.items()
)
