"""What every kind of item file is read into, and how the header of a grid is found."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import chain, islice
from typing import Self

from moralaudit.spec.limits import MAX_CELLS, MAX_ROWS, MAX_TITLE_ROWS
from moralaudit.spec.messages import loose, quote, refuse


class Unusable(str):
    """A cell that is no text. It matters only if its column is read, and then `why` says so."""

    __slots__ = ("why",)
    why: str

    def __new__(cls, shown: str, why: str) -> Self:
        """`shown` is what stands for it where a file is copied."""
        cell = super().__new__(cls, shown)
        cell.why = why
        return cell


Line = tuple[int, Sequence[str]]
"""A row of a grid, and its number as an editor or a spreadsheet shows it."""


@dataclass(frozen=True)
class Layout:
    """What the spec says of a file's form. What it leaves open is worked out from the file."""

    wanted: frozenset[str]
    """The loose titles of the columns that would be read. They tell the header from other rows."""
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
        """How well a row names the wanted columns. One that only leads to them counts half."""
        titles = {loose(cell) for cell in cells if len(cell) < 200}
        return 2 * len(self.wanted & titles) + len(self._outer & titles)

    @cached_property
    def _outer(self) -> frozenset[str]:
        """`record` for `record.story`, which may be inside its cells."""
        return frozenset(title.partition(".")[0] for title in self.wanted) - self.wanted - {""}


LAYOUT_KEYS = tuple(f.name for f in fields(Layout) if f.default is None)
"""Those of its fields that a user may set."""


@dataclass(frozen=True)
class Table:
    """Columns, and rows as their place and their cells by column. `place` is the header's."""

    titles: Sequence[str]
    rows: Sequence[tuple[str, Mapping[int, str]]]
    place: str
    numbered: bool = True
    """Whether its columns have an order, so that a number can stand for one."""
    lines: Sequence[int] = ()
    """The line of each row, where the file is a grid."""
    hidden: frozenset[int] = frozenset()
    """The columns that a workbook does not show."""
    notes: list[str] = field(default_factory=list)
    """Where to say what is odd about a column, once it is known to be read."""


def filled(lines: Iterable[Line], name: str) -> list[Line]:
    """The rows that are not empty, if they are within the limits."""
    kept, cells = [], 0
    for line in lines:
        cells += len(line[1]) or 1
        if "".join(line[1]).strip():
            kept.append(line)
        check_size(name, len(kept), cells)
    return kept


def check_size(name: str, rows: int, cells: int) -> None:
    """Refuse a file that is past the limits."""
    if rows > MAX_ROWS or cells > MAX_CELLS:
        raise refuse(name, f"has over {MAX_ROWS:,} rows or {MAX_CELLS:,} cells. Use a part of it.")


def width(cells: Sequence[str]) -> int:
    """The number of cells, up to the last that is not empty."""
    return next((i for i in range(len(cells), 0, -1) if cells[i - 1].strip()), 0)


def from_grid(lines: Sequence[Line], name: str, layout: Layout) -> Table:
    """The table in rows that are not empty. `name` is what a row's number is put after."""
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
    header = [loose(title) for title in titles[:named]]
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
    return all(loose(cell[:200]) == title for cell, title in zip(padded, header, strict=False))


def _header(lines: Sequence[Line], name: str, layout: Layout) -> int:
    if layout.header is not None and not isinstance(layout.header, bool):
        for at, (number, _) in enumerate(lines):
            if number == layout.header:
                return at
        raise refuse(f"{name}:{layout.header}", "no row starts here. Correct `header`.")
    top = [cells for _, cells in islice(lines, MAX_TITLE_ROWS + 1)]
    at = max(range(len(top)), key=lambda i: layout.score(top[i]))
    if not layout.score(top[at]):
        # Only a guess, by which the message about a missing column can list the titles.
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
