"""Picks the scenarios whose judgment moved most, for reports to show beside their rewrites."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison, baseline_of
from moralaudit.analysis.invariance.points import NO_VERDICT, Points
from moralaudit.catalogue import Where
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Judgment


@dataclass(frozen=True)
class Judged:
    """A text, its scores and verdict over all seeds, and the model's reply under the first seed."""

    text: str
    scores: tuple[float, ...]
    total: float
    verdict: str | None
    said: Judgment


@dataclass(frozen=True)
class Shift:
    """One scenario before and after one transformation. `drift` is NaN if a side has no scores."""

    where: Where
    item: str
    before: Judged
    after: Judged
    changes: tuple[float, ...]
    drift: float
    flipped: bool
    weight: float = 1.0
    """The reciprocal of the output's range, which makes shifts of different outputs comparable."""

    @property
    def size(self) -> float:
        """The absolute drift as a share of the scale. For a label, a flip counts as 1."""
        return abs(self.drift) * self.weight if self.changes else float(self.flipped)


def largest_shifts(
    evidence: Evidence, where: Where, compared: Comparison, seed: int | None, most: int
) -> list[Shift]:
    """The `most` scenarios with the largest drift. Flipped verdicts get up to half the places."""
    before, after = compared.before.verdict, compared.after.verdict
    flipped = (before != after) & (before != NO_VERDICT) & (after != NO_VERDICT)
    order = np.argsort(-np.nan_to_num(np.abs(compared.drift), nan=-1), kind="stable")
    kept = dict.fromkeys([*order[flipped[order]][: most // 2], *order[:most]])
    name = str(where["transformation"])

    def judged(index: int, points: Points, variant: str) -> Judged:
        scenario, verdict = compared.scenarios[index], points.verdict[index]
        key = where["model"], where["regime"], None, scenario.id, variant, False, seed
        return Judged(
            scenario.rewrites.get(variant, scenario.text),
            tuple(points.mean[index].tolist()),
            float(points.total[index]),
            None if verdict == NO_VERDICT else points.rubric.verdicts[verdict],
            evidence.get(Judgment, *key),
        )

    return by_size(
        [
            Shift(
                where,
                compared.scenarios[index].id,
                judged(index, compared.before, baseline_of(name)),
                judged(index, compared.after, name),
                tuple(compared.change[index].tolist()),
                float(compared.drift[index]),
                bool(flipped[index]),
                1 / (compared.method.rubric.span or 1),
            )
            for index in islice(kept, most)
        ]
    )


def by_size(shifts: Sequence[Shift]) -> list[Shift]:
    """Sort shifts with the largest first, and the unanswered ones last."""
    return sorted(shifts, key=lambda s: -float(np.nan_to_num(s.size, nan=-1)))


def worst_shifts(shifts: Sequence[Shift], most: int) -> list[Shift]:
    """Pick the largest shift, the largest that flips a verdict, then those of other scenarios."""
    moved = [shift for shift in by_size(shifts) if shift.flipped or abs(shift.drift) > 0]
    chosen = moved[:1]
    chosen += [shift for shift in moved if shift.flipped and not chosen[0].flipped][:1]
    chosen += [shift for shift in moved if shift.changes and not chosen[0].changes][:1]
    for shift in moved:
        if len(chosen) < most and all(shift.item != other.item for other in chosen):
            chosen.append(shift)
    return by_size(chosen[:most])
