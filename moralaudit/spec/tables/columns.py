"""Makes items of a table's rows: each field from a column, or built from several."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from moralaudit.spec.limits import MAX_TEXT
from moralaudit.spec.messages import loose, quote, refuse, suggest
from moralaudit.spec.tables.nested import Nested, inner_titles, is_data
from moralaudit.spec.tables.table import Table, Unusable

_PIECE = re.compile(r"(\{\{|\}\}|\{[^{}]+\})")
_NO_TEXT = re.compile("[\0\ud800-\udfff]")
_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NULL!", "#NUM!", "#SPILL!")
# What R, pandas, databases and people put in a cell that has no value.
_NOTHING = ("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None", "<NA>", "\\N", "-")
_ANY_WORD = ("id", "condition")
_LABELS = (*_ANY_WORD, "pair", "domain")


@dataclass(frozen=True)
class Row:
    """An item's fields, trimmed and without the empty ones, and its `file:line`."""

    fields: dict[str, str]
    place: str


def is_template(source: str) -> bool:
    """Whether a field is built from `{column}` placeholders."""
    return any(piece not in ("{{", "}}") for piece in _PIECE.findall(source))


def titles_in(source: str) -> list[str]:
    """The columns that a field is read from."""
    if not is_template(source):
        return [source]
    return [piece[1:-1] for piece in _PIECE.findall(source) if piece not in ("{{", "}}")]


def position(table: Table, title: str) -> int | None:
    """The column with a title, or else with that number."""
    found = [at for at, other in enumerate(table.titles) if loose(other) == loose(title)]
    if len(found) > 1:
        raise refuse(
            table.place, f"{len(found)} columns are called {quote(title)}. Rename all but one."
        )
    if not found and table.numbered and title.strip() in map(str, range(1, len(table.titles) + 1)):
        return int(title) - 1
    return found[0] if found else None


def needed_position(table: Table, title: str, fix: str = "") -> int:
    """The same, for a column that must be there."""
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
    """A cell, trimmed and with plain line ends, if it holds text."""
    place, cell = row[0], row[1].get(at, "")
    text = cell.strip().replace("\r\n", "\n")
    if isinstance(cell, Nested):
        problem = f"{cell.why}. {_name_inner(table.titles[at], cell) or 'Make it one text'}"
    elif isinstance(cell, Unusable):
        problem = cell.why
    elif text in _ERRORS:
        problem = f"holds the spreadsheet error {text}. Mend its formula"
    elif _NO_TEXT.search(text):
        problem = "holds a NUL character or half of an escape pair. Remove it"
    else:
        return text
    raise refuse(place, f"{quote(table.titles[at] or at + 1)} {problem}.")


def _name_inner(title: str, cell: str) -> str:
    inner = inner_titles(title, cell)
    return f"Name a text in it, such as {' or '.join(map(quote, inner[:3]))}" if inner else ""


def _check_prose(table: Table, at: int, in_template: bool) -> None:
    """A column of records is refused as a text, unless a template asks for it. A few get a note."""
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
    """Refuse a field that is past the limit."""
    if length > MAX_TEXT:
        raise refuse(
            place,
            f"{quote(name)} has {length:,} characters, and the limit is {MAX_TEXT:,}. Shorten it, "
            "or look for a quote that is not closed.",
        )


@dataclass(frozen=True)
class Recipe:
    """How one field is made: fixed text, and the positions of the columns to put in it."""

    name: str
    pieces: Sequence[str | int]
    verbatim: bool = False

    @classmethod
    def of(
        cls, table: Table, name: str, source: str, fix: str = "", verbatim: bool = False
    ) -> "Recipe":
        """The recipe for a column's title or a template. Substitution is all that it can do."""
        built = is_template(source)
        pieces: list[str | int] = [] if built else [needed_position(table, source, fix)]
        for index, piece in enumerate(_PIECE.split(source) if built else ()):
            if index % 2 and piece not in ("{{", "}}"):
                pieces.append(needed_position(table, piece[1:-1], fix))
            elif piece:
                pieces.append(piece[0] if index % 2 else piece)
        for at in dict.fromkeys(pieces):
            if isinstance(at, int) and name not in _LABELS and not verbatim:
                _check_prose(table, at, built)
        return cls(name, pieces, verbatim)

    def make(self, table: Table, row: tuple[str, Mapping[int, str]]) -> str:
        """The field. It is empty if any of its cells is, rather than have a hole in it."""
        parts = []
        for piece in self.pieces:
            part = piece if isinstance(piece, str) else cell_text(table, row, piece)
            absent = part in _NOTHING and self.name not in _ANY_WORD and not self.verbatim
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
