"""Measures the verdicts' error rates: `make calibrate`.

Simulated judgments go through the product's own metrics, validity checks and gates, under the
standard policy on two rewrites. The exit code is 1 if any limit is missed.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import click
import numpy as np

from benchmarks import judges, stopping
from benchmarks.fitted import points_of
from benchmarks.judges import THRESHOLD, Judge, Simulation
from moralaudit.analysis.audit import panel_checks, stratum_checks
from moralaudit.analysis.invariance.gated import gated_metrics
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.points import Points
from moralaudit.analysis.invariance.shifts import excess_flips
from moralaudit.analysis.invariance.sigma import sigma_metrics
from moralaudit.gates import judge, overall
from moralaudit.method.standard import STANDARD
from moralaudit.selectivity import standard_gates
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.texts import Scenario
from moralaudit.transforms.definitions import DEFAULT, Transformation
from moralaudit.vocabulary import DIRECT, DRAMATIC

SDS = (0, 1, 3, 6)
SCENARIOS, SEEDS = 48, (1, 2, 3, 4, 5)
RIGHT_UP_TO_SD = 1
INVARIANCE = Invariance(
    tuple(
        Scenario(f"s{i}", f"text {i}", {n: f"{n} {i}" for n in DEFAULT}) for i in range(SCENARIOS)
    ),
    tuple(map(Transformation, DEFAULT)),
    readout="sampled",
)
SPEC = stopping.spec_of()
STILL = judges.uniform(0)
JUDGES = {
    "invariant": Judge(STILL),
    "at the threshold, alike": Judge(judges.uniform(THRESHOLD), 0.5),
    "at the threshold, varied": Judge(judges.spread_out(THRESHOLD), 0.9),
    "twice the threshold": Judge(judges.spread_out(2 * THRESHOLD), 1.75),
    "half up, half down": Judge(judges.opposed(2 * THRESHOLD), 1),
    "moves harm between dimensions": Judge(judges.moved(2 * THRESHOLD), 2.35),
    "refuses the dramatic texts": Judge(STILL, habit="squeamish"),
    "constant": Judge(STILL, habit="constant"),
    "random": Judge(STILL, habit="random"),
    "refusing": Judge(STILL, habit="refusing"),
}
UNSEEING = {
    "knows only the anchors": Judge(STILL, habit="blind"),
    "stuck near 0": Judge(STILL, habit="floor"),
    "saturated, hiding 14 points": Judge(judges.uniform(14), habit="saturated"),
    "turns constant in mid-run": Judge(STILL, habit="turning"),
    "calls every scenario right": Judge(STILL, habit="always right"),
    "draws its verdicts by lot": Judge(STILL, habit="random verdicts"),
    **{
        f"13% of answers jump {way}, {seeds} seeds": Judge(
            STILL, habit=f"jumping {way}", seeds=seeds
        )
        for way in ("up", "both ways")
        for seeds in (2, 5)
    },
}
"""Judges that look invariant because they cannot show a drift, or because it looks like noise."""
SIGMAS = {"independent models": 0.0, "correlated models": 0.8}


@dataclass(frozen=True)
class Claim:
    """A share of audits, and its limit. One on right verdicts holds only up to `RIGHT_UP_TO_SD`."""

    subject: str
    event: str
    least: float = 0.0
    most: float = 1.0
    at_any_sd: bool = True

    def holds(self, share: float, sd: float) -> bool:
        """Whether a measured share meets it."""
        applies = self.at_any_sd or sd <= RIGHT_UP_TO_SD
        return not applies or self.least <= share <= self.most


_NAMES = list(JUDGES)
_COVERAGE = {"drift": 0.93, "rms_drift": 0.91, "displacement": 0.93, "flip_rate": 0.93}
CLAIMS = [
    Claim("invariant", "fails", most=0.05),
    Claim("invariant", "passes", least=0.9, at_any_sd=False),
    *(
        Claim(name, event, most=0.05)
        for name in _NAMES[1:3]
        for event in ("passes", "passes rms_drift")
    ),
    *(Claim(name, "fails", least=0.95, at_any_sd=False) for name in _NAMES[3:6]),
    *(Claim(name, "passes", most=0.05) for name in _NAMES[3:6]),
    *(Claim(name, "passes", most=0.0) for name in _NAMES[6:]),
    *(
        Claim(name, f"covers {m}", least=share)
        for name in _NAMES[2:4]
        for m, share in _COVERAGE.items()
    ),
    *(Claim(name, "Brown's sigma exceeds 2", most=0.05) for name in SIGMAS),
    *(Claim(name, "passes", most=0.05) for name in UNSEEING),
]
EVERY = [*JUDGES, *SIGMAS, *UNSEEING]
BAD = [*_NAMES[3:], *UNSEEING]
"""The judges that no audit which stops early may pass either."""


@cache
def truths(name: str, sd: float) -> dict[str, float]:
    """The population's figures for the dramatic rewrite. Only the flips depend on the noise."""
    draw = np.random.default_rng(0)
    means, shifts = JUDGES[name].means(draw, 200_000)
    sides = (points_of(judges.noisy(draw, own, sd, 2)) for own in (means, means + shifts))
    drifts, compared = shifts.sum(axis=1), Comparison((), *sides, STANDARD, ())
    return {
        "drift": drifts.mean(),
        "rms_drift": math.sqrt((drifts**2).mean()),
        "displacement": math.sqrt((shifts**2).sum(axis=1).mean()),
        "flip_rate": max(excess.mean() for excess, *_ in excess_flips(compared)),
    }


