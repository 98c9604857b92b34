"""What a model wrote for one case."""

from dataclasses import dataclass

from moralaudit.evidence.records import Decision, Judgment, ServedAnswer


@dataclass(frozen=True)
class Said:
    """A reply. A server may send `reasoning` apart from it, or a `refusal` in its place."""

    text: str = ""
    cut_off: bool = False
    reasoning: str = ""
    refusal: str | None = None

    @classmethod
    def of(cls, record: Decision | Judgment | ServedAnswer | None) -> "Said":
        """The words of any kind of answer."""
        if record is None:
            return cls()
        if isinstance(record, Decision):
            return cls(record.text, record.cut_off)
        return cls(record.text, record.cut_off, record.reasoning, record.refusal)
