"""Holds a run's evidence in memory. Records are looked up by key, and are only ever added."""

from collections.abc import Iterable, Sequence
from threading import RLock
from typing import cast

from moralaudit.errors import RunError
from moralaudit.evidence.encoding import decode_axis, encode_axis
from moralaudit.evidence.records import (
    Axis,
    AxisTensors,
    Judgment,
    Lineage,
    R,
    Record,
    ServedAnchorAnswer,
    ServedAnswer,
    WordingAxis,
)

Written = Judgment | ServedAnswer | ServedAnchorAnswer


class Evidence:
    """Records by kind and key, and tensors by file name."""

    def __init__(self) -> None:
        self.tensors: dict[str, AxisTensors] = {}
        self._records: dict[type[Record], dict[tuple[object, ...], Record]] = {}

    def add(self, records: Iterable[Record]) -> None:
        """Add records. Each replaces any earlier record of the same kind and key."""
        for record in records:
            self._records.setdefault(type(record), {})[record.key] = record

    def find(self, kind: type[R], *key: object) -> R | None:
        """The record with this key, if there is one."""
        return cast(R | None, self._records.get(kind, {}).get(key))

    def get(self, kind: type[R], *key: object) -> R:
        """Return the record with this key.

        A missing one raises, so that no sample shrinks unnoticed.
        """
        record = self.find(kind, *key)
        if record is None:
            raise RunError(f"{kind.FILE} has no record for {key}. Run the same command again.")
        return record

    def all(self, kind: type[R]) -> list[R]:
        """Every record of a kind, in the order written."""
        return cast(list[R], list(self._records.get(kind, {}).values()))

    @property
    def tensor_files(self) -> list[str]:
        """The names of the safetensors files that the records refer to."""
        return [axis.file for axis in self.all(Axis)] + [a.file for a in self.all(WordingAxis)]

    @property
    def extensions(self) -> int:
        """How many earlier bundles this one extends, directly or through its parent."""
        lineage = self.find(Lineage)
        return len(lineage.ancestors) if lineage else 0

    @property
    def inherited(self) -> list[Judgment]:
        """The judgments that were copied from the bundle that this one extends."""
        lineage = self.find(Lineage)
        return self.all(Judgment)[: lineage.judgments] if lineage else []

    def replies(self, model: str, regime: str) -> list[Written]:
        """List a model's judgments and served answers in one regime."""
        every: list[Written] = [
            *self.all(Judgment),
            *self.all(ServedAnswer),
            *self.all(ServedAnchorAnswer),
        ]
        return [reply for reply in every if (reply.model, reply.regime) == (model, regime)]


class Ledger:
    """Appends to evidence in memory. A subclass also saves each record, before it is added."""

    def __init__(self, evidence: Evidence | None = None) -> None:
        self.evidence = evidence or Evidence()
        self._lock = RLock()

    def append(self, records: Sequence[Record]) -> None:
        """Add the records whose keys are new. A recorded answer is never replaced."""
        with self._lock:
            by_kind: dict[type[Record], dict[object, Record]] = {}
            for record in records:
                if self.evidence.find(type(record), *record.key) is None:
                    by_kind.setdefault(type(record), {}).setdefault(record.key, record)
            for kind, new in by_kind.items():
                self._save(kind, list(new.values()))
                self.evidence.add(new.values())

    def append_axis(self, axis: Axis | WordingAxis, tensors: AxisTensors) -> None:
        """Add an axis. Its tensors are saved first, so that no record names a missing file."""
        content = encode_axis(tensors)
        self._save_file(axis.file, content)
        # Use the saved float32 values, so that a resumed run steers along exactly the same axis.
        self.evidence.tensors[axis.file] = decode_axis(content)
        self.append([axis])

    def _save(self, kind: type[Record], records: Sequence[Record]) -> None:
        """Save new records of one kind. This base class keeps them only in memory."""

    def _save_file(self, name: str, content: bytes) -> None:
        """Save a file of tensors. This base class keeps them only in memory."""
