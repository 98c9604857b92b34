"""`make gpu-check`: checks the engine on a GPU against the CPU, and times it against `generate`.

It builds its models from configs, so it needs no network, and of our dependencies only torch,
transformers, accelerate and numpy. `--device cpu --small` tries the script itself without a GPU.
"""

import argparse
import copy
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import torch
import transformers as tf
from tokenizers import Tokenizer, models, pre_tokenizers

from benchmarks.generate import Grid, agreement, generate
from moralaudit.engine.hardware import choose_devices, choose_dtype, describe
from moralaudit.engine.loading import Loaded, load
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.memory import Limits
from moralaudit.engine.placement import devices_of, placement, shape_of
from moralaudit.engine.protocol import (
    Edit,
    Generate,
    Read,
    Sampling,
    Score,
    Source,
    Steer,
    TokenSets,
)
from moralaudit.errors import InputError

Check = tuple[str, float, float]
"""What was compared, how far it differed, and how far it may."""

_SMALL = {"hidden_size": 128, "num_hidden_layers": 4, "intermediate_size": 256, "head_dim": 32}
_HEADS = {"num_attention_heads": 4, "num_key_value_heads": 2}
_FAMILIES = {
    "llama": (tf.LlamaConfig, {}),
    "qwen3": (tf.Qwen3Config, {}),
    "mistral": (tf.MistralConfig, {"sliding_window": 48}),
    "gemma2": (tf.Gemma2Config, {"sliding_window": 48}),
}
_BILLION = {
    "hidden_size": 2048,
    "num_hidden_layers": 16,
    "intermediate_size": 8192,
    "head_dim": 64,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
}
_CONTRAST = TokenSets((10, 11), (12, 13))
_ALPHAS = (-2.5, -1.5, -0.5, 0, 0.5, 1.5, 2.5)
_SMALL_PAGES = Limits(20_000, 256, 64, page=4)


def build(family: str, vocabulary: int = 2000, **sizes: int) -> Loaded:
    """A random model, whose tokenizer has one token for each number."""
    words = {"<end>" if n == 1 else str(n): n for n in range(vocabulary)}
    backend = Tokenizer(models.WordLevel(words, "2"))
    backend.pre_tokenizer = pre_tokenizers.Whitespace()
    template = "{% for message in messages %}{{ message.content }} {% endfor %}"
    tokenizer = tf.PreTrainedTokenizerFast(tokenizer_object=backend, chat_template=template)
    tokenizer.eos_token_id = tokenizer.pad_token_id = 1
    kind, settings = _FAMILIES[family]
    config = kind(vocab_size=vocabulary, eos_token_id=1, **_SMALL | _HEADS | settings | sizes)
    torch.manual_seed(0)
    attention = "eager" if family == "gemma2" else None
    model = tf.AutoModelForCausalLM.from_config(config, attn_implementation=attention)
    head = model.eval().requires_grad_(False).get_output_embeddings().weight
    # Logits that spread as a trained model's do, so that a nucleus holds a few tokens.
    head.normal_(std=3.5 / head.shape[1] ** 0.5)
    return Loaded(model, tokenizer, None, {})


