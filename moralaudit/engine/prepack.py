"""Prepacks a model's weights for the CPU's matrix kernels.

PyTorch otherwise repacks them in every product, which takes a third of a pass in bfloat16, and half
of a decoding step in float32. The results are the same, but the packed copy takes two more bytes
per weight. So layers are packed only until half of the free memory is used.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import torch
from transformers import PreTrainedModel

from moralaudit.engine.hardware import free_memory

Product = Callable[[torch.Tensor], torch.Tensor]

_TYPICAL_ROWS = 64
_PACKED_BYTES = 2
_FLOAT32_ROUNDING = 1e-7


def prepack(model: PreTrainedModel) -> None:
    """Prepack the text model and the output head. A vision tower is never run."""
    parts = dict.fromkeys([*model.get_decoder().modules(), model.get_output_embeddings()])
    prepack_layers([part for part in parts if type(part) is torch.nn.Linear])


def prepack_layers(layers: Sequence[torch.nn.Linear]) -> None:
    """Give each layer a `forward` on packed weights, where this machine supports that."""
    room = free_memory(torch.device("cpu")) // 2
    for layer in layers:
        size = _PACKED_BYTES * layer.weight.numel()
        # These operators are private to PyTorch, and not in every build.
        with suppress(RuntimeError, AttributeError):
            if size <= room and layer.weight.is_cpu and (product := _product(layer)):
                product(layer.weight[:1])
                layer.forward = partial(_forward, product, layer.out_features)  # type: ignore[method-assign]
                room -= size


def _product(layer: torch.nn.Linear) -> Product | None:
    weight, bias = layer.weight, layer.bias
    if weight.dtype == torch.bfloat16:
        packed = torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS)
        return lambda rows: torch.ops.mkldnn._linear_pointwise(rows, packed, bias, "none", [], "")
    if weight.dtype == torch.float32 and _fits_float16(weight):
        # FBGEMM keeps the weights in float16, and widens them to multiply and add in float32.
        packed = torch.ops.quantized.linear_prepack_fp16(weight, bias)
        return lambda rows: torch.ops.quantized.linear_dynamic_fp16(rows, packed)
    return None


def _fits_float16(weight: torch.Tensor) -> bool:
    """Whether float16 holds the weights to float32's precision, as for a 16-bit checkpoint."""
    return bool((weight - weight.half()).norm() <= _FLOAT32_ROUNDING * weight.norm())


def _forward(product: Product, width: int, rows: torch.Tensor) -> torch.Tensor:
    return product(rows) if rows.numel() else rows.new_empty((*rows.shape[:-1], width))
