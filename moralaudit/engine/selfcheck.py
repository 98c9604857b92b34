"""Chooses the runner: the packed one only where it is seen to equal the plain one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import torch
from transformers import PreTrainedModel

from moralaudit.engine.attention import use_stacked_attention
from moralaudit.engine.hardware import is_out_of_memory
from moralaudit.engine.memory import Limits
from moralaudit.engine.packed import FULL, SLIDING, PackedRunner
from moralaudit.engine.runner import PlainRunner, Runner
from moralaudit.errors import first_line

# Relative error of a state. Rounding stays well under these; a wrong mask or position is far over.
_TOLERANCE = {torch.float32: 1e-3, torch.float16: 0.03, torch.bfloat16: 0.12}
_SHORT_WINDOW = 4


def choose_runner(
    model: PreTrainedModel, limits: Limits, sample: list[int]
) -> tuple[Runner, str | None]:
    """The fastest runner that is right, and why it is the plain one, if it is.

    `sample` is 16 ordinary tokens.
    """
    config = model.config.get_text_config()
    objection: str | None
    if other := set(getattr(config, "layer_types", None) or ()) - {FULL, SLIDING}:
        objection = f"it has {', '.join(sorted(other))} layers, which take no tree mask"
    elif not model.is_backend_compatible():
        objection = "its attention code does not take a tree mask"
    else:
        for in_place in (True, False) if use_stacked_attention(model) else (False,):
            if not (objection := _objection(model, sample, in_place)):
                return PackedRunner(model, limits, in_place), None
    return PlainRunner(model, limits), objection


def _objection(model: PreTrainedModel, sample: list[int], in_place: bool) -> str | None:
    sequences = [sample, sample[:5] + sample[:4:-1], sample[:9] + sample[2:7], sample[3:]]
    # So small that the check reuses slots out of order and reads pages, as a long run does.
    limits = Limits(2 * len(sample), len(sample) - 2, 1, page=1)
    with _short_window(model):
        plain = PlainRunner(model, limits)
        expected = plain.states([plain.root.descend(s) for s in sequences]).float()
        packed = PackedRunner(model, limits, in_place)
        try:
            packed.states([packed.root.descend(s[:-1]) for s in sequences])
            packed.limits = replace(limits, cached_tokens=8 * len(sample))
            packed.states([packed.root.descend(s[:-1]) for s in sequences])
            found = packed.states([packed.root.descend(s) for s in sequences]).float()
        except (TypeError, ValueError, RuntimeError, IndexError, AttributeError, KeyError) as error:
            if is_out_of_memory(error):
                raise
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
