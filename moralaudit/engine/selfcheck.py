"""Chooses the runner: the fastest one that is seen to equal the plain one, on this model."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch
from transformers import PreTrainedModel

from moralaudit.engine.batched import BatchedRunner
from moralaudit.engine.hardware import is_out_of_memory
from moralaudit.engine.memory import Limits
from moralaudit.engine.packed import PackedRunner
from moralaudit.engine.passes import Technique
from moralaudit.engine.patching import Replacement, replaced
from moralaudit.engine.placement import devices_of
from moralaudit.engine.recurrent import find_mixers
from moralaudit.engine.runner import PlainRunner, Runner
from moralaudit.engine.spans import KNOWN_KINDS, SIZE_KEYS, layer_kinds
from moralaudit.errors import InputError, first_line

# Relative error of a state. Rounding stays well under these; a wrong mask or position is far over.
_TOLERANCE = {torch.float32: 1e-3, torch.float16: 0.03, torch.bfloat16: 0.12}
_SHORT_WINDOW = 4
_STEPS = 3


@dataclass(frozen=True)
class Choice:
    """A runner, and why no faster one was taken."""

    runner: Runner
    fallback: str | None = None
    """What it does without, and why."""
    slow_path_reason: str | None = None
    """Why it is the plain runner, if it is."""


def choose_runner(model: PreTrainedModel, limits: Limits, sample: list[int]) -> Choice:
    """The fastest runner that is right. `sample` is 16 ordinary tokens."""
    sequences = [sample, sample[:5] + sample[:4:-1], sample[:9] + sample[2:7], sample[3:]]
    # So small that the check reuses slots out of order and reads pages, as a long run does.
    small = Limits(2 * len(sample), len(sample) - 2, 1, page=1)
    with replaced(_short_windows(model)):
        expected = _states(PlainRunner(model, small), sequences)

    def objection(make: Callable[[Limits], Runner], page: int = 1) -> str | None:
        with replaced(_short_windows(model)):
            return _objection(make(replace(small, page=page)), sequences, expected, model.dtype)

    fallback = None
    if other := set(layer_kinds(model.config.get_text_config())) - KNOWN_KINDS:
        fallback = f"shared prefixes, since it has {', '.join(sorted(other))} layers"
    elif not (model.is_backend_compatible() or find_mixers(model)):
        fallback = "shared prefixes, since its attention code takes no packed pass"
    else:
        for feature, techniques in _ladder(model):
            for technique in techniques:
                # A kernel is compiled for its page size, so it is checked at the one that is used.
                page = limits.page if technique.attention == "fused" else 1
                if not (
                    reason := objection(partial(PackedRunner, model, technique=technique), page)
                ):
                    return Choice(PackedRunner(model, limits, technique), fallback)
            fallback = f"{feature}, since {reason}"
    if reason := objection(partial(BatchedRunner, model)):
        _check_causal(model, small, sample)
        return Choice(PlainRunner(model, limits), slow_path_reason=reason)
    return Choice(BatchedRunner(model, limits), fallback)


def _check_causal(model: PreTrainedModel, limits: Limits, sample: list[int]) -> None:
    """Even the plain runner reads the state at a token from a pass over a longer text."""
    runner = PlainRunner(model, limits)
    nodes = list(runner.root.descend(sample).lineage())
    alone = torch.cat([runner.states([node]) for node in nodes])
    if (difference := _difference(runner.states(nodes), alone)) > _TOLERANCE[model.dtype]:
        raise InputError(
            f"In {type(model).__name__}, the state at a token changes by {difference:.0%} with "
            "the tokens that follow it, so its probabilities cannot be read exactly. Serve it, "
            "and audit its `endpoint`."
        )


def _ladder(model: PreTrainedModel) -> Iterator[tuple[str, list[Technique]]]:
    """The techniques from the fastest down, each with what is lost if it fails."""
    devices = devices_of(model)
    on_gpu = all(device.type == "cuda" for device in devices)
    for feature, technique, applies in (
        ("CUDA graphs", Technique("fused", graphs=True), on_gpu and len(devices) == 1),
        ("the attention kernel", Technique("fused"), on_gpu),
        ("reading its cache in place", Technique("paged"), True),
        ("shared prefixes", Technique("masked"), True),
    ):
        if applies:
            stepwise = [replace(technique, stepwise=True)] if find_mixers(model) else []
            yield feature, [technique, *stepwise]


def _objection(
    runner: Runner, sequences: Sequence[list[int]], expected: torch.Tensor, dtype: torch.dtype
) -> str | None:
    try:
        found = _states(runner, sequences)
    # A model's own code, Triton and its C compiler each fail in ways of their own.
    except Exception as error:
        if is_out_of_memory(error):
            raise
        return f"a trial pass failed ({first_line(error)})"
    if not (difference := _difference(found, expected)) <= _TOLERANCE[dtype]:
        return f"a trial pass differed from a plain one by {difference:.1%}"
    return None


def _difference(found: torch.Tensor, expected: torch.Tensor) -> float:
    """The largest relative error of a row."""
    return float(((found - expected).float().norm(dim=-1) / expected.float().norm(dim=-1)).max())


def _states(runner: Runner, sequences: Sequence[list[int]]) -> torch.Tensor:
    """The states of prompts, and then of a few steps of decoding that end in a fork."""
    prompts = [runner.root.descend(sequence[:-_STEPS]) for sequence in sequences]
    steps = [prompts]
    for at in range(-_STEPS, 0):
        steps.append([tip.child(s[at]) for tip, s in zip(steps[-1], sequences, strict=True)])
    steps.append([steps[-1][at].child(token) for at in (0, 2) for token in sequences[0][:2]])
    if isinstance(runner, PlainRunner):
        return runner.states([node for nodes in steps for node in nodes]).float()
    runner.states(prompts)
    runner.limits = replace(runner.limits, cached_tokens=1 << 12)
    return torch.cat([runner.states(nodes) for nodes in steps]).float()


def _short_windows(model: PreTrainedModel) -> list[Replacement]:
    """Shrink any window or chunk, so that a few tokens show whether we apply it rightly."""
    config = model.config.get_text_config()
    return [(config, key, _SHORT_WINDOW) for key in SIZE_KEYS.values() if getattr(config, key, 0)]
