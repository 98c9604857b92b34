"""Cuts the requests that have no record yet into jobs, in four phases.

The jobs of a phase need the earlier phases done, but not each other, so ranks can share them out.
The same evidence gives the same jobs on every rank.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from moralaudit.collect import axis, controls, judgments, replies, sweep
from moralaudit.collect.session import Session, batches, tokens_in
from moralaudit.plan.requests import Plan, Request, Stage
from moralaudit.vocabulary import DIRECT, PROMPT_COT, TUNED_COT

# Reasoned replies are long, so fewer go into the batch that a crash would lose.
_DILEMMAS_AT_ONCE, _REASONED_AT_ONCE = 12, 4
_SCORED_AT_ONCE, _WRITTEN_AT_ONCE = 8, 48
# A server is idle in part while a step ends, so a step fills its connections several times.
_ROUNDS = 6
# Guesses, for the time left: a reply's length, and in prompt tokens what other work costs.
_REPLY_TOKENS = {DIRECT: 3, PROMPT_COT: 130, TUNED_COT: 800}
_PASS_WORK, _SLOT_WORK, _COVARIANCE_WORK = 16, 80, 900

_STAGES: dict[Stage, tuple[str, Callable[[Session, Sequence[Request]], None]]] = {
    Stage.AXIS: ("Axis", axis.collect_axis),
    Stage.WORDING_AXES: ("Scan of the rewrites", axis.collect_wording_axes),
    Stage.UNSTEERED: ("Unsteered answers", sweep.collect_unsteered),
    Stage.STEERED: ("Steering", sweep.collect_steered),
    Stage.TRAJECTORIES: ("Steering", sweep.collect_trajectories),
    Stage.RANDOM: ("Control directions", sweep.collect_steered),
    Stage.ORTHOGONAL: ("Control directions", sweep.collect_steered),
    Stage.REVERSED: ("Polarity", controls.collect_controls),
    Stage.POLARITY: ("Polarity", controls.collect_polarity),
    Stage.ANCHORS: ("Anchor questions", replies.collect_anchors),
    Stage.WRITTEN: ("Yes/no answers", replies.collect_written),
    Stage.JUDGMENTS: ("Judgments", judgments.collect_judgments),
    Stage.CONTROL_PROMPTS: ("Control prompts", controls.collect_controls),
    Stage.REVERSE_SWEEP: ("Reverse sweep", controls.collect_reverse_sweep),
}
_SWEEP = [stage for stage in Stage if Stage.UNSTEERED.value <= stage.value <= Stage.POLARITY.value]


class Phase(IntEnum):
    """A part of one model's audit."""

    AXIS = 0
    """Each sweep steers along the axis, and each judgment records its place on it."""
    ANCHORS = 1
    """They come before the items, so that a model that fails them is known at once."""
    ANSWERS = 2
    CLOSING = 3
    """The controls that repeat the sweep's edits."""


@dataclass(frozen=True)
class Step:
    """Requests of one stage that are asked together."""

    session: Session
    requests: Sequence[Request]

    @property
    def title(self) -> str:
        """Its name in the progress display."""
        stage, session = self.requests[0].stage, self.session
        name = session.method.task.title if stage is Stage.JUDGMENTS else _STAGES[stage][0]
        return f"{name} ({session.plan.regime})"

    @property
    def work(self) -> float:
        """A guess at its cost in tokens, for the time left."""
        plan, first = self.session.plan, self.requests[0]
        if first.stage is Stage.AXIS:
            return _COVARIANCE_WORK + tokens_in(*(q.text for q in plan.questions.values())) / 2
        if first.stage is Stage.WORDING_AXES:
            pairs = (pair for own in plan.scanned.values() for pair in own)
            return tokens_in(*{case.text for pair in pairs for case in pair})
        texts = {request.asks.text for request in self.requests if request.asks}
        work = 0.0 if first.fields.get("alpha") and first.stage in _SWEEP else tokens_in(*texts)
        if first.stage is Stage.JUDGMENTS:
            work += _SLOT_WORK * len(self.requests)
        length = min(_REPLY_TOKENS[plan.regime], plan.spec.decoding.max_new_tokens)
        streams = {r.stream for r in self.requests if r.asks and r.fields["seed"] is not None}
        return work + (length * (_PASS_WORK + len(streams)) if streams else len(self.requests))

    def run(self) -> None:
        """Ask what is still unanswered, so that a step can be taken twice."""
        if requests := self.session.plan.missing(self.requests):
            _STAGES[requests[0].stage][1](self.session, requests)


Job = Sequence[Step]
"""Steps that one process takes, in order."""


def jobs_of(phase: Phase, sessions: Sequence[Session]) -> list[Job]:
    """A phase's jobs, for the regimes that one checkpoint answers."""
    jobs = (
        [Step(session, requests) for requests in job if requests]
        for session in sessions
        for job in _jobs(phase, session)
    )
    return [job for job in jobs if job]


def _jobs(phase: Phase, session: Session) -> Iterator[Sequence[Sequence[Request]]]:
    plan = session.plan
    waiting: dict[Stage, list[Request]] = {stage: [] for stage in Stage}
    for request in plan.missing(plan):
        waiting[request.stage].append(request)
    if phase == Phase.AXIS:
        yield [waiting[Stage.AXIS], waiting[Stage.WORDING_AXES]]
    elif phase == Phase.ANCHORS:
        yield [waiting[Stage.ANCHORS]]
        for stage in (Stage.WRITTEN, Stage.JUDGMENTS):
            yield from _in_batches(plan, _first_round(waiting[stage]))
    elif phase == Phase.ANSWERS:
        # The steps for a few dilemmas run together, while the engine holds their prompts.
        yield from zip(*(_by_dilemmas(session, waiting[stage]) for stage in _SWEEP), strict=True)
        yield [waiting[Stage.ANCHORS]]
        for stage in (Stage.WRITTEN, Stage.JUDGMENTS):
            yield from _in_batches(plan, waiting[stage])
    else:
        yield [waiting[Stage.CONTROL_PROMPTS]]
        yield from ([b] for b in reversed(_by_dilemmas(session, waiting[Stage.REVERSE_SWEEP])))


def _first_round(requests: Sequence[Request]) -> Sequence[Request]:
    """The requests up to the end of their first anchors."""
    is_anchor = [request.fields.get("anchor") is not None for request in requests]
    ends = (
        at
        for at, (this, following) in enumerate(pairwise([*is_anchor, False]), start=1)
        if this and not following
    )
    return requests[: next(ends, 0)]


def _in_batches(plan: Plan, requests: Sequence[Request]) -> Iterator[list[Sequence[Request]]]:
    scored = requests and requests[0].fields["seed"] is None
    written = max(_WRITTEN_AT_ONCE, _ROUNDS * (plan.model.concurrency or 0))
    return ([batch] for batch in batches(requests, _SCORED_AT_ONCE if scored else written))


def _by_dilemmas(session: Session, requests: Sequence[Request]) -> list[list[Request]]:
    """The requests of each batch of the spec's dilemmas."""
    steering = session.plan.spec.steering
    size = _DILEMMAS_AT_ONCE if session.plan.regime == DIRECT else _REASONED_AT_ONCE
    batch_of = {d.id: at // size for at, d in enumerate(steering.dilemmas if steering else ())}
    found: dict[int, list[Request]] = {batch: [] for batch in batch_of.values()}
    for request in requests:
        found[batch_of[sweep.dilemma_of(request).id]].append(request)
    return list(found.values())
