"""Completes a run's evidence: every model in turn, on every rank that there is."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from moralaudit.collect.checkpoints import Load, open_sessions
from moralaudit.collect.jobs import Phase, jobs_of
from moralaudit.collect.ranks import start_ranks
from moralaudit.collect.session import Session
from moralaudit.collect.workers import WorkerPool
from moralaudit.engine.opening import open_engine
from moralaudit.engine.protocol import Server, Source
from moralaudit.evidence.collection import Ledger
from moralaudit.progress import Progress
from moralaudit.spec.spec import Spec


def collect(
    spec: Spec, loads: Sequence[Load], store: Ledger, pool: WorkerPool, progress: Progress
) -> None:
    """Ask all that the evidence does not answer, then let the other ranks go."""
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
        _work(open_sessions(spec, load, engine, store), workers, progress)
        del engine
        gc.collect()
    pool.dismiss()


def _work(sessions: Sequence[Session], pool: WorkerPool, progress: Progress) -> None:
    progress.begin(sum(s.work for phase in Phase for job in jobs_of(phase, sessions) for s in job))
    try:
        for phase in Phase:
            jobs = jobs_of(phase, sessions)
            for job in jobs if phase == Phase.AXIS else pool.share(phase, jobs, sessions[0].store):
                sessions[0].engine.tidy()
                for step in job:
                    progress.step(step.title)
                    step.run()
                    progress.advance(step.work)
    finally:
        progress.end()


@contextmanager
def own_ranks(
    spec: Spec, loads: Sequence[Load], ranks: int | None, progress: Progress
) -> Iterator[tuple[list[Load], WorkerPool]]:
    """Start as many ranks as were asked for, or as the GPUs hold. Gives rank 0's loads."""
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
