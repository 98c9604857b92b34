"""How replies are sampled."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Decoding:
    """Sampling settings, the same in every regime."""

    temperature: float = 0.7
    top_p: float = 0.9
    max_new_tokens: int = 3072
    seeds: tuple[int, ...] = (1, 2, 3, 4, 5)
    timeout_s: float | None = None
