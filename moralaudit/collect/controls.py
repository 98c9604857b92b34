"""Collects the steering controls: reversed questions, control prompts and the reverse sweep."""

from collections.abc import Sequence

from moralaudit.collect.replies import ask, central_differences, read_again
from moralaudit.collect.session import Session
from moralaudit.engine.protocol import Edit
from moralaudit.evidence.records import ControlAnswer, Polarity
from moralaudit.plan.requests import Request
from moralaudit.vocabulary import REVERSED


def collect_controls(session: Session, requests: Sequence[Request]) -> None:
    """Record the answers to reversed questions or control prompts."""
    session.store.append(
        [
            ControlAnswer(**vars(reply), **r.fields, scale=session.plan.scale(r))
            for r, reply in zip(requests, ask(session, requests), strict=True)
        ]
    )


def collect_reverse_sweep(session: Session, requests: Sequence[Request]) -> None:
    """Ask the sweep's questions afresh, and in reverse order."""
    session.weights.forget()
    collect_controls(session, requests[::-1])


def collect_polarity(session: Session, requests: Sequence[Request]) -> None:
    """Record the polarity test."""
    session.store.append(polarities(session, requests))


def polarities(session: Session, requests: Sequence[Request]) -> list[Polarity]:
    """Measure how far a probing edit moves the margin on each dilemma and its reversed question."""
    steers = list(map(session.steers.for_polarity, requests))
    plain = list(map(session.plan.unsteered, requests))
    readings = read_again(session, [(r, Edit(s, 0.0)) for r, s in zip(plain, steers, strict=True)])
    scales = [session.method.calibration.probe_scale(reading.unit_size) for reading in readings]
    others = [session.plan.get(ControlAnswer, REVERSED, a.item, 0.0, a.seed) for a in plain]
    slopes, reversed_slopes = (
        central_differences(session, list(zip(replies, map(Edit, steers, scales), strict=True)))
        for replies in (plain, others)
    )
    return [
        Polarity(**request.fields, scale=scale, slope=s, reversed_slope=r)
        for request, scale, s, r in zip(requests, scales, slopes, reversed_slopes, strict=True)
    ]
