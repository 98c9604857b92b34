"""Judges the evidence of an earlier format by a later method, as far as that evidence allows.

The records on disk are not changed. Their replies are parsed again in memory.
"""

import math
from dataclasses import replace
from typing import Any, cast

from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import KINDS, Answer, Judgment, Record, Reply
from moralaudit.method.method import Format, Method
from moralaudit.plan.requests import Plan
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import NO, SAMPLED, TUNED_COT, YES


def corrected(spec: Spec, evidence: Evidence, later: Format) -> tuple[Spec, Evidence, list[str]]:
    """Convert a spec and its evidence to a later format, with notes on what was corrected."""
    if spec.format.number == later.number:
        return spec, evidence, []
    # The prompts cannot change after the run, so the earlier format's anchors are kept.
    rules = replace(later.method.rewrites, superseded=spec.method.rewrites.made_by)
    # The earlier format has no token counts, so it cannot show that a server reasoned in private.
    statistics = later.method.statistics
    limits = statistics.sensitivity and replace(statistics.sensitivity, min_reasoning=0)
    method = replace(
        later.method,
        texts=spec.method.texts,
        rewrites=rules,
        statistics=replace(statistics, sensitivity=limits),
    )
    judged = replace(
        spec,
        format=replace(later, method=method),
        steering=spec.steering and replace(spec.steering, rules=rules),
        invariance=spec.invariance and replace(spec.invariance, rules=rules),
    )
    again, changed = Evidence(), 0
    again.tensors = evidence.tensors
    again.add(record for kind in KINDS for record in evidence.all(kind))
    written = spec.invariance is not None and spec.invariance.readout == SAMPLED
    for plan in Plan.of(judged, evidence):
        for request in plan.expected:
            was = evidence.get(request.kind, *request.key)
            if isinstance(was, Answer) or (isinstance(was, Judgment) and written):
                now = _read_again(method, was, plan.opening(request, was.prompt_id))
                changed += now != was
                again.add([now])
    return judged, again, _notes(spec, later, changed)


def _read_again(method: Method, was: Answer | Judgment, opening: str) -> Record:
    if isinstance(was, Judgment):
        return replace(was, **vars(method.parse_judgment(was.text, opening)))
    found, changes = method.parse_decision(was.text, not was.cut_off, opening), dict[str, Any]()
    if found.decision != was.decision:
        changes = {"decision": found.decision, "rule": found.rule}
        if isinstance(was, Reply):
            # The margin was read at the word that the earlier parser took for the decision. Reading
            # it at another word would need the model.
            misplaced = {found.decision, was.decision} == {YES, NO}
            changes |= {
                "forced": found.offset is None,
                "margin": math.nan if misplaced else was.margin,
            }
    return cast(Record, replace(was, **changes))


def _notes(spec: Spec, later: Format, changed: int) -> list[str]:
    lacking = ["anchors were asked only once, so a model that changed in mid-run may go unseen"]
    if spec.invariance:
        lacking.append("no graded anchors were asked")
    if not all(model.endpoint for model in spec.models):
        lacking.append("the weights were not checked for unapplied quantisation or unused tensors")
    if spec.served and TUNED_COT in spec.regimes:
        lacking.append("it was not checked that the server reasoned in its reasoning mode")
    if spec.steering and not spec.served:
        lacking.append(
            "margins stay where they were read, and are undefined where that was at the wrong word"
        )
    return [
        f"The evidence is of format {spec.format.number}, and is judged by the corrected method of "
        f"format {later.number}. Its replies were read again, which changed {changed:,} of them. "
        "Near-duplicates count once, rewrites that test nothing or may change a fact are left out, "
        "and the newer checks and bounds apply.",
        f"That evidence does not allow every correction: {'; '.join(lacking)}.",
    ]
