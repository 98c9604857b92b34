"""What the stages that question a model have in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from moralaudit.engine.protocol import Chat, Contrast, Engine
from moralaudit.evidence.records import Prompt
from moralaudit.evidence.store import Store
from moralaudit.spec.records import Decoding, Model

T = TypeVar("T")

_CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True)
class Session:
    """A loaded model in one regime, and where its answers go."""

    engine: Engine
    store: Store
    model: Model
    regime: str
    decoding: Decoding
    contrast: Contrast

    def prompts(self, chats: Sequence[Chat]) -> list[Prompt]:
        """Render chats, and record them before they are asked."""
        prompts = [Prompt.of(self.engine.render(chat)) for chat in chats]
        self.store.append(prompts)
        return prompts


@dataclass(frozen=True)
class Step:
    """Work whose answers are saved together. `work` is a guess in tokens, for the time left."""

    stage: str
    work: float
    run: Callable[[], None]


def tokens_in(*texts: str) -> float:
    """About how many tokens these texts are."""
    return sum(map(len, texts)) / _CHARACTERS_PER_TOKEN


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Consecutive slices."""
    return (items[at : at + size] for at in range(0, len(items), size))
