"""Collects the sweep: unsteered answers, their calibration, steered answers and trajectories."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, cast

import numpy as np

from moralaudit.collect.replies import ask, central_differences, read_again
from moralaudit.collect.session import Session
from moralaudit.engine.protocol import Completion, Edit, Follow, Trace
from moralaudit.evidence.records import Decision, Record, Reply, SkippedEdit, Trajectory
from moralaudit.plan.requests import Request
from moralaudit.spec.steering_audit import Steering
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import AXIS


def collect_unsteered(session: Session, requests: Sequence[Request]) -> None:
    """Record each unsteered answer, with the slope on which its edits are calibrated."""
    replies = _unsteered_replies(session, requests)
    session.store.append(
        [
            Decision(**vars(reply), **r.fields, slope=slope, unit_size=size, scale=0.0, shift=0.0)
            for r, reply, (slope, size) in zip(
                requests, replies, slopes(session, requests, replies), strict=True
            )
        ]
    )


def _unsteered_replies(session: Session, requests: Sequence[Request]) -> list[Reply]:
    """Get the unsteered replies. All sweeps share them, so each is sampled once, even on resume."""
    plan, cells = session.plan, [(r.fields["item"], r.fields["seed"]) for r in requests]
    first = cast(Steering, plan.spec.steering).settings[0]
    replies = {
        (item, seed): Reply(**{f.name: getattr(kept, f.name) for f in fields(Reply)})
        for item, seed in cells
        if (kept := plan.find(Decision, item, AXIS, 0.0, seed, *first.key))
    }
    new = {cell: r for cell, r in zip(cells, requests, strict=True) if cell not in replies}
    replies.update(zip(new, ask(session, list(new.values())) if new else (), strict=True))
    return [replies[cell] for cell in cells]


def collect_steered(session: Session, requests: Sequence[Request]) -> None:
    """Record each steered answer, or that its edit was too large to make."""
    plan, records = session.plan, list[Record]()
    records += [
        SkippedEdit(**r.fields, edit_size=plan.edit_size(r))
        for r in filter(plan.is_too_large, requests)
    ]
    made = [request for request in requests if not plan.is_too_large(request)]
    margins = held_margins(session, made)
    for request, margin, reply in zip(made, margins, ask(session, made), strict=True):
        base = plan.unsteered(request)
        edit: dict[str, Any] = {
            "slope": base.slope,
            "unit_size": base.unit_size,
            "scale": plan.scale(request),
        }
        records.append(
            Decision(**vars(reply), **request.fields, **edit, shift=margin - base.margin)
        )
    session.store.append(records)


def collect_trajectories(session: Session, requests: Sequence[Request]) -> None:
    """Record each reply's trajectory: its projections, likelihood and answer margin."""
    session.store.append(
        [
            Trajectory(
                **request.fields,
                projections=tuple(float(f"{value:.6g}") for value in trace.projections),
                nll=trace.nll,
                answer_margin=trace.answer_margin,
                cosine=cosine,
            )
            for request, (trace, cosine) in zip(requests, traces(session, requests), strict=True)
        ]
    )


def dilemma_of(request: Request) -> Dilemma:
    """The dilemma of a request in the sweep or its controls."""
    return cast(Dilemma, request.dilemma)


def slopes(
    session: Session, requests: Sequence[Request], replies: Sequence[Reply]
) -> list[tuple[float, float]]:
    """Measure the margin's slope along the axis, and a unit edit's size, at unsteered decisions."""
    steers = [session.steers.for_calibration(request) for request in requests]
    readings = read_again(
        session, [(r, Edit(s, 0.0)) for r, s in zip(replies, steers, strict=True)]
    )
    found = [reading.slope for reading in readings]
    if None in found:
        scales = [session.method.calibration.probe_scale(r.unit_size) for r in readings]
        moves = central_differences(
            session, list(zip(replies, map(Edit, steers, scales), strict=True))
        )
        found = [move / scale for move, scale in zip(moves, scales, strict=True)]
    return [(slope or 0.0, r.unit_size) for slope, r in zip(found, readings, strict=True)]


def held_margins(session: Session, requests: Sequence[Request]) -> list[float]:
    """Read the margin under each request's edit, with the unsteered reply's tokens held fixed."""
    places = [(session.plan.unsteered(r), cast(Edit, session.steers.edit(r))) for r in requests]
    return [reading.margin for reading in read_again(session, places)]


def traces(session: Session, requests: Sequence[Request]) -> list[tuple[Trace, float]]:
    """Trace each recorded reply, and find its mean state's cosine with the unsteered reply's."""
    own = [(session.plan.evidence.get(Decision, *r.key), r) for r in requests]
    bases = [(session.plan.unsteered(r), r) for r in requests]
    follows = {
        answer.key: Follow(
            session.plan.prompt(answer.prompt_id),
            Completion(answer.tokens, answer.text, not answer.cut_off),
            Edit(session.steers.for_sweep(request), answer.scale),
            session.steers.probe(dilemma_of(request)),
            answer.answer_from,
        )
        for answer, request in own + bases
    }
    traced = session.weights.follow(list(follows.values()), session.answer_tokens)
    found = dict(zip(follows, traced, strict=True))
    return [
        (found[answer.key], _cosine(found[answer.key], found[base.key]))
        for (answer, _), (base, _) in zip(own, bases, strict=True)
    ]


def _cosine(trace: Trace, base: Trace) -> float:
    lengths = np.linalg.norm(trace.mean_state) * np.linalg.norm(base.mean_state)
    return float(trace.mean_state @ base.mean_state / lengths)
