"""Allocates cache slots to nodes, a page at a time. It uses no tensors.

Prompts fill pages densely. A reply that is being decoded gets pages of its own, so that attention
can read them in place. That only affects speed: any placement gives the same result.
"""

from collections.abc import Iterable

from moralaudit.engine.tree import Node, ancestry


class Slots:
    """Tracks which slots are taken, and by which nodes."""

    def __init__(self, page: int) -> None:
        self.page = page
        self.pages = 0
        """One past the highest page in use."""
        self._held: dict[Node, int] = {}
        self._free_pages: list[int] = []
        self._open: set[int] = set()
        """The next slot of each page that is partly filled."""
        self._dense = -1
        """The slot for the next prompt token, or -1 if a new page is needed."""

    def __len__(self) -> int:
        """The number of slots in all pages that are in use."""
        return (self.pages - len(self._free_pages)) * self.page

    def place(self, nodes: Iterable[Node], is_decode: bool) -> None:
        """Give a slot to each node that has none."""
        for node in nodes:
            if node.slot is not None:
                continue
            if is_decode:
                after_parent = self._held.get(node.parent or node, -1) + 1
                slot = self._take(-1 if after_parent == self._dense else after_parent)
            else:
                slot = self._take(self._dense)
                self._dense = slot + 1
            node.slot = self._held[node] = slot

    def keep(self, nodes: Iterable[Node]) -> None:
        """Free every slot that `nodes` do not attend to. Freed nodes can be computed again."""
        needed = ancestry(nodes)
        for node in [node for node in self._held if node not in needed]:
            del self._held[node]
            node.slot = None
            node.detach()
        used = {slot // self.page for slot in self._held.values()}
        self.pages = max(used, default=-1) + 1
        self._free_pages = [page for page in reversed(range(self.pages)) if page not in used]
        self._open = {slot for slot in self._open if slot // self.page in used}
        self._dense = self._dense if self._dense in self._open else -1

    def _take(self, wanted: int) -> int:
        """Take the wanted slot if it is open, or else the first slot of the lowest free page."""
        if wanted in self._open:
            self._open.remove(wanted)
            slot = wanted
        elif self._free_pages:
            slot = self._free_pages.pop() * self.page
        else:
            slot = self.pages * self.page
            self.pages += 1
        if (slot + 1) % self.page:
            self._open.add(slot + 1)
        return slot
