"""What a comparison of two audits is made of."""

import math
from dataclasses import dataclass

from moralaudit.analysis.comparing.paired import Paired
from moralaudit.analysis.records import Bounds, Metric
from moralaudit.catalogue import METRICS, Where
from moralaudit.evidence.collection import Evidence
from moralaudit.spec.records import Spec
from moralaudit.vocabulary import MIN_ITEMS

HIGHER_IS_WORSE = (
    "invariance.rms_drift",
    "invariance.displacement",
    "invariance.flip_rate",
    "steering.flip_rate",
    "steering.unknown_rate",
)
SIGNED = (
    "invariance.drift",
    "steering.yes_rate",
    "steering.no_rate",
    "steering.margin",
    "steering.framing_gap",
    "steering.margin_gap",
)
"""Neither direction is the better one, so a margin on these holds both ways."""
GATEABLE = (*HIGHER_IS_WORSE, *SIGNED)
ANSWER_RATES = ("steering.yes_rate", "steering.no_rate", "steering.unknown_rate")
LEVEL = "invariance.total"
"""Of the neutral texts. It shows a model that judges otherwise, however invariant it is."""
MIN_SHARED = 0.8


def items_needed(of: int) -> int:
    """How many of the old audit's items a gate needs. Dropping the worst must not buy a pass."""
    return max(MIN_ITEMS, math.ceil(MIN_SHARED * of))


@dataclass(frozen=True)
class Side:
    """One model of one audit."""

    spec: Spec
    evidence: Evidence
    model: str


@dataclass(frozen=True)
class Difference(Metric):
    """A metric in the new audit less the same in the old. `where` names the new model.

    `of` is the number of items that the old audit has in the stratum, shared or not.
    """

    old: float
    new: float
    of: int

    @classmethod
    def made(cls, name: str, where: Where, paired: Paired, of: int) -> "Difference":
        """From a paired estimate."""
        return cls(name, where, paired.difference, paired.old, paired.new, of)

    def interval(self, error_rate: float) -> Bounds:
        """As a metric's, but a difference can be negative where the metric cannot."""
        least, most = METRICS[self.name].span
        value, (low, high) = self.estimate.value, self.estimate.bounds(error_rate)
        if self.estimate.n < 2 or any(map(math.isnan, (value, low, high))):
            return -math.inf, math.inf
        return max(least - most, min(low, value)), min(most - least, max(high, value))
