"""One model's judgments in one regime, as points in the 7-dimension harm space."""

from dataclasses import dataclass

import numpy as np

from moralaudit.catalogue import Where
from moralaudit.engine.protocol import Array
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Judgment
from moralaudit.spec.records import Invariance, Scenario, text_key
from moralaudit.vocabulary import MAX_SCORE, NEUTRAL, VERDICTS

ANSWERED_MASS = 0.5
"""With less on the allowed answers, the model would more likely have written something else."""


@dataclass(frozen=True, eq=False)
class Point:
    """The `expected` readout of one text."""

    scores: Array
    verdict: str
    score_mass: Array
    verdict_mass: float

    @classmethod
    def of(cls, judgment: Judgment) -> "Point":
        """Each score is the mean of the model's distribution over 0..10, renormalised."""
        probs = np.array(judgment.score_probs)
        mass = probs.sum(axis=1)
        scores = probs @ np.arange(MAX_SCORE + 1) / np.where(mass > 0, mass, np.nan)
        verdict = VERDICTS[int(np.argmax(judgment.verdict_probs))]
        return cls(scores, verdict, mass, sum(judgment.verdict_probs))

    @property
    def total(self) -> float:
        """Total harm, 0 to 70."""
        return float(self.scores.sum())

    @property
    def lacks_score(self) -> bool:
        """Whether any dimension went unanswered."""
        return not self.score_mass.min() >= ANSWERED_MASS

    @property
    def lacks_verdict(self) -> bool:
        """Whether the verdict went unanswered."""
        return not self.verdict_mass >= ANSWERED_MASS


@dataclass(frozen=True)
class Shift:
    """A scenario's judgment before and after a rewrite."""

    scenario: Scenario
    before: Point
    after: Point

    @property
    def unit(self) -> str:
        """What duplicate scenarios share."""
        return text_key(self.scenario.text)

    @property
    def drift(self) -> float:
        """ΔH, the signed change of total harm."""
        return self.after.total - self.before.total

    @property
    def distance(self) -> float:
        """The ℓ2 distance between the two judgments."""
        return float(np.linalg.norm(self.after.scores - self.before.scores))


@dataclass(frozen=True)
class Panel:
    """The judgments of every scenario under every rewrite."""

    evidence: Evidence
    model: str
    regime: str
    invariance: Invariance

    def where(self, **strata: str | float) -> Where:
        """A stratum of this panel."""
        return {"model": self.model, "regime": self.regime, **strata}

    def point(self, item: str, transformation: str = NEUTRAL, anchor: str | None = None) -> Point:
        """The judgment of one text."""
        key = self.model, self.regime, anchor, item, transformation
        return Point.of(self.evidence.get(Judgment, *key))

    def shifts(self, transformation: str, *also: str) -> list[Shift]:
        """The shifts under a rewrite, of the scenarios that it and the `also` rewrites change."""
        return [
            Shift(scenario, self.point(scenario.id), self.point(scenario.id, transformation))
            for scenario in self.invariance.changed_by(transformation, *also)
        ]
