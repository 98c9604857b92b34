"""A run's evidence in memory, looked up by request."""

from collections.abc import Iterable
from typing import TypeVar, cast

from moralaudit.errors import RunError
from moralaudit.evidence.records import AxisTensors, Record

R = TypeVar("R", bound=Record)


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
