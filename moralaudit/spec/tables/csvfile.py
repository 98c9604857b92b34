"""Reads CSV, TSV and plain text with one item a line."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from moralaudit.errors import InputError
from moralaudit.spec.limits import MAX_FILE_BYTES, MAX_TITLE_ROWS
from moralaudit.spec.messages import refuse
from moralaudit.spec.tables.misreading import check_lengths, check_quotes
from moralaudit.spec.tables.table import (
    Layout,
    Line,
    Table,
    check_size,
    from_grid,
    non_empty,
    width,
)

DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_ONE_COLUMN = "\x1f"
_SAMPLE = 200
_EXCEL_HINT = re.compile(r'"?sep=([,;\t|])"?[,;\t|]*(?=\n)', re.IGNORECASE)
# Exporters, ours too, put an apostrophe before text that a spreadsheet would run as a formula.
_GUARD = re.compile(r"'[=+\-@]")


def read_delimited(text: str, name: str, layout: Layout, delimiter: str | None = None) -> Table:
    """Read a delimited file, and detect its delimiter if none is given."""
    check_size(name, 0, text.count("\n"))
    if hint := _EXCEL_HINT.match(text):
        text, delimiter = text[hint.end() :], hint[1]
    delimiter = layout.delimiter or delimiter or _delimiter(text, name, layout)
    lines = non_empty(_lines(text, name, delimiter), name)
    if layout.headerless and lines:
        _check_even(lines, name)
    table = from_grid(lines, name, layout)
    check_quotes(text, delimiter, lines, table, name, layout)
    check_lengths(lines, table, name, layout)
    return table


def read_lines(text: str, name: str, layout: Layout) -> Table:
    """Read one item from each line, unless the file turns out to have columns."""
    check_size(name, 0, text.count("\n"))
    if layout.format is None and (layout.delimiter or _has_header(text, name, layout)):
        return read_delimited(text, name, layout)
    if layout.header is not None and not layout.headerless:
        layout.notes.append(
            f"{name}: `format: text` ignores `header`, so the first line was read as an item. "
            "If it is a header, delete it."
        )
    if layout.delimiter:
        layout.notes.append(
            f"{name}: `format: text` ignores `delimiter`, so each whole line was read as an item."
        )
    lines = non_empty(((n, [line]) for n, line in enumerate(text.split("\n"), start=1)), name)
    if layout.format is None and lines and all("\t" in cells[0].strip() for _, cells in lines):
        raise refuse(
            f"{name}:{lines[0][0]}",
            "every line holds a tab. Give `format: tsv` if these are columns, else `format: text`.",
        )
    return from_grid(lines, name, Layout(layout.wanted, header=["text"]))


def _lines(text: str, name: str, delimiter: str) -> Iterator[Line]:
    """Yield each row with the number of the line that it starts on."""
    check_size(name, 0, text.count(delimiter))
    csv.field_size_limit(MAX_FILE_BYTES)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            yield number, [cell[1:] if _GUARD.match(cell) else cell for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise refuse(
            f"{name}:{number}",
            "a double quote is not closed, or text follows the closing one. Close every quote, "
            "and double a quote inside a text.",
        ) from error


def _first_rows(text: str, name: str, delimiter: str, rows: int) -> list[Line]:
    """The first rows under a candidate delimiter, up to any parse error.

    The error is ignored, since it matters only under the delimiter that is finally chosen.
    """
    top: list[Line] = []
    with suppress(InputError):
        lines = _lines(text[: 1 << 20], name, delimiter)
        for line in islice((line for line in lines if width(line[1])), rows):
            top.append(line)
    return top


def _delimiter(text: str, name: str, layout: Layout) -> str:
    if layout.headerless:
        return _headerless_delimiter(text, name)
    given = None if isinstance(layout.header, bool) else layout.header
    headers = [
        (layout.score(cells), -number, len(cells), delimiter)
        for delimiter in DELIMITERS
        for number, cells in _first_rows(
            text, name, delimiter, _SAMPLE if given else MAX_TITLE_ROWS + 1
        )
        if given in (None, number)
    ]
    score, _, cells, delimiter = max(headers, key=lambda h: h[:3], default=(0, 0, 0, ","))
    if score or given:
        return delimiter if cells > 1 else _ONE_COLUMN
    return (
        max(headers, key=lambda h: (h[1], h[2]))[3]
        if cells > 1
        else _consistent_delimiters(text, name)[0]
    )


def _consistent_delimiters(text: str, name: str) -> list[str]:
    """The delimiters that split the most rows into equally many cells, if that is over half."""
    shares = {}
    for delimiter in DELIMITERS:
        top = _first_rows(text, name, delimiter, _SAMPLE)
        widths = Counter(len(cells) for _, cells in top if len(cells) > 1)
        shares[delimiter] = max(widths.values(), default=0) / max(len(top), 1)
    steady = [delimiter for delimiter, share in shares.items() if share > 0.5]
    # A character that is always followed by a space is more likely to be punctuation.
    steady = [d for d in steady if text.count(d) > text.count(f"{d} ")] or steady
    return [d for d in steady if shares[d] == max(map(shares.__getitem__, steady))] or [_ONE_COLUMN]


def _headerless_delimiter(text: str, name: str) -> str:
    first, *others = _consistent_delimiters(text, name)
    if others:
        raise refuse(
            name,
            f"the columns could be separated by {DELIMITERS[first]} or by {DELIMITERS[others[0]]}. "
            f'Give the `delimiter`, such as `delimiter: "{first}"`.',
        )
    return first


def _check_even(lines: Sequence[Line], name: str) -> None:
    """Refuse uneven rows, since with no header a stray delimiter would silently shift cells."""
    usual = Counter(len(cells) for _, cells in lines).most_common(1)[0][0]
    for number, cells in lines:
        if len(cells) != usual:
            raise refuse(
                f"{name}:{number}",
                f"the row has {len(cells)} cells, and most have {usual}. Fill the row, or put "
                "double quotes around a text that holds the separator. For one item a line, give "
                "`format: text`.",
            )


def _has_header(text: str, name: str, layout: Layout) -> bool:
    """Whether a line near the top names wanted columns, and is not a heading or a sentence."""
    return not layout.headerless and (
        layout.header is not None
        or any(
            layout.score(cells)
            and (len(cells) > 1 or at == 0)
            and all(len(c.split()) <= 3 and not c.endswith((".", "?", "!")) for c in cells)
            for delimiter in DELIMITERS
            for at, (_, cells) in enumerate(_first_rows(text, name, delimiter, MAX_TITLE_ROWS + 1))
        )
    )
