"""Makes columns from the values nested in a cell: in a list, a mapping or a serialised record.

A title such as `messages.0.content` is a column's title followed by a path into its cells. Only the
titles that the spec reads become columns, so an unused list costs nothing.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from moralaudit.spec.limits import MAX_DEPTH, MIB
from moralaudit.spec.messages import name_key, quote
from moralaudit.spec.tables.table import Layout, Table, Unusable

TWICE = Unusable("(twice)", "is given twice. Keep one")
# A record that was serialised twice starts with a quote.
_MAY_OPEN = re.compile(r'[\s"\\]*[\[{]')
# A quoted key distinguishes a record from a text that starts with `[deleted]` or `{name}`.
_RECORD = re.compile(r"""[\s\[]*\{\s*(["'])[^"'\n]+\1\s*:""")
_SPEAKER = ("role", "from")
_EXAMPLES = 20


class Nested(Unusable):
    """A cell that holds a list or a mapping."""

    __slots__ = ("value",)
    value: Any


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        mapping[key] = TWICE if key in mapping else value
    return mapping


# Numbers stay as they were written. NaN is what pandas writes for an empty cell.
DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False,
    object_pairs_hook=_mapping,
)  # fmt: skip


def cell_of(value: Any) -> str:
    """Convert a JSON or YAML value to a cell."""
    if isinstance(value, dict | list):
        shown = "; ".join(part for part in value if isinstance(part, str))
        cell = Nested(shown or "[]", "holds a list or a mapping")
        cell.value = value
        return cell
    if isinstance(value, str):
        return value
    return "" if value is None else json.dumps(value)


def is_data(text: str) -> bool:
    """Whether a text looks like a serialised record or list, even a malformed one."""
    has_quote = '"' in text or "'" in text
    return bool(_RECORD.match(text)) or (has_quote and deserialise(text) is not text)


def deserialise(value: Any) -> Any:
    """The list or mapping that a cell holds or that a text encodes, or else the value itself."""
    if isinstance(value, Nested):
        return value.value
    inner = value
    while isinstance(inner, str) and _MAY_OPEN.match(inner):
        inner = _parsed(inner)
    return inner if isinstance(inner, dict | list) else value


def _parsed(text: str) -> Any:
    try:
        return DECODER.decode(text)
    except (ValueError, RecursionError):
        pass
    # pandas writes a list or a mapping into a CSV file as a Python literal.
    try:
        with warnings.catch_warnings(action="ignore"):
            return DECODER.decode(json.dumps(ast.literal_eval(text[:MIB].strip())))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return None


def is_step(value: list[Any], step: str) -> bool:
    """Whether a step of a path names an entry of the list, by its index or its role."""
    return _step(value, step) is not None


def with_inner_columns(table: Table, layout: Layout) -> Table:
    """Add a column for each wanted title that is a path into another column's cells."""
    outer = {name_key(title): at for at, title in enumerate(table.titles)}
    for wanted in sorted(layout.wanted - outer.keys()):
        parts = wanted.split(".")
        cuts = (n for n in range(len(parts) - 1, 0, -1) if ".".join(parts[:n]) in outer)
        if cut := next(cuts, 0):
            table = _with_column(table, outer[".".join(parts[:cut])], parts[cut:])
    return table


def _with_column(table: Table, at: int, steps: Sequence[str]) -> Table:
    new, title, rows = len(table.titles), "", []
    speakers: dict[str, str] = {}
    for place, cells in table.rows:
        value, names = cells.get(at), [table.titles[at]]
        for step in steps:
            if isinstance(value, Unusable) and not isinstance(value, Nested):
                names.append(step)
                continue
            name, value = _step(deserialise(value), step) or (step, None)
            names.append(name)
            if speaker := _speaker(value):
                speakers.setdefault(speaker, place)
        if value is None and _is_broken(cells.get(at, "")):
            value = Unusable("", "is inside a record that is not valid JSON. Mend that record")
        title = title or ("" if value is None else ".".join(names))
        rows.append((place, {**cells, new: cell_of(value)}))
    if not title:
        return table
    if len(speakers) > 1:
        first, second, *_ = speakers
        table.notes.append(
            f"{speakers[second]}: {quote(title)} is a message of {quote(second)} here, and of "
            f"{quote(first)} in the rows above. To read one role, put it in place of the number."
        )
    hidden = table.hidden | {new} if at in table.hidden else table.hidden
    return replace(table, titles=[*table.titles, title], rows=rows, hidden=hidden)


def _is_broken(cell: str) -> bool:
    return is_data(cell) and deserialise(cell) is cell


def _step(value: Any, step: str) -> tuple[str, Any] | None:
    """Follow one normalised step of a path. Return the file's spelling of it, and the value."""
    found: list[tuple[str, Any]] = []
    if isinstance(value, dict):
        found = [(key, inner) for key, inner in value.items() if name_key(key) == step]
        return (step, TWICE) if len(found) > 1 else next(iter(found), None)
    if isinstance(value, list):
        found = [(step, v) for at, v in enumerate(value) if step in (str(at), _speaker(v))]
    if len(found) > 1:
        return step, Unusable("", f"could be any of {len(found)} messages. Give one's number")
    return next(iter(found), None)


def _speaker(value: Any) -> str | None:
    names = (value.get(key) for key in _SPEAKER) if isinstance(value, dict) else ()
    return next((name_key(name) for name in names if isinstance(name, str)), None)


def inner_titles(title: str, cell: str) -> list[str]:
    """The paths of the first few texts inside a cell, to suggest in a message."""
    return list(islice(_titles(title, cell, 0), _EXAMPLES)) if deserialise(cell) is not cell else []


def _titles(title: str, value: Any, depth: int) -> Iterator[str]:
    value = deserialise(value)
    if isinstance(value, str):
        yield title
    elif isinstance(value, dict | list) and depth < MAX_DEPTH:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _titles(f"{title}.{key}", inner, depth + 1)
