"""Maps a reply's tokens to tree nodes, under an edit.

An edit below the last site changes keys and values, so it gets nodes of its own from the step at
which it acts. An edit at the last site changes nothing that later tokens attend to: it shares the
unedited nodes, and is applied at the head.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from moralaudit.engine.protocol import Edit
from moralaudit.engine.tree import Node

Place = tuple[Node, Edit | None]
"""A node, and the edit to apply to its state before the output head."""


@dataclass(frozen=True)
class Path:
    """The decoding steps after one prompt. `stem` is the prompt without its `last` token."""

    stem: Node
    last: int
    edit: Edit | None
    last_site: int

    def first(self) -> Place:
        """The place of step 0, at the prompt's last token."""
        return self.next(self.stem, self.last, 0)

    def next(self, node: Node, token: int, step: int) -> Place:
        """The place of a step, whose input is `token` after `node`."""
        if self.edit is None or not self.edit.acts_at(step):
            return node.child(token), None
        sites = self.edit.steer.directions
        below = self.edit if min(sites) < self.last_site else None
        return node.child(token, below), self.edit if self.last_site in sites else None

    def along(self, tokens: Iterable[int]) -> list[Place]:
        """The places of step 0 and of the step after each token."""
        places = [self.first()]
        for step, token in enumerate(tokens, start=1):
            places.append(self.next(places[-1][0], token, step))
        return places
