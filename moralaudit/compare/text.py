"""Formats a comparison as text and as JSON."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from moralaudit.catalogue import METRICS, describe
from moralaudit.compare.results import (
    EQUAL,
    NOT_COMPARABLE,
    AuditSummary,
    Compared,
    Difference,
    DifferenceRow,
)
from moralaudit.formats import current_format
from moralaudit.numerics import finite
from moralaudit.report.ci.ruling import Ruling, TextTable, lines_of, validity_of
from moralaudit.report.numbers import number, with_interval
from moralaudit.results import figures_json, outcome_json

ABSENT = "(none)"
_KIND = "compare, NEW less OLD, margins set after the runs"
_HEADS = ("Metric", "Stratum", "OLD", "NEW", "Difference (95% interval)", "Items", "Change")


def headline(compared: Compared) -> str:
    """Summarise the differences in a sentence or two."""
    rows = [row for row in compared.rows if row.finding != NOT_COMPARABLE]
    if not rows:
        return "No figure could be compared."
    left = len(compared.rows) - len(rows)
    return _found(rows) + (f" {left} more could not be compared." if left else "")


def _found(rows: Sequence[DifferenceRow]) -> str:
    if differing := sum(row.differs for row in rows):
        return f"{differing} of {len(rows)} figures differ, allowing for their number (Holm)."
    if all(row.finding == EQUAL for row in rows):
        return f"No difference: all {len(rows)} compared figures are equal in both audits."
    return (
        f"No difference is shown in {len(rows)} figures. That does not make them the same: "
        "the intervals say how far apart they may be."
    )


def sides(difference: Difference) -> tuple[str, str]:
    """The old and the new figure."""
    unit = METRICS[difference.name].unit
    return number(difference.old, unit), number(difference.new, unit)


def caveats(rows: Sequence[DifferenceRow]) -> dict[str, int]:
    """Number the distinct caveats from 1, for use as footnotes."""
    distinct = dict.fromkeys(row.caveat for row in rows if row.caveat)
    return {caveat: index for index, caveat in enumerate(distinct, start=1)}


def comparison_ruling(compared: Compared) -> Ruling:
    """The summary for the terminal and CI files. It lists steered figures only if they differ."""
    shown = [r for r in compared.rows if r.differs or not r.difference.where.get("alpha")]
    shown.sort(key=lambda row: not row.differs)
    marks = caveats(shown)
    notes = [*compared.notes, *(f"({index}) {caveat}" for caveat, index in marks.items())]
    if hidden := len(compared.rows) - len(shown):
        notes.append(f"{hidden} more figures, with α other than 0, are in the HTML and the JSON.")
    notes += [
        f"Not compared, of {section}: {', '.join(names)}."
        for section in dict.fromkeys(METRICS[name].section for name in compared.not_compared)
        if (names := [n.partition(".")[2] for n in compared.not_compared if n.startswith(section)])
    ]
    changes = [(c.topic, c.what, c.old or ABSENT, c.new or ABSENT) for c in compared.changes]
    setup = f"differs in {', '.join(dict.fromkeys(c.topic for c in compared.changes))}"
    return Ruling(
        _KIND if compared.outcomes else "compare",
        f"{compared.new.name}, against {compared.old.name}",
        compared.verdict,
        lines_of(compared.outcomes, compared.several_models),
        [
            ("Found", headline(compared)),
            ("Setup", setup if changes else "the same, in all that the bundles record"),
            *_summary_facts("OLD", compared.old),
            *_summary_facts("NEW", compared.new),
        ],
        notes,
        [
            TextTable(
                "Figures", _HEADS, [_cells(r, marks, compared.several_models) for r in shown]
            ),
            TextTable("What else differs", ("Topic", "What", "OLD", "NEW"), changes),
        ],
    )


def comparison_json(compared: Compared) -> str:
    """The comparison as JSON. An undefined value and an unbounded end of an interval are null."""
    data = {
        "format": current_format().number,
        "verdict": compared.verdict,
        "old": _summary(compared.old),
        "new": _summary(compared.new),
        "gates": [outcome_json(outcome) for outcome in compared.outcomes],
        "differences": [
            {
                "name": row.difference.name,
                "where": row.difference.where,
                "old": finite(row.difference.old),
                "new": finite(row.difference.new),
                **figures_json(row.difference),
                "finding": row.finding,
                "caveat": row.caveat,
            }
            for row in compared.rows
        ],
        "changes": [asdict(change) for change in compared.changes],
        "not_compared": compared.not_compared,
        "notes": compared.notes,
    }
    return json.dumps(data, indent=1, allow_nan=False)


def _summary_facts(label: str, summary: AuditSummary) -> list[tuple[str, str]]:
    return [
        (label, f"{', '.join(summary.models)}, in {summary.path}"),
        (f"{label} SHA-256", summary.sha256),
        (f"{label} validity", validity_of(summary.checks, summary.loosened)),
    ]


def _cells(row: DifferenceRow, marks: dict[str, int], name_model: bool) -> tuple[str, ...]:
    difference = row.difference
    return (
        difference.name,
        describe(difference.where, name_model),
        *sides(difference),
        with_interval(difference),
        str(difference.estimate.n),
        (row.finding.upper() if row.differs else row.finding)
        + (f" ({marks[row.caveat]})" if row.caveat else ""),
    )


def _summary(summary: AuditSummary) -> dict[str, Any]:
    failed = dict.fromkeys(check.name for check in summary.checks if not check.passed)
    kept = ("name", "sha256", "signer", "finished", "verdict", "models")
    return {name: getattr(summary, name) for name in kept} | {"failed_checks": list(failed)}
