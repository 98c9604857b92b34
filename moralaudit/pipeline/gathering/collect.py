"""Completes a run's evidence: every model in turn, on every rank that there is."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from moralaudit.engine import hardware
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.protocol import Writer
from moralaudit.engine.served import ServedEngine
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.records import Judgment, ServedAnchorAnswer
from moralaudit.pipeline.gathering.checkpoints import Load, server_of
from moralaudit.pipeline.gathering.gather import gather
from moralaudit.pipeline.gathering.session import sampling_of
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.sharing.crew import Crew
from moralaudit.pipeline.sharing.ranks import start_ranks
from moralaudit.spec.records import Spec
from moralaudit.spec.texts import Fixtures


def collect(
    spec: Spec,
    fixtures: Fixtures,
    loads: Sequence[Load],
    store: Ledger,
    crew: Crew,
    progress: Progress,
) -> None:
    """Ask all that the evidence does not answer, then let the other ranks go."""
    for index, load in enumerate(loads):
        engine: Writer
        if load.model.endpoint:
            progress.note(f"Asking {load.name} at {load.model.endpoint}")
            engine = ServedEngine(
                server_of(load), sampling_of(spec.decoding), _has_spoken(load, store)
            )
            gather(spec, fixtures, load, engine, store, Crew([], progress), progress)
            continue
        progress.note(f"Loading {load.name}")
        crew.tell(load=index)
        engine = LocalEngine.open(load.source)
        if crew.links:
            device = f"{engine.info.device}, as rank 0 of {len(crew.links) + 1}"
            engine.info = replace(engine.info, device=device)
        progress.note(f"Running in {engine.info.dtype} on {engine.info.device}")
        gather(spec, fixtures, load, engine, store, crew, progress)
        del engine
        gc.collect()
    crew.dismiss()


def _has_spoken(load: Load, store: Ledger) -> bool:
    answers: list[Judgment | ServedAnchorAnswer] = [
        *store.evidence.all(Judgment),
        *store.evidence.all(ServedAnchorAnswer),
    ]
    return any(a.model == load.model.id and a.regime in load.regimes for a in answers)


@contextmanager
def own_ranks(
    spec: Spec, loads: Sequence[Load], ranks: int | None, progress: Progress
) -> Iterator[tuple[list[Load], Crew]]:
    """Start as many ranks as were asked for, or as the GPUs hold. Gives rank 0's loads."""
    local = [load for load in loads if not load.model.endpoint]
    if not local:
        yield list(loads), Crew([], progress)
        return
    source, needs_bytes = local[0].source, max(load.needs_bytes for load in local)
    devices = hardware.share_out(source.device, needs_bytes, ranks)
    if source.device == "auto" and devices[0] == "cpu":
        progress.note("No GPU is visible, so the CPU is used.")
    own = [replace(load, source=replace(load.source, device=devices[0])) for load in loads]
    with ExitStack() as stack:
        others = []
        if len(devices) > 1:
            progress.note(f"Starting {len(devices)} ranks: {'; '.join(devices)}")
            threads = stack.enter_context(hardware.threads_shared(len(devices)))
            others = stack.enter_context(
                start_ranks(spec, devices, source.trust_remote_code, threads)
            )
        yield own, Crew(others, progress)
