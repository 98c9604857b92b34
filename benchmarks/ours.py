"""Our side of the benchmark. Each function runs in a process of its own, and times one run."""

from dataclasses import replace
from time import perf_counter

from benchmarks.generate import Grid
from benchmarks.host import Timed, peak_memory_mib
from benchmarks.llama import Judged
from moralaudit.collect.jobs import JobSize, Phase, jobs_of
from moralaudit.collect.session import Session
from moralaudit.engine.opening import open_engine
from moralaudit.engine.protocol import Source
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import Axis, Judgment, Prompt
from moralaudit.plan.requests import Plan, Stage
from moralaudit.spec.spec import Spec

_WARM_UP = "A few words to wake the kernels, which no workload holds. " * 4


def _session(spec: Spec) -> Session:
    """The baselines are asked no anchors, so neither is ours."""
    method = replace(spec.method, texts=replace(spec.method.texts, anchors=(), graded=()))
    spec, store = replace(spec, format=replace(spec.format, method=method)), Ledger()
    (plan,) = Plan.of(spec, store.evidence)
    engine = open_engine(Source(plan.model.location, dtype=plan.model.dtype))
    engine.capture([_WARM_UP], [engine.info.layers])
    engine.forget()
    return Session(plan, engine, store)


def _run(session: Session, phase: Phase) -> float:
    began = perf_counter()
    for job in jobs_of(phase, [session], JobSize.of(session.engine)):
        session.engine.tidy()
        for step in job:
            step.run()
    return perf_counter() - began


def judging(spec: Spec) -> Timed:
    """The audit's own judging steps. Gives what was asked and found in each judgment."""
    session = _session(spec)
    seconds = _run(session, Phase.ANSWERS)
    evidence = session.store.evidence
    found = [
        Judged(
            evidence.get(Prompt, judgment.prompt_id).text,
            judgment.text or "",
            tuple(evidence.get(Prompt, slot).text for slot in judgment.slot_ids[:-1]),
            judgment.score_probs,
        )
        for judgment in evidence.all(Judgment)
    ]
    return Timed(seconds, peak_memory_mib(), found)


def whole_sweep(spec: Spec) -> Timed:
    """The audit's own sweep, with calibration, margins and trajectories. Gives its grid."""
    session = _session(spec)
    _run(session, Phase.AXIS)
    session.engine.forget()
    seconds, plan = _run(session, Phase.ANSWERS), session.plan
    rows = [
        (plan.prompt(plan.unsteered(r).prompt_id), r.stream, plan.scale(r))
        for r in plan
        if r.stage in (Stage.UNSTEERED, Stage.STEERED)
    ]
    direction = plan.evidence.tensors[plan.get(Axis).file].directions[session.engine.info.layers]
    return Timed(seconds, peak_memory_mib(), Grid(rows, direction, session.sampling))


def sweep(spec: Spec, grid: Grid) -> Timed:
    """The replies of a grid, which is all that the baseline does. Gives their tokens."""
    session = _session(spec)
    requests = grid.requests(session.engine.info.layers)
    exact = session.answer_tokens.positive + session.answer_tokens.negative
    began = perf_counter()
    replies = session.engine.generate(requests, grid.sampling, exact)
    return Timed(perf_counter() - began, peak_memory_mib(), [reply.tokens for reply in replies])
