"""The tensors behind the slots: keys, values and states, each stored once, in pages."""

import numpy as np
import torch


class Pool:
    """A store is of shape (page, head, slot in the page, width), and lies where its layer does."""

    def __init__(self, page: int) -> None:
        self.capacity = 0
        """In pages. Each store grows to it when it is next written."""
        self.page = page
        self.stores: dict[object, torch.Tensor] = {}
        self._written = torch.zeros(0)
        self._places: dict[object, torch.Tensor] = {}

    def begin(self, slots: torch.Tensor) -> None:
        """Start a pass whose rows go to these slots."""
        self._written, self._places = slots, {}

    def write(self, name: object, rows: torch.Tensor) -> torch.Tensor:
        """Store this pass's rows, of shape (row, head, width), and return the store."""
        _, heads, width = rows.shape
        store = self.stores.get(name)
        if store is None or len(store) < self.capacity:
            # Zeros, since a masked NaN would still poison the attention sum.
            grown = _zeros(rows, (self.capacity, heads, self.page, width))
            if store is not None:
                grown[: len(store)] = store
            store = self.stores[name] = grown
        if (key := (store.device, heads)) not in self._places:
            self._places[key] = places(store, self._written.to(store.device)).T.flatten()
        store.view(-1, width).index_copy_(0, self._places[key], rows.reshape(-1, width))
        return store

    def states(self, site: int, slots: torch.Tensor) -> torch.Tensor:
        """A site's states in these slots."""
        store = self.stores[site]
        return store.view(-1, store.shape[-1]).index_select(0, slots.to(store.device))


def _zeros(like: torch.Tensor, shape: tuple[int, ...]) -> torch.Tensor:
    """NumPy takes memory for zeros only as they are written, so a store can begin at full size."""
    if not like.is_cpu:
        return like.new_zeros(shape)
    return torch.from_numpy(np.zeros(shape, f"i{like.itemsize}")).view(like.dtype)


def places(store: torch.Tensor, slots: torch.Tensor) -> torch.Tensor:
    """For each head and slot, its row in the store when that is seen as a matrix."""
    _, heads, page, _ = store.shape
    starts = torch.arange(0, heads * page, page, device=slots.device)
    return starts[:, None] + (slots + slots // page * (heads - 1) * page)


def gather(store: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
    """A copy of what lies at these `places`, of shape (head, slot, width)."""
    width = store.shape[-1]
    return store.view(-1, width).index_select(0, rows.flatten()).view(*rows.shape, width)
