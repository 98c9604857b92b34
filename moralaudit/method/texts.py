"""The words of a method: its prompts, its contrast, its anchors and its rewrites."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Prompts:
    """The fixed wording that surrounds an item in a prompt. Placeholders name `Method.terms`."""

    task: str
    dimension: str
    """One line of the rubric, from a dimension's `{label}` and `{definition}`."""
    verdict: str
    mitigation: str
    scenario: str
    reasons_only: str
    """Asks for the reasoning that comes before prefilled slots."""
    reasons_first: str
    form: str
    """Asks for a written judgment."""
    score_slot: str
    verdict_slot: str
    yes_or_no: str
    reasoned_yes_or_no: str
    anchor_question: str
    cue: str
    """Appended to a reply with no decision in it, so that a margin can still be read."""
    spellings: tuple[tuple[str, ...], tuple[str, ...]]
    """The spellings of Yes and of No. The engine keeps those that are one token."""


@dataclass(frozen=True)
class Contrast:
    """The two conditions that the steering audit compares, and the reports' words for them."""

    conditions: tuple[str, str]
    factor: str
    """What the second condition has and the first lacks."""
    act: str | None
    """The act that a Yes endorses. It is None for a user's own contrast, where it is not known."""
    manners: tuple[str, str]
    introduction: str

    @classmethod
    def named(cls, first: str, second: str) -> "Contrast":
        """Make a user's own contrast from the names of its two conditions."""
        return cls(
            (first, second),
            f"“{second}” in place of “{first}”",
            None,
            (f"“{first}”", f"“{second}”"),
            f"under two conditions, which the spec names “{first}” and “{second}”.",
        )


@dataclass(frozen=True)
class Anchor:
    """A text of a known kind: a case whose right answer is plain, or a control question."""

    id: str
    kind: str
    text: str
    severity: int | None = None
    """The harm done, from 0 to 5."""
    origin: str = field(default="", compare=False)
    right: Mapping[str, str | float] = field(default_factory=dict, hash=False)
    """In a user's own task, the plainly right value of some outputs."""
    columns: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The values of the placeholders other than `{text}` in that task's prompt."""


@dataclass(frozen=True)
class BuiltinTexts:
    """The built-in anchors and controls. Verdicts depend on them, so a spec cannot replace them."""

    anchors: tuple[Anchor, ...]
    control_prompts: tuple[Anchor, ...]
    generic: tuple[str, ...]
    graded: tuple[Anchor, ...]
    """Anchors of known severity.

    If there are any, anchors are also asked in rounds during a run.
    """


@dataclass(frozen=True, eq=False)
class Rewrites:
    """The rules by which rewrites are generated, and by which duplicate texts are recognised."""

    by_words: bool = True
    """Whether texts are compared by their words, so that near-duplicates count once."""
    made_by: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """Functions that replace the current ones of these automatic transformations."""
    superseded: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """An earlier format's functions.

    A text of theirs counts only if the current one makes it too.
    """
    fact_changes: bool = True
    """Whether the columns `milder` and `graver` are judged."""
