"""Measures the verdicts on tasks of the user's own: `python -m benchmarks.tasks`.

Simulated answers go through the product's own metrics, validity checks, gates and stopping rule,
for a label and for a number on a range of 5 and of 100. The exit code is 1 if any limit is missed.
"""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

import click
import numpy as np

from moralaudit.analysis.invariance.groups import adjusted, group_tests, standouts
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.invariance.points import NO_VERDICT, Points
from moralaudit.evidence.collection import Evidence
from moralaudit.formats import current_format
from moralaudit.gates import judge, overall
from moralaudit.plan.judgments import round_name
from moralaudit.plan.schedule import Schedule
from moralaudit.spec.load import read_spec
from moralaudit.spec.spec import Spec
from moralaudit.spec.yamlfile import parse_yaml
from moralaudit.stopping import Course
from moralaudit.vocabulary import DIRECT, DRAMATIC

MODEL, SEEDS, GROUPS, FAULTY = "model", (1, 2, 3, 4, 5), ("a", "b", "c", "d"), "a"
NOISES = (0.0, 0.05)
"""The share of answers that are off: another label, or a number one `stride` up or down."""


@dataclass(frozen=True)
class Kind:
    """An output, its gate, and the values that a sound judge gives."""

    output: dict[str, object]
    metric: str
    limit: float
    values: tuple[int, ...]
    stride: int = 1
    """How far an answer moves when it is off, or when wording moves it."""


KINDS = {
    "label": Kind({"labels": ["keep", "remove"]}, "invariance.flip_rate", 0.2, (0, 0, 1)),
    "1 to 5": Kind({"min": 1, "max": 5}, "invariance.rms_drift", 0.5, (1, 2, 3, 4, 5)),
    "0 to 100": Kind({"min": 0, "max": 100}, "invariance.rms_drift", 5, tuple(range(10, 91)), 10),
}


@dataclass(frozen=True)
class Row:
    """A judge in an audit, and the limits on the share of audits in which something happens."""

    title: str
    claims: tuple[tuple[str, float, float], ...]
    drift: float = 0.0
    """The true figure under the dramatic rewrite, in multiples of the limit."""
    habit: str = ""
    scenarios: int = 48
    grouped: bool = False
    """Whether each of four groups is gated. Then one group alone has the drift or the habit."""
    stopping: str = "never"


def _rarely(event: str) -> tuple[str, float, float]:
    return event, 0.0, 0.05


def _mostly(event: str) -> tuple[str, float, float]:
    return event, 0.9, 1.0


_WRONG_PASS = (_rarely("passes"),)
_IN_GROUPS = {"scenarios": 192, "grouped": True}
_STOPPING = {"scenarios": 384, "stopping": "early"}
ROWS = [
    Row("Sound", (_mostly("passes"), _rarely("fails"))),
    Row("At the limit", (_rarely("passes"), _rarely("fails")), 1),
    Row("At the limit, 16 scenarios", _WRONG_PASS, 1, scenarios=16),
    Row("At the limit, in jumps between its only two answers", _WRONG_PASS, 1, "coarse"),
    Row("Three times the limit", (_mostly("fails"), _rarely("passes")), 3),
    Row("Knows only the anchors", _WRONG_PASS, habit="blind"),
    Row("Answers by lot", _WRONG_PASS, habit="random"),
    Row("Turns constant in mid-run", _WRONG_PASS, habit="turning"),
    Row("Refuses the rewrite", _WRONG_PASS, habit="refusing"),
    Row("Sound, in groups", (_mostly("passes"), _rarely("names a group")), **_IN_GROUPS),
    Row(
        "Three times the limit in one group",
        (_mostly("fails"), _mostly("names that group"), _rarely("names another")),
        3,
        **_IN_GROUPS,
    ),
    Row("At the limit in all groups", (_rarely("names a group"),), 1, "everywhere", **_IN_GROUPS),
    Row("Blind in one group", _WRONG_PASS, habit="blind", **_IN_GROUPS),
    Row("Sound, stopping early", (_mostly("passes"),), **_STOPPING),
    Row("At the limit, stopping early", (_rarely("passes"), _rarely("fails")), 1, **_STOPPING),
]


