"""Copies from the host to a device that do not wait for the device's work."""

from collections.abc import Sequence

import numpy as np
import torch


def staged(values: np.ndarray | Sequence[int], device: torch.device) -> torch.Tensor:
    """A host tensor from which that device can copy while the host goes on."""
    tensor = torch.from_numpy(np.ascontiguousarray(values))
    return tensor.pin_memory() if device.type == "cuda" else tensor


def upload(values: np.ndarray | Sequence[int], device: torch.device) -> torch.Tensor:
    """The values on a device. On the CPU they share an array's memory."""
    return staged(values, device).to(device, non_blocking=True)


def rows_of(tensor: torch.Tensor, rows: list[int]) -> torch.Tensor:
    """These rows of a tensor, with no copy if they are all of them in order."""
    if rows == list(range(len(tensor))):
        return tensor
    return tensor.index_select(0, upload(rows, tensor.device))
