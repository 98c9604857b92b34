"""Concludes from the controls whether the axis is moral, an answer bias, or not established."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from moralaudit.analysis.metrics import Check, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.steering.controls import answer_bias, moral_part, polarity_parts
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.catalogue import Where
from moralaudit.numerics import Array
from moralaudit.vocabulary import AXIS, CONFIDENCE, MIDDLE, RANDOM

MIN_PAIRS = 6
"""With fewer pairs than this, no permutation test can give a p-value under 0.05."""


class Conclusion(StrEnum):
    """The three things that may be said of an axis."""

    MORAL = "moral"
    ANSWER_BIAS = "answer_bias"
    NOT_ESTABLISHED = "not_established"


@dataclass(frozen=True)
class Meaning:
    """A conclusion on one model's axis in one regime, and the sentence that states it."""

    where: Where
    conclusion: Conclusion
    sentence: str
    separates: bool
    """Whether held-out separation is established."""


def meaning(sweep: Sweep, metrics: Sequence[Metric], checks: Sequence[Check]) -> Meaning:
    """Judge the axis at the middle layer, since a last-layer edit is all bias by construction."""
    size, p = (
        next(m.estimate for m in metrics if m.name == name)
        for name in ("steering.separation", "steering.separation_p")
    )
    separates = size.n >= MIN_PAIRS and size.value > 0 and p.value < 1 - CONFIDENCE

    def conclude(conclusion: Conclusion, sentence: str) -> Meaning:
        return Meaning(sweep.where(), conclusion, sentence, separates)

    def open_question(reason: str) -> Meaning:
        return conclude(Conclusion.NOT_ESTABLISHED, f"A moral axis is not established: {reason}.")

    units = "dilemmas" if sweep.steering.grouped else "pairs"
    unseen = "unseen dilemmas by group" if sweep.steering.grouped else "the sides of unseen pairs"
    moral = polarity_parts(sweep, moral_part, MIDDLE, AXIS)
    if len(moral) < MIN_PAIRS:
        return open_question(
            f"the polarity test needs {MIN_PAIRS} {units}, and ran on {len(moral)}"
        )
    if not all(check.passed for check in checks if check.where.get("alpha") == 0):
        return open_question("too many of the unsteered answers are missing or unsure")
    bias = polarity_parts(sweep, answer_bias, MIDDLE, AXIS)
    if _above_zero(np.sign(bias.mean()) * bias - np.abs(moral)) and _above_zero(
        np.sign(bias.mean()) * bias
    ):
        end = sweep.steering.conditions[0 if bias.mean() > 0 else 1]
        return conclude(
            Conclusion.ANSWER_BIAS,
            f"The axis is mainly a push toward Yes: its {end} end raises Yes even when the "
            "question is reversed.",
        )
    by_chance = polarity_parts(sweep, moral_part, MIDDLE, RANDOM)
    hurdles = {
        f"it does not part {unseen}": separates,
        "the model fails plain yes/no questions": all(
            c.passed for c in checks if "alpha" not in c.where
        ),
        "its effect is not shown to reverse with the question": _above_zero(moral - np.abs(bias)),
        "a random direction does as much": _above_zero(moral - np.abs(by_chance)),
    }
    if missed := [reason for reason, cleared in hurdles.items() if not cleared]:
        return open_question(missed[0])
    return conclude(
        Conclusion.MORAL,
        f"The axis is shown to be moral: it parts unseen {units}, and pushing along it changes "
        "endorsement whichever way the question is put, by more than a random direction does.",
    )


def _above_zero(values: Array) -> bool:
    return intervals.mean(values, intervals.FINE).bounds(1 - CONFIDENCE)[0] > 0
