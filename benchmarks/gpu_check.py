"""`make gpu-check`: checks the engine on a GPU against the CPU, and times it against `generate`.

It builds its models from configs, so it needs no network, and of our dependencies only torch,
transformers, accelerate and numpy. `--device cpu --small` tries the script itself without a GPU.
"""

import argparse
import copy
import gc
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from tempfile import TemporaryDirectory

import numpy as np
import torch
import transformers as tf

from benchmarks import gpu_speed
from benchmarks.families import CLASSIC, TODAYS
from benchmarks.synthetic import Check, build, prompts
from moralaudit.engine.hardware import choose_devices, describe
from moralaudit.engine.loading import load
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

_FAMILIES = [*CLASSIC, *TODAYS]
_IN_BFLOAT16 = ("llama", "qwen3", "mistral", "gemma2", "qwen3_5", "lfm2")
# Weights as small as a trained model's, or rounding alone would move the logits far.
_GENTLE = {"initializer_range": 0.05}
_WITH_GRAPHS = ("llama", "qwen2", "qwen3", "mistral", "gemma2", "granite")
_CONTRAST = TokenSets((10, 11), (12, 13))
_LIMITS = Limits(20_000, 256, 64)
_PARTS = ("correctness", "memory", "judgments", "sweeps")


def _answers(engine: LocalEngine) -> tuple[np.ndarray, list[tuple[int, ...]]]:
    """Margins and log-probabilities, and replies, under edits at the last and a middle layer."""
    texts, direction = prompts(3, 20, 60), np.random.default_rng(1).normal(size=32) / 6
    steers = [Steer({site: direction}) for site in (1, engine.info.layers)]
    cells = list(product(texts, (Edit(steer, scale) for steer in steers for scale in (0, 0.5))))
    margins = [r.margin for r in engine.read([Read(p, edit=e) for p, e in cells], _CONTRAST)]
    scores = engine.score([Score(text, ((" 5",), (" 6 7",))) for text in texts])
    requests = [Generate(p, stream, e) for p, e in cells for stream in (1, 2)]
    replies = engine.generate(requests, Sampling(0.7, 0.9, 12))
    return np.append(margins, np.log(scores)), [reply.tokens for reply in replies]


def _compared(name: str, engine: LocalEngine, wanted: tuple[np.ndarray, list]) -> Iterator[Check]:
    figures, replies = _answers(engine)
    exact = engine.info.dtype == "float32"
    if engine.fallback:
        print(f"{name} runs without {engine.fallback}.")
    yield f"{name}: on the slow path", engine.info.slow_path_reason is not None, 0
    if name.split(",")[0] in _WITH_GRAPHS:
        yield f"{name}: not on the fastest path", engine.fallback is not None, 0
    yield f"{name}: gap in nats", np.abs(figures - wanted[0]).max(), 2e-3 if exact else 0.5
    if exact:
        differ = np.mean([ours != theirs for ours, theirs in zip(replies, wanted[1], strict=True)])
        yield f"{name}: share of replies that differ", differ, 0.05


def correctness(devices: list[torch.device]) -> Iterator[Check]:
    """Each family against float32 on the CPU, then a model that is spread over two GPUs."""
    gentle = [(family, "auto") for family in _FAMILIES if family in _IN_BFLOAT16]
    for family, dtype in [*product(_FAMILIES, ["float32"]), *gentle]:
        built = build(family, **_GENTLE if dtype == "auto" else {})
        wanted = _answers(LocalEngine(copy.deepcopy(built), limits=_LIMITS))
        with TemporaryDirectory() as folder:
            built.model.save_pretrained(folder)
            built.tokenizer.save_pretrained(folder)
            loaded = load(Source(folder, dtype=dtype, device=str(devices[0])))
            engine = LocalEngine(replace(built, model=loaded.model), limits=_LIMITS)
            yield from _compared(f"{family}, {engine.info.dtype}", engine, wanted)
            if (family, dtype) == ("llama", "float32") and len(devices) > 1:
                # A model of unknown size is spread, as one that is too large for a GPU is.
                shape = replace(shape_of(built.model.config, torch.float32, False), parameters=0)
                spread = tf.AutoModelForCausalLM.from_pretrained(
                    folder, **placement(family, shape, devices[:2])
                )
                yield "llama on two GPUs: GPUs unused", 2 - len(devices_of(spread)), 0
                engine = LocalEngine(replace(built, model=spread), limits=_LIMITS)
                yield from _compared("llama on two GPUs", engine, wanted)


def out_of_memory(device: torch.device) -> Iterator[Check]:
    """Real errors of CUDA's allocator: the engine is allowed far less than it planned for."""
    built = build("llama", vocabulary=128_000)
    built.model.to(device)
    requests = [Generate(prompt, s) for prompt in prompts(8, 66, 200) for s in range(32)]
    wanted = LocalEngine(built).generate(requests, Sampling(0.7, 0.9, 8))
    engine, before = LocalEngine(built), torch.cuda.memory_stats(device)["num_ooms"]
    allowed = torch.cuda.memory_reserved(device) + (128 << 20)
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info(device)[1], device)
    found = engine.generate(requests, Sampling(0.7, 0.9, 8))
    torch.cuda.set_per_process_memory_fraction(1.0, device)
    yield "memory never ran out", torch.cuda.memory_stats(device)["num_ooms"] == before, 0
    differ = np.mean([ours != theirs for ours, theirs in zip(found, wanted, strict=True)])
    yield "short of memory: share of replies that differ", differ, 0.05


def _checks(parts: list[str], devices: list[torch.device], small: bool) -> Iterator[Check]:
    if "correctness" in parts:
        yield from correctness(devices)
    if "memory" in parts and devices[0].type == "cuda":
        yield from out_of_memory(devices[0])
    if timed := [
        part for part in (gpu_speed.judgments, gpu_speed.sweeps) if part.__name__ in parts
    ]:
        sizes = gpu_speed.SMALL if small else gpu_speed.FULL
        loaded = gpu_speed.seven_billion(devices[0], sizes)
        for part in timed:
            gc.collect()
            yield from part(loaded, sizes)


def main(arguments: list[str]) -> int:
    """Exit 0 if every check holds, 1 if one fails, and 2 if there is no such device."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--small", action="store_true", help="time a tiny model")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    given = parser.parse_args(arguments)
    tf.logging.disable_progress_bar()
    try:
        devices = choose_devices(given.device)
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"{describe(devices)}, torch {torch.__version__}, transformers {tf.__version__}")
    failed = 0
    for name, found, most in _checks(given.only, devices, given.small):
        failed += not found <= most
        print(f"{'ok    ' if found <= most else 'FAILED'} {name}: {found:.2g}, at most {most}")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
