"""The settings and chat types of a served model."""

from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from moralaudit.engine.protocol import Chat, Sampling

SAMPLING_FIELDS = ("temperature", "top_p", "seed")
"""The sampling fields that can be left out of a request."""


@dataclass(frozen=True)
class StructuredChat(Chat):
    """A chat whose reply the server must constrain to a JSON Schema."""

    response_format: dict[str, Any] = field(default_factory=dict, hash=False)


def own_fields(chat: Chat) -> dict[str, Any]:
    """The fields that a chat adds to its request, beside its messages."""
    return {"response_format": chat.response_format} if isinstance(chat, StructuredChat) else {}


@runtime_checkable
class Negotiated(Protocol):
    """An engine that may leave some sampling fields out of its requests."""

    @property
    def not_sent(self) -> tuple[str, ...]:
        """The fields that the spec omits, and those that the server rejected."""


@dataclass(frozen=True)
class Server:
    """Where a model is served, and under what name."""

    url: str
    model: str
    sampling: Sampling
    api_key_env: str | None = None
    concurrency: int = 1
    options: dict[bool, dict[str, Any]] = field(default_factory=dict)
    """More fields for each request's body, with and without reasoning."""
    omit: tuple[str, ...] = ()
    """The sampling fields that no request carries."""
