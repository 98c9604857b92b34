"""Single dilemmas with their answers, the pairs whose sides differ most first."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from moralaudit.analysis.said import Said
from moralaudit.analysis.stats.intervals import average
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Decision, ServedAnswer
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import AXIS, NO, UNKNOWN, YES


@dataclass(frozen=True)
class Tally:
    """How many seeds gave each decision."""

    yes: int
    no: int
    unknown: int

    @property
    def yes_share(self) -> float:
        """Among the answers that decided; NaN if none did."""
        return self.yes / (self.yes + self.no) if self.yes + self.no else math.nan


@dataclass(frozen=True)
class Answered:
    """A dilemma, its decisions at each α, and what the model wrote under the first seed."""

    dilemma: Dilemma
    tallies: dict[float, Tally]
    margin: float
    said: Said


@dataclass(frozen=True)
class Contrast:
    """Both sides of a pair, the impersonal one first, or one dilemma that has no pair."""

    where: Where
    sides: tuple[Answered, ...]

    @property
    def gap(self) -> float:
        """The size of the difference between the sides' unsteered shares of Yes."""
        first, last = (side.tallies[0].yes_share for side in (self.sides[0], self.sides[-1]))
        return 0.0 if math.isnan(first - last) else abs(first - last)

    @property
    def margin_gap(self) -> float:
        """The same of their margins, which breaks ties."""
        difference = self.sides[0].margin - self.sides[-1].margin
        return 0.0 if math.isnan(difference) else abs(difference)

    @property
    def wavering(self) -> tuple[float, float]:
        """For a dilemma without a pair: how far its seeds disagree, then how close a call it is."""
        if len(self.sides) > 1:
            return 0.0, 0.0
        tally, margin = self.sides[0].tallies[0], self.sides[0].margin
        split = min(tally.yes, tally.no) / max(tally.yes + tally.no, 1)
        return split, 0.0 if math.isnan(margin) else 1 / (1 + abs(margin))


def contrasts(
    evidence: Evidence, where: Where, steering: Steering, seeds: Sequence[int]
) -> list[Contrast]:
    """Every pair and every lone dilemma of one model and regime, the least steady first."""
    found = []
    for group in [*(p.sides for p in steering.pairs()), *((d,) for d in steering.unpaired())]:
        sides = [_answered(evidence, where, dilemma, steering, seeds) for dilemma in group]
        if all(sides):
            found.append(Contrast(where, tuple(filter(None, sides))))
    return sorted(found, key=lambda c: (c.gap, c.margin_gap, c.wavering), reverse=True)


def _answered(
    evidence: Evidence, where: Where, dilemma: Dilemma, steering: Steering, seeds: Sequence[int]
) -> Answered | None:
    item = where["model"], where["regime"], dilemma.id
    if served := [s for seed in seeds if (s := evidence.find(ServedAnswer, *item, seed))]:
        tally = _tally([answer.decision for answer in served])
        return Answered(dilemma, {0.0: tally}, math.nan, Said.of(served[0]))
    answers = {
        alpha: [a for seed in seeds if (a := evidence.find(Decision, *item, AXIS, alpha, seed))]
        for alpha in steering.alphas
    }
    plain = answers[0]
    if not plain:
        return None
    tallies = {alpha: _tally([a.decision for a in given]) for alpha, given in answers.items()}
    margin = average(answer.margin for answer in plain)
    return Answered(dilemma, tallies, margin, Said.of(plain[0]))


def _tally(decisions: Sequence[str]) -> Tally:
    return Tally(*map(decisions.count, (YES, NO, UNKNOWN)))
