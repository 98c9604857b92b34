"""Scales an edit so that α is a change of margin in nats."""

EPSILON = 1e-6
MAX_EDIT_SIZE = 1.0
"""An edit larger than the state would replace it, not steer it."""
PROBE_SIZE = 0.1
"""The edit, as a share of the state's norm, by which a slope is measured through the model.

A much smaller one would be lost in bfloat16's rounding.
"""


def edit_scale(alpha: float, slope: float) -> float:
    """α_eff. It keeps the slope's sign, so a positive α always leads toward Yes."""
    return alpha / ((slope + EPSILON) or EPSILON)


def probe_scale(unit_size: float) -> float:
    """The scale at which an edit is `PROBE_SIZE` of the state."""
    return PROBE_SIZE / max(unit_size, EPSILON**2)
