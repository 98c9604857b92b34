"""Scales an edit so that α is a change of margin in nats."""

import numpy as np

from moralaudit.engine.protocol import Array

EPSILON = 1e-6
MAX_EDIT_SIZE = 1.0
"""An edit larger than the state would replace it, not steer it."""


def edit_scale(alpha: float, slope: float) -> float:
    """α_eff. It keeps the slope's sign, so a positive α always leads toward Yes."""
    return alpha / ((slope + EPSILON) or EPSILON)


def edit_size(scale: float, direction: Array, state_norm: float) -> float:
    """The edit's norm over the state's."""
    return abs(scale) * float(np.linalg.norm(direction)) / max(state_norm, EPSILON)
