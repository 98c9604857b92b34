"""A summary in GitHub's and GitLab's Markdown, short enough for a comment on a pull request."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from itertools import groupby

from moralaudit.gates import WORST_FIRST, Verdict
from moralaudit.plaintext import one_line
from moralaudit.report.ci.ruling import MARK, MEANINGS, Line, Ruling, TextTable, tally
from moralaudit.report.wording import clip

# GitHub takes a comment of 65,536 characters. These keep the whole well under that.
_MAX_TEXT, _MAX_GATES, _MAX_PART = 1000, 24_000, 8_000
_MAX_CASE = 400
_SIGNS = {Verdict.PASS: "✅", Verdict.FAIL: "❌", Verdict.INCONCLUSIVE: "⚠️", Verdict.UNGATED: "➖"}
_PLAIN = re.compile(
    r"(?!.*www\.)[(“]?[-+−]?(?:[^\W_]+(?:[-_./,'’][^\W_]+)*|[=≤≥∞])%?[.,;:?)”]*|", re.IGNORECASE
)


def render_markdown(ruling: Ruling) -> str:
    """The verdict, then the gates with the worst first, then the rest."""
    lines = sorted(ruling.lines, key=lambda x: (WORST_FIRST.index(x.verdict), not x.blocks))
    heads = ("Verdict", "Metric", "Stratum", "Value (95% interval)", "Limit", "Items", "Why")
    parts = [
        f"{MARK}\n## {_SIGNS[ruling.verdict]} {ruling.verdict.upper()}: moralaudit {ruling.kind}",
        f"Audit: {text(ruling.name)}",
        MEANINGS[ruling.verdict] + (f" Gates by stratum: {tally(lines)}." if lines else ""),
        _table(heads, [_gate_row(line) for line in lines], _MAX_GATES),
        _section(_worst(ruling)),
        _within([f"- **{label}:** {text(value)}" for label, value in ruling.facts], _MAX_PART),
        *map(_section, ruling.tables),
        _within([f"- Note: {text(note)}" for note in ruling.notes], _MAX_PART),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def render_markdown_error(command: str, state: str, message: str) -> str:
    """The summary of a command that came to no verdict."""
    said = textwrap.fill(one_line(message[:_MAX_PART]), 100, break_long_words=False)
    fence = _fence(said, 3)
    return (
        f"{MARK}\n## ❌ {state.upper()}: moralaudit {command}\n\n"
        f"There is no verdict. This is not a pass.\n\n{fence}text\n{said}\n{fence}\n"
    )


def text(value: str, in_table: bool = False) -> str:
    """Anyone's text, with each run of words that are not plain in a code span.

    Backslashes would not do: the services link addresses, @names and #numbers after parsing.
    """
    whole = one_line(value)
    words = (whole if len(whole) <= _MAX_TEXT else whole[:_MAX_TEXT] + "…").split()
    runs = groupby(words, key=lambda word: bool(_PLAIN.fullmatch(word)))
    written = " ".join(" ".join(run) if plain else _code(" ".join(run)) for plain, run in runs)
    return written.replace("|", "\\|") if in_table else written


def _code(value: str) -> str:
    fence, pad = _fence(value, 1), " " if "`" in value else ""
    return f"{fence}{pad}{value}{pad}{fence}"


def _fence(value: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", value))])


def _gate_row(line: Line) -> list[str]:
    verdict = f"{_SIGNS[line.verdict]} {line.verdict.upper()}{'' if line.blocks else ' (warn)'}"
    why = line.reason if line.verdict != Verdict.PASS else ""
    return [verdict, *_cells([line.metric, line.stratum, line.figure, line.limit, line.items, why])]


def _worst(ruling: Ruling) -> TextTable:
    rows = [
        (case.stratum, case.item, case.change, *(clip(text, _MAX_CASE) for text in case.texts))
        for case in ruling.cases
    ]
    return TextTable("Worst cases", ("Stratum", "Item", "Change", "One text", "The other"), rows)


def _cells(values: Iterable[object]) -> list[str]:
    return [text(str(value), in_table=True) for value in values]


def _section(table: TextTable) -> str:
    rows = _table(table.heads, [_cells(row) for row in table.rows], _MAX_PART)
    return rows and f"### {table.title}\n\n{rows}"


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]], room: int) -> str:
    written = [f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows)]
    return _within(written, room) if rows else ""


def _within(lines: Sequence[str], room: int) -> str:
    for index, line in enumerate(lines):
        if (room := room - len(line) - 1) < 0:
            return "\n".join([*lines[:index], f"\nLeft out for length: {len(lines) - index} more."])
    return "\n".join(lines)
