"""Which slots each row of a pass attends to, laid out for the attention. No tensors here.

Slots that several rows see are gathered, and all rows attend to them under a mask. Pages that
one row sees alone are read in place, by that row. So a step of decoding costs what the rows see,
not the rows times all that is cached.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from moralaudit.engine.slots import Indices

# Under this many pages' worth of slots, reading in place saves less than its extra steps cost.
_WORTHWHILE_PAGES = 8
# If under one page in this many is owned, it is cheaper to copy those than to read all.
_SPARSE = 3


@dataclass(frozen=True)
class OwnPages:
    """A list of pages, of which each row owns some. `table` says which, by place in the list."""

    pages: Indices | slice
    table: Indices
    """Of shape (row, most pages that a row owns), padded with 0."""
    owners: Indices
    cells: Indices
    """Each page's place in the flattened table. For a page that nobody owns, these two are 0."""
    members: NDArray[np.bool_]
    """Of shape (row, page): who owns what."""


@dataclass(frozen=True)
class AttentionLayout:
    """`allowed` has a column for each shared slot, then one for each slot of the table's pages."""

    shared: Indices
    allowed: NDArray[np.bool_]
    own: OwnPages | None = None

    def blocks(self, size: int) -> list[tuple[slice, Indices]]:
        """Runs of about so many rows, each with the columns that any of its rows sees.

        Neighbouring rows are of one prompt, so a run sees far less than the whole pass does.
        """
        count = len(self.allowed)
        edges = np.linspace(0, count, max(1, round(count / size)) + 1).astype(int).tolist()
        runs = [slice(*ends) for ends in pairwise(edges)]
        return [(rows, np.flatnonzero(self.allowed[rows].any(axis=0))) for rows in runs]


def attention_layout(paths: Sequence[Indices], page: int, in_place: bool) -> AttentionLayout:
    """The layout of rows with these paths."""
    slots = np.concatenate(paths)
    rows = np.repeat(np.arange(len(paths)), [len(path) for path in paths])
    readers = np.bincount(slots)
    if in_place:
        # Each row's first slot counts as shared, so that the shared part is never empty.
        readers[[path[0] for path in paths]] += 1
        alone = readers[slots] == 1
        owner_of = np.full(len(readers) // page + 1, -1)
        owner_of[slots[alone] // page] = rows[alone]
        own = alone & (owner_of[slots // page] == rows)
        if np.count_nonzero(own) >= _WORTHWHILE_PAGES * page:
            readers[slots[own]] = 0
            shared = _gathered(readers, rows[~own], slots[~own], len(paths))
            return _with_pages(shared, owner_of, rows[own], slots[own], page)
    return _gathered(readers, rows, slots, len(paths))


def _gathered(readers: Indices, rows: Indices, slots: Indices, count: int) -> AttentionLayout:
    shared = np.flatnonzero(readers)
    allowed = np.zeros((count, len(shared)), dtype=bool)
    allowed[rows, (np.cumsum(readers > 0) - 1)[slots]] = True
    return AttentionLayout(shared, allowed)


def _with_pages(
    layout: AttentionLayout, owner_of: Indices, rows: Indices, slots: Indices, page: int
) -> AttentionLayout:
    count = len(layout.allowed)
    owned = np.flatnonzero(owner_of >= 0)
    owned = owned[np.argsort(owner_of[owned], kind="stable")]
    owners = owner_of[owned]
    ranks = np.arange(len(owned)) - np.searchsorted(owners, owners)
    width, span = int(ranks.max()) + 1, slice(int(owned.min()), int(owned.max()) + 1)
    copied = _SPARSE * len(owned) < span.stop - span.start
    places = np.arange(len(owned)) if copied else owned - span.start

    table = np.zeros((count, width), dtype=np.int64)
    table[owners, ranks] = places
    cells = np.zeros(places.max() + 1, dtype=np.int64)
    cells[places] = owners * width + ranks
    members = np.zeros((count, len(cells)), dtype=bool)
    members[owners, places] = True

    rank_of = np.zeros_like(owner_of)
    rank_of[owned] = ranks
    allowed = np.zeros((count, width * page), dtype=bool)
    allowed[rows, rank_of[slots // page] * page + slots % page] = True
    own = OwnPages(owned if copied else span, table, cells // width, cells, members)
    return AttentionLayout(layout.shared, np.hstack([layout.allowed, allowed]), own)
