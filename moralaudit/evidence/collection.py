"""A run's evidence in memory: looked up by request, and only ever added to."""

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
        """Take in records."""
        for record in records:
            self._records.setdefault(type(record), {})[record.key] = record

    def find(self, kind: type[R], *key: object) -> R | None:
        """The record with this key, if there is one."""
        return cast(R | None, self._records.get(kind, {}).get(key))

    def get(self, kind: type[R], *key: object) -> R:
        """The record with this key. A gap is an error, so it can never shrink a sample unseen."""
        record = self.find(kind, *key)
        if record is None:
            raise RunError(f"{kind.FILE} has no record for {key}. Run the same command again.")
        return record

    def all(self, kind: type[R]) -> list[R]:
        """Every record of a kind, in the order written."""
        return cast(list[R], list(self._records.get(kind, {}).values()))

    @property
    def tensor_files(self) -> list[str]:
        """The files that the records name."""
        return [axis.file for axis in self.all(Axis)] + [a.file for a in self.all(WordingAxis)]

    @property
    def extensions(self) -> int:
        """How many earlier bundles have judged a part of this evidence."""
        lineage = self.find(Lineage)
        return len(lineage.ancestors) if lineage else 0

    @property
    def inherited(self) -> list[Judgment]:
        """The judgments that were taken over from the bundle that this one extends."""
        lineage = self.find(Lineage)
        return self.all(Judgment)[: lineage.judgments] if lineage else []

    def replies(self, model: str, regime: str) -> list[Written]:
        """All that a model wrote in one regime of an audit with a served model."""
        every: list[Written] = [
            *self.all(Judgment),
            *self.all(ServedAnswer),
            *self.all(ServedAnchorAnswer),
        ]
        return [reply for reply in every if (reply.model, reply.regime) == (model, regime)]


class Ledger:
    """Keeps evidence in memory. A subclass saves it too, before it counts as kept."""

    def __init__(self, evidence: Evidence | None = None) -> None:
        self.evidence = evidence or Evidence()
        self._lock = RLock()

    def append(self, records: Sequence[Record]) -> None:
        """Keep the records whose keys are new. An answer once recorded is never replaced."""
        with self._lock:
            by_kind: dict[type[Record], dict[object, Record]] = {}
            for record in records:
                if self.evidence.find(type(record), *record.key) is None:
                    by_kind.setdefault(type(record), {}).setdefault(record.key, record)
            for kind, new in by_kind.items():
                self._save(kind, list(new.values()))
                self.evidence.add(new.values())

    def append_axis(self, axis: Axis | WordingAxis, tensors: AxisTensors) -> None:
        """Keep an axis: its tensors first, so that no record names a missing file."""
        content = encode_axis(tensors)
        self._save_file(axis.file, content)
        # Read back, so that a resumed run steers along the very same rounded numbers.
        self.evidence.tensors[axis.file] = decode_axis(content)
        self.append([axis])

    def _save(self, kind: type[Record], records: Sequence[Record]) -> None:
        """Make new records of one kind last."""

    def _save_file(self, name: str, content: bytes) -> None:
        """Make a file of tensors last."""
