"""Computes logits at tree nodes. Edits at one node share its forward pass and head product."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch

from moralaudit.engine.edits import edit_states
from moralaudit.engine.head import Head
from moralaudit.engine.paths import Place
from moralaudit.engine.protocol import Edit
from moralaudit.engine.runner import Runner
from moralaudit.engine.transfer import rows_of, upload


@dataclass(frozen=True)
class Logits:
    """Computes logits in chunks, so that no more rows are held than the runner's limits allow."""

    runner: Runner
    head: Head
    last_site: int

    def chunks(
        self, places: Sequence[Place], exact: Sequence[int]
    ) -> Iterator[tuple[Sequence[Place], torch.Tensor]]:
        """Yield consecutive slices of `places`, each with its logits."""
        if not places:
            return
        row_of = {node: row for row, node in enumerate(dict.fromkeys(n for n, _ in places))}
        states = self.runner.states(list(row_of))
        size = self.runner.limits.logit_rows
        for at in range(0, len(places), size):
            chunk = places[at : at + size]
            # A plain addition becomes a shift of the head's output. Any other edit changes the
            # head's input.
            inputs = [
                (node, None if edit and edit.steer.only_adds else edit) for node, edit in chunk
            ]
            index = {place: i for i, place in enumerate(dict.fromkeys(inputs))}
            edited = self._edited(rows_of(states, [row_of[node] for node, _ in index]), list(index))
            linear = rows_of(self.head.linear(edited, exact), [index[place] for place in inputs])
            self._shift(linear, [e if e and e.steer.only_adds else None for _, e in chunk])
            yield chunk, self.head.transform(linear)

    def _shift(self, linear: torch.Tensor, edits: Sequence[Edit | None]) -> None:
        column = {steer: i for i, steer in enumerate(dict.fromkeys(e.steer for e in edits if e))}
        if column:
            scales = np.zeros((len(edits), len(column)), dtype=np.float32)
            for row, edit in enumerate(edits):
                if edit:
                    scales[row, column[edit.steer]] = edit.scale
            shifts = torch.stack(self.head.shifts(list(column), self.last_site))
            linear.addmm_(upload(scales, linear.device), shifts)

    def _edited(self, states: torch.Tensor, places: Sequence[Place]) -> torch.Tensor:
        def history(row: int, count: int) -> torch.Tensor:
            return self.runner.states(list(islice(places[row][0].lineage(), 1, count + 1))[::-1])

        return edit_states(states, [edit for _, edit in places], self.last_site, history)
