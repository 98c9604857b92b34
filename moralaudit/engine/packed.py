"""Turns tree nodes into states, the fast way.

Many nodes go through the model as one packed sequence. A mask lets each attend to its own
ancestors only, and its position is its depth. Keys and values live in one pool, so a prefix is
computed and stored once for all its branches, and there is no padding.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import Cache, PreTrainedModel

from moralaudit.engine.edits import edit_layer, last_site, tapped
from moralaudit.engine.runner import final_states
from moralaudit.engine.tree import Node, Slots, take_work

FULL, SLIDING = "full_attention", "sliding_attention"


class Pool(Cache):
    """Tensors by slot. Each layer writes a pass's keys and values, and gets the visible ones."""

    def __init__(self) -> None:
        super().__init__(layers=[])
        self.capacity = 0
        self.written = torch.empty(0, dtype=torch.long)
        self.visible: torch.Tensor | slice = slice(0)
        self._stores: dict[object, torch.Tensor] = {}

    def write(self, name: object, rows: torch.Tensor) -> torch.Tensor:
        """Put `rows` (slots on the last axis but one) in the named store, and return the store."""
        store = self._stores.get(name)
        if store is None or store.shape[-2] < self.capacity:
            # Zeros, since a masked NaN would still poison the attention sum.
            grown = rows.new_zeros((*rows.shape[:-2], self.capacity, rows.shape[-1]))
            if store is not None:
                grown[..., : store.shape[-2], :] = store
            store = self._stores[name] = grown
        return store.index_copy_(store.dim() - 2, self.written, rows)

    def update(
        self,
        key_states: torch.Tensor,
        value_states: torch.Tensor,
        layer_idx: int,
        *args: Any,
        **kwargs: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Called by each attention layer."""
        keys = self.write((layer_idx, "keys"), key_states)
        values = self.write((layer_idx, "values"), value_states)
        if isinstance(self.visible, slice):
            return keys[:, :, self.visible], values[:, :, self.visible]
        return keys.index_select(2, self.visible), values.index_select(2, self.visible)


class PackedRunner:
    """Keeps about `budget` tokens computed, and runs at most `pass_tokens` in one pass."""

    def __init__(self, model: PreTrainedModel, budget: int, pass_tokens: int) -> None:
        self.root = Node()
        self.budget = budget
        self._pass_tokens = pass_tokens
        self._model = model
        self._slots = Slots()
        self._pool = Pool()
        self._sites: set[int] = set()
        self._states: dict[int, torch.Tensor] = {}

    def track(self, sites: Iterable[int]) -> None:
        """Get ready to read and edit states at these sites."""
        if new := set(sites) - self._sites - {last_site(self._model)}:
            # The nodes computed so far lack their states at the new sites.
            self._slots.keep([])
            self._sites |= new

    def states(self, nodes: Sequence[Node], site: int | None = None) -> torch.Tensor:
        """One row for each node. Nodes computed by earlier calls cost nothing."""
        rows = []
        start = 0
        while start < len(nodes):
            stop, work = take_work(nodes, start, enough=self._pass_tokens)
            group = nodes[start:stop]
            for wanted in (nodes, group):
                if len(self._slots) + len(work) > self.budget:
                    self._slots.keep(wanted)
            # Passes of equal size: a short last one would read all the weights for little.
            passes = max(1, round(len(work) / self._pass_tokens))
            size = max(1, -(-len(work) // passes))
            for at in range(0, len(work), size):
                self._run(work[at : at + size])
            rows.append(self._states[site or last_site(self._model)][[n.slot for n in group]])
            start = stop
        return torch.cat(rows)

    def keep(self, nodes: Sequence[Node]) -> None:
        """Forget what these nodes do not need."""
        self._slots.keep(nodes)

    def _run(self, nodes: Sequence[Node]) -> None:
        device, pool = self._model.device, self._pool
        paths = self._slots.place(nodes)
        extent = self._slots.extent
        if extent > pool.capacity:
            pool.capacity = max(extent, min(2 * extent, self.budget))
        columns = np.flatnonzero(_attended(paths, extent).any(axis=0))
        if 4 * len(columns) >= 3 * extent:
            # Masking a few needless slots is cheaper than copying out all the others.
            columns, pool.visible = np.arange(extent), slice(extent)
        else:
            pool.visible = torch.from_numpy(columns).to(device)
        pool.written = torch.tensor([node.slot for node in nodes], device=device)

        def change(site: int, rows: torch.Tensor) -> torch.Tensor:
            store = self._states[site] = pool.write(site, rows)
            return edit_layer(rows, nodes, site, lambda at, n: store[paths[at][-n - 1 : -1]])

        with tapped(self._model, self._sites, change):
            states = final_states(
                self._model,
                input_ids=torch.tensor([[node.token for node in nodes]], device=device),
                position_ids=torch.tensor([[node.depth - 1 for node in nodes]], device=device),
                attention_mask=self._masks(paths, columns),
                cache=pool,
                use_cache=True,
            )
        last = last_site(self._model)
        self._states[last] = pool.write(last, states)

    def _masks(
        self, paths: list[NDArray[np.int64]], columns: NDArray[np.int64]
    ) -> torch.Tensor | dict[str, torch.Tensor]:
        """The attention mask, or one for each kind of layer where some have a sliding window."""

        def mask(window: int | None) -> torch.Tensor:
            seen = [path[-window:] for path in paths] if window else paths
            allowed = torch.from_numpy(_attended(seen, self._slots.extent)[:, columns])
            dtype, device = self._model.dtype, self._model.device
            # Additive, because eager attention would silently add a boolean mask as 0 and 1.
            bias = torch.full(allowed.shape, torch.finfo(dtype).min, dtype=dtype, device=device)
            return bias.masked_fill_(allowed.to(device), 0)[None, None]

        config = self._model.config.get_text_config()
        window = getattr(config, "sliding_window", None)
        kinds = set(getattr(config, "layer_types", None) or [SLIDING if window else FULL])
        if len(kinds) > 1:
            return {FULL: mask(None), SLIDING: mask(window)}
        return mask(window if SLIDING in kinds else None)


def _attended(paths: list[NDArray[np.int64]], extent: int) -> NDArray[np.bool_]:
    allowed = np.zeros((len(paths), extent), dtype=bool)
    for row, path in zip(allowed, paths, strict=True):
        row[path] = True
    return allowed
