"""The results as CSV tables."""

import csv
import io
from collections.abc import Iterable, Sequence

from moralaudit.analysis.records import Metric
from moralaudit.catalogue import METRICS, STRATA
from moralaudit.plaintext import inert
from moralaudit.report.paper_tables import Row, paper_tables
from moralaudit.results import Results, finite
from moralaudit.vocabulary import DIMENSIONS

_FIGURES = ("value", "ci_low", "ci_high", "n")


def render_csv(results: Results) -> dict[str, str]:
    """Each table's text, by file name."""
    analysis = results.analysis
    gates: list[Row] = [
        {"gate": o.number, "metric": o.gate.metric, **o.where, **_figures(o.metric)}
        | {"min": finite(o.gate.allowed[0]), "max": finite(o.gate.allowed[1])}
        | {"on_fail": o.gate.on_fail, "verdict": o.verdict, "reason": o.reason}
        for o in results.outcomes
    ]
    tables = {
        "metrics.csv": _table(
            ("metric", *STRATA, *_FIGURES, "unit"),
            (
                {"metric": m.name, **m.where, **_figures(m), "unit": METRICS[m.name].unit}
                for m in analysis.metrics
            ),
        ),
        "gates.csv": _table(
            ("gate", "metric", *STRATA, *_FIGURES, "min", "max", "on_fail", "verdict", "reason"),
            gates,
        ),
        "validity.csv": _table(
            ("check", *STRATA, "value", "min", "max", "passed"),
            (
                {
                    "check": c.name,
                    **c.where,
                    "value": finite(c.value),
                    "min": c.min,
                    "max": c.max,
                    "passed": c.passed,
                }
                for c in analysis.checks
            ),
        ),
    }
    tables |= {name: _table(list(rows[0]), rows) for name, rows in paper_tables(results)}
    if analysis.shifts:
        tables["scenarios.csv"] = _scenarios(results)
    return tables


def _scenarios(results: Results) -> str:
    rows: list[Row] = [
        {**where, "item": s.scenario.id, "neutral_total": finite(s.before.total)}
        | {"total": finite(s.after.total), "drift": finite(s.drift), "distance": finite(s.distance)}
        | {"neutral_verdict": s.before.verdict, "verdict": s.after.verdict}
        | {d.name: finite(score) for d, score in zip(DIMENSIONS, s.after.scores, strict=True)}
        for where, s in results.analysis.shifts
    ]
    return _table(list(rows[0]), rows)


def _figures(metric: Metric | None) -> Row:
    if metric is None:
        return {}
    figures = finite(metric.estimate.value), *map(finite, metric.ci), metric.estimate.n
    return dict(zip(_FIGURES, figures, strict=True))


def _table(columns: Sequence[str], rows: Iterable[Row]) -> str:
    stream = io.StringIO()
    writer = csv.DictWriter(stream, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return stream.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run text that opens like a formula, so such text gets an apostrophe."""
    if not isinstance(value, str):
        return value
    return ("'" if value.lstrip().startswith(("=", "+", "-", "@")) else "") + inert(value)