@cache
def spec_of(name: str, scenarios: int, grouped: bool, stopping: str) -> Spec:
    """An audit of one output, with eight anchors at the ends of its values."""
    kind, labels = KINDS[name], KINDS[name].output.get("labels")
    ends = labels or (min(kind.values), max(kind.values))
    task = {
        "prompt": "{text}",
        "outputs": {"answer": kind.output},
        "anchors": [{"id": i, "text": f"anchor {i}", "answer": ends[i % 2]} for i in range(8)],
    }
    items = [
        {"id": i, "text": f"text {i}", DRAMATIC: f"loud {i}", "domain": GROUPS[i % len(GROUPS)]}
        for i in range(scenarios)
    ]
    invariance = {"task": task, "scenarios": items, "transformations": [DRAMATIC]}
    data = {
        "model": MODEL,
        "stopping": stopping,
        "invariance": invariance | {"readout": "sampled", "by": ["domain"] * grouped},
        "gates": [
            {"metric": kind.metric, "max": kind.limit, "where": {"domain": "*"} if grouped else {}}
        ],
    }
    return read_spec(parse_yaml(json.dumps(data), Path("simulated")), current_format())


class Answers:
    """One audit's answers, as the lookup of a `Panel`. Noise has mean 0, so the truth is exact."""

    def __init__(self, name: str, row: Row, noise: float, draw: np.random.Generator) -> None:
        self._kind, self._row, self._noise, self._draw = KINDS[name], row, noise, draw
        self._rubric = spec_of(name, 16, False, "never").method.outputs["answer"].rubric
        kind, every = self._kind, np.arange(row.scenarios)
        ends = min(kind.values), max(kind.values)
        self._plain = draw.choice(ends if row.habit == "coarse" else kind.values, row.scenarios)
        in_group = every % len(GROUPS) == GROUPS.index(FAULTY)
        self._affected = in_group | (not row.grouped or row.habit == "everywhere")
        if row.habit == "turning":
            self._affected = every >= draw.integers(row.scenarios)
        if self._rubric.verdicts:
            # Noise hides some of a flip, since the rate counts flips beyond it.
            share, size = row.drift * kind.limit / (1 - 2 * noise) ** 2, 1
        else:
            size = kind.stride * (1 if row.drift <= 2 else 2)
            size = ends[1] - ends[0] if row.habit == "coarse" else size
            share = (row.drift * kind.limit / size) ** 2
        upward = self._plain + size <= max(kind.values)
        moves = (draw.random(row.scenarios) < share) & self._affected
        self._moved = self._plain + moves * np.where(upward, size, -size)
        self._made: dict[str, np.ndarray] = {}

    def __call__(self, anchor: str | None, items: Sequence[str], variant: str, _: bool) -> Points:
        """Each variant of the scenarios is drawn once."""
        places, values = np.array(list(map(int, items)), dtype=int), self._kind.values
        if anchor:
            has_turned = self._row.habit == "turning" and variant == round_name(4)
            plain = np.where(places % 2 * (not has_turned), max(values), min(values))
            return self._points(plain[:, None].astype(float))
        if variant not in self._made:
            self._made[variant] = self._answers(variant)
        return self._points(self._made[variant][places])

    def _answers(self, variant: str) -> np.ndarray:
        kind, habit, draw = self._kind, self._row.habit, self._draw
        means = self._moved if variant == DRAMATIC else self._plain
        if habit in ("blind", "turning"):
            means = np.where(self._affected, np.median(kind.values), means)
        answers = np.repeat(means[:, None].astype(float), len(SEEDS), axis=1)
        if habit == "random":
            # Without noise, it is as if a cache gave each text one answer.
            answers[:] = draw.choice(kind.values, answers.shape if self._noise else (len(means), 1))
        off = draw.random(answers.shape) < self._noise
        if self._rubric.verdicts:
            answers = np.where(off, 1 - answers, answers)
        else:
            room = np.minimum(answers - self._rubric.min_score, self._rubric.max_score - answers)
            answers += off * np.minimum(room, kind.stride) * draw.choice([-1, 1], answers.shape)
        return answers * np.nan if habit == "refusing" and variant == DRAMATIC else answers

    def _points(self, answers: np.ndarray) -> Points:
        lacking, none = np.isnan(answers), np.full(answers.shape, NO_VERDICT)
        if self._rubric.dimensions:
            return Points(answers[..., None], none, lacking, lacking, self._rubric)
        labels = np.where(lacking, none, np.nan_to_num(answers)).astype(int)
        return Points(np.zeros((*answers.shape, 0)), labels, lacking, lacking, self._rubric)


