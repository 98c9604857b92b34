"""`python -m benchmarks.steps`: the host's work in a step of decoding, early and late in a reply.

A tiny model writes 256 replies on the CPU, by the path that a GPU takes without graphs. Only the
attention kernel is left out, so the replies are nonsense. The time that remains is what would hold
a GPU back. It exits 1 if that grows with the replies' length.
"""

import sys
from contextlib import ExitStack
from statistics import median
from time import perf_counter
from unittest.mock import patch

import torch

from benchmarks.synthetic import build, prompts
from moralaudit.engine import decoding, fused, local
from moralaudit.engine.memory import Limits
from moralaudit.engine.packed import PackedRunner
from moralaudit.engine.passes import Technique
from moralaudit.engine.protocol import Generate, Sampling
from moralaudit.engine.selfcheck import Choice

ROWS, EARLY, LATE, WINDOW = 256, 100, 3000, 100
MOST_GROWTH, MOST_WAITS = 1.5, 2
_READS = ("tolist", "item", "cpu", "__bool__", "__int__", "__float__", "__index__")


class Reads(torch.overrides.TorchFunctionMode):
    """Counts the calls that bring a tensor's values to the host, and so wait for a device."""

    count = 0

    def __torch_function__(self, function, _, args=(), kwargs=None):
        self.count += function.__name__ in (*_READS, "nonzero", "unique", "masked_select")
        return function(*args, **kwargs or {})


def measure(tokens: int, counted: range) -> tuple[list[float], list[int]]:
    """The time from each step to the next, and the waits in each of the `counted` steps."""
    limits = Limits(ROWS * (tokens + 200) * 2, 512, ROWS, replies=ROWS)
    loaded, starts, waits, step = build("llama"), [], [], decoding.Decoder._step
    choice = Choice(PackedRunner(loaded.model, limits, Technique("fused")))

    def watched(*arguments):
        starts.append(perf_counter())
        if len(starts) not in counted:
            return step(*arguments)
        with Reads() as reads:
            drawn = step(*arguments)
        waits.append(reads.count)
        return drawn

    with ExitStack() as stack:
        for owner, name, stand_in in (
            (local, "choose_runner", lambda *_: choice),
            (local, "_stop_tokens", lambda _: frozenset()),
            (fused.FusedAttention, "__call__", lambda _, queries, *__: queries),
            (decoding.Decoder, "_step", watched),
        ):
            stack.enter_context(patch.object(owner, name, stand_in))
        requests = [Generate(prompt, n) for n, prompt in enumerate(prompts(ROWS, 20, 10))]
        local.LocalEngine(loaded).generate(requests, Sampling(0.7, 0.9, tokens))
    return torch.tensor(starts, dtype=torch.float64).diff().tolist(), waits


def main() -> int:
    """Print the figures, and say whether they hold."""
    seconds, waits = measure(LATE + WINDOW, range(LATE - 2 * WINDOW, LATE - WINDOW))
    early, late = (median(seconds[at - WINDOW // 2 : at + WINDOW // 2]) for at in (EARLY, LATE))
    print(
        f"A step of {ROWS} replies takes {early * 1e3:.1f} ms at token {EARLY} and "
        f"{late * 1e3:.1f} ms at token {LATE} ({late / early:.2f}×). "
        f"Blocking copies in a step: {median(waits):g}, and at most {max(waits)}."
    )
    return late > MOST_GROWTH * early or max(waits) > MOST_WAITS


if __name__ == "__main__":
    sys.exit(main())
