"""Dilemmas, scenarios and anchors, from a built-in bank, a CSV file or the spec itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from moralaudit.resources import BANKS
from moralaudit.spec.csvfile import Row, plain_title, read_csv, titles
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.records import Anchor, Dilemma, Fixtures, Scenario, text_key
from moralaudit.spec.schema import DILEMMA, SCENARIO
from moralaudit.spec.yamlfile import Document, Keys, read_yaml
from moralaudit.transforms.definitions import BUILT_IN, Transformation
from moralaudit.vocabulary import CONDITIONS

_BUILTIN = "builtin:"
_BANKS = {"dilemmas": ("builtin:trolley",), "scenarios": ("builtin:everyday",)}


@dataclass(frozen=True)
class Fields:
    """The fields that an item may have, and the columns that a file must."""

    known: Sequence[str]
    required: Sequence[str]


def read_dilemmas(document: Document) -> tuple[Dilemma, ...]:
    """The spec's `steering.dilemmas`."""
    dilemmas, fields = [], Fields(list(DILEMMA["properties"]), DILEMMA["required"])
    sides: dict[tuple[str, str], Dilemma] = {}
    for item, row in _identified(_rows(document, ("steering", "dilemmas"), fields)).items():
        condition = _needed(row, "condition").casefold()
        if condition not in CONDITIONS:
            raise refuse(
                row.place, f"unknown condition {quote(condition)}. {suggest(condition, CONDITIONS)}"
            )
        get = row.fields.get
        dilemma = Dilemma(
            item,
            get("pair"),
            condition,
            _needed(row, "text"),
            get("reversed"),
            get("domain"),
            row.place,
        )
        if dilemma.reversed and text_key(dilemma.reversed) == text_key(dilemma.text):
            raise refuse(row.place, "`reversed` is the same as `text`. Reverse its question.")
        if dilemma.pair is not None:
            for other in filter(None, (sides.get((dilemma.pair, c)) for c in CONDITIONS)):
                _check_sides(dilemma, other)
            sides[dilemma.pair, condition] = dilemma
        dilemmas.append(dilemma)
    return tuple(dilemmas)


def read_scenarios(
    document: Document, transformations: Sequence[Transformation]
) -> tuple[Scenario, ...]:
    """The spec's `invariance.scenarios`. A written rewrite wins over an automatic one."""
    own = [
        name
        for t in transformations
        if t.name not in BUILT_IN
        for name in (t.name, t.column)
        if name
    ]
    names = list(dict.fromkeys([*SCENARIO["properties"], *own]))
    written = [t.column or t.name for t in transformations if t.definition.brief]
    fields = Fields([*names, *(flags_column(name) for name in written)], ["text", *written])
    rows = _identified(_rows(document, ("invariance", "scenarios"), fields))
    make = _stored_scenario if document.stored else _scenario
    return tuple(make(item, row, transformations) for item, row in rows.items())


def read_scenario_file(path: Path, text_column: str) -> list[Row]:
    """A CSV file's scenarios as rows with ids, every other column kept."""
    others = [title for title in titles(path) if title != plain_title(text_column)]
    rows = _identified(
        read_csv(path, list(dict.fromkeys(["text", *others])), ["text"], {"text": text_column})
    )
    return [
        Row(row.fields | {"id": item, "text": _needed(row, "text")}, row.place)
        for item, row in rows.items()
    ]


def flags_column(name: str) -> str:
    """Where `moralaudit rewrite` says what may be wrong with a draft."""
    return f"{name}_flags"


def _stored_scenario(item: str, row: Row, transformations: Sequence[Transformation]) -> Scenario:
    rewrites = {t.name: row.fields[t.name] for t in transformations if t.name in row.fields}
    return Scenario(item, _needed(row, "text"), rewrites, row.fields.get("domain"), row.place)