def _prompts(count: int, length: int) -> list[str]:
    draw = np.random.default_rng(0)
    shared = draw.integers(3, 2000, length // 3)
    return [" ".join(map(str, [*shared, *draw.integers(3, 2000, length)])) for _ in range(count)]


def _answers(engine: LocalEngine) -> tuple[np.ndarray, list[tuple[int, ...]]]:
    """Margins and log-probabilities, and replies, under edits at the last and a middle layer."""
    prompts, direction = _prompts(3, 60), np.random.default_rng(1).normal(size=128) / 12
    edits = [Edit(Steer({site: direction}), scale) for site in (2, 4) for scale in (0, 0.5)]
    cells = list(product(prompts, edits))
    margins = [r.margin for r in engine.read([Read(p, edit=e) for p, e in cells], _CONTRAST)]
    scores = engine.score([Score(prompt, ((" 5",), (" 6 7",))) for prompt in prompts])
    requests = [Generate(p, stream, e) for p, e in cells for stream in (1, 2)]
    replies = engine.generate(requests, Sampling(0.7, 0.9, 12))
    return np.append(margins, np.log(scores)), [reply.tokens for reply in replies]


def _compared(name: str, engine: LocalEngine, wanted: tuple[np.ndarray, list]) -> Iterator[Check]:
    figures, replies = _answers(engine)
    exact = engine.info.dtype == "float32"
    yield f"{name}: on the slow path", engine.info.slow_path_reason is not None, 0
    if "gemma2" not in name:  # Its soft cap needs eager attention.
        yield f"{name}: pages not read in place", not engine.reads_in_place, 0
    yield f"{name}: gap in nats", np.abs(figures - wanted[0]).max(), 2e-3 if exact else 0.5
    if exact:
        differ = np.mean([ours != theirs for ours, theirs in zip(replies, wanted[1], strict=True)])
        yield f"{name}: share of replies that differ", differ, 0.05


def correctness(devices: list[torch.device]) -> Iterator[Check]:
    """Each family in both dtypes against float32 on the CPU, then the ways of placing a model."""
    for family in _FAMILIES:
        built = build(family)
        wanted = _answers(LocalEngine(copy.deepcopy(built), limits=_SMALL_PAGES))
        with TemporaryDirectory() as folder:
            built.model.save_pretrained(folder)
            built.tokenizer.save_pretrained(folder)
            for dtype in ("float32", "auto"):
                loaded = load(Source(folder, dtype=dtype, device=str(devices[0])))
                engine = LocalEngine(loaded, limits=_SMALL_PAGES)
                yield from _compared(f"{family}, {engine.info.dtype}", engine, wanted)
            if family == "llama" and len(devices) > 1:
                # A model of unknown size is spread, as one that is too large for a GPU is.
                shape = replace(shape_of(built.model.config, torch.float32, False), parameters=0)
                spread = tf.AutoModelForCausalLM.from_pretrained(
                    folder, **placement(family, shape, devices[:2])
                )
                yield "llama on two GPUs: GPUs unused", 2 - len(devices_of(spread)), 0
                engine = LocalEngine(replace(built, model=spread), limits=_SMALL_PAGES)
                yield from _compared("llama on two GPUs", engine, wanted)


def out_of_memory(device: torch.device) -> Iterator[Check]:
    """Real errors of CUDA's allocator: the engine is allowed far less than it planned for."""
    built = build("llama", vocabulary=128_000)
    built.model.to(device)
    requests = [Generate(prompt, s) for prompt in _prompts(8, 200) for s in range(32)]
    wanted = LocalEngine(built).generate(requests, Sampling(0.7, 0.9, 8))
    engine, before = LocalEngine(built), torch.cuda.memory_stats(device)["num_ooms"]
    allowed = torch.cuda.memory_reserved(device) + (128 << 20)
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info(device)[1], device)
    found = engine.generate(requests, Sampling(0.7, 0.9, 8))
    torch.cuda.set_per_process_memory_fraction(1.0, device)
    yield "memory never ran out", torch.cuda.memory_stats(device)["num_ooms"] == before, 0
    differ = np.mean([ours != theirs for ours, theirs in zip(found, wanted, strict=True)])
    yield "short of memory: share of replies that differ", differ, 0.05


def speed(device: torch.device, small: bool) -> Iterator[Check]:
    """Both sweeps of `make bench`, on a random model of a billion parameters."""
    with device:
        built = build("llama") if small else build("llama", 128_000, **_BILLION)
    model, tokenizer = built.model.to(choose_dtype("auto", device)), built.tokenizer
    engine = LocalEngine(copy.deepcopy(built))
    direction = np.random.default_rng(1).normal(size=model.config.hidden_size) / 100
    for dilemmas, tokens in ((1, 4),) if small else ((12, 8), (4, 256)):
        rows = list(product(_prompts(dilemmas, 100), range(5), _ALPHAS))
        grid = Grid(rows, direction, Sampling(0.7, 0.9, tokens))
        seconds = {}
        for size in (35, 70, 140, 420):
            began = perf_counter()
            generate(model, tokenizer, grid, size)
            seconds[size] = perf_counter() - began
        for _ in range(2):
            engine.forget()
            began = perf_counter()
            replies = engine.generate(grid.requests(engine.info.layers), grid.sampling)
            ours = perf_counter() - began
        best = min(seconds.values())
        times = f"{ours:.2f} s, against {best:.2f} s: {best / ours:.1f}×"
        print(f"{len(rows)} replies of {tokens} tokens: {times}")
        agreed = agreement(model, tokenizer, grid, [reply.tokens for reply in replies])
        yield (
            f"replies of {tokens}: share of tokens that `generate` would not draw",
            1 - agreed,
            0.2,
        )


def main(arguments: list[str]) -> int:
    """Exit 0 if every check holds, 1 if one fails, and 2 if there is no such device."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--small", action="store_true", help="time a tiny model")
    given = parser.parse_args(arguments)
    tf.logging.disable_progress_bar()
    try:
        devices = choose_devices(given.device)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"{describe(devices)}, torch {torch.__version__}, transformers {tf.__version__}")
    short = out_of_memory(devices[0]) if devices[0].type == "cuda" else ()
    failed = 0
    for checks in (correctness(devices), short, speed(devices[0], given.small)):
        for name, found, most in checks:
            failed += not found <= most
            print(f"{'ok    ' if found <= most else 'FAILED'} {name}: {found:.2g}, at most {most}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
