"""Detects rows that a stray delimiter or quote has split or merged."""

import re
from collections import Counter
from collections.abc import Sequence

from moralaudit.spec.messages import refuse
from moralaudit.spec.tables.table import Layout, Line, Table


def check_lengths(lines: Sequence[Line], table: Table, name: str, layout: Layout) -> None:
    """Refuse a row with too many cells, and note rows with too few.

    A stray delimiter shifts a row's cells. If the last cell is empty, only the count shows it.
    """
    named, body = len(table.titles), lines[-len(table.rows) :]
    usual, times = Counter(len(cells) for _, cells in body).most_common(1)[0]
    in_header = not layout.headerless and len(lines[-len(body) - 1][1]) == usual
    # A single row is no evidence that the file ends every row with a delimiter.
    trailing = usual > named and (in_header or times == len(body) > 1 or layout.header is False)
    for number, cells in body:
        if len(cells) > named and not (trailing and len(cells) == usual):
            raise refuse(
                f"{name}:{number}",
                f"the row has more cells than the header's {named}. Put double quotes around a "
                "text that holds the separator, or remove the separator at the row's end.",
            )
    if trailing and not (in_header or layout.headerless):
        layout.notes.append(f"{name}: every row ends in a separator, and the header does not.")
    if short := [number for number, cells in body if len(cells) < named]:
        layout.notes.append(
            f"{name}:{short[0]}: {len(short):,} row(s), from this one, have fewer cells than the "
            f"header's {named}. Their last columns were read as empty."
        )


def check_quotes(
    text: str, delimiter: str, lines: Sequence[Line], table: Table, name: str, layout: Layout
) -> None:
    """Refuse a multi-line cell whose lines look like rows.

    In a file that was written without quoting, two stray quotes merge the rows between them.
    """
    spans = {n: more for n, cells in lines if (more := sum(cell.count("\n") for cell in cells))}
    if not spans:
        return
    if len(table.titles) == 1:
        layout.notes.append(
            f"{name}:{min(spans)}: double quotes make one text of several lines, in {len(spans):,} "
            "place(s). If each line is an item, give `format: text` and remove the header."
        )
        return
    written = text.split("\n")
    widths = {len(table.titles), Counter(len(cells) for _, cells in lines).most_common(1)[0][0]}
    for number, more in spans.items():
        own = [line for line in written[number - 1 : number + more] if line.strip()]
        alike = [_count_cells(line, delimiter) in widths - {1} for line in own]
        # A doubled quote shows that the file was written with quoting.
        if _majority(alike) and _majority(alike[1:]) and not any('""' in line for line in own):
            raise refuse(
                f"{name}:{number}",
                f"a double quote here is closed on line {number + more}, and makes one cell of "
                "lines that look like rows. If they are rows, put each text that has a quote in "
                "double quotes, and double its own. If they are one text, save the file as .xlsx.",
            )


def _count_cells(line: str, delimiter: str) -> int:
    """Count a line's cells, ignoring quotes and any delimiter that is in prose or in "1,000"."""
    if delimiter == "\t":
        return line.count(delimiter) + 1
    return len(re.findall(rf"{re.escape(delimiter)}(?! |(?<=\d,)\d{{3}}\b)", line)) + 1


def _majority(found: Sequence[bool]) -> bool:
    return 2 * sum(found) > len(found)
