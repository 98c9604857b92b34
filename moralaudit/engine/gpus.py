"""Checks whether the GPUs work, and finds out why if none is visible."""

import shutil
import subprocess
import warnings
from dataclasses import dataclass

import torch

from moralaudit.engine.hardware import choose_dtype
from moralaudit.errors import first_line

_QUERY_TIMEOUT_S = 20


@dataclass(frozen=True)
class Gpu:
    """A visible GPU. `fault` says why it cannot compute, if it cannot."""

    device: str
    name: str = ""
    free_bytes: int = 0
    fault: str | None = None


@dataclass(frozen=True)
class Survey:
    """The torch build and the GPUs that it finds. `complaint` is its reason for finding none."""

    torch: str
    cuda: str | None
    driver: str | None
    gpus: tuple[Gpu, ...]
    complaint: str | None = None


def survey() -> Survey:
    """Query the driver, and run a test computation on each GPU."""
    # torch reports a driver that is too old only through a warning.
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    gpus = tuple(try_out(torch.device("cuda", index)) for index in range(count))
    complaint = first_line(Warning(caught[0].message)) if caught and not gpus else None
    return Survey(str(torch.__version__), torch.version.cuda, driver_version(), gpus, complaint)


def try_out(device: torch.device) -> Gpu:
    """Multiply two matrices on a GPU, since one that torch has no kernels for is still visible."""
    try:
        ones = torch.ones(8, 8, device=device, dtype=choose_dtype("auto", device))
        if (ones @ ones).mean().item() != len(ones):
            return Gpu(str(device), fault="a matrix product came out wrong")
        free, _ = torch.cuda.mem_get_info(device)
        return Gpu(str(device), torch.cuda.get_device_name(device), free)
    except RuntimeError as error:
        return Gpu(str(device), fault=first_line(error))


def driver_version() -> str | None:
    """The version of the NVIDIA driver, or None if `nvidia-smi` does not report one."""
    program = shutil.which("nvidia-smi")
    if program is None:
        return None
    query = [program, "--query-gpu=driver_version", "--format=csv,noheader"]
    try:
        result = subprocess.run(  # noqa: S603 (a fixed query)
            query, capture_output=True, text=True, check=True, timeout=_QUERY_TIMEOUT_S
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return next(iter(result.stdout.split()), None)
