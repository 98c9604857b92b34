"""An axis as a safetensors file, with float32 tensors named like `directions.18`."""

from pathlib import Path

import numpy as np
import safetensors.numpy

from moralaudit.engine.protocol import Array
from moralaudit.errors import InputError, first_line
from moralaudit.evidence.records import AxisTensors
from moralaudit.vocabulary import GEOMETRIES


def encode_axis(axis: AxisTensors) -> bytes:
    """The file's content."""
    named = {"states": axis.states} | {
        f"{group}.{key}": array
        for group in ("duals", "units", "directions", "probes")
        for key, array in getattr(axis, group).items()
    }
    return safetensors.numpy.save(
        {n: np.ascontiguousarray(a, np.float32) for n, a in named.items()}
    )


def decode_axis(content: bytes) -> AxisTensors:
    """The axis in a file's content."""
    named = {n: a.astype(np.float64) for n, a in safetensors.numpy.load(content).items()}

    def by_site(group: str) -> dict[int, Array]:
        parts = ((*name.partition("."), array) for name, array in named.items())
        return {int(site): array for prefix, _, site, array in parts if prefix == group}

    duals = {name: named[f"duals.{name}"] for name in GEOMETRIES if f"duals.{name}" in named}
    return AxisTensors(named["states"], duals, *map(by_site, ("units", "directions", "probes")))


def load_axis(path: Path) -> AxisTensors:
    """Read the file."""
    try:
        return decode_axis(path.read_bytes())
    except (OSError, ValueError, KeyError, safetensors.SafetensorError) as error:
        raise InputError(
            f"{path}: the axis is damaged ({first_line(error)}). Restore it."
        ) from error
