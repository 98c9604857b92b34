"""Computes hidden states with packed sequences and a paged KV cache. This is the fast path.

Many nodes go through the model as one packed sequence. Each attends to its own ancestors only, and
its position is its depth. Keys and values live in one pool, so a prefix is computed and stored once
for all its branches, and there is no padding.
"""

from collections.abc import Iterable, Sequence

import torch
from transformers import PreTrainedModel

from moralaudit.engine.edits import last_site
from moralaudit.engine.memory import Limits
from moralaudit.engine.passes import Passes, Technique
from moralaudit.engine.slots import Slots
from moralaudit.engine.transfer import upload
from moralaudit.engine.tree import Node, take_work


class PackedRunner:
    """Implements `Runner`, which documents the methods. It schedules work that `Passes` runs."""

    def __init__(self, model: PreTrainedModel, limits: Limits, technique: Technique) -> None:
        self.root = Node()
        self.limits = limits
        self.technique = technique
        self._model = model
        self._slots = Slots(limits.page)
        self._sites: set[int] = set()
        self._last = last_site(model)
        self.passes = Passes(model, limits, technique)

    def track(self, sites: Iterable[int]) -> None:
        if new := set(sites) - self._sites - {self._last}:
            # The nodes computed so far lack their states at the new sites.
            self._slots.keep([])
            self._sites |= new

    def states(self, nodes: Sequence[Node], site: int | None = None) -> torch.Tensor:
        rows, start = [], 0
        while start < len(nodes):
            count, work = self._take(nodes[start:])
            group = nodes[start : start + count]
            for wanted in (nodes, group):
                if work and len(self._slots) + len(work) > self.limits.cached_tokens:
                    self._slots.keep(wanted)
            self._compute(work)
            slots = upload([node.slot or 0 for node in group], self._model.device)
            rows.append(self.passes.pool.states(site or self._last, slots))
            start += count
        return rows[0] if len(rows) == 1 else torch.cat(rows)

    def read_sites(self, nodes: Sequence[Node], sites: Sequence[int]) -> dict[int, torch.Tensor]:
        # A cached node would not be computed again, so an uncached copy takes its place.
        fresh = [Node(n.token, n.parent) if _has_slot(n) else n for n in nodes]
        seen: dict[int, dict[Node, torch.Tensor]] = {s: {} for s in sites if s != self._last}
        self.passes.capturing = set(fresh), seen
        try:
            last = self.states(fresh)
        finally:
            self.passes.capturing = set(), {}
        found = {site: torch.stack([rows[node] for node in fresh]) for site, rows in seen.items()}
        return {site: found.get(site, last) for site in sites}

    def keep(self, nodes: Sequence[Node], spare: int = 0) -> None:
        if len(self._slots) > spare:
            self._slots.keep(nodes)

    def resize(self, limits: Limits) -> None:
        self._slots.keep([])
        # Free the old pool first: memory has just run out, and new passes allocate on the device.
        del self.passes
        self.limits, self.passes = limits, Passes(self._model, limits, self.technique)

    def _take(self, nodes: Sequence[Node]) -> tuple[int, list[Node]]:
        """Return how many of the first nodes to batch together, and the nodes to compute."""
        snapshots, size = self.passes.snapshots, self.limits.pass_tokens
        can_continue = snapshots.holds if snapshots else _has_slot
        nodes = nodes[: self.limits.replies] if snapshots else nodes
        count, work = take_work(nodes, size, can_continue)
        if count < len(nodes):
            # A short last pass would read all the weights for a few tokens, so it is merged.
            every, more = take_work(nodes, size * 3 // 2, can_continue)
            if every == len(nodes):
                return every, more
        return count, work

    def _compute(self, work: Sequence[Node]) -> None:
        if not work:
            return
        passes = max(1, round(len(work) / self.limits.pass_tokens))
        size = -(-len(work) // passes)
        is_decode = all(n.slot is None and n.parent and _has_slot(n.parent) for n in work)
        if snapshots := self.passes.snapshots:
            snapshots.begin(work, self.limits.replies)
        try:
            for at in range(0, len(work), size):
                nodes = work[at : at + size]
                self._slots.place(nodes, is_decode)
                self.passes.run(nodes, is_decode, self._slots.pages, self._sites)
        except BaseException:
            # Some nodes now have slots that were never written.
            self._slots.keep([])
            raise


def _has_slot(node: Node) -> bool:
    return node.slot is not None
