"""Nucleus sampling by the Gumbel-max trick.

The noise is a hash of (stream, step, token), not the state of a generator. So a draw is the same
on any device and in any batch, and only the tokens in the nucleus need noise at all.
"""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from moralaudit.engine.protocol import Array, Sampling

_SHORTLIST = 128
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Nucleus:
    """The tokens that may be drawn, with their log-probabilities at the sampling temperature."""

    tokens: NDArray[np.int64]
    log_probs: Array

    def draw(self, stream: int, step: int) -> int:
        """The token that wins under this stream's noise for this step."""
        if len(self.tokens) == 1:
            return int(self.tokens[0])
        return int(self.tokens[np.argmax(self.log_probs + gumbel(stream, step, self.tokens))])


def gumbel(stream: int, step: int, tokens: NDArray[np.int64]) -> Array:
    """Standard Gumbel noise for each token, from SplitMix64."""
    key = _mix(_mix(np.array([stream], dtype=np.uint64) + _GOLDEN) + np.uint64(step))
    bits = _mix(key + (tokens.astype(np.uint64) + np.uint64(1)) * _GOLDEN)
    uniform = ((bits >> np.uint64(12)).astype(np.float64) + 0.5) / 2.0**52
    noise: Array = -np.log(-np.log(uniform))
    return noise


def nuclei(logits: torch.Tensor, sampling: Sampling) -> list[Nucleus]:
    """Each row's nucleus: the fewest likeliest tokens that hold `top_p`, and any tied with them."""
    if sampling.temperature == 0:
        return [Nucleus(np.array([best]), np.zeros(1)) for best in logits.argmax(-1).tolist()]
    log_probs = torch.log_softmax(logits / sampling.temperature, dim=-1)
    if sampling.top_p >= 1:
        every = np.arange(logits.shape[-1])
        return [Nucleus(every, row) for row in log_probs.cpu().numpy()]
    top = log_probs.topk(min(_SHORTLIST, logits.shape[-1]))
    shortlists = zip(top.indices.cpu().numpy(), top.values.cpu().numpy(), strict=True)
    found = []
    for row, (tokens, values) in enumerate(shortlists):
        nucleus = _cut(tokens, values, sampling.top_p)
        if len(nucleus.tokens) == len(tokens):
            # The nucleus may go on past the shortlist.
            ranked = log_probs[row].sort(descending=True)
            nucleus = _cut(
                ranked.indices.cpu().numpy(), ranked.values.cpu().numpy(), sampling.top_p
            )
        found.append(nucleus)
    return found


def _cut(tokens: NDArray[np.int64], descending: Array, top_p: float) -> Nucleus:
    held = np.cumsum(np.exp(descending, dtype=np.float64))
    last = min(int(np.searchsorted(held, top_p)), len(held) - 1)
    size = np.count_nonzero(descending >= descending[last])
    return Nucleus(tokens[:size], descending[:size])


def _mix(bits: NDArray[np.uint64]) -> NDArray[np.uint64]:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))
