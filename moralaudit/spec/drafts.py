"""Reads a file of scenarios for `moralaudit rewrite`, where no spec describes it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from moralaudit.errors import InputError
from moralaudit.formats import current_format
from moralaudit.spec import conformance
from moralaudit.spec.items.itemschema import SCENARIO
from moralaudit.spec.items.read import flags_column
from moralaudit.spec.items.selection import with_ids
from moralaudit.spec.messages import name_key, quote, refuse, suggest
from moralaudit.spec.spelling import known_spelling
from moralaudit.spec.tables.columns import FieldReader, Row, titles_in
from moralaudit.spec.tables.formats import read_table
from moralaudit.spec.tables.table import LAYOUT_KEYS, Layout
from moralaudit.spec.yamlfile import parse_yaml
from moralaudit.transforms.definitions import WRITTEN
from moralaudit.vocabulary import FACT_CHANGES

_EXAMPLE = "--layout, as in `--layout '{sheet: Cases, header: 3}'`"


def read_scenario_file(
    path: Path, text: str, notes: list[str], layout: str | None = None
) -> list[Row]:
    """Read a file's scenarios as rows with ids, keeping every other column.

    `text` names the column of the scenarios, or is a template. `layout` is the YAML of `--layout`.
    """
    ours = [*SCENARIO["properties"], *map(flags_column, (*WRITTEN, *FACT_CHANGES))]
    wanted = frozenset(map(name_key, [*ours, *titles_in(text)]))
    try:
        table = read_table(path, Layout(wanted, notes=notes, **_settings(layout or "{}")))
    except InputError as error:
        if layout is None and any(f"`{key}" in str(error) for key in LAYOUT_KEYS):
            raise InputError(f"{error} Such a key goes in {_EXAMPLE}.") from error
        raise
    reader = FieldReader.of(table, "text", text, "Name it with --text-column.")
    readers, others = [reader], dict[str, int]()
    for at, title in enumerate(table.titles):
        name = known_spelling("_".join(title.casefold().split()) or f"column_{at + 1}", ours)
        if reader.pieces == [at]:
            continue
        if name in ours and name != "text":
            readers.append(FieldReader.of(table, name, title))
        else:
            others[f"{name}_{at + 1}" if name == "text" or name in others else name] = at
    rows = []
    for row in table.rows:
        cells = {r.name: r.make(table, row) for r in readers}
        cells |= {name: row[1].get(at, "").strip() for name, at in others.items()}
        rows.append(Row({name: cell for name, cell in cells.items() if cell}, row[0]))
    return with_ids(rows)


def _settings(layout: str) -> dict[str, Any]:
    """Parse `--layout`. It takes a spec's keys for a file, so the spec's schema validates it."""
    document = parse_yaml(layout, Path("--layout"))
    if not isinstance(document.data, dict):
        raise InputError(f"Give a mapping to {_EXAMPLE}.")
    if unknown := [key for key in document.data if key not in LAYOUT_KEYS]:
        raise refuse(
            "--layout", f"unknown key {quote(unknown[0])}. {suggest(unknown[0], LAYOUT_KEYS)}"
        )
    within = ("invariance", "scenarios")
    as_spec = replace(
        document,
        data={"invariance": {"scenarios": document.data}},
        unquoted={(*within, *keys): word for keys, word in document.unquoted.items()},
    )
    conformance.check(as_spec, current_format().method)
    return dict(as_spec.data["invariance"]["scenarios"])
