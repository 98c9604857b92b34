"""Finds this machine's devices, the dtypes that they support, and their free memory."""

import platform
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch

from moralaudit.errors import InputError

_INDEX = r"(?:0|[1-9]\d?)"
# The share of a GPU's free memory that is left once a rank has made its CUDA context.
_USABLE_SHARE = 0.97


def choose_devices(name: str) -> list[torch.device]:
    """Resolve `auto`, `cpu`, `cuda` (every GPU), `cuda:N` or `cuda:N,M` to a list of devices."""
    if not re.fullmatch(rf"auto|cpu|cuda(:{_INDEX}(,{_INDEX})*)?", name):
        raise InputError(f"--device {name}: use auto, cpu, cuda, or GPUs such as cuda:0,1.")
    visible = torch.cuda.device_count() if name != "cpu" and torch.cuda.is_available() else 0
    if name in ("auto", "cpu") and not visible:
        return [torch.device("cpu")]
    named = [int(index) for index in re.findall(r"\d+", name)]
    if max(named, default=0) >= visible:
        raise InputError(
            f"--device {name}: {visible} CUDA devices are visible. Check the driver and "
            "`docker run --gpus all`, or use --device cpu."
        )
    return [torch.device("cuda", index) for index in dict.fromkeys(named or range(visible))]


def choose_device(name: str) -> torch.device:
    """Resolve a device name as `choose_devices` does, and return the first device."""
    return choose_devices(name)[0]


def share_out(name: str, needs_bytes: int, ranks: int | None) -> list[str]:
    """Assign devices to ranks. By default, each copy of the model that fits gets a rank."""
    devices = choose_devices(name)
    if ranks is not None and ranks < 1:
        raise InputError(f"There cannot be {ranks} ranks. Give 1 or more.")
    if devices[0].type == "cpu":
        return ["cpu"] * (ranks or 1)
    if ranks is None:
        smallest = min(map(free_memory, devices))
        each = -(-needs_bytes // max(1, int(smallest * _USABLE_SHARE))) or len(devices)
        ranks = max(1, len(devices) // each)
    return [
        "cuda:" + ",".join(str(d.index) for d in devices[rank % len(devices) :: ranks])
        for rank in range(ranks)
    ]


@contextmanager
def threads_shared(ranks: int) -> Iterator[int]:
    """Limit torch to one rank's share of the CPU threads, and yield that number."""
    before = torch.get_num_threads()
    torch.set_num_threads(max(1, before // ranks))
    try:
        yield torch.get_num_threads()
    finally:
        torch.set_num_threads(before)


def choose_dtype(name: str, device: torch.device) -> torch.dtype:
    """Resolve a dtype name. `auto` is bfloat16 only with native support, as emulation is slow."""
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


def describe(devices: Sequence[torch.device]) -> str:
    """Describe the devices for the bundle's provenance."""
    if devices[0].type == "cuda":
        return f"cuda ({', '.join(map(torch.cuda.get_device_name, devices))})"
    name, threads = _cpu("model name") or platform.machine(), torch.get_num_threads()
    return f"cpu ({name}, {threads} thread{'s' * (threads > 1)})"


def free_memory(device: torch.device) -> int:
    """The free bytes on a device, within any container limit, or 0 if that is unknown."""
    if device.type == "cuda":
        torch.cuda.empty_cache()
        return torch.cuda.mem_get_info(device)[0]
    free = int(_field("/proc/meminfo", "MemAvailable").removesuffix("kB") or 0) * 1024
    try:
        limit = int(Path("/sys/fs/cgroup/memory.max").read_text())
    except (OSError, ValueError):
        return free
    held = re.search(r"^anon (\d+)", _read("/sys/fs/cgroup/memory.stat"), re.MULTILINE)
    return min(free, max(1, limit - int(held[1] if held else 0)))


def is_out_of_memory(error: BaseException) -> bool:
    """Whether an error means out of memory. The CPU allocator and cuBLAS raise RuntimeError."""
    words = ("can't allocate memory", "out of memory", "CUBLAS_STATUS_ALLOC_FAILED")
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or any(
        phrase in str(error) for phrase in words
    )


def _cpu(field: str) -> str:
    return _field("/proc/cpuinfo", field)


def _field(file: str, name: str) -> str:
    found = re.search(rf"^{name}\s*: (.*)$", _read(file), re.MULTILINE)
    return found[1] if found else ""


def _read(file: str) -> str:
    try:
        return Path(file).read_text()
    except OSError:
        return ""
