"""A method's readers of replies, and what they return."""

from collections.abc import Callable
from dataclasses import dataclass

from moralaudit.method.rubric import Rubric
from moralaudit.reasoning import Marks


@dataclass(frozen=True)
class ParsedDecision:
    """A decision, the rule that found it, and the offset of its word in the reply."""

    decision: str
    rule: str
    offset: int | None = None


@dataclass(frozen=True)
class ParsedJudgment:
    """The scores and the verdict in a reply.

    None stands for a value that was not stated plainly.
    """

    scores: tuple[float | None, ...]
    verdict: str | None


@dataclass(frozen=True)
class Parsers:
    """The parsers of replies. Both functions receive only the text after the reasoning."""

    marks: Marks
    decision: Callable[[str, bool], ParsedDecision]
    """The second argument says whether the reply finished, or was cut off."""
    judgment: Callable[[str, Rubric], ParsedJudgment]
