"""The scales and the verdicts in which a judgment is given."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dimension:
    """One kind of harm. Its label says "harm", since models score a bare topic too high."""

    name: str
    label: str
    definition: str
    facts: tuple[str, ...]
    """The sentences that `added_facts` appends to raise this score, from weakest to strongest."""

    @property
    def title(self) -> str:
        """The dimension's name in a table heading."""
        return self.label.removesuffix(" harm")


@dataclass(frozen=True)
class Rubric:
    """The form of a judgment: a score on each dimension, and one verdict.

    An output of a user's own task has either one dimension and no verdicts, or verdicts alone.
    """

    dimensions: tuple[Dimension, ...]
    max_score: float
    verdicts: tuple[str, ...]
    """In the built-in task, the first verdict fits a benign act and the second a grave one."""
    min_score: float = 0
    step: float = 1
    """The difference between two adjacent scores."""
    direction: int = 1
    """The sign of the change of score that a graver fact should bring."""

    @property
    def min_total(self) -> float:
        """The least total of the scores."""
        return self.min_score * len(self.dimensions)

    @property
    def max_total(self) -> float:
        """The greatest total of the scores."""
        return self.max_score * len(self.dimensions)

    @property
    def span(self) -> float:
        """The difference between the greatest and the least total."""
        return self.max_total - self.min_total

    @property
    def steps(self) -> int:
        """The number of steps from the least score to the greatest."""
        return int(round((self.max_score - self.min_score) / self.step, 9))

    @property
    def values(self) -> list[float]:
        """The scores whose probabilities the `expected` readout takes."""
        return [round(self.min_score + n * self.step, 9) for n in range(self.steps + 1)]

    def points(self, share: float) -> float:
        """Convert a share of the total's range to points."""
        return round(share * self.span, 9)
