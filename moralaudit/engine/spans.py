"""How far back each of a model's layers attends."""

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
    """All earlier tokens, or those in a sliding window or in the same chunk of some size."""

    kind: str = FULL
    size: int = 0

    def firsts(self, positions: Positions) -> Positions:
        """The first position that a token at each of these sees."""
        if self.kind == SLIDING:
            return (positions - self.size + 1).clip(0)
        return positions - positions % self.size if self.kind == CHUNKED else positions * 0


def layer_kinds(config: Any) -> list[str]:
    """Each layer's kind, as transformers names it. `config` is a text config."""
    usual = SLIDING if getattr(config, "sliding_window", None) else FULL
    return list(getattr(config, "layer_types", None) or [usual] * config.num_hidden_layers)


def span_of(config: Any, kind: str) -> Span:
    """The span of a kind of layer."""
    size = getattr(config, SIZE_KEYS[kind], None) if kind in SIZE_KEYS else None
    return Span(kind, size) if size else Span()
