"""Rank 0's side of sharing out jobs. Each rank takes the next job when it is free."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Thread

from moralaudit.engine.links import Link, LinkLostError, Message, leave
from moralaudit.evidence.ledger import Ledger
from moralaudit.pipeline.gathering.plan import Phase
from moralaudit.pipeline.gathering.session import Job, Step
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.sharing.relay import records_in, snapshot


class Crew:
    """The other ranks that are still alive; there may be none."""

    def __init__(self, links: Sequence[Link], progress: Progress) -> None:
        self.links = list(links)
        self._joined = bool(links)
        self._progress = progress

    def tell(self, **message: object) -> None:
        """Send each rank an order that needs no answer."""
        for link in list(self.links):
            try:
                link.send(**message)
            except LinkLostError as error:
                self._drop(link, error)

    def dismiss(self) -> None:
        """Let the other ranks end."""
        self.tell(done=True)
        if self._joined:
            leave()

    def share(self, phase: Phase, jobs: Sequence[Job], store: Ledger) -> Iterator[Job]:
        """The jobs for rank 0 to do. When they end, the other ranks have done the rest."""
        if not self.links or not jobs:
            yield from jobs
            return
        order = {"phase": phase, "jobs": len(jobs), **snapshot(store.evidence)}
        shift = _Shift(jobs, store, self._progress)
        threads = [
            Thread(target=self._attend, args=(link, order, shift), daemon=True)
            for link in self.links
        ]
        for thread in threads:
            thread.start()
        try:
            while (index := shift.take()) is not None:
                yield jobs[index]
        finally:
            shift.waiting.clear()
        for thread in threads:
            thread.join()
        if shift.errors:
            raise shift.errors[0]
        yield from shift.abandoned

    def _attend(self, link: Link, order: Message, shift: "_Shift") -> None:
        try:
            link.send(**order)
            shift.serve(link)
        except LinkLostError as error:
            self._drop(link, error)
        except Exception as error:  # noqa: BLE001 (raised again by `share`)
            shift.waiting.clear()
            shift.errors.append(error)

    def _drop(self, link: Link, error: LinkLostError) -> None:
        self.links.remove(link)
        self._progress.note(f"{error} Its answers so far are kept, and the others do its share.")


class _Shift:
    """The jobs of one phase, as they are handed out."""

    def __init__(self, jobs: Sequence[Job], store: Ledger, progress: Progress) -> None:
        self.waiting = deque(range(len(jobs)))
        self.abandoned: list[Job] = []
        """Left unfinished by a rank that died. Only rank 0 has what that rank did of them."""
        self.errors: list[Exception] = []
        self._jobs = jobs
        self._store = store
        self._progress = progress

    def take(self) -> int | None:
        with suppress(IndexError):
            return self.waiting.popleft()
        return None

    def serve(self, link: Link) -> None:
        """Hand one rank jobs, and keep its answers, until no job is left."""
        job: Sequence[Step] = ()
        try:
            while True:
                message = link.receive()
                if "error" in message:
                    raise LinkLostError(f"Rank {link.peer} has stopped: {message['error']}")
                if "records" in message:
                    self._store.append(records_in(message))
                    link.send()
                    continue
                self._progress.advance(sum(step.work for step in job))
                index = self.take()
                job = () if index is None else self._jobs[index]
                link.send(job=index)
                if index is None:
                    return
        finally:
            if job:
                self.abandoned.append(job)
