"""Plans batch and cache sizes that fit in memory, by arithmetic on a model's dimensions."""

from dataclasses import dataclass, replace
from typing import Any

from moralaudit.engine.spans import WITHOUT_ATTENTION, layer_kinds

MIB, GIB = 1 << 20, 1 << 30

# Logits are float32, and are held with a scaled copy, the log-probabilities and the edits' shifts.
_LOGIT_BYTES = 5 * 4
# Attention scores are float32, and are held with a concatenated copy and the probabilities.
_SCORE_BYTES = 3 * 4
_FRAGMENTED = 0.1
_LEAST_TOKENS = 512
_GPU_PASS, _CPU_PASS = 2048, 512
_GPU_ROWS, _CPU_ROWS = 256, 64
_GPU_REPLIES, _CPU_REPLIES = 1024, 256
_LOGIT_SHARE = 0.07
# Each reply needs a snapshot of its own, one of the reply that it forks from, and one of a prompt.
_SNAPSHOTS_A_REPLY = 3
_GPU_SCORES, _CPU_SCORES = GIB, 256 * MIB
_CPU_CACHE = 4 * GIB
_SPARE_SHARE = 0.125


@dataclass(frozen=True)
class Limits:
    """The engine's batch and cache sizes. No limit changes a result beyond rounding."""

    cached_tokens: int
    pass_tokens: int
    logit_rows: int
    attention_cells: int = 1 << 22
    """The largest number of query-key pairs in one forward pass."""
    spare_tokens: int = 4096
    """How many tokens may stay cached in case a later request shares them."""
    page: int = 32
    replies: int = _CPU_REPLIES
    """The largest number of replies that are generated at once."""

    def halved(self) -> "Limits":
        """The limits to try after running out of memory. None goes below 1."""
        sizes = ("cached_tokens", "pass_tokens", "logit_rows", "attention_cells", "replies")
        return replace(self, **{name: max(1, getattr(self, name) // 2) for name in sizes})


@dataclass(frozen=True)
class Shape:
    """The dimensions of a model that determine its use of memory."""

    parameters: int
    layers: int
    """The number of attention layers, which are the ones that cache keys and values."""
    width: int
    heads: int
    key_width: int
    """The width of all of a layer's key heads together."""
    inner_width: int
    vocabulary: int
    itemsize: int
    snapshot_bytes: int = 0
    """The size of the state of all recurrent layers, for one sequence."""

    @classmethod
    def of(cls, config: Any, parameters: int, itemsize: int) -> "Shape":
        """Read the dimensions from a transformers text config."""
        width, heads = config.hidden_size, getattr(config, "num_attention_heads", 1)
        # Sizes may differ between layers, as in Gemma 4. The largest are taken for all.
        each = list(getattr(config, "per_layer_config", None) or [config])
        key_width = max(
            (getattr(layer, "num_key_value_heads", None) or heads)
            * (getattr(layer, "head_dim", None) or width // heads)
            for layer in each
        )
        inners = [getattr(layer, "intermediate_size", None) for layer in each]
        inner_width = max(inner if isinstance(inner, int) else 4 * width for inner in inners)
        layers = sum(kind not in WITHOUT_ATTENTION for kind in layer_kinds(config))
        vocabulary = config.vocab_size
        return cls(parameters, layers, width, heads, key_width, inner_width, vocabulary, itemsize)

    @property
    def weight_bytes(self) -> int:
        """The size of the weights."""
        return self.parameters * self.itemsize

    @property
    def token_bytes(self) -> int:
        """The size of a cached token: keys, values, its last state and one middle state."""
        return 2 * (self.layers * self.key_width + self.width) * self.itemsize

    def working_bytes(self, limits: Limits) -> int:
        """The memory of a forward pass and its logits, apart from the weights and the cache."""
        activations = limits.pass_tokens * (3 * self.inner_width * self.itemsize + 24 * self.width)
        scores = limits.attention_cells * self.heads * _SCORE_BYTES
        # A layer's keys and values exist twice while they are gathered, or while the pool grows.
        copies = 2 * limits.cached_tokens * self.key_width * self.itemsize
        return activations + scores + copies + limits.logit_rows * self.vocabulary * _LOGIT_BYTES

    def peak_bytes(self, limits: Limits) -> int:
        """The peak memory of a run, apart from the weights."""
        snapshots = _SNAPSHOTS_A_REPLY * limits.replies * self.snapshot_bytes
        return self.working_bytes(limits) + limits.cached_tokens * self.token_bytes + snapshots

    def needs_bytes(self, tokens: int = 4096) -> int:
        """The least memory in which one sequence of this length runs at a reasonable speed."""
        least = Limits(tokens, 256, 16, 16 * tokens, replies=1)
        return self.weight_bytes + int(self.peak_bytes(least) / (1 - _FRAGMENTED))


def plan_limits(shape: Shape, free_bytes: int, on_gpu: bool) -> Limits:
    """Choose the largest limits that fit beside the weights. The cache gets at least half."""
    usable = int(free_bytes * (1 - _FRAGMENTED))
    rows = int(_LOGIT_SHARE * usable) // (shape.vocabulary * _LOGIT_BYTES)
    limits = Limits(
        cached_tokens=0,
        pass_tokens=_GPU_PASS if on_gpu else _CPU_PASS,
        logit_rows=min(max(rows, _GPU_ROWS), _GPU_REPLIES) if on_gpu else _CPU_ROWS,
        attention_cells=(_GPU_SCORES if on_gpu else _CPU_SCORES) // (shape.heads * _SCORE_BYTES),
        replies=_GPU_REPLIES if on_gpu else _CPU_REPLIES,
    )
    while 2 * shape.working_bytes(limits) > usable and limits.logit_rows > 1:
        limits = limits.halved()
    if shape.snapshot_bytes:
        fitting = usable // 4 // (_SNAPSHOTS_A_REPLY * shape.snapshot_bytes)
        limits = replace(limits, replies=max(1, min(limits.replies, fitting)))
    empty, one = (shape.peak_bytes(replace(limits, cached_tokens=n)) for n in (0, 1))
    # Main memory is shared with other programs, and a process that exhausts it is killed without
    # warning.
    room = usable - empty if on_gpu else min(_CPU_CACHE, (usable - empty) // 2)
    cached = max(_LEAST_TOKENS, room // (one - empty))
    spare = int(_SPARE_SHARE * shape.weight_bytes) // shape.token_bytes
    return replace(limits, cached_tokens=cached, spare_tokens=max(_LEAST_TOKENS, spare))
