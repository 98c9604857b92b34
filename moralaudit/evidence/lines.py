"""Records as the lines of a JSON Lines file."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from moralaudit.engine.protocol import ModelInfo
from moralaudit.evidence.collection import R
from moralaudit.evidence.records import Record


def to_lines(records: Iterable[Record]) -> bytes:
    """One ASCII line for each record, its key first."""
    fields = (dict.fromkeys(record.KEY) | asdict(record) for record in records)
    return "".join(json.dumps(own, allow_nan=False) + "\n" for own in fields).encode("ascii")


def from_line(kind: type[R], line: bytes) -> R:
    """The record in a line. Raises ValueError, TypeError or AttributeError if it holds none."""
    fields = {name: _frozen(value) for name, value in json.loads(line).items()}
    if "info" in fields:
        fields["info"] = ModelInfo(**fields["info"])
    return kind(**fields)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
