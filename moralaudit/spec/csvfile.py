"""Reads a CSV file with a header into rows of named fields."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.textfile import read_text

_DELIMITERS = ",;\t"


@dataclass(frozen=True)
class Row:
    """An item's fields, trimmed and without the empty ones, and its `file:line`."""

    fields: dict[str, str]
    place: str

    @classmethod
    def of(cls, values: Mapping[str, object], place: str) -> "Row":
        """Make a row from values as they were read."""
        trimmed = {name: str(value).strip() for name, value in values.items()}
        return cls({name: value for name, value in trimmed.items() if value}, place)


def read_csv(
    path: Path, names: Sequence[str], required: Sequence[str], columns: Mapping[str, str]
) -> list[Row]:
    """Read the fields `names`, each from its own column or the one that `columns` gives."""
    records = _records(path)
    if len(records) < 2:
        raise refuse(str(path), "has no items. It needs a header line, then one row for each item.")
    (header_line, header), *body = records
    position = _positions(header, f"{path}:{header_line}", names, required, columns)
    width = max(i for i, title in enumerate(header) if title.strip()) + 1
    rows = []
    for line, cells in body:
        if any(cell.strip() for cell in cells[width:]):
            raise refuse(
                f"{path}:{line}",
                f"the row has more cells than the header's {width}. Put double quotes around a "
                "text that holds the separator.",
            )
        if [plain_title(cell) for cell in cells] == [plain_title(title) for title in header]:
            raise refuse(f"{path}:{line}", "the row repeats the header. Remove it.")
        values = {name: cells[i] for name, i in position.items() if i < len(cells)}
        rows.append(Row.of(values, f"{path}:{line}"))
    return rows


def titles(path: Path) -> list[str]:
    """The plain titles of a file's columns."""
    return [plain_title(t) for _, header in _records(path)[:1] for t in header if t.strip()]


def _records(path: Path) -> list[tuple[int, list[str]]]:
    """The rows that are not blank, each with the line that it starts on."""
    text = read_text(path)
    header = text.lstrip().partition("\n")[0]
    delimiter = max(_DELIMITERS, key=header.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    records, line = [], 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                records.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise refuse(
            f"{path}:{line}",
            f"not valid CSV ({error}). Close every quote, and double a quote inside a text.",
        ) from error
    return records


def _positions(
    header: list[str],
    place: str,
    names: Sequence[str],
    required: Sequence[str],
    columns: Mapping[str, str],
) -> dict[str, int]:
    plain = [plain_title(title) for title in header]
    position = {}
    for name in names:
        title = columns.get(name, name)
        count = plain.count(plain_title(title))
        if count > 1:
            raise refuse(place, f"{count} columns are called {quote(title)}. Rename all but one.")
        if count:
            position[name] = plain.index(plain_title(title))
        elif len(set(filter(None, plain))) == 1 and len(required) > 1 and name in required:
            raise refuse(
                place,
                f"the first line must be the header, with the columns {', '.join(required)}. "
                "Remove any title or comment above it.",
            )
        elif name in required or name in columns:
            raise refuse(
                place,
                f"the header has no column {quote(title)}. {suggest(title, filter(None, header))} "
                f"To read another, give the file as `{{path: ..., columns: {{{name}: ...}}}}`.",
            )
    return position


def plain_title(title: str) -> str:
    """A column's title, without regard to case and spacing."""
    return "_".join(title.casefold().split())
