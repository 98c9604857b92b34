"""Faster replacements for a model's norms, rotary embedding and gated MLPs.

Each replacement is tried on random inputs beside the code that it replaces, and is used only if the
two agree. So no list of model families is needed, and a family's own variant is left alone.
"""

import inspect
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from transformers import PreTrainedModel

from moralaudit.engine.patching import Replacement

_ROTATE = "apply_rotary_pos_emb"
_PROJECTIONS = ("gate_proj", "up_proj", "down_proj")
_TOLERANCE = {torch.float32: 1e-5, torch.float16: 2e-3, torch.bfloat16: 1e-2}


def find_shortcuts(model: PreTrainedModel) -> list[Replacement]:
    """Find the replacements that agree with this model's own code."""
    modules = list(model.get_decoder().modules())
    return [*_norms(modules), *_rotations(modules), *_mlps(modules)]


def _norms(modules: list[torch.nn.Module]) -> Iterator[Replacement]:
    for module in modules:
        weight = getattr(module, "weight", None)
        epsilon = getattr(module, "variance_epsilon", None) or getattr(module, "eps", None)
        # A `forward` on the instance is accelerate's, which moves the inputs between devices.
        is_plain = "forward" not in vars(module) and type(module).__name__.endswith("RMSNorm")
        if is_plain and epsilon and isinstance(weight, torch.Tensor) and weight.ndim == 1:
            shortcut = partial(_rms_norm, weight, epsilon)
            # The second row is so small that the epsilon counts.
            rows = _random(weight, 2, len(weight)) * weight.new_tensor([[1], [epsilon**0.5]])
            one_input = len(inspect.signature(module.forward).parameters) == 1
            if one_input and _agree(module.forward, shortcut, rows):
                yield module, "forward", shortcut


def _rms_norm(weight: torch.Tensor, epsilon: float, states: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.rms_norm(states, weight.shape, weight, epsilon)


def _mlps(modules: list[torch.nn.Module]) -> Iterator[Replacement]:
    for module in modules:
        layers: list[Any] = [getattr(module, name, None) for name in _PROJECTIONS]
        is_plain = "forward" not in vars(module) and all(
            type(layer) is torch.nn.Linear and layer.bias is None and layer.weight.is_cpu
            for layer in layers
        )
        if is_plain and len(inspect.signature(module.forward).parameters) == 1:
            rows = _random(layers[0].weight, 2, layers[0].in_features)
            if _agree(module.forward, shortcut := partial(_swiglu, *layers), rows):
                yield module, "forward", shortcut


def _swiglu(
    gate: torch.nn.Linear, up: torch.nn.Linear, down: torch.nn.Linear, states: torch.Tensor
) -> torch.Tensor:
    """Compute SwiGLU in place, since on a CPU each fresh allocation costs page faults."""
    gates = torch.nn.functional.silu(gate.forward(states), inplace=True)
    return down.forward(gates.mul_(up.forward(states)))


def _rotations(modules: list[torch.nn.Module]) -> Iterator[Replacement]:
    for source in {sys.modules[type(module).__module__] for module in modules}:
        if own := getattr(source, _ROTATE, None):
            shortcut, like = _Rotation(own), torch.zeros(0)
            sample = _random(like, 2, 1, 2, 3, 8).unbind() + _random(like, 2, 1, 3, 8).unbind()
            if _agree(own, shortcut, *sample):
                yield source, _ROTATE, shortcut


class _Rotation:
    """A rotary embedding that rotates the two halves of each head's vector against each other."""

    def __init__(self, own: Callable[..., Any]) -> None:
        self._own = own
        self._sines = self._signed = torch.zeros(0)

    def __call__(self, *arguments: torch.Tensor, **options: Any) -> Any:
        if options or len(arguments) != 4 or arguments[0].shape[-1] != arguments[2].shape[-1]:
            return self._own(*arguments, **options)
        queries, keys, cosines, sines = arguments
        # OLMo 2 keeps its tables in float32, and its own code rounds the result back.
        if queries.dtype != cosines.dtype:
            return self._own(*arguments)
        half = sines.shape[-1] // 2
        if sines is not self._sines:
            self._sines = sines
            self._signed = torch.cat([-sines[..., :half], sines[..., half:]], dim=-1)[:, :, None]
        # Rows are put before heads, which is their order in memory.
        return tuple(
            torch.addcmul(rows * cosines[:, :, None], rows.roll(half, -1), self._signed).transpose(
                1, 2
            )
            for rows in (queries.transpose(1, 2), keys.transpose(1, 2))
        )


def _random(like: torch.Tensor, *shape: int) -> torch.Tensor:
    return torch.randn(shape, generator=torch.Generator().manual_seed(0), device="cpu").to(like)


def _agree(own: Callable[..., Any], shortcut: Callable[..., Any], *inputs: torch.Tensor) -> bool:
    try:
        wanted, found = (torch.stack(list(call(*inputs))) for call in (own, shortcut))
    except (TypeError, ValueError, RuntimeError, IndexError):
        return False
    if (wanted.shape, wanted.dtype) != (found.shape, found.dtype):
        return False
    error = (found.float() - wanted.float()).norm() / wanted.float().norm()
    return bool(error <= _TOLERANCE[wanted.dtype])