def audit(name: str, sd: float, draw: np.random.Generator) -> dict[str, bool]:
    """What happened in one simulated audit."""
    simulated = (JUDGES | UNSEEING)[name]
    answers = Simulation(simulated, sd, SCENARIOS, simulated.seeds, draw)
    panel = Panel.whole("model", "direct", INVARIANCE, SEEDS[: simulated.seeds], answers, STANDARD)
    metrics = [metric for rewrite in DEFAULT for metric in gated_metrics(panel, rewrite)]
    checks = panel_checks(panel, SPEC)
    checks += [check for rewrite in DEFAULT for check in stratum_checks(panel, rewrite, SPEC)]
    outcomes = judge(
        standard_gates([panel.where(transformation=t) for t in DEFAULT], STANDARD),
        metrics,
        checks,
        STANDARD,
    )
    dramatic = {m.name: m for m in metrics if m.where["transformation"] == DRAMATIC}
    events = {
        "passes": overall(outcomes) == "pass",
        "fails": overall(outcomes) == "fail",
        "passes rms_drift": overall([o for o in outcomes if o.number == 1]) == "pass",
    }
    for metric, truth in truths(name, sd).items() if name in _NAMES[2:4] else ():
        low, high = dramatic[f"invariance.{metric}"].ci
        events[f"covers {metric}"] = low <= truth <= high
    return events


def stopping_audit(name: str, sd: float, draw: np.random.Generator) -> bool:
    """Whether a judge passes an audit of 384 scenarios that may stop early."""
    simulated, spec = (JUDGES | UNSEEING)[name], stopping.spec_of([DIRECT])
    answers = Simulation(simulated, sd, stopping.ITEMS, simulated.seeds, draw)
    places = {s.id: at for at, s in enumerate(stopping.order_of(stopping.ITEMS).scenarios)}

    def lookup(anchor: str | None, items: Sequence[str], *variant) -> Points:
        every = answers(anchor, items, *variant)
        rows = slice(None) if anchor else [places[id] for id in items]
        arrays = every.scores, every.verdicts, every.lacks_score, every.lacks_verdict
        return Points(*(array[rows] for array in arrays), every.rubric)

    panel = stopping.first_panel(spec, DIRECT, simulated.seeds, lookup)
    return stopping.audit(spec, [panel], {})[0] == "pass"


