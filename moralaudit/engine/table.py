"""The slot table, which has a *line* for each active sequence that lists its tokens' slots.

A decoding step appends one slot to each reply's line, so planning a step costs the same at any
length. Only a fork copies a line. This module uses no tensors.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from moralaudit.engine.tree import Node

Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Batch:
    """The rows of one forward pass. A *run* is a range of rows that continue one sequence."""

    nodes: Sequence[Node]
    positions: Indices
    slots: Indices
    lines: Indices
    is_decode: bool
    """Whether this is a decoding step, in which no row is the parent of another."""

    def __getitem__(self, rows: slice) -> "Batch":
        columns = self.positions[rows], self.slots[rows], self.lines[rows]
        return Batch(self.nodes[rows], *columns, self.is_decode)

    def edges(self) -> Indices:
        """The first row of each run, and then the number of rows."""
        return np.flatnonzero(np.diff(self.lines, prepend=-1, append=-1))


@dataclass(frozen=True)
class Extents:
    """Ranges of consecutive slots within one page, each with the row that attends to it."""

    rows: Indices
    slots: Indices
    counts: Indices


class SlotTable:
    """`slots[line, position]` is the slot of the token at that position of that line's sequence."""

    def __init__(self, page: int, lines: int = 16, width: int = 256) -> None:
        self.slots = np.zeros((lines, width), dtype=np.int32)
        self.rewritten: set[int] = set()
        """The newly assigned lines. `DeviceTable` clears this set when it has uploaded them."""
        self._page = page
        self._starts = np.zeros_like(self.slots)
        """For each line, the positions at which its extents start."""
        self._extents = np.zeros(lines, dtype=np.int64)
        self._last_used = np.zeros(lines, dtype=np.int64)
        self._tips: dict[int, Node] = {}
        self._passes = self._last_step = 1

    def add(self, nodes: Sequence[Node], is_decode: bool) -> Batch:
        """Enter these nodes' slots in the table, and return their batch. Parents come first."""
        self._passes += 1
        positions = np.array([node.depth for node in nodes]) - 1
        slots = np.array([node.slot for node in nodes])
        self._reserve(len(self.slots), int(positions.max()) + 1)
        forks = self._choose_lines(nodes)
        lines = np.array([node.line for node in nodes])
        self.slots[lines, positions] = slots
        if is_decode:
            self._last_step = self._passes
            after_last = self.slots[lines, positions - 1] + 1
            begins = (slots != after_last) | (slots % self._page == 0)
            # A new line's count is stale, and its extents are found below.
            ranks = np.minimum(self._extents[lines], positions)
            self._starts[lines[begins], ranks[begins]] = positions[begins]
            self._extents[lines[begins]] += 1
        unfilled = {node.line for node in forks}
        for node in forks:
            self._copy_prefix(node, unfilled)
            unfilled.remove(node.line)
        for line in {node.line for node in (forks if is_decode else nodes)}:
            self._find_extents(line)
        return Batch(nodes, positions, slots, lines, is_decode)

    def extents(self, batch: Batch, firsts: Indices) -> Extents:
        """The extents that each row of a decoding step attends to, from position `firsts` on."""
        counts = self._extents[batch.lines]
        ranks = np.arange(counts.max())
        ends = batch.positions[:, None] + 1
        starts = np.where(ranks < counts[:, None], self._starts[batch.lines, : len(ranks)], ends)
        stops = np.hstack([starts[:, 1:], ends])
        starts = np.maximum(starts, firsts[:, None])
        seen = starts < stops
        rows, first = np.nonzero(seen)[0], starts[seen]
        slots = self.slots[batch.lines[rows], first].astype(np.int64)
        return Extents(rows, slots, stops[seen] - first)

    def _choose_lines(self, nodes: Sequence[Node]) -> list[Node]:
        """Give each node its line, and return those that begin a new one."""
        runs: list[list[Node]] = []
        for node in nodes:
            if runs and runs[-1][-1] is node.parent:
                runs[-1].append(node)
            else:
                runs.append([node])
        forked, used, inside = [], [], set(nodes)
        for run in runs:
            parent = run[0].parent
            if parent and parent not in inside and self._tips.get(parent.line) is parent:
                used.append(parent.line)
                self._tips[parent.line] = run[-1]
                for node in run:
                    node.line = parent.line
            else:
                forked.append(run)
        self._last_used[used] = self._passes
        for run, line in zip(forked, self._free_lines(len(forked)), strict=True):
            self._tips[line], self._last_used[line] = run[-1], self._passes
            self.rewritten.add(line)
            for node in run:
                node.line = line
        return [run[0] for run in forked]

    def _free_lines(self, count: int) -> list[int]:
        """Take the least recently used lines. Replies keep theirs while prompts are prefilled."""
        while True:
            idle = (self._last_used < self._passes - 1) & (self._last_used != self._last_step)
            if len(free := np.flatnonzero(idle)) >= count:
                oldest: list[int] = free[np.argsort(self._last_used[free])[:count]].tolist()
                return oldest
            self._reserve(len(self.slots) + count - len(free), 0)

    def _copy_prefix(self, first: Node, unfilled: set[int]) -> None:
        """Fill in a new line up to its first node, from the nearest ancestor that has a line.

        An `unfilled` line cannot be copied from, since it still holds slots of earlier sequences.
        """
        line = self.slots[first.line]
        for node in (first.parent or first).lineage():
            tip, at = None if node.line in unfilled else self._tips.get(node.line), node.depth - 1
            if tip and tip.depth > at and self.slots[node.line, at] == node.slot:
                line[: node.depth] = self.slots[node.line, : node.depth]
                return
            line[at] = node.slot

    def _find_extents(self, line: int) -> None:
        slots = self.slots[line, : self._tips[line].depth]
        starts = np.flatnonzero((np.diff(slots, prepend=-2) != 1) | (slots % self._page == 0))
        self._starts[line, : len(starts)], self._extents[line] = starts, len(starts)

    def _reserve(self, lines: int, width: int) -> None:
        sizes = zip((lines, width), self.slots.shape, strict=True)
        more = [(0, max(wanted, 2 * has) - has if wanted > has else 0) for wanted, has in sizes]
        if more != [(0, 0), (0, 0)]:
            self.slots, self._starts = np.pad(self.slots, more), np.pad(self._starts, more)
            self._extents = np.pad(self._extents, more[0])
            self._last_used = np.pad(self._last_used, more[0])
