"""Runs packed forward passes, and writes each node's keys, values and states to its slot."""

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np
import torch
from transformers import PreTrainedModel

from moralaudit.engine import layout
from moralaudit.engine.attention import BLOCK_ROWS, PagedAttention
from moralaudit.engine.cache import (
    Attention,
    GatheringCache,
    InPlaceCache,
    additive,
    own_attention,
)
from moralaudit.engine.edits import additions, edit_layer, last_site, layer_hooks
from moralaudit.engine.fused import DeviceTable, FusedAttention, Rows
from moralaudit.engine.graphs import Graphs, padded_rows
from moralaudit.engine.memory import Limits
from moralaudit.engine.patching import replaced
from moralaudit.engine.placement import devices_of
from moralaudit.engine.pool import Pool
from moralaudit.engine.recurrent import NO_STATE, Mixers, Segments, Snapshots
from moralaudit.engine.runner import cache_argument, final_states
from moralaudit.engine.shortcuts import find_shortcuts
from moralaudit.engine.spans import WITHOUT_ATTENTION, Span, layer_kinds, span_of
from moralaudit.engine.table import Batch, SlotTable
from moralaudit.engine.transfer import staged, upload
from moralaudit.engine.tree import Node

Change = Callable[[int, torch.Tensor], torch.Tensor]
"""Given a site and its hidden states, returns the states after the edits."""


@dataclass(frozen=True)
class Technique:
    """How forward passes are computed. All techniques give the same states, up to rounding."""

    attention: Literal["fused", "paged", "masked"]
    """`fused` is our GPU kernel, `paged` our torch code, and `masked` the model's own code."""
    graphs: bool = False
    stepwise: bool = False
    """Whether recurrent layers continue from a snapshot one token at a time."""


