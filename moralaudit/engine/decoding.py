"""The generation loop: schedule, run, sample.

Branches that have written the same tokens stand on the same node, whatever their seed or edit,
and so share one forward pass until their tokens differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch

from moralaudit.engine.head import Head
from moralaudit.engine.protocol import Sampling
from moralaudit.engine.runner import Runner
from moralaudit.engine.sampling import nuclei
from moralaudit.engine.tree import Node


@dataclass
class Branch:
    """A reply being written."""

    node: Node
    stream: int
    scale: float
    tokens: list[int] = field(default_factory=list)
    finished: bool = False


@dataclass(frozen=True)
class Decoder:
    """Writes branches to their end, with at most `max_rows` rows of logits in memory."""

    runner: Runner
    head: Head
    stop_tokens: frozenset[int]
    max_rows: int

    def run(
        self,
        branches: Sequence[Branch],
        sampling: Sampling,
        exact: Sequence[int],
        shift: torch.Tensor,
    ) -> None:
        """Extend each branch until it stops or reaches the cap."""
        waiting = list(branches)
        while waiting:
            active = self._schedule(waiting)
            row_of = {node: row for row, node in enumerate(dict.fromkeys(b.node for b in active))}
            linear = self.head.linear(self.runner.states(list(row_of)), exact)
            edits = list(dict.fromkeys((row_of[b.node], b.scale) for b in active))
            found = nuclei(self.head.edited(linear, edits, shift), sampling)
            nucleus_of = dict(zip(edits, found, strict=True))
            for branch in active:
                nucleus = nucleus_of[row_of[branch.node], branch.scale]
                self._advance(branch, nucleus.draw(branch.stream, len(branch.tokens)))
            waiting[: len(active)] = [
                b for b in active if not b.finished and len(b.tokens) < sampling.max_new_tokens
            ]

    def _schedule(self, waiting: Sequence[Branch]) -> Sequence[Branch]:
        """The first branches that fit in memory together. The rest move up as these end."""
        nodes: set[Node] = set()
        rows: set[tuple[Node, float]] = set()
        tokens = 0
        for count, branch in enumerate(waiting):
            if branch.node not in nodes:
                nodes.add(branch.node)
                tokens += branch.node.depth
            rows.add((branch.node, branch.scale))
            if count and (tokens > self.runner.budget or len(rows) > self.max_rows):
                return waiting[:count]
        return waiting[:]

    def _advance(self, branch: Branch, token: int) -> None:
        if token in self.stop_tokens:
            branch.finished = True
        else:
            branch.tokens.append(token)
            branch.node = branch.node.descend([token])
