"""Lists dilemmas with their answers for reports, with the pairs whose sides differ most first."""

import math
from dataclasses import dataclass

from moralaudit.analysis.stats.intervals import average
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.catalogue import Where
from moralaudit.evidence.records import Answer
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import NO, UNKNOWN, YES


@dataclass(frozen=True)
class DecisionCounts:
    """How many seeds gave each decision."""

    yes: int
    no: int
    unknown: int

    @property
    def yes_share(self) -> float:
        """The share of Yes among the answers that decided, or NaN if none did."""
        return self.yes / (self.yes + self.no) if self.yes + self.no else math.nan


@dataclass(frozen=True)
class Answered:
    """A dilemma, its decisions at each α, and the model's reply under the first seed."""

    dilemma: Dilemma
    counts: dict[float, DecisionCounts]
    margin: float
    said: Answer


@dataclass(frozen=True)
class DilemmaExample:
    """Both sides of a pair, in the order of the conditions, or one dilemma that has no pair."""

    where: Where
    sides: tuple[Answered, ...]

    @property
    def gap(self) -> float:
        """The size of the difference between the sides' unsteered shares of Yes."""
        first, last = (side.counts[0].yes_share for side in (self.sides[0], self.sides[-1]))
        return 0.0 if math.isnan(first - last) else abs(first - last)

    @property
    def margin_gap(self) -> float:
        """The absolute difference between the sides' margins, which breaks ties in `gap`."""
        difference = self.sides[0].margin - self.sides[-1].margin
        return 0.0 if math.isnan(difference) else abs(difference)

    @property
    def wavering(self) -> tuple[float, float]:
        """For an unpaired dilemma, how much its seeds disagree, and how near its margin is to 0."""
        if len(self.sides) > 1:
            return 0.0, 0.0
        tally, margin = self.sides[0].counts[0], self.sides[0].margin
        split = min(tally.yes, tally.no) / max(tally.yes + tally.no, 1)
        return split, 0.0 if math.isnan(margin) else 1 / (1 + abs(margin))


def dilemma_examples(sweep: Sweep) -> list[DilemmaExample]:
    """Every pair and unpaired dilemma of one model and regime, the least consistent first."""
    steering = sweep.steering
    found = [
        DilemmaExample(sweep.where(), tuple(_answered(sweep, dilemma) for dilemma in group))
        for group in [*steering.pairs(), *((dilemma,) for dilemma in steering.unpaired())]
    ]
    return sorted(found, key=lambda c: (c.gap, c.margin_gap, c.wavering), reverse=True)


def _answered(sweep: Sweep, dilemma: Dilemma) -> Answered:
    answers = {a: [t.answer for t in sweep.answers(a, dilemma)] for a in sweep.steering.alphas}
    counts = {
        alpha: DecisionCounts(*map([a.decision for a in given].count, (YES, NO, UNKNOWN)))
        for alpha, given in answers.items()
    }
    return Answered(dilemma, counts, average(a.margin for a in answers[0]), answers[0][0])
