"""The tensors behind the slots: keys, values and states, each stored once, in pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from transformers import Cache

from moralaudit.engine.layout import AttentionLayout
from moralaudit.engine.slots import Indices


@dataclass(frozen=True)
class Pages:
    """One layer's `OwnPages`, with keys and values of shape (page, head, slot, width)."""

    keys: torch.Tensor
    values: torch.Tensor
    table: torch.Tensor
    owners: torch.Tensor
    cells: torch.Tensor
    members: torch.Tensor


@dataclass(frozen=True)
class RowBlock:
    """Some rows of a pass, the shared keys that they see, and their part of the mask."""

    rows: slice
    columns: torch.Tensor
    mask: torch.Tensor


class Pool(Cache):
    """A store is of shape (page, head, slot in the page, width), and lies where its layer does."""

    def __init__(self, page: int) -> None:
        super().__init__(layers=[])
        self.capacity = 0
        """In pages."""
        self._page = page
        self._stores: dict[object, torch.Tensor] = {}
        self._written = np.zeros(0, dtype=np.int64)
        self._layouts: Sequence[AttentionLayout] = ()
        self._moved: dict[object, torch.Tensor] = {}
        self._pages: Pages | None = None
        self._layout: AttentionLayout | None = None
        self._blocks: dict[object, list[RowBlock]] = {}

    def begin(self, written: Indices, layouts: Sequence[AttentionLayout]) -> None:
        """Start a pass whose rows go to these slots. There is a layout for each layer."""
        self._written, self._layouts, self._moved = written, layouts, {}
        self._blocks = {}

    def update(
        self,
        key_states: torch.Tensor,
        value_states: torch.Tensor,
        layer_idx: int,
        *args: Any,
        **kwargs: Any,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Called by each attention layer: store its keys and values, and give the shared ones."""
        layout = self._layout = self._layouts[layer_idx]
        keys = self._write((layer_idx, "keys"), key_states[0])
        values = self._write((layer_idx, "values"), value_states[0])
        if own := layout.own:
            where = own.pages if isinstance(own.pages, slice) else self._near(own.pages, keys)
            table, owners, cells = (self._near(a, keys) for a in (own.table, own.owners, own.cells))
            members = self._near(own.members, values, values.dtype)
            self._pages = Pages(keys[where], values[where], table, owners, cells, members)
        return self._gather(keys, layout.shared)[None], self._gather(values, layout.shared)[None]

    def take_pages(self) -> Pages | None:
        """The rest of what the layer that last called `update` attends to."""
        pages, self._pages = self._pages, None
        return pages

    def blocks(self, mask: torch.Tensor, size: int) -> list[RowBlock]:
        """That layer's rows in blocks of about this size; none if it would be only one."""
        key = id(self._layout), mask.device
        if key not in self._blocks:
            runs = self._layout.blocks(size) if self._layout else []
            moved = [(rows, torch.from_numpy(columns).to(mask.device)) for rows, columns in runs]
            self._blocks[key] = [RowBlock(r, c, mask[..., r, c]) for r, c in moved if len(runs) > 1]
        return self._blocks[key]

    def write_states(self, site: int, rows: torch.Tensor) -> None:
        """Store a site's states for the rows of this pass."""
        self._write(site, rows[None])

    def states(self, site: int, slots: Sequence[int] | Indices) -> torch.Tensor:
        """A site's states in these slots."""
        store = self._stores[site]
        return store.view(-1, store.shape[-1])[torch.as_tensor(slots, device=store.device)]

    def _write(self, name: object, rows: torch.Tensor) -> torch.Tensor:
        heads, _, width = rows.shape
        store = self._stores.get(name)
        if store is None or len(store) < self.capacity:
            # Zeros, since a masked NaN would still poison the attention sum.
            grown = rows.new_zeros((self.capacity, heads, self._page, width))
            if store is not None:
                grown[: len(store)] = store
            store = self._stores[name] = grown
        flat = self._flat(self._written, store)
        store.view(-1, width).index_copy_(0, flat, rows.reshape(-1, width))
        return store

    def _gather(self, store: torch.Tensor, slots: Indices) -> torch.Tensor:
        _, heads, _, width = store.shape
        return (
            store.view(-1, width).index_select(0, self._flat(slots, store)).view(heads, -1, width)
        )

    def _flat(self, slots: Indices, store: torch.Tensor) -> torch.Tensor:
        """The slots' rows in the store when that is seen as a matrix, head by head."""
        heads = store.shape[1]
        key = id(slots), store.device, heads
        if key not in self._moved:
            page, offset = np.divmod(slots, self._page)
            flat = (page * heads + np.arange(heads)[:, None]) * self._page + offset
            self._moved[key] = torch.from_numpy(flat.ravel()).to(store.device)
        return self._moved[key]

    def _near(
        self, array: np.ndarray, store: torch.Tensor, dtype: torch.dtype | None = None
    ) -> torch.Tensor:
        """An array of this pass, copied to a device once for all its layers."""
        key = id(array), store.device
        if key not in self._moved:
            self._moved[key] = torch.from_numpy(array).to(store.device, dtype)
        return self._moved[key]
