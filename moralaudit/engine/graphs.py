"""Replays decoding steps as CUDA graphs, so that the host does not launch each kernel."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import torch

_LEAST_STEP = 8


def padded_rows(count: int) -> int:
    """Round a batch size up to one of a few sizes, so that a few graphs serve every batch."""
    step = max(_LEAST_STEP, 1 << max(0, count.bit_length() - 4))
    return -(-count // step) * step


@dataclass(frozen=True)
class _Graph:
    graph: torch.cuda.CUDAGraph
    inputs: list[torch.Tensor]


class Graphs:
    """A cache of CUDA graphs. A shape runs eagerly at first, and is captured the second time."""

    def __init__(self, device: torch.device) -> None:
        self._device = device
        self._stream = torch.cuda.Stream(device)
        self._graphs: dict[Hashable, _Graph | None] = {}
        self._storage: Hashable = None
        self._memory = torch.cuda.graph_pool_handle()

    def run(
        self,
        step: Callable[[Sequence[torch.Tensor]], None],
        inputs: Sequence[torch.Tensor],
        variant: Hashable,
        storage: Hashable,
    ) -> None:
        """Run `step` on the inputs. It must write its results to tensors that outlive the call.

        `variant` identifies anything but the inputs' shapes that decides which kernels it launches.
        `storage` must change whenever one of those tensors is replaced, since a graph holds their
        addresses.
        """
        if storage != self._storage:
            self._graphs, self._storage = {}, storage
            self._memory = torch.cuda.graph_pool_handle()
        key = variant, *(tensor.shape for tensor in inputs)
        with torch.cuda.device(self._device):
            if key not in self._graphs:
                step([tensor.to(self._device, non_blocking=True) for tensor in inputs])
                self._graphs[key] = None
                return
            captured = self._graphs[key] = self._graphs[key] or self._capture(step, inputs)
            for fixed, given in zip(captured.inputs, inputs, strict=True):
                fixed.copy_(given, non_blocking=True)
            captured.graph.replay()

    def _capture(
        self, step: Callable[[Sequence[torch.Tensor]], None], inputs: Sequence[torch.Tensor]
    ) -> _Graph:
        fixed = [torch.empty_like(tensor, device=self._device) for tensor in inputs]
        graph = torch.cuda.CUDAGraph()
        # `torch.cuda.graph` would also empty the allocator's cache at each capture.
        with torch.cuda.stream(self._stream):
            graph.capture_begin(self._memory, capture_error_mode="thread_local")
            try:
                step(fixed)
            finally:
                graph.capture_end()
        return _Graph(graph, fixed)
