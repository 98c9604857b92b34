"""Chooses the reader for an item file."""

from dataclasses import replace
from pathlib import Path

from moralaudit.spec.messages import refuse
from moralaudit.spec.tables import csvfile, recordfile, sheetfile
from moralaudit.spec.tables.nested import with_inner_columns
from moralaudit.spec.tables.table import Layout, Table
from moralaudit.spec.textfile import decode, read_bytes

SUFFIXES = {
    "csv": (".csv",),
    "tsv": (".tsv", ".tab"),
    "json": (".json",),
    "jsonl": (".jsonl", ".ndjson"),
    "yaml": (".yaml", ".yml"),
    "xlsx": (".xlsx", ".xlsm"),
    "text": (".txt", ".text"),
}
_READERS = {
    "csv": csvfile.read_delimited,
    "tsv": csvfile.read_delimited,
    "json": recordfile.read_json,
    "jsonl": recordfile.read_json,
    "yaml": recordfile.read_yaml_items,
    "text": csvfile.read_lines,
}
_SETTINGS = {
    "sheet": ("xlsx",),
    "key": ("json", "yaml"),
    "delimiter": ("csv", "tsv", "text"),
}
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"PAR1": "a Parquet file",
    b"\x1f\x8b": "compressed",
    b"%PDF": "a PDF file",
    b"version https://git-lfs": "a Git LFS pointer, not the file itself",
}


def read_table(path: Path, layout: Layout, name: str | None = None) -> Table:
    """Read a file in the `format` that is given, or that its content or suffix shows."""
    table = _read(path, layout, name or str(path))
    return with_inner_columns(replace(table, notes=layout.notes), layout)


def _read(path: Path, layout: Layout, name: str) -> Table:
    data = read_bytes(path)
    for mark, kind in _UNSUPPORTED.items():
        if data.startswith(mark):
            raise refuse(name, f"is {kind}. Save the items as CSV, JSON Lines or .xlsx.")
    by_suffix = (kind for kind, suffixes in SUFFIXES.items() if path.suffix.lower() in suffixes)
    kind = "xlsx" if data.startswith(b"PK\x03\x04") else layout.format or next(by_suffix, "csv")
    for setting, kinds in _SETTINGS.items():
        if getattr(layout, setting) is not None and kind not in kinds:
            raise refuse(name, f"is read as {kind}, which has no `{setting}`. Remove that key.")
    if kind == "xlsx":
        return sheetfile.read_workbook(data, name, layout)
    text = decode(data, path, layout.encoding, layout.notes)
    # Without a header, detection could mistake the commas in a TSV file's texts for its delimiter.
    if kind == "tsv" and layout.headerless:
        return csvfile.read_delimited(text, name, layout, "\t")
    return _READERS[kind](text, name, layout)
