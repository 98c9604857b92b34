"""Builds the attention layout: which cache slots each row may attend to. It uses no tensors.

Slots that several rows attend to are gathered, and all rows attend to them under a mask. Pages that
only one row attends to are read in place. So the cost of a decoding step follows what the rows
attend to, not the number of rows times the size of the cache.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from moralaudit.engine.table import Batch, Extents, Indices, SlotTable

# With fewer pages than this, reading in place saves less than its extra steps cost.
_WORTHWHILE_PAGES = 8
# If rows own fewer than one page in this many, copying those is cheaper than reading all pages.
_SPARSE = 3


@dataclass(frozen=True)
class Block:
    """A range of rows, the slots that any of them attends to, and the mask between the two."""

    rows: slice
    slots: Indices
    allowed: NDArray[np.bool_]


@dataclass(frozen=True)
class OwnPages:
    """The pages that only one row attends to. `table` holds each row's indices into `pages`."""

    pages: Indices | slice
    table: Indices
    """The shape is (row, most pages that a row owns), and the padding is 0."""
    bounds: Indices
    """For each table entry, the first offset that the row attends to, and one past the last."""
    cells: Indices
    """Each page's index in the flattened table, or 0 if no row owns the page."""


def blocks(table: SlotTable, batch: Batch, firsts: Indices, size: int) -> list[Block]:
    """Split a batch into blocks of about `size` rows.

    `firsts` is the first position that each row attends to. Neighbouring rows belong to one prompt,
    so a block attends to far fewer slots than the whole batch does.
    """
    count = len(batch.nodes)
    edges = np.linspace(0, count, max(1, round(count / size)) + 1).astype(int).tolist()
    return [_block(table, batch, firsts, slice(*ends)) for ends in pairwise(edges)]


def _block(table: SlotTable, batch: Batch, firsts: Indices, rows: slice) -> Block:
    batch, firsts = batch[rows], firsts[rows]
    edges = batch.edges()
    starts, stops = firsts[edges[:-1]], batch.positions[edges[1:] - 1] + 1
    runs, positions = _expand(starts, stops - starts)
    slots, columns = np.unique(
        table.slots[batch.lines[edges[runs]], positions], return_inverse=True
    )
    seen_at = np.full((len(starts), len(slots)), -1, dtype=np.int32)
    seen_at[runs, columns] = positions
    seen_at = np.repeat(seen_at, np.diff(edges), axis=0)
    allowed = (seen_at >= firsts[:, None]) & (seen_at <= batch.positions[:, None])
    return Block(rows, slots.astype(np.int64), allowed)


def step_layout(seen: Extents, count: int, page: int) -> tuple[Block, OwnPages | None]:
    """Lay out a decoding step: the slots that rows share, and the pages that only one row reads."""
    pages = seen.slots // page
    own = np.bincount(pages)[pages] == 1
    # The first extent counts as shared, so that the shared part is never empty.
    own[0] = False
    if np.count_nonzero(own) < _WORTHWHILE_PAGES:
        own[:] = False
    extents, slots = _expand(seen.slots[~own], seen.counts[~own])
    is_shared = np.zeros(slots.max() + 1, dtype=bool)
    is_shared[slots] = True
    shared = np.flatnonzero(is_shared)
    allowed = np.zeros((count, len(shared)), dtype=bool)
    allowed[seen.rows[~own][extents], np.searchsorted(shared, slots)] = True
    alone = Extents(seen.rows[own], seen.slots[own], seen.counts[own])
    own_pages = _own_pages(alone, count, page) if own.any() else None
    return Block(slice(None), shared, allowed), own_pages


def _own_pages(own: Extents, count: int, page: int) -> OwnPages:
    pages, offsets = np.divmod(own.slots, page)
    owned = np.bincount(own.rows, minlength=count)
    ranks = np.arange(len(pages)) - (np.cumsum(owned) - owned)[own.rows]
    width, span = int(owned.max()), slice(int(pages.min()), int(pages.max()) + 1)
    copied = _SPARSE * len(pages) < span.stop - span.start
    places = np.arange(len(pages)) if copied else pages - span.start
    at = own.rows * width + ranks
    columns = np.zeros((3, count * width), dtype=np.int64)
    columns[:, at] = places, offsets, offsets + own.counts
    cells = np.zeros(places.max() + 1, dtype=np.int64)
    cells[places] = at
    table = columns.reshape(3, count, width)
    return OwnPages(pages if copied else span, table[0], table[1:], cells)


def _expand(starts: Indices, counts: Indices) -> tuple[Indices, Indices]:
    """Expand ranges, and return each element's range index and value."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which)) + (starts - np.cumsum(counts) + counts)[which]
