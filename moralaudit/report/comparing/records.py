"""Everything that a comparison of two audits found."""

from collections.abc import Sequence
from dataclasses import dataclass

from moralaudit.analysis.comparing.records import Difference
from moralaudit.analysis.records import Check
from moralaudit.gates import Outcome, Verdict, overall

HIGHER, LOWER, EQUAL = "higher", "lower", "equal"
NOT_SHOWN, NOT_COMPARABLE = "not shown", "not comparable"


@dataclass(frozen=True)
class Party:
    """One of the two audits. `checks` are those of its compared models."""

    path: str
    name: str
    sha256: str
    signer: str
    finished: str
    verdict: Verdict
    models: Sequence[str]
    checks: Sequence[Check]
    loosened: bool


@dataclass(frozen=True)
class Change:
    """Something that is not the same in the two audits. None stands for absent."""

    topic: str
    what: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Row:
    """A difference, what it shows, and why it could not pass a gate, if anything stops it."""

    difference: Difference
    finding: str
    caveat: str | None

    @property
    def differs(self) -> bool:
        """Whether it is clear of zero, allowing for all the rows."""
        return self.finding in (HIGHER, LOWER)


@dataclass(frozen=True)
class Compared:
    """The new audit against the old."""

    old: Party
    new: Party
    rows: Sequence[Row]
    outcomes: Sequence[Outcome]
    changes: Sequence[Change]
    not_compared: Sequence[str]
    notes: Sequence[str]

    @property
    def verdict(self) -> Verdict:
        """The worst verdict of the margins."""
        return overall(self.outcomes)

    @property
    def several_models(self) -> bool:
        """Whether a stratum must name its model."""
        return len(self.new.models) > 1
