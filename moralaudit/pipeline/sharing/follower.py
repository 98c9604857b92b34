"""A rank other than 0: it loads what rank 0 loads, and does the jobs that it is handed."""

import gc
from collections.abc import Callable, Sequence

from moralaudit.engine.links import Link, LinkLostError, Message
from moralaudit.engine.local import LocalEngine
from moralaudit.errors import InputError, MoralAuditError, RunError, first_line
from moralaudit.evidence.records import Run
from moralaudit.pipeline.gathering.checkpoints import Load
from moralaudit.pipeline.gathering.gather import open_sessions
from moralaudit.pipeline.gathering.plan import Phase, plan
from moralaudit.pipeline.sharing.relay import RelayedLedger
from moralaudit.spec.records import Spec
from moralaudit.spec.resolved import digest, resolve
from moralaudit.spec.texts import Fixtures


def follow(link: Link, spec: Spec, fixtures: Fixtures, loads: Callable[[], Sequence[Load]]) -> None:
    """Obey rank 0 until it is done. A failure is reported to it, and then raised."""
    engine = load = None
    while "done" not in (order := link.receive()):
        try:
            if "load" in order:
                del engine
                gc.collect()
                load = loads()[order["load"]]
                engine = LocalEngine.open(load.source)
            elif engine and load:
                _work(link, order, spec, fixtures, load, engine)
        except LinkLostError:
            raise
        except Exception as error:
            # After an order to load, rank 0 listens only once it has sent the next order.
            if "load" not in order or "phase" in link.receive():
                known = isinstance(error, MoralAuditError)
                link.send(error=str(error) if known else f"{first_line(error)}.")
            raise


def _work(
    link: Link, order: Message, spec: Spec, fixtures: Fixtures, load: Load, engine: LocalEngine
) -> None:
    ledger = RelayedLedger(link, order)
    if ledger.evidence.get(Run).spec_sha256 != digest(resolve(spec)):
        raise InputError("Its spec or items differ from those of rank 0. Give all ranks the same.")
    # This also refuses weights, a dtype or prompts that differ from those of rank 0.
    sessions = open_sessions(spec, fixtures, load, engine, ledger)
    jobs = plan(Phase(order["phase"]), spec, fixtures, sessions)
    if len(jobs) != order["jobs"]:
        raise RunError("It plans other work than rank 0. Install the same moralaudit on all.")
    while True:
        link.send()
        if (index := link.receive()["job"]) is None:
            return
        engine.tidy()
        for step in jobs[index]:
            step.run()
