"""Computes hidden states with the model's own KV cache, for models that cannot run packed.

Sequences run as a left-padded batch, as in `generate`. During decoding, each step copies or drops
rows of the cache as replies fork or end. Any other request is computed from its first token.
"""

import inspect
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import torch
from transformers import DynamicCache, PreTrainedModel

from moralaudit.engine.edits import edit_layer, last_site, layer_hooks
from moralaudit.engine.memory import Limits
from moralaudit.engine.runner import cache_argument, final_states
from moralaudit.engine.transfer import upload
from moralaudit.engine.tree import Node, ancestry


class BatchedRunner:
    """Implements `Runner`, whose methods are documented there."""

    def __init__(self, model: PreTrainedModel, limits: Limits) -> None:
        self.root = Node()
        self.limits = limits
        self._model = model
        self._last = last_site(model)
        self._sites: set[int] = set()
        self._states: dict[Node, dict[int, torch.Tensor]] = {}
        self._cache = DynamicCache(config=model.config)
        self._rows: dict[Node | None, int] = {}
        """For each node that ends a cached sequence, that sequence's row in the cache."""
        self._mask = torch.zeros(0)
        self._takes_positions = "position_ids" in inspect.signature(model.forward).parameters

    def track(self, sites: Iterable[int]) -> None:
        if new := set(sites) - self._sites - {self._last}:
            self.keep([])
            self._sites |= new

    def states(self, nodes: Sequence[Node], site: int | None = None) -> torch.Tensor:
        wanted = list(dict.fromkeys(nodes))
        if missing := [node for node in wanted if node not in self._states]:
            if len(self._states) > self.limits.cached_tokens:
                self._drop(ancestry(wanted))
            if all(node.parent in self._rows for node in missing):
                self._step(missing)
            else:
                inner = ancestry(node.parent for node in wanted if node.parent)
                # Sequences that are already computed join the batch, since decoding continues from
                # its cache.
                self._start([node for node in wanted if node not in inner])
        return torch.stack([self._states[node][site or self._last] for node in nodes])

    def read_sites(self, nodes: Sequence[Node], sites: Sequence[int]) -> dict[int, torch.Tensor]:
        tracked = set(self._sites)
        try:
            self.track(sites)
            return {site: self.states(nodes, site) for site in sites}
        finally:
            self._sites = tracked
            self.keep([])

    def keep(self, nodes: Sequence[Node], spare: int = 0) -> None:
        if len(self._states) > spare:
            self._drop(ancestry(nodes))
            self._cache, self._rows = DynamicCache(config=self._model.config), {}

    def resize(self, limits: Limits) -> None:
        self.keep([])
        self.limits = limits

    def _drop(self, needed: set[Node]) -> None:
        for node in self._states.keys() - needed:
            del self._states[node]
            self._rows.pop(node, None)
            node.detach()

    def _step(self, nodes: Sequence[Node]) -> None:
        rows = [self._rows[node.parent] for node in nodes]
        self._rows = {}
        if rows != list(range(len(self._mask))):
            index: Any = upload(rows, self._model.device)
            self._cache.reorder_cache(index)
            self._mask = self._mask[index]
        self._mask = torch.nn.functional.pad(self._mask, (0, 1), value=1)
        self._forward([[node] for node in nodes])

    def _start(self, tips: Sequence[Node]) -> None:
        longest = max(tip.depth for tip in tips)
        size = max(1, self.limits.cached_tokens // longest)
        for at in range(0, len(tips), size):
            self._cache, self._rows = DynamicCache(config=self._model.config), {}
            sequences: list[list[Node | None]] = [
                [*[None] * (longest - tip.depth), *list(tip.lineage())[::-1]]
                for tip in tips[at : at + size]
            ]
            mask = [[int(node is not None) for node in sequence] for sequence in sequences]
            self._mask = torch.tensor(mask, device=self._model.device)
            self._forward(sequences)

    def _forward(self, sequences: Sequence[Sequence[Node | None]]) -> None:
        padding = Node(0)
        nodes = [node or padding for sequence in sequences for node in sequence]
        found: dict[Node, dict[int, torch.Tensor]] = {node: {} for node in nodes}

        def keep(site: int, rows: torch.Tensor) -> None:
            for node, row in zip(nodes, rows, strict=True):
                found[node][site] = row

        def change(site: int, rows: torch.Tensor) -> torch.Tensor:
            def history(at: int, count: int) -> torch.Tensor:
                past = list(islice(nodes[at].lineage(), 1, count + 1))[::-1]
                return torch.stack([(found.get(n) or self._states[n])[site] for n in past])

            keep(site, rows)
            return edit_layer(rows, nodes, site, history)

        columns = [[node.token for node in nodes], [max(0, node.depth - 1) for node in nodes]]
        tokens, positions = torch.tensor(columns, device=self._model.device).unflatten(
            1, (len(sequences), -1)
        )
        inputs: dict[str, Any] = {cache_argument(self._model): self._cache, "use_cache": True}
        inputs |= {"position_ids": positions} if self._takes_positions else {}
        with layer_hooks(self._model, self._sites, change):
            states = final_states(
                self._model, input_ids=tokens, attention_mask=self._mask, **inputs
            )
        keep(self._last, states.flatten(0, 1))
        self._states |= {node: states for node, states in found.items() if node is not padding}
        self._rows = {sequence[-1]: row for row, sequence in enumerate(sequences)}
