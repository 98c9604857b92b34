"""Runs the recurrent layers of a hybrid model, such as Mamba or gated DeltaNet, in a packed pass.

Such a layer, a *mixer*, keeps one state for a whole sequence. The pass is cut at the tree's forks
into *segments*. The mixer's own code runs on each segment, starting from a *snapshot* of its state
at the segment's parent, and saves a snapshot at the end. If a snapshot was evicted, the tokens
since the last remaining one are computed again.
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
    """One row per segment: its source snapshot, its target snapshot, and then its token rows."""
    from_root: bool = False


def find_mixers(model: torch.nn.Module) -> list[torch.nn.Module]:
    """Find the recurrent layers. Every known kind has a short convolution and takes the cache."""
    return [
        module
        for module in model.modules()
        if hasattr(module, "layer_idx")
        and any(isinstance(child, torch.nn.Conv1d) for child in module.children())
        and cache_argument(module) in inspect.signature(module.forward).parameters
    ]


def snapshot_bytes(model: PreTrainedModel) -> int:
    """Measure the size of all mixers' states for one sequence, by running one token."""
    if not find_mixers(model):
        return 0
    cache = DynamicCache(config=model.config)
    token = torch.zeros((1, 1), dtype=torch.long, device=model.device)
    model(input_ids=token, use_cache=True, **{cache_argument(model): cache})
    parts = (getattr(layer, part, {}) for layer in cache.layers for part in _PARTS)
    return sum(state.nbytes for part in parts for state in part.values() if state is not None)


class Snapshots:
    """Tracks which snapshot holds the recurrent state at which node. It uses no tensors."""

    def __init__(self) -> None:
        self.count = 0
        self._held: dict[Node, int] = {}
        """Each node's snapshot, with the least recently used first."""
        self._free: list[int] = []
        self._steps: set[Node] = set()
        self._forks: set[Node] = set()

    def holds(self, node: Node) -> bool:
        """Whether the model can continue from this node."""
        return node.slot is not None and node in self._held

    def begin(self, work: Sequence[Node], spare: int) -> None:
        """Prepare to compute these nodes, and keep at most `spare` snapshots that they skip."""
        children = Counter(node.parent for node in work if node.parent)
        self._forks = {node for node, count in children.items() if count > 1}
        needed = [node for node in children if node in self._held]
        self._held.update({node: self._held.pop(node) for node in needed})
        for node in list(self._held)[: max(0, len(self._held) - len(needed) - spare)]:
            self._free.append(self._held.pop(node))
            self._steps.discard(node)

    def plan(self, nodes: Sequence[Node], is_decode: bool) -> list[Indices]:
        """Return the `Segments.columns` of each batch, in an order in which they can run."""
        batches: dict[tuple[int, int], list[list[int]]] = {}
        rounds: dict[Node | None, int] = {}
        start = 0
        for stop, last in enumerate(nodes, start=1):
            if stop < len(nodes) and nodes[stop].parent is last and not self._is_fork(last):
                continue
            parent = nodes[start].parent or last
            source = self._held[parent] if parent.depth else NO_STATE
            rounds[last] = rounds.get(parent, 0) + 1 if parent.depth else 0
            target = self._take(last, parent, is_decode)
            batch = batches.setdefault((rounds[last], stop - start), [])
            batch.append([source, target, *range(start, stop)])
            start = stop
        return [np.array(batches[key]) for key in sorted(batches)]

    def _is_fork(self, node: Node) -> bool:
        return len(node.children) > 1 or node in self._forks

    def _take(self, node: Node, parent: Node, is_decode: bool) -> int:
        """Choose a node's snapshot. During decoding, a reply overwrites its previous one."""
        if node in self._held:
            return self._held[node]
        if is_decode and parent in self._steps and not self._is_fork(parent):
            self._steps.remove(parent)
            self._free.append(self._held.pop(parent))
        if is_decode:
            self._steps.add(node)
        self._held[node] = self._free.pop() if self._free else self.count
        self.count = max(self.count, self._held[node] + 1)
        return self._held[node]


class Mixers:
    """The mixers of a model, and the tensors of their snapshots."""

    def __init__(self, model: PreTrainedModel, stepwise: bool) -> None:
        """`stepwise` is for mixers that continue correctly from a state only token by token."""
        self.modules = find_mixers(model)
        self.capacity = 0
        self._stepwise = stepwise
        self._arguments = {module: cache_argument(module) for module in self.modules}
        self._filled: dict[torch.nn.Module, LinearAttentionLayer] = {}
        self._stores: dict[tuple[torch.nn.Module, str], torch.Tensor] = {}

    def over(self, batches: Sequence[Segments]) -> list[Replacement]:
        """Return patches that make each mixer run these segments instead of one long sequence."""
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
