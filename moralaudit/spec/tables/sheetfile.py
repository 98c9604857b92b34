"""Reads an Excel workbook. A formula is never run: the value that was saved with it is read."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from moralaudit.errors import InputError, first_line
from moralaudit.spec.limits import MAX_TITLE_ROWS, MAX_UNPACKED_BYTES, MIB
from moralaudit.spec.messages import name_key, quote, refuse, suggest
from moralaudit.spec.tables.hidden import hidden_parts
from moralaudit.spec.tables.table import Layout, Line, Table, Unusable, from_grid, non_empty

_UNSAVED = "holds a formula whose value was not saved. Open the workbook and save it again"


def read_workbook(data: bytes, name: str, layout: Layout) -> Table:
    """Read the sheet that is named, or else the one that best matches the wanted columns."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise refuse(
                    name, f"unpacks to over {MAX_UNPACKED_BYTES // MIB} MiB. Use a part of it."
                )
        with warnings.catch_warnings(action="ignore"):
            book = _open(data, saved_values=False)
            title = _choose(book, name, layout)
            name = f"{name}[{title}]"
            lines = non_empty(_lines(book[title]), name)
            hidden = hidden_parts(book[title])
            if any(isinstance(cell, Unusable) for _, cells in lines for cell in cells):
                formulas = dict(lines)
                lines = non_empty(_lines(_open(data, saved_values=True)[title], formulas), name)
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on its parsers' errors, of any type.
        raise refuse(
            name,
            f"is not a readable workbook ({first_line(error)}). Save it again as .xlsx or CSV.",
        ) from error
    table = from_grid(lines, name, layout)
    if hidden.sheet:
        layout.notes.append(f"{name}: the sheet is hidden, but was read.")
    if unseen := [number for number in table.lines if number in hidden.rows]:
        layout.notes.append(
            f"{name}:{unseen[0]}: {len(unseen):,} row(s), from this one, are hidden or filtered "
            "out, but were read. To leave them out, delete them or use `where`."
        )
    columns = range(len(table.titles))
    return replace(table, hidden=frozenset(filter(hidden.has_column, columns)))


def _open(data: bytes, saved_values: bool) -> Any:
    import openpyxl

    return openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=saved_values, keep_links=False
    )


def _choose(book: Any, name: str, layout: Layout) -> str:
    titles = [sheet.title for sheet in book.worksheets]
    if layout.sheet is not None:
        same = [title for title in titles if name_key(title) == name_key(layout.sheet)]
        if layout.sheet not in same and len(same) != 1:
            raise refuse(
                name, f"has no sheet {quote(layout.sheet)}. {suggest(layout.sheet, titles)}"
            )
        return layout.sheet if layout.sheet in same else str(same[0])
    tops = {t: non_empty(islice(_lines(book[t]), 10 * MAX_TITLE_ROWS), name) for t in titles}
    used = [title for title in titles if tops[title]] or titles[:1]
    scores = {t: max((layout.score(cells) for _, cells in tops[t]), default=0) for t in used}
    best = [t for t in used if layout.headerless or scores[t] == max(scores.values())]
    if len(best) > 1:
        raise refuse(
            name,
            f"the items could be on the sheet {quote(best[0])} or {quote(best[1])}. Name one in "
            "`sheet`.",
        )
    if len(used) > 1:
        layout.notes.append(f"{name}: read the sheet {quote(best[0])} alone, of {len(used)}.")
    return str(best[0])


def _lines(sheet: Any, formulas: Any = None) -> Iterator[Line]:
    """Yield a sheet's rows.

    `formulas` holds the rows from a first pass that read formulas in place of saved values. With
    it, a formula that has no saved value stays marked as unusable.
    """
    # Some programs write a wrong size, and rows beyond it would be dropped.
    sheet.reset_dimensions()
    for number, row in enumerate(sheet.iter_rows(), start=1):
        cells = [_text(cell) for cell in row]
        for at, before in enumerate(formulas.get(number, ()) if formulas else ()):
            if isinstance(before, Unusable) and not cells[at] and row[at].data_type == "n":
                cells[at] = before
        yield number, cells


def _text(cell: Any) -> str:
    value = cell.value
    if cell.data_type == "f":
        return Unusable(value if isinstance(value, str) else "=", _UNSAVED)
    if isinstance(value, str):
        return value.replace("_x000D_", "\r")
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
