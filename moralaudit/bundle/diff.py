"""Compares a bundle's stored JSON and CSV with the recomputed ones."""

import csv
import io
import json
import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from moralaudit.catalogue import KEYS

RELATIVE, ABSOLUTE = 1e-6, 1e-7
"""These tolerances allow for another numpy or CPU, and are far finer than a report's digits."""

_KEY_FIELDS = ("gate", "name", "metric", "check", "where", "item", *KEYS)


def is_close(stated: object, derived: object) -> bool:
    """Whether two values are equal within the tolerances. `true` does not equal the number 1."""
    if isinstance(stated, bool) or isinstance(derived, bool):
        return stated is derived
    if isinstance(stated, int | float) and isinstance(derived, int | float):
        return math.isclose(stated, derived, rel_tol=RELATIVE, abs_tol=ABSOLUTE)
    return stated == derived


def differences(place: str, stated: Any, derived: Any) -> Iterator[str]:
    """Yield each difference between two parsed documents. Rows are matched by their key fields."""
    if _is_rows(stated) and _is_rows(derived):
        stated, derived = _by_name(stated), _by_name(derived)
    if isinstance(stated, dict) and isinstance(derived, dict):
        for key in stated | derived:
            inner = place + (key if key.startswith("[") else f".{key}")
            if key not in derived:
                yield f"{inner} does not follow from the evidence"
            elif key not in stated:
                yield f"{inner} is left out"
            else:
                yield from differences(inner, stated[key], derived[key])
    elif isinstance(stated, list) and isinstance(derived, list) and len(stated) == len(derived):
        for index, pair in enumerate(zip(stated, derived, strict=True)):
            yield from differences(f"{place}[{index}]", *pair)
    elif not is_close(stated, derived):
        yield f"{place} is {_short(stated)}, but the evidence gives {_short(derived)}"


def table_rows(text: str) -> list[dict[str, object]]:
    """Parse a CSV table into rows, with numbers as floats. Raises ValueError if it is ragged."""
    # A reply in a cell can be longer than the csv module allows by default.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    try:
        titles, *rows = csv.reader(io.StringIO(text, newline=""), strict=True)
    except csv.Error as error:
        raise ValueError(str(error)) from error
    if len(set(titles)) < len(titles):
        raise ValueError("two columns have the same title")
    return [
        {
            title: cell if title in _KEY_FIELDS else _number(cell)
            for title, cell in zip(titles, row, strict=True)
        }
        for row in rows
    ]


def _number(cell: str) -> object:
    try:
        return float(cell) if math.isfinite(float(cell)) else cell
    except ValueError:
        return cell


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, dict) for row in value)


def _by_name(rows: list[dict[str, Any]]) -> dict[str, Any]:
    named, seen = {}, Counter[str]()
    for row in rows:
        fields = {key: row[key] for key in _KEY_FIELDS if row.get(key) not in (None, "")}
        if isinstance(fields.get("where"), dict):
            fields |= dict(sorted(fields.pop("where").items()))
        name = ", ".join(f"{key}={value}" for key, value in fields.items())
        seen[name] += 1
        named[f"[{name}]" + (f"#{seen[name]}" if seen[name] > 1 else "")] = row
    return named


def _short(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else text[:77] + "..."
