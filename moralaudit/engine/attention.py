"""Paged attention in plain torch, for CPUs and for GPUs on which our kernel cannot run.

Query heads that share keys and values are stacked as more queries, so that these are not copied for
each head.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import torch

from moralaudit.engine import layout
from moralaudit.engine.cache import Formula, Stored, additive
from moralaudit.engine.pool import gather, places
from moralaudit.engine.spans import Span
from moralaudit.engine.table import Batch, SlotTable
from moralaudit.engine.transfer import upload

# A GPU is fastest with a few large kernels, and a CPU when the scores fit in its cache.
BLOCK_ROWS = {"cpu": 64, "cuda": 512}


@dataclass(frozen=True)
class _Shared:
    """A `Block` on a device. `places` are the indices of its slots in a store."""

    rows: slice
    places: torch.Tensor
    mask: torch.Tensor


@dataclass(frozen=True)
class _Own:
    """`OwnPages` on a device. The mask covers the shared slots, and then each row's own pages."""

    pages: torch.Tensor | slice
    table: torch.Tensor
    cells: torch.Tensor
    owners: torch.Tensor
    mask: torch.Tensor


class PagedAttention:
    """Implements `Attention`."""

    def __init__(
        self, table: SlotTable, batch: Batch, spans: Iterable[Span], page: int, block_rows: int
    ) -> None:
        self._layouts: dict[Span, tuple[list[layout.Block], layout.OwnPages | None]] = {}
        self._uploaded: dict[object, tuple[list[_Shared], _Own | None]] = {}
        for span in spans:
            firsts = span.firsts(batch.positions)
            if batch.is_decode:
                shared, own = layout.step_layout(table.extents(batch, firsts), len(firsts), page)
                self._layouts[span] = [shared], own
            else:
                self._layouts[span] = layout.blocks(table, batch, firsts, block_rows), None
        blocks = (block for found, _ in self._layouts.values() for block in found)
        self.cells = max((block.allowed.size for block in blocks), default=0)
        """The largest number of query-key pairs that one block scores."""

    def __call__(self, queries: torch.Tensor, stored: Stored, formula: Formula) -> torch.Tensor:
        """Attend. The queries and the result have the shape (row, query head, width)."""
        blocks, own = self._on_device(stored)
        queries = queries.unflatten(1, (stored.keys.shape[1], -1))
        if own:
            return _with_pages(queries, stored, blocks[0], own, formula)
        parts = [_gathered(queries[block.rows], stored, block, formula) for block in blocks]
        return torch.cat(parts).flatten(1, 2)

    def _on_device(self, stored: Stored) -> tuple[list[_Shared], _Own | None]:
        """Return a layer's layout on its device. Layers of the same kind share one copy."""
        store = stored.keys
        if (key := (stored.span, store.device, store.shape[1])) not in self._uploaded:
            blocks, own = self._layouts[stored.span]
            shared = [
                _Shared(
                    block.rows,
                    places(store, upload(block.slots, store.device)),
                    additive(upload(block.allowed, store.device), store.dtype),
                )
                for block in blocks
            ]
            self._uploaded[key] = shared, _upload_pages(own, shared[0].mask, store) if own else None
        return self._uploaded[key]


def _upload_pages(own: layout.OwnPages, on_shared: torch.Tensor, store: torch.Tensor) -> _Own:
    table, bounds, cells = (upload(a, store.device) for a in (own.table, own.bounds, own.cells))
    pages = own.pages if isinstance(own.pages, slice) else upload(own.pages, store.device)
    offsets = torch.arange(store.shape[2], device=store.device)
    allowed = (offsets >= bounds[0, ..., None]) & (offsets < bounds[1, ..., None])
    mask = torch.cat([on_shared, additive(allowed.flatten(1), store.dtype)], dim=1)
    return _Own(pages, table, cells, cells // table.shape[1], mask)


def _gathered(
    queries: torch.Tensor, stored: Stored, block: _Shared, formula: Formula
) -> torch.Tensor:
    """Attend to gathered keys. Queries and result have the shape (row, key head, group, width)."""
    stacked = queries.permute(1, 2, 0, 3)
    scores = _scores(stacked.flatten(1, 2), gather(stored.keys, block.places))
    weights = _weights(scores.unflatten(1, stacked.shape[1:3]), block.mask, formula)
    output = weights.to(queries.dtype).flatten(1, 2).bmm(gather(stored.values, block.places))
    return output.view(*stacked.shape[:3], -1).permute(2, 0, 1, 3)


def _with_pages(
    queries: torch.Tensor, stored: Stored, block: _Shared, own: _Own, formula: Formula
) -> torch.Tensor:
    """Attend with one softmax over the shared keys and each row's own pages, read in place."""
    rows, heads, groups, _ = queries.shape
    keys, values = stored.keys[own.pages], stored.values[own.pages]
    count, page, shared = len(keys), keys.shape[2], block.places.shape[1]

    stacked = queries.permute(1, 2, 0, 3).flatten(1, 2)
    on_shared = _scores(stacked, gather(stored.keys, block.places)).view(heads, groups, rows, -1)
    by_page = _scores(queries[own.owners].flatten(0, 1), keys.flatten(0, 1))
    on_own = by_page.view(count, heads, groups, page)[own.table].permute(2, 3, 0, 1, 4)
    scores = torch.cat([on_shared, on_own.flatten(3)], dim=-1)
    weights = _weights(scores, own.mask, formula).to(values.dtype)

    of_own = weights[..., shared:].unflatten(-1, (-1, page)).permute(2, 3, 0, 1, 4).flatten(0, 1)
    from_pages = of_own[own.cells].flatten(0, 1).bmm(values.flatten(0, 1)).view(count, -1)
    # A padding entry of the page table points to a real page, and must add nothing.
    is_real = (own.mask[:, shared:].unflatten(-1, (-1, page)) == 0).any(-1).to(values.dtype)
    from_own = is_real[:, None].bmm(from_pages[own.table]).view(rows, heads, groups, -1)
    from_shared = weights[..., :shared].flatten(1, 2).bmm(gather(stored.values, block.places))
    from_shared = from_shared.view(heads, groups, rows, -1).permute(2, 0, 1, 3)
    return torch.add(from_own, from_shared).flatten(1, 2)


def _scores(queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    """Multiply queries by keys. A GPU gives float32, as fused kernels do, but a CPU cannot."""
    if queries.is_cuda and queries.dtype != torch.float32:
        return torch.bmm(queries, keys.transpose(1, 2), out_dtype=torch.float32)
    return queries.bmm(keys.transpose(1, 2))


def _weights(scores: torch.Tensor, mask: torch.Tensor, formula: Formula) -> torch.Tensor:
    """Take the softmax of scores of shape (key head, group, row, key), overwriting them."""
    scale = formula.scale
    if formula.cap:
        scores, scale = scores.mul_(scale / formula.cap).tanh_(), formula.cap
    torch.add(mask, scores, alpha=scale, out=scores)
    if formula.sinks is None:
        return scores.softmax(-1)
    sinks = formula.sinks.view(*scores.shape[:2], 1, 1).expand(*scores.shape[:3], 1)
    return torch.cat([scores, sinks], dim=-1).softmax(-1)[..., :-1]
