"""Evidence on disk. A batch is synced before the next is asked for, so a crash loses only one."""

import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from moralaudit.engine.protocol import ModelInfo
from moralaudit.errors import InputError, first_line
from moralaudit.evidence.collection import Evidence, R
from moralaudit.evidence.records import FORMAT, KINDS, Axis, AxisTensors, Record, Run, Subject
from moralaudit.evidence.tensors import encode_axis, load_axis
from moralaudit.files import file_sha256, write_atomically


def read_run(folder: Path) -> Run | None:
    """The record that opens an evidence folder, if it has one."""
    return next(iter(_read(folder, Run)), None)


def read_evidence(folder: Path) -> Evidence:
    """Everything in an evidence folder, less any last line that a crash tore."""
    run = read_run(folder)
    if run and run.format != FORMAT:
        raise InputError(f"{folder} has evidence format {run.format}. Use a newer moralaudit.")
    evidence = Evidence()
    for kind in KINDS:
        evidence.add(_read(folder, kind))
    for axis in evidence.all(Axis):
        evidence.tensors[axis.file] = load_axis(folder / Path(axis.file).name)
    return evidence


def read_axis(
    folder: Path, wanted: Callable[[Subject], bool]
) -> tuple[Axis, AxisTensors, str] | None:
    """The axis of the first wanted subject in an evidence folder, and its file's SHA-256."""
    keys = [subject.key for subject in _read(folder, Subject) if wanted(subject)]
    for axis in _read(folder, Axis):
        if axis.key in keys:
            path = folder / Path(axis.file).name
            return axis, load_axis(path), file_sha256(path)
    return None


class Store:
    """Appends to an evidence folder. `evidence` always equals what the folder holds."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self.evidence = read_evidence(folder)
        for path in (folder / kind.FILE for kind in KINDS):
            if path.exists():
                os.truncate(path, path.read_bytes().rfind(b"\n") + 1)

    def append(self, records: Sequence[Record]) -> None:
        """Write the records whose keys are new. An answer once recorded is never replaced."""
        by_file: dict[str, dict[object, Record]] = {}
        for record in records:
            if self.evidence.find(type(record), *record.key) is None:
                by_file.setdefault(record.FILE, {}).setdefault(record.key, record)
        for name, new in by_file.items():
            lines = "".join(_line(record) for record in new.values())
            with (self._folder / name).open("a", encoding="ascii") as file:
                file.write(lines)
                file.flush()
                os.fsync(file.fileno())
            self.evidence.add(new.values())

    def append_axis(self, axis: Axis, tensors: AxisTensors) -> None:
        """Write an axis: its tensors first, so that no record names a missing file."""
        write_atomically(self._folder / axis.file, encode_axis(tensors))
        # Read back, so that a resumed run steers along the very same rounded numbers.
        self.evidence.tensors[axis.file] = load_axis(self._folder / axis.file)
        self.append([axis])


def _line(record: Record) -> str:
    key_first = dict.fromkeys(record.KEY) | asdict(record)
    return json.dumps(key_first, allow_nan=False) + "\n"


def _read(folder: Path, kind: type[R]) -> list[R]:
    path = folder / kind.FILE
    whole_lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    records = []
    for number, line in enumerate(whole_lines, start=1):
        try:
            fields = {name: _frozen(value) for name, value in json.loads(line).items()}
            if "info" in fields:
                fields["info"] = ModelInfo(**fields["info"])
            records.append(kind(**fields))
        except (ValueError, TypeError, AttributeError) as error:
            raise InputError(
                f"{path}:{number}: the evidence is damaged ({first_line(error)}). "
                "Restore the file, or start afresh with another --out."
            ) from error
    return records


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
