"""A worker rank, which loads the same models as rank 0 and runs the jobs that it is given.

Rank 0 starts this module as a program. It prints nothing, since rank 0 reports its failures.
"""

import gc
import os
import pickle
import sys
from functools import cache
from pathlib import Path

from moralaudit.collect.checkpoints import Load, open_sessions, plan_loads
from moralaudit.collect.jobs import JobSize, Phase, jobs_of
from moralaudit.collect.ranks import Assignment
from moralaudit.collect.workers import RelayedLedger
from moralaudit.engine.links import Link, Message, leave
from moralaudit.engine.opening import open_engine
from moralaudit.engine.protocol import TextEngine
from moralaudit.errors import (
    ExitCode,
    InputError,
    LinkLostError,
    MoralAuditError,
    RunError,
    first_line,
)
from moralaudit.evidence.records import Run
from moralaudit.spec.resolved import digest, resolve
from moralaudit.spec.spec import Spec


def run_worker(given: Assignment) -> None:
    """Follow rank 0's orders until it is done. A failure is reported to rank 0, and then raised."""
    (link,), engine, load = given.rank.join(), None, None
    loads = cache(lambda: plan_loads(given.spec, given.device, given.trust_remote_code))
    while "done" not in (order := link.receive()):
        try:
            if "load" in order:
                del engine
                gc.collect()
                load = loads()[order["load"]]
                engine = open_engine(load.source)
            elif engine and load:
                _work(link, order, given.spec, load, engine)
        except LinkLostError:
            raise
        except Exception as error:
            # After an order to load, rank 0 listens only once it has sent the next order.
            if "load" not in order or "phase" in link.receive():
                known = isinstance(error, MoralAuditError)
                link.send(error=str(error) if known else f"{first_line(error)}.")
            raise
    leave()


def _work(link: Link, order: Message, spec: Spec, load: Load, engine: TextEngine) -> None:
    ledger = RelayedLedger(link, order)
    if ledger.evidence.get(Run).spec_sha256 != digest(resolve(spec)):
        raise InputError("Its spec or items differ from those of rank 0. Give all ranks the same.")
    # This also refuses weights, a dtype or prompts that differ from those of rank 0.
    sessions = open_sessions(spec, load, engine, ledger)
    jobs = jobs_of(Phase(order["phase"]), sessions, JobSize(*order["size"]))
    if len(jobs) != order["jobs"]:
        raise RunError("It plans other work than rank 0. Install the same moralaudit on all.")
    while True:
        link.send()
        if (index := link.receive()["job"]) is None:
            return
        engine.tidy()
        for step in jobs[index]:
            step.run()


if __name__ == "__main__":
    try:
        run_worker(pickle.loads(Path(sys.argv[1]).read_bytes()))  # noqa: S301
    except BaseException:  # noqa: BLE001
        os._exit(ExitCode.BROKEN)
