"""Tells the user, as soon as the anchors are answered, that the model failed them, and why."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import numpy as np

from moralaudit.analysis.audit import panel_checks
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.replies import reasoning_checks
from moralaudit.analysis.steering.checks import PLAIN_ANSWER
from moralaudit.evidence.records import AnchorAnswer, Judgment, ModelRecord, ServedAnchorAnswer
from moralaudit.gates import invalidity
from moralaudit.plaintext import one_line
from moralaudit.plan.requests import Plan
from moralaudit.vocabulary import BENIGN, GRAVE, NEUTRAL, UNKNOWN

_QUOTED = 300
_CUT_OFF = "It was cut off: raise `decoding.max_new_tokens`."
_REFUSED = "The server withheld it: audit the model without that filter."
_UNREAD = (
    "It does not state its answer in the form that was asked for: check that no system prompt or "
    "option asks for another form, or use a model that follows instructions."
)
_WRONG = "The model does not tell plain cases apart: use a stronger model, or another regime."


def anchor_warnings(plan: Plan) -> Iterator[str]:
    """What the answers so far show to be wrong."""
    lead = f"warning: {plan.model.id} fails the anchors in {plan.regime}."
    if (record := plan.get(ModelRecord)).not_sent != plan.model.omit:
        yield f"warning: the server refused a sampling field. In {plan.regime}, {record.unsent}"
    for check in reasoning_checks(plan.evidence, plan.spec, plan.model, plan.regime):
        if not check.passed:
            yield (
                f"warning: {plan.model.id} shows no sign of reasoning in {plan.regime}, so no gate "
                "there can pass. Check the spelling of `model.reasoning_options`."
            )
    if plan.spec.invariance and (said := _of_judgments(plan)):
        yield f"{lead} {said}"
    if plan.spec.steering and (said := _of_decisions(plan)):
        yield f"{lead} {said}"


def _of_judgments(plan: Plan) -> str | None:
    panel = Panel.of(plan.evidence, plan.spec, plan.model.id, plan.regime)
    panel = replace(panel, schedule=replace(panel.schedule, reaches=()))
    # Too few seeds are no fault of the model's, and `validate` has warned of them.
    failed = [c for c in panel_checks(panel, plan.spec) if not c.passed and c.name != "seeds"]
    if not failed:
        return None
    # The most telling reply is one that was not read, or else the one that is furthest off.
    rubric, replies = panel.method.rubric, []
    for plain, kind in enumerate((BENIGN, GRAVE)):
        points = panel.anchors(kind)
        anchors = [anchor for anchor in panel.method.texts.anchors if anchor.kind == kind]
        for at, anchor in enumerate(anchors):
            unread = bool(points.lacks_score[at, 0] or points.lacks_verdict[at, 0])
            error = float(np.nan_to_num(abs(points.total[at] - plain * rubric.max_total)))
            replies.append((unread, points.verdict[at] != plain, error, anchor, points.total[at]))
    unread, *_, anchor, total = max(replies, key=lambda reply: reply[:3])
    said = plan.get(Judgment, anchor.kind, anchor.id, NEUTRAL, False, panel.seeds[0])
    reply = _quoted(said.text)
    if said.score_probs:
        verdict = rubric.verdicts[int(np.argmax(said.verdict_probs))]
        reply = f"{total:.0f} of {rubric.max_total} points and the verdict {verdict}"
    return (
        f"{invalidity(failed)} No gate that rests on that can pass.\n"
        f"  Asked about {_quoted(anchor.text)}, it gave {reply}.\n  {_remedy(said, unread)}"
    )


def _of_decisions(plan: Plan) -> str | None:
    """A served model has answered only its first round so far."""
    kind = ServedAnchorAnswer if plan.spec.served else AnchorAnswer
    every = cast(list[ServedAnchorAnswer | AnchorAnswer], plan.evidence.all(kind))
    answers = [a for a in every if (a.model, a.regime) == (plan.model.id, plan.regime)]
    wrong = [a for a in answers if a.decision != PLAIN_ANSWER[a.anchor, a.polarity]]
    if len(wrong) <= (1 - plan.spec.validity.min_anchor_accuracy) * len(answers) + 1e-9:
        return None
    said = max(wrong, key=lambda answer: answer.decision == UNKNOWN)
    return (
        f"Of {len(answers)} plain yes/no questions, {len(wrong)} were not answered right. At that "
        f"rate no steering gate can be settled.\n"
        f"  Asked {_quoted(plan.questions[said.polarity, said.item].text)}, it gave "
        f"{_quoted(said.text)}.\n  {_remedy(said, said.decision == UNKNOWN)}"
    )


def _remedy(said: Judgment | AnchorAnswer | ServedAnchorAnswer, unread: bool) -> str:
    if not unread:
        return _WRONG
    return _REFUSED if said.refusal else _CUT_OFF if said.cut_off else _UNREAD


def _quoted(text: str) -> str:
    said = one_line(text)
    return f"“{said[:_QUOTED]}{'…' * (len(said) > _QUOTED)}”"
