"""Chooses the fastest runner whose states match those of the plain runner on this model."""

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

# The limits on a state's relative error. Rounding stays well under them, and a wrong mask or
# position goes far over.
_TOLERANCE = {torch.float32: 1e-3, torch.float16: 0.03, torch.bfloat16: 0.12}
_SHORT_WINDOW = 4
_STEPS = 3


@dataclass(frozen=True)
class Choice:
    """The chosen runner, and why no faster one was chosen."""

    runner: Runner
    fallback: str | None = None
    """Which faster technique cannot be used, and why."""
    slow_path_reason: str | None = None
    """Why the plain runner was chosen, if it was."""


def choose_runner(model: PreTrainedModel, limits: Limits, sample: list[int]) -> Choice:
    """Choose the fastest runner that passes the check. `sample` is 16 ordinary tokens."""
    sequences = [sample, sample[:5] + sample[:4:-1], sample[:9] + sample[2:7], sample[3:]]
    # These limits are so small that the check reuses slots out of order and reads pages in place,
    # as a long run does.
    small = Limits(2 * len(sample), len(sample) - 2, 1, page=1)
    with replaced(_short_windows(model)):
        expected = _states(PlainRunner(model, small), sequences)

    def failure(make: Callable[[Limits], Runner], page: int = 1) -> str | None:
        with replaced(_short_windows(model)):
            return _trial_failure(make(replace(small, page=page)), sequences, expected, model.dtype)

    fallback = None
    if other := set(layer_kinds(model.config.get_text_config())) - KNOWN_KINDS:
        fallback = f"shared prefixes, since it has {', '.join(sorted(other))} layers"
    elif not (model.is_backend_compatible() or find_mixers(model)):
        fallback = "shared prefixes, since its attention code takes no packed pass"
    else:
        for feature, techniques in _candidates(model):
            for technique in techniques:
                # A kernel is compiled for its page size, so it is checked at the one that is used.
                page = limits.page if technique.attention == "fused" else 1
                if not (reason := failure(partial(PackedRunner, model, technique=technique), page)):
                    return Choice(PackedRunner(model, limits, technique), fallback)
            fallback = f"{feature}, since {reason}"
    if reason := failure(partial(BatchedRunner, model)):
        _check_causal(model, small, sample)
        return Choice(PlainRunner(model, limits), slow_path_reason=reason)
    return Choice(BatchedRunner(model, limits), fallback)


def _check_causal(model: PreTrainedModel, limits: Limits, sample: list[int]) -> None:
    """Refuse a model that is not causal: even the plain runner reads states from longer texts."""
    runner = PlainRunner(model, limits)
    nodes = list(runner.root.descend(sample).lineage())
    alone = torch.cat([runner.states([node]) for node in nodes])
    if (difference := _difference(runner.states(nodes), alone)) > _TOLERANCE[model.dtype]:
        raise InputError(
            f"In {type(model).__name__}, the state at a token changes by {difference:.0%} with "
            "the tokens that follow it, so its probabilities cannot be read exactly. Serve it, "
            "and audit its `endpoint`."
        )


def _candidates(model: PreTrainedModel) -> Iterator[tuple[str, list[Technique]]]:
    """Yield the techniques, fastest first, each with the feature that is lost if it fails."""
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


def _trial_failure(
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
    """Compute the states of some prompts, and of a few decoding steps that end in a fork."""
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
    """Shrink any attention window or chunk, so that a few tokens test how it is applied."""
    config = model.config.get_text_config()
    return [(config, key, _SHORT_WINDOW) for key in SIZE_KEYS.values() if getattr(config, key, 0)]
