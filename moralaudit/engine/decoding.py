"""The generation loop: schedule, run, sample.

Branches that have written the same tokens stand on the same node, whatever their seed or their
last-layer edit, and so share one forward pass until their tokens differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from time import monotonic

from moralaudit.engine.logits import Logits
from moralaudit.engine.paths import Path, Place
from moralaudit.engine.protocol import Sampling
from moralaudit.engine.sampling import Nucleus, nuclei
from moralaudit.engine.tree import Node


@dataclass
class Branch:
    """A reply being written."""

    path: Path
    place: Place
    stream: int
    tokens: list[int] = field(default_factory=list)
    finished: bool = False
    seconds: float = 0.0
    """The time of the passes that it took part in; waiting its turn does not count."""

    def timed_out(self, sampling: Sampling) -> bool:
        """Whether the timeout cut it."""
        return not self.finished and self.seconds > (sampling.timeout_s or float("inf"))

    def goes_on(self, sampling: Sampling) -> bool:
        """Whether it needs another step."""
        cut = len(self.tokens) >= sampling.max_new_tokens or self.timed_out(sampling)
        return not (self.finished or cut)


@dataclass(frozen=True)
class Decoder:
    """Writes branches to their end."""

    logits: Logits
    stop_tokens: frozenset[int]

    def run(self, branches: Sequence[Branch], sampling: Sampling, exact: Sequence[int]) -> None:
        """Extend each branch until it stops or is cut."""
        waiting = list(branches)
        while waiting:
            active, began = self._schedule(waiting), monotonic()
            nucleus_of: dict[Place, Nucleus] = {}
            places = list(dict.fromkeys(branch.place for branch in active))
            for chunk, logits in self.logits.chunks(places, exact):
                nucleus_of.update(zip(chunk, nuclei(logits, sampling), strict=True))
            seconds = monotonic() - began
            for branch in active:
                branch.seconds += seconds
                token = nucleus_of[branch.place].draw(branch.stream, len(branch.tokens))
                self._advance(branch, token)
                branch.finished |= token in sampling.stop_after
            waiting[: len(active)] = [branch for branch in active if branch.goes_on(sampling)]

    def _schedule(self, waiting: Sequence[Branch]) -> Sequence[Branch]:
        """The first branches that fit in memory together. The rest move up as these end."""
        nodes: set[Node] = set()
        tokens = 0
        for count, branch in enumerate(waiting):
            node = branch.place[0]
            if node not in nodes:
                nodes.add(node)
                tokens += node.depth
            if count and (tokens > self.logits.runner.budget or len(nodes) > self.logits.max_rows):
                return waiting[:count]
        return waiting[:]

    def _advance(self, branch: Branch, token: int) -> None:
        if token in self.stop_tokens:
            branch.finished = True
        else:
            branch.tokens.append(token)
            branch.place = branch.path.next(branch.place[0], token, len(branch.tokens))
