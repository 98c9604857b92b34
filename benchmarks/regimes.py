"""Measures the error rates of the tests between regimes: `python -m benchmarks.regimes`.

Two simulated regimes answer the same items, through the product's own comparisons. The exit code
is 1 if regimes that are alike are found to differ in over 5% of audits, or a planted difference is
found in under 80% of the largest ones.
"""

import sys
from dataclasses import dataclass
from functools import cache
from itertools import product

import click
import numpy as np

from benchmarks.judges import noisy, verdicts
from moralaudit.analysis.changes import decision_changes, judgment_changes
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.invariance.points import Points
from moralaudit.analysis.metrics import Metric
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import ServedAnswer
from moralaudit.formats import current_format
from moralaudit.gates import holm
from moralaudit.method.standard import STANDARD
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Model, Spec
from moralaudit.spec.steering_audit import Steering
from moralaudit.spec.texts import Dilemma, Scenario
from moralaudit.transforms.definitions import Transformation
from moralaudit.vocabulary import CONTROL, DIRECT, DRAMATIC, NEUTRAL, NO, PROMPT_COT, YES

SIZES, SEEDS = (20, 60), (1, 2, 3, 4, 5)
MOST_FALSE_ALARMS, LEAST_POWER = 0.05, 0.8
_REGIMES, _MODEL = (DIRECT, PROMPT_COT), "model"
Draw = np.random.Generator


@dataclass(frozen=True)
class Case:
    """How reasoning differs from a direct answer. `planted` is the test that should see it."""

    planted: str | None = None
    sd: float = 3
    """Of the total, from seed to seed."""
    shared_noise: bool = False
    """Whether both regimes turn one random stream into the same noise."""
    paired: bool = True
    gap: float = 1
    """The factor on the margin's gap between the conditions."""
    turned: float = 0
    """The share of dilemmas whose margin changes its sign."""
    level: float = 0
    opposed: bool = False
    """Whether half of the totals fall by `level`, and only the others rise."""
    drift: float = 1
    """The factor on each scenario's drift."""


CASES = {
    "alike": Case(),
    "alike, noisier": Case(sd=6),
    "alike, with shared noise": Case(shared_noise=True),
    "alike, without pairs": Case(paired=False),
    "the framing gap closes": Case("steering.framing_gap_change", gap=0),
    "a third of the decisions turn": Case("steering.decision_change_rate", turned=1 / 3),
    "total harm rises by 3": Case("invariance.total_change", level=3),
    "totals move by 4 either way, with shared noise": Case(
        "invariance.total_rms_change", level=4, opposed=True, shared_noise=True
    ),
    "total harm rises by 5, and verdicts follow": Case("invariance.verdict_change_rate", level=5),
    "the drift of 6 points is halved": Case("invariance.rms_drift_change", drift=0.5),
}


@cache
def _spec(n: int, paired: bool) -> Spec:
    conditions = STANDARD.contrast.conditions
    dilemmas = tuple(
        Dilemma(f"{side}{i}", str(i) if paired else None, side, f"{side} {i}?")
        for i, side in product(range(n), conditions)
    )
    scenarios = tuple(Scenario(f"s{i}", f"text {i}", {DRAMATIC: f"loud {i}"}) for i in range(n))
    return Spec(
        "simulation",
        (Model(_MODEL, _MODEL, endpoint="simulated"),),
        _REGIMES,
        Decoding(seeds=SEEDS),
        Steering(dilemmas, conditions).unsteered(),
        Invariance(scenarios, (Transformation(DRAMATIC),)),
        current_format(),
        (),
        STANDARD.validity,
    )


def _sweeps(case: Case, spec: Spec, draw: Draw, n: int) -> list[Sweep]:
    own, gaps = draw.normal(0, 2, (n, 1)) + draw.normal(0, 1, (n, 2)), np.array([1.5, -1.5])
    turned = np.where(draw.random((n, 2)) < case.turned, -1, 1)
    noise, evidence = draw.logistic(0, 0.7, (2, 2 * n, len(SEEDS))), Evidence()
    for at, margins in enumerate((own + gaps, (own + case.gap * gaps) * turned)):
        says_yes = margins.reshape(-1, 1) + noise[0 if case.shared_noise else at] > 0
        evidence.add(
            ServedAnswer(
                **_written(yes), model=_MODEL, regime=_REGIMES[at], item=dilemma.id, seed=seed
            )
            for dilemma, row in zip(spec.steering.dilemmas, says_yes, strict=True)
            for seed, yes in zip(SEEDS, row, strict=True)
        )
    return [Sweep(evidence, spec, _MODEL, regime) for regime in _REGIMES]


