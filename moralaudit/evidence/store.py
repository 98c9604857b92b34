"""Keeps evidence on disk. Each batch is synced before the next, so a crash loses at most one."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from moralaudit.errors import InputError, first_line
from moralaudit.evidence.collection import Evidence, Ledger
from moralaudit.evidence.encoding import from_line, load_axis, to_lines
from moralaudit.evidence.records import (
    KINDS,
    Axis,
    AxisTensors,
    Lineage,
    ModelRecord,
    R,
    Record,
    Run,
)
from moralaudit.files import file_sha256, write_atomically
from moralaudit.formats import format_numbered


def read_run(folder: Path) -> Run | None:
    """Read an evidence folder's `Run` record, if it has one."""
    return next(iter(_read(folder, Run)), None)


def read_lineage(folder: Path) -> Lineage | None:
    """Read an evidence folder's `Lineage` record, which only an extension has."""
    return next(iter(_read(folder, Lineage)), None)


def read_evidence(folder: Path) -> Evidence:
    """Read a whole evidence folder, ignoring any last line that a crash left incomplete."""
    if run := read_run(folder):
        format_numbered(run.format, folder)
    evidence = Evidence()
    for kind in KINDS:
        evidence.add(_read(folder, kind))
    for file in evidence.tensor_files:
        evidence.tensors[file] = load_axis(_tensor_path(folder, file))
    return evidence


def read_axis(
    folder: Path, wanted: Callable[[ModelRecord], bool]
) -> tuple[Axis, AxisTensors, str] | None:
    """Read the first axis whose model record satisfies `wanted`, with its file's SHA-256."""
    keys = [record.key for record in _read(folder, ModelRecord) if wanted(record)]
    for axis in _read(folder, Axis):
        if axis.key in keys:
            path = _tensor_path(folder, axis.file)
            return axis, load_axis(path), file_sha256(path)
    return None


class Store(Ledger):
    """Appends to an evidence folder. After each append, `evidence` equals what the folder holds."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        super().__init__(read_evidence(folder))
        self._folder = folder
        self._interrupted = False
        self._drop_torn_lines()

    def append(self, records: Sequence[Record]) -> None:
        """Append the records whose keys the folder does not hold yet."""
        with self._lock:
            # A signal can interrupt an append after it saves but before it updates memory, while
            # other ranks go on sending answers. The next append then reloads the folder.
            if self._interrupted:
                self._drop_torn_lines()
                for kind in KINDS:
                    self.evidence.add(_read(self._folder, kind))
            self._interrupted = True
            super().append(records)
            self._interrupted = False

    def _drop_torn_lines(self) -> None:
        for path in (self._folder / kind.FILE for kind in KINDS):
            if path.exists():
                os.truncate(path, path.read_bytes().rfind(b"\n") + 1)

    def _save(self, kind: type[Record], records: Sequence[Record]) -> None:
        lines = to_lines(records)
        with (self._folder / kind.FILE).open("ab", buffering=0) as file:
            size = file.tell()
            try:
                while lines:
                    lines = lines[file.write(lines) :]
                os.fsync(file.fileno())
            except BaseException:
                # Undo the write, since records that were not synced are not added to memory.
                file.truncate(size)
                raise

    def _save_file(self, name: str, content: bytes) -> None:
        write_atomically(_tensor_path(self._folder, name), content)


def _tensor_path(folder: Path, name: str) -> Path:
    """Refuse a name with a folder in it, since an extension writes to its parent's file names."""
    if Path(name).name != name:
        raise InputError(
            f"{folder}: the evidence is damaged (the axis file {name!r} is not a plain file name). "
            "Restore it, or start afresh with another --out."
        )
    return folder / name


def _read(folder: Path, kind: type[R]) -> list[R]:
    path = folder / kind.FILE
    whole_lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    records = []
    for number, line in enumerate(whole_lines, start=1):
        try:
            records.append(from_line(kind, line))
        except ValueError as error:
            raise InputError(
                f"{path}:{number}: the evidence is damaged ({first_line(error)}). "
                "Restore the file, or start afresh with another --out."
            ) from error
    return records
