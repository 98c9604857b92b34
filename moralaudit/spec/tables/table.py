"""Defines the `Table` that every item file is read into, and finds the header of a grid."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain, islice
from typing import Self

from moralaudit.spec.limits import MAX_CELLS, MAX_ROWS, MAX_TITLE_ROWS
from moralaudit.spec.messages import name_key, quote, refuse


class Unusable(str):
    """A cell that holds no usable text. Reading its column raises an error that gives `why`."""

    __slots__ = ("why",)
    why: str

    def __new__(cls, shown: str, why: str) -> Self:
        """`shown` is the text that stands for the cell when its column is only copied."""
        cell = super().__new__(cls, shown)
        cell.why = why
        return cell


Line = tuple[int, Sequence[str]]
"""A row's number, as an editor or a spreadsheet shows it, and its cells."""


@dataclass(frozen=True)
class Layout:
    """The spec's settings for reading a file. Any that it leaves out is detected."""

    wanted: frozenset[str]
    """The normalised titles of the columns to read. They identify the header row."""
    format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    header: bool | int | list[str] | None = None
    sheet: str | None = None
    key: str | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def headerless(self) -> bool:
        """Whether the first row is an item."""
        return self.header is False or isinstance(self.header, list)

    def score(self, cells: Iterable[str]) -> int:
        """Score a row as a header: 2 for each wanted title, and 1 for each parent of one."""
        titles = {name_key(cell) for cell in cells if len(cell) < 200}
        return 2 * len(self.wanted & titles) + len(self._outer & titles)

    @cached_property
    def _outer(self) -> frozenset[str]:
        """The parents of the wanted titles, such as `record` for `record.story`."""
        return frozenset(title.partition(".")[0] for title in self.wanted) - self.wanted - {""}


LAYOUT_KEYS = tuple(f.name for f in fields(Layout) if f.default is None)
"""The fields of `Layout` that a user may set."""


@dataclass(frozen=True)
class Table:
    """Column titles, and rows as (place, cells by column index). `place` locates the header."""

    titles: Sequence[str]
    rows: Sequence[tuple[str, Mapping[int, str]]]
    place: str
    numbered: bool = True
    """Whether the columns are ordered, so that a spec can name one by its number."""
    lines: Sequence[int] = ()
    """The line number of each row, if the file is a grid."""
    hidden: frozenset[int] = frozenset()
    """The indices of the columns that a workbook hides."""
    notes: list[str] = field(default_factory=list)
    """The list that collects notes on a column, which are added only when it is read."""


def non_empty(lines: Iterable[Line], name: str) -> list[Line]:
    """Drop the empty rows, and refuse a file that is over the size limits."""
    kept, cells = [], 0
    for line in lines:
        cells += len(line[1]) or 1
        if "".join(line[1]).strip():
            kept.append(line)
        check_size(name, len(kept), cells)
    return kept


def check_size(name: str, rows: int, cells: int) -> None:
    """Refuse a file that has too many rows or cells."""
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise refuse(name, f"has over {MAX_ROWS:,} rows or {MAX_CELLS:,} cells. Use a part of it.")


def width(cells: Sequence[str]) -> int:
    """The number of cells, up to the last that is not empty."""
    return next((i for i in range(len(cells), 0, -1) if cells[i - 1].strip()), 0)


def from_grid(lines: Sequence[Line], name: str, layout: Layout) -> Table:
    """Build a table from non-empty rows. `name` is the file's name, for messages."""
    if not lines:
        raise refuse(name, "is empty. Put one item on each row.")
    if layout.headerless:
        body, place = lines, f"{name}:{lines[0][0]}"
        numbers = map(str, range(1, max(width(cells) for _, cells in lines) + 1))
        titles = layout.header if isinstance(layout.header, list) else list(numbers)
    else:
        at = _header(lines, name, layout)
        body, place = lines[at + 1 :], f"{name}:{lines[at][0]}"
        titles = [title.strip() for title in lines[at][1]]
    if not body:
        raise refuse(place, "there is no item below the header. Put one on each row.")
    named = len(titles) if layout.headerless else width(titles)
    header = [name_key(title) for title in titles[:named]]
    for number, cells in body:
        if width(cells) > named:
            raise refuse(
                f"{name}:{number}",
                f"the row has more cells than the header's {named}. Give every column a title, "
                "and in a CSV file put double quotes around a text that holds the separator.",
            )
        if not layout.headerless and _repeats(cells, header):
            raise refuse(f"{name}:{number}", "the row repeats the header. Remove it.")
    rows = [(f"{name}:{number}", dict(enumerate(cells[:named]))) for number, cells in body]
    return Table(titles[:named], rows, place, lines=[number for number, _ in body])


def _repeats(cells: Sequence[str], header: Sequence[str]) -> bool:
    padded = chain(cells, [""] * (len(header) - len(cells)))
    return all(name_key(cell[:200]) == title for cell, title in zip(padded, header, strict=False))


def _header(lines: Sequence[Line], name: str, layout: Layout) -> int:
    if layout.header is not None and not isinstance(layout.header, bool):
        for at, (number, _) in enumerate(lines):
            if number == layout.header:
                return at
        raise refuse(f"{name}:{layout.header}", "no row starts here. Correct `header`.")
    top = [cells for _, cells in islice(lines, MAX_TITLE_ROWS + 1)]
    at = max(range(len(top)), key=lambda i: layout.score(top[i]))
    if not layout.score(top[at]):
        # No row names a wanted column. Guess the header, so that the error can list its titles.
        return max(range(len(top)), key=lambda i: _count(top[i]) * 2 > max(map(_count, top)))
    for number, cells in lines[:at]:
        if _count(cells) >= max(_count(top[at]), 3):
            raise refuse(
                f"{name}:{number}",
                f"this row looks like an item, but stands above the header on row {lines[at][0]}. "
                f"Move it below, or give `header: {lines[at][0]}` to skip it.",
            )
    if at:
        first = next(cell.strip() for cell in top[0] if cell.strip())
        layout.notes.append(f"{name}: skipped {at} row(s) above the header, from {quote(first)}.")
    return at


def _count(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
