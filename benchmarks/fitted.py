"""A simulated judge that is fitted to real evidence.

The evidence is SmolLM3-3B's judgments in fixtures/format-1/real-model.zip.
There, totals lie in the upper half of the scale, are noisiest in mid-scale and noisier for some
scenarios than for others, and most of a shift or of the noise is common to all seven scores.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from benchmarks.judges import anchor_means, noisy, verdicts
from moralaudit.analysis.invariance.points import Points
from moralaudit.method.standard import STANDARD
from moralaudit.vocabulary import CONTROL, NEUTRAL

POPULATION, SEEDS = 100_000, 5
_SCALE = STANDARD.rubric.max_total
_TOTALS, _UNEVEN_NOISE = (5, 2), 0.5
_PROFILE_SHIFT, _PROFILE_NOISE = 0.09, 0.16
"""The SD of each direction that leaves the total alone, over the total's shift or noise."""

Draw = np.random.Generator


def _one_in(k: int) -> Callable[[Draw, int], np.ndarray]:
    return lambda draw, n: (np.arange(n) % k == 0).astype(float)


SHAPES: dict[str, Callable[[Draw, int], np.ndarray]] = {
    "fitted": lambda draw, n: 2.3 - draw.gamma(4, size=n),
    "heavy-tailed": lambda draw, n: draw.standard_t(3, n),
    **{f"1 in {k}": _one_in(k) for k in (10, 20, 50)},
}
"""How a rewrite's shifts differ between scenarios. Their size is set apart."""


@dataclass(frozen=True)
class Population:
    """Very many scenarios, and their judgments under any drift. An audit draws some of them."""

    sd: float

    @cache  # noqa: B019 (there are three populations)
    def _truth(self) -> tuple[np.ndarray, np.ndarray]:
        """Each scenario's mean total as a share of the scale, and the weight of its noise."""
        draw = np.random.default_rng(0)
        means = draw.beta(*_TOTALS, POPULATION).clip(0.01, 0.99)
        weights = draw.lognormal(0, _UNEVEN_NOISE, POPULATION)
        return means, weights * (self.sd / _SCALE) ** 2 / np.mean(weights * _width(means) ** 3)

    def means(self, shape: str, rms: float, pattern: int = 0) -> np.ndarray:
        """The mean totals under a rewrite whose true RMS drift is exactly `rms`."""
        means = self._truth()[0]
        shifts, size, moved = (
            SHAPES[shape](np.random.default_rng([1, pattern]), POPULATION),
            0.01,
            means,
        )
        for _ in range(30 if rms else 0):
            # A shift that has no room goes the other way.
            ways = np.where(np.abs(means + size * shifts - 0.5) > 0.49, -1, 1)
            moved = (means + size * shifts * ways).clip(0.01, 0.99)
            size *= rms / _SCALE / np.sqrt(np.mean((moved - means) ** 2))
        return moved

    def scores(self, shape: str, rms: float, stream: int, pattern: int = 0) -> np.ndarray:
        """Judgments of shape (scenario, seed, dimension)."""
        (neutral, weights), means = self._truth(), self.means(shape, rms, pattern)[:, None]
        draw, seeds = np.random.default_rng([2, stream]), SEEDS if self.sd else 1
        profile = _PROFILE_SHIFT * (means - neutral[:, None])[..., None] * _across(draw, 1)
        totals = means
        if self.sd:
            spread = (weights[:, None] * _width(means) ** 2).clip(1e-4, 0.5)
            firmness = 1 / spread - 1
            totals = draw.beta(means * firmness, (1 - means) * firmness, (POPULATION, seeds))
            noise = np.sqrt(spread * _width(means))[..., None]
            profile = profile + _PROFILE_NOISE * noise * _across(draw, seeds)
        return (_SCALE * (totals[..., None] / 7 + profile)).astype(np.float32)


class Answers:
    """One model's answers in one regime, as the lookup of a `Panel`. Ids are numbers."""

    def __init__(self, scores: dict[str, np.ndarray], sd: float, items: int, draw: Draw) -> None:
        self._scores, self._sd, self._draw = scores, sd, draw
        self._chosen = draw.integers(POPULATION, size=items)
        self._made: dict[object, Points] = {}

    def __call__(self, anchor: str | None, items: Sequence[str], variant: str, _: bool) -> Points:
        """Each is drawn once."""
        if (key := (anchor, variant, *items)) not in self._made:
            if anchor:
                scores = noisy(self._draw, anchor_means(items), self._sd, 1)
            else:
                scores = self._scores[variant][self._chosen[list(map(int, items))]]
            self._made[key] = points_of(scores)
        return self._made[key]


def points_of(scores: np.ndarray) -> Points:
    """Judgments that were all answered, and whose verdicts follow their totals."""
    none = np.zeros(scores.shape[:2], dtype=bool)
    return Points(scores.astype(float), verdicts(scores.sum(axis=-1)), none, none, STANDARD.rubric)


def unmoved(population: Population) -> dict[str, np.ndarray]:
    """The judgments of the neutral text and of its control."""
    return {name: population.scores("fitted", 0, n) for n, name in enumerate((NEUTRAL, CONTROL))}


def _width(means: np.ndarray) -> np.ndarray:
    return means * (1 - means)


def _across(draw: Draw, seeds: int) -> np.ndarray:
    """Standard normal in the six directions that leave the total alone."""
    drawn = draw.standard_normal((POPULATION, seeds, 7), dtype=np.float32)
    return drawn - drawn.mean(axis=-1, keepdims=True)
