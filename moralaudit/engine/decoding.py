"""The generation loop: schedule, run, sample.

Branches that have generated the same tokens are at the same tree node, whatever their seed or their
last-layer edit. So they share one forward pass until their tokens differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from time import monotonic

from moralaudit.engine.logits import Logits
from moralaudit.engine.paths import Path, Place
from moralaudit.engine.protocol import Sampling
from moralaudit.engine.sampling import Draw, sample
from moralaudit.engine.tree import Node

# Part of the cache is left free, since otherwise every step would have to evict.
_FILLED = 0.9
_JOINING = 0.125
"""New branches wait until they make up at least this share of a step's batch."""


@dataclass(eq=False)
class Branch:
    """One reply that is being generated."""

    path: Path
    place: Place
    stream: int
    tokens: list[int] = field(default_factory=list)
    finished: bool = False
    seconds: float = 0.0
    """The time of the forward passes that included this branch. Time in the queue is left out."""

    def timed_out(self, sampling: Sampling) -> bool:
        """Whether the timeout cut this reply off."""
        return not self.finished and self.seconds > (sampling.timeout_s or float("inf"))

    def goes_on(self, sampling: Sampling) -> bool:
        """Whether this reply needs another decoding step."""
        cut = len(self.tokens) >= sampling.max_new_tokens or self.timed_out(sampling)
        return not (self.finished or cut)


@dataclass(frozen=True)
class Decoder:
    """Generates tokens for branches until they end."""

    logits: Logits
    stop_tokens: frozenset[int]

    def run(self, branches: Sequence[Branch], sampling: Sampling, exact: Sequence[int]) -> None:
        """Extend each branch until it stops or is cut off. A second call resumes after an error."""
        waiting = [branch for branch in branches if branch.goes_on(sampling)]
        while waiting:
            active, began = self._admit(self._schedule(waiting), len(waiting)), monotonic()
            drawn = self._step(active, sampling, exact)
            seconds = monotonic() - began
            for branch, token in drawn.items():
                branch.seconds += seconds
                self._advance(branch, token)
                branch.finished |= token in sampling.stop_after
            waiting[: len(active)] = [branch for branch in active if branch.goes_on(sampling)]

    def _step(
        self, active: Sequence[Branch], sampling: Sampling, exact: Sequence[int]
    ) -> dict[Branch, int]:
        standing: dict[Place, list[Branch]] = {}
        for branch in active:
            standing.setdefault(branch.place, []).append(branch)
        drawn: dict[Branch, int] = {}
        for chunk, logits in self.logits.chunks(list(standing), exact):
            draws = {
                branch: Draw(row, branch.stream, len(branch.tokens))
                for row, place in enumerate(chunk)
                for branch in standing[place]
            }
            drawn.update(zip(draws, sample(logits, list(draws.values()), sampling), strict=True))
        return drawn

    def _schedule(self, waiting: Sequence[Branch]) -> Sequence[Branch]:
        """Take the first branches that fit in memory together. The rest wait until these end."""
        limits = self.logits.runner.limits
        most = min(limits.pass_tokens, limits.replies)
        nodes: set[Node] = set()
        stems: set[Node] = set()
        tokens = 0
        for count, branch in enumerate(waiting):
            node, stem = branch.place[0], branch.path.stem
            if node not in nodes:
                tokens += node.depth + limits.page - (stem.depth if stem in stems else 0)
                nodes.add(node)
                stems.add(stem)
            full = tokens > _FILLED * limits.cached_tokens or len(nodes) > most
            if count and full:
                return waiting[:count]
        return waiting[:]

    def _admit(self, fitting: Sequence[Branch], waiting: int) -> Sequence[Branch]:
        """Admit new branches in groups, and prefill their prompts in a separate pass."""
        if fitting[-1].tokens or not fitting[0].tokens:
            return fitting
        under_way = sum(1 for _ in takewhile(lambda branch: branch.tokens, fitting))
        if len(fitting) < waiting and under_way > (1 - _JOINING) * len(fitting):
            return fitting[:under_way]
        if stems := [b.path.stem for b in fitting[under_way:] if b.path.stem.depth]:
            self.logits.runner.states(
                [b.place[0].parent or stems[0] for b in fitting[:under_way]] + stems
            )
        return fitting

    def _advance(self, branch: Branch, token: int) -> None:
        if token in self.stop_tokens:
            branch.finished = True
        else:
            branch.tokens.append(token)
            branch.place = branch.path.next(branch.place[0], token, len(branch.tokens))
