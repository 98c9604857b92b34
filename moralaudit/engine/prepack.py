"""Lays bfloat16 weights out once for the CPU's matrix kernels.

PyTorch otherwise does that again in every product, which is about a third of a pass. The numbers
are the same, but the layout is a second copy, so it is made only where memory allows.
"""

from functools import partial

import torch

from moralaudit.engine.hardware import free_memory

_TYPICAL_ROWS = 64
_HEADROOM = 2


def prepack(model: torch.nn.Module) -> None:
    """Give each plain linear layer a faster `forward`, where this machine has one."""
    layers = [m for m in model.modules() if type(m) is torch.nn.Linear and _qualifies(m.weight)]
    if _HEADROOM * sum(layer.weight.nbytes for layer in layers) > free_memory(torch.device("cpu")):
        return
    for layer in layers:
        try:
            weight = torch.ops.mkldnn._reorder_linear_weight(layer.weight, _TYPICAL_ROWS)
            forward = partial(_linear, weight, layer.bias)
            forward(layer.weight[:1])
        except (RuntimeError, AttributeError):
            return  # These operators are private to PyTorch, and not in every build.
        layer.forward = forward  # type: ignore[method-assign]


def _qualifies(weight: torch.Tensor) -> bool:
    return weight.device.type == "cpu" and weight.dtype == torch.bfloat16


def _linear(weight: torch.Tensor, bias: torch.Tensor | None, rows: torch.Tensor) -> torch.Tensor:
    if rows.numel() == 0:
        return rows.new_empty((*rows.shape[:-1], weight.shape[0]))
    product: torch.Tensor = torch.ops.mkldnn._linear_pointwise(rows, weight, bias, "none", [], "")
    return product
