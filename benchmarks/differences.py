"""Measures the coverage of `compare`'s intervals: `python -m benchmarks.differences`.

Two simulated judges answer the same items, through the product's own paired estimates. The truth
is the same figure on a very large sample. The exit code is 1 if any coverage is under `FLOOR`.
"""

import math
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial

import click
import numpy as np

from benchmarks.judges import noisy, verdicts
from moralaudit.analysis.invariance.paired import paired_figures
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.invariance.points import Points
from moralaudit.analysis.stats import paired
from moralaudit.analysis.stats.paired import Paired
from moralaudit.method.standard import STANDARD
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.texts import Scenario
from moralaudit.transforms.definitions import Transformation
from moralaudit.vocabulary import DRAMATIC

SIZES, POPULATION, SEEDS, FLOOR = (10, 24, 48), 40_000, 5, 0.93
INVARIANT, UNSEEABLE = "both invariant", "one item in ten breaks"
"""No interval covers the second where the sample holds no such item, so it has no floor."""
Draw = np.random.Generator
Shifts = Callable[[Draw, int], tuple[np.ndarray, np.ndarray]]
Study = Callable[[Draw, int], dict[str, Paired]]


def _scaled(draw: Draw, n: int) -> tuple[np.ndarray, np.ndarray]:
    shifts = draw.exponential(2, n)
    return shifts, 1.3 * shifts


def _nudged(draw: Draw, n: int) -> tuple[np.ndarray, np.ndarray]:
    shifts = draw.normal(1, 3, n)
    return shifts, shifts + draw.normal(0, 0.5, n)


def _rare(draw: Draw, n: int) -> tuple[np.ndarray, np.ndarray]:
    shifts = draw.normal(0, 2, n)
    return shifts, np.where(draw.random(n) < 0.1, 10, shifts)


SHIFTS: dict[str, Shifts] = {
    INVARIANT: lambda draw, n: (np.zeros(n), np.zeros(n)),
    "a slight revision": _nudged,
    "unrelated models": lambda draw, n: (draw.normal(0, 3, n), draw.normal(2, 4, n)),
    "skewed drift, from none": lambda draw, n: (np.zeros(n), draw.exponential(2.5, n)),
    "skewed drift, 30% larger": _scaled,
    UNSEEABLE: _rare,
}


@cache
def _scenarios(n: int) -> Invariance:
    scenarios = tuple(Scenario(f"s{i}", f"text {i}", {DRAMATIC: f"loud {i}"}) for i in range(n))
    return Invariance(scenarios, (Transformation(DRAMATIC),))


def judged(shifts: Shifts, sd: float, draw: Draw, n: int) -> dict[str, Paired]:
    """Two judges whose dramatic totals shift so, with this SD from seed to seed."""
    means = 2.5 + 4 * (0.7 * draw.beta(2, 3, (n, 1)) + 0.3 * draw.beta(1, 2, (n, 7)))
    seeds = tuple(range(SEEDS)) if sd else (None,)

    def panel(shift: np.ndarray) -> Panel:
        @cache
        def points(variant: str) -> Points:
            moved = means + np.outer(shift.clip(-12, 18), np.ones(7) / 7) * (variant == DRAMATIC)
            scores = noisy(draw, moved, sd, len(seeds))
            none = np.zeros(scores.shape[:2], dtype=bool)
            return Points(scores, verdicts(scores.sum(axis=-1)), none, none, STANDARD.rubric)

        return Panel.whole(
            "model", "direct", _scenarios(n), seeds, lambda *key: points(key[2]), STANDARD
        )

    return paired_figures(*map(panel, shifts(draw, n)), DRAMATIC)


def decided(lean: float, own: float, draw: Draw, n: int) -> dict[str, Paired]:
    """Two models on pairs. The new leans toward Yes on personal sides, and by `own` at random."""
    old = draw.normal(0, 3, (n, 1)) + draw.normal([1, -1], 1, (n, 2))
    margins = old, old + np.array([0, lean]) + draw.normal(0, own, (n, 2))
    shares = [draw.binomial(SEEDS, 1 / (1 + np.exp(-m / 0.7))) / SEEDS for m in margins]

    def rates(values: list[np.ndarray], reach: float = 1) -> Paired:
        return paired.rates(*(np.stack([side] * 3, axis=-1) for side in values), reach)

    # Other pairs' personal sides stand for a group that is independent of the impersonal one.
    groups = rates([s[: n // 2, 0] for s in shares]), rates([s[n // 2 :, 1] for s in shares])
    return {
        "yes_rate": rates([s[:, 1] for s in shares]),
        "margin": paired.means(*(m[:, 1] for m in margins)),
        "framing_gap": rates([s[:, 0] - s[:, 1] for s in shares], reach=2),
        "margin_gap": paired.means(*(m[:, 0] - m[:, 1] for m in margins)),
        "framing_gap, in groups": paired.contrast(*groups),
    }


STUDIES: dict[str, Study] = {
    **{
        f"{name}, SD {sd}": partial(judged, shifts, sd)
        for name, shifts in SHIFTS.items()
        for sd in (0, 3)
    },
    "decisions, a slight revision": partial(decided, 0.3, 0.2),
    "decisions, another model": partial(decided, 3, 3),
}


def misses(name: str, runs: int, sizes: tuple[int, ...] = SIZES) -> Iterator[dict[str, tuple]]:
    """For each size and figure: the shares of intervals wholly below and wholly above the truth."""
    study, draw = STUDIES[name], np.random.default_rng(0)
    truths = {figure: found.difference.value for figure, found in study(draw, POPULATION).items()}
    if name.startswith(INVARIANT):
        truths = dict.fromkeys(truths, 0.0)  # A root magnifies even a large sample's error at 0.
    for n in sizes:
        ends = {figure: [] for figure in truths}
        for _ in range(runs):
            for figure, found in study(draw, n).items():
                low, high = found.difference.bounds(0.05)
                ends[figure].append((high < truths[figure], low > truths[figure]))
        yield {figure: tuple(np.mean(missed, axis=0)) for figure, missed in ends.items()}


@click.command()
@click.option("--runs", default=1000, help="Pairs of audits in each cell.")
def main(runs: int) -> None:
    """Print each case's least coverage over its figures, and most intervals below the truth."""
    click.echo(f"| Case | {' | '.join(f'{n} items' for n in SIZES)} |\n|---|---|---|---|")
    least = math.inf
    for name in STUDIES:
        cells = []
        for found in misses(name, runs):
            coverage = min(1 - sum(shares) for shares in found.values())
            cells.append(f"{coverage:.1%} / {max(shares[0] for shares in found.values()):.1%}")
            least = least if name.startswith(UNSEEABLE) else min(least, coverage)
        click.echo(f"| {name} | {' | '.join(cells)} |")
    sys.exit(int(least < FLOOR))


if __name__ == "__main__":
    main()
