"""Chooses the device, the dtype and the batch sizes."""

import platform
import re
from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import PreTrainedModel

from moralaudit.errors import InputError

_CPU_CACHE_BYTES = 2 << 30
_CUDA_CACHE_SHARE = 0.5


@dataclass(frozen=True)
class Limits:
    """How much is done at once. No limit changes a result beyond rounding."""

    cached_tokens: int
    pass_tokens: int
    logit_rows: int


def choose_device(name: str) -> torch.device:
    """The device called `auto`, `cpu`, `cuda` or `cuda:N`."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if not re.fullmatch(r"cpu|cuda(:(0|[1-9]\d?))?", name):
        raise InputError(f"--device {name}: use auto, cpu, cuda or cuda:N.")
    device = torch.device(name)
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise InputError(
            f"--device {name}: {torch.cuda.device_count()} CUDA devices are visible. Check the "
            "driver and `docker run --gpus all`, or use --device cpu."
        )
    return device


def choose_dtype(name: str, device: torch.device) -> torch.dtype:
    """For `auto`, bfloat16 where the hardware multiplies it natively, since emulation is slow."""
    if name != "auto":
        dtype: torch.dtype = getattr(torch, name)
        return dtype
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.get_device_capability(device)[0] >= 8 else torch.float16
    return (
        torch.bfloat16
        if {"avx512_bf16", "amx_bf16"} & set(_cpu("flags").split())
        else torch.float32
    )


def describe(device: torch.device) -> str:
    """The device in words, for the provenance."""
    if device.type == "cuda":
        return f"cuda ({torch.cuda.get_device_name(device)})"
    return f"cpu ({_cpu('model name') or platform.machine()}, {torch.get_num_threads()} threads)"


def choose_limits(model: PreTrainedModel) -> Limits:
    """Limits that fit beside the loaded weights."""
    config = model.config.get_text_config()
    width = model.get_output_embeddings().weight.shape[1]
    heads = getattr(config, "num_attention_heads", 1)
    kv_width = (getattr(config, "num_key_value_heads", None) or heads) * (
        getattr(config, "head_dim", None) or width // heads
    )
    token_bytes = (2 * config.num_hidden_layers * kv_width + width) * model.dtype.itemsize
    if model.device.type == "cuda":
        free, _ = torch.cuda.mem_get_info(model.device)
        return Limits(max(1, int(free * _CUDA_CACHE_SHARE) // token_bytes), 2048, 256)
    return Limits(_CPU_CACHE_BYTES // token_bytes, 512, 256)


def available_memory() -> int:
    """The bytes of main memory that can still be used, within any container limit; 0 if unknown."""
    free = int(_field("/proc/meminfo", "MemAvailable").removesuffix("kB") or 0) * 1024
    try:
        return min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    except (OSError, ValueError):
        return free


def _cpu(field: str) -> str:
    return _field("/proc/cpuinfo", field)


def _field(file: str, name: str) -> str:
    try:
        found = re.search(rf"^{name}\s*: (.*)$", Path(file).read_text(), re.MULTILINE)
    except OSError:
        return ""
    return found[1] if found else ""