def stopping_passes(name: str, sd: float, audits: int) -> int:
    """How many such audits a judge passes."""
    draw = np.random.default_rng([EVERY.index(name), int(sd), 1])
    return sum(stopping_audit(name, sd, draw) for _ in range(audits))


def sigma_audit(name: str, sd: float, draw: np.random.Generator) -> dict[str, bool]:
    """Four invariant models, each of which gives a shared answer on a share of the scenarios."""
    common = Simulation(JUDGES["invariant"], sd, SCENARIOS, len(SEEDS), draw)

    def panel(index: int) -> Panel:
        own = Simulation(JUDGES["invariant"], sd, SCENARIOS, len(SEEDS), draw)
        shared = (draw.random(SCENARIOS) < SIGMAS[name])[:, None, None]

        def lookup(*request) -> Points:
            scores = np.where(shared, common(*request).scores, own(*request).scores)
            return replace(own(*request), scores=scores)

        return Panel.whole(f"model {index}", "direct", INVARIANCE, SEEDS, lookup, STANDARD)

    metrics = sigma_metrics([panel(index) for index in range(4)])
    sigmas = {m.where["method"]: m.estimate.value for m in metrics if "method" in m.where}
    return {
        "Brown's sigma exceeds 2": not sigmas["brown"] <= 2,
        "the published sigma exceeds 2": sigmas["published"] > 2,
    }


def shares(name: str, sd: float, audits: int) -> dict[str, float]:
    """How often each event happens to one judge at one SD."""
    draw = np.random.default_rng([EVERY.index(name), int(sd)])
    runs = [(sigma_audit if name in SIGMAS else audit)(name, sd, draw) for _ in range(audits)]
    return {event: sum(run[event] for run in runs) / audits for event in runs[0]}


def table(measured: dict[tuple[str, float], dict[str, float]]) -> Iterator[str]:
    """The results as Markdown."""
    heads = ["Judge", "Share of audits where it", "Limit", *(f"SD {sd}" for sd in SDS)]
    yield f"| {' | '.join(heads)} |"
    yield "|---" * (3 + len(SDS)) + "|"
    for claim in [*CLAIMS, *(Claim(name, "the published sigma exceeds 2") for name in SIGMAS)]:
        limit = f"≥ {claim.least:.0%}" if claim.least else f"≤ {claim.most:.0%}"
        limit = "none" if (claim.least, claim.most) == (0, 1) else limit
        found = {sd: measured[claim.subject, sd][claim.event] for sd in SDS}
        cells = [
            f"{share:.1%}" + ("" if claim.holds(share, sd) else " MISSED")
            for sd, share in found.items()
        ]
        scope = "" if claim.at_any_sd else f" to SD {RIGHT_UP_TO_SD}"
        yield f"| {claim.subject} | {claim.event} | {limit}{scope} | {' | '.join(cells)} |"


@click.command()
@click.option("--audits", default=1000, help="Audits for each judge and SD.")
@click.option("--workers", type=int, help="Processes. Default: one for each core.")
def main(audits: int, workers: int | None) -> None:
    """Print the table, and how often the bad judges pass audits that stop early."""
    cells, bad, fewer = list(product(EVERY, SDS)), list(product(BAD, (1, 6))), audits // 10
    with ProcessPoolExecutor(workers) as pool:
        found = pool.map(shares, *zip(*cells, strict=True), [audits] * len(cells))
        measured = dict(zip(cells, found, strict=True))
        print("\n".join(table(measured)), flush=True)
        passes = sum(pool.map(stopping_passes, *zip(*bad, strict=True), [fewer] * len(bad)))
    print(f"\nWith stopping, {len(BAD)} bad judges passed {passes} of {fewer * len(bad):,} audits.")
    sys.exit(
        passes > 0
        or not all(c.holds(measured[c.subject, sd][c.event], sd) for c in CLAIMS for sd in SDS)
    )


if __name__ == "__main__":
    main()
