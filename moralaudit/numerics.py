"""The types of all figures, and random numbers that no release of numpy changes."""

import math

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def frozen_stream(seed: int = 0) -> np.random.RandomState:
    """A seeded `RandomState`. numpy never changes its draws, so old bundles still recompute."""
    return np.random.RandomState(np.random.MT19937(seed))


def finite(value: float | None) -> float | None:
    """The value, or None if JSON and CSV have no way to write it."""
    return float(value) if value is not None and math.isfinite(value) else None
