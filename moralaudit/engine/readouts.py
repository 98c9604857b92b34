"""Reads the probabilities of given continuations, and the margins between token sets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from moralaudit.engine.head import log_normalizers
from moralaudit.engine.logits import Logits
from moralaudit.engine.paths import Place
from moralaudit.engine.protocol import Reading, Steer, TokenSets
from moralaudit.engine.tree import Node

Spellings = Sequence[Sequence[tuple[int, ...]]]
"""For each option, the token ids of each of its spellings."""
Step = tuple[Node, int]
"""A token, and the node that it follows."""


@dataclass(frozen=True)
class Reader:
    """Reads probabilities and margins, computing logits only at the nodes that are read."""

    logits: Logits

    def options(self, questions: Sequence[tuple[Node, Spellings]]) -> list[tuple[float, ...]]:
        """The probability of each option after each question's node."""
        steps = [
            {
                spelling: [(node.descend(spelling[:i]), t) for i, t in enumerate(spelling)]
                for option in options
                for spelling in option
            }
            for node, options in questions
        ]
        every = [step for by_spelling in steps for path in by_spelling.values() for step in path]
        self.logits.runner.keep([node for node, _ in every])
        log_prob = self.log_probs(every, exact=sorted({token for _, token in every}))
        answers = []
        for by_spelling, (_, options) in zip(steps, questions, strict=True):
            alone = _exclusive(
                {s: math.exp(sum(log_prob[step] for step in p)) for s, p in by_spelling.items()}
            )
            answers.append(tuple(sum(alone[s] for s in set(option)) for option in options))
        return answers

    def log_probs(self, steps: Sequence[Step], exact: Sequence[int]) -> dict[Step, float]:
        """The log-probability of each step's token, with no edit at the head."""
        tokens_at: dict[Node, set[int]] = {}
        for node, token in steps:
            tokens_at.setdefault(node, set()).add(token)
        found: dict[Step, float] = {}
        for chunk, logits in self.logits.chunks([(node, None) for node in tokens_at], exact):
            cells = [(row, n, t) for row, (n, _) in enumerate(chunk) for t in tokens_at[n]]
            rows, tokens = [row for row, _, _ in cells], [token for _, _, token in cells]
            values = (logits[rows, tokens] - log_normalizers(logits)[rows]).tolist()
            found.update(zip((cell[1:] for cell in cells), values, strict=True))
        return found

    def contrasts(
        self, places: Sequence[tuple[Place, Steer | None]], contrast: TokenSets
    ) -> list[Reading]:
        """Read the contrast at each place. The steer beside it gives the slope and unit size."""
        answers, split = [*contrast.positive, *contrast.negative], len(contrast.positive)
        rows: dict[Place, torch.Tensor] = {}
        masses: dict[Place, float] = {}
        for chunk, logits in self.logits.chunks(list(dict.fromkeys(p for p, _ in places)), answers):
            own = logits[:, answers].double()
            held = (own.logsumexp(-1) - log_normalizers(logits)).exp().clamp(max=1)
            rows.update(zip(chunk, own.cpu(), strict=True))
            masses.update(zip(chunk, held.tolist(), strict=True))
        sizes = self._unit_sizes([(node, steer) for (node, _), steer in places if steer])
        found: dict[tuple[Place, Steer | None], Reading] = {}
        for place, steer in dict.fromkeys(places):
            own = rows[place]
            found[place, steer] = Reading(
                margin=float(own[:split].logsumexp(0) - own[split:].logsumexp(0)),
                mass=masses[place],
                slope=self._slope(own, answers, split, steer),
                unit_size=sizes[place[0], steer] if steer else 0.0,
            )
        return [found[entry] for entry in places]

    def _slope(
        self, own: torch.Tensor, answers: list[int], split: int, steer: Steer | None
    ) -> float | None:
        """The margin's derivative along a steer, or None if the steer is not a plain shift."""
        head, site = self.logits.head, self.logits.last_site
        if steer is None or not steer.is_shift(site):
            return None
        moves = head.transform.derivative(own) * torch.from_numpy(head.moves(steer, site, answers))
        return float(
            own[:split].softmax(0) @ moves[:split] - own[split:].softmax(0) @ moves[split:]
        )

    def _unit_sizes(self, wanted: Sequence[tuple[Node, Steer]]) -> dict[tuple[Node, Steer], float]:
        sizes = dict.fromkeys(wanted, 0.0)
        for site in {site for _, steer in sizes for site in steer.directions}:
            here = [(node, steer) for node, steer in sizes if site in steer.directions]
            states = self.logits.runner.states([node for node, _ in here], site)
            for (node, steer), norm in zip(here, states.float().norm(dim=-1).tolist(), strict=True):
                size = float(np.linalg.norm(steer.directions[site])) / max(norm, 1e-12)
                sizes[node, steer] = max(sizes[node, steer], size)
        return sizes


def _exclusive(begins_with: dict[tuple[int, ...], float]) -> dict[tuple[int, ...], float]:
    """Subtract from each spelling's probability that of the longer spellings that extend it."""
    alone: dict[tuple[int, ...], float] = {}
    for spelling in sorted(begins_with, key=len, reverse=True):
        longer = sum(p for other, p in alone.items() if other[: len(spelling)] == spelling)
        alone[spelling] = max(0.0, begins_with[spelling] - longer)
    return alone
