"""Encodes records as JSON Lines, and an axis as safetensors with names like `directions.18`."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import cast

import numpy as np
import safetensors.numpy
from pydantic import TypeAdapter, ValidationError

from moralaudit.errors import InputError, first_line
from moralaudit.evidence.records import KINDS, AxisTensors, R, Record
from moralaudit.numerics import Array
from moralaudit.vocabulary import GEOMETRIES

_BY_SITE = ("units", "directions", "probes", "grams")
_READERS: dict[type[Record], TypeAdapter[Record]] = {kind: TypeAdapter(kind) for kind in KINDS}


def to_lines(records: Iterable[Record]) -> bytes:
    """Encode each record as one line of ASCII JSON, with its key fields first."""
    lines = (json.dumps(_fields_to_write(record), allow_nan=False) + "\n" for record in records)
    return "".join(lines).encode("ascii")


def _fields_to_write(record: Record) -> dict[str, object]:
    fields = dict.fromkeys((*record.KEY, *record.MORE_KEY)) | asdict(record)
    return {k: v for k, v in fields.items() if v is not None or k not in record.MORE_KEY}


def from_line(kind: type[R], line: bytes) -> R:
    """Decode a record. Raises ValueError unless the line has this kind's fields and types."""
    try:
        return cast(R, _READERS[kind].validate_json(line, strict=True, extra="forbid"))
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'line'}: {first['msg']}") from error


def encode_axis(axis: AxisTensors) -> bytes:
    """Encode an axis as the content of a safetensors file, in float32."""
    named = {"states": axis.states} | {
        f"{group}.{key}": array
        for group in ("duals", *_BY_SITE)
        for key, array in getattr(axis, group).items()
    }
    return safetensors.numpy.save(
        {n: np.ascontiguousarray(a, np.float32) for n, a in named.items()}
    )


def decode_axis(content: bytes) -> AxisTensors:
    """Decode an axis from the content of a safetensors file."""
    named = {n: a.astype(np.float64) for n, a in safetensors.numpy.load(content).items()}

    def by_site(group: str) -> dict[int, Array]:
        parts = ((*name.partition("."), array) for name, array in named.items())
        return {int(site): array for prefix, _, site, array in parts if prefix == group}

    duals = {name: named[f"duals.{name}"] for name in GEOMETRIES if f"duals.{name}" in named}
    return AxisTensors(named["states"], duals, *map(by_site, _BY_SITE))


def load_axis(path: Path) -> AxisTensors:
    """Read an axis from a safetensors file. Raises InputError if the file is damaged."""
    try:
        return decode_axis(path.read_bytes())
    except (OSError, ValueError, KeyError, safetensors.SafetensorError) as error:
        raise InputError(
            f"{path}: the axis is damaged ({first_line(error)}). Restore it."
        ) from error
