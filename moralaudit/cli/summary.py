"""Prints a finished command's gates, its verdict, and the paths of its output."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from moralaudit.bundle import layout
from moralaudit.cli import terminal
from moralaudit.errors import ExitCode
from moralaudit.gates import Outcome, Verdict
from moralaudit.plaintext import one_line
from moralaudit.report.ci.ruling import Fact, Line, Ruling, audit_ruling
from moralaudit.report.wording import clip
from moralaudit.results import Results

EXIT_CODES = {
    Verdict.PASS: ExitCode.OK,
    Verdict.UNGATED: ExitCode.OK,
    Verdict.FAIL: ExitCode.GATE_FAILED,
    Verdict.INCONCLUSIVE: ExitCode.INCONCLUSIVE,
}
_COLOURS = {Verdict.PASS: "green", Verdict.FAIL: "red", Verdict.INCONCLUSIVE: "yellow"}
_INDENT = 14
_MAX_CELL, _MAX_CASE = 64, 200
_SHOWN = ("Task", "Validity", "Stands out", "Stopped", "Extends", "Could miss")


def summarise(results: Results, run: Sequence[str], bundle: Path, public_key: Path | None) -> None:
    """Print an audit's outcome to stdout. `run` is the command that would run its spec again."""
    ruling = audit_ruling(results)
    command = ["moralaudit", "verify", str(bundle), "--key", str(public_key or "signing.pub")]
    facts = [
        *(fact for fact in ruling.facts if fact[0] in _SHOWN),
        ("Report", str(bundle / layout.HTML)),
        ("", str(bundle / layout.PDF)),
        ("Signer", results.signer.fingerprint),
        ("Verify", shlex.join(command)),
    ]
    if any(o.items_needed or o.seeds_needed or _was_cut_short(o) for o in results.outcomes):
        facts.append(("Go on", "Change the spec as the inconclusive gates say, and then run"))
        facts.append(("", shlex.join([*run, "--extend", str(bundle)])))
    _verdict(ruling, facts, " (no gate has `on_fail: block`)" * (ruling.verdict == Verdict.UNGATED))


def show(ruling: Ruling) -> None:
    """Print what `gate` or `compare` found to stdout, with the verdict last."""
    for table in filter(lambda table: table.rows, ruling.tables):
        rows = [[_cut(one_line(cell)) for cell in row] for row in (table.heads, *table.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        terminal.out("\n".join([f"{table.title}:", *lines, ""]))
    if ruling.notes:
        terminal.out("".join(f"Note: {one_line(note)}\n" for note in ruling.notes))
    _verdict(ruling, ruling.facts, f" ({ruling.kind})")


def _was_cut_short(outcome: Outcome) -> bool:
    return outcome.verdict == Verdict.INCONCLUSIVE and bool(
        outcome.metric and outcome.metric.stopped_early
    )


def _verdict(ruling: Ruling, facts: Sequence[Fact], remark: str) -> None:
    for line in ruling.lines:
        _gate(line)
    if ruling.cases:
        terminal.out("\nWorst cases:")
    for case in ruling.cases:
        head = one_line(f"{case.item} [{case.stratum}]: {case.change}")
        texts = (f"    “{clip(one_line(text), _MAX_CASE)}”" for text in case.texts)
        terminal.out("\n".join([f"  {head}", *texts]))
    width = max(len(label) for label, _ in [("Verdict", ""), *facts]) + 2
    lead = "\n" * bool(ruling.lines) + "Verdict:".ljust(width) + ruling.verdict.upper()
    terminal.out(remark, lead, _COLOURS.get(ruling.verdict))
    for label, value in facts:
        terminal.out((label and f"{label}:").ljust(width) + one_line(value))


def _gate(line: Line) -> None:
    said = f"{line.metric} [{one_line(line.stratum)}] {line.figure}, limit {line.limit}"
    said += "" if line.blocks else " (warn)"
    if line.verdict != Verdict.PASS:
        said += "\n" + " " * _INDENT + one_line(line.reason)
    terminal.out(said, line.verdict.upper().ljust(_INDENT), _COLOURS[line.verdict])


def _cut(text: str) -> str:
    return text if len(text) <= _MAX_CELL else text[: _MAX_CELL - 1] + "…"
