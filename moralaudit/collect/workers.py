"""Shares jobs between ranks, each of which takes the next job when it is free.

Only rank 0 has the run's folder. The others send it their records, so no disk need be shared.
"""

from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple
from threading import Thread

from moralaudit.collect.jobs import Job, JobSize, Phase, Step
from moralaudit.engine.links import Link, Message, leave
from moralaudit.errors import LinkLostError
from moralaudit.evidence.collection import Evidence, Ledger
from moralaudit.evidence.encoding import decode_axis, encode_axis, from_line, to_lines
from moralaudit.evidence.records import KINDS, Record
from moralaudit.progress import Progress

_KIND_OF = {kind.FILE: kind for kind in KINDS}


class WorkerPool:
    """The worker ranks that are still alive. There may be none."""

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
        """Tell the worker ranks to exit."""
        self.tell(done=True)
        if self._joined:
            leave()

    def share(
        self, phase: Phase, size: JobSize, jobs: Sequence[Job], store: Ledger
    ) -> Iterator[Job]:
        """Yield the jobs for rank 0. When the iterator ends, the workers have done the rest."""
        if not self.links or not jobs:
            yield from jobs
            return
        order = {
            "phase": phase,
            "size": astuple(size),
            "jobs": len(jobs),
            **snapshot(store.evidence),
        }
        queue = _JobQueue(jobs, store, self._progress)
        threads = [
            Thread(target=self._serve, args=(link, order, queue), daemon=True)
            for link in self.links
        ]
        for thread in threads:
            thread.start()
        try:
            while (index := queue.take()) is not None:
                yield jobs[index]
        finally:
            queue.waiting.clear()
        for thread in threads:
            thread.join()
        if queue.errors:
            raise queue.errors[0]
        yield from queue.abandoned

    def _serve(self, link: Link, order: Message, queue: "_JobQueue") -> None:
        try:
            link.send(**order)
            queue.serve(link)
        except LinkLostError as error:
            self._drop(link, error)
        except Exception as error:  # noqa: BLE001 (raised again by `share`)
            queue.waiting.clear()
            queue.errors.append(error)

    def _drop(self, link: Link, error: LinkLostError) -> None:
        self.links.remove(link)
        self._progress.note(f"{error} Its answers so far are kept, and the others do its share.")


class _JobQueue:
    """The queue from which all ranks take the jobs of one phase."""

    def __init__(self, jobs: Sequence[Job], store: Ledger, progress: Progress) -> None:
        self.waiting = deque(range(len(jobs)))
        self.abandoned: list[Job] = []
        """Jobs that a dead rank left unfinished. Only rank 0 has the records that they made."""
        self.errors: list[Exception] = []
        self._jobs = jobs
        self._store = store
        self._progress = progress

    def take(self) -> int | None:
        with suppress(IndexError):
            return self.waiting.popleft()
        return None

    def serve(self, link: Link) -> None:
        """Give one rank jobs and store its records, until no job is left."""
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


def snapshot(evidence: Evidence) -> Message:
    """Encode all the evidence so far as a message."""
    return {
        "records": {kind.FILE: to_lines(evidence.all(kind)).decode() for kind in KINDS},
        "tensors": {n: b64encode(encode_axis(t)).decode() for n, t in evidence.tensors.items()},
    }


def records_in(message: Message) -> list[Record]:
    """Decode the records that a message carries."""
    return [
        from_line(_KIND_OF[file], line)
        for file, lines in message["records"].items()
        for line in lines.encode().splitlines()
    ]


class RelayedLedger(Ledger):
    """A worker's copy of the evidence. A new record counts only once rank 0 has it on disk."""

    def __init__(self, link: Link, message: Message) -> None:
        super().__init__()
        self._link = link
        self.evidence.add(records_in(message))
        for name, content in message["tensors"].items():
            self.evidence.tensors[name] = decode_axis(b64decode(content))

    def _save(self, kind: type[Record], records: Sequence[Record]) -> None:
        self._link.send(records={kind.FILE: to_lines(records).decode()})
        self._link.receive()
