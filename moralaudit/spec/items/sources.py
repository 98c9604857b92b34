"""Reads a section's items from an inline list, a bank, a file or several parallel files."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import getitem
from typing import Any

from moralaudit.spec.items.itemfile import Fields, read_item_file
from moralaudit.spec.items.joining import join_dilemmas, join_scenarios
from moralaudit.spec.items.selection import sample, with_ids
from moralaudit.spec.limits import MAX_ITEMS
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.tables.columns import Row, check_length
from moralaudit.spec.yamlfile import Document, Keys

_KEYS_BESIDE_FILES = ("files", "paired", "first", "sample", "seed")


def read_rows(document: Document, keys: Keys, fields: Fields) -> list[Row]:
    """Read the items that the spec gives at `keys`. Each row has an id and a text."""
    source, place = reduce(getitem, keys, document.data), document.place(*keys)
    if isinstance(source, list):
        rows = with_ids(
            [_inline_row(document, (*keys, i), s, fields) for i, s in enumerate(source)]
        )
    elif document.stored:
        raise refuse(place, "a bundle's spec must list its items, but this names a file.")
    else:
        options = {"path": source} if isinstance(source, str) else source
        _check_options(document, keys, options)
        rows = _select(document, keys, options, _from_files(document, keys, options, fields))
    if len(rows) > MAX_ITEMS:
        raise refuse(
            place,
            f"there are {len(rows):,} items, and the limit is {MAX_ITEMS:,}. Take a `sample`.",
        )
    return rows


def _inline_row(document: Document, keys: Keys, item: Any, fields: Fields) -> Row:
    place = document.place(*keys)
    if not isinstance(item, dict):
        raise refuse(
            place,
            "an item must be a mapping with `text`. Several files go under `files`.",
        )
    values = {}
    for name, value in item.items():
        if name not in fields.known:
            problem = f"unknown key {quote(name)} in an item. {suggest(name, fields.known)}"
            raise refuse(document.place(*keys, name), problem)
        if isinstance(value, dict | list):
            raise refuse(document.place(*keys, name), f"`{name}` must be text. Put it in quotes.")
        if not isinstance(value, str):
            value = "" if value is None else document.unquoted[(*keys, name)]
        if not document.stored:
            check_length(name, len(value), place)
        if value.strip():
            values[name] = value.strip()
    if "text" not in values:
        raise refuse(place, "the item's `text` is empty. Fill it in, or remove the item.")
    return Row(values, place)


def _check_options(document: Document, keys: Keys, options: Mapping[str, Any]) -> None:
    problems = {
        "paired": "files" not in options and "`paired` is for `files`. Remove it.",
        "seed": "sample" not in options and "`seed` is for a `sample`. Add one, or remove it.",
        "first": "sample" in options and "both `first` and `sample` are given. Keep one.",
    }
    if "files" in options:
        problems |= {
            key: f"with `files`, `{key}` belongs to each file. Move it there."
            for key in options
            if key not in _KEYS_BESIDE_FILES
        }
    elif "path" not in options:
        raise refuse(document.place(*keys), f"`{keys[-1]}` has no `path` or `files`. Add one.")
    for key, problem in problems.items():
        if problem and key in options:
            raise refuse(document.place(*keys, key), problem)


def _from_files(
    document: Document, keys: Keys, options: Mapping[str, Any], fields: Fields
) -> Sequence[Row | None]:
    if "files" not in options:
        return read_item_file(document, keys, options, fields).rows
    join = join_dilemmas if keys[-1] == "dilemmas" else join_scenarios
    return join(document, (*keys, "files"), options, fields)


def _select(
    document: Document, keys: Keys, options: Mapping[str, Any], read: Sequence[Row | None]
) -> list[Row]:
    passed = with_ids([row for row in read if row])
    if "sample" in options:
        rows = sample(passed, int(options["sample"]), int(options.get("seed", 0)))
    else:
        rows = passed[: int(options.get("first", len(passed)))]
    if not rows:
        raise refuse(document.place(*keys), "no item is left. Loosen `where`, or raise `sample`.")
    if len(rows) < len(read):
        filtered = f", of which {len(passed):,} pass `where`" if len(passed) < len(read) else ""
        document.notes.append(
            f"{document.place(*keys)}: took {len(rows):,} of {len(read):,} {keys[-1]}{filtered}."
        )
        ways = [f"the {len(passed):,} that pass a filter"] * (len(passed) < len(read))
        if len(rows) < len(passed):
            drawn = f"a random sample with the seed {int(options.get('seed', 0))}"
            ways.insert(0, drawn if "sample" in options else f"the first {len(rows):,}")
        document.selections.append(
            f"{len(rows):,} of {len(read):,} {keys[-1]} were taken: {' of '.join(ways)}."
        )
    return rows
