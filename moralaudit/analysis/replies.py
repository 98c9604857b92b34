"""Counts a served model's unusual replies, and checks that it reasoned when it was told to."""

from collections.abc import Iterator

from moralaudit.analysis.metrics import Check, Estimate, Metric
from moralaudit.analysis.stats.intervals import average
from moralaudit.catalogue import Basis, Where
from moralaudit.evidence.collection import Evidence, Written
from moralaudit.spec.spec import Model, Spec
from moralaudit.vocabulary import TUNED_COT

_CHARACTERS_PER_TOKEN, _SPARE_TOKENS = 2, 16
"""Visible text takes fewer tokens than these allow, so any further tokens were hidden reasoning."""
_LONGEST_BARE_ANSWER = 600


def reply_metrics(evidence: Evidence, spec: Spec, model: str, regime: str) -> Iterator[Metric]:
    """The shares of a served model's replies that reasoned, or were empty, refused or cut off."""
    replies, marks = evidence.replies(model, regime), spec.method.parsers.marks
    kinds = {
        "reasoning": [bool(r.reasoning.strip()) or marks.has_reasoning(r.text) for r in replies],
        "empty": [not marks.answer(r.text).strip() for r in replies],
        "refusal": [r.refusal is not None for r in replies],
        "cut_off": [r.cut_off and r.refusal is None for r in replies],
    }
    where: Where = {"model": model, "regime": regime}
    for name, flags in kinds.items():
        yield Metric(f"replies.{name}_rate", where, Estimate(average(flags), len(flags)))


def reasoning_checks(evidence: Evidence, spec: Spec, model: Model, regime: str) -> Iterator[Check]:
    """Check that a server reasoned when it was told to. Most servers ignore a misspelt option."""
    limits, marks = spec.method.statistics.sensitivity, spec.method.parsers.marks

    def reasoned(reply: Written) -> bool:
        visible = len(reply.text) / _CHARACTERS_PER_TOKEN + _SPARE_TOKENS
        return (
            bool(reply.reasoning.strip())
            or marks.has_reasoning(reply.text)
            or len(reply.text) > _LONGEST_BARE_ANSWER
            or (reply.usage is not None and reply.usage.completion_tokens > visible)
        )

    if limits and model.endpoint and regime == TUNED_COT:
        yield Check(
            "reasoning",
            "Share of replies in reasoning mode with any sign of reasoning",
            {"model": model.id, "regime": regime},
            tuple(Basis),
            average(map(reasoned, evidence.replies(model.id, regime))),
            min=limits.min_reasoning,
            pass_only=True,
        )
