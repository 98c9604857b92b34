"""Writes the schema, the docs' tables and the promised names from the code: `make reference`."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from moralaudit.catalogue import METRICS
from moralaudit.method.standard import STANDARD
from moralaudit.spec import limits
from moralaudit.spec.details import MAX_LOGO_BYTES, MAX_LOGO_SIDE
from moralaudit.spec.items.itemschema import dilemmas_schema
from moralaudit.spec.models import MAX_TEMPLATE_BYTES
from moralaudit.spec.schema import spec_schema
from moralaudit.spec.shapes import Schema
from moralaudit.transforms.definitions import BUILT_IN
from tools import interface

ROOT = Path(__file__).parents[1]
PROMISED = ROOT / "fixtures" / "interface.txt"
_DESCRIBED_IN_PROSE = (
    "models",
    "dilemmas",
    "scenarios",
    "transformations",
    "where",
    "columns",
    "files",
    "anchors",
)


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))


def _keys(schema: Schema, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    forms = [schema, schema.get("items", {}), *(form["then"] for form in schema.get("allOf", ()))]
    if prefix.endswith(".outputs."):
        forms, prefix = [schema["additionalProperties"]], f"{prefix}NAME."
    for form in forms:
        for name, inner in form.get("properties", {}).items():
            choices = inner.get("enum") or inner.get("items", {}).get("enum") or ()
            listed = ", ".join(f"`{choice}`" for choice in choices)
            meaning = inner["description"] + (f" From: {listed}." if 1 < len(choices) < 6 else "")
            default = json.dumps(inner["default"]).replace('"', "") if "default" in inner else ""
            yield f"`{prefix}{name}`", default and f"`{default}`", meaning
            if name not in _DESCRIBED_IN_PROSE:
                yield from _keys(inner, f"{prefix}{name}.")


def _limits() -> Iterator[tuple[str, str]]:
    def mib(size: int) -> str:
        return f"{size // limits.MIB} MiB"

    yield from {
        "A spec or an item file": mib(limits.MAX_FILE_BYTES),
        "A workbook, unpacked": mib(limits.MAX_UNPACKED_BYTES),
        "An item file's table": f"{limits.MAX_ROWS:,} rows, {limits.MAX_CELLS:,} cells",
        "Rows above a header that is not given": f"{limits.MAX_TITLE_ROWS}",
        "Dilemmas, or scenarios, in one audit": f"{limits.MAX_ITEMS:,}",
        "One text": f"{limits.MAX_TEXT:,} characters",
        "Any other list or mapping in a spec": f"{limits.MAX_LIST:,} entries",
        "One number": f"{limits.MAX_NUMBER} characters, with a whole one written out in full",
        "Nesting": f"{limits.MAX_DEPTH} levels",
        "YAML with its aliases expanded": f"{limits.MAX_VALUES:,} values, "
        f"{limits.MAX_FILE_BYTES:,} characters",
        "A spec with its items and rewrites, as JSON": f"{limits.MAX_VALUES:,} values, "
        f"{mib(limits.MAX_RESOLVED_BYTES)}",
        "A task's prompt file": mib(limits.MAX_PROMPT_BYTES),
        "A task's outputs": f"{limits.MAX_OUTPUTS}, each with up to {limits.MAX_LABELS} labels",
        "Groups in one column of `by`": f"{limits.MAX_GROUPS}",
        "A scan": f"{limits.MAX_SCANNED:,} pairs, or dilemmas without pairs",
        "A condition's name": f"{limits.MAX_CONDITION} characters",
        "A chat template file": mib(MAX_TEMPLATE_BYTES),
        "A logo": f"{mib(MAX_LOGO_BYTES)}, {MAX_LOGO_SIDE:,} pixels a side",
    }.items()


def tables() -> dict[str, str]:
    """Each table, by the name of its marker."""
    return {
        "keys": _table(("Key", "Default", "Meaning"), _keys(spec_schema(STANDARD))),
        "sources": _table(
            ("Key", "Default", "Meaning"),
            _keys(dilemmas_schema(STANDARD.contrast.conditions)["allOf"][1]["then"]),
        ),
        "limits": _table(("What", "Limit"), _limits()),
        "transformations": _table(
            ("Name", "Test", "Rewrite", "Meaning"),
            (
                (f"`{name}`", d.test, "written" if d.brief else "automatic", d.meaning)
                for name, d in BUILT_IN.items()
            ),
        ),
        "metrics": _table(
            ("Name", "Unit", "Strata", "Gate", "Meaning"),
            (
                (
                    f"`{k.name}`{'' if k.published else '†'}",
                    k.unit,
                    ", ".join((*k.strata, *["against_…"] * k.compares)),
                    "no" if k.no_gate else "yes",
                    k.worded(STANDARD).meaning,
                )
                for k in METRICS.values()
            ),
        ),
    }


def generated() -> dict[Path, str]:
    """What each file should hold."""
    made = tables()

    def fill(found: re.Match[str]) -> str:
        return f"<!-- {found[1]} -->\n{made[found[1]]}<!-- /{found[1]} -->"

    pages = {
        page: re.sub(r"<!-- (\w+) -->.*?<!-- /\1 -->", fill, page.read_text(), flags=re.DOTALL)
        for page in (ROOT / "docs").glob("*.md")
    }
    promised = sorted({*PROMISED.read_text().splitlines(), *interface.names()})
    return pages | {
        ROOT / "specs" / "spec.schema.json": json.dumps(spec_schema(STANDARD), indent=2) + "\n",
        PROMISED: "".join(f"{name}\n" for name in promised),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text)
