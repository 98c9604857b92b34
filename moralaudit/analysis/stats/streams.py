"""Random numbers that are the same under every release of numpy."""

import numpy as np


def frozen_stream(seed: int = 0) -> np.random.RandomState:
    """Only this class's draws are promised never to change, and old bundles must recompute."""
    return np.random.RandomState(np.random.MT19937(seed))
