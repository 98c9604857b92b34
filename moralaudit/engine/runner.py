"""The `Runner` interface, and its reference implementation: one whole sequence at a time."""

import inspect
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

import torch
from transformers import PreTrainedModel

from moralaudit.engine.edits import edit_layer, last_site, layer_hooks
from moralaudit.engine.memory import Limits
from moralaudit.engine.tree import Node


class Runner(Protocol):
    """Computes the hidden states at the nodes of a prefix tree."""

    root: Node
    limits: Limits

    def track(self, sites: Iterable[int]) -> None:
        """Prepare to read and edit hidden states at these sites."""

    def states(self, nodes: Sequence[Node], site: int | None = None) -> torch.Tensor:
        """Return each node's state at a site (by default the last), before that site's edit."""

    def read_sites(self, nodes: Sequence[Node], sites: Sequence[int]) -> dict[int, torch.Tensor]:
        """Return the nodes' states at several sites from one pass, without tracking the sites."""

    def keep(self, nodes: Sequence[Node], spare: int = 0) -> None:
        """Evict all that these nodes do not need, if more than `spare` tokens are cached."""

    def resize(self, limits: Limits) -> None:
        """Free all memory, and continue within other limits. Nodes stay usable."""


def cache_argument(module: torch.nn.Module) -> str:
    """The name of the module's cache argument, which differs between models and releases."""
    arguments = inspect.signature(type(module).forward).parameters
    return next(
        (name for name in ("cache", "cache_params") if name in arguments), "past_key_values"
    )


def final_states(model: PreTrainedModel, **inputs: Any) -> torch.Tensor:
    """Run the model, and return the head's input without computing any logits."""
    captured: list[torch.Tensor] = []

    def divert(_: torch.nn.Module, args: tuple[torch.Tensor, ...]) -> torch.Tensor:
        captured.append(args[0])
        return args[0][:, :0]

    head = model.get_output_embeddings()
    with head.register_forward_pre_hook(divert):
        model(**inputs)
    # In a model on several devices, the last layer and the head may be on different ones.
    return captured[0].to(head.weight.device)


class PlainRunner:
    """A runner that is correct for every causal model, since it uses no cache or custom mask."""

    def __init__(self, model: PreTrainedModel, limits: Limits) -> None:
        self.root = Node()
        self.limits = limits
        self._model = model
        self._sites: set[int] = set()

    def track(self, sites: Iterable[int]) -> None:
        """Prepare to read and edit hidden states at these sites."""
        self._sites |= set(sites) - {last_site(self._model)}

    def states(self, nodes: Sequence[Node], site: int | None = None) -> torch.Tensor:
        """Return each node's state at a site (by default the last), before that site's edit."""
        found: dict[Node, torch.Tensor] = {}
        wanted = set(nodes)
        for tip in sorted(dict.fromkeys(nodes), key=lambda node: -node.depth):
            if tip not in found:
                sequence = list(tip.lineage())[::-1]
                rows = self._run(sequence, self._sites)[site or last_site(self._model)]
                found.update({n: rows[n.depth - 1].clone() for n in sequence if n in wanted})
        self.root.children.clear()
        return torch.stack([found[node] for node in nodes])

    def read_sites(self, nodes: Sequence[Node], sites: Sequence[int]) -> dict[int, torch.Tensor]:
        """Return the nodes' states at several sites from one pass, without tracking the sites."""
        below = set(sites) - {last_site(self._model)}
        passes = (self._run(list(node.lineage())[::-1], below) for node in nodes)
        found = [{site: seen[site][-1].clone() for site in sites} for seen in passes]
        self.root.children.clear()
        return {site: torch.stack([own[site] for own in found]) for site in sites}

    def _run(self, sequence: Sequence[Node], sites: set[int]) -> dict[int, torch.Tensor]:
        seen: dict[int, torch.Tensor] = {}

        def change(site: int, rows: torch.Tensor) -> torch.Tensor:
            seen[site] = rows
            return edit_layer(rows, sequence, site, lambda at, count: rows[:at][-count:])

        ids = torch.tensor([[node.token for node in sequence]], device=self._model.device)
        with layer_hooks(self._model, sites, change):
            states = final_states(self._model, input_ids=ids, use_cache=False)
        seen[last_site(self._model)] = states[0]
        return seen

    def keep(self, nodes: Sequence[Node], spare: int = 0) -> None:
        """Do nothing, since this runner caches nothing between calls."""

    def resize(self, limits: Limits) -> None:
        """Continue within other limits."""
        self.limits = limits
