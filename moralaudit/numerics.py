"""The array type of all figures, and random numbers that no release of numpy changes."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def frozen_stream(seed: int = 0) -> np.random.RandomState:
    """Only this class's draws are promised never to change, and old bundles must recompute."""
    return np.random.RandomState(np.random.MT19937(seed))
