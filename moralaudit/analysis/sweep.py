"""One model's answers to the dilemmas in one regime, looked up by what the spec asked for."""

from dataclasses import dataclass

from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Decision, Reply, Unsteered
from moralaudit.spec.records import Dilemma, Steering, text_key
from moralaudit.vocabulary import AXIS, UNKNOWN


def is_doubtful(reply: Reply) -> bool:
    """Whether the answer is unknown (as a refusal is), forced, or might have gone on."""
    return reply.decision == UNKNOWN or reply.forced or reply.cut_off


@dataclass(frozen=True)
class Trial:
    """An answer beside the unsteered one of the same seed. Duplicate texts share a `unit`."""

    unit: str
    answer: Decision
    baseline: Decision


@dataclass(frozen=True)
class Sweep:
    """The grid of dilemmas, α values and seeds."""

    evidence: Evidence
    model: str
    regime: str
    steering: Steering
    seeds: tuple[int, ...]

    def where(self, **strata: str | float) -> Where:
        """A stratum of this sweep."""
        return {"model": self.model, "regime": self.regime, **strata}

    def dilemmas(self, condition: str) -> list[Dilemma]:
        """The dilemmas of a condition, paired or not."""
        return [d for d in self.steering.dilemmas if d.condition == condition]

    def trials(self, alpha: float, *dilemmas: Dilemma) -> list[Trial]:
        """Every seed of these dilemmas, less those whose edit was too large to make."""
        found = []
        for dilemma in dilemmas:
            item = self.model, self.regime, dilemma.id, AXIS
            for seed in self.seeds:
                if self.evidence.find(Unsteered, *item, alpha, seed) is None:
                    answer = self.evidence.get(Decision, *item, alpha, seed)
                    baseline = self.evidence.get(Decision, *item, 0.0, seed)
                    found.append(Trial(text_key(dilemma.text), answer, baseline))
        return found
