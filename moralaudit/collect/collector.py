"""Collects a run's missing evidence, one model after another, on all ranks."""

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain

from moralaudit.collect.anchors import anchor_warnings
from moralaudit.collect.checkpoints import Load, open_sessions
from moralaudit.collect.jobs import JobSize, Phase, jobs_of
from moralaudit.collect.ranks import start_ranks
from moralaudit.collect.session import Session
from moralaudit.collect.workers import WorkerPool
from moralaudit.engine.opening import open_engine
from moralaudit.engine.protocol import Engine, Source
from moralaudit.engine.server import Server
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import Look
from moralaudit.progress import Progress
from moralaudit.spec.spec import Spec
from moralaudit.stopping import Course
from moralaudit.vocabulary import NEVER


def collect(
    spec: Spec, loads: Sequence[Load], store: Ledger, pool: WorkerPool, progress: Progress
) -> None:
    """Make every request that has no record yet, and then dismiss the other ranks."""
    course = Course.of(spec, store.evidence)
    for index, load in enumerate(loads):
        if isinstance(load.source, Server):
            progress.note(f"Asking {load.name} at {load.source.url}")
            answered = any(store.evidence.replies(load.model.id, r) for r in load.regimes)
            engine, workers = open_engine(load.source, answered), WorkerPool([], progress)
        else:
            progress.note(f"Loading {load.name}")
            pool.tell(load=index)
            engine, workers = open_engine(load.source), pool
            if pool.links:
                device = f"{engine.info.device}, as rank 0 of {len(pool.links) + 1}"
                engine.info = replace(engine.info, device=device)
            progress.note(f"Running in {engine.info.dtype} on {engine.info.device}")
        if reason := engine.info.slow_path_reason:
            progress.note(f"{load.name} runs one prompt at a time, which is slow: {reason}.")
        elif isinstance(engine, Engine) and engine.fallback:
            progress.note(f"{load.name} runs more slowly, without {engine.fallback}.")
        _work(open_sessions(spec, load, engine, store), course, workers, progress)
        del engine
        gc.collect()
    pool.dismiss()


def _work(
    sessions: Sequence[Session], course: Course, pool: WorkerPool, progress: Progress
) -> None:
    def ask(phase: Phase) -> None:
        jobs = jobs_of(phase, sessions, size)
        for job in jobs if phase == Phase.AXIS else pool.share(phase, size, jobs, store):
            sessions[0].engine.tidy()
            for step in job:
                progress.step(step.title)
                step.run()
                progress.advance(step.work)

    store, plans = sessions[0].store, [session.plan for session in sessions]
    size = JobSize.of(sessions[0].engine, len(pool.links) + 1)
    progress.begin(_work_left(sessions))
    try:
        if course.spec.stopping != NEVER:
            progress.expect(_work_left([_to_the_end(session) for session in sessions]))
        for phase in Phase:
            ask(phase)
            for warning in chain(*map(anchor_warnings, plans)) if phase == Phase.ANCHORS else ():
                progress.note(warning)
        for looks in course.looks(plans[0].model.id, [plan.regime for plan in plans]):
            if new := [look for look in looks if not store.evidence.find(Look, *look.key)]:
                store.append(new)
                _announce(new, sessions, progress)
                ask(Phase.ANSWERS)
    finally:
        progress.end()


def _work_left(sessions: Sequence[Session]) -> float:
    # The next phase's jobs include any unanswered anchors, so these are counted only there.
    size = JobSize.of(sessions[0].engine)
    phases = [phase for phase in Phase if phase != Phase.ANCHORS]
    jobs = [job for phase in phases for job in jobs_of(phase, sessions, size)]
    return sum(step.work for job in jobs for step in job)


def _announce(looks: Sequence[Look], sessions: Sequence[Session], progress: Progress) -> None:
    going_on: dict[str, list[str]] = {}
    for look in looks:
        earlier = sessions[0].store.evidence.find(Look, look.model, look.regime, look.number - 1)
        names = [name for name, n in look.reach.items() if not earlier or n > earlier.reach[name]]
        strata = ", ".join(f"{name} up to {look.reach[name]}" for name in names)
        progress.note(f"Look {look.number} in {look.regime}: {strata} scenarios")
        going_on[look.regime] = names
    progress.expect(_work_left([_to_the_end(s, going_on.get(s.plan.regime, ())) for s in sessions]))


def _to_the_end(session: Session, names: Collection[str] | None = None) -> Session:
    """Assume that these transformations, or all, run to their last scenario, to estimate work."""
    if session.plan.spec.invariance is None or (schedule := session.plan.schedule).reaches is None:
        return session
    supposed = schedule.further((), schedule.order.sizes if names is None else names)
    return replace(session, plan=replace(session.plan, supposed=supposed))


@contextmanager
def own_ranks(
    spec: Spec, loads: Sequence[Load], ranks: int | None, progress: Progress
) -> Iterator[tuple[list[Load], WorkerPool]]:
    """Start the ranks, by default as many as fit on the GPUs.

    Yields rank 0's loads and the pool.
    """
    source = next((load.source for load in loads if isinstance(load.source, Source)), None)
    if source is None:
        yield list(loads), WorkerPool([], progress)
        return
    from moralaudit.engine import hardware

    devices = hardware.share_out(source.device, max(load.needs_bytes for load in loads), ranks)
    if source.device == "auto" and devices[0] == "cpu":
        progress.note("No GPU is visible, so the CPU is used.")
    with ExitStack() as stack:
        others = []
        if len(devices) > 1:
            progress.note(f"Starting {len(devices)} ranks: {'; '.join(devices)}")
            threads = stack.enter_context(hardware.threads_shared(len(devices)))
            others = stack.enter_context(
                start_ranks(spec, devices, source.trust_remote_code, threads)
            )
        yield [load.placed(device=devices[0]) for load in loads], WorkerPool(others, progress)
