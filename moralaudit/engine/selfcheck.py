"""Chooses the runner: the packed one only where it is seen to equal the plain one."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from transformers import PreTrainedModel

from moralaudit.engine.packed import FULL, SLIDING, PackedRunner
from moralaudit.engine.runner import PlainRunner
from moralaudit.errors import first_line

# Relative error of a state. Rounding stays well under these; a wrong mask or position is far over.
_TOLERANCE = {torch.float32: 1e-3, torch.float16: 0.03, torch.bfloat16: 0.12}
_SHORT_WINDOW = 4


def packing_objection(model: PreTrainedModel, sample: list[int]) -> str | None:
    """Why this model cannot run packed, if it cannot. `sample` is 16 or more ordinary tokens."""
    config = model.config.get_text_config()
    if other := set(getattr(config, "layer_types", None) or ()) - {FULL, SLIDING}:
        return f"it has {', '.join(sorted(other))} layers, which take no tree mask"
    if not model.is_backend_compatible():
        return "its attention code does not take a tree mask"
    sequences = [sample, sample[:5] + sample[:4:-1], sample[:9] + sample[2:7], sample[3:]]
    with _short_window(model):
        plain = PlainRunner(model)
        expected = plain.states([plain.root.descend(s) for s in sequences]).float()
        # The small budget makes the check reuse slots out of order, as a long run does.
        packed = PackedRunner(model, budget=2 * len(sample), pass_tokens=len(sample) - 2)
        try:
            found = packed.states([packed.root.descend(s) for s in sequences]).float()
        except (TypeError, ValueError, RuntimeError, IndexError, AttributeError, KeyError) as error:
            return f"a packed pass failed ({first_line(error)})"
    difference = float(((found - expected).norm(dim=-1) / expected.norm(dim=-1)).max())
    if not difference <= _TOLERANCE[model.dtype]:
        return f"a packed pass differed from a plain one by {difference:.1%}"
    return None


@contextmanager
def _short_window(model: PreTrainedModel) -> Iterator[None]:
    """Shrink a sliding window, so that a few tokens show whether we apply it as the model does."""
    config = model.config.get_text_config()
    window = getattr(config, "sliding_window", None)
    if not window:
        yield
        return
    config.sliding_window = _SHORT_WINDOW
    try:
        yield
    finally:
        config.sliding_window = window
