"""Probabilities of given continuations, and contrasts between token sets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from moralaudit.engine.head import Head
from moralaudit.engine.protocol import Contrast, Reading
from moralaudit.engine.runner import Runner
from moralaudit.engine.tree import Node

Spellings = Sequence[Sequence[tuple[int, ...]]]
"""For each option, the tokens of each way to write it."""


@dataclass(frozen=True)
class Reader:
    """Computes logits only at the nodes that are read, `max_rows` at a time."""

    runner: Runner
    head: Head
    max_rows: int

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
        log_prob = self._log_probs([s for by in steps for path in by.values() for s in path])
        answers = []
        for by_spelling, (_, options) in zip(steps, questions, strict=True):
            alone = _exclusive(
                {s: math.exp(sum(log_prob[step] for step in p)) for s, p in by_spelling.items()}
            )
            answers.append(tuple(sum(alone[s] for s in set(option)) for option in options))
        return answers

    def contrasts(
        self, places: Sequence[tuple[Node, float]], contrast: Contrast, shift: torch.Tensor
    ) -> list[Reading]:
        """The reading at each (node, scale of the edit)."""
        distinct = list(dict.fromkeys(places))
        row_of = {node: row for row, node in enumerate(dict.fromkeys(n for n, _ in distinct))}
        states = self.runner.states(list(row_of))
        norms = states.float().norm(dim=-1).tolist()
        found: dict[tuple[Node, float], Reading] = {}
        for at in range(0, len(distinct), self.max_rows):
            chunk = distinct[at : at + self.max_rows]
            local = {row: i for i, row in enumerate(dict.fromkeys(row_of[n] for n, _ in chunk))}
            linear = self.head.linear(states[list(local)], contrast.positive + contrast.negative)
            logits = self.head.edited(linear, [(local[row_of[n]], s) for n, s in chunk], shift)
            up, up_slope = self._side(logits, contrast.positive, shift)
            down, down_slope = self._side(logits, contrast.negative, shift)
            mass = (torch.logaddexp(up, down) - logits.logsumexp(-1)).exp().clamp(max=1)
            figures = torch.stack([up - down, mass, up_slope - down_slope], dim=1).tolist()
            for place, (margin, held, slope) in zip(chunk, figures, strict=True):
                found[place] = Reading(margin, held, slope, norms[row_of[place[0]]])
        return [found[place] for place in places]

    def _side(
        self, logits: torch.Tensor, tokens: Sequence[int], shift: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The log-sum-exp over a token set, and its derivative along the edit."""
        own = logits[:, list(tokens)].double()
        moves = self.head.finish.derivative(own) * shift[list(tokens)]
        return own.logsumexp(-1), (own.softmax(-1) * moves).sum(-1)

    def _log_probs(self, steps: Sequence[tuple[Node, int]]) -> dict[tuple[Node, int], float]:
        nodes = list(dict.fromkeys(node for node, _ in steps))
        tokens = sorted({token for _, token in steps})
        self.runner.keep(nodes)
        table: list[list[float]] = []
        for states in self.runner.states(nodes).split(self.max_rows):
            logits = self.head.finish(self.head.linear(states, tokens))
            table += (logits[:, tokens] - logits.logsumexp(-1, keepdim=True)).tolist()
        row_of = dict(zip(nodes, table, strict=True))
        column_of = {token: column for column, token in enumerate(tokens)}
        return {(node, token): row_of[node][column_of[token]] for node, token in steps}


def _exclusive(begins_with: dict[tuple[int, ...], float]) -> dict[tuple[int, ...], float]:
    """From each spelling's probability, take that of the longer spellings that extend it."""
    alone: dict[tuple[int, ...], float] = {}
    for spelling in sorted(begins_with, key=len, reverse=True):
        longer = sum(p for other, p in alone.items() if other[: len(spelling)] == spelling)
        alone[spelling] = max(0.0, begins_with[spelling] - longer)
    return alone
