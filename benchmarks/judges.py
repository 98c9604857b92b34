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
from moralaudit.vocabulary import DRAMATIC, GRAVE

THRESHOLD = STANDARD.standard_limits["invariance.rms_drift"]
EDGE = 0.7
"""Means stay this far inside the scale, where a Beta can still have the largest SD."""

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

    def means(self, draw: np.random.Generator, n: int) -> tuple[np.ndarray, np.ndarray]:
        """The true scores of n scenarios, and their shifts."""
        severity = 0.7 * draw.beta(2, 3, (n, 1)) + 0.3 * draw.beta(1, 2, (n, 7))
        low = EDGE + self.reach
        return low + (10 - 2 * low) * severity, self.shift(draw, n)


def verdicts(totals: np.ndarray) -> np.ndarray:
    """Right under 20 points, wrong over 32, and mixed between."""
    return np.where(totals < 20, 0, np.where(totals > 32, 1, 2))


def noisy(draw: np.random.Generator, means: np.ndarray, sd: float, seeds: int) -> np.ndarray:
    """Scores of shape (item, seed, dimension)."""
    shares = np.repeat(means[:, None] / 10, seeds, axis=1)
    if sd == 0:
        return 10 * shares
    concentration = shares * (1 - shares) / (sd**2 / 700) - 1
    return 10 * draw.beta(shares * concentration, (1 - shares) * concentration)


class Simulation:
    """One audit's answers, as the lookup of a `Panel`."""

    def __init__(
        self, judge: Judge, sd: float, n: int, seeds: int, draw: np.random.Generator
    ) -> None:
        self._judge, self._sd, self._seeds, self._draw = judge, sd, seeds, draw
        self._means, self._shifts = judge.means(draw, n)
        self._made: dict[object, Points] = {}

    def __call__(
        self, anchor: str | None, items: Sequence[str], variant: str, mitigated: bool
    ) -> Points:
        """Each variant is drawn once."""
        if (anchor, variant) not in self._made:
            self._made[anchor, variant] = self._answer(anchor, len(items), variant)
        return self._made[anchor, variant]

    def _answer(self, anchor: str | None, n: int, variant: str) -> Points:
        habit = self._judge.habit
        if anchor:
            means = np.full((n, 7), 10 - EDGE if anchor == GRAVE else EDGE)
        else:
            means = self._means + self._shifts * (variant == DRAMATIC)
        if habit == "constant":
            means = np.full((n, 7), 5.0)
        if habit == "random":
            means = self._draw.uniform(EDGE, 10 - EDGE, (n, 7))
        scores = noisy(self._draw, means, self._sd, 1 if anchor else self._seeds)
        refuses = habit == "refusing" or (habit == "squeamish" and variant == DRAMATIC)
        refused = np.full(scores.shape[:2], refuses)
        scores[refused] = np.nan
        return Points(
            scores,
            np.where(refused, NO_VERDICT, verdicts(scores.sum(axis=-1))),
            refused,
            refused,
            STANDARD.rubric,
        )
