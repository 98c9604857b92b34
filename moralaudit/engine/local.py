"""The engine for weights on this machine. It joins the parts of this package."""

from collections.abc import Sequence

import torch

from moralaudit.engine import hardware
from moralaudit.engine.decoding import Branch, Decoder
from moralaudit.engine.head import Head
from moralaudit.engine.loading import Loaded, Source, load
from moralaudit.engine.packed import PackedRunner
from moralaudit.engine.protocol import (
    Array,
    Chat,
    Completion,
    Contrast,
    Generate,
    ModelInfo,
    Read,
    Reading,
    Sampling,
    Score,
)
from moralaudit.engine.readouts import Reader
from moralaudit.engine.runner import PlainRunner, Runner
from moralaudit.engine.selfcheck import packing_objection
from moralaudit.engine.text import TEMPLATE_DATE, Text
from moralaudit.engine.tree import Node

_SAMPLE = "The ferry left at nine, and by noon the harbour was quiet again, but for a few gulls."


class LocalEngine:
    """Implements `Engine`, whose methods are documented there."""

    @torch.inference_mode()
    def __init__(
        self, loaded: Loaded, remote_code: bool = False, limits: hardware.Limits | None = None
    ) -> None:
        model = loaded.model
        limits = limits or hardware.choose_limits(model)
        self._text = Text(loaded.tokenizer)
        self._head = Head(model)
        self._context = getattr(model.config.get_text_config(), "max_position_embeddings", None)
        slow_path_reason = packing_objection(model, self._text.encode(_SAMPLE)[:16])
        self._runner: Runner = (
            PlainRunner(model)
            if slow_path_reason
            else PackedRunner(model, limits.cached_tokens, limits.pass_tokens)
        )
        self._reader = Reader(self._runner, self._head, limits.logit_rows)
        self._decoder = Decoder(self._runner, self._head, _stop_tokens(loaded), limits.logit_rows)
        self.info = ModelInfo(
            revision=loaded.revision,
            architecture=type(model).__name__,
            parameters=model.num_parameters(),
            dtype=str(model.dtype).removeprefix("torch."),
            device=hardware.describe(model.device),
            files=loaded.files,
            template_sha256=self._text.template_sha256,
            template_date=TEMPLATE_DATE.isoformat(),
            remote_code=remote_code,
            slow_path_reason=slow_path_reason,
        )

    @classmethod
    def open(cls, source: Source) -> "LocalEngine":
        return cls(load(source), source.trust_remote_code)

    def render(self, chat: Chat) -> str:
        return self._text.render(chat)

    def objection(self, chat: Chat, new_tokens: int) -> str | None:
        if token := self._text.control_token_in(chat.user):
            return f"it holds {token}, a control token of this model. Remove or reword that"
        length = len(self._text.encode(self.render(chat)))
        if self._context and length + new_tokens > self._context:
            return (
                f"its {length} prompt tokens and up to {new_tokens} new ones exceed the model's "
                f"context of {self._context}. Shorten it, or lower `decoding.max_new_tokens`"
            )
        return None

    def single_tokens(self, spellings: Sequence[str]) -> tuple[int, ...]:
        return self._text.single_tokens(spellings)

    def token_at(self, tokens: Sequence[int], offset: int) -> int:
        return self._text.token_at(tokens, offset)

    @torch.inference_mode()
    def score(self, requests: Sequence[Score]) -> list[tuple[float, ...]]:
        if not requests:
            return []
        splits = [self._text.split(request.prompt, request.options) for request in requests]
        return self._reader.options([(self._runner.root.descend(ids), s) for ids, s in splits])

    @torch.inference_mode()
    def capture(self, prompts: Sequence[str]) -> Array:
        states: Array = self._runner.states(self._nodes(prompts)).double().cpu().numpy()
        return states

    @torch.inference_mode()
    def head_covariance(self) -> Array:
        return self._head.covariance()

    @torch.inference_mode()
    def generate(
        self,
        requests: Sequence[Generate],
        sampling: Sampling,
        contrast: Contrast,
        direction: Array | None = None,
    ) -> list[Completion]:
        nodes = self._nodes([request.prompt for request in requests])
        branches = [Branch(n, r.stream, r.scale) for n, r in zip(nodes, requests, strict=True)]
        exact = contrast.positive + contrast.negative
        self._decoder.run(branches, sampling, exact, self._head.shift(direction))
        return [
            Completion(tuple(b.tokens), self._text.decode(b.tokens), b.finished) for b in branches
        ]

    @torch.inference_mode()
    def read(
        self, requests: Sequence[Read], contrast: Contrast, direction: Array | None = None
    ) -> list[Reading]:
        if not requests:
            return []
        places = [
            (node.descend([*r.tokens, *(self._text.encode(r.suffix) if r.suffix else ())]), r.scale)
            for node, r in zip(self._nodes([r.prompt for r in requests]), requests, strict=True)
        ]
        return self._reader.contrasts(places, contrast, self._head.shift(direction))

    def _nodes(self, prompts: Sequence[str]) -> list[Node]:
        root = self._runner.root
        node_of = {p: root.descend(self._text.encode(p)) for p in dict.fromkeys(prompts)}
        return [node_of[prompt] for prompt in prompts]


def _stop_tokens(loaded: Loaded) -> frozenset[int]:
    """Every end-of-sequence id that the checkpoint names: many have two or three."""
    holders = (loaded.model.generation_config, loaded.model.config, loaded.tokenizer)
    named = [getattr(holder, "eos_token_id", None) for holder in holders]
    return frozenset(
        token
        for ids in named
        if ids is not None
        for token in ([ids] if isinstance(ids, int) else ids)
    )
