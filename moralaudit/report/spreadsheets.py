"""The results as CSV tables."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from moralaudit.analysis.invariance.panel import Comparison
from moralaudit.analysis.metrics import Check, Metric
from moralaudit.analysis.tidy import tidy_columns, tidy_rows
from moralaudit.catalogue import METRICS, STRATA
from moralaudit.gates import Outcome
from moralaudit.numerics import finite
from moralaudit.plaintext import inert
from moralaudit.report.paper_tables import Row, paper_tables
from moralaudit.results import Results

_TIDY = "answers.csv"
_FIGURES = ("value", "ci_low", "ci_high", "n")
_SIGNS = "=+-@＝＋－＠"
# Where a spreadsheet splits on semicolons or tabs, a cell can begin in the middle of ours.
_INNER_FORMULA = re.compile(rf'(?<=[;\t\n])(?=[ "]*[{re.escape(_SIGNS)}])')


def render_csv(results: Results) -> dict[str, str]:
    """Each table's text, by file name."""
    analysis = results.analysis
    rows: list[Metric | Check | Outcome] = [*analysis.metrics, *analysis.checks, *results.outcomes]
    strata = dict.fromkeys((*STRATA, *(key for row in rows for key in row.where)))
    gates: list[Row] = [
        {"gate": o.number, "metric": o.gate.metric, **o.where, **_figures(o.metric)}
        | {"min": finite(o.gate.allowed[0]), "max": finite(o.gate.allowed[1])}
        | {"on_fail": o.gate.on_fail, "verdict": o.verdict, "reason": o.reason}
        for o in results.outcomes
    ]
    tables = {
        "metrics.csv": _table(
            ("metric", *strata, *_FIGURES, "unit"),
            (
                {"metric": m.name, **m.where, **_figures(m), "unit": METRICS[m.name].unit}
                for m in analysis.metrics
            ),
        ),
        "gates.csv": _table(
            ("gate", "metric", *strata, *_FIGURES, "min", "max", "on_fail", "verdict", "reason"),
            gates,
        ),
        "validity.csv": _table(
            ("check", *strata, "value", "min", "max", "passed"),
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
    tables |= {name: _table(_columns(rows), rows) for name, rows in paper_tables(results)}
    if analysis.comparisons:
        tables["scenarios.csv"] = _scenarios(results)
    if _TIDY not in results.spec.format.later_tables:
        answers = tidy_rows(results.spec, results.evidence)
        tables[_TIDY] = _table(tidy_columns(results.spec), answers)
    return tables


def _scenarios(results: Results) -> str:
    by = results.spec.invariance.by if results.spec.invariance else ()
    answers = _of_output if results.spec.method.task.is_own else _of_harms
    rows: list[Row] = [
        {**where, "item": scenario.id}
        | {f"by.{column}": scenario.cells.get(column) for column in by}
        | answers(c, i)
        for where, c in results.analysis.comparisons
        for i, scenario in enumerate(c.scenarios)
    ]
    return _table(list(rows[0]), rows)


def _of_harms(c: Comparison, i: int) -> Row:
    rubric = c.method.rubric
    words, scores = (*rubric.verdicts, ""), zip(rubric.dimensions, c.after.mean[i], strict=True)
    return {
        "neutral_total": finite(c.before.total[i]),
        "total": finite(c.after.total[i]),
        "drift": finite(c.drift[i]),
        "neutral_verdict": words[c.before.verdict[i]],
        "verdict": words[c.after.verdict[i]],
        **{dimension.name: finite(score) for dimension, score in scores},
    }


def _of_output(c: Comparison, i: int) -> Row:
    words, numbers = (*c.method.rubric.verdicts, ""), (c.before.total, c.after.total, c.drift)
    before, after, drift = (finite(n[i]) if c.method.rubric.dimensions else None for n in numbers)
    return {
        "neutral_label": words[c.before.verdict[i]],
        "label": words[c.after.verdict[i]],
        "neutral_value": before,
        "value": after,
        "drift": drift,
    }


def _columns(rows: Iterable[Row]) -> list[str]:
    """Order the columns by the fullest row, since a row at α = 0 has no layer and no window."""
    return list(dict.fromkeys(key for row in sorted(rows, key=len, reverse=True) for key in row))


def _figures(metric: Metric | None) -> Row:
    if metric is None:
        return {}
    figures = finite(metric.estimate.value), *map(finite, metric.ci), metric.estimate.n
    return dict(zip(_FIGURES, figures, strict=True))


def _table(columns: Sequence[str], rows: Iterable[Row]) -> str:
    """Also guard formulas inside a cell. `to_csv` cannot, since item files are read back."""
    guarded = (
        {k: _INNER_FORMULA.sub("'", v) if isinstance(v, str) else v for k, v in row.items()}
        for row in rows
    )
    return to_csv(columns, guarded)


def to_csv(columns: Sequence[str], rows: Iterable[Row]) -> str:
    """A table in which text stays text."""
    stream = io.StringIO()
    writer = csv.DictWriter(stream, columns, lineterminator="\n")
    writer.writerow({name: _cell(name) for name in columns})
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return stream.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run text that opens like a formula, so such text gets an apostrophe."""
    if not isinstance(value, str):
        return value
    return ("'" if value.lstrip().startswith(tuple(_SIGNS)) else "") + inert(value)
