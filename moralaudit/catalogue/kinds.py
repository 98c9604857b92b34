"""What a metric's declaration holds."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, Self

from moralaudit.catalogue.outputs import FOR_OUTPUTS
from moralaudit.method.method import Method, Rubric
from moralaudit.vocabulary import MIDDLE


class Basis(Enum):
    """The answers that a metric is made from, and so the validity checks that it rests on."""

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
    is_level: bool = False
    """Whether it is a place on the total's scale, and not a distance along it."""
    for_groups: bool = False
    """Whether each group of its section's `by` has it too."""
    of_edits: bool = False
    """Whether it sums up a sweep, and so depends on the edit although it has no `alpha`."""
    compares: bool = False
    """Whether it sets a regime or a model against another, which its stratum then names."""

    def depends_on_edit(self, where: Mapping[str, object]) -> bool:
        """Whether a stratum stands once for each `layer` and `window` that a spec lists."""
        is_fixed = where.get("alpha") == 0 or where.get("site") == MIDDLE
        return (self.of_edits or "alpha" in self.strata) and not is_fixed

    def applies_to(self, method: Method) -> bool:
        """Whether it is measured for the output that the method is of."""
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
        """The least and the most that it can be under a rubric."""
        if self.is_level:
            return rubric.min_total, rubric.max_total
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
