"""A prefix tree of tokens, and the plan of which of its nodes to compute. No tensors here.

A node stands for the whole sequence that leads to it, so equal prefixes are one node and are
computed once. Invariant: the ancestors of a node that has a slot have slots too.
"""

from collections.abc import Iterable, Iterator, Sequence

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
