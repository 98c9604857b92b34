"""Evidence that only grows."""

from collections.abc import Sequence
from threading import RLock

from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Axis, AxisTensors, Record
from moralaudit.evidence.tensors import decode_axis, encode_axis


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

    def append_axis(self, axis: Axis, tensors: AxisTensors) -> None:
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
