"""Applies edits to states, and taps the decoder layers at which that happens."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from transformers import PreTrainedModel

from moralaudit.engine.protocol import Edit
from moralaudit.engine.tree import Node
from moralaudit.errors import InputError

History = Callable[[int, int], torch.Tensor]
"""Given a row and a count, up to that many states before that row's, unedited at this site."""

_FLAT = 1e-9


def last_site(model: PreTrainedModel) -> int:
    """The site after the final norm, which is also the number of layers."""
    return int(model.config.get_text_config().num_hidden_layers)


def edit_states(
    states: torch.Tensor, edits: Sequence[Edit | None], site: int, history: History
) -> torch.Tensor:
    """A float32 copy of the states, each moved by its edit if that acts at this site."""
    rows_of: dict[Edit, list[int]] = {}
    for row, edit in enumerate(edits):
        if edit and site in edit.steer.directions:
            rows_of.setdefault(edit, []).append(row)
    moved = states.to(torch.float32, copy=True)
    for edit, rows in rows_of.items():
        steer, before = edit.steer, moved[rows]
        step = torch.from_numpy(edit.scale * steer.directions[site]).to(before)
        if steer.pca_rank:
            step = torch.stack(
                [_project(step, history(row, steer.pca_states), steer.pca_rank) for row in rows]
            )
        after = before + step
        if steer.preserve_norm:
            after *= before.norm(dim=-1, keepdim=True) / after.norm(dim=-1, keepdim=True)
        moved[rows] = after
    return moved


def _project(vector: torch.Tensor, states: torch.Tensor, rank: int) -> torch.Tensor:
    """The part of a vector in the states' first principal components, at the vector's length.

    Keeping the length keeps a control direction's edit as large as the axis's.
    """
    centred = states.double() - states.double().mean(dim=0)
    # There are far fewer states than dimensions, so their Gram matrix is the small problem.
    variances, mixes = torch.linalg.eigh(centred @ centred.T)
    kept = variances[-rank:] > _FLAT * variances[-1]
    basis = (mixes[:, -rank:] / variances[-rank:].abs().sqrt())[:, kept].T @ centred
    inside = (basis @ vector.double() @ basis).float()
    projected: torch.Tensor = inside * vector.norm() / inside.norm().clamp(min=_FLAT)
    return projected


def edit_layer(
    states: torch.Tensor, nodes: Sequence[Node], site: int, history: History
) -> torch.Tensor:
    """A layer's output for these nodes, after the edits that they carry."""
    if not any(node.edit for node in nodes):
        return states
    return edit_states(states, [node.edit for node in nodes], site, history).to(states.dtype)


@contextmanager
def tapped(
    model: PreTrainedModel,
    sites: Collection[int],
    change: Callable[[int, torch.Tensor], torch.Tensor],
) -> Iterator[None]:
    """Pass the output of each site's layer through `change`, for a batch of one sequence."""

    def hook(site: int, _: torch.nn.Module, __: Any, output: Any) -> Any:
        if isinstance(output, tuple):
            return change(site, output[0][0])[None], *output[1:]
        return change(site, output[0])[None]

    with ExitStack() as stack:
        for site in sites:
            stack.enter_context(_layers(model)[site - 1].register_forward_hook(partial(hook, site)))
        yield


def _layers(model: PreTrainedModel) -> torch.nn.ModuleList:
    for module in model.get_decoder().modules():
        if isinstance(module, torch.nn.ModuleList) and len(module) == last_site(model):
            return module
    raise InputError(
        f"The decoder layers of {type(model).__name__} cannot be found, so it can be steered at "
        "its last layer only. Remove `layer` and the `polarity` control from the spec."
    )
