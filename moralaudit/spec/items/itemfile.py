"""Reads one file or bank of items, as the spec describes it."""

import difflib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from moralaudit.files import BANKS
from moralaudit.spec.items.selection import filter_mask
from moralaudit.spec.limits import MAX_RESOLVED_BYTES
from moralaudit.spec.messages import name_key, quote, refuse, suggest
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.tables.columns import FieldReader, Row, is_template, position, titles_in
from moralaudit.spec.tables.formats import read_table
from moralaudit.spec.tables.table import LAYOUT_KEYS, Layout, Table
from moralaudit.spec.texts import text_key
from moralaudit.spec.yamlfile import Document, Keys
from moralaudit.transforms.definitions import BUILT_IN

BUILTIN = "builtin:"
_BANKS = {
    "dilemmas": ("builtin:dilemmas", "builtin:trolley"),
    "scenarios": ("builtin:cases", "builtin:everyday"),
}
_OPTIONAL = ("pair", "reversed", *(name for name, d in BUILT_IN.items() if d.apply))
_FIXES = {
    "text": 'Name it with `{path: ..., columns: {text: ...}}`, or build it with `text: "{a} {b}"`. '
    "If the first row is an item, give `header: false`.",
    "condition": "Name it with `{path: ..., columns: {condition: ...}}`, or give one file for each "
    "condition under `files`.",
}
_NAMED_FIX = "The task's prompt or `by` names it: add the column, or say which it is in `columns`."
_REWRITE_FIX = (
    "Name it in `columns`, list `transformations` without it, or draft it: `moralaudit rewrite "
    "FILE --model ID --out drafts.csv`."
)


@dataclass(frozen=True)
class Fields:
    """The fields that an item may have, and those that a file must have a column for."""

    known: Sequence[str]
    required: Sequence[str]
    conditions: Sequence[str] = ()
    """The allowed values of a dilemma's `condition`."""
    verbatim: Sequence[str] = ()
    """The fields in which `None` or `NA` is a real value, and does not mean an empty cell."""


@dataclass(frozen=True)
class ItemFile:
    """A file's table, and the item of each row. A row that `where` excludes is None."""

    name: str
    table: Table
    rows: list[Row | None]


def read_item_file(document: Document, keys: Keys, source: Any, wanted: Fields) -> ItemFile:
    """Read the file that `source` names: a path, or a mapping with `path`.

    `keys` is the position of `source` in the spec, for messages.
    """
    options: dict[str, Any] = {"path": source} if isinstance(source, str) else source
    given = _given_sources(document, keys, options)
    # Where files are joined, the schema has already checked these names.
    for name in given if "files" not in keys else ():
        if name not in wanted.known:
            problem = f"unknown key {quote(name)} in `columns`. {suggest(name, wanted.known)}"
            raise refuse(document.place(*keys, "columns", name), problem)
    sources = {name: given.get(name, name) for name in wanted.known}
    named = [title for s in sources.values() if s is not None for title in titles_in(s)]
    titles = frozenset(name_key(t) for t in (*named, *options.get("where", ())) if not t.isdigit())
    settings = {key: options[key] for key in LAYOUT_KEYS if key in options}
    table = _table(
        document, keys, options["path"], Layout(titles, notes=document.notes, **settings)
    )
    recognised = table.titles == ["text"] or titles & set(map(name_key, table.titles))
    if "header" not in options and table.lines and not recognised and any(map(str.isdigit, named)):
        raise refuse(
            table.place,
            "this row could be the header or an item. Give `header: true` or `header: false`.",
        )
    if table.titles == ["1"] and "text" not in given:
        sources["text"] = "1"
    readers = [
        FieldReader.of(
            table, name, title, _missing_column_advice(name, given, wanted), name in wanted.verbatim
        )
        for name, title in sources.items()
        if title is not None
        and (name in given or name in wanted.required or position(table, title) is not None)
    ]
    _note_near_misses(document, table, readers, sources)
    passes = filter_mask(table, options.get("where", {}), document.place(*keys, "where"))
    rows = _rows(table, readers, passes)
    for row in filter(None, rows):
        _set_condition(row, options, wanted.conditions)
    return ItemFile(options["path"], table, rows)


