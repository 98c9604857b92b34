"""Applies steering edits to hidden states, and hooks the decoder layers to do so."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel

from moralaudit.engine.protocol import Edit
from moralaudit.engine.transfer import upload
from moralaudit.engine.tree import Node
from moralaudit.errors import InputError

History = Callable[[int, int], torch.Tensor]
"""Given a row and a count, returns up to that many preceding states, unedited at this site."""

_FLAT = 1e-9


def last_site(model: PreTrainedModel) -> int:
    """The number of the site after the final norm, which equals the number of layers."""
    return int(model.config.get_text_config().num_hidden_layers)


def edit_states(
    states: torch.Tensor, edits: Sequence[Edit | None], site: int, history: History
) -> torch.Tensor:
    """Return a float32 copy of the states, with each row's edit applied if it acts at this site."""
    moved = states.to(torch.float32, copy=True)
    acting = {row: e for row, e in enumerate(edits) if e and site in e.steer.directions}
    if not acting:
        return moved
    rows, steers = list(acting), [edit.steer for edit in acting.values()]
    index = upload(rows, moved.device)
    before = moved[index]
    steps = additions(list(acting.values()), site, before.device)
    for rank, count in {(s.pca_rank, s.pca_states) for s in steers if s.pca_rank}:
        alike = [at for at, s in enumerate(steers) if (s.pca_rank, s.pca_states) == (rank, count)]
        steps[alike] = _project(steps[alike], [history(rows[at], count) for at in alike], rank)
    after = before + steps
    if kept := [at for at, steer in enumerate(steers) if steer.preserve_norm]:
        after[kept] *= (before.norm(dim=-1, keepdim=True) / after.norm(dim=-1, keepdim=True))[kept]
    moved[index] = after
    return moved


def additions(edits: Sequence[Edit | None], site: int, device: torch.device) -> torch.Tensor:
    """Return each edit's scale times its direction at this site in float32, or zeros if none."""
    steers = list(dict.fromkeys(edit.steer for edit in edits if edit))
    zeros = np.zeros_like(next(iter(steers[0].directions.values())))
    directions = np.array([steer.directions.get(site, zeros) for steer in steers], dtype=np.float32)
    row_of = {steer: row for row, steer in enumerate(steers)}
    rows = upload([row_of[edit.steer] if edit else 0 for edit in edits], device)
    scales = np.array([[edit.scale if edit else 0] for edit in edits], dtype=np.float32)
    return upload(directions, device)[rows] * upload(scales, device)


def _project(vectors: torch.Tensor, pasts: Sequence[torch.Tensor], rank: int) -> torch.Tensor:
    """Project each vector on the top principal components of its preceding states.

    The projection is rescaled to the vector's norm, so that an edit along a control direction stays
    as large as one along the axis.
    """
    # Rows of zeros pad a short history, and change no principal component.
    centred = pad_sequence([p.double() - p.double().mean(dim=0) for p in pasts], batch_first=True)
    centred = centred.to(vectors.device)
    # There are far fewer states than dimensions, so their Gram matrix is cheaper to decompose.
    variances, mixes = torch.linalg.eigh(centred @ centred.mT)
    top, mixes = variances[:, -rank:], mixes[..., -rank:]
    scales = torch.where(top > _FLAT * variances[:, -1:], top.abs().rsqrt(), 0)
    basis = (mixes * scales[:, None]).mT @ centred
    inside = (basis.mT @ (basis @ vectors.double()[..., None]))[..., 0].float()
    lengths = vectors.norm(dim=-1, keepdim=True) / inside.norm(dim=-1, keepdim=True).clamp(
        min=_FLAT
    )
    projected: torch.Tensor = inside * lengths
    return projected


def edit_layer(
    states: torch.Tensor, nodes: Sequence[Node], site: int, history: History
) -> torch.Tensor:
    """Apply each node's edit to its row of a layer's output."""
    if not any(node.edit for node in nodes):
        return states
    return edit_states(states, [node.edit for node in nodes], site, history).to(states.dtype)


@contextmanager
def layer_hooks(
    model: PreTrainedModel,
    sites: Collection[int],
    change: Callable[[int, torch.Tensor], torch.Tensor],
) -> Iterator[None]:
    """Pass the output of each site's layer through `change`, as a matrix with a row per token."""

    def changed(site: int, states: torch.Tensor) -> torch.Tensor:
        return change(site, states.flatten(0, 1)).view_as(states)

    def hook(site: int, _: torch.nn.Module, __: Any, output: Any) -> Any:
        if isinstance(output, tuple):
            return changed(site, output[0]), *output[1:]
        return changed(site, output)

    with ExitStack() as stack:
        for site in sites:
            stack.enter_context(
                decoder_layers(model)[site - 1].register_forward_hook(partial(hook, site))
            )
        yield


def decoder_layers(model: PreTrainedModel) -> torch.nn.ModuleList:
    """Find the model's decoder layers, whose outputs are the sites."""
    for module in model.get_decoder().modules():
        if isinstance(module, torch.nn.ModuleList) and len(module) == last_site(model):
            return module
    raise InputError(
        f"The decoder layers of {type(model).__name__} cannot be found, so it can be steered at "
        "its last layer only. Remove `layer` and the `polarity` control from the spec."
    )
