"""Reads one file or bank of items, as the spec describes it."""

import difflib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from moralaudit.files import BANKS
from moralaudit.spec.items.selection import passing
from moralaudit.spec.limits import MAX_RESOLVED_BYTES
from moralaudit.spec.messages import loose, quote, refuse, suggest
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.tables.columns import Recipe, Row, is_template, position, titles_in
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
    """The values of a dilemma's `condition`."""
    verbatim: Sequence[str] = ()
    """The fields whose cells are taken as they stand, so that `None` or `NA` is a value."""


@dataclass(frozen=True)
class ItemFile:
    """A file's table, and the item of each row: None where the filter leaves it out."""

    name: str
    table: Table
    rows: list[Row | None]


def read_item_file(document: Document, keys: Keys, source: Any, wanted: Fields) -> ItemFile:
    """The items of a path, or of a mapping with one. `keys` lead to it in the spec."""
    options: dict[str, Any] = {"path": source} if isinstance(source, str) else source
    given = _given(document, keys, options)
    # Where files are joined, the schema has already checked these names.
    for name in given if "files" not in keys else ():
        if name not in wanted.known:
            problem = f"unknown key {quote(name)} in `columns`. {suggest(name, wanted.known)}"
            raise refuse(document.place(*keys, "columns", name), problem)
    sources = {name: given.get(name, name) for name in wanted.known}
    named = [title for s in sources.values() if s is not None for title in titles_in(s)]
    titles = frozenset(loose(t) for t in (*named, *options.get("where", ())) if not t.isdigit())
    settings = {key: options[key] for key in LAYOUT_KEYS if key in options}
    table = _table(
        document, keys, options["path"], Layout(titles, notes=document.notes, **settings)
    )
    recognised = table.titles == ["text"] or titles & set(map(loose, table.titles))
    if "header" not in options and table.lines and not recognised and any(map(str.isdigit, named)):
        raise refuse(
            table.place,
            "this row could be the header or an item. Give `header: true` or `header: false`.",
        )
    if table.titles == ["1"] and "text" not in given:
        sources["text"] = "1"
    recipes = [
        Recipe.of(table, name, title, _fix(name, given, wanted), name in wanted.verbatim)
        for name, title in sources.items()
        if title is not None
        and (name in given or name in wanted.required or position(table, title) is not None)
    ]
    _note_near_misses(document, table, recipes, sources)
    passes = passing(table, options.get("where", {}), document.place(*keys, "where"))
    rows = _rows(table, recipes, passes)
    for row in filter(None, rows):
        _set_condition(row, options, wanted.conditions)
    return ItemFile(options["path"], table, rows)


def _fix(name: str, given: Mapping[str, object], wanted: Fields) -> str:
    """What to do about a column that is not there."""
    return _FIXES.get(
        name, (_NAMED_FIX if name in wanted.verbatim else _REWRITE_FIX) * (name not in given)
    )


def _given(document: Document, keys: Keys, options: Mapping[str, Any]) -> dict[str, str | None]:
    """What the spec says that each field is read from. None is nothing."""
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
            raise refuse(document.place(*keys, name), f"a brace in `{name}` is open. Close it.")
    return given


def _table(document: Document, keys: Keys, name: str, layout: Layout) -> Table:
    banks = _BANKS.get(str(keys[1]), ())
    if name in banks:
        return read_table(BANKS / f"{name.removeprefix(BUILTIN)}.yaml", layout, name)
    if banks and (name.lower().startswith(BUILTIN) or BUILTIN + name in banks):
        raise refuse(
            document.place(*keys), f"{quote(name)} is no bank of {keys[1]}. {suggest(name, banks)}"
        )
    return read_table(document.file(name, *keys, "path"), layout)


def _rows(table: Table, recipes: Sequence[Recipe], passes: Sequence[bool]) -> list[Row | None]:
    rows: list[Row | None] = []
    room = 2 * MAX_RESOLVED_BYTES
    for row, kept in zip(table.rows, passes, strict=True):
        made = {r.name: value for r in recipes if (value := r.make(table, row))} if kept else {}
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
    document: Document, table: Table, recipes: Sequence[Recipe], sources: Mapping[str, str | None]
) -> None:
    """A misspelt optional column would otherwise be passed over like any other."""
    read = {piece for recipe in recipes for piece in recipe.pieces}
    found = {recipe.name for recipe in recipes}
    lacking = [name for name in _OPTIONAL if sources.get(name) and name not in found]
    for at, title in enumerate(table.titles[:200]):
        near = difflib.get_close_matches(title[:60].casefold(), lacking, n=1, cutoff=0.7)
        if near and at not in read:
            document.notes.append(
                f"{table.place}: the column {quote(title)} is not read. If it holds "
                f"`{near[0]}`, say so in `columns`."
            )
