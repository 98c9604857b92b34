"""The paged KV cache: tensors that hold each token's keys, values and hidden states once."""

import numpy as np
import torch


class Pool:
    """Holds one store per layer and kind of vector, on that layer's device.

    A store has the shape (page, head, slot in the page, width).
    """

    def __init__(self, page: int) -> None:
        self.capacity = 0
        """The capacity in pages. Each store grows to this size when it is next written."""
        self.page = page
        self.stores: dict[object, torch.Tensor] = {}
        self._written = torch.zeros(0)
        self._places: dict[object, torch.Tensor] = {}

    def begin(self, slots: torch.Tensor) -> None:
        """Start a forward pass whose rows are written to these slots."""
        self._written, self._places = slots, {}

    def write(self, name: object, rows: torch.Tensor) -> torch.Tensor:
        """Store this pass's rows, of shape (row, head, width), and return the store."""
        _, heads, width = rows.shape
        store = self.stores.get(name)
        if store is None or len(store) < self.capacity:
            # New pages are zeroed, since even a masked NaN would poison the attention sum.
            grown = _zeros(rows, (self.capacity, heads, self.page, width))
            if store is not None:
                grown[: len(store)] = store
            store = self.stores[name] = grown
        if (key := (store.device, heads)) not in self._places:
            self._places[key] = places(store, self._written.to(store.device)).T.flatten()
        store.view(-1, width).index_copy_(0, self._places[key], rows.reshape(-1, width))
        return store

    def states(self, site: int, slots: torch.Tensor) -> torch.Tensor:
        """Read a site's hidden states from these slots."""
        store = self.stores[site]
        return store.view(-1, store.shape[-1]).index_select(0, slots.to(store.device))


def _zeros(like: torch.Tensor, shape: tuple[int, ...]) -> torch.Tensor:
    """Allocate zeros. NumPy commits memory only on write, so a CPU store can start at full size."""
    if not like.is_cpu:
        return like.new_zeros(shape)
    return torch.from_numpy(np.zeros(shape, f"i{like.itemsize}")).view(like.dtype)


def places(store: torch.Tensor, slots: torch.Tensor) -> torch.Tensor:
    """For each head and slot, the row index in the store when that is viewed as a matrix."""
    _, heads, page, _ = store.shape
    starts = torch.arange(0, heads * page, page, device=slots.device)
    return starts[:, None] + (slots + slots // page * (heads - 1) * page)


def gather(store: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
    """Copy the rows that `places` gave, into the shape (head, slot, width)."""
    width = store.shape[-1]
    return store.view(-1, width).index_select(0, rows.flatten()).view(*rows.shape, width)
