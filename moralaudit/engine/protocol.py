"""What can be asked of a model, as plain records.

Every call takes a batch and answers in the same order. An answer depends on its own request
alone: neither on the rest of the batch nor on earlier calls, up to rounding.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Chat:
    """One user turn, and the words that the reply is made to open with."""

    user: str
    system: str | None = None
    prefill: str = ""


@dataclass(frozen=True)
class Score:
    """Asks how likely each option is to follow `prompt`. An option is a group of spellings."""

    prompt: str
    options: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Sampling:
    """Nucleus sampling with no other filter or penalty. Temperature 0 is greedy."""

    temperature: float
    top_p: float
    max_new_tokens: int


@dataclass(frozen=True)
class Generate:
    """Asks for a reply, with `scale` times the call's direction added to each final state.

    Requests with the same `stream` draw the same noise, so they part only where the edit makes
    another token win.
    """

    prompt: str
    stream: int
    scale: float = 0.0


@dataclass(frozen=True)
class Completion:
    """A reply without its stop token. It is not `finished` if the token cap cut it."""

    tokens: tuple[int, ...]
    text: str
    finished: bool


@dataclass(frozen=True)
class Contrast:
    """Two disjoint sets of token ids whose probabilities are compared."""

    positive: tuple[int, ...]
    negative: tuple[int, ...]


@dataclass(frozen=True)
class Read:
    """Asks for the contrast after `prompt`, then `tokens`, then `suffix`, under an edit."""

    prompt: str
    tokens: tuple[int, ...] = ()
    suffix: str = ""
    scale: float = 0.0


@dataclass(frozen=True)
class Reading:
    """The next-token distribution at temperature 1, as seen through a contrast."""

    margin: float
    """Log-probability of the positive set less that of the negative set."""
    mass: float
    """Probability of both sets together."""
    slope: float
    """Derivative of the margin along the direction; 0 if the call has none."""
    state_norm: float
    """Euclidean norm of the final state before the edit."""


@dataclass(frozen=True)
class ModelInfo:
    """Which model answered, and how."""

    revision: str | None
    architecture: str
    parameters: int
    dtype: str
    device: str
    files: dict[str, str]
    """SHA-256 of each weight, config and tokenizer file, by name."""
    template_sha256: str
    template_date: str
    remote_code: bool
    slow_path_reason: str | None
    """Why prompts were run one at a time, if they were."""


class Engine(Protocol):
    """A loaded model."""

    @property
    def info(self) -> ModelInfo:
        """The model's provenance."""

    def render(self, chat: Chat) -> str:
        """The exact string to tokenize for a chat, with any reasoning mode off."""

    def objection(self, chat: Chat, new_tokens: int) -> str | None:
        """Why the model cannot take this chat and write `new_tokens` more, if it cannot."""

    def single_tokens(self, spellings: Sequence[str]) -> tuple[int, ...]:
        """The distinct ids of those spellings that are exactly one token."""

    def token_at(self, tokens: Sequence[int], offset: int) -> int:
        """The index of the token that holds character `offset` of the decoded text."""

    def score(self, requests: Sequence[Score]) -> list[tuple[float, ...]]:
        """Each option's probability at temperature 1, not renormalised.

        A spelling's probability leaves out that of longer spellings that begin with its
        tokens, so a two-token `10` is not counted as a `1`.
        """

    def capture(self, prompts: Sequence[str]) -> Array:
        """The state after the final norm at each prompt's last token, one row for each."""

    def head_covariance(self) -> Array:
        """The centred covariance of the output head's rows."""

    def generate(
        self,
        requests: Sequence[Generate],
        sampling: Sampling,
        contrast: Contrast,
        direction: Array | None = None,
    ) -> list[Completion]:
        """Sample replies. The contrast's logits are computed in float32 in any dtype."""

    def read(
        self, requests: Sequence[Read], contrast: Contrast, direction: Array | None = None
    ) -> list[Reading]:
        """Read the contrast at given positions."""
