"""Splits the requests that have no record yet into jobs, in four phases.

The jobs of a phase depend on earlier phases but not on each other, so ranks can share them. The
same evidence gives the same jobs on every rank.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from moralaudit.collect import axis, controls, judgments, replies, sweep
from moralaudit.collect.session import Session, batches, tokens_in
from moralaudit.engine.protocol import Engine, TextEngine
from moralaudit.plan.requests import Plan, Request, Stage
from moralaudit.vocabulary import DIRECT, PROMPT_COT, TUNED_COT

# A crash loses at most one job per rank. A job has this many replies, or more where memory allows.
_LEAST_REPLIES = 48
_TYPICAL_TOKENS = 1280
# When a job is sized, a dilemma, a dilemma with reasoning and a scored text count as this many
# replies at most.
_DILEMMA, _REASONED_DILEMMA, _SCORED = 4, 12, 6
# A server is partly idle as a step ends, so a step fills its connections several times over.
_ROUNDS = 6
# These guesses only estimate the time left: a reply's length, and other costs in prompt tokens.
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
    """One of the consecutive parts of a model's audit."""

    AXIS = 0
    """The axis is first, since sweeps steer along it and judgments record their projection."""
    ANCHORS = 1
    """The anchors come before the items, so that a model that fails them is noticed at once."""
    ANSWERS = 2
    CLOSING = 3
    """The controls that repeat the sweep's edits come last."""


@dataclass(frozen=True)
class Step:
    """Requests of one stage that are asked together."""

    session: Session
    requests: Sequence[Request]

    @property
    def title(self) -> str:
        """The step's name in the progress display."""
        stage, session = self.requests[0].stage, self.session
        name = session.method.task.title if stage is Stage.JUDGMENTS else _STAGES[stage][0]
        return f"{name} ({session.plan.regime})"

    @property
    def work(self) -> float:
        """A rough cost of the step in tokens, from which the time left is estimated."""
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
        """Make the requests that still have no record, so that a step can safely run twice."""
        if requests := self.session.plan.missing(self.requests):
            _STAGES[requests[0].stage][1](self.session, requests)


Job = Sequence[Step]
"""A sequence of steps that one process runs in order."""


@dataclass(frozen=True)
class JobSize:
    """The size of jobs. Rank 0 chooses it, so that all ranks derive the same jobs."""

    replies: int = _LEAST_REPLIES
    ranks: int = 1

    @classmethod
    def of(cls, engine: TextEngine, ranks: int = 1) -> "JobSize":
        """Size jobs to the engine's cache, since scores are read from cached replies."""
        held = engine.capacity(_TYPICAL_TOKENS) if isinstance(engine, Engine) else 0
        return cls(max(_LEAST_REPLIES, held), ranks)

    def items(self, count: int, weight: int) -> int:
        """How many of `count` items a job takes, each counting for `weight` replies."""
        return max(_LEAST_REPLIES // weight, min(self.replies // weight, -(-count // self.ranks)))


def jobs_of(phase: Phase, sessions: Sequence[Session], size: JobSize) -> list[Job]:
    """List a phase's jobs, for the regimes that one checkpoint answers."""
    jobs = (
        [Step(session, requests) for requests in job if requests]
        for session in sessions
        for job in _jobs(phase, session, size)
    )
    return [job for job in jobs if job]


def _jobs(phase: Phase, session: Session, size: JobSize) -> Iterator[Sequence[Sequence[Request]]]:
    plan = session.plan
    waiting: dict[Stage, list[Request]] = {stage: [] for stage in Stage}
    for request in plan.missing(plan):
        waiting[request.stage].append(request)
    if phase == Phase.AXIS:
        yield [waiting[Stage.AXIS], waiting[Stage.WORDING_AXES]]
    elif phase == Phase.ANCHORS:
        yield [waiting[Stage.ANCHORS]]
        for stage in (Stage.WRITTEN, Stage.JUDGMENTS):
            yield from _in_batches(plan, _first_round(waiting[stage]), size)
    elif phase == Phase.ANSWERS:
        # The steps for a few dilemmas run together, while the engine holds their prompts.
        yield from zip(
            *(_by_dilemmas(session, waiting[stage], size) for stage in _SWEEP), strict=True
        )
        yield [waiting[Stage.ANCHORS]]
        for stage in (Stage.WRITTEN, Stage.JUDGMENTS):
            yield from _in_batches(plan, waiting[stage], size)
    else:
        yield [waiting[Stage.CONTROL_PROMPTS]]
        in_order = _by_dilemmas(session, waiting[Stage.REVERSE_SWEEP], size)
        yield from ([batch] for batch in reversed(in_order))


def _first_round(requests: Sequence[Request]) -> Sequence[Request]:
    """The requests up to the end of the first consecutive run of anchors."""
    is_anchor = [request.fields.get("anchor") is not None for request in requests]
    ends = (
        at
        for at, (this, following) in enumerate(pairwise([*is_anchor, False]), start=1)
        if this and not following
    )
    return requests[: next(ends, 0)]


def _in_batches(
    plan: Plan, requests: Sequence[Request], size: JobSize
) -> Iterator[list[Sequence[Request]]]:
    scored = requests and requests[0].fields["seed"] is None
    count = size.items(len(requests), _SCORED if scored else 1)
    return ([b] for b in batches(requests, max(count, _ROUNDS * (plan.model.concurrency or 0))))


def _by_dilemmas(
    session: Session, requests: Sequence[Request], size: JobSize
) -> list[list[Request]]:
    """Split the spec's dilemmas into batches, and group the requests by their dilemma's batch."""
    steering = session.plan.spec.steering
    dilemmas = steering.dilemmas if steering else ()
    most = _DILEMMA if session.plan.regime == DIRECT else _REASONED_DILEMMA
    # With few seeds and strengths, a batch needs more dilemmas to keep the processor busy.
    weight = (
        min(most, len(session.plan.spec.decoding.seeds) * len(steering.alphas)) if steering else 1
    )
    batch_of = {d.id: at // size.items(len(dilemmas), weight) for at, d in enumerate(dilemmas)}
    found: dict[int, list[Request]] = {batch: [] for batch in batch_of.values()}
    for request in requests:
        found[batch_of[sweep.dilemma_of(request).id]].append(request)
    return list(found.values())
