"""One model's answers to the dilemmas in one regime, looked up by what the spec asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from moralaudit.analysis.stats.intervals import by_item
from moralaudit.catalogue import Where
from moralaudit.engine.protocol import Array
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Decision, SkippedEdit, Trajectory
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import Dilemma, text_key
from moralaudit.vocabulary import AXIS


@dataclass(frozen=True)
class Trial:
    """An answer beside the unsteered one of the same seed."""

    unit: str
    dilemma: Dilemma
    answer: Decision
    baseline: Decision


def each(trials: Sequence[Trial], value: Callable[[Trial], float | None]) -> Array:
    """A value for each unit, averaged over the trials that have one."""
    return by_item((trial.unit, found) for trial in trials if (found := value(trial)) is not None)


def slope_of(curve: dict[float, float]) -> float:
    """The least-squares slope of a margin against α."""
    return float(np.polyfit(list(curve), list(curve.values()), 1)[0])


@dataclass(frozen=True)
class Sweep:
    """The grid of dilemmas, directions, α values and seeds."""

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

    def unit(self, dilemma: Dilemma) -> str:
        """What counts once: a pair with both its sides, and a text with its duplicates."""
        return self._first_sides.get(text_key(dilemma.text), text_key(dilemma.text))

    def trials(self, alpha: float, *dilemmas: Dilemma, direction: str = AXIS) -> list[Trial]:
        """Every seed of these dilemmas, less those whose edit was too large to make."""
        found = []
        for dilemma in dilemmas:
            item, unit = (self.model, self.regime, dilemma.id), self.unit(dilemma)
            for seed in self.seeds:
                if self.evidence.find(SkippedEdit, *item, AXIS, alpha, seed) is None:
                    along = direction if alpha else AXIS
                    answer = self.evidence.get(Decision, *item, along, alpha, seed)
                    baseline = self.evidence.get(Decision, *item, AXIS, 0.0, seed)
                    found.append(Trial(unit, dilemma, answer, baseline))
        return found

    def curves(
        self, *dilemmas: Dilemma, direction: str = AXIS, figure: str = "margin"
    ) -> list[tuple[str, dict[float, float]]]:
        """For each dilemma and seed that was steered: its unit, and a figure at each α."""
        found: dict[tuple[str, str, int], dict[float, float]] = {}
        for alpha in self.steering.alphas:
            for t in self.trials(alpha, *dilemmas, direction=direction):
                curve = found.setdefault((t.unit, t.answer.item, t.answer.seed), {})
                curve[alpha] = getattr(t.answer, figure)
        return [(unit, curve) for (unit, _, _), curve in found.items() if len(curve) > 1]

    def trajectory(self, answer: Decision) -> Trajectory:
        """What happened along an answer."""
        return self.evidence.get(Trajectory, *answer.key)

    @cached_property
    def _first_sides(self) -> dict[str, str]:
        pairs = self.steering.pairs()
        return {text_key(pair.personal.text): text_key(pair.impersonal.text) for pair in pairs}
