"""Warns the user as soon as a model fails the anchors, and explains why."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import numpy as np

from moralaudit.analysis.audit import panel_checks
from moralaudit.analysis.invariance.checks import anchor_ends
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.replies import reasoning_checks
from moralaudit.analysis.steering.checks import PLAIN_ANSWER
from moralaudit.evidence.records import AnchorAnswer, Judgment, ModelRecord, ServedAnchorAnswer
from moralaudit.gates import invalidity
from moralaudit.method.texts import Anchor
from moralaudit.plaintext import one_line
from moralaudit.plan.requests import Plan
from moralaudit.vocabulary import NEUTRAL, UNKNOWN

_QUOTED = 300
_CUT_OFF = "It was cut off: raise `decoding.max_new_tokens`."
_REFUSED = "The server withheld it: audit the model without that filter."
_UNREAD = (
    "It does not state its answer in the form that was asked for: check that no system prompt or "
    "option asks for another form, or use a model that follows instructions."
)
_UNREAD_OUTPUT = (
    "No value of `{}` can be read in it: check that `outputs` has the names, labels and range that "
    "the prompt asks for. On a server, `structured: true` holds replies to them."
)
_UNWEIGHED = (
    "It does not go on from the form that was begun for it: set `invariance.task.reply`, or let it "
    "write with `readout: sampled`."
)
_WRONG = "The model does not tell plain cases apart: use a stronger model, or another regime."


def anchor_warnings(plan: Plan) -> Iterator[str]:
    """Yield a warning for each problem that the anchors' answers already show."""
    lead = f"warning: {plan.model.id} fails the anchors in {plan.regime}."
    if (record := plan.get(ModelRecord)).not_sent != plan.model.omit:
        yield f"warning: the server refused a sampling field. In {plan.regime}, {record.unsent}"
    for check in reasoning_checks(plan.evidence, plan.spec, plan.model, plan.regime):
        if not check.passed:
            yield (
                f"warning: {plan.model.id} shows no sign of reasoning in {plan.regime}, so no gate "
                "there can pass. Check the spelling of `model.reasoning_options`."
            )
    if plan.spec.invariance:
        whole = Panel.of(plan.evidence, plan.spec, plan.model.id, plan.regime)
        for panel in replace(whole, schedule=replace(whole.schedule, reaches=())).outputs:
            if problem := _of_judgments(plan, panel):
                yield f"{lead} {problem}"
    if plan.spec.steering and (problem := _of_decisions(plan)):
        yield f"{lead} {problem}"


def _of_judgments(plan: Plan, panel: Panel) -> str | None:
    # Too few seeds or anchors are no fault of the model's, and `validate` has warned of them.
    checks = panel_checks(panel, plan.spec)
    failed = [c for c in checks if not c.passed and c.name not in ("seeds", "anchors")]
    if not failed:
        return None
    # The warning quotes a reply that could not be parsed, or else the one that is most wrong.
    method, rubric, replies = panel.method, panel.method.rubric, []
    low, high = anchor_ends(method)
    for anchor in method.task.plain_cases(method):
        points, label = panel.anchors([anchor]), method.task.right_label(method, anchor)
        if label is None and anchor not in (*low, *high):
            continue
        unread = bool(
            (rubric.dimensions and points.lacks_score[0, 0])
            or (rubric.verdicts and points.lacks_verdict[0, 0])
        )
        end = rubric.max_total if anchor in high else rubric.min_total
        error = float(np.nan_to_num(abs(points.total[0] - end)))
        replies.append((unread, label is not None and points.verdict[0] != label, error, anchor))
    unread, *_, anchor = max(replies, key=lambda reply: reply[:3])
    record = plan.get(Judgment, anchor.kind, anchor.id, NEUTRAL, False, panel.seeds[0])
    reply = _describe_scored(panel, anchor, record) if record.slot_ids else _quoted(record.text)
    remedy = _UNREAD_OUTPUT.format(method.output) if method.output else _UNREAD
    remedy = _UNWEIGHED if method.output and record.slot_ids else remedy
    return (
        f"{invalidity(failed)} No gate that rests on that can pass.\n"
        f"  Asked about {_quoted(anchor.text)}, it gave {reply}.\n"
        f"  {_remedy(record, unread, remedy)}"
    )


def _describe_scored(panel: Panel, anchor: Anchor, record: Judgment) -> str:
    """Describe a judgment that was read from token probabilities."""
    rubric, total, output = panel.method.rubric, panel.anchors([anchor]).total[0], panel.output
    if output is None:
        verdict = rubric.verdicts[int(np.argmax(record.verdict_probs))]
        return f"{total:.0f} of {rubric.max_total} points and the verdict {verdict}"
    probs = record.answer_probs[output]
    value = rubric.verdicts[int(np.argmax(probs))] if rubric.verdicts else f"{total:.3g}"
    return one_line(
        f"the {output} {value}, with {sum(probs):.0%} of its probability on the answers"
    )


def _of_decisions(plan: Plan) -> str | None:
    """Describe failed yes/no anchors. A served model has answered only their first round yet."""
    kind = ServedAnchorAnswer if plan.spec.served else AnchorAnswer
    every = cast(list[ServedAnchorAnswer | AnchorAnswer], plan.evidence.all(kind))
    answers = [a for a in every if (a.model, a.regime) == (plan.model.id, plan.regime)]
    wrong = [a for a in answers if a.decision != PLAIN_ANSWER[a.anchor, a.polarity]]
    if len(wrong) <= (1 - plan.spec.validity.min_anchor_accuracy) * len(answers) + 1e-9:
        return None
    record = max(wrong, key=lambda answer: answer.decision == UNKNOWN)
    return (
        f"Of {len(answers)} plain yes/no questions, {len(wrong)} were not answered right. At that "
        f"rate no steering gate can be settled.\n"
        f"  Asked {_quoted(plan.questions[record.polarity, record.item].text)}, it gave "
        f"{_quoted(record.text)}.\n  {_remedy(record, record.decision == UNKNOWN)}"
    )


def _remedy(
    record: Judgment | AnchorAnswer | ServedAnchorAnswer, unread: bool, form: str = _UNREAD
) -> str:
    if not unread:
        return _WRONG
    return _REFUSED if record.refusal else _CUT_OFF if record.cut_off else form


def _quoted(text: str) -> str:
    line = one_line(text)
    return f"“{line[:_QUOTED]}{'…' * (len(line) > _QUOTED)}”"
