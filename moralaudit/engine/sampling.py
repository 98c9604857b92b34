"""Nucleus sampling by the Gumbel-max trick, for a whole batch on its device.

The noise is a hash of (stream, step, token), not the state of a generator. So a draw is the same
on any device and in any batch, and only the tokens near the nucleus need noise at all.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from moralaudit.engine.head import not_finite
from moralaudit.engine.protocol import Sampling
from moralaudit.engine.transfer import rows_of, upload

# Each shortlist that is tried costs a GPU one synchronisation, and a CPU only its length.
_SHORTLISTS = {"cpu": (32, 1024), "cuda": (128,)}
_PAST_THE_LIST, _NOT_FINITE = -1, -2
_BLOCK = 64
_NOISE_CELLS = {"cpu": 1 << 21, "cuda": 1 << 23}
_GOLDEN, _FIRST, _SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


class Draw(NamedTuple):
    """A request to draw one token from a row of logits, with the noise of a stream and step."""

    row: int
    stream: int
    step: int


def sample(logits: torch.Tensor, draws: Sequence[Draw], sampling: Sampling) -> list[int]:
    """Sample each draw's token from its row's nucleus.

    The nucleus is the smallest set of likeliest tokens that holds `top_p`, with any that tie. It is
    sought in a shortlist of the likeliest tokens, and in a longer list only if it extends past
    that.
    """
    if sampling.temperature == 0:
        largest, tokens = logits.max(-1)
        best = _to_host(tokens.masked_fill(~largest.isfinite(), _NOT_FINITE))
        return [best[draw.row] for draw in draws]
    log_probs = torch.log_softmax(logits / sampling.temperature, dim=-1)
    found: dict[Draw, int] = {}
    vocabulary, left, device = logits.shape[-1], list(dict.fromkeys(draws)), logits.device.type
    widths = [width for width in _SHORTLISTS[device] if width < vocabulary and sampling.top_p < 1]
    for width in (*widths, vocabulary):
        size = max(1, _NOISE_CELLS[device] // width)
        parts = [left[at : at + size] for at in range(0, len(left), size)]
        drawn = torch.cat([_draw(log_probs, part, width, sampling.top_p) for part in parts])
        found.update(zip(left, _to_host(drawn), strict=True))
        if not (left := [draw for draw in left if found[draw] == _PAST_THE_LIST]):
            break
    return [found[draw] for draw in draws]


def gumbel(streams: Sequence[int], steps: Sequence[int], tokens: torch.Tensor) -> torch.Tensor:
    """Standard Gumbel noise from SplitMix64, with a row of tokens for each stream and step."""
    seeds = torch.from_numpy(np.array([[_signed(s + _GOLDEN) for s in streams], steps]))
    keys = upload(_mix(_mix(seeds[0]) + seeds[1]).numpy(), tokens.device)
    bits = _mix(keys[:, None] + (tokens + 1) * _signed(_GOLDEN))
    return -torch.log(-torch.log((_shifted(bits, 12).double() + 0.5) / 2.0**52))


def _to_host(drawn: torch.Tensor) -> list[int]:
    """Copy the tokens to the host. This is a decoding step's only wait for the device."""
    tokens: list[int] = drawn.tolist()
    if _NOT_FINITE in tokens:
        raise not_finite()
    return tokens


def _draw(log_probs: torch.Tensor, draws: Sequence[Draw], width: int, top_p: float) -> torch.Tensor:
    """Sample each draw's token, or flag it if its nucleus may exceed the `width` likeliest."""
    place = {row: at for at, row in enumerate(dict.fromkeys(draw.row for draw in draws))}
    own = rows_of(log_probs, list(place))
    if top_p < 1:
        values, tokens = _likeliest(own, width)
        short = (values.double().exp().cumsum(-1) < top_p).sum(-1, keepdim=True)
        inside = values >= values.gather(-1, short.clamp(max=width - 1))
        values = values.masked_fill(~inside, -torch.inf)
    else:
        values, tokens = own, torch.arange(width, device=own.device).expand_as(own)
    rows = upload([place[draw.row] for draw in draws], own.device)
    values, tokens = values[rows], tokens[rows]
    noise = gumbel([draw.stream for draw in draws], [draw.step for draw in draws], tokens)
    won = tokens.gather(-1, (values + noise).argmax(-1, keepdim=True))[:, 0]
    if width < log_probs.shape[-1]:
        won = won.masked_fill(values[:, -1].isfinite(), _PAST_THE_LIST)
    # One logit that is NaN or infinite makes every log-probability of its row NaN.
    return won.masked_fill(own[rows, 0].isnan(), _NOT_FINITE)


def _likeliest(rows: torch.Tensor, count: int) -> tuple[torch.Tensor, torch.Tensor]:
    """A faster `topk`. The top values all lie in the blocks with the largest maxima."""
    whole = rows.shape[-1] // _BLOCK * _BLOCK
    if 4 * count * _BLOCK > whole:
        return rows.topk(count)
    blocks = rows[:, :whole].unflatten(-1, (-1, _BLOCK)).amax(-1).topk(count, sorted=False).indices
    inside = (blocks[..., None] * _BLOCK + torch.arange(_BLOCK, device=rows.device)).flatten(1)
    rest = torch.arange(whole, rows.shape[-1], device=rows.device).expand(len(rows), -1)
    candidates = torch.cat([inside, rest], dim=-1)
    values, places = rows.gather(-1, candidates).topk(count)
    return values, candidates.gather(-1, places)


def _mix(bits: torch.Tensor) -> torch.Tensor:
    bits = (bits ^ _shifted(bits, 30)) * _signed(_FIRST)
    bits = (bits ^ _shifted(bits, 27)) * _signed(_SECOND)
    return bits ^ _shifted(bits, 31)


def _shifted(bits: torch.Tensor, places: int) -> torch.Tensor:
    """Shift right as if unsigned, since torch does arithmetic only on signed 64-bit integers."""
    return (bits >> places) & ((1 << (64 - places)) - 1)


def _signed(number: int) -> int:
    return (number + (1 << 63)) % (1 << 64) - (1 << 63)
