"""Builds the reports' tables. Each is for one model, and each row names its regime."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from moralaudit.analysis.records import Check, Metric
from moralaudit.catalogue import METRICS, Where, describe
from moralaudit.report.numbers import alpha_label, interval_of, value_of
from moralaudit.results import Results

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

    def table(
        self,
        title: str,
        note: str,
        strata: Mapping[str, Sequence[str | float]],
        shown: Mapping[str, Column],
    ) -> Table:
        """One row for each regime and stratum. What was not measured is left out."""
        levels = {"regime": self._results.spec.regimes, **strata}
        wheres = [dict(zip(levels, values, strict=True)) for values in product(*levels.values())]
        found: dict[str, list[Metric | None]] = {
            head: [
                self._results.metric(name, **{"model": self._model, **where, **fixed})
                for where in wheres
            ]
            for head, (name, fixed) in shown.items()
        }
        found = {head: metrics for head, metrics in found.items() if any(metrics)}
        rows = []
        for where, *metrics in zip(wheres, *found.values(), strict=True):
            if not any(metrics):
                continue
            counts = sorted({metric.estimate.n for metric in metrics if metric})
            count = "–".join(map(str, sorted({*counts[:1], *counts[-1:]})))
            labels = [v if isinstance(v, str) else alpha_label(v) for v in where.values()]
            rows.append(
                (labels, [*(Cell(value_of(m), interval_of(m)) for m in metrics), Cell(count)])
            )
        heads = ["α" if key == "alpha" else key.title() for key in levels]
        return Table(title, note, heads, [*found, "Items"], rows)


def columns(*names: str, **fixed: str | float) -> dict[str, Column]:
    """A column for each metric."""
    return {title_of(name): (name, fixed) for name in names}


def spread(name: str, key: str, levels: Sequence[str], head: str = "{}") -> dict[str, Column]:
    """A column of one metric for each level of a stratum."""
    return {head.format(level): (name, {key: level}) for level in levels}
