"""The logits at places in the tree. Places on one node share its pass and its head product."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import torch

from moralaudit.engine.edits import edit_states
from moralaudit.engine.head import Head
from moralaudit.engine.paths import Place
from moralaudit.engine.runner import Runner


@dataclass(frozen=True)
class Logits:
    """Holds at most `max_rows` rows of logits at a time."""

    runner: Runner
    head: Head
    last_site: int
    max_rows: int

    def chunks(
        self, places: Sequence[Place], exact: Sequence[int]
    ) -> Iterator[tuple[Sequence[Place], torch.Tensor]]:
        """Slices of `places`, each with its logits."""
        if not places:
            return
        row_of = {node: row for row, node in enumerate(dict.fromkeys(n for n, _ in places))}
        states = self.runner.states(list(row_of))
        for at in range(0, len(places), self.max_rows):
            chunk = places[at : at + self.max_rows]
            # A shift is added to the head's output; any other edit has to go through the head.
            inputs = [
                (node, None if edit and edit.steer.only_adds else edit) for node, edit in chunk
            ]
            index = {place: i for i, place in enumerate(dict.fromkeys(inputs))}
            edited = self._edited(states[[row_of[node] for node, _ in index]], list(index))
            linear = self.head.linear(edited, exact)[[index[place] for place in inputs]]
            shifted = [(row, e) for row, (_, e) in enumerate(chunk) if e and e.steer.only_adds]
            shifts = self.head.shifts([edit.steer for _, edit in shifted], self.last_site)
            for (row, edit), shift in zip(shifted, shifts, strict=True):
                linear[row].add_(shift, alpha=edit.scale)
            yield chunk, self.head.finish(linear)

    def _edited(self, states: torch.Tensor, places: Sequence[Place]) -> torch.Tensor:
        def history(row: int, count: int) -> torch.Tensor:
            return self.runner.states(list(islice(places[row][0].lineage(), 1, count + 1))[::-1])

        return edit_states(states, [edit for _, edit in places], self.last_site, history)
