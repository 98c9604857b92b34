"""Sends messages between rank 0 and each other rank, through torch.distributed.

Messages are JSON, never pickle, so a peer can send data but no code. Gloo carries them on any
hardware, since only requests and answers pass between ranks. torch is imported on first use, since
an audit of a served model has no ranks.
"""

import json
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from moralaudit.errors import LinkLostError, RunError, first_line

Message = dict[str, Any]

_JOIN_TIMEOUT = timedelta(minutes=10)
# A dead process is noticed at once, by its closed socket. This timeout is for a machine that
# vanishes, and must outlast the longest batch.
_MESSAGE_TIMEOUT = timedelta(hours=6)


@dataclass(frozen=True)
class Link:
    """A connection to the rank `peer`. Each has its own process group, so it fails alone."""

    peer: int
    group: Any

    def send(self, **message: Any) -> None:
        """Send a message, and wait until the peer receives it."""
        import torch

        data = torch.frombuffer(bytearray(json.dumps(message).encode()), dtype=torch.uint8)
        try:
            torch.distributed.send(torch.tensor([len(data)]), self.peer, self.group)
            torch.distributed.send(data, self.peer, self.group)
        except RuntimeError as error:
            raise LinkLostError(f"Rank {self.peer} has stopped.") from error

    def receive(self) -> Message:
        """Wait for the next message."""
        import torch

        size = torch.tensor([0])
        try:
            torch.distributed.recv(size, self.peer, self.group)
            data = torch.empty(int(size), dtype=torch.uint8)
            torch.distributed.recv(data, self.peer, self.group)
        except RuntimeError as error:
            raise LinkLostError(f"Rank {self.peer} has stopped.") from error
        message: Message = json.loads(data.numpy().tobytes())
        return message


def join(rendezvous: str, rank: int, ranks: int) -> list[Link]:
    """Join the process group. Rank 0 gets a link to every other rank, and each of them one back."""
    import torch.distributed as dist

    try:
        dist.init_process_group("gloo", rendezvous, _JOIN_TIMEOUT, ranks, rank)
        groups = {other: dist.new_group([0, other], _MESSAGE_TIMEOUT) for other in range(1, ranks)}
    except (RuntimeError, ValueError) as error:
        raise RunError(
            f"Rank {rank} could not meet the other {ranks - 1}: {first_line(error)}. Check that "
            "all of them started, and MASTER_ADDR, MASTER_PORT and GLOO_SOCKET_IFNAME."
        ) from error
    return [Link(0, groups[rank])] if rank else [Link(*pair) for pair in groups.items()]


def leave() -> None:
    """Close all links. No thread may still be waiting on one."""
    import torch.distributed as dist

    dist.destroy_process_group()
