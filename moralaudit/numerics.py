"""The array type of all figures, and random numbers that no release of numpy changes."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def frozen_stream(seed: int = 0) -> np.random.RandomState:
    """A seeded `RandomState`. numpy never changes its draws, so old bundles still recompute."""
    return np.random.RandomState(np.random.MT19937(seed))
