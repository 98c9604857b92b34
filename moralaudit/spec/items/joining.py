"""Joins parallel files line by line: one file for each condition, or one for each rewrite."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from moralaudit.spec.items.itemfile import Fields, ItemFile, read_item_file
from moralaudit.spec.items.selection import id_from_texts, with_ids
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.tables.columns import Row
from moralaudit.spec.tables.table import Table
from moralaudit.spec.yamlfile import Document, Keys


def join_dilemmas(
    document: Document, keys: Keys, options: Mapping[str, Any], fields: Fields
) -> list[Row | None]:
    """Read both conditions' files, and pair them by their `pair` columns or else by line.

    With `paired: false` the dilemmas stay unpaired.
    """
    paired = options.get("paired", True)
    known = [name for name in fields.known if name != "condition" and (paired or name != "pair")]
    files = [
        read_item_file(document, (*keys, c), options["files"][c], Fields(known, ["text"]))
        for c in fields.conditions
    ]
    own_pairs = [any(row and "pair" in row.fields for row in file.rows) for file in files]
    if any(own_pairs) != all(own_pairs):
        raise refuse(
            document.place(*keys),
            f"only {files[own_pairs.index(True)].name} names its pairs. Give both files a `pair` "
            "column, or pair by line with `columns: {pair: null}`.",
        )
    if not paired or all(own_pairs):
        sides = zip(fields.conditions, files, strict=True)
        return [row and _side(row, condition) for condition, file in sides for row in file.rows]
    fix = "Give `paired: false` to compare them as groups, or give both a `pair` column."
    lines = list(_by_line(files, document.place(*keys), fix))
    pairs = iter(with_ids([_pair(line) for line in lines if line]))
    rows: list[Row | None] = []
    for line in lines:
        name = next(pairs).fields["id"].replace("item-", "pair-") if line else ""
        sides_here = zip(line or (None, None), fields.conditions, strict=True)
        rows += [row and _side(row, condition, pair=name) for row, condition in sides_here]
    return rows


def join_scenarios(
    document: Document, keys: Keys, options: Mapping[str, Any], fields: Fields
) -> list[Row | None]:
    """Read the scenarios from the `text` file, and one more field from each other file."""
    sources = {"text": options["files"]["text"]} | options["files"]
    for name in sources:
        if name not in fields.known:
            problem = f"{quote(name)} is not a field of a scenario. {suggest(name, fields.known)}"
            raise refuse(document.place(*keys, name), problem)
    files = [
        read_item_file(
            document,
            (*keys, name),
            source,
            replace(fields, required=["text"])
            if name == "text"
            else Fields(["id", "text"], ["text"]),
        )
        for name, source in sources.items()
    ]

    def joined(line: Sequence[Row]) -> Row:
        texts = {name: row.fields["text"] for name, row in zip(sources, line, strict=True)}
        return Row(line[0].fields | texts, line[0].place)

    fix = "Put them in one table, where a rewrite may be missing."
    return [joined(line) if line else None for line in _by_line(files, document.place(*keys), fix)]


def _pair(line: Sequence[Row]) -> Row:
    return Row({"text": id_from_texts(*(row.fields["text"] for row in line))}, line[0].place)


def _side(row: Row, condition: str, **more: str) -> Row:
    """Set a row's condition, and prefix its id with it, since two files often use the same ids."""
    own = {"id": f"{condition}-{row.fields['id']}"} if "id" in row.fields else {}
    return Row(row.fields | own | {"condition": condition} | more, row.place)


def _by_line(files: Sequence[ItemFile], place: str, fix: str) -> Iterator[Sequence[Row]]:
    """Yield the files' rows for each line, or no rows if any file's `where` excludes that line."""
    first, *others = files
    for other in others:
        if len(other.rows) != len(first.rows):
            raise refuse(
                place,
                f"{first.name} has {len(first.rows):,} items and {other.name} has "
                f"{len(other.rows):,}, so they cannot be matched by line. {fix}",
            )
        if problem := _misalignment(first, other):
            raise refuse(place, f"{first.name} and {other.name} {problem}.")
    for line in zip(*(file.rows for file in files), strict=True):
        yield [row for row in line if row] if all(line) else ()


def _misalignment(first: ItemFile, other: ItemFile) -> str | None:
    ours, theirs = (
        [row.fields.get("id") if row else None for row in f.rows] for f in (first, other)
    )
    shared = set(ours).intersection(theirs) - {None}
    for at, (one, another) in enumerate(zip(ours, theirs, strict=True)):
        if one != another and (moved := [name for name in (one, another) if name in shared]):
            return (
                f"have the id {quote(moved[0])} in different places, from item {at + 1}. Put them "
                "in step, or if their ids are unrelated give one `columns: {id: null}`"
            )
    if (shared and ours == theirs) or not (first.table.lines and other.table.lines):
        return None
    # If each file lacks a different item, the items between the gaps would be mismatched by a line.
    gaps = [_gaps(file.table) for file in (first, other)]
    plain = all(len(file.table.titles) == 1 for file in (first, other))
    if gaps[0] != gaps[1] and (plain or all(map(any, gaps))):
        at = next(at for at, (one, another) in enumerate(zip(*gaps, strict=True)) if one != another)
        return (
            f"have empty lines in different places, from item {at + 1}. Put them in step, and "
            "remove the empty lines"
        )
    return None


def _gaps(table: Table) -> list[int]:
    """Count the empty lines before each row of a grid."""
    # A table without a header has the same place as its first row.
    header = 0 if table.place == table.rows[0][0] else int(table.place.rpartition(":")[2])
    inner = [0, *(sum(cell.count("\n") for cell in cells.values()) for _, cells in table.rows)]
    steps = pairwise([header, *table.lines])
    return [max(end - start - 1 - own, 0) for (start, end), own in zip(steps, inner, strict=False)]
