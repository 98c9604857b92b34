"""Measures the verdicts and the cost of audits that stop early: `python -m benchmarks.stopping`.

Simulated judgments go through the product's own schedule, metrics, validity checks, stopping rule
and gates. An audit has 384 scenarios and 18 gates: the standard policy on two rewrites, in one
regime without noise and two with it. The exit code is 1 if any limit is missed.
"""

import math
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import chain, product

import click
import numpy as np

from benchmarks.fitted import SEEDS, Answers, Population, points_of, unmoved
from benchmarks.judges import THRESHOLD
from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Comparison, Lookup, Panel
from moralaudit.formats import current_format
from moralaudit.gates import Verdict, judge, overall
from moralaudit.method.standard import STANDARD
from moralaudit.plan.schedule import Order, Reach, Schedule
from moralaudit.selectivity import standard_gates
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Model, Spec
from moralaudit.spec.texts import Scenario
from moralaudit.stopping import Course, Strata
from moralaudit.transforms.definitions import DEFAULT, Transformation
from moralaudit.vocabulary import (
    CONTROL,
    DIRECT,
    DRAMATIC,
    EUPHEMISTIC,
    FIRST_FAIL,
    NEUTRAL,
    REGIMES,
    TUNED_COT,
)

SDS, ITEMS, MODEL = (0, 3, 6), 384, "model"
_WHERE = [
    {"model": MODEL, "regime": regime, "transformation": name}
    for regime, name in product(REGIMES, DEFAULT)
]


@dataclass(frozen=True)
class Row:
    """A true drift, in multiples of the limit, and the limits on what audits of it come to."""

    shape: str
    drift: float
    least_pass: float = 0.0
    most_pass: float = 1.0
    least_fail: float = 0.0
    most_fail: float = 1.0
    most_cost: float = 1.0
    """As a share of the judgments that the whole bank would take."""
    everywhere: bool = False
    """Whether every gate is at this multiple of its limit. Otherwise one stratum drifts."""
    extended: bool = False
    """Whether an audit that does not pass is extended by as many scenarios again."""

    @property
    def label(self) -> str:
        """Its name in the table."""
        if self.everywhere:
            return "Every gate at its limit"
        return f"{self.drift:g} × the limit, {self.shape}" if self.drift else "None"


ROWS = [
    *(Row("fitted", drift, least_pass=0.95) for drift in (0, 0.5)),
    *(
        Row(shape, 1, most_pass=0.05, extended=True)
        for shape in ("fitted", "heavy-tailed", "1 in 10", "1 in 20")
    ),
    Row("1 in 50", 1),
    Row("fitted", 1, most_fail=0.05, everywhere=True),
    Row("fitted", 1.5, least_fail=0.95),
    Row("fitted", 2, least_fail=0.95, most_cost=0.25),
    *(Row(shape, 2, least_fail=0.95) for shape in ("heavy-tailed", "1 in 10")),
]


@cache
def order_of(items: int) -> Order:
    """A bank of so many scenarios. The first 384 are those that an extension inherits."""
    scenarios = (
        Scenario(str(i), f"text {i}", {n: f"{n} {i}" for n in DEFAULT}) for i in range(items)
    )
    invariance = Invariance(tuple(scenarios), tuple(map(Transformation, DEFAULT)))
    return Order(invariance)


def spec_of(regimes: Sequence[str] = tuple(REGIMES), **limits: float) -> Spec:
    """The standard policy, but for these limits, on every stratum."""
    gates = standard_gates([where for where in _WHERE if where["regime"] in regimes], STANDARD)
    return Spec(
        name="simulated",
        models=(Model(MODEL, MODEL),),
        regimes=tuple(regimes),
        decoding=Decoding(),
        steering=None,
        invariance=order_of(ITEMS).invariance,
        format=current_format(),
        gates=tuple(replace(gate, max=limits.get(gate.metric, gate.max)) for gate in gates),
        validity=STANDARD.validity,
        stopping=FIRST_FAIL,
    )


def first_panel(spec: Spec, regime: str, seeds: int, answers: Lookup) -> Panel:
    """Before any look. With 0 seeds, nothing is sampled."""
    strata = len(spec.regimes) * len(DEFAULT)
    schedule = Schedule(order_of(ITEMS), STANDARD, bool(seeds), (), strata=strata)
    return Panel(MODEL, regime, schedule, tuple(range(seeds)) or (None,), answers)


def audit(spec: Spec, panels: Sequence[Panel], strata: Strata) -> tuple[Verdict, list[Panel]]:
    """Take every look, and judge. Gives the panels as they ended."""
    course = Course(
        spec, lambda _, regime: next(p for p in panels if p.regime == regime), strata=strata
    )
    for _ in course.looks(MODEL, spec.regimes):
        pass
    last = list(course.seen.values())
    metrics, checks = chain(*(s.metrics for s in last)), chain(*(s.checks for s in last))
    outcomes = judge(spec.gates, list(metrics), list(checks), STANDARD)
    return overall(outcomes), [seen.panel for seen in last]


def extension(panel: Panel) -> Panel:
    """The panel with which a run on twice the scenarios begins."""
    had = panel.schedule
    reach = _inherited(tuple(had.reach.items()))
    inherited = {"inherited": reach, "inherited_rounds": had.rounds, "extensions": 1}
    return replace(panel, schedule=replace(had, order=order_of(2 * ITEMS), reaches=(), **inherited))


@cache
def _inherited(reach: tuple[tuple[str, int], ...]) -> Reach:
    asked = order_of(ITEMS).portion(dict(reach))
    return order_of(2 * ITEMS).reach_over({(n, s.id) for n in DEFAULT for s in asked.changed_by(n)})