class Passes:
    """Runs the forward passes of a `PackedRunner`, and holds all its tensors."""

    def __init__(self, model: PreTrainedModel, limits: Limits, technique: Technique) -> None:
        self.pool = Pool(limits.page)
        self.graphs = Graphs(model.device) if technique.graphs else None
        self.capturing: tuple[set[Node], dict[int, dict[Node, torch.Tensor]]] = set(), {}
        """The nodes whose states are wanted at untracked sites, and by site the states found."""
        self._model, self._limits, self._technique = model, limits, technique
        self._device, self._last = model.device, last_site(model)
        self._cache_argument = cache_argument(model)
        self._shortcuts = find_shortcuts(model)
        self._mixers = Mixers(model, technique.stepwise)
        self.snapshots = Snapshots() if self._mixers.modules else None
        # Growing any buffer invalidates the CUDA graphs, so with graphs buffers grow in large
        # steps.
        self._growth = 2.0 if self.graphs else 1.25
        self._least_pages = 1024 if self.graphs else 16
        if self._device.type == "cpu":
            self._least_pages = limits.cached_tokens // limits.page
        self._table = SlotTable(limits.page, *((512, 4096) if self.graphs else ()))
        self._device_table = DeviceTable(self._table, devices_of(model))
        config = model.config.get_text_config()
        self._kinds = layer_kinds(config)
        self._spans = [span_of(config, kind) for kind in self._kinds]
        self._counts_rows = getattr(config, "attn_temperature_tuning", False)
        """Whether the model takes a row's position from its index, as Llama 4 does."""

    def run(
        self, nodes: Sequence[Node], is_decode: bool, pages: int, sites: Collection[int]
    ) -> None:
        """Compute the nodes in a pool of `pages` pages, and store their states at `sites`."""
        if pages > self.pool.capacity:
            most = self._limits.cached_tokens // self._limits.page
            self.pool.capacity = max(
                pages, min(int(self._growth * pages) + self._least_pages, most)
            )
        batch = self._table.add(nodes, is_decode)
        if self._technique.attention != "fused":
            self._run_in_torch(batch, sites)
            return
        self._device_table.refresh(int(batch.positions.max()) + 1)
        edits = [node.edit for node in nodes]
        is_fixed = is_decode and not self.capturing[0]
        if self.graphs and is_fixed and all(edit.steer.only_adds for edit in edits if edit):
            self._replay(self.graphs, batch, sites)
        else:
            rows = Rows(*upload(_columns(batch), self._device))
            self._run_directly(batch, rows, FusedAttention(self._device_table, batch, rows), sites)

    def _run_in_torch(self, batch: Batch, sites: Collection[int]) -> None:
        count, spans = len(batch.nodes), set(self._spans)
        attention: PagedAttention | dict[Span, layout.Block]
        if self._technique.attention == "paged":
            size = BLOCK_ROWS[self._device.type]
            attention = PagedAttention(self._table, batch, spans, self._limits.page, size)
            cells = attention.cells
        else:
            attention = {
                span: layout.blocks(self._table, batch, span.firsts(batch.positions), count)[0]
                for span in spans
            }
            cells = max(block.allowed.size for block in attention.values())
        if cells > self._limits.attention_cells and (half := count // 2):
            self._run_in_torch(batch[:half], sites)
            self._run_in_torch(batch[half:], sites)
        else:
            self._run_directly(
                batch, Rows(*upload(_columns(batch), self._device)), attention, sites
            )

    def _run_directly(
        self,
        batch: Batch,
        rows: Rows,
        attention: Attention | dict[Span, layout.Block],
        sites: Collection[int],
    ) -> None:
        def history(site: int, row: int, count: int) -> torch.Tensor:
            position = batch.positions[row]
            slots = self._table.slots[batch.lines[row], max(0, position - count) : position]
            return self.pool.states(site, upload(slots, self._device))

        def change(site: int, states: torch.Tensor) -> torch.Tensor:
            return edit_layer(states, batch.nodes, site, partial(history, site))

        segments = [
            Segments(upload(columns, self._device), columns[0, 0] == NO_STATE)
            for columns in self._segments(batch)
        ]
        wanted, seen = self.capturing
        places = [row for row, node in enumerate(batch.nodes) if node in wanted] if wanted else []

        def note(site: int, states: torch.Tensor) -> torch.Tensor:
            seen[site].update(
                zip((batch.nodes[row] for row in places), states[places], strict=True)
            )
            return states

        with layer_hooks(self._model, seen, note):
            self._forward(rows, attention, segments, sites, change)

    def _replay(self, graphs: Graphs, batch: Batch, sites: Collection[int]) -> None:
        """Run a decoding step as a CUDA graph. The batch is padded by repeating its last row."""
        count = len(batch.nodes)
        order = np.arange(padded_rows(count)).clip(max=count - 1)
        edits = [batch.nodes[row].edit for row in order.tolist()]
        edited = sorted(sites) if any(edits) else []
        segments = [
            staged(np.column_stack([columns[order, :2], range(len(order))]), self._device)
            for columns in self._segments(batch)
        ]

        def step(inputs: Sequence[torch.Tensor]) -> None:
            rows, added = Rows(*inputs[0]), dict(zip(edited, inputs[1:], strict=False))

            def change(site: int, states: torch.Tensor) -> torch.Tensor:
                return (states + added[site]).to(states.dtype) if added else states

            attention = FusedAttention(self._device_table, batch, rows)
            self._forward(
                rows, attention, list(map(Segments, inputs[1 + len(edited) :])), sites, change
            )

        inputs = [
            staged(_columns(batch)[:, order], self._device),
            *(additions(edits, site, self._device) for site in edited),
            *segments,
        ]
        storage = self.pool.capacity, self._table.slots.shape, self._mixers.capacity, len(sites)
        graphs.run(step, inputs, bool(edited), storage)

    def _segments(self, batch: Batch) -> list[np.ndarray]:
        if self.snapshots is None:
            return []
        planned = self.snapshots.plan(batch.nodes, batch.is_decode)
        if self.snapshots.count > self._mixers.capacity:
            self._mixers.capacity = int(1.25 * self.snapshots.count) + 4
        return planned

    def _forward(
        self,
        rows: Rows,
        attention: Attention | dict[Span, layout.Block],
        segments: Sequence[Segments],
        sites: Collection[int],
        change: Change,
    ) -> None:
        def keep_and_change(site: int, states: torch.Tensor) -> torch.Tensor:
            self.pool.write(site, states[:, None])
            return change(site, states)

        self.pool.begin(rows.slots)
        offsets: torch.Tensor | int = 0
        if self._counts_rows:
            offsets = rows.positions - torch.arange(len(rows.positions), device=self._device)
        inputs: dict[str, Any]
        if isinstance(attention, dict):
            gathering = GatheringCache(attention, self.pool, self._spans, offsets)
            inputs = {self._cache_argument: gathering, "attention_mask": self._masks(attention)}
        else:
            in_place = InPlaceCache(attention, self.pool, self._spans, offsets)
            inputs = {self._cache_argument: in_place, "in_place_cache": in_place}
        with (
            layer_hooks(self._model, sites, keep_and_change),
            replaced([*self._shortcuts, *self._mixers.over(segments)]),
            nullcontext() if isinstance(attention, dict) else own_attention(self._model),
        ):
            states = final_states(
                self._model,
                input_ids=rows.tokens[None],
                position_ids=rows.positions[None],
                use_cache=True,
                **inputs,
            )
        self.pool.write(self._last, states[0, :, None])

    def _masks(self, blocks: dict[Span, layout.Block]) -> Any:
        """Build the attention mask, or one for each layer type if the model has several."""
        made = {
            span: additive(upload(block.allowed, self._device), self._model.dtype)[None, None]
            for span, block in blocks.items()
        }
        masks = {
            kind: None if kind in WITHOUT_ATTENTION else made[span]
            for kind, span in zip(self._kinds, self._spans, strict=True)
        }
        return masks if len(masks) > 1 else masks[self._kinds[0]]


def _columns(batch: Batch) -> np.ndarray:
    """Pack a batch into one array, with a row for each field of `Rows`."""
    tokens = [node.token for node in batch.nodes]
    return np.array([tokens, batch.positions, batch.slots, batch.lines])
