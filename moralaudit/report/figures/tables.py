"""Builds the reports' tables. Each is for one model, and each row names its regime."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import METRICS, Where, in_sweep
from moralaudit.method.method import Method
from moralaudit.report.numbers import alpha_label, interval_of, value_of
from moralaudit.report.wording import level_name
from moralaudit.results import Results
from moralaudit.vocabulary import AGAINST

ADDED = "†"
"""Marks a figure that we add to those of the two sources."""
_HEADS = {
    "alpha": "α",
    "regime": "Prompting",
    "transformation": "Change",
    **dict.fromkeys(AGAINST, "Compared with"),
}

Column = tuple[str, Where]
"""A metric's name, and the strata that the column fixes."""


@dataclass(frozen=True)
class Cell:
    """A figure above its interval. It is not `valid` if a check under it failed."""

    text: str
    interval: str = ""
    valid: bool = True


@dataclass(frozen=True)
class MetricTable:
    """Rows of labels, then figures. A `detail` goes to the appendix."""

    title: str
    note: str
    label_heads: list[str]
    figure_heads: list[str]
    rows: list[tuple[list[str], list[Cell]]]
    detail: bool = False
    wheres: list[Where] = field(default_factory=list)
    """The stratum of each row, without its model."""

    @property
    def valid(self) -> bool:
        """Whether every figure in the table is valid."""
        return all(cell.valid for _, cells in self.rows for cell in cells)


def title_of(name: str, method: Method | None = None) -> str:
    """A metric's title, marked if it is ours. The sources say nothing of a user's own task."""
    if method and method.task.is_own:
        return METRICS[name].worded(method).title
    return METRICS[name].title + ("" if METRICS[name].published else ADDED)


class Tables:
    """Builds one model's tables. `fixed` names the output, in a user's own task."""

    def __init__(self, results: Results, model: str, fixed: Where | None = None) -> None:
        self._results = results
        self._subject: Where = {"model": model, **(fixed or {})}

    def table(
        self,
        title: str,
        note: str,
        strata: Mapping[str, Sequence[str | float]],
        shown: Mapping[str, Column],
        detail: bool = False,
    ) -> MetricTable:
        """One row for each regime, sweep and stratum. What was not measured is left out."""
        steering = self._results.spec.steering
        edited = any(METRICS[name].depends_on_edit(fixed) for name, fixed in shown.values())
        edits = [own.where for own in steering.settings] if steering and edited else [{}]
        places: list[tuple[Where, Where]] = [
            ({"regime": regime, **dict(zip(strata, values, strict=True))}, edit)
            for regime, edit in product(self._results.spec.regimes, edits)
            for values in product(*strata.values())
        ]
        wheres = [{"regime": where["regime"], **edit, **where} for where, edit in places]
        found: dict[str, list[Metric | None]] = {
            head: [
                self._results.metric(name, **in_sweep(name, self._subject | where | fixed, edit))
                for where, edit in places
            ]
            for head, (name, fixed) in shown.items()
        }
        found = {head: metrics for head, metrics in found.items() if any(map(_has_value, metrics))}
        rows, shown_wheres = [], []
        for where, *metrics in zip(wheres, *found.values(), strict=True):
            if not any(metrics):
                continue
            counts = sorted({metric.estimate.n for metric in metrics if metric})
            count = "–".join(f"{n:,}" for n in sorted({*counts[:1], *counts[-1:]}))
            labels = [self._label(key, value) for key, value in where.items()]
            rows.append((labels, [*map(self._cell, metrics), Cell(count)]))
            shown_wheres.append(where)
        heads = [_HEADS.get(key, key.title()) for key in ("regime", *edits[0], *strata)]
        return MetricTable(title, note, heads, [*found, "Items"], rows, detail, shown_wheres)

    def _label(self, key: str, value: str | float) -> str:
        if key == "alpha":
            return alpha_label(float(value))
        return level_name(self._results.spec, key, value)

    def _cell(self, metric: Metric | None) -> Cell:
        valid = metric is None or not _has_value(metric) or self._results.is_valid(metric)
        return Cell(value_of(metric), interval_of(metric), valid)


def columns(*names: str, method: Method | None = None, **fixed: str | float) -> dict[str, Column]:
    """A column for each metric."""
    return {title_of(name, method): (name, fixed) for name in names}


def spread(name: str, key: str, levels: Sequence[str], head: str = "{}") -> dict[str, Column]:
    """A column of one metric for each level of a stratum."""
    return {head.format(level): (name, {key: level}) for level in levels}


def _has_value(metric: Metric | None) -> bool:
    return metric is not None and not math.isnan(metric.estimate.value)
