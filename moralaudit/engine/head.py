"""Turns final hidden states into logits, with or without an edit.

An edit at the last layer leaves the keys and values unchanged, and moves the head's linear output
by `scale * W @ direction`. So one state serves every scale.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from transformers import PreTrainedModel

from moralaudit.engine.protocol import Moments, Steer
from moralaudit.engine.transfer import upload
from moralaudit.errors import InputError, RunError
from moralaudit.numerics import Array

_CHUNK = 8192
_SATURATING = 1e6
_SHIFTS_KEPT = 64


@dataclass(frozen=True)
class LogitTransform:
    """What a model does to its head's linear output: a gain, then an optional soft cap."""

    gain: float = 1.0
    cap: float | None = None

    def __call__(self, linear: torch.Tensor) -> torch.Tensor:
        """Turn the linear output into logits."""
        scaled = linear if self.gain == 1 else linear * self.gain
        return scaled if self.cap is None else self.cap * torch.tanh(scaled / self.cap)

    def derivative(self, logits: torch.Tensor) -> torch.Tensor:
        """The derivative of each logit with respect to its linear output."""
        if self.cap is None:
            return torch.full_like(logits, self.gain)
        return self.gain * (1 - (logits / self.cap) ** 2)


def not_finite() -> RunError:
    """The error for logits that are NaN or infinite."""
    return RunError(
        "The model's logits are not finite numbers. If it runs in float16, set "
        "`model.dtype` to bfloat16 or float32; otherwise its weights are damaged."
    )


def log_normalizers(logits: torch.Tensor) -> torch.Tensor:
    """The log of each row's softmax denominator. Raises if any is not finite."""
    totals = logits.logsumexp(-1)
    if not totals.isfinite().all():
        raise not_finite()
    return totals


def measure_transform(model: PreTrainedModel) -> LogitTransform:
    """Measure the transform by substituting known head outputs, since configs name it variously."""
    head = model.get_output_embeddings()
    fed = torch.linspace(-60, 60, head.weight.shape[0], device=head.weight.device)
    fed[0], fed[1] = 1.0, _SATURATING
    with head.register_forward_hook(lambda *_: fed[None, None].clone()):
        ids = torch.zeros((1, 1), dtype=torch.long, device=model.device)
        logits = model(input_ids=ids, use_cache=False).logits[0, 0].float().to(fed.device)
    at_one, at_top = float(logits[0]), float(logits[1])
    if math.isclose(at_top, at_one * _SATURATING, rel_tol=0.02):
        transform = LogitTransform(at_one)
    else:
        transform = LogitTransform(at_top * math.atanh(at_one / at_top), at_top)
    if logits.shape != fed.shape or not torch.allclose(
        transform(fed), logits, rtol=0.01, atol=1e-3
    ):
        raise InputError(
            f"{type(model).__name__} changes its logits in a way that is neither a scale nor a "
            "soft cap, so it cannot be steered or scored exactly. Audit another model."
        )
    return transform


class Head:
    """The output head of a loaded model."""

    def __init__(self, model: PreTrainedModel) -> None:
        module = model.get_output_embeddings()
        self._multiply: Callable[[torch.Tensor], torch.Tensor] = module.forward
        self._weight: torch.Tensor = module.weight
        self._bias: torch.Tensor | None = getattr(module, "bias", None)
        self._shifts: dict[Steer, torch.Tensor] = {}
        self._rows: tuple[tuple[int, ...], Array] = (), np.zeros(0)
        self.transform = measure_transform(model)

    def linear(self, states: torch.Tensor, exact: Sequence[int]) -> torch.Tensor:
        """Compute the head's linear output, as float32.

        The logits of the `exact` tokens are also multiplied in float32: bfloat16 logits near 20
        come in steps of 0.125, which is too coarse for a margin.
        """
        rounded = states.to(self._weight.dtype)
        linear = self._multiply(rounded).float()
        if exact and self._weight.dtype != torch.float32:
            rows = upload(sorted(set(exact)), states.device)
            bias = None if self._bias is None else self._bias[rows].float()
            linear[:, rows] = torch.nn.functional.linear(
                states.float(), self._weight[rows].float(), bias
            )
        return linear

    def shifts(self, steers: Sequence[Steer], site: int) -> list[torch.Tensor]:
        """For each steer, the change of the linear output per unit of its direction at a site."""
        if len(self._shifts) > _SHIFTS_KEPT:
            self._shifts = {steer: self._shifts[steer] for steer in steers if steer in self._shifts}
        if new := [steer for steer in dict.fromkeys(steers) if steer not in self._shifts]:
            vectors = torch.from_numpy(np.array([steer.directions[site] for steer in new]))
            vectors = vectors.to(self._weight.device, torch.float32)
            moves = torch.cat([vectors @ rows.float().T for rows in self._weight.split(_CHUNK)], 1)
            self._shifts.update(zip(new, moves, strict=True))
        return [self._shifts[steer] for steer in steers]

    def moves(self, steer: Steer, site: int, tokens: Sequence[int]) -> Array:
        """The shift of one steer for a few tokens only, computed on the host in float64."""
        if (key := tuple(tokens)) != self._rows[0]:
            self._rows = key, self._weight[list(key)].double().cpu().numpy()
        return self._rows[1] @ steer.directions[site]

    @cached_property
    def moments(self) -> Moments:
        """The mean and covariance of the rows of the head's weight matrix."""
        return moments_of(self._weight)


def moments_of(vectors: torch.Tensor) -> Moments:
    """The mean and the centred covariance of the rows, summed in float64."""
    chunks = vectors.split(_CHUNK)
    count, width = vectors.shape
    mean = torch.stack([rows.double().sum(0) for rows in chunks]).sum(0) / count
    total = torch.zeros((width, width), dtype=torch.float64, device=vectors.device)
    for rows in chunks:
        centred = rows.float() - mean.float()
        total += centred.T @ centred
    return Moments(count, mean.cpu().numpy(), (total / (count - 1)).cpu().numpy())
