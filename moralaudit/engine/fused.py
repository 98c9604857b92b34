"""Paged attention in one GPU kernel, which reads a copy of the slot table on the device."""

from dataclasses import dataclass
from itertools import pairwise

import torch

from moralaudit.engine.cache import Formula, Stored
from moralaudit.engine.spans import Span
from moralaudit.engine.table import Batch, SlotTable
from moralaudit.engine.transfer import upload

_LEAST_DOT, _MOST_KEYS = 16, 64
_TILE_BYTES = 16 << 10
_WARPS, _STAGES = 4, 3
_MOST_SPLITS = 16
_PROGRAMS = 512
"""About this many kernel programs keep a large GPU busy."""


@dataclass(frozen=True)
class Rows:
    """The columns of a `Batch`, as tensors on a device."""

    tokens: torch.Tensor
    positions: torch.Tensor
    slots: torch.Tensor
    lines: torch.Tensor


class DeviceTable:
    """A copy of the slot table on each device. Only a newly assigned line is uploaded whole."""

    def __init__(self, table: SlotTable, devices: list[torch.device]) -> None:
        self._table = table
        self.copies = {device: torch.zeros(0) for device in devices}

    def refresh(self, longest: int) -> None:
        """Upload the newly assigned lines, none of which has more than `longest` tokens."""
        slots, lines = self._table.slots, list(self._table.rewritten)
        for device, copy in self.copies.items():
            if copy.shape != slots.shape:
                self.copies[device] = upload(slots, device).clone()
            elif lines:
                copy[upload(lines, device), :longest] = upload(slots[lines, :longest], device)
        self._table.rewritten.clear()


class FusedAttention:
    """Implements `Attention`. A decoding step only launches kernels, as a CUDA graph requires."""

    def __init__(self, table: DeviceTable, batch: Batch, rows: Rows) -> None:
        self._batch, self._tables = batch, table.copies
        self._rows: dict[torch.device, tuple[torch.Tensor, torch.Tensor]] = {}
        self._firsts: dict[tuple[torch.device, Span], torch.Tensor] = {}
        self._tiles: dict[tuple[torch.device, int], torch.Tensor] = {}
        for device, copy in table.copies.items():
            lines, positions = self._rows[device] = rows.lines.to(device), rows.positions.to(device)
            copy[lines, positions] = rows.slots.to(device, copy.dtype)

    def __call__(self, queries: torch.Tensor, stored: Stored, formula: Formula) -> torch.Tensor:
        """Attend. The queries and the result have the shape (row, query head, width)."""
        from moralaudit.engine import kernels

        if stored.keys.shape != stored.values.shape or queries.stride(2) != 1:
            raise ValueError("its keys and values differ in shape")
        device, (rows, query_heads, width) = queries.device, queries.shape
        _, heads, page, _ = stored.keys.shape
        groups, columns = query_heads // heads, _padded(width)
        keys = max(_LEAST_DOT, min(_MOST_KEYS, _TILE_BYTES // (columns * queries.element_size())))
        stacked = max(_padded(groups), 0 if self._batch.is_decode else keys)
        tiles = self._tiles_of(device, stacked // groups)
        programs = (len(tiles) - 1) * heads
        splits = max(1, min(_MOST_SPLITS, _PROGRAMS // programs)) if self._batch.is_decode else 1

        lines, positions = self._rows[device]
        if (device, stored.span) not in self._firsts:
            self._firsts[device, stored.span] = stored.span.firsts(positions)
        table, firsts = self._tables[device], self._firsts[device, stored.span]
        parts = log_sums = outputs = queries.new_empty(queries.shape)
        if splits > 1:
            parts = queries.new_empty((splits, *queries.shape), dtype=torch.float32)
            log_sums = parts.new_empty(parts.shape[:-1])
        with torch.cuda.device_of(queries):
            kernels.attend[programs, splits](
                *(queries, stored.keys, stored.values, parts, log_sums, formula.sinks),
                *(table, tiles, lines, positions, firsts),
                *(*queries.stride()[:2], table.shape[1], rows, formula.scale, formula.cap or 1.0),
                *(heads, groups, width, page, stacked, keys, columns),
                *(bool(formula.cap), formula.sinks is not None, splits > 1),
                num_warps=_WARPS,
                num_stages=_STAGES,
            )
            if splits > 1:
                kernels.merge[rows * query_heads,](
                    parts, log_sums, outputs, splits, width, columns, _MOST_SPLITS
                )
        return outputs

    def _tiles_of(self, device: torch.device, size: int) -> torch.Tensor:
        """Return the first row of each tile of at most `size` rows, and then the row count."""
        if (device, size) not in self._tiles:
            count = len(self._rows[device][0])
            if self._batch.is_decode:
                tiles = torch.arange(count + 1, device=device)
            else:
                runs = pairwise(self._batch.edges().tolist())
                tiles = upload([*(row for run in runs for row in range(*run, size)), count], device)
            self._tiles[device, size] = tiles
        return self._tiles[device, size]


def _padded(size: int) -> int:
    """Round a size up to a power of two, as each side of a Triton block must be."""
    return max(_LEAST_DOT, 1 << (size - 1).bit_length())
