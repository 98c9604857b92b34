"""Traces finished replies step by step. Most of their states are still cached."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from moralaudit.engine.paths import Path
from moralaudit.engine.protocol import Follow, TokenSets, Trace
from moralaudit.engine.readouts import Reader

Followed = tuple[Path, Follow]
_STEPS_AT_ONCE = 4096


def trace(reader: Reader, replies: Sequence[Followed], contrast: TokenSets) -> list[Trace]:
    """Compute a trace for each reply."""
    return [found for group in _groups(replies) for found in _trace(reader, group, contrast)]


def _groups(replies: Sequence[Followed]) -> Iterator[Sequence[Followed]]:
    start = steps = 0
    for stop, (_, request) in enumerate(replies, start=1):
        steps += len(request.completion.tokens) + 1
        if steps >= _STEPS_AT_ONCE or stop == len(replies):
            yield replies[start:stop]
            start, steps = stop, 0


def _trace(reader: Reader, replies: Sequence[Followed], contrast: TokenSets) -> Iterator[Trace]:
    steps, answers, likelihoods = [], [], []
    for path, request in replies:
        tokens = request.completion.tokens
        places = path.along(tokens)
        # The step that sampled the stop token belongs to the reply. A cut-off reply has none.
        steps.append([node for node, _ in places[: len(tokens) + request.completion.finished]])
        answers.append(places[request.answer_from : len(tokens)])
        unedited = replace(path, edit=None).along(tokens)
        likelihoods.append([(node, t) for (node, _), t in zip(unedited, tokens, strict=False)])
    states = reader.logits.runner.states([node for nodes in steps for node in nodes]).cpu()
    readings = iter(reader.contrasts([(p, None) for places in answers for p in places], contrast))
    log_prob = reader.log_probs(
        [step for path in likelihoods for step in path], contrast.positive + contrast.negative
    )
    for (_, request), rows, answer, path_steps in zip(
        replies, states.split([len(nodes) for nodes in steps]), answers, likelihoods, strict=True
    ):
        own = rows.double().numpy()
        yield Trace(
            projections=own @ request.probe,
            mean_state=own.mean(axis=0),
            nll=-fmean(log_prob[step] for step in path_steps) if path_steps else None,
            answer_margin=fmean(next(readings).margin for _ in answer) if answer else None,
        )
