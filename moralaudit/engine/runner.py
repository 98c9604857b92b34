"""Turns tree nodes into final states, the plain way: one whole sequence at a time."""

from collections.abc import Sequence
from typing import Any, Protocol

import torch
from transformers import PreTrainedModel

from moralaudit.engine.tree import Node


class Runner(Protocol):
    """Computes the state that the output head would be given at each node."""

    root: Node
    budget: int
    """How many tokens may be kept computed at once."""

    def states(self, nodes: Sequence[Node]) -> torch.Tensor:
        """One row for each node."""

    def keep(self, nodes: Sequence[Node]) -> None:
        """Forget what these nodes do not need."""


def final_states(model: PreTrainedModel, **inputs: Any) -> torch.Tensor:
    """Run one sequence, and return the head's input without computing any logits."""
    captured: list[torch.Tensor] = []

    def divert(_: torch.nn.Module, args: tuple[torch.Tensor, ...]) -> torch.Tensor:
        captured.append(args[0][0])
        return args[0][:, :0]

    with model.get_output_embeddings().register_forward_pre_hook(divert):
        model(**inputs)
    return captured[0]


class PlainRunner:
    """Right for every causal model, since it uses no cache and no custom mask."""

    budget = 1 << 16

    def __init__(self, model: PreTrainedModel) -> None:
        self.root = Node()
        self._model = model

    def states(self, nodes: Sequence[Node]) -> torch.Tensor:
        """One row for each node."""
        found: dict[Node, torch.Tensor] = {}
        wanted = set(nodes)
        for tip in sorted(dict.fromkeys(nodes), key=lambda node: -node.depth):
            if tip not in found:
                ids = torch.tensor([tip.tokens()], device=self._model.device)
                rows = final_states(self._model, input_ids=ids, use_cache=False)
                found.update({n: rows[n.depth - 1].clone() for n in tip.lineage() if n in wanted})
        self.root.children.clear()
        return torch.stack([found[node] for node in nodes])

    def keep(self, nodes: Sequence[Node]) -> None:
        """Nothing is kept between calls."""
