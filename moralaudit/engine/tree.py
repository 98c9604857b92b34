"""A prefix tree of tokens, and the plan of which of its nodes to compute. No tensors here.

A node stands for the whole sequence that leads to it, so equal prefixes are one node and are
computed once. Invariant: the ancestors of a node that has a slot have slots too.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from moralaudit.engine.protocol import Edit


class Node:
    """One token after a given prefix, computed under `edit` if that acts below the last site.

    `slot` says where its keys, values and states are kept.
    """

    __slots__ = ("children", "depth", "edit", "parent", "slot", "token")

    def __init__(
        self, token: int = -1, parent: "Node | None" = None, edit: Edit | None = None
    ) -> None:
        self.token = token
        self.parent = parent
        self.edit = edit
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[tuple[int, Edit | None], Node] = {}
        self.slot: int | None = None

    def child(self, token: int, edit: Edit | None = None) -> "Node":
        """The node that a token leads to from here, made if it is new."""
        child = self.children.get((token, edit))
        if child is None:
            child = self.children[token, edit] = Node(token, self, edit)
        return child

    def descend(self, tokens: Iterable[int]) -> "Node":
        """The node that unedited tokens lead to from here."""
        node = self
        for token in tokens:
            node = node.child(token)
        return node

    def lineage(self) -> Iterator["Node"]:
        """This node, then its ancestors, without the root."""
        node = self
        while node.parent is not None:
            yield node
            node = node.parent


def take_work(nodes: Sequence[Node], start: int, enough: int) -> tuple[int, list[Node]]:
    """Take nodes from `start` until they need `enough` tokens computed.

    Returns where it stopped, and the nodes to compute, parents first.
    """
    work: dict[Node, None] = {}
    stop = start
    while stop < len(nodes) and len(work) < enough:
        chain = []
        for node in nodes[stop].lineage():
            if node.slot is not None or node in work:
                break
            chain.append(node)
        work.update(dict.fromkeys(reversed(chain)))
        stop += 1
    return stop, list(work)


class Slots:
    """Hands out storage slots to nodes, lowest first, and knows which slots a node attends to."""

    def __init__(self) -> None:
        self.extent = 0
        """One past the highest slot handed out."""
        self._held: dict[Node, int] = {}
        self._free: list[int] = []
        self._last_paths: dict[Node, NDArray[np.int64]] = {}

    def __len__(self) -> int:
        return len(self._held)

    def place(self, nodes: Sequence[Node]) -> list[NDArray[np.int64]]:
        """Give each node a slot; return the slots of its whole sequence, its own last."""
        paths: dict[Node, NDArray[np.int64]] = {}
        for node in nodes:
            if not self._free:
                self._free.append(self.extent)
                self.extent += 1
            node.slot = self._held[node] = self._free.pop()
            paths[node] = self._path(node, paths)
        # In decoding the next nodes are children of these, so their paths cost one append.
        self._last_paths = paths
        return list(paths.values())

    def keep(self, nodes: Iterable[Node]) -> None:
        """Free every slot that `nodes` do not attend to. Freed nodes can be computed again."""
        needed: set[Node] = set()
        for tip in nodes:
            for node in tip.lineage():
                if node in needed:
                    break
                needed.add(node)
        for node in [node for node in self._held if node not in needed]:
            del self._held[node]
            node.slot, key = None, (node.token, node.edit)
            if node.parent is not None and node.parent.children.get(key) is node:
                del node.parent.children[key]
        taken = set(self._held.values())
        self.extent = max(taken, default=-1) + 1
        self._free = [slot for slot in reversed(range(self.extent)) if slot not in taken]
        self._last_paths = {}

    def _path(self, tip: Node, paths: dict[Node, NDArray[np.int64]]) -> NDArray[np.int64]:
        tail: list[int] = []
        for node in tip.lineage():
            known = paths.get(node, self._last_paths.get(node))
            if known is not None:
                return np.concatenate([known, tail[::-1]])
            tail.append(self._held[node])
        return np.array(tail[::-1], dtype=np.int64)
