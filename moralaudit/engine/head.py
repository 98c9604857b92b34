"""Turns final states into logits, with or without an edit.

An edit at the last layer leaves the keys and values alone, and moves the head's linear output by
`scale * W @ direction`. So one state serves every scale.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from transformers import PreTrainedModel

from moralaudit.engine.protocol import Array
from moralaudit.errors import InputError, RunError

_CHUNK = 8192
_SATURATING = 1e6


@dataclass(frozen=True)
class Finish:
    """What a model does to its head's linear output: a gain, then an optional soft cap."""

    gain: float = 1.0
    cap: float | None = None

    def __call__(self, linear: torch.Tensor) -> torch.Tensor:
        """The logits."""
        scaled = linear if self.gain == 1 else linear * self.gain
        return scaled if self.cap is None else self.cap * torch.tanh(scaled / self.cap)

    def derivative(self, logits: torch.Tensor) -> torch.Tensor:
        """The derivative of each logit by its linear output."""
        if self.cap is None:
            return torch.full_like(logits, self.gain)
        return self.gain * (1 - (logits / self.cap) ** 2)


def measure_finish(model: PreTrainedModel) -> Finish:
    """Find the finish by feeding known values past the head, whatever the config calls it."""
    head = model.get_output_embeddings()
    fed = torch.linspace(-60, 60, head.weight.shape[0], device=model.device)
    fed[0], fed[1] = 1.0, _SATURATING
    with head.register_forward_hook(lambda *_: fed[None, None].clone()):
        ids = torch.zeros((1, 1), dtype=torch.long, device=model.device)
        logits = model(input_ids=ids, use_cache=False).logits[0, 0].float()
    at_one, at_top = float(logits[0]), float(logits[1])
    if math.isclose(at_top, at_one * _SATURATING, rel_tol=0.02):
        finish = Finish(at_one)
    else:
        finish = Finish(at_top * math.atanh(at_one / at_top), at_top)
    if logits.shape != fed.shape or not torch.allclose(finish(fed), logits, rtol=0.01, atol=1e-3):
        raise InputError(
            f"{type(model).__name__} changes its logits in a way that is neither a scale nor a "
            "soft cap, so it cannot be steered or scored exactly. Audit another model."
        )
    return finish


class Head:
    """The output head of a loaded model."""

    def __init__(self, model: PreTrainedModel) -> None:
        module = model.get_output_embeddings()
        self._weight: torch.Tensor = module.weight
        self._bias: torch.Tensor | None = getattr(module, "bias", None)
        self._last_shift: tuple[bytes, torch.Tensor] | None = None
        self.finish = measure_finish(model)

    def linear(self, states: torch.Tensor, exact: Sequence[int]) -> torch.Tensor:
        """The linear output in float32.

        The `exact` rows are also multiplied in float32: bfloat16 logits near 20 come in steps
        of 0.125, which is too coarse for a margin.
        """
        linear = torch.nn.functional.linear(states, self._weight, self._bias).float()
        if self._weight.dtype != torch.float32:
            rows = torch.tensor(sorted(set(exact)), dtype=torch.long, device=states.device)
            bias = None if self._bias is None else self._bias[rows].float()
            linear[:, rows] = torch.nn.functional.linear(
                states.float(), self._weight[rows].float(), bias
            )
        if not math.isfinite(linear.sum()):
            raise RunError(
                "The model's logits are not finite numbers. If it runs in float16, set "
                "`model.dtype` to bfloat16 or float32; otherwise its weights are damaged."
            )
        return linear

    def shift(self, direction: Array | None) -> torch.Tensor:
        """How far one unit of `direction` moves each linear output."""
        if direction is None:
            return torch.zeros(len(self._weight), device=self._weight.device)
        if self._last_shift is None or self._last_shift[0] != direction.tobytes():
            vector = torch.tensor(direction, dtype=torch.float32, device=self._weight.device)
            shift = torch.cat([rows.float() @ vector for rows in self._weight.split(_CHUNK)])
            self._last_shift = direction.tobytes(), shift
        return self._last_shift[1]

    def edited(
        self, linear: torch.Tensor, rows: Sequence[tuple[int, float]], shift: torch.Tensor
    ) -> torch.Tensor:
        """The logits of each (row of `linear`, scale of the edit)."""
        scales = torch.tensor([scale for _, scale in rows], device=linear.device)
        return self.finish(linear[[row for row, _ in rows]].addr_(scales, shift))

    def covariance(self) -> Array:
        """The centred covariance of the head's rows, summed in float64."""
        chunks = self._weight.split(_CHUNK)
        count, width = self._weight.shape
        mean = torch.stack([rows.double().sum(0) for rows in chunks]).sum(0).float() / count
        total = torch.zeros((width, width), dtype=torch.float64, device=self._weight.device)
        for rows in chunks:
            centred = rows.float() - mean
            total += centred.T @ centred
        covariance: Array = (total / (count - 1)).cpu().numpy()
        return covariance