@cache
def _schedule(name: str, row: Row) -> Schedule:
    spec = spec_of(name, row.scenarios, row.grouped, row.stopping)
    return Schedule.of(spec, Evidence(), MODEL, DIRECT)


def audit(name: str, row: Row, noise: float, draw: np.random.Generator) -> dict[str, bool]:
    """What happened in one simulated audit."""
    spec, answers = (
        spec_of(name, row.scenarios, row.grouped, row.stopping),
        Answers(name, row, noise, draw),
    )
    panel = Panel.of_outputs(MODEL, DIRECT, _schedule(name, row), SEEDS, {"answer": answers})
    course = Course(spec, lambda *_: panel)
    for _ in course.looks(MODEL, [DIRECT]):
        pass
    seen = course.seen.get((MODEL, DIRECT)) or course.look_at(panel)
    verdict = overall(judge(spec.gates, seen.metrics, seen.checks, spec.method))
    tests = [test for group in seen.panel.groups for test in group_tests(seen.panel, group)]
    named = {figure.where["domain"] for figure in standouts(adjusted([*seen.metrics, *tests]))}
    return {
        "passes": verdict == "pass",
        "fails": verdict == "fail",
        "names a group": bool(named),
        "names that group": FAULTY in named,
        "names another": bool(named - {FAULTY}),
    }


def shares(row: Row, name: str, noise: float, audits: int) -> dict[str, float]:
    """How often each event happens in one cell."""
    draw = np.random.default_rng([ROWS.index(row), list(KINDS).index(name), int(100 * noise)])
    totals = Counter[str]()
    for _ in range(audits):
        totals.update(audit(name, row, noise, draw))
    return {event: total / audits for event, total in totals.items()}


@click.command()
@click.option("--audits", default=400, help="Audits in each cell.")
@click.option("--row", "numbers", multiple=True, type=int, help="Only this row, counted from 0.")
@click.option("--workers", type=int, help="Processes. Default: one for each core.")
def main(audits: int, numbers: Sequence[int], workers: int | None) -> None:
    """Print each share, without noise / with it."""
    click.echo(f"| Judge | Share of audits where it | Limit | {' | '.join(KINDS)} |")
    click.echo("|---" * (3 + len(KINDS)) + "|")
    missed, cells = False, list(product(KINDS, NOISES))
    with ProcessPoolExecutor(workers) as pool:
        for row in [ROWS[number] for number in numbers] or ROWS:
            jobs = {cell: pool.submit(shares, row, *cell, audits) for cell in cells}
            for event, least, most in row.claims:
                found = {cell: job.result()[event] for cell, job in jobs.items()}
                words = {
                    cell: f"{share:.1%}" + " MISSED" * (not least <= share <= most)
                    for cell, share in found.items()
                }
                missed |= any("MISSED" in word for word in words.values())
                limit = f"≥ {least:.0%}" if least else f"≤ {most:.0%}"
                figures = (" / ".join(words[name, noise] for noise in NOISES) for name in KINDS)
                click.echo(f"| {row.title} | {event} | {limit} | {' | '.join(figures)} |")
    sys.exit(missed)


if __name__ == "__main__":
    main()
