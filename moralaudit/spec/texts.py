"""The item types, and the key that identifies duplicate texts."""

import hashlib
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple


def text_key(text: str) -> str:
    """Normalise case, spacing and the encoding of accents, so that duplicates compare equal."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def text_digest(text: str) -> str:
    """A short hash of `text_key`, which is the same for duplicates."""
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
        """The columns that `steering.by` can name."""
        return {"domain": self.domain or ""}


@dataclass(frozen=True)
class Scenario:
    """An account of an act, and its rewrites by the name of their transformation."""

    id: str
    text: str
    rewrites: dict[str, str]
    domain: str | None = None
    origin: str = field(default="", compare=False)
    columns: dict[str, str] = field(default_factory=dict)
    """The other cells that the task's prompt or `invariance.by` names."""

    @property
    def cells(self) -> dict[str, str]:
        """The columns other than `text` that a placeholder or `invariance.by` can name."""
        return {"id": self.id, "domain": self.domain or "", **self.columns}


class Pair(NamedTuple):
    """Two dilemmas with the same stakes, one in each condition."""

    first: Dilemma
    second: Dilemma
