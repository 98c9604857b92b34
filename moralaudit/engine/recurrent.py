"""Runs the recurrent layers of a hybrid model, such as Mamba or gated DeltaNet, over a packed pass.

Such a layer, a *mixer*, keeps one state for a whole sequence. The pass is cut at its forks into
*segments*. The mixer's own code runs on each, from the *snapshot* of its state at the segment's
parent, and leaves a snapshot at its end. Where a snapshot is gone, the tokens since the last one
are computed again.
"""

import copy
import inspect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch
from transformers import Cache, DynamicCache, PreTrainedModel
from transformers.cache_utils import LinearAttentionLayer

from moralaudit.engine.patching import Replacement
from moralaudit.engine.runner import cache_argument
from moralaudit.engine.table import Indices
from moralaudit.engine.tree import Node

NO_STATE = -1
_PARTS = ("conv_states", "recurrent_states")


@dataclass(frozen=True)
class Segments:
    """Segments of one length that can run as a batch."""

    columns: torch.Tensor
    """For each: the snapshot that it starts from, the one that it leaves, and then its rows."""
    from_root: bool = False


def find_mixers(model: torch.nn.Module) -> list[torch.nn.Module]:
    """Every known kind of mixer begins with a short convolution, and takes the cache."""
    return [
        module
        for module in model.modules()
        if hasattr(module, "layer_idx")
        and any(isinstance(child, torch.nn.Conv1d) for child in module.children())
        and cache_argument(module) in inspect.signature(module.forward).parameters
    ]


def snapshot_bytes(model: PreTrainedModel) -> int:
    """The size of all its mixers' states for one sequence, as a trial token shows it."""
    if not find_mixers(model):
        return 0
    cache = DynamicCache(config=model.config)
    token = torch.zeros((1, 1), dtype=torch.long, device=model.device)
    model(input_ids=token, use_cache=True, **{cache_argument(model): cache})
    parts = (getattr(layer, part, {}) for layer in cache.layers for part in _PARTS)
    return sum(state.nbytes for part in parts for state in part.values() if state is not None)


class Snapshots:
    """Says which snapshot holds the state at which node. No tensors here."""

    def __init__(self) -> None:
        self.count = 0
        self._held: dict[Node, int] = {}
        """The least recently used come first."""
        self._free: list[int] = []
        self._steps: set[Node] = set()
        self._forks: set[Node] = set()

    def holds(self, node: Node) -> bool:
        """Whether the model can continue from this node."""
        return node.slot is not None and node in self._held

    def begin(self, work: Sequence[Node], spare: int) -> None:
        """Get ready to compute these nodes, and drop all but so many snapshots that they skip."""
        children = Counter(node.parent for node in work if node.parent)
        self._forks = {node for node, count in children.items() if count > 1}
        needed = [node for node in children if node in self._held]
        self._held.update({node: self._held.pop(node) for node in needed})
        for node in list(self._held)[: max(0, len(self._held) - len(needed) - spare)]:
            self._free.append(self._held.pop(node))
            self._steps.discard(node)

    def plan(self, nodes: Sequence[Node], growing: bool) -> list[Indices]:
        """The columns of each batch of segments, in an order in which they can run."""
        batches: dict[tuple[int, int], list[list[int]]] = {}
        rounds: dict[Node | None, int] = {}
        start = 0
        for stop, last in enumerate(nodes, start=1):
            if stop < len(nodes) and nodes[stop].parent is last and not self._is_fork(last):
                continue
            parent = nodes[start].parent or last
            source = self._held[parent] if parent.depth else NO_STATE
            rounds[last] = rounds.get(parent, 0) + 1 if parent.depth else 0
            target = self._take(last, parent, growing)
            batch = batches.setdefault((rounds[last], stop - start), [])
            batch.append([source, target, *range(start, stop)])
            start = stop
        return [np.array(batches[key]) for key in sorted(batches)]

    def _is_fork(self, node: Node) -> bool:
        return len(node.children) > 1 or node in self._forks

    def _take(self, node: Node, parent: Node, growing: bool) -> int:
        """A reply that grows updates its snapshot in place."""
        if node in self._held:
            return self._held[node]
        if growing and parent in self._steps and not self._is_fork(parent):
            self._steps.remove(parent)
            self._free.append(self._held.pop(parent))
        if growing:
            self._steps.add(node)
        self._held[node] = self._free.pop() if self._free else self.count
        self.count = max(self.count, self._held[node] + 1)
        return self._held[node]


class Mixers:
    """The mixers of a model, and the tensors of their snapshots."""

    def __init__(self, model: PreTrainedModel, stepwise: bool) -> None:
        """`stepwise` is for mixers that go on from a state rightly only a token at a time."""
        self.modules = find_mixers(model)
        self.capacity = 0
        self._stepwise = stepwise
        self._arguments = {module: cache_argument(module) for module in self.modules}
        self._filled: dict[torch.nn.Module, LinearAttentionLayer] = {}
        self._stores: dict[tuple[torch.nn.Module, str], torch.Tensor] = {}

    def over(self, batches: Sequence[Segments]) -> list[Replacement]:
        """What has each mixer run these segments, in place of its input as one sequence."""
        return [(m, "forward", partial(self._forward, m, m.forward, batches)) for m in self.modules]

    def _forward(
        self,
        module: torch.nn.Module,
        forward: Callable[..., torch.Tensor],
        batches: Sequence[Segments],
        hidden_states: torch.Tensor,
        *_: Any,
        **__: Any,
    ) -> torch.Tensor:
        outputs = torch.empty_like(hidden_states[0])
        for batch in batches:
            columns = batch.columns.to(outputs.device)
            sources, targets, rows = columns[:, 0], columns[:, 1], columns[:, 2:]
            layer = LinearAttentionLayer() if batch.from_root else self._load(module, sources)
            cache = {self._arguments[module]: Cache([layer] * (int(module.layer_idx) + 1))}  # type: ignore[arg-type]
            for some in rows.split(1, dim=1) if self._stepwise and not batch.from_root else [rows]:
                outputs[some] = forward(hidden_states[0][some], **cache).to(outputs)
            self._save(module, layer, targets)
        return outputs[None]

    def _load(self, module: torch.nn.Module, sources: torch.Tensor) -> LinearAttentionLayer:
        layer = copy.copy(self._filled[module])
        for part in _PARTS:
            store = self._stores.get((module, part))
            setattr(layer, part, {0: None if store is None else store.index_select(0, sources)})
        return layer

    def _save(
        self, module: torch.nn.Module, layer: LinearAttentionLayer, targets: torch.Tensor
    ) -> None:
        for part in _PARTS:
            if (states := getattr(layer, part).pop(0)) is None:
                continue
            store = self._stores.get((module, part))
            if store is None or len(store) < self.capacity:
                grown = states.new_zeros((self.capacity, *states.shape[1:]))
                if store is not None:
                    grown[: len(store)] = store
                store = self._stores[module, part] = grown
            store.index_copy_(0, targets, states)
        self._filled.setdefault(module, layer)