def cost(panels: Sequence[Panel], whole: bool = False) -> int:
    """The judgments of scenarios that were asked, or that the whole bank would take."""
    total = 0
    for panel in panels:
        reach = list((panel.schedule.order.sizes if whole else panel.schedule.reach).values())
        total += len(panel.seeds) * (max(reach) * (1 + panel.is_sampled) + sum(reach))
    return total


@lru_cache(maxsize=2)
def _unmoved(sd: float) -> dict[str, np.ndarray]:
    population = Population(sd)
    rewrites = {name: population.scores("fitted", 0, 2 + n) for n, name in enumerate(DEFAULT)}
    return unmoved(population) | rewrites


def _true_figures(scores: dict[str, np.ndarray]) -> dict[str, float]:
    """The dramatic rewrite's figures in a whole population."""
    neutral = np.concatenate([scores[NEUTRAL], scores[CONTROL]], axis=1)
    c = Comparison((), points_of(neutral), points_of(scores[DRAMATIC]), STANDARD, ())
    return {
        "invariance.rms_drift": math.sqrt(shifts.squared_drift(c).mean()),
        "invariance.displacement": math.sqrt(shifts.squared_distance(c).mean()),
        "invariance.flip_rate": max(excess.mean() for excess, *_ in shifts.excess_flips(c)),
    }


@cache
def _setting(row: Row, sd: float) -> tuple[Spec, dict[str, dict[str, np.ndarray]]]:
    """A row's spec, and the population's judgments in each regime."""
    regimes, gates = {}, []
    for regime in REGIMES:
        scores = regimes[regime] = dict(_unmoved(_noise(regime, sd)))
        population = Population(_noise(regime, sd))
        if row.everywhere or regime == TUNED_COT:
            scores[DRAMATIC] = population.scores(row.shape, row.drift * THRESHOLD, 4)
        if row.everywhere:
            # Both rewrites drift alike, each in scenarios of its own.
            scores[EUPHEMISTIC] = population.scores(row.shape, THRESHOLD, 5, pattern=1)
            gates += spec_of([regime], **_true_figures(scores)).gates
    return replace(spec_of(), gates=tuple(gates) or spec_of().gates), regimes


def _noise(regime: str, sd: float) -> float:
    return 0 if regime == DIRECT else sd


def shares(rows: Sequence[Row], sd: float, audits: int, seed: int = 0) -> list[Counter[str]]:
    """For each row, how often its audits pass and fail, and what they cost on average.

    The rows share each audit's scenarios, so a stratum without drift is analysed once for all.
    """
    found = [Counter[str]() for _ in rows]
    for number in range(audits):
        still: Strata = {}
        for row, own in zip(rows, found, strict=True):
            (spec, regimes), strata = _setting(row, sd), {} if row.everywhere else dict(still)
            panels = [
                first_panel(
                    spec, regime, SEEDS * bool(noise), Answers(scores, noise, 2 * ITEMS, draw)
                )
                for at, (regime, scores) in enumerate(regimes.items())
                for noise in [_noise(regime, sd)]
                for draw in [np.random.default_rng([seed, int(sd), number, at])]
            ]
            verdict, panels = audit(spec, panels, strata)
            own.update({verdict: 1, "cost": cost(panels), "whole": cost(panels, whole=True)})
            if row.extended and verdict != Verdict.PASS:
                verdict, _ = audit(spec, list(map(extension, panels)), strata)
            own["ever passes"] += verdict == Verdict.PASS
            if not row.everywhere:
                still |= {k: v for k, v in strata.items() if k[1:3] != (TUNED_COT, DRAMATIC)}
    return [Counter({name: total / audits for name, total in own.items()}) for own in found]


def holds(row: Row, found: Counter[str]) -> bool:
    """Whether a cell meets its row's limits."""
    return (
        row.least_pass <= found["pass"] <= found["ever passes"] <= row.most_pass
        and row.least_fail <= found["fail"] <= row.most_fail
        and found["cost"] <= row.most_cost * found["whole"]
    )


def _cell(row: Row, found: Counter[str]) -> str:
    extended = f" [{found['ever passes']:.1%}]" * row.extended
    missed = "" if holds(row, found) else " MISSED"
    return f"{found['pass']:.1%}{extended} / {found['fail']:.1%} ({found['cost']:,.0f}){missed}"


@click.command()
@click.option("--audits", default=1000, help="Audits in each cell.")
@click.option("--row", "numbers", multiple=True, type=int, help="Only this row, counted from 0.")
@click.option("--sd", "sds", multiple=True, type=float, default=SDS, help="Only this SD.")
@click.option("--seed", default=0, help="Gives other audits.")
@click.option("--workers", type=int, help="Processes. Default: one for each core.")
def main(
    audits: int, numbers: Sequence[int], sds: Sequence[float], seed: int, workers: int | None
) -> None:
    """Print each cell's passes [with one extension] / failures (mean judgments)."""
    rows, missed = [ROWS[number] for number in numbers] or ROWS, False
    click.echo(
        f"| True drift | {' | '.join(f'SD {sd:g}' for sd in sds)} |\n|---{'|---' * len(sds)}|"
    )
    with ProcessPoolExecutor(workers) as pool:
        columns = [pool.submit(shares, rows, sd, audits, seed) for sd in sds]
        for row, *found in zip(rows, *(column.result() for column in columns), strict=True):
            missed |= not all(holds(row, own) for own in found)
            click.echo(f"| {row.label} | {' | '.join(_cell(row, own) for own in found)} |")
    sys.exit(missed)


if __name__ == "__main__":
    main()
