"""Evidence on its way between ranks. Only rank 0 has the folder, so no disk need be shared."""

from base64 import b64decode, b64encode
from collections.abc import Sequence

from moralaudit.engine.links import Link, Message
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.lines import from_line, to_lines
from moralaudit.evidence.records import KINDS, Record
from moralaudit.evidence.tensors import decode_axis, encode_axis

_KIND_OF = {kind.FILE: kind for kind in KINDS}


def snapshot(evidence: Evidence) -> Message:
    """All the evidence so far."""
    return {
        "records": {kind.FILE: to_lines(evidence.all(kind)).decode() for kind in KINDS},
        "tensors": {n: b64encode(encode_axis(t)).decode() for n, t in evidence.tensors.items()},
    }


def records_in(message: Message) -> list[Record]:
    """The records that a message carries."""
    return [
        from_line(_KIND_OF[file], line)
        for file, lines in message["records"].items()
        for line in lines.encode().splitlines()
    ]


class RelayedLedger(Ledger):
    """Begins as a snapshot. A new record counts as kept once rank 0 has it on disk."""

    def __init__(self, link: Link, message: Message) -> None:
        super().__init__()
        self._link = link
        self.evidence.add(records_in(message))
        for name, content in message["tensors"].items():
            self.evidence.tensors[name] = decode_axis(b64decode(content))

    def _save(self, kind: type[Record], records: Sequence[Record]) -> None:
        self._link.send(records={kind.FILE: to_lines(records).decode()})
        self._link.receive()
