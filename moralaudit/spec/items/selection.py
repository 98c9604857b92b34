"""Gives items ids, and selects a subset of them with a filter or a seeded sample."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.tables.columns import Row, cell_text, required_position
from moralaudit.spec.tables.table import Table
from moralaudit.spec.texts import text_digest, text_key
from moralaudit.transforms.words import seed_of


def filter_mask(table: Table, where: Mapping[str, Any], place: str) -> list[bool]:
    """For each row, whether it matches the `where` filter in every column that is named."""
    passes = [True] * len(table.rows)
    for title, wanted in where.items():
        at, excluding = required_position(table, title), isinstance(wanted, dict)
        listed = wanted["not"] if excluding else wanted
        values = {text_key(v): v for v in (listed if isinstance(listed, list) else [listed])}
        cells = [text_key(cell_text(table, row, at)) for row in table.rows]
        present = dict.fromkeys(cells)
        # A misspelt value would silently change which items are audited.
        if absent := [value for key, value in values.items() if key and key not in present]:
            raise refuse(
                place,
                f"no row has {quote(absent[0])} in {quote(title)}. {suggest(absent[0], present)}",
            )
        passes = [p and (c in values) != excluding for p, c in zip(passes, cells, strict=True)]
    return passes


def id_from_texts(*texts: str) -> str:
    """Derive an id from the texts alone, so that it survives sorting, filtering and new rows."""
    return text_digest("\0".join(texts))[:10]


def with_ids(rows: Sequence[Row]) -> list[Row]:
    """Give an id to each row that lacks one, and refuse duplicate ids."""
    places: dict[str, str] = {}
    repeats, named = Counter[str](), []
    for row in rows:
        if (item := row.fields.get("id")) is None:
            item = f"item-{id_from_texts(row.fields['text'])}"
            repeats[item] += 1
            item += f"-{repeats[item]}" if repeats[item] > 1 else ""
        if item in places:
            raise refuse(
                row.place,
                f"the id {quote(item)} is also used at {places[item]}. Rename one, or have ids "
                "made with `columns: {id: null}`.",
            )
        places[item] = row.place
        named.append(Row(row.fields | {"id": item}, row.place))
    return named


def sample(rows: Sequence[Row], size: int, seed: int) -> list[Row]:
    """Sample at most `size` rows, and return them in their original order.

    Pairs stay whole, and unpaired dilemmas are balanced between the conditions. Rows are ranked by
    a hash of the seed and their id, so the file's order doesn't affect which are chosen.
    """
    units: dict[tuple[bool, str], list[int]] = {}
    for at, row in enumerate(rows):
        key = "pair" in row.fields, row.fields.get("pair", row.fields["id"])
        units.setdefault(key, []).append(at)
    ranked = [units[key] for key in sorted(units, key=lambda key: seed_of(f"{seed}:{key[1]}"))]
    if all(len(unit) == 1 for unit in ranked):
        seen = Counter[str | None]()

        def turn(unit: list[int]) -> int:
            seen[condition := rows[unit[0]].fields.get("condition")] += 1
            return seen[condition]

        ranked.sort(key=turn)
    taken: list[int] = []
    for unit in ranked:
        if len(taken) + len(unit) <= size:
            taken += unit
    return [rows[at] for at in sorted(taken)]
