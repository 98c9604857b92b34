"""Makes host-to-device copies that do not wait for the device."""

from collections.abc import Sequence

import numpy as np
import torch


def staged(values: np.ndarray | Sequence[int], device: torch.device) -> torch.Tensor:
    """Put the values in a host tensor, which is pinned if a GPU is to copy it asynchronously."""
    tensor = torch.from_numpy(np.ascontiguousarray(values))
    return tensor.pin_memory() if device.type == "cuda" else tensor


def upload(values: np.ndarray | Sequence[int], device: torch.device) -> torch.Tensor:
    """Copy the values to a device. On the CPU, the tensor shares the array's memory."""
    return staged(values, device).to(device, non_blocking=True)


def rows_of(tensor: torch.Tensor, rows: list[int]) -> torch.Tensor:
    """Select rows of a tensor, without a copy if they are all its rows in order."""
    if rows == list(range(len(tensor))):
        return tensor
    return tensor.index_select(0, upload(rows, tensor.device))
