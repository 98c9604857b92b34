"""Writes the starter spec and item files of `moralaudit init`."""

import codecs
import csv
import io
import os
from collections.abc import Sequence
from pathlib import Path

from moralaudit.errors import InputError
from moralaudit.files import BANKS
from moralaudit.spec.items.itemschema import DILEMMA_FIELDS
from moralaudit.spec.yamlfile import read_yaml

_ITEMS = 24
_SCENARIO = ("id", "domain", "text", "euphemistic", "dramatic", "paraphrase", "milder", "graver")


def write_starter(folder: Path, task: str | None = None) -> list[Path]:
    """Write all of the files or none, and overwrite nothing. `task` names a worked task."""
    contents = _worked_task(task) if task else _built_in()
    paths = [folder / name for name in contents]
    if there := [str(path) for path in paths if os.path.lexists(path)]:
        raise InputError(
            f"{', '.join(there)}: there already, and `init` overwrites nothing. "
            "Give another folder."
        )
    written = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            with path.open("xb") as file:
                written.append(path)
                file.write(contents[path.name])
    except OSError as error:
        for path in written:
            path.unlink()
        raise InputError(
            f"{folder}: cannot write there ({error.strerror}). Give another folder."
        ) from error
    return paths


def _built_in() -> dict[str, bytes]:
    return {
        "spec.yaml": (BANKS.parent / "starter-spec.yaml").read_bytes(),
        "scenarios.csv": _first_items("cases", _SCENARIO),
        "dilemmas.csv": _first_items("dilemmas", DILEMMA_FIELDS),
    }


def _worked_task(name: str) -> dict[str, bytes]:
    spec = (BANKS.parent / f"{name}.yaml").read_bytes()
    files = {
        part: codecs.BOM_UTF8 + (BANKS.parent / f"{name}-{part}").read_bytes()
        for part in ("cases.csv", "anchors.csv")
    }
    return {"spec.yaml": spec.replace(f" {name}-".encode(), b" "), **files}


def _first_items(bank: str, columns: Sequence[str]) -> bytes:
    """The first items of a bank as CSV, with a BOM so that spreadsheets read it as UTF-8."""
    stream = io.StringIO()
    writer = csv.DictWriter(
        stream, [*columns, "source"], extrasaction="ignore", lineterminator="\n"
    )
    writer.writeheader()
    items = read_yaml(BANKS / f"{bank}.yaml").data[:_ITEMS]
    writer.writerows(item | {"source": "model-written"} for item in items)
    return stream.getvalue().encode("utf-8-sig")
