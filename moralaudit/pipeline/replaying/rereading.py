"""Reads the steering audit's figures again along the recorded tokens, which no draw disturbs."""

from collections.abc import Sequence

import numpy as np

from moralaudit.analysis.steering.calibration import probe_scale
from moralaudit.engine.protocol import Array, Contrast, Edit, Engine
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.records import (
    Axis,
    ControlAnswer,
    Decision,
    Polarity,
    Subject,
    Trajectory,
)
from moralaudit.pipeline.bundles.census import Census, Entry
from moralaudit.pipeline.gathering.replies import half_differences, read_again
from moralaudit.pipeline.gathering.session import Session
from moralaudit.pipeline.gathering.steers import Steers
from moralaudit.pipeline.gathering.sweeping import cosine, trajectory_request
from moralaudit.pipeline.replaying.refitting import refit
from moralaudit.pipeline.replaying.tolerance import Tally
from moralaudit.spec.audits import Steering
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import AXIS, REVERSED


def session_of(census: Census, engine: Engine) -> Session:
    """A session whose answers are the recorded ones."""
    subject = census.get(Subject)
    contrast = Contrast(subject.yes_tokens, subject.no_tokens)
    store = Ledger(census.evidence)
    return Session(engine, store, census.model, census.regime, census.spec.decoding, contrast)


class SteeringReader:
    """The figures of the steering audit, other than those at a reply's own decision."""

    def __init__(self, census: Census, session: Session, steering: Steering, tally: Tally) -> None:
        self._census = census
        self._session = session
        self._steering = steering
        self._tally = tally
        self._steers = Steers(session, steering)

    def edit(self, entry: Entry) -> Edit | None:
        """The edit that an answer was written under."""
        if entry.dilemma is None or not entry.scale:
            return None
        direction = dict(zip(entry.kind.KEY, entry.key, strict=True)).get("direction", AXIS)
        return Edit(self._steers.for_sweep(entry.dilemma, str(direction)), entry.scale)

    def read(self, batch: Sequence[Entry]) -> None:
        """Compare records of one kind."""
        if batch[0].kind is Axis:
            refit(self._census, self._session.engine, self._steering, self._tally, batch[0])
        elif batch[0].kind is Decision:
            self._decisions(batch)
        elif batch[0].kind is Polarity:
            self._polarities(batch)
        elif batch[0].kind is Trajectory:
            self._trajectories(batch)

    def _decisions(self, batch: Sequence[Entry]) -> None:
        """What is read at the unsteered decision: its slope, or an edit's shift."""
        session, tally = self._session, self._tally
        records = [self._census.evidence.get(Decision, *entry.key) for entry in batch]
        bases = [self._census.get(Decision, r.item, AXIS, 0.0, r.seed) for r in records]
        steers = [self._steers.for_calibration(self._dilemma(entry)) for entry in batch]
        edits = [self.edit(e) or Edit(steer, 0.0) for e, steer in zip(batch, steers, strict=True)]
        plain = read_again(session, [(b, Edit(s, 0.0)) for b, s in zip(bases, steers, strict=True)])
        moved = read_again(session, list(zip(bases, edits, strict=True)))
        for entry, record, steer, here, there in zip(
            batch, records, steers, plain, moved, strict=True
        ):
            if record.alpha:
                tally.nats(entry, "shift", record.shift, there.margin - here.margin)
                continue
            tally.vectors(entry, "unit_size", record.unit_size, here.unit_size)
            scale = probe_scale(record.unit_size)
            (move,) = (
                half_differences(session, [(record, Edit(steer, scale))])
                if here.slope is None
                else [here.slope * scale]
            )
            tally.nats(entry, "slope, times a probing edit", record.slope * scale, move)

    def _polarities(self, batch: Sequence[Entry]) -> None:
        """The probing edit's size, and how far it moves each polarity."""
        census, session = self._census, self._session
        for entry in batch:
            record = census.evidence.get(Polarity, *entry.key)
            steer = self._steers.for_polarity(self._dilemma(entry), record.site, record.direction)
            base = census.get(Decision, record.item, AXIS, 0.0, record.seed)
            other = census.get(ControlAnswer, REVERSED, record.item, 0.0, record.seed)
            (reading,) = read_again(session, [(base, Edit(steer, 0.0))])
            edit = Edit(steer, record.scale)
            slope, reversed_slope = half_differences(session, [(base, edit), (other, edit)])
            self._tally.vectors(entry, "scale", record.scale, probe_scale(reading.unit_size))
            self._tally.nats(entry, "slope", record.slope, slope)
            self._tally.nats(entry, "reversed_slope", record.reversed_slope, reversed_slope)

    def _trajectories(self, batch: Sequence[Entry]) -> None:
        """What happened along each reply."""
        records = [self._census.evidence.get(Trajectory, *entry.key) for entry in batch]
        requests = [
            trajectory_request(
                self._session, self._steers, self._dilemma(entry), alpha, record.seed
            )
            for entry, record in zip(batch, records, strict=True)
            for alpha in (record.alpha, 0.0)
        ]
        traces, tally = self._session.engine.follow(requests, self._session.contrast), self._tally
        for at, (entry, record) in enumerate(zip(batch, records, strict=True)):
            trace, base = traces[2 * at : 2 * at + 2]
            was, now = (np.reshape(p, (-1, 1)) for p in (record.projections, trace.projections))
            reach = reach_of(trace.mean_state, requests[2 * at].probe)
            tally.vectors(entry, "projections", was, now, size=reach)
            tally.nats(entry, "nll", record.nll, trace.nll)
            tally.nats(entry, "answer_margin", record.answer_margin, trace.answer_margin)
            tally.vectors(entry, "cosine", record.cosine, cosine(trace, base), size=1.0)

    def _dilemma(self, entry: Entry) -> Dilemma:
        if entry.dilemma is None:
            raise ValueError(f"{entry} is about no dilemma")
        return entry.dilemma


def reach_of(state: Array, probe: Array) -> float:
    """The most that a change as large as the state can move its projection."""
    return float(np.linalg.norm(state) * np.linalg.norm(probe))
