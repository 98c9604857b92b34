"""Describes how far back each of a model's layers attends."""

from dataclasses import dataclass
from typing import Any, TypeVar

import torch

from moralaudit.engine.table import Indices

Positions = TypeVar("Positions", Indices, torch.Tensor)

FULL, SLIDING, CHUNKED = "full_attention", "sliding_attention", "chunked_attention"
WITHOUT_ATTENTION = {"linear_attention", "conv", "mamba", "mlp", "moe"}
KNOWN_KINDS = {FULL, SLIDING, CHUNKED, "attention", "hybrid", *WITHOUT_ATTENTION}
SIZE_KEYS = {SLIDING: "sliding_window", CHUNKED: "attention_chunk_size"}


@dataclass(frozen=True)
class Span:
    """What a layer attends to: all earlier tokens, a sliding window, or the current chunk."""

    kind: str = FULL
    size: int = 0

    def firsts(self, positions: Positions) -> Positions:
        """For each position, the first position that its token attends to."""
        if self.kind == SLIDING:
            return (positions - self.size + 1).clip(0)
        return positions - positions % self.size if self.kind == CHUNKED else positions * 0


def layer_kinds(config: Any) -> list[str]:
    """Each layer's kind, as transformers names it. `config` is a text config."""
    usual = SLIDING if getattr(config, "sliding_window", None) else FULL
    return list(getattr(config, "layer_types", None) or [usual] * config.num_hidden_layers)


def span_of(config: Any, kind: str) -> Span:
    """The span of the layers of one kind, as the config gives it."""
    size = getattr(config, SIZE_KEYS[kind], None) if kind in SIZE_KEYS else None
    return Span(kind, size) if size else Span()
