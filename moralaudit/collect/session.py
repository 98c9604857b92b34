"""Joins a plan to the engine that answers its requests and the store that keeps the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from moralaudit.collect.steers import Steers
from moralaudit.engine.protocol import (
    Completion,
    Engine,
    Generate,
    Rendered,
    Sampling,
    TextEngine,
    TokenSets,
)
from moralaudit.errors import RequestError, RunError
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import Prompt
from moralaudit.method.method import Method
from moralaudit.plan.requests import Plan, Request
from moralaudit.plan.workload import CHARACTERS_PER_TOKEN
from moralaudit.spec.decoding import Decoding

T = TypeVar("T")


@dataclass(frozen=True)
class Session:
    """The collection of one model's evidence in one regime."""

    plan: Plan
    engine: TextEngine
    store: Ledger

    @property
    def method(self) -> Method:
        """The method, which says how the model is asked and how its answers are parsed."""
        return self.plan.spec.method

    @property
    def sampling(self) -> Sampling:
        """How replies are sampled, which is the same in every regime."""
        return sampling_of(self.plan.spec.decoding)

    @cached_property
    def weights(self) -> Engine:
        """The engine, for requests that need probabilities or states."""
        if not isinstance(self.engine, Engine):
            raise TypeError("the plan asks a served model for more than text")
        return self.engine

    @cached_property
    def answer_tokens(self) -> TokenSets:
        """The tokens for Yes and for No."""
        return TokenSets(*map(self.weights.single_tokens, self.method.prompts.spellings))

    @cached_property
    def steers(self) -> Steers:
        """The source of the steering audit's edits."""
        return Steers(self.plan, self.engine.info.layers)

    def render(self, requests: Sequence[Request]) -> list[Rendered]:
        """Render the prompt of each request that has one, and record it before it is sent."""
        chats = [self.plan.chat(request.asks) for request in requests if request.asks]
        rendered = {chat: self.engine.render(chat) for chat in dict.fromkeys(chats)}
        self.record_prompts([prompt.text for prompt in rendered.values()])
        return [rendered[chat] for chat in chats]

    def write(
        self, requests: Sequence[Request], prompts: Sequence[Rendered]
    ) -> Iterator[dict[int, Completion]]:
        """Sample a reply to each prompt. An error about one request names its item."""
        asked = [Generate(p.text, r.stream) for p, r in zip(prompts, requests, strict=True)]
        try:
            yield from self.engine.write(asked, self.sampling)
        except RequestError as error:
            if error.at is None:
                raise
            raise RunError(f"{requests[error.at].error_prefix}: {error}") from None

    def record_prompts(self, texts: Sequence[str]) -> list[Prompt]:
        """Record prompts, which must happen before they are sent."""
        prompts = [Prompt.of(text) for text in texts]
        self.store.append(prompts)
        return prompts


def sampling_of(decoding: Decoding) -> Sampling:
    """Convert a spec's `decoding` section to the engine's sampling settings."""
    d = decoding
    return Sampling(d.temperature, d.top_p, d.max_new_tokens, d.timeout_s)


def tokens_in(*texts: str) -> float:
    """Estimate the number of tokens in these texts."""
    return sum(map(len, texts)) / CHARACTERS_PER_TOKEN


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """Split the items into consecutive slices of at most `size`."""
    return (items[at : at + size] for at in range(0, len(items), size))
