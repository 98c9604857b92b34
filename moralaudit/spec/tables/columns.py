"""Builds an item's fields from a table's row, each from one column or from a template."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from moralaudit.spec.limits import MAX_TEXT
from moralaudit.spec.messages import name_key, quote, refuse, suggest
from moralaudit.spec.tables.nested import Nested, inner_titles, is_data
from moralaudit.spec.tables.table import Table, Unusable

_PIECE = re.compile(r"(\{\{|\}\}|\{[^{}]+\})")
_INVALID_CHARACTER = re.compile("[\0\ud800-\udfff]")
_SPREADSHEET_ERRORS = (
    "#N/A",
    "#REF!",
    "#VALUE!",
    "#NAME?",
    "#DIV/0!",
    "#NULL!",
    "#NUM!",
    "#SPILL!",
)
# What R, pandas, databases and people put in a cell that has no value.
_MISSING_VALUES = ("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None", "<NA>", "\\N", "-")
_LITERAL_FIELDS = ("id", "condition")
_LABELS = (*_LITERAL_FIELDS, "pair", "domain")


@dataclass(frozen=True)
class Row:
    """An item's non-empty fields, trimmed, and its `file:line`."""

    fields: dict[str, str]
    place: str


def is_template(source: str) -> bool:
    """Whether a field is built from `{column}` placeholders."""
    return any(piece not in ("{{", "}}") for piece in _PIECE.findall(source))


def titles_in(source: str) -> list[str]:
    """The titles of the columns that a field is read from."""
    if not is_template(source):
        return [source]
    return [piece[1:-1] for piece in _PIECE.findall(source) if piece not in ("{{", "}}")]


def position(table: Table, title: str) -> int | None:
    """The index of the column with this title, or else with this number, or None."""
    found = [at for at, other in enumerate(table.titles) if name_key(other) == name_key(title)]
    if len(found) > 1:
        raise refuse(
            table.place, f"{len(found)} columns are called {quote(title)}. Rename all but one."
        )
    if not found and table.numbered and title.strip() in map(str, range(1, len(table.titles) + 1)):
        return int(title) - 1
    return found[0] if found else None


def required_position(table: Table, title: str, fix: str = "") -> int:
    """The index of a required column. If it is missing, the error ends with `fix`."""
    if (at := position(table, title)) is not None:
        note = f"{table.place}: the column {quote(table.titles[at])} is hidden, but was read."
        if at in table.hidden and note not in table.notes:
            table.notes.append(note)
        return at
    first = table.rows[0][1]
    inner = (t for at, cell in first.items() for t in inner_titles(table.titles[at], cell))
    known = suggest(title, chain(filter(None, table.titles), inner))
    raise refuse(table.place, f"there is no column {quote(title)}. {known} {fix}".rstrip())


def cell_text(table: Table, row: tuple[str, Mapping[int, str]], at: int) -> str:
    """A cell's text, trimmed and with Unix line ends. Raises if the cell holds no usable text."""
    place, cell = row[0], row[1].get(at, "")
    text = cell.strip().replace("\r\n", "\n")
    if isinstance(cell, Nested):
        problem = f"{cell.why}. {_name_inner(table.titles[at], cell) or 'Make it one text'}"
    elif isinstance(cell, Unusable):
        problem = cell.why
    elif text in _SPREADSHEET_ERRORS:
        problem = f"holds the spreadsheet error {text}. Mend its formula"
    elif _INVALID_CHARACTER.search(text):
        problem = "holds a NUL character or half of an escape pair. Remove it"
    else:
        return text
    raise refuse(place, f"{quote(table.titles[at] or at + 1)} {problem}.")


def _name_inner(title: str, cell: str) -> str:
    inner = inner_titles(title, cell)
    return f"Name a text in it, such as {' or '.join(map(quote, inner[:3]))}" if inner else ""


def _check_prose(table: Table, at: int, in_template: bool) -> None:
    """Refuse a text column that mostly holds JSON or the like, unless a template names it.

    In any other case, such cells get a note.
    """
    found = [(place, cells[at]) for place, cells in table.rows if _is_raw(cells.get(at, ""))]
    if not found:
        return
    (place, cell), title = found[0], table.titles[at] or str(at + 1)
    fix = _name_inner(title, cell) or "Put the text alone in its place"
    if not in_template and 2 * len(found) > len(table.rows):
        raise refuse(
            place,
            f"{quote(title)} holds JSON or the like, and not a plain text. {fix}. To audit it as "
            f'it stands, build the field from the template "{{{title}}}".',
        )
    table.notes.append(
        f"{place}: {quote(title)} holds JSON or the like in {len(found):,} row(s), from this one, "
        f"which was read as it stands. {fix}."
    )


def _is_raw(cell: str) -> bool:
    return not isinstance(cell, Unusable) and is_data(cell)


def check_length(name: str, length: int, place: str) -> None:
    """Refuse a field that is longer than `MAX_TEXT`."""
    if length > MAX_TEXT:
        raise refuse(
            place,
            f"{quote(name)} has {length:,} characters, and the limit is {MAX_TEXT:,}. Shorten it, "
            "or look for a quote that is not closed.",
        )


@dataclass(frozen=True)
class FieldReader:
    """Reads one field from a row. `pieces` holds literal text and the indices of columns."""

    name: str
    pieces: Sequence[str | int]
    verbatim: bool = False

    @classmethod
    def of(
        cls, table: Table, name: str, source: str, fix: str = "", verbatim: bool = False
    ) -> "FieldReader":
        """Build the reader for a column's title or a template, which only substitutes cells."""
        built = is_template(source)
        pieces: list[str | int] = [] if built else [required_position(table, source, fix)]
        for index, piece in enumerate(_PIECE.split(source) if built else ()):
            if index % 2 and piece not in ("{{", "}}"):
                pieces.append(required_position(table, piece[1:-1], fix))
            elif piece:
                pieces.append(piece[0] if index % 2 else piece)
        for at in dict.fromkeys(pieces):
            if isinstance(at, int) and name not in _LABELS and not verbatim:
                _check_prose(table, at, built)
        return cls(name, pieces, verbatim)

    def make(self, table: Table, row: tuple[str, Mapping[int, str]]) -> str:
        """Build the field. If any of its cells is empty, the whole field is empty."""
        parts = []
        for piece in self.pieces:
            part = piece if isinstance(piece, str) else cell_text(table, row, piece)
            absent = (
                part in _MISSING_VALUES and self.name not in _LITERAL_FIELDS and not self.verbatim
            )
            if isinstance(piece, int) and (not part or absent):
                if self.name != "text":
                    return ""
                title = table.titles[piece] or piece + 1
                raise refuse(
                    row[0],
                    f"{quote(title)} is empty. Fill it in, remove the item, or leave out such rows "
                    f'with `where: {{{title}: {{not: "{part}"}}}}`.',
                )
            parts.append(part)
        check_length(self.name, sum(map(len, parts)), row[0])
        return "".join(parts).strip()
