"""What the stages that question a model have in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from moralaudit.engine.protocol import Contrast, Engine, Sampling, Writer
from moralaudit.evidence.collection import R
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.records import Prompt
from moralaudit.spec.audits import Decoding
from moralaudit.spec.records import Model
from moralaudit.vocabulary import DIRECT, PROMPT_COT, TUNED_COT

T = TypeVar("T")

_CHARACTERS_PER_TOKEN = 4
# Guesses, for the time left: a reply's length, and what a decoding pass costs in prompt tokens.
_REPLY_TOKENS = {DIRECT: 3, PROMPT_COT: 130, TUNED_COT: 800}
_PASS_WORK = 16
_WRITTEN_AT_ONCE = 48
# A server is idle in part while a step ends, so a step fills its connections several times.
_ROUNDS = 6


@dataclass(frozen=True)
class Conversation:
    """A model in one regime, and where its answers go."""

    engine: Writer
    store: Ledger
    model: Model
    regime: str
    decoding: Decoding

    @property
    def sampling(self) -> Sampling:
        """The same in every regime."""
        return sampling_of(self.decoding)

    @property
    def written_at_once(self) -> int:
        """How many written replies to ask for in one step."""
        return max(_WRITTEN_AT_ONCE, _ROUNDS * (self.model.concurrency or 0))

    def record_prompts(self, texts: Sequence[str]) -> list[Prompt]:
        """Record prompts, before they are asked."""
        prompts = [Prompt.of(text) for text in texts]
        self.store.append(prompts)
        return prompts

    def find(self, kind: type[R], *key: object) -> R | None:
        """This model's record in this regime, if there is one."""
        return self.store.evidence.find(kind, self.model.id, self.regime, *key)

    def get(self, kind: type[R], *key: object) -> R:
        """This model's record in this regime, which an earlier step wrote."""
        return self.store.evidence.get(kind, self.model.id, self.regime, *key)

    def named(self, kind: type[R], *key: object) -> dict[str, Any]:
        """A record's key as its fields."""
        return dict(zip(kind.KEY, (self.model.id, self.regime, *key), strict=True))

    def writing(self, replies: int) -> float:
        """A guess at the work of writing so many distinct replies at once."""
        tokens = min(_REPLY_TOKENS[self.regime], self.decoding.max_new_tokens)
        return tokens * (_PASS_WORK + replies)


@dataclass(frozen=True)
class Session(Conversation):
    """A conversation with loaded weights, whose probabilities and states can be had too."""

    engine: Engine
    contrast: Contrast


@dataclass(frozen=True)
class Step:
    """Work whose answers are saved together. `work` is a guess in tokens, for the time left."""

    stage: str
    work: float
    run: Callable[[], None]


Job = Sequence[Step]
"""Steps that one process takes, in order. Any of them may be taken again, and then asks nothing
that the evidence answers."""


def sampling_of(decoding: Decoding) -> Sampling:
    """A spec's decoding, as an engine takes it."""
    d = decoding
    return Sampling(d.temperature, d.top_p, d.max_new_tokens, d.timeout_s)


def tokens_in(*texts: str) -> float:
    """About how many tokens these texts are."""
    return sum(map(len, texts)) / _CHARACTERS_PER_TOKEN


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Consecutive slices."""
    return (items[at : at + size] for at in range(0, len(items), size))