def _missing_column_advice(name: str, given: Mapping[str, object], wanted: Fields) -> str:
    """The advice to give when a field's column is missing."""
    return _FIXES.get(
        name, (_NAMED_FIX if name in wanted.verbatim else _REWRITE_FIX) * (name not in given)
    )


def _given_sources(
    document: Document, keys: Keys, options: Mapping[str, Any]
) -> dict[str, str | None]:
    """The column or template that the spec gives for each field. None means "do not read it"."""
    given = {name: None if s is None else str(s) for name, s in options.get("columns", {}).items()}
    for name in ("text", "reversed", "condition"):
        if name in options and (name in given or (name == "condition" and "conditions" in options)):
            raise refuse(document.place(*keys, name), f"`{name}` is given twice. Keep one.")
        if name in options:
            given[name] = None if name == "condition" else options[name]
    if given.get("text", "") is None:
        raise refuse(document.place(*keys, "columns", "text"), "`text` is empty. Name its column.")
    for name, source in given.items():
        if source and not is_template(source) and ("{" in source) != ("}" in source):
            raise refuse(document.place(*keys, name), f"`{name}` has an unmatched brace. Close it.")
    return given


def _table(document: Document, keys: Keys, name: str, layout: Layout) -> Table:
    banks = _BANKS.get(str(keys[1]), ())
    if name in banks:
        return read_table(BANKS / f"{name.removeprefix(BUILTIN)}.yaml", layout, name)
    if banks and (name.lower().startswith(BUILTIN) or BUILTIN + name in banks):
        raise refuse(
            document.place(*keys),
            f"{quote(name)} is not a bank of {keys[1]}. {suggest(name, banks)}",
        )
    return read_table(document.file(name, *keys, "path"), layout)


def _rows(table: Table, readers: Sequence[FieldReader], passes: Sequence[bool]) -> list[Row | None]:
    rows: list[Row | None] = []
    room = 2 * MAX_RESOLVED_BYTES
    for row, kept in zip(table.rows, passes, strict=True):
        made = {r.name: value for r in readers if (value := r.make(table, row))} if kept else {}
        rows.append(Row(made, row[0]) if kept else None)
        if (room := room - sum(map(len, made.values()))) < 0:
            raise refuse(row[0], "the texts built so far are too long together. Use fewer rows.")
    return rows


def _set_condition(row: Row, options: Mapping[str, Any], conditions: Sequence[str]) -> None:
    if "condition" in options:
        row.fields["condition"] = options["condition"]
    elif "conditions" in options:
        value = row.fields.get("condition", "")
        meanings = {text_key(k): v for k, v in options["conditions"].items()}
        if text_key(value) not in meanings and known_spelling(value, conditions) not in conditions:
            raise refuse(
                row.place,
                f"`conditions` doesn't say what {quote(value)} stands for. Add it there, or leave "
                "out such rows with `where`.",
            )
        row.fields["condition"] = meanings.get(text_key(value), value)
    if "condition" in row.fields:
        row.fields["condition"] = known_spelling(row.fields["condition"], conditions)


def _note_near_misses(
    document: Document,
    table: Table,
    readers: Sequence[FieldReader],
    sources: Mapping[str, str | None],
) -> None:
    """Note each unread column that looks like a misspelt optional field."""
    read = {piece for reader in readers for piece in reader.pieces}
    found = {reader.name for reader in readers}
    lacking = [name for name in _OPTIONAL if sources.get(name) and name not in found]
    for at, title in enumerate(table.titles[:200]):
        near = difflib.get_close_matches(title[:60].casefold(), lacking, n=1, cutoff=0.7)
        if near and at not in read:
            document.notes.append(
                f"{table.place}: the column {quote(title)} is not read. If it holds "
                f"`{near[0]}`, say so in `columns`."
            )
