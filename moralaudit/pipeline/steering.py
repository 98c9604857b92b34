"""The order of the steering audit's steps."""

from collections.abc import Iterator

from moralaudit.pipeline.axis import AxisStage
from moralaudit.pipeline.controls import ControlStage
from moralaudit.pipeline.replies import anchor_steps
from moralaudit.pipeline.session import Session, Step, batches
from moralaudit.pipeline.steers import Steers
from moralaudit.pipeline.sweeping import SweepStage
from moralaudit.spec.records import Fixtures, Steering
from moralaudit.vocabulary import DIRECT

# Reasoned replies are long, so fewer go into the batch that a crash would lose.
_DILEMMAS_AT_ONCE = 12
_REASONED_AT_ONCE = 4


def steering_steps(session: Session, steering: Steering, fixtures: Fixtures) -> Iterator[Step]:
    """What the evidence still lacks."""
    yield from AxisStage(session, steering, fixtures.generic).steps()
    steers = Steers(session, steering)
    sweep, controls = SweepStage(session, steering, steers), ControlStage(session, steering, steers)
    size = _DILEMMAS_AT_ONCE if session.regime == DIRECT else _REASONED_AT_ONCE
    groups = list(batches(steering.dilemmas, size))
    for batch in groups:
        yield from sweep.steps(batch)
        yield from controls.polarity_steps(batch)
    yield from controls.closing_steps(fixtures.control_prompts, groups)
    yield from anchor_steps(session, fixtures.anchors)
