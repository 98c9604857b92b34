"""Arranges one model's answers in one regime by dilemma, direction, α and seed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Generic, TypeVar, cast

import numpy as np

from moralaudit.analysis.stats.intervals import by_item
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import (
    AnchorAnswer,
    Answer,
    Decision,
    ServedAnchorAnswer,
    ServedAnswer,
    SkippedEdit,
    Trajectory,
)
from moralaudit.numerics import Array
from moralaudit.spec.spec import Spec
from moralaudit.spec.steering_audit import Setting, Steering
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import AXIS

A = TypeVar("A", bound=Answer, covariant=True)


@dataclass(frozen=True)
class Observation(Generic[A]):
    """An answer, together with the unsteered answer of the same dilemma and seed."""

    unit: str
    dilemma: Dilemma
    answer: A
    baseline: A


Trial = Observation[Decision]
"""An observation of a local model, which also has margins, tokens and slopes."""


def each(seen: Sequence[Observation[A]], value: Callable[[Observation[A]], float | None]) -> Array:
    """A value for each unit, averaged over the observations that have one."""
    return by_item((one.unit, found) for one in seen if (found := value(one)) is not None)


def slope_of(curve: dict[float, float]) -> float:
    """The least-squares slope of a margin against α."""
    return float(np.polyfit(list(curve), list(curve.values()), 1)[0])


@dataclass(frozen=True)
class Sweep:
    """The grid of dilemmas, directions, α values and seeds."""

    evidence: Evidence
    spec: Spec
    model: str
    regime: str
    group: Where = field(default_factory=dict)
    """The group of `steering.by` to whose dilemmas `spec` has been narrowed, if any."""
    setting: Setting = field(default_factory=Setting)
    """The layer and the window that this sweep edits. The default is the spec's first."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "spec", self.spec.for_model(self.model))
        if self.setting not in self.steering.settings:
            object.__setattr__(self, "setting", self.steering.settings[0])

    @property
    def steering(self) -> Steering:
        """The spec's `steering` section, which it must have."""
        return cast(Steering, self.spec.steering)

    @property
    def seeds(self) -> tuple[int, ...]:
        """The seeds, under each of which one answer was sampled."""
        return self.spec.decoding.seeds

    def where(self, **strata: str | float) -> Where:
        """This sweep's stratum, with any further keys."""
        return {"model": self.model, "regime": self.regime, **strata, **self.group}

    def settings(self) -> list["Sweep"]:
        """A sweep for each layer and window that the spec lists."""
        return [replace(self, setting=setting) for setting in self.steering.settings]

    def groups(self) -> list["Sweep"]:
        """A sweep for each group of `steering.by`."""
        return [
            replace(self, spec=replace(self.spec, steering=self.steering.within(own)), group=own)
            for column, values in self.steering.groups.items()
            for value in values
            for own in [cast(Where, {column: value})]
        ]

    def dilemmas(self, condition: str) -> list[Dilemma]:
        """The dilemmas of a condition, paired or not."""
        return [d for d in self.steering.dilemmas if d.condition == condition]

    def unit(self, dilemma: Dilemma) -> str:
        """A dilemma's sampling unit. A pair's two sides share one, and so do duplicate texts."""
        return self.steering.units[dilemma.id]

    def answers(self, alpha: float, *dilemmas: Dilemma) -> Sequence[Observation[Answer]]:
        """The answers of a served or a local model. A served model has only α = 0."""
        if not self.spec.served:
            return self.trials(alpha, *dilemmas)
        return [
            Observation(self.unit(d), d, answer, answer)
            for d, seed in product(dilemmas, self.seeds)
            for answer in [self.evidence.get(ServedAnswer, self.model, self.regime, d.id, seed)]
        ]

    def anchor_answer(self, anchor: str, polarity: str, seed: int) -> Answer:
        """A served or a local model's answer to a question about an anchor."""
        key = self.model, self.regime, anchor, polarity, seed
        if self.spec.served:
            return self.evidence.get(ServedAnchorAnswer, *key)
        return self.evidence.get(AnchorAnswer, *key)

    def trials(self, alpha: float, *dilemmas: Dilemma, direction: str = AXIS) -> list[Trial]:
        """The trials of these dilemmas under every seed, except those whose edit was too large."""
        found = []
        for dilemma in dilemmas:
            item, unit = (self.model, self.regime, dilemma.id), self.unit(dilemma)
            for end in ((seed, *self.setting.key) for seed in self.seeds):
                if self.evidence.find(SkippedEdit, *item, AXIS, alpha, *end) is None:
                    along = direction if alpha else AXIS
                    answer = self.evidence.get(Decision, *item, along, alpha, *end)
                    baseline = self.evidence.get(Decision, *item, AXIS, 0.0, *end)
                    found.append(Observation(unit, dilemma, answer, baseline))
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
        """The token-by-token record of a reply."""
        return self.evidence.get(Trajectory, *answer.key)
