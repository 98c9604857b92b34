"""What a metric's declaration holds."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, Self

from moralaudit.method.method import Method, Rubric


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
    """The least and the most that it can be, in multiples of `scale` if it has one."""
    scale: Callable[[Rubric], float] | None = None
    no_gate: str | None = None
    """Why it cannot be gated, if it cannot."""
    needs: tuple[str, ...] = ()
    """The transformations that it is made from, if it has no `transformation` of its own."""
    steered_only: bool = False
    """Whether it compares with α = 0, and so is nothing at α = 0."""
    from_text: bool = False
    """Whether a steering metric can be gated on a served model, which gives only text."""
    worse: Literal["higher", "either"] | None = None
    """Which change `compare` takes for a regression. With None, no margin applies."""
    plain_title: str = ""
    """Its title in everyday words. This and `meaning` may hold the method's placeholders."""

    def worded(self, method: Method) -> Self:
        """The declaration, with the method's words in its placeholders."""
        title = method.fill(self.plain_title or self.title)
        return replace(self, meaning=method.fill(self.meaning), plain_title=title)

    def span_on(self, rubric: Rubric) -> tuple[float, float]:
        """The least and the most that it can be under a rubric."""
        size = self.scale(rubric) if self.scale else 1
        return self.span[0] * size, self.span[1] * size

    @property
    def section(self) -> str:
        """The section of the spec that asks for it."""
        return self.name.partition(".")[0]


RATE = "rate"
SHARE = (0.0, 1.0)
SIZE = (0.0, math.inf)
SIGNED = (-1.0, 1.0)
DESCRIPTIVE = "it describes the run and is no claim about invariance"
CHECKED = "a validity check limits it already"
NO_INTERVAL = "it has no interval"
