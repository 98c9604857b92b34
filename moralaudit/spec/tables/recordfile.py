"""Reads JSON, JSON Lines and YAML, in the shapes that data tools write."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from moralaudit.spec.limits import MAX_DEPTH
from moralaudit.spec.messages import name_key, quote, refuse, suggest
from moralaudit.spec.tables.nested import DECODER, TWICE, cell_of, deserialise, is_step
from moralaudit.spec.tables.table import Layout, Table, check_size, from_grid, non_empty
from moralaudit.spec.yamlfile import Keys, parse_yaml

Records = Sequence[tuple[str, Any]]
"""A list of (place, record) pairs."""

_BETWEEN = re.compile(r"[\s,\x1e]*")


def read_json(text: str, name: str, layout: Layout) -> Table:
    """Read a table from one JSON value, or from a sequence of values as in JSON Lines."""
    check_size(name, 0, sum(map(text.count, ",[{")))
    values = []
    for value in _values(text, name):
        values.append(value)
        check_size(name, len(values), 0)
    if len(values) != 1:
        return _table([(f"{name}:{line}", value) for line, value in values], name, layout)

    def place(keys: Keys) -> str:
        if not keys:
            return f"{name}:{values[0][0]}"
        return f"{name}, item {keys[-1] + 1 if isinstance(keys[-1], int) else quote(keys[-1])}"

    return _table(_records(values[0][1], place, name, layout), name, layout)


def read_yaml_items(text: str, name: str, layout: Layout) -> Table:
    """Read a table from a YAML document. Every scalar is kept as the text that was written."""
    document = parse_yaml(text, Path(name), as_text=True)
    records = _records(document.data, lambda keys: document.place(*keys), name, layout)
    return _table(records, name, layout)


def _values(text: str, name: str) -> Iterator[tuple[int, Any]]:
    start, end, line = 0, 0, 1
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        try:
            value, end = DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise refuse(
                f"{name}:{error.lineno}",
                f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}. JSON "
                "has double quotes, no comments and no comma after the last entry.",
            ) from error
        except RecursionError as error:
            raise refuse(f"{name}:{line}", "is nested too deeply. Flatten it.") from error
        yield line, value


def _records(data: Any, place: Callable[[Keys], str], name: str, layout: Layout) -> Records:
    keys: Keys = ()
    data = deserialise(data)
    for key in _key_path(data, name, layout):
        data, keys = deserialise(data[key]), (*keys, key)
    if isinstance(data, dict | list):
        check_size(name, len(data), 0)
    if isinstance(data, list):
        return [(place((*keys, i)), record) for i, record in enumerate(data)]
    if not isinstance(data, dict):
        return [(place(keys), data)]
    if twice := [key for key, value in data.items() if value is TWICE]:
        raise refuse(place(keys), f"duplicate key {quote(twice[0])}. Keep one.")
    if not layout.score(data):
        named = zip(data, _parse_records(list(data.values())), strict=True)
        return [(place((*keys, key)), _named(key, record)) for key, record in named]
    if _is_single_item(data, layout) or not all(isinstance(c, dict | list) for c in data.values()):
        return [(place(keys), data)]
    rows = _rows_of_columns(data, place(keys))
    return [(place((*keys, next(iter(data)), at)), row) for at, row in rows.items()]


def _rows_of_columns(data: dict[str, Any], place: str) -> dict[Any, dict[str, Any]]:
    check_size(place, max(map(len, data.values())), 0)
    if len({len(column) for column in data.values() if isinstance(column, list)}) > 1:
        raise refuse(place, "the columns are lists of different lengths. Fill them alike.")
    rows: dict[Any, dict[str, Any]] = {}
    for title, column in data.items():
        for at, cell in column.items() if isinstance(column, dict) else enumerate(column):
            rows.setdefault(at, {})[title] = cell
    return rows


def _key_path(data: Any, name: str, layout: Layout) -> list[str]:
    """The path of keys to the items: the one that `key` gives, or that of the only list."""
    if layout.key is not None:
        path = (
            [layout.key] if isinstance(data, dict) and layout.key in data else layout.key.split(".")
        )
        for key in path:
            if not isinstance(data, dict) or key not in data:
                known = suggest(key, data) if isinstance(data, dict) else "Remove `key`."
                raise refuse(name, f"has no key {quote(key)}. {known}")
            data = deserialise(data[key])
        return path
    if not isinstance(data, dict) or _is_single_item(data, layout):
        return []
    lists = [key for key, value in data.items() if isinstance(value, list) and value]
    if of_records := [key for key in lists if isinstance(deserialise(data[key][0]), dict)]:
        lists = of_records
    if layout.score(data) and (not of_records or "text" in map(name_key, data)):
        return []
    if len(lists) > 1:
        raise refuse(
            name,
            f"the items could be under {quote(lists[0])} or {quote(lists[1])}. Name one in `key`.",
        )
    if lists and len(data) > 1:
        layout.notes.append(f"{name}: read the list under {quote(lists[0])} alone.")
    return lists


def _is_single_item(data: dict[str, Any], layout: Layout) -> bool:
    """Whether a wanted title is a path into one of this mapping's lists, so it is one item."""
    lists = {
        name_key(key): value for key, value in data.items() if isinstance(value, list) and value
    }
    return any(
        is_step(lists[key], rest[0]) and not isinstance(lists[key][0], list)
        for key, *rest in (title.split(".") for title in layout.wanted)
        if rest and key in lists
    )


def _parse_records(records: list[Any]) -> list[Any]:
    """Parse records that were stored as JSON strings, if most are. Otherwise all stay texts."""
    inner = list(map(deserialise, records))
    return inner if 2 * sum(isinstance(r, dict | list) for r in inner) > len(inner) else records


def _named(key: str, record: Any) -> Any:
    """Build a record from one entry of a mapping from ids to records or texts."""
    if not isinstance(record, dict):
        return {"id": key, "text": record}
    return record if "id" in map(name_key, record) else {"id": key} | record


def _table(records: Records, name: str, layout: Layout) -> Table:
    check_size(name, len(records), 0)
    places, values = [place for place, _ in records], [record for _, record in records]
    records = list(zip(places, _parse_records(values), strict=True))
    if records and all(isinstance(record, list) for _, record in records):
        grid = ((n, list(map(cell_of, row))) for n, (_, row) in enumerate(records, start=1))
        return from_grid(non_empty(grid, name), name, layout)
    positions: dict[str, int] = {}
    by_spelling: dict[str, int] = {}
    titles: list[str] = []
    rows = []
    for place, record in records:
        cells: dict[int, str] = {}
        for title, cell in _flat(record if isinstance(record, dict) else {"text": record}, place):
            if title not in by_spelling:
                by_spelling[title] = positions.setdefault(name_key(title), len(titles))
                if by_spelling[title] == len(titles):
                    titles.append(title)
            cells[by_spelling[title]] = TWICE if by_spelling[title] in cells else cell
        if "".join(cells.values()).strip():
            rows.append((place, cells))
    if not rows:
        raise refuse(name, "has no items. Give a list of them.")
    return Table(titles, rows, rows[0][0], numbered=False)


def _flat(record: dict[str, Any], place: str, *above: str) -> Iterator[tuple[str, str]]:
    """Yield each field, flattening inner mappings into titles such as `meta.domain`."""
    if len(above) >= MAX_DEPTH:
        raise refuse(place, f"the item is over {MAX_DEPTH} levels deep. Flatten it.")
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, place, *above, key[:200])
        else:
            yield ".".join((*above, key)), cell_of(value)
