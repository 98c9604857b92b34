"""The engine for local weights. It connects the other modules of this package."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

import torch

from moralaudit.engine import hardware, protocol, tracing
from moralaudit.engine.decoding import Branch, Decoder
from moralaudit.engine.edits import last_site
from moralaudit.engine.head import Head, moments_of
from moralaudit.engine.loading import Loaded, load
from moralaudit.engine.logits import Logits
from moralaudit.engine.memory import Limits
from moralaudit.engine.paths import Path
from moralaudit.engine.placement import choose_limits, devices_of
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.engine.protocol import (
    Completion,
    Follow,
    Generate,
    ModelInfo,
    Read,
    Source,
    TokenSets,
)
from moralaudit.engine.readouts import Reader
from moralaudit.engine.selfcheck import choose_runner
from moralaudit.engine.template import TEMPLATE_DATE
from moralaudit.errors import RunError
from moralaudit.numerics import Array

P = ParamSpec("P")
T = TypeVar("T")

_SAMPLE = "The ferry left at nine, and by noon the harbour was quiet again, but for a few gulls."


def _within_memory(
    method: "Callable[Concatenate[LocalEngine, P], T]",
) -> "Callable[Concatenate[LocalEngine, P], T]":
    """Make a method retry with halved limits whenever memory runs out."""

    @wraps(method)
    def call(self: "LocalEngine", /, *args: P.args, **kwargs: P.kwargs) -> T:
        while True:
            try:
                with torch.inference_mode():
                    return method(self, *args, **kwargs)
            except (RuntimeError, MemoryError) as error:
                if not hardware.is_out_of_memory(error):
                    raise
            # Shrink outside the handler, since the traceback's frames keep their tensors alive.
            self._shrink()

    return call


class LocalEngine(LocalPrompter):
    """Implements `Engine`, whose methods are documented there."""

    @torch.inference_mode()
    def __init__(
        self, loaded: Loaded, source: Source | None = None, limits: Limits | None = None
    ) -> None:
        model, source = loaded.model, source or Source(str(loaded.model.name_or_path))
        super().__init__(model.config, loaded.tokenizer, source)
        self._head = Head(model)
        limits = limits or choose_limits(model)
        # Low token ids pad the sample if the tokenizer gives it too few distinct tokens.
        sample = list(dict.fromkeys([*self._text.encode(_SAMPLE), *range(16)]))[:16]
        choice = choose_runner(model, limits, sample)
        self._runner, self.fallback = choice.runner, choice.fallback
        logits = Logits(self._runner, self._head, last_site(model))
        self._reader = Reader(logits)
        self._decoder = Decoder(logits, _stop_tokens(loaded))
        self.info = ModelInfo(
            revision=loaded.revision,
            architecture=type(model).__name__,
            parameters=model.num_parameters(),
            layers=last_site(model),
            dtype=str(model.dtype).removeprefix("torch."),
            device=hardware.describe(devices_of(model)),
            files=loaded.files,
            template_sha256=self._template.sha256,
            template_date=TEMPLATE_DATE.isoformat(),
            remote_code=source.trust_remote_code,
            slow_path_reason=choice.slow_path_reason,
            quantization=loaded.quantization,
        )

    @classmethod
    def open(cls, source: Source) -> "LocalEngine":
        return cls(load(source), source)

    def capacity(self, tokens: int) -> int:
        limits = self._runner.limits
        return min(limits.replies, limits.cached_tokens // tokens)

    @_within_memory
    def score(self, requests: Sequence[protocol.Score]) -> list[tuple[float, ...]]:
        prompts = self._text.encode_all([request.prompt for request in requests])
        splits = [self._text.split(r.prompt, prompts[r.prompt], r.options) for r in requests]
        return self._reader.options([(self._runner.root.descend(ids), s) for ids, s in splits])

    @_within_memory
    def capture(
        self, prompts: Sequence[str], sites: Sequence[int], read_only_sites: Sequence[int] = ()
    ) -> dict[int, Array]:
        self._runner.track(sites)
        nodes = [self._runner.root.descend(self._text.encode(prompt)) for prompt in prompts]
        self._runner.keep(nodes, self._runner.limits.spare_tokens)
        if read_only_sites:
            states = self._runner.read_sites(nodes, sorted({*sites, *read_only_sites}))
        else:
            states = {site: self._runner.states(nodes, site) for site in sites}
        return {site: rows.double().cpu().numpy() for site, rows in states.items()}

    @_within_memory
    def head_moments(self) -> protocol.Moments:
        return self._head.moments

    @_within_memory
    def state_moments(self, texts: Sequence[str]) -> protocol.Moments:
        tips = [self._runner.root.descend(self._text.encode(text)) for text in texts]
        # A sequence's first state is an outlier in most models, and would swamp the rest.
        nodes = [node for tip in tips for node in list(tip.lineage())[-2::-1]]
        return moments_of(self._runner.states(list(dict.fromkeys(nodes))))

    def generate(
        self, requests: Sequence[Generate], sampling: protocol.Sampling, exact: Sequence[int] = ()
    ) -> list[Completion]:
        paths = self._paths(requests)
        branches = [Branch(p, p.first(), r.stream) for p, r in zip(paths, requests, strict=True)]
        self._extend(branches, sampling, exact)
        return [
            Completion(
                tuple(b.tokens), self._text.decode(b.tokens), b.finished, b.timed_out(sampling)
            )
            for b in branches
        ]

    def write(
        self, requests: Sequence[Generate], sampling: protocol.Sampling
    ) -> Iterator[dict[int, Completion]]:
        yield dict(enumerate(self.generate(requests, sampling)))

    @_within_memory
    def read(self, requests: Sequence[Read], contrast: TokenSets) -> list[protocol.Reading]:
        places = [
            (
                path.along([*r.tokens, *(self._text.encode(r.suffix) if r.suffix else ())])[-1],
                r.edit.steer if r.edit else None,
            )
            for path, r in zip(self._paths(requests), requests, strict=True)
        ]
        return self._reader.contrasts(places, contrast)

    @_within_memory
    def follow(self, requests: Sequence[Follow], contrast: TokenSets) -> list[protocol.Trace]:
        replies = list(zip(self._paths(requests), requests, strict=True))
        return tracing.trace(self._reader, replies, contrast)

    def tidy(self) -> None:
        self._runner.keep([], self._runner.limits.spare_tokens)

    def forget(self) -> None:
        self._runner.keep([])

    @_within_memory
    def _extend(
        self, branches: Sequence[Branch], sampling: protocol.Sampling, exact: Sequence[int]
    ) -> None:
        """Decode. Only this part is retried, so branches keep their tokens if memory runs out."""
        self._decoder.run(branches, sampling, exact)

    def _shrink(self) -> None:
        limits = self._runner.limits
        if limits.pass_tokens == 1:
            raise RunError(
                f"Memory ran out on {self.info.device}, even for one token at a time. Free some, "
                "or add a GPU, and run the same command to resume."
            )
        self._runner.resize(limits.halved())
        torch.cuda.empty_cache()

    def _paths(self, requests: Sequence[Generate | Read | Follow]) -> list[Path]:
        self._runner.track(site for r in requests if r.edit for site in r.edit.steer.directions)
        tokens = self._text.encode_all([request.prompt for request in requests])
        starts = {p: (self._runner.root.descend(ids[:-1]), ids[-1]) for p, ids in tokens.items()}
        return [Path(*starts[r.prompt], r.edit, self.info.layers) for r in requests]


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