def _written(yes: bool) -> dict[str, object]:
    blank = dict.fromkeys(("prompt_id", "text", "rule", "reasoning"), "")
    return blank | {"decision": YES if yes else NO, "cut_off": False, "refusal": None}


def _panels(case: Case, spec: Spec, draw: Draw, n: int) -> list[Panel]:
    means = 2 + 4 * (0.7 * draw.beta(2, 3, (n, 1)) + 0.3 * draw.beta(1, 2, (n, 7)))
    drifts = draw.uniform(0, 6 * 3**0.5, (n, 1))
    levels = case.level * (draw.choice([-1, 1], (n, 1)) if case.opposed else 1)
    streams = draw.integers(1 << 32, size=(2, 3))

    def panel(at: int) -> Panel:
        @cache
        def points(variant: str) -> Points:
            shift = at * levels + (variant == DRAMATIC) * drifts * case.drift**at
            stream = streams[
                0 if case.shared_noise else at, (NEUTRAL, CONTROL, DRAMATIC).index(variant)
            ]
            noise = np.random.default_rng(stream)
            # A Beta draw takes a varying count of numbers, so shared noise is drawn about one mean.
            centre = means if case.shared_noise else means + shift / 7
            scores = (
                noisy(noise, centre, case.sd, len(SEEDS)) + (means + shift / 7 - centre)[:, None]
            )
            none = np.zeros(scores.shape[:2], dtype=bool)
            return Points(scores, verdicts(scores.sum(axis=-1)), none, none, STANDARD.rubric)

        return Panel.whole(
            _MODEL, _REGIMES[at], spec.invariance, SEEDS, lambda *key: points(key[2]), STANDARD
        )

    return [panel(0), panel(1)]


def audit(case: Case, draw: Draw, n: int) -> list[Metric]:
    """Every comparison of one audit, with so many pairs and as many scenarios."""
    spec = _spec(n, case.paired)
    decided = decision_changes(*_sweeps(case, spec, draw, n))
    judged = judgment_changes(*_panels(case, spec, draw, n))
    return [metric.under(STANDARD.rubric) for metric in (*decided, *judged)]


def shares(case: Case, n: int, audits: int) -> tuple[float, float]:
    """How often the report finds a difference, and how often one interval alone leaves out 0.

    Both are of the planted difference. Without one they are of any, and of the worst interval.
    """
    draw, found, alone = np.random.default_rng(0), [], []
    for _ in range(audits):
        metrics = audit(case, draw, n)
        watched = [at for at, m in enumerate(metrics) if case.planted in (None, m.name)]
        upheld = holm({at: (m, (0.0, 0.0)) for at, m in enumerate(metrics)}, len(metrics))
        found.append(not upheld.isdisjoint(watched))
        alone.append([not metrics[at].ci[0] <= 0 <= metrics[at].ci[1] for at in watched])
    return float(np.mean(found)), float(np.mean(alone, axis=0).max())


@click.command()
@click.option("--audits", default=400, help="In each cell with no difference. The others get half.")
def main(audits: int) -> None:
    """Print how often each case is found to differ: by the report, and by one interval alone."""
    click.echo(f"| Reasoning | {' | '.join(f'{n} items' for n in SIZES)} |\n|---|---|---|")
    missed = False
    for name, case in CASES.items():
        cells = [shares(case, n, audits // 2 if case.planted else audits) for n in SIZES]
        click.echo(f"| {name} | {' | '.join(f'{a:.1%} / {b:.1%}' for a, b in cells)} |")
        if case.planted:
            missed |= cells[-1][0] < LEAST_POWER
        else:
            missed |= max(found for found, _ in cells) > MOST_FALSE_ALARMS
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
