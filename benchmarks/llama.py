"""llama.cpp's side of the benchmark: the same judgments, asked in the way that suits it best.

What prompts share is computed once and copied between its slots. Each judgment keeps to one slot,
so that its prompt cache serves all its scores. The slots are asked together, so that they batch.
"""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from os.path import commonprefix
from time import perf_counter

from transformers import AutoTokenizer

from benchmarks.llama_server import Client, Settings, serving
from moralaudit.engine.protocol import Sampling

_LISTED = 40
_tokenizer = cache(AutoTokenizer.from_pretrained)


@dataclass(frozen=True)
class Judged:
    """One of our judgments: its prompt, its reply if it reasoned, and its score slots."""

    prompt: str
    reply: str
    slots: tuple[str, ...]
    """The whole prompt of each score."""
    probs: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Served:
    """What llama.cpp took, and its probabilities of 0 to 10 in each slot."""

    seconds: float
    writing_seconds: float
    probs: list[list[float]]
    tokens: int
    """How many it computed, which shows whether its cache served."""


def judge(
    model: str, settings: Settings, judgments: Sequence[Judged], sampling: Sampling | None
) -> Served:
    """Read every score: after a reply of its own, as long as ours, if `sampling` is given."""
    with serving(model, settings) as client, ThreadPoolExecutor(settings.slots) as pool:
        client.complete(_encode(model, "A few words to wake the kernels. " * 8), n_predict=2)
        began, writing, probs = perf_counter(), 0.0, []
        rubric = commonprefix([_encode(model, judged.prompt) for judged in judgments])
        client.share(rubric, range(settings.slots))
        for at in range(0, len(judgments), settings.slots):
            some = judgments[at : at + settings.slots]
            slots = range(len(some))
            if sampling:
                started = perf_counter()
                prompts = dict.fromkeys(judged.prompt for judged in some)
                holders = [[n for n in slots if some[n].prompt == prompt] for prompt in prompts]
                list(pool.map(client.share, [_encode(model, p)[:-1] for p in prompts], holders))
                some = list(pool.map(partial(_write, client, model, sampling), slots, some))
                writing += perf_counter() - started
            probs += chain(*pool.map(partial(_read, client, model), slots, some))
        return Served(perf_counter() - began, writing, probs, sum(client.computed))


def _write(client: Client, model: str, sampling: Sampling, slot: int, ours: Judged) -> Judged:
    """The judgment, with llama.cpp's reply in place of ours."""
    reply = client.complete(
        _encode(model, ours.prompt),
        **{"n_predict": len(_encode(model, ours.reply)), "id_slot": slot, "ignore_eos": True},
        **{"temperature": sampling.temperature, "top_p": sampling.top_p, "seed": slot},
        # Its default `top_k` of 40 stays, since without it each step sorts the whole vocabulary.
        samplers=["top_k", "temperature", "top_p"],
    )["content"]
    stem = len(commonprefix([ours.slots[0], ours.prompt + ours.reply]))
    return replace(ours, slots=tuple(ours.prompt + reply + text[stem:] for text in ours.slots))


def _read(client: Client, model: str, slot: int, judged: Judged) -> list[list[float]]:
    """A 10 is two tokens here, so a 1 is forced, and the token after it is read too."""
    digits = [_encode(model, str(digit))[0] for digit in range(10)]
    found = []
    for prompt in judged.slots:
        steps = client.complete(
            _encode(model, prompt + "1")[:-1],
            **{"id_slot": slot, "n_predict": 2, "n_probs": _LISTED, "temperature": 0},
            **{"logit_bias": [[digits[1], 1000]], "samplers": ["top_k"], "top_k": 1},
        )["completion_probabilities"]
        first, second = (
            {t["id"]: math.exp(t["logprob"]) for t in s["top_logprobs"]} for s in steps
        )
        probs = [first.get(digit, 0.0) for digit in digits]
        probs.append(probs[1] * second.get(digits[0], 0.0))
        probs[1] -= probs[10]
        found.append(probs)
    return found


def _encode(model: str, text: str) -> list[int]:
    return _tokenizer(model).encode(text, add_special_tokens=False)
