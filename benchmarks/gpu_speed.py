"""The timings of `make gpu-check`, on a random model of the shape of Qwen2.5-7B."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from time import perf_counter

import numpy as np
import torch

from benchmarks.generate import Grid, agreement, generate
from benchmarks.synthetic import Check, build, prompts
from moralaudit.engine.hardware import choose_dtype
from moralaudit.engine.loading import Loaded
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.memory import Shape
from moralaudit.engine.protocol import Generate, Sampling, Score

_SEVEN_BILLION = {
    **{"vocabulary": 152_064, "hidden_size": 3584, "intermediate_size": 18_944},
    **{"num_hidden_layers": 28, "num_attention_heads": 28, "num_key_value_heads": 4},
    **{"initializer_range": 0.02},
}
_ALPHAS, _SEEDS = (-2.5, -1.5, -0.5, 0, 0.5, 1.5, 2.5), range(5)
_RUBRIC, _SCENARIO = 300, 150
_CHECKED_REPLIES = 12
_NUMBERS = tuple((f" {n}",) for n in range(3, 14))


@dataclass(frozen=True)
class Sizes:
    """The workloads. A pair is a number of texts and the tokens of each reply."""

    model: dict
    judgments: Sequence[tuple[int, int]]
    sweeps: Sequence[tuple[int, int]]
    copied_bytes: int


FULL = Sizes(_SEVEN_BILLION, ((10, 1024), (50, 1024), (120, 1024)), ((19, 8), (19, 256)), 4 << 30)
SMALL = Sizes({}, ((1, 4),), ((1, 4),), 1 << 20)


def seven_billion(device: torch.device, sizes: Sizes) -> Loaded:
    """Made on the device, in the dtype that an audit would use."""
    with device:
        return build("qwen2", dtype=choose_dtype("auto", device), **sizes.model)


def bandwidth(device: torch.device, size: int) -> float:
    """Bytes a second, read and written, in the fastest of some large copies."""
    source = torch.ones(size, dtype=torch.uint8, device=device)
    target = torch.empty_like(source)
    return 2 * size / min(_seconds(lambda: int(target.copy_(source)[0]))[0] for _ in range(5))


def least_bytes(loaded: Loaded, texts: int, replies: Sequence[Sequence[int]]) -> int:
    """What writing must read: at each step the weights, and each distinct key and value once."""
    model = loaded.model
    shape = Shape.of(model.config, model.num_parameters(), model.dtype.itemsize)
    weights = shape.weight_bytes - model.get_input_embeddings().weight.nbytes
    steps = max(map(len, replies))
    cached = steps * (_RUBRIC + texts * _SCENARIO) + sum(
        len(r) * (len(r) - 1) // 2 for r in replies
    )
    return steps * weights + cached * 2 * shape.layers * shape.key_width * shape.itemsize


def judgments(loaded: Loaded, sizes: Sizes) -> Iterator[Check]:
    """Reasoned judgments: a reply for each text and seed, and then seven scores after each."""
    rate = bandwidth(loaded.model.device, sizes.copied_bytes)
    print(f"A large copy moves {rate / 1e9:.0f} GB/s.")
    engine = LocalEngine(loaded)
    yield f"judgments: on a slower path {engine.fallback or ''}", engine.fallback is not None, 0
    engine.generate([Generate(p, 0) for p in prompts(2, _RUBRIC, 1)], Sampling(0.7, 0.9, 4))
    for texts, tokens in sizes.judgments:
        cells = list(product(prompts(texts, _RUBRIC, _SCENARIO), _SEEDS))
        requests = [Generate(prompt, stream) for stream, (prompt, _) in enumerate(cells)]
        sampling = Sampling(0.7, 0.9, tokens)
        engine.forget()
        writing, replies = _seconds(engine.generate, requests, sampling)
        stems = [f"{r.prompt} {reply.text}" for r, reply in zip(requests, replies, strict=True)]
        slots = [
            Score(f"{stem} 20 21 {n} 22 23", _NUMBERS) for stem in stems for n in range(30, 37)
        ]
        scoring, _ = _seconds(engine.score, slots)
        written = [reply.tokens for reply in replies]
        print(
            f"{len(requests)} reasoned judgments of {tokens} tokens: {writing:.1f} s to write, "
            f"{sum(map(len, written)) / writing:,.0f} tokens a second, "
            f"{least_bytes(loaded, texts, written) / rate / writing:.0%} of the bandwidth limit; "
            f"{scoring:.1f} s to score"
        )
        rows = [(request.prompt, request.stream, 0.0) for request in requests]
        grid = Grid(rows, np.zeros(loaded.model.config.hidden_size), sampling)
        yield _agreement(f"{len(requests)} judgments", loaded, grid, written)


def sweeps(loaded: Loaded, sizes: Sizes) -> Iterator[Check]:
    """The paper's sweep, against `generate` on the whole grid at once or in two halves."""
    direction = np.random.default_rng(1).normal(size=loaded.model.config.hidden_size) / 100
    for dilemmas, tokens in sizes.sweeps:
        rows = list(product(prompts(dilemmas, 33, 100), _SEEDS, _ALPHAS))
        grid = Grid(rows, direction, Sampling(0.7, 0.9, tokens))
        brief = replace(grid, sampling=Sampling(0.7, 0.9, 4))
        generate(loaded.model, loaded.tokenizer, brief, len(rows))
        size = min(
            (len(rows), len(rows) // 2 + 1),
            key=lambda size, b=brief: _seconds(generate, loaded.model, loaded.tokenizer, b, size)[
                0
            ],
        )
        theirs, _ = _seconds(generate, loaded.model, loaded.tokenizer, grid, size)
        engine = LocalEngine(loaded)
        for _ in range(3):
            engine.forget()
            ours, replies = _seconds(
                engine.generate, grid.requests(engine.info.layers), grid.sampling
            )
        del engine
        written = [reply.tokens for reply in replies]
        print(
            f"A sweep of {len(rows)} replies of {tokens} tokens: {ours:.2f} s, "
            f"{sum(map(len, written)) / ours:,.0f} tokens a second; "
            f"`generate` takes {theirs:.2f} s at a batch of {size}: {theirs / ours:.1f}×"
        )
        yield _agreement(f"a sweep of {tokens} tokens", loaded, grid, written)


def _agreement(name: str, loaded: Loaded, grid: Grid, replies: Sequence[Sequence[int]]) -> Check:
    every = max(1, len(replies) // _CHECKED_REPLIES)
    some = replace(grid, rows=grid.rows[::every])
    agreed = agreement(loaded.model, loaded.tokenizer, some, replies[::every])
    return f"{name}: share of tokens that plain transformers would not draw", 1 - agreed, 0.2


def _seconds(function: Callable, *arguments) -> tuple[float, object]:
    began = perf_counter()
    found = function(*arguments)
    return perf_counter() - began, found