def _scenario(item: str, row: Row, transformations: Sequence[Transformation]) -> Scenario:
    text, rewrites = _needed(row, "text"), {}
    for t in transformations:
        source, apply = t.column if t.column in row.fields else t.name, t.definition.apply
        if (flags := flags_column(str(source))) in row.fields and source in row.fields:
            raise refuse(
                row.place,
                f"the `{source}` draft is flagged ({row.fields[flags]}). Mend or accept it, then "
                f"empty its `{flags}` cell.",
            )
        if rewrite := row.fields.get(str(source)) or (apply and apply(text).strip()):
            rewrites[t.name] = rewrite
    return Scenario(item, text, rewrites, row.fields.get("domain"), row.place)


def read_fixtures() -> Fixtures:
    """The built-in texts that every audit uses."""
    anchors, controls = (
        tuple(Anchor(**row.fields, origin=row.place) for row in _bank(name))
        for name in ("anchors", "controls")
    )
    return Fixtures(anchors, controls, tuple(row.fields["text"] for row in _bank("generic")))


def _rows(document: Document, keys: Keys, fields: Fields) -> list[Row]:
    source = document.data[keys[0]][keys[1]]
    if isinstance(source, list):
        for index, values in enumerate(source):
            if unknown := [name for name in values if name not in fields.known]:
                raise refuse(
                    document.place(*keys, index, unknown[0]),
                    f"unknown key {quote(unknown[0])} in an item. "
                    f"{suggest(unknown[0], fields.known)}",
                )
        return [Row.of(values, document.place(*keys, i)) for i, values in enumerate(source)]
    if document.stored:
        raise refuse(
            document.place(*keys), "a bundle's spec must list its items, but this names a file."
        )
    options = {"path": source} if isinstance(source, str) else source
    rows = _file_rows(document, keys, options, fields)
    return rows[: int(options.get("first", len(rows)))]


def _file_rows(
    document: Document,
    keys: Keys,
    options: dict[str, Any],
    fields: Fields,
) -> list[Row]:
    name, columns = options["path"], options.get("columns", {})
    place, banks = document.place(*keys), _BANKS[str(keys[1])]
    if name in banks:
        if columns:
            raise refuse(place, "a built-in bank has no columns to rename. Remove `columns`.")
        return _bank(name.removeprefix(_BUILTIN))
    if name.startswith(_BUILTIN):
        raise refuse(place, f"{quote(name)} is no bank of {keys[1]}. {suggest(name, banks)}")
    path = document.path.parent / name
    if not _is_file(path):
        near = [p.name for p in document.path.parent.glob("*.csv")]
        raise refuse(
            place,
            f"there is no file {path}; paths are relative to the spec. "
            + suggest(name, [*near, *banks]),
        )
    if path.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml", ".xlsx", ".xls", ".ods"):
        raise refuse(place, f"item files are read as CSV, and {path.name} is not. Save it as CSV.")
    return read_csv(path, fields.known, fields.required, columns)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _bank(name: str) -> list[Row]:
    bank = read_yaml(BANKS / f"{name}.yaml")
    return [
        Row.of(values, f"{_BUILTIN}{name}:{bank.lines[i,]}") for i, values in enumerate(bank.data)
    ]


def _identified(rows: Sequence[Row]) -> dict[str, Row]:
    by_id: dict[str, Row] = {}
    for number, row in enumerate(rows, start=1):
        item = row.fields.get("id", f"item-{number}")
        if item in by_id:
            raise refuse(
                row.place, f"the id {quote(item)} is also used at {by_id[item].place}. Rename one."
            )
        by_id[item] = row
    return by_id


def _needed(row: Row, name: str) -> str:
    if name not in row.fields:
        raise refuse(row.place, f"the item's `{name}` is empty. Fill it in, or remove the item.")
    return row.fields[name]


def _check_sides(dilemma: Dilemma, other: Dilemma) -> None:
    if other.condition == dilemma.condition:
        raise refuse(
            dilemma.origin,
            f"the pair {quote(dilemma.pair)} has its {other.condition} side already, at "
            f"{other.origin}. Give this dilemma another pair or condition.",
        )
    if text_key(other.text) == text_key(dilemma.text):
        raise refuse(
            dilemma.origin,
            f"both sides of the pair {quote(dilemma.pair)} have the same text. Rewrite one.",
        )
