"""What the engine needs to know of a served model."""

from dataclasses import dataclass, field
from typing import Any

from moralaudit.engine.protocol import Sampling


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
