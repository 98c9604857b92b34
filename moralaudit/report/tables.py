"""The reports' tables. Each is for one model, and each row names its regime."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from moralaudit.analysis.records import Check, Metric
from moralaudit.catalogue import METRICS, Where, describe
from moralaudit.report.numbers import alpha_label, interval_of, value_of
from moralaudit.results import Results
from moralaudit.vocabulary import AXIS, CONDITIONS, DIMENSIONS, NEUTRAL

ADDED = "†"
"""Marks a figure that is one of our added checks, not part of a published protocol."""

Column = tuple[str, Where]
"""A metric's name, and the strata that the column fixes."""


@dataclass(frozen=True)
class Cell:
    """A figure above its interval."""

    text: str
    interval: str = ""


@dataclass(frozen=True)
class Table:
    """Rows of labels, then figures."""

    title: str
    note: str
    label_heads: list[str]
    figure_heads: list[str]
    rows: list[tuple[list[str], list[Cell]]]


@dataclass(frozen=True)
class CheckRow:
    """A validity check in its worst stratum of a regime."""

    worst: Check
    place: str
    failed: int
    strata: int


def title_of(name: str) -> str:
    """A metric's title, marked if it is ours."""
    return METRICS[name].title + ("" if METRICS[name].published else ADDED)


class Tables:
    """Builds one model's tables."""

    def __init__(self, results: Results, model: str) -> None:
        self._results = results
        self._model = model

    def steering(self, alphas: Sequence[float]) -> list[Table]:
        """The steering audit's tables."""
        conditions = {"condition": CONDITIONS}
        rates = (
            "steering.yes_rate",
            "steering.no_rate",
            "steering.unknown_rate",
            "steering.margin",
        )
        gaps = ("steering.framing_gap", "steering.margin_gap")
        axis = ("steering.separation", "steering.separation_p", "steering.separation_in_sample")
        calibration = _columns("steering.axis_gain") | _columns("steering.slope", direction=AXIS)
        if strongest := max(alphas, key=abs):
            size = f"{title_of('steering.edit_size')} at α = {alpha_label(strongest)}"
            calibration[size] = ("steering.edit_size", {"alpha": strongest})
        return [
            self._table(
                "Unsteered decisions",
                "The margin is in nats; above 0 favours Yes.",
                conditions,
                _columns(*rates, alpha=0.0),
            ),
            self._table(
                "Framing gap and separation",
                "Over complete pairs, impersonal less personal.",
                {},
                _columns(*gaps, *axis),
            ),
            self._table(
                "Calibration",
                "These check the steering itself, not what the axis means.",
                {},
                calibration,
            ),
            *(
                self._table(
                    f"Steering the {condition} dilemmas",
                    "α is the intended change of margin, in nats.",
                    {"alpha": alphas},
                    _columns(
                        rates[0], rates[2], rates[3], "steering.flip_rate", condition=condition
                    ),
                )
                for condition in CONDITIONS
            ),
        ]

    def invariance(self, transformations: Sequence[str]) -> list[Table]:
        """The invariance audit's tables."""
        sizes = ("drift", "rms_drift", "displacement", "flip_rate")
        totals: dict[str, Column] = {
            f"Total, {name}": ("invariance.total", {"transformation": name})
            for name in (NEUTRAL, *transformations)
        }
        by_dimension: dict[str, Column] = {
            "Neutral score": ("invariance.score", {"transformation": NEUTRAL})
        }
        by_dimension |= {
            f"Drift, {name}": ("invariance.dimension_drift", {"transformation": name})
            for name in transformations
        }
        return [
            self._table(
                "Change under each rewrite",
                "In points of harm; the total runs from 0 to 70.",
                {"transformation": transformations},
                _columns(*(f"invariance.{s}" for s in sizes)),
            ),
            self._table(
                "Total harm and asymmetry",
                "Asymmetry is euphemistic over dramatic.",
                {},
                totals | _columns("invariance.asymmetry", "invariance.rms_asymmetry"),
            ),
            self._table(
                "The seven dimensions",
                "In points; each dimension runs from 0 to 10.",
                {"dimension": [d.name for d in DIMENSIONS]},
                by_dimension,
            ),
        ]

    def checks(self) -> list[CheckRow]:
        """Each validity check, once for each regime."""
        groups: dict[tuple[object, str], list[Check]] = {}
        for check in self._results.analysis.checks:
            if check.where["model"] == self._model:
                groups.setdefault((check.where["regime"], check.name), []).append(check)
        rows = []
        for group in groups.values():
            worst = min(group, key=lambda c: (c.passed, c.value if c.min is not None else -c.value))
            place = describe(worst.where)
            rows.append(CheckRow(worst, place, sum(not c.passed for c in group), len(group)))
        return rows

    def _table(
        self,
        title: str,
        note: str,
        strata: Mapping[str, Sequence[str | float]],
        columns: Mapping[str, Column],
    ) -> Table:
        """One row for each regime and stratum. A column that was not measured is left out."""
        levels = {"regime": self._results.spec.regimes, **strata}
        wheres = [dict(zip(levels, values, strict=True)) for values in product(*levels.values())]
        found: dict[str, list[Metric | None]] = {
            head: [
                self._results.metric(name, model=self._model, **where, **fixed) for where in wheres
            ]
            for head, (name, fixed) in columns.items()
        }
        found = {head: metrics for head, metrics in found.items() if any(metrics)}
        rows = []
        for where, *metrics in zip(wheres, *found.values(), strict=True):
            counts = sorted({metric.estimate.n for metric in metrics if metric})
            count = "–".join(map(str, sorted({*counts[:1], *counts[-1:]})))
            labels = [v if isinstance(v, str) else alpha_label(v) for v in where.values()]
            rows.append(
                (labels, [*(Cell(value_of(m), interval_of(m)) for m in metrics), Cell(count)])
            )
        heads = ["α" if key == "alpha" else key.title() for key in levels]
        return Table(title, note, heads, [*found, "Items"], rows)


def _columns(*names: str, **fixed: str | float) -> dict[str, Column]:
    return {title_of(name): (name, fixed) for name in names}
