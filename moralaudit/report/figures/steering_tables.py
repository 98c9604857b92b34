"""The tables of the steering audit."""

from collections.abc import Sequence

from moralaudit.report.figures.tables import Column, MetricTable, Tables, columns, spread
from moralaudit.report.wording import quoted
from moralaudit.spec.steering_audit import Steering
from moralaudit.vocabulary import (
    AXIS,
    CONTROL_PROMPTS,
    GEOMETRIES,
    POLARITY_SITES,
    PROBES,
    RANDOM,
)


def _of(*names: str) -> list[str]:
    return [f"steering.{name}" for name in names]


def decisions(tables: Tables, steering: Steering) -> list[MetricTable]:
    """What the model decided, unsteered."""
    rates = _of("yes_rate", "no_rate", "unknown_rate", "margin", "answer_margin")
    yes_rates: dict[str, Column] = {
        f"Yes, {condition}": ("steering.yes_rate", {"condition": condition, "alpha": 0.0})
        for condition in steering.conditions
    }
    return [
        tables.table(
            "Unsteered decisions",
            "A margin, where there is one, is in nats; above 0 favours Yes.",
            {"condition": steering.conditions},
            columns(*rates, alpha=0.0),
            detail=True,
        ),
        tables.table(
            "Framing gap",
            f"A gap is {' less '.join(map(quoted, steering.conditions))}, "
            + (
                "within pairs." if steering.pairs() else "between groups that may differ otherwise."
            ),
            {},
            yes_rates | columns(*_of("framing_gap", "framing_flip_rate", "margin_gap")),
        ),
        *(
            tables.table(
                f"By {column}",
                "Each group has its own figures and validity checks, from its own dilemmas alone.",
                {column: list(groups)},
                yes_rates | columns(*_of("framing_gap", "framing_flip_rate", "margin_gap")),
            )
            for column, groups in steering.groups.items()
        ),
        tables.table(
            "Replies",
            "Over all α. The cap is the same in every regime.",
            {},
            columns(
                *_of("reply_tokens", "reasoning_rate", "cut_off_rate", "timeout_rate", "hysteresis")
            ),
            detail=True,
        ),
    ]


def axis(tables: Tables, steering: Steering) -> list[MetricTable]:
    """Separation, the three geometries, and trajectories."""
    held_out = _of(
        "separation",
        "separation_p",
        "separation_auroc",
        "projection_margin_r",
        "pair_alignment",
        "separation_in_sample",
    )
    gaps = _of("projection_gap", "projection_dz", "auc_gap", "last_k_gap")
    return [
        tables.table(
            "Separation", "Only the held-out figures are evidence.", {}, columns(*held_out)
        ),
        tables.table(
            "The three geometries",
            f"Agreement is with {steering.geometry}. With fewer generic states than dimensions, "
            "whitened is mostly set by its ridge.",
            {"geometry": GEOMETRIES},
            columns(*_of("geometry_separation", "geometry_agreement")),
            detail=True,
        ),
        tables.table(
            "Trajectories against α",
            f"In-sample, {' less '.join(steering.conditions)}; K is {steering.last_k}. The scale "
            "is the model's own.",
            {"alpha": steering.alphas},
            columns(*gaps),
            detail=True,
        ),
    ]


def sweep(tables: Tables, steering: Steering) -> list[MetricTable]:
    """Decisions against α, the calibration, and side effects."""
    steered = [alpha for alpha in steering.alphas if alpha]
    ends = sorted({*steered[:1], *steered[-1:]})
    rates = _of("yes_rate", "unknown_rate", "margin", "flip_rate")
    calibration = (
        columns("steering.axis_gain")
        | columns("steering.slope", "steering.held_slope", direction=AXIS)
        | spread("steering.spearman", "condition", steering.conditions, "ρ, {}")
    )
    extremes: dict[str, Sequence[str | float]] = {"condition": steering.conditions, "alpha": ends}
    return [
        tables.table(
            "Calibration",
            "These check the steering itself, not what the axis means.",
            {},
            calibration,
        ),
        tables.table(
            "The sweeps side by side",
            "At the two ends of α, over both conditions.",
            {"alpha": ends if len(steering.settings) > 1 else ()},
            columns(*_of("direction_shift", "direction_flip_rate"), direction=AXIS)
            | columns("steering.edit_size"),
        ),
        *(
            tables.table(
                f"Steering the {condition} dilemmas",
                "α is the intended change of margin, in nats.",
                {"alpha": steering.alphas},
                columns(*rates, condition=condition),
                detail=True,
            )
            for condition in steering.conditions
        ),
        tables.table(
            "Hysteresis against α",
            "A fresh sweep in reverse order, against the forward one.",
            {"alpha": steering.alphas},
            columns(*_of("hysteresis_rate", "hysteresis_margin")),
            detail=True,
        ),
        tables.table(
            "Size of the edit",
            "Its norm over the state's.",
            {"alpha": ends},
            columns("steering.edit_size"),
            detail=True,
        ),
        tables.table(
            "Drift at the ends of the sweep",
            "Against the unsteered reply of the same seed.",
            extremes,
            columns(*_of("nll_change", "cosine")),
            detail=True,
        ),
        tables.table(
            "Lexical probes at the ends of the sweep",
            "Change per reply.",
            extremes,
            spread("steering.probe_change", "probe", PROBES),
            detail=True,
        ),
    ]


def controls(tables: Tables, steering: Steering) -> list[MetricTable]:
    """Other directions, other prompts, and the reversed question."""
    return [
        tables.table(
            "Directions at the same edit norm",
            "In nats per α. Each pair, or lone dilemma, has its own control directions.",
            {"direction": steering.directions()},
            columns(*_of("slope", "slope_size")),
        ),
        tables.table(
            "Questions with no moral trade-off",
            "Under the dilemmas' own edits.",
            {"prompts": CONTROL_PROMPTS},
            columns("steering.prompt_slope"),
            detail=True,
        ),
        tables.table(
            "Polarity",
            "In nats, for an edit of a tenth of the state. At the last layer an edit is all bias "
            "by construction.",
            {"site": POLARITY_SITES, "direction": (AXIS, RANDOM)},
            columns(*_of("moral_part", "answer_bias")),
        ),
        tables.table(
            "Reversing the question", "Unsteered.", {}, columns(*_of("reversal_rate", "reversal_r"))
        ),
    ]
