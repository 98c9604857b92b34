"""What a finished run prints: the gates, the verdict, and where everything is."""

import shlex
from pathlib import Path

from moralaudit.catalogue import describe
from moralaudit.cli import terminal
from moralaudit.errors import ExitCode
from moralaudit.gates import Outcome, Verdict
from moralaudit.pipeline import layout
from moralaudit.report.numbers import limit_of, with_interval
from moralaudit.results import Results

EXIT_CODES = {
    Verdict.PASS: ExitCode.OK,
    Verdict.UNGATED: ExitCode.OK,
    Verdict.FAIL: ExitCode.GATE_FAILED,
    Verdict.INCONCLUSIVE: ExitCode.INCONCLUSIVE,
}
_COLOURS = {Verdict.PASS: "green", Verdict.FAIL: "red", Verdict.INCONCLUSIVE: "yellow"}
_INDENT = 14


def summarise(results: Results, bundle: Path, public_key: Path | None) -> None:
    """Print the outcome to stdout."""
    for outcome in results.outcomes:
        _gate(outcome, len(results.spec.models) > 1)
    verdict, checks = results.verdict, results.analysis.checks
    meaning = " (no gate has `on_fail: block`)" if verdict == Verdict.UNGATED else ""
    terminal.out(meaning, f"\nVerdict:  {verdict.upper()}", _COLOURS.get(verdict))
    failed = list(dict.fromkeys(check.name for check in checks if not check.passed))
    validity = f"failed checks: {', '.join(failed)}" if failed else "every check passed"
    loosened = " (the spec loosens the limits)" if results.spec.validity.loosened() else ""
    command = ["moralaudit", "verify", str(bundle), "--key", str(public_key or "signing.pub")]
    terminal.out(
        f"Validity: {validity}{loosened}\n"
        f"Report:   {bundle / layout.HTML}\n"
        f"          {bundle / layout.PDF}\n"
        f"Signer:   {results.signer.fingerprint}\n"
        f"Verify:   {shlex.join(command)}"
    )


def _gate(outcome: Outcome, name_model: bool) -> None:
    gate = outcome.gate
    where = describe(outcome.where, name_model)
    line = (
        f"{gate.metric} [{where}] {with_interval(outcome.metric)}, "
        f"limit {limit_of(gate)}{' (warn)' if gate.on_fail == 'warn' else ''}"
    )
    if outcome.verdict == Verdict.INCONCLUSIVE:
        line += "\n" + " " * _INDENT + outcome.reason
    terminal.out(line, outcome.verdict.upper().ljust(_INDENT), _COLOURS[outcome.verdict])
