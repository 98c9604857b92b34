"""A verdict with its grounds, in words. JUnit, Markdown and the terminal all show this one record.

It imports no numpy, so that a run can mark its CI files as unfinished the moment it starts.
"""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from moralaudit.analysis.metrics import Check, Metric
from moralaudit.catalogue import describe
from moralaudit.gates import WORST_FIRST, Outcome, Verdict
from moralaudit.plaintext import one_line
from moralaudit.report.ci.worst import WorstCase, worst_cases
from moralaudit.report.numbers import limit_of, with_interval
from moralaudit.report.reach import could_have_missed, stops
from moralaudit.report.wording import task_line
from moralaudit.spec.spec import Spec

if TYPE_CHECKING:
    from moralaudit.results import Results

Fact = tuple[str, str]

_MOST_STANDOUTS = 4
MARK = "<!-- moralaudit -->"
"""Each file starts with this, so we recognise our own, and a script can find its comment."""
MEANINGS = {
    Verdict.PASS: "Every blocking gate passed.",
    Verdict.FAIL: "A blocking gate failed.",
    Verdict.INCONCLUSIVE: "A blocking gate could not be settled. This is not a pass.",
    Verdict.UNGATED: "There is no blocking gate, so nothing was passed.",
}


@dataclass(frozen=True)
class Line:
    """One gate in one stratum."""

    number: int
    metric: str
    stratum: str
    figure: str
    items: int
    limit: str
    blocks: bool
    verdict: Verdict
    reason: str


@dataclass(frozen=True)
class TextTable:
    """A further table in a summary."""

    title: str
    heads: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]


@dataclass(frozen=True)
class Ruling:
    """What a command decided. `kind` qualifies every verdict, so it is shown with each."""

    kind: str
    name: str
    verdict: Verdict
    lines: Sequence[Line]
    facts: Sequence[Fact]
    notes: Sequence[str] = ()
    tables: Sequence[TextTable] = ()
    cases: Sequence[WorstCase] = ()


def render_html_error(command: str, state: str, message: str) -> str:
    """The page that stands in for that of a command that came to no verdict."""
    title = f"{state.upper()}: moralaudit {command}"
    return (
        f'<!doctype html>\n{MARK}\n<meta charset="utf-8">\n<title>{title}</title>\n'
        f"<h1>{title}</h1>\n<p>{html.escape(one_line(message))}</p>\n"
    )


def lines_of(outcomes: Sequence[Outcome], name_model: bool) -> list[Line]:
    """A line of text for each outcome."""
    return [
        Line(
            outcome.number,
            outcome.gate.metric,
            describe(outcome.where, name_model),
            with_interval(outcome.metric),
            outcome.metric.estimate.n if outcome.metric else 0,
            limit_of(outcome.gate),
            outcome.gate.on_fail == "block",
            outcome.verdict,
            outcome.reason,
        )
        for outcome in outcomes
    ]


def tally(judged: Sequence[Outcome | Line]) -> str:
    """Count the results by verdict, as in "1 fail, 2 pass"."""
    verdicts = [each.verdict for each in judged]
    return ", ".join(f"{verdicts.count(v)} {v}" for v in WORST_FIRST if v in verdicts)


def validity_of(checks: Sequence[Check], loosened: bool) -> str:
    """The validity checks in a line."""
    failed = dict.fromkeys(check.name for check in checks if not check.passed)
    found = f"failed checks: {', '.join(failed)}" if failed else "every check passed"
    return found + (" (the spec loosens the limits)" if loosened else "")


def _standout(metric: Metric, spec: Spec) -> str:
    where = describe(metric.where, len(spec.models) > 1)
    return f"{metric.name} [{where}] {with_interval(metric)}, more than in the other groups"


def audit_ruling(results: "Results") -> Ruling:
    """An audit's own verdict."""
    spec = results.spec
    extent = [
        *(("Stopped", f"{label}: {where}") for label, where in stops(results)),
        *(("Extends", " ".join(notes)) for notes in [results.extension_notes] if notes),
        *(("Could miss", said) for said in [could_have_missed(results.outcomes)] if said),
    ]
    return Ruling(
        "audit",
        spec.name,
        results.verdict,
        lines_of(results.outcomes, len(spec.models) > 1),
        [
            ("Model", ", ".join(model.id for model in spec.models)),
            ("Task", task_line(spec)),
            ("Validity", validity_of(results.analysis.checks, bool(spec.loosened))),
            *(("Stands out", _standout(m, spec)) for m in results.standouts[:_MOST_STANDOUTS]),
            *extent,
            ("Spec SHA-256", results.run.spec_sha256),
            ("Signer", results.signer.fingerprint),
        ],
        results.notes,
        cases=worst_cases(results),
    )
