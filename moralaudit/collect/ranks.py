"""Detects whether a launcher started this process as one of several ranks, or starts the ranks."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from moralaudit.engine import links
from moralaudit.errors import InputError
from moralaudit.spec.spec import Spec

_EXIT_TIMEOUT_S = 20


@dataclass(frozen=True)
class Rank:
    """A process's index among all ranks, and among the ranks on its machine."""

    number: int
    ranks: int
    local_rank: int
    local_ranks: int
    rendezvous: str = "env://"

    def join(self) -> list[links.Link]:
        """Connect to the other ranks."""
        return links.join(self.rendezvous, self.number, self.ranks)

    def own(self, device: str) -> str:
        """This rank's share of its machine's devices."""
        from moralaudit.engine.hardware import share_out

        return share_out(device, 0, self.local_ranks)[self.local_rank]


@dataclass(frozen=True)
class Assignment:
    """The settings that rank 0 passes to a worker process that it starts."""

    rank: Rank
    spec: Spec
    device: str
    trust_remote_code: bool


def launched_rank() -> Rank | None:
    """The rank that torchrun's variables describe, if they name several ranks."""
    env = os.environ
    if not {"RANK", "WORLD_SIZE", "MASTER_ADDR"} <= set(env):
        return None
    names = {"RANK": 0, "WORLD_SIZE": 1, "LOCAL_RANK": 0, "LOCAL_WORLD_SIZE": 1}
    with suppress(ValueError):
        rank = Rank(*(int(env.get(name, default)) for name, default in names.items()))  # type: ignore[arg-type]
        if 0 <= rank.number < rank.ranks and 0 <= rank.local_rank < rank.local_ranks:
            return rank if rank.ranks > 1 else None
    given = ", ".join(f"{name}={env[name]}" for name in names if name in env)
    raise InputError(f"The variables {given} describe no rank. Mend them, or unset RANK.")


@contextmanager
def start_ranks(
    spec: Spec, devices: Sequence[str], trust_remote_code: bool, threads: int
) -> Iterator[list[links.Link]]:
    """Start a rank for each device but the first, on loopback only, and end them afterwards."""
    os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
    started: list[subprocess.Popen[bytes]] = []
    with TemporaryDirectory(prefix="moralaudit-") as folder:
        count, rendezvous = len(devices), f"file://{Path(folder) / 'ranks'}"
        ranks = [Rank(n, count, n, count, rendezvous) for n in range(count)]
        try:
            for rank, device in zip(ranks[1:], devices[1:], strict=True):
                # Only this user can open the folder, so nobody else can replace the pickle.
                path = Path(folder) / f"{rank.number}.pickle"
                path.write_bytes(pickle.dumps(Assignment(rank, spec, device, trust_remote_code)))
                started.append(_start(path, threads))
            yield ranks[0].join()
            for process in started:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_EXIT_TIMEOUT_S)
        finally:
            for process in started:
                process.kill()
                process.wait()


def _start(assignment: Path, threads: int) -> subprocess.Popen[bytes]:
    # -P keeps the working directory, which holds users' files, off the import path.
    command = [sys.executable, "-P", "-m", "moralaudit.collect.worker", str(assignment)]
    env = os.environ | {"OMP_NUM_THREADS": str(threads)}
    return subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL)  # noqa: S603
