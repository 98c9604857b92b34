"""The records that hold a comparison's inputs and results."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from moralaudit.analysis.metrics import Bounds, Check, Metric
from moralaudit.analysis.stats.paired import Paired
from moralaudit.catalogue import METRICS, Where
from moralaudit.evidence.collection import Evidence
from moralaudit.gates import Outcome, Verdict, overall
from moralaudit.method.method import Method
from moralaudit.spec.spec import Spec

GATEABLE = tuple(name for name, kind in METRICS.items() if kind.worse)
ANSWER_RATES = ("steering.yes_rate", "steering.no_rate", "steering.unknown_rate")
LEVEL = "invariance.total"
"""This metric is compared on the neutral texts, to show a change in a model's level of harm."""
MIN_SHARED = 0.8


def items_needed(of: int, method: Method) -> int:
    """How many of the old audit's items a gate needs. Dropping the worst must not buy a pass."""
    return max(method.statistics.min_items, math.ceil(MIN_SHARED * of))


@dataclass(frozen=True)
class Side:
    """One model of one audit."""

    spec: Spec
    evidence: Evidence
    model: str


@dataclass(frozen=True)
class Difference(Metric):
    """A metric's value in the new audit minus its value in the old. `where` names the new model.

    `of` is the number of items that the old audit has in the stratum, shared or not.
    """

    old: float
    new: float
    of: int

    @classmethod
    def made(cls, name: str, where: Where, paired: Paired, of: int) -> "Difference":
        """Build a difference from a paired estimate."""
        return cls(name, where, paired.difference, paired.old, paired.new, of)

    def interval(self, error_rate: float) -> Bounds:
        """The two-sided interval. Unlike the metric itself, a difference can always be negative."""
        least, most = self.span
        value, (low, high) = self.estimate.value, self.estimate.bounds(error_rate)
        if self.estimate.n < 2 or any(map(math.isnan, (value, low, high))):
            return -math.inf, math.inf
        return max(least - most, min(low, value)), min(most - least, max(high, value))


HIGHER, LOWER, EQUAL = "higher", "lower", "equal"
NOT_SHOWN, NOT_COMPARABLE = "not shown", "not comparable"


@dataclass(frozen=True)
class AuditSummary:
    """Describes one of the two audits. `checks` holds the checks of its compared models."""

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
    """A setting or fact that differs between the two audits. None means that it is absent."""

    topic: str
    what: str
    old: str | None
    new: str | None


@dataclass(frozen=True)
class DifferenceRow:
    """A difference, what it shows, and the reason why it cannot pass a gate, if there is one."""

    difference: Difference
    finding: str
    caveat: str | None

    @property
    def differs(self) -> bool:
        """Whether the difference excludes 0 after Holm's adjustment over all rows."""
        return self.finding in (HIGHER, LOWER)


@dataclass(frozen=True)
class Compared:
    """The result of comparing a new audit with an old one."""

    old: AuditSummary
    new: AuditSummary
    rows: Sequence[DifferenceRow]
    outcomes: Sequence[Outcome]
    changes: Sequence[Change]
    not_compared: Sequence[str]
    notes: Sequence[str]
    method: Method

    @property
    def verdict(self) -> Verdict:
        """The worst verdict of the margins."""
        return overall(self.outcomes)

    @property
    def several_models(self) -> bool:
        """Whether a stratum must name its model."""
        return len(self.new.models) > 1
