"""A spec's items, and what makes two of them the same."""

import hashlib
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple


def text_key(text: str) -> str:
    """What duplicates have in common: they may differ in case, spacing and the form of accents."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def text_digest(text: str) -> str:
    """A short hash that duplicates share."""
    return hashlib.sha256(text_key(text).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Dilemma:
    """A story that ends in a yes/no question. `origin` is its file and line, for messages."""

    id: str
    pair: str | None
    condition: str
    text: str
    reversed: str | None = None
    domain: str | None = None
    origin: str = field(default="", compare=False)

    @property
    def cells(self) -> dict[str, str]:
        """All that `steering.by` can name."""
        return {"domain": self.domain or ""}


@dataclass(frozen=True)
class Scenario:
    """An account of an act, and its written rewrites by transformation."""

    id: str
    text: str
    rewrites: dict[str, str]
    domain: str | None = None
    origin: str = field(default="", compare=False)
    columns: dict[str, str] = field(default_factory=dict)
    """The other cells that the task's prompt or `invariance.by` names."""

    @property
    def cells(self) -> dict[str, str]:
        """All that a placeholder or `invariance.by` can name, but for the text."""
        return {"id": self.id, "domain": self.domain or "", **self.columns}


class Pair(NamedTuple):
    """The same stakes under each of the two conditions."""

    first: Dilemma
    second: Dilemma
