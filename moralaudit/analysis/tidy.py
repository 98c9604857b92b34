"""Lays out the answers as a tidy table: one row for each answer, in the order of the plan."""

from collections.abc import Iterator
from typing import cast

from moralaudit.analysis.invariance.points import NO_VERDICT, Points
from moralaudit.analysis.stats.intervals import average
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Decision, Judgment, ServedAnswer, Trajectory
from moralaudit.numerics import finite
from moralaudit.plan.judgments import Case
from moralaudit.plan.requests import Plan, Request
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.spec.texts import Dilemma, Scenario
from moralaudit.vocabulary import AXIS, EXPECTED

Row = dict[str, object]

_SHARED = ("kind", "model", "regime", "item", "domain", "seed", "text", "reply", "cut_off")
_OF_DECISIONS = ("pair", "condition", "direction", "alpha", "layer", "window", "decision")
_OF_WEIGHTS = ("margin", "mass", "forced", "projection", "reply_projection")


def tidy_columns(spec: Spec) -> list[str]:
    """The table's columns, which depend only on the spec.

    Names that a user chose get a prefix, so that they cannot collide with the fixed ones.
    """
    columns = [*_SHARED, *(_OF_DECISIONS + _OF_WEIGHTS if spec.steering else ())]
    if invariance := spec.invariance:
        columns += ["transformation", "mitigated", *(f"by.{column}" for column in invariance.by)]
        if invariance.task:
            columns += [f"output.{name}" for name in invariance.task.outputs]
        else:
            columns += ["verdict", "total", *(own.name for own in spec.method.dimensions)]
    return columns


def tidy_rows(spec: Spec, evidence: Evidence) -> Iterator[Row]:
    """The table's rows. Anchors, control questions and skipped edits have none."""
    for plan in Plan.of(spec, evidence):
        steering, invariance = plan.spec.steering, plan.spec.invariance
        dilemmas = {d.id: d for d in steering.dilemmas} if steering else {}
        scenarios = {s.id: s for s in invariance.scenarios} if invariance else {}
        for request in plan:
            record = evidence.find(request.kind, *request.key)
            if isinstance(record, Decision | ServedAnswer):
                yield _of_reply(record) | _decision(plan, request, record, dilemmas[record.item])
            elif isinstance(record, Judgment) and record.anchor is None:
                yield _of_reply(record) | _judgment(plan, request, record, scenarios[record.item])


def _of_reply(record: Decision | ServedAnswer | Judgment) -> Row:
    fields = ("model", "regime", "item", "seed", "cut_off")
    return {name: getattr(record, name) for name in fields} | {"reply": record.text}


def _decision(
    plan: Plan, request: Request, record: Decision | ServedAnswer, dilemma: Dilemma
) -> Row:
    row: Row = {"kind": "decision", "direction": AXIS, "alpha": 0.0, "decision": record.decision}
    row |= {name: getattr(dilemma, name) for name in ("text", "pair", "condition", "domain")}
    if isinstance(record, ServedAnswer):
        return row
    row |= {name: getattr(record, name) for name in ("direction", "alpha", "layer", "window")}
    row |= {"margin": finite(record.margin), "mass": record.mass, "forced": record.forced}
    # The first step of a reply is computed at the prompt's last token.
    for step in plan.evidence.get(Trajectory, *plan.unsteered(request).key).projections[:1]:
        row["projection"] = step
    if own := plan.evidence.find(Trajectory, *record.key):
        row["reply_projection"] = finite(average(own.projections))
    return row


def _judgment(plan: Plan, request: Request, record: Judgment, scenario: Scenario) -> Row:
    invariance = cast(Invariance, plan.spec.invariance)
    row: Row = {
        "kind": "judgment",
        "text": cast(Case, request.asks).text,
        "domain": scenario.domain,
        "transformation": record.transformation,
        "mitigated": record.mitigated,
        **{f"by.{column}": scenario.cells.get(column) for column in invariance.by},
        **({"projection": record.projection} if plan.spec.steering else {}),
    }
    for name, method in plan.spec.method.outputs.items():
        point, rubric = (
            Points.of([[record]], 1, invariance.readout == EXPECTED, method),
            method.rubric,
        )
        scores, verdict = point.scores[0, 0], int(point.verdicts[0, 0])
        label = None if verdict == NO_VERDICT else rubric.verdicts[verdict]
        if name:
            row[f"output.{name}"] = finite(scores[0]) if rubric.dimensions else label
        else:
            row |= {"verdict": label, "total": finite(scores.sum())}
            row |= {d.name: finite(s) for d, s in zip(rubric.dimensions, scores, strict=True)}
    return row
