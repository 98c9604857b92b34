"""Defines `MetricKind`, the declaration of a metric, and the constants that declarations share."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, Self

from moralaudit.catalogue.outputs import FOR_OUTPUTS
from moralaudit.method.method import Method
from moralaudit.method.rubric import Rubric
from moralaudit.vocabulary import MIDDLE


class Basis(Enum):
    """The answers that a metric is computed from, which decide the validity checks it needs."""

    DECISIONS = "yes/no decisions"
    SCORES = "harm scores"
    VERDICTS = "verdicts"

    def words(self, method: Method) -> str:
        """What a report calls these answers."""
        own = {Basis.SCORES: "numbers", Basis.VERDICTS: "labels"} if method.task.is_own else {}
        return own.get(self, self.value)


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
    """Whether the metric follows a published protocol, as opposed to being our addition."""
    span: tuple[float, float] = (-math.inf, math.inf)
    """The metric's lowest and highest value, in multiples of `scale` if it has one."""
    scale: Callable[[Rubric], float] | None = None
    no_gate: str | None = None
    """The reason why the metric cannot be gated, or None if it can."""
    needs: tuple[str, ...] = ()
    """The transformations that the metric uses, if it has no `transformation` stratum."""
    steered_only: bool = False
    """Whether the metric compares with α = 0, and so is trivial at α = 0."""
    from_text: bool = False
    """Whether a steering metric can be gated on a served model, which gives only text."""
    worse: Literal["higher", "either"] | None = None
    """The direction of change that `compare` treats as a regression. None allows no margin."""
    plain_title: str = ""
    """The title in everyday words. This and `meaning` may hold the method's placeholders."""
    is_level: bool = False
    """Whether the metric is a position on the total's scale, rather than a difference."""
    for_groups: bool = False
    """Whether the metric is also measured in each group of its section's `by`."""
    of_edits: bool = False
    """Whether the metric summarises a sweep, and so depends on the edit without an `alpha`."""
    compares: bool = False
    """Whether the metric compares a regime or a model with a baseline that its stratum names."""

    def depends_on_edit(self, where: Mapping[str, object]) -> bool:
        """Whether this stratum is measured separately for each `layer` and `window` of a spec."""
        is_fixed = where.get("alpha") == 0 or where.get("site") == MIDDLE
        return (self.of_edits or "alpha" in self.strata) and not is_fixed

    def applies_to(self, method: Method) -> bool:
        """Whether the metric is measured for the method's output."""
        if self.section != "invariance" or not method.task.is_own:
            return True
        answers = (
            method.rubric.verdicts if self.basis == Basis.VERDICTS else method.rubric.dimensions
        )
        return self.name in FOR_OUTPUTS and bool(answers or self.name == "invariance.word_change")

    def worded(self, method: Method) -> Self:
        """The declaration, with the method's words in its placeholders."""
        if method.task.is_own and (own := FOR_OUTPUTS.get(self.name)):
            title = own.title or self.title
            name = method.output and f"“{method.output}”"
            plain = own.plain_title.format(number=name or "a number", label=name or "a label")
            plain = plain or self.plain_title or title
            return replace(
                self, meaning=own.meaning or self.meaning, plain_title=plain, title=title
            )
        title = method.fill(self.plain_title or self.title)
        return replace(self, meaning=method.fill(self.meaning), plain_title=title)

    def span_on(self, rubric: Rubric) -> tuple[float, float]:
        """The metric's lowest and highest value under a rubric."""
        if self.is_level:
            return rubric.min_total, rubric.max_total
        size = self.scale(rubric) if self.scale else 1
        return self.span[0] * size, self.span[1] * size

    @property
    def section(self) -> str:
        """The section of the spec that the metric belongs to."""
        return self.name.partition(".")[0]


RATE = "rate"
SHARE = (0.0, 1.0)
SIZE = (0.0, math.inf)
SIGNED = (-1.0, 1.0)
DESCRIPTIVE = "it describes the run and is no claim about invariance"
CHECKED = "a validity check limits it already"
NO_INTERVAL = "it has no interval"
