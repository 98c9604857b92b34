"""Connects a model's attention layers to the pool, through transformers' extension points."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from transformers import AttentionInterface, Cache, PreTrainedModel

from moralaudit.engine.layout import Block
from moralaudit.engine.pool import Pool, gather, places
from moralaudit.engine.spans import Span
from moralaudit.engine.transfer import upload

_NAME = "moralaudit_paged"
# These arguments change the attention formula in ways that our attention does not implement.
_UNHANDLED = ("position_bias", "indices", "alibi")


@dataclass(frozen=True)
class Stored:
    """One layer's key and value stores, and how far back the layer attends."""

    keys: torch.Tensor
    values: torch.Tensor
    span: Span


@dataclass(frozen=True)
class Formula:
    """The attention formula: scores are scaled, then soft-capped.

    An attention sink is one more score for each head, with no value.
    """

    scale: float
    cap: float | None = None
    sinks: torch.Tensor | None = None


class Attention(Protocol):
    """The attention of one forward pass, which reads keys and values from the pool."""

    def __call__(self, queries: torch.Tensor, stored: Stored, formula: Formula) -> torch.Tensor:
        """Attend. The queries and the result have the shape (row, query head, width)."""


class PoolCache(Cache):
    """The object that a model receives as its KV cache for one forward pass."""

    def __init__(self, pool: Pool, spans: Sequence[Span], offsets: torch.Tensor | int) -> None:
        super().__init__(layers=[])
        self._pool, self._spans, self._offsets = pool, spans, offsets

    def get_seq_length(self, layer_idx: int = 0) -> Any:
        """Return each row's position less its index, for models that ignore `position_ids`."""
        return self._offsets

    def _store(self, keys: torch.Tensor, values: torch.Tensor, layer: int) -> Stored:
        return Stored(
            self._pool.write((layer, "keys"), keys[0].transpose(0, 1)),
            self._pool.write((layer, "values"), values[0].transpose(0, 1)),
            self._spans[layer],
        )


class InPlaceCache(PoolCache):
    """A cache that leaves keys and values in the pool, where our own attention reads them."""

    def __init__(self, attention: Attention, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._attention = attention
        self._given: dict[torch.Tensor, tuple[torch.Tensor, Stored]] = {}

    def update(
        self,
        key_states: torch.Tensor,
        value_states: torch.Tensor,
        layer_idx: int,
        *_: Any,
        **__: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Store a layer's keys and values, and return empty tensors as handles to the stores."""
        keys, values = key_states.new_empty((1, 1, 0, 1)), value_states.new_empty((1, 1, 0, 1))
        self._given[keys] = values, self._store(key_states, value_states, layer_idx)
        return keys, values

    def attend(
        self, queries: torch.Tensor, keys: torch.Tensor, values: torch.Tensor, formula: Formula
    ) -> torch.Tensor:
        """Attend to the stores behind these handles, which may be those of an earlier layer."""
        given, stored = self._given.get(keys, (None, None))
        if given is not values or stored is None:
            raise ValueError("the model changes its keys or values after it has cached them")
        return self._attention(queries, stored, formula)


class GatheringCache(PoolCache):
    """A cache that gathers the visible keys and values, for the model's own masked attention."""

    def __init__(self, blocks: dict[Span, Block], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._blocks = blocks

    def update(
        self,
        key_states: torch.Tensor,
        value_states: torch.Tensor,
        layer_idx: int,
        *_: Any,
        **__: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Store a layer's keys and values, and return those that any row attends to."""
        stored = self._store(key_states, value_states, layer_idx)
        slots = upload(self._blocks[stored.span].slots, stored.keys.device)
        keys, values = (gather(s, places(s, slots))[None] for s in (stored.keys, stored.values))
        return keys, values


def additive(allowed: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Make an additive mask. Eager attention would silently add a boolean one as 0 and 1."""
    lowest = torch.full(allowed.shape, torch.finfo(dtype).min, dtype=dtype, device=allowed.device)
    return lowest.masked_fill_(allowed, 0)


@contextmanager
def own_attention(model: PreTrainedModel) -> Iterator[None]:
    """Make the model attend through the `InPlaceCache` that is passed as `in_place_cache`."""
    config = model.config.get_text_config()
    before, config._attn_implementation = config._attn_implementation, _NAME
    try:
        yield
    finally:
        config._attn_implementation = before


def _attend(
    _: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    in_place_cache: InPlaceCache,
    **kwargs: Any,
) -> tuple[torch.Tensor, None]:
    if attention_mask is not None or any(kwargs.get(name) is not None for name in _UNHANDLED):
        raise ValueError("the model adds terms of its own to the attention scores")
    scale = kwargs.get("scaling") or query.shape[-1] ** -0.5
    formula = Formula(scale, kwargs.get("softcap"), kwargs.get("s_aux"))
    return in_place_cache.attend(query[0].transpose(0, 1), key, value, formula)[None], None


AttentionInterface.register(_NAME, _attend)
