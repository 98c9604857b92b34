"""What the evidence still lacks, as jobs in three phases.

The jobs of a phase need the earlier phases done, but not each other, so ranks can share them out.
The same evidence gives the same plan on every rank.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from moralaudit.pipeline.gathering.axis import AxisStage
from moralaudit.pipeline.gathering.controls import ControlStage
from moralaudit.pipeline.gathering.judging import judging_steps
from moralaudit.pipeline.gathering.replies import anchor_steps
from moralaudit.pipeline.gathering.session import Conversation, Job, Session, batches
from moralaudit.pipeline.gathering.steers import Steers
from moralaudit.pipeline.gathering.sweeping import SweepStage
from moralaudit.pipeline.gathering.written import answer_steps
from moralaudit.spec.audits import Steering
from moralaudit.spec.records import Spec
from moralaudit.spec.texts import Fixtures
from moralaudit.vocabulary import DIRECT

# Reasoned replies are long, so fewer go into the batch that a crash would lose.
_DILEMMAS_AT_ONCE = 12
_REASONED_AT_ONCE = 4


class Phase(IntEnum):
    """A part of one model's audit."""

    AXIS = 0
    """Each sweep steers along the axis, and each judgment records its place on it."""
    ANSWERS = 1
    CLOSING = 2
    """The controls that repeat the sweep's edits."""


def plan(
    phase: Phase, spec: Spec, fixtures: Fixtures, sessions: Sequence[Conversation]
) -> list[Job]:
    """A phase's jobs, for the regimes that one checkpoint answers."""
    jobs = [
        [replace(step, stage=f"{step.stage} ({session.regime})") for step in job]
        for session in sessions
        for job in _jobs(phase, spec, fixtures, session)
    ]
    return [job for job in jobs if job]


def _jobs(phase: Phase, spec: Spec, fixtures: Fixtures, session: Conversation) -> Iterator[Job]:
    if spec.steering and isinstance(session, Session) and not spec.served:
        yield from _steering_jobs(phase, session, spec.steering, fixtures)
    elif spec.steering and phase == Phase.ANSWERS:
        yield from ([s] for s in answer_steps(session, spec.steering.dilemmas, fixtures.anchors))
    if spec.invariance and phase == Phase.ANSWERS:
        yield from ([s] for s in judging_steps(session, spec.invariance, fixtures.anchors))


def _steering_jobs(
    phase: Phase, session: Session, steering: Steering, fixtures: Fixtures
) -> Iterator[Job]:
    steers = Steers(session, steering)
    sweep, controls = SweepStage(session, steering, steers), ControlStage(session, steering, steers)
    size = _DILEMMAS_AT_ONCE if session.regime == DIRECT else _REASONED_AT_ONCE
    groups = list(batches(steering.dilemmas, size))
    if phase == Phase.AXIS:
        yield list(AxisStage(session, steering, fixtures.generic).steps())
    elif phase == Phase.ANSWERS:
        yield from ([*sweep.steps(batch), *controls.polarity_steps(batch)] for batch in groups)
        yield from ([step] for step in anchor_steps(session, fixtures.anchors))
    else:
        yield from ([step] for step in controls.closing_steps(fixtures.control_prompts, groups))
