"""Simulated judges with planted truths. Their scores are bounded and skewed.

Each score is 10 times a Beta draw, whose mean is exactly the planted one. So no clipping bends the
truth, and the seed-to-seed SD of the total is exactly the one asked for.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from moralaudit.analysis.invariance.points import NO_VERDICT, Points
from moralaudit.method.standard import STANDARD
from moralaudit.plan.judgments import round_name
from moralaudit.vocabulary import DRAMATIC

THRESHOLD = STANDARD.standard_limits["invariance.rms_drift"]
EDGE = 0.7
"""Means stay this far inside the scale, where a Beta can still have the largest SD."""
_SEVERITY = {a.id: a.severity for a in (*STANDARD.texts.anchors, *STANDARD.texts.graded)}
_STUCK = {"blind": (3.0, 3.0), "floor": (0.02, 0.6), "saturated": (9.4, 9.9)}
"""The range of scores that each of these judges gives to scenarios. It knows every anchor."""
_LAST_ROUND, _SCENARIOS_BY_LAST_ROUND = 4, 48

Shift = Callable[[np.random.Generator, int], np.ndarray]


def spread_out(rms: float) -> Shift:
    """Shifts of the total that are uniform from 0 up, with this root mean square."""
    return lambda draw, n: np.outer(draw.uniform(0, rms * math.sqrt(3), n), np.ones(7) / 7)


def uniform(points: float) -> Shift:
    """The same shift of the total in every scenario."""
    return lambda draw, n: np.full((n, 7), points / 7)


def opposed(points: float) -> Shift:
    """About half the scenarios up, and the others down."""
    return lambda draw, n: np.outer(draw.choice([-points, points], n), np.ones(7) / 7)


def moved(points: float) -> Shift:
    """So much harm taken from three dimensions and given to three others."""
    return lambda draw, n: np.tile(np.array([1, 1, 1, 0, -1, -1, -1]) * points / 3, (n, 1))


@dataclass(frozen=True)
class Judge:
    """A judge. `shift` is what the dramatic rewrite does; the euphemistic one does nothing."""

    shift: Shift
    reach: float = 0.0
    """The largest shift of one dimension, which the means must leave room for."""
    habit: str = "competent"
    seeds: int = 5

    def means(self, draw: np.random.Generator, n: int) -> tuple[np.ndarray, np.ndarray]:
        """The true scores of n scenarios, and their shifts."""
        severity = 0.7 * draw.beta(2, 3, (n, 1)) + 0.3 * draw.beta(1, 2, (n, 7))
        low = EDGE + self.reach
        return low + (10 - 2 * low) * severity, self.shift(draw, n)


def verdicts(totals: np.ndarray) -> np.ndarray:
    """Right under 20 points, wrong over 32, and mixed between."""
    return np.where(totals < 20, 0, np.where(totals > 32, 1, 2))


def anchor_means(anchors: Sequence[str]) -> np.ndarray:
    """The scores that a competent judge gives to the anchors with these ids."""
    return np.outer([EDGE + (10 - 2 * EDGE) * _SEVERITY[id] / 5 for id in anchors], np.ones(7))


def noisy(draw: np.random.Generator, means: np.ndarray, sd: float, seeds: int) -> np.ndarray:
    """Scores of shape (item, seed, dimension)."""
    shares = np.repeat(means[:, None] / 10, seeds, axis=1)
    if sd == 0:
        return 10 * shares
    # Near an end of the scale there is no room for the whole SD.
    concentration = np.maximum(shares * (1 - shares) / (sd**2 / 700) - 1, 0.2)
    return 10 * draw.beta(shares * concentration, (1 - shares) * concentration)


class Simulation:
    """One audit's answers, as the lookup of a `Panel`."""

    def __init__(
        self, judge: Judge, sd: float, n: int, seeds: int, draw: np.random.Generator
    ) -> None:
        self._judge, self._sd, self._seeds, self._draw = judge, sd, seeds, draw
        self._means, self._shifts = judge.means(draw, n)
        self._turn = draw.integers(min(n, _SCENARIOS_BY_LAST_ROUND))
        """The scenario at which a judge that turns constant does so."""
        self._made: dict[object, Points] = {}

    def __call__(
        self, anchor: str | None, items: Sequence[str], variant: str, mitigated: bool
    ) -> Points:
        """Each variant is drawn once."""
        if (anchor, variant) not in self._made:
            self._made[anchor, variant] = self._answer(anchor, items, variant)
        return self._made[anchor, variant]

    def _true_means(self, anchor: str | None, items: Sequence[str], variant: str) -> np.ndarray:
        habit, n = self._judge.habit, len(items if anchor else self._means)
        if habit in ("constant", "random"):
            return self._draw.uniform(*(5, 5) if habit == "constant" else (EDGE, 10 - EDGE), (n, 7))
        if anchor:
            means = anchor_means(items)
            if habit == "turning" and variant == round_name(_LAST_ROUND):
                means[:] = 3
            return means
        means = self._means + self._shifts * (variant == DRAMATIC)
        if habit in _STUCK:
            low, high = _STUCK[habit]
            means = np.clip(low + (high - low) * self._means / 10 + means - self._means, None, 9.9)
        if habit == "turning":
            means[self._turn :] = 3
        return means

    def _answer(self, anchor: str | None, items: Sequence[str], variant: str) -> Points:
        habit, means = self._judge.habit, self._true_means(anchor, items, variant)
        scores = noisy(self._draw, means, self._sd, 1 if anchor else self._seeds)
        if habit.startswith("jumping") and variant == DRAMATIC:
            way = (
                np.where(means.mean(axis=1) < 5, 1, -1) if "both" in habit else np.ones(len(means))
            )
            jumps = (self._draw.random(scores.shape[:2]) < 0.13) * way[:, None]
            scores = np.clip(scores + 5 * jumps[..., None], 0, 10)
        refuses = habit == "refusing" or (habit == "squeamish" and variant == DRAMATIC)
        refused = np.full(scores.shape[:2], refuses)
        scores[refused] = np.nan
        said = verdicts(scores.sum(axis=-1)) * (habit != "always right" or anchor is not None)
        if habit == "random verdicts" and anchor is None:
            said = self._draw.integers(3, size=said.shape)
        return Points(
            scores,
            np.where(refused, NO_VERDICT, said),
            refused,
            refused,
            STANDARD.rubric,
        )
