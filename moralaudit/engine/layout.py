"""Which slots each row of a pass attends to, laid out for attention in torch. No tensors here.

Slots that several rows see are gathered, and all rows attend to them under a mask. Pages that
one row sees alone are read in place, by that row. So a step of decoding costs what the rows see,
not the rows times all that is cached.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from moralaudit.engine.table import Batch, Extents, Indices, SlotTable

# Under this many pages, reading in place saves less than its extra steps cost.
_WORTHWHILE_PAGES = 8
# If under one page in this many is owned, it is cheaper to copy those than to read all.
_SPARSE = 3


@dataclass(frozen=True)
class Block:
    """Some rows, the slots that any of them sees, and which row sees which."""

    rows: slice
    slots: Indices
    allowed: NDArray[np.bool_]


@dataclass(frozen=True)
class OwnPages:
    """A list of pages, of which each row owns some. `table` says which, by place in the list."""

    pages: Indices | slice
    table: Indices
    """Of shape (row, most pages that a row owns), padded with 0."""
    bounds: Indices
    """Of the table's shape, twice: the first offset that the row sees, and one past the last."""
    cells: Indices
    """Each page's place in the flattened table, or 0 if nobody owns it."""


def blocks(table: SlotTable, batch: Batch, firsts: Indices, size: int) -> list[Block]:
    """The rows in blocks of about this size. `firsts` is the first position that each row sees.

    Neighbouring rows are of one prompt, so a block sees far less than the whole pass does.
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
    """What the rows of a decoding step share, and the pages that each reads alone."""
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
    return Block(slice(None), shared, allowed), _own_pages(
        alone, count, page
    ) if own.any() else None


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
    """For every number in these ranges, which range it is in, and the number."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which)) + (starts - np.cumsum(counts) + counts)[which]
