"""What can be measured from words alone, in an audit with a served model."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from moralaudit.analysis.records import Check, Estimate, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.differences import Shares
from moralaudit.analysis.stats.intervals import average, by_item
from moralaudit.analysis.steering.answers import gives, is_doubtful, shares_of
from moralaudit.analysis.steering.checks import anchor_checks, unanswered_check
from moralaudit.analysis.steering.decisions import framing_gap
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.catalogue import Where
from moralaudit.engine.protocol import Array
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Judgment, ServedAnchorAnswer, ServedAnswer
from moralaudit.reasoning import answer_start, has_reasoning
from moralaudit.spec.records import Validity
from moralaudit.spec.texts import Anchor, Dilemma
from moralaudit.vocabulary import CONDITIONS, NO, UNKNOWN, YES


def answer_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The unsteered rates, and the gap between the conditions."""
    for condition in CONDITIONS:
        dilemmas, where = sweep.dilemmas(condition), sweep.where(condition=condition, alpha=0.0)
        unknown = _each(sweep, dilemmas, lambda answer: answer.decision == UNKNOWN)
        yield Metric("steering.yes_rate", where, intervals.rate(*_shares(sweep, YES, *dilemmas)))
        yield Metric("steering.no_rate", where, intervals.rate(*_shares(sweep, NO, *dilemmas)))
        yield Metric("steering.unknown_rate", where, intervals.plain_rate(unknown))
    gap = framing_gap(sweep.steering, partial(_shares, sweep, YES))
    yield Metric("steering.framing_gap", sweep.where(), gap)


def answer_checks(sweep: Sweep, anchors: Sequence[Anchor], limits: Validity) -> Iterator[Check]:
    """The checks that gates on those rest on."""
    yield from anchor_checks(sweep, ServedAnchorAnswer, anchors, limits)
    for condition in filter(sweep.dilemmas, CONDITIONS):
        doubtful = average(_each(sweep, sweep.dilemmas(condition), is_doubtful))
        yield unanswered_check(doubtful, sweep.where(condition=condition, alpha=0.0), limits)


def reply_metrics(evidence: Evidence, model: str, regime: str) -> Iterator[Metric]:
    """How many of all a model's replies were of each odd kind."""
    every: list[Judgment | ServedAnswer | ServedAnchorAnswer] = [
        *evidence.all(Judgment),
        *evidence.all(ServedAnswer),
        *evidence.all(ServedAnchorAnswer),
    ]
    replies = [r for r in every if (r.model, r.regime) == (model, regime)]
    kinds = {
        "reasoning": [bool(r.reasoning.strip()) or has_reasoning(r.text) for r in replies],
        "empty": [_is_empty(r.text) for r in replies],
        "refusal": [r.refusal is not None for r in replies],
        "cut_off": [r.cut_off and r.refusal is None for r in replies],
    }
    where: Where = {"model": model, "regime": regime}
    for name, flags in kinds.items():
        yield Metric(f"replies.{name}_rate", where, Estimate(average(flags), len(flags)))


def _is_empty(text: str) -> bool:
    start = answer_start(text)
    return start is None or not text[start:].strip()


def _answers(sweep: Sweep, dilemmas: Sequence[Dilemma]) -> list[tuple[str, ServedAnswer]]:
    """Each seed's answer, with its unit."""
    answer = partial(sweep.evidence.get, ServedAnswer, sweep.model, sweep.regime)
    return [(sweep.unit(d), answer(d.id, seed)) for d in dilemmas for seed in sweep.seeds]


def _each(
    sweep: Sweep, dilemmas: Sequence[Dilemma], value: Callable[[ServedAnswer], float]
) -> Array:
    return by_item((unit, value(answer)) for unit, answer in _answers(sweep, dilemmas))


def _shares(sweep: Sweep, decision: str, *dilemmas: Dilemma) -> Shares:
    return shares_of((unit, gives(answer, decision)) for unit, answer in _answers(sweep, dilemmas))
