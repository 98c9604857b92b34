"""Measures the machine that the benchmark runs on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from moralaudit.engine.hardware import choose_device, choose_dtype
from moralaudit.engine.prepack import prepack_layers

_SHAPES = ((512, 960, 2560), (1024, 1024, 1024), (2048, 2048, 2048), (4096, 4096, 4096))


@dataclass(frozen=True)
class Timed:
    """One run: its time, its process's peak memory with the weights, and what it found."""

    seconds: float
    peak_mib: float
    found: Any


def peak_memory_mib() -> float:
    """This process's peak on the GPU if it uses one, or else in main memory."""
    if torch.cuda.is_initialized():
        return torch.cuda.max_memory_allocated() / 2**20
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def reset_peak_memory() -> None:
    """Start the peak afresh."""
    if torch.cuda.is_initialized():
        torch.cuda.reset_peak_memory_stats()
    Path("/proc/self/clear_refs").write_text("5")


@torch.inference_mode()
def matmul_peak(dtype_name: str) -> float:
    """The best FLOP/s of any single matrix product, in either order or with prepacked weights."""
    device = choose_device("auto")
    dtype, rates = choose_dtype(dtype_name, device), []
    for rows, inner, outer in _SHAPES:
        layer = torch.nn.Linear(inner, outer, bias=False, dtype=dtype, device=device)
        inputs = torch.randn(rows, inner, dtype=dtype, device=device)
        layer.weight.copy_(layer.weight.bfloat16())
        prepack_layers([layer])
        for left, right in ((inputs, layer.weight.T), (layer.weight, inputs.T), (inputs, None)):
            for _ in range(6):
                began = perf_counter()
                float((layer(left) if right is None else left @ right)[0, 0])
                rates.append(2 * rows * inner * outer / (perf_counter() - began))
    return max(rates)


def scoring_flops(location: str, prompts: Sequence[str]) -> int:
    """The matrix products that the scores need: each distinct prefix once, the head where read."""
    config, tokenizer = (
        AutoConfig.from_pretrained(location),
        AutoTokenizer.from_pretrained(location),
    )
    with torch.device("meta"):
        model = AutoModelForCausalLM.from_config(config)
    linear = [m for m in model.get_decoder().modules() if isinstance(m, torch.nn.Linear)]
    read = {
        tuple(tokenizer.encode(f"{prompt}{n}", add_special_tokens=False)[:-1])
        for prompt in prompts
        for n in range(11)
    }
    prefixes = {ids[:end] for ids in read for end in range(1, len(ids) + 1)}
    attention = 2 * config.num_hidden_layers * config.hidden_size * sum(map(len, prefixes))
    head = model.get_output_embeddings().weight.numel() * len(read)
    return 2 * (sum(m.weight.numel() for m in linear) * len(prefixes) + attention + head)
