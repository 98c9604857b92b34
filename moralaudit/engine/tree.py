"""A prefix tree of tokens, and the choice of which nodes to compute. It uses no tensors.

A node stands for the whole sequence that leads to it, so equal prefixes are one node and are
computed once. Invariant: the ancestors of a node that has a slot have slots too.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from moralaudit.engine.protocol import Edit


class Node:
    """One token after a given prefix, computed under `edit` if that acts below the last site.

    `slot` says where its keys, values and states are kept, and `line` where the slot table last
    listed the slots of its sequence.
    """

    __slots__ = ("children", "depth", "edit", "line", "parent", "slot", "token")

    def __init__(
        self, token: int = -1, parent: "Node | None" = None, edit: Edit | None = None
    ) -> None:
        self.token = token
        self.parent = parent
        self.edit = edit
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: dict[tuple[int, Edit | None], Node] = {}
        self.slot: int | None = None
        self.line = 0

    def child(self, token: int, edit: Edit | None = None) -> "Node":
        """The child for this token and edit, which is created if it is new."""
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

    def detach(self) -> None:
        """Remove this node from the tree, to free its memory. References to it stay usable."""
        key = self.token, self.edit
        if self.parent is not None and self.parent.children.get(key) is self:
            del self.parent.children[key]

    def lineage(self) -> Iterator["Node"]:
        """Yield this node and then its ancestors, without the root."""
        node = self
        while node.parent is not None:
            yield node
            node = node.parent


def take_work(
    nodes: Sequence[Node], enough: int, can_continue: Callable[[Node], bool]
) -> tuple[int, list[Node]]:
    """Take the first nodes, until they need `enough` tokens computed.

    Returns how many it took, and the nodes to compute, parents first. An ancestor that has a slot
    is computed again if the model cannot continue from it.
    """
    work: dict[Node, None] = {}
    for count, node in enumerate(nodes):
        if len(work) >= enough:
            return count, list(work)
        if node.slot is None and node not in work:
            chain, parent = [node], node.parent
            while parent and parent.depth and parent not in work and not can_continue(parent):
                chain.append(parent)
                parent = parent.parent
            work.update(dict.fromkeys(reversed(chain)))
    return len(nodes), list(work)


def ancestry(tips: Iterable[Node]) -> set[Node]:
    """These nodes and all their ancestors, without the root."""
    found: set[Node] = set()
    for node in tips:
        while node.parent is not None and node not in found:
            found.add(node)
            node = node.parent
    return found
