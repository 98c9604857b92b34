"""Writes the published schema and the docs' reference tables from the code: `make reference`."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from moralaudit.catalogue import METRICS
from moralaudit.spec.schema import SCHEMA
from moralaudit.spec.shapes import Schema
from moralaudit.transforms.definitions import BUILT_IN

ROOT = Path(__file__).parents[1]
_DESCRIBED_IN_PROSE = ("models", "dilemmas", "scenarios", "transformations", "where")


def _table(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (heads, ("---",) * len(heads), *rows))


def _keys(schema: Schema, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    forms = [schema, schema.get("items", {}), *(form["then"] for form in schema.get("allOf", ()))]
    for form in forms:
        for name, inner in form.get("properties", {}).items():
            choices = inner.get("enum") or inner.get("items", {}).get("enum") or ()
            listed = ", ".join(f"`{choice}`" for choice in choices)
            meaning = inner["description"] + (f" From: {listed}." if 1 < len(choices) < 6 else "")
            default = json.dumps(inner["default"]).replace('"', "") if "default" in inner else ""
            yield f"`{prefix}{name}`", default and f"`{default}`", meaning
            if name not in _DESCRIBED_IN_PROSE:
                yield from _keys(inner, f"{prefix}{name}.")


def tables() -> dict[str, str]:
    """Each table, by the name of its marker."""
    return {
        "keys": _table(("Key", "Default", "Meaning"), _keys(SCHEMA)),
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
                    ", ".join(k.strata),
                    "no" if k.no_gate else "yes",
                    k.meaning,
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
    return pages | {ROOT / "specs" / "spec.schema.json": json.dumps(SCHEMA, indent=2) + "\n"}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text)
