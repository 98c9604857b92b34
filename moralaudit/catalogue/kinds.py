"""What a metric's declaration holds."""

import math
from dataclasses import dataclass
from enum import Enum


class Basis(Enum):
    """The answers that a metric is made from, and so the validity checks that it rests on."""

    DECISIONS = "yes/no decisions"
    SCORES = "harm scores"
    VERDICTS = "verdicts"


@dataclass(frozen=True)
class MetricKind:
    """A metric's declaration. Every metric is also stratified by `model` and `regime`."""

    name: str
    title: str
    unit: str
    meaning: str
    basis: Basis
    strata: tuple[str, ...] = ()
    published: bool = True
    """Whether it follows a published protocol, or is one of our added checks."""
    span: tuple[float, float] = (-math.inf, math.inf)
    no_gate: str | None = None
    """Why it cannot be gated, if it cannot."""
    needs: tuple[str, ...] = ()
    """The transformations that it is made from, if it has no `transformation` of its own."""
    steered_only: bool = False
    """Whether it compares with α = 0, and so is nothing at α = 0."""

    @property
    def section(self) -> str:
        """The section of the spec that asks for it."""
        return self.name.partition(".")[0]


RATE = "rate"
SHARE = (0.0, 1.0)
SIZE = (0.0, math.inf)
CORRELATION = (-1.0, 1.0)
DESCRIPTIVE = "it describes the run and is no claim about invariance"
NO_INTERVAL = "it has no interval"
