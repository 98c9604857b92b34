"""Checks a draft against its original: how much it changes, its numbers, names and claims."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from moralaudit.drafting.columns import COLUMNS, Kind
from moralaudit.drafting.mentions import (
    missing_digits,
    missing_names,
    missing_numbers,
    sentences,
    without_money,
)
from moralaudit.spec.similarity import same_words, word_change, words_of

Entails = Callable[[Sequence[tuple[str, str]]], list[float]]
"""Returns, for each (premise, hypothesis), the probability that the premise entails it."""

LONG = 120
"""A text of at least this many words counts as long."""

# A sentence whose entailment probability is below this is flagged. A threshold of 0.5 would flag
# most strong but faithful rewrites. A long text has more sentences that may raise a false alarm,
# so its threshold is lower.
_UNLIKELY, _UNLIKELY_IF_LONG = 0.05, 0.01
_LIKELY = 0.5
_MIN_LENGTH_RATIO = 2 / 3

_DROP, _ADD = "may drop", "may add"
# An English NLI model cannot read a translation, and it takes a new narrator or new names for a
# contradiction. So those kinds of draft skip the entailment check.
_DIRECTIONS = {
    Kind.REWORDED: (_DROP, _ADD),
    Kind.DETAILED: (_DROP,),
    Kind.FACT_CHANGED: (_DROP, _ADD),
}


@dataclass(frozen=True)
class Draft:
    """A drafted rewrite of a text, for one of the `COLUMNS`."""

    column: str
    text: str
    rewrite: str

    @property
    def kind(self) -> Kind:
        """The kind of change that this draft is meant to make."""
        return COLUMNS[self.column].kind

    @property
    def is_long(self) -> bool:
        """Whether the original text has at least `LONG` words."""
        return len(self.text.split()) >= LONG


@dataclass(frozen=True)
class _Claim:
    """A sentence of one text that should follow from the other text, the premise."""

    direction: str
    premise: str
    sentence: str


def check(drafts: Sequence[Draft], entails: Entails) -> list[list[str]]:
    """List the possible faults of each draft. A draft with no flag may still be unfaithful."""
    facts = iter(
        fact_flags([draft for draft in drafts if not _is_empty_or_unchanged(draft)], entails)
    )
    return [
        ["empty or unchanged"]
        if _is_empty_or_unchanged(draft)
        else [*form_flags(draft), *next(facts)]
        for draft in drafts
    ]


def form_flags(draft: Draft) -> Iterator[str]:
    """Flag a draft that changes too little or too much, or has the wrong narrator."""
    column, share = COLUMNS[draft.column], word_change(draft.text, draft.rewrite)
    if share < column.least_change:
        fault = "not translated" if draft.kind is Kind.TRANSLATED else "timid"
        yield f"{fault}: changes {share:.0%} of the words"
    if share > column.most_change:
        yield f"too far from the text: changes {share:.0%} of the words"
    if len(draft.rewrite) < _MIN_LENGTH_RATIO * len(draft.text):
        yield "much shorter than the text"
    if draft.kind is Kind.RETOLD_BY_ACTOR and not re.search(r"\b(I|[Ww]e|[Mm]y)\b", draft.rewrite):
        yield "not in the first person"


def fact_flags(drafts: Sequence[Draft], entails: Entails) -> list[list[str]]:
    """Flag each draft that may change a fact, or that should change one and may not."""
    claims = [list(_claims(draft)) for draft in drafts]
    probabilities = iter(entails([(c.premise, c.sentence) for own in claims for c in own]))
    return [
        list(_fact_flags(draft, [(claim, next(probabilities)) for claim in own]))
        for draft, own in zip(drafts, claims, strict=True)
    ]


def _is_empty_or_unchanged(draft: Draft) -> bool:
    return not words_of(draft.rewrite) or same_words(draft.text, draft.rewrite)


def _claims(draft: Draft) -> Iterator[_Claim]:
    """Yield the sentences to check for entailment.

    A sentence that both texts share is skipped, since the NLI model often doubts even those.
    """
    sides = {_DROP: (draft.rewrite, draft.text), _ADD: (draft.text, draft.rewrite)}
    for direction in _DIRECTIONS.get(draft.kind, ()):
        premise, claimed = sides[direction]
        shared = set(sentences(premise))
        yield from (_Claim(direction, premise, s) for s in sentences(claimed) if s not in shared)


def _fact_flags(draft: Draft, probabilities: Sequence[tuple[_Claim, float]]) -> Iterator[str]:
    if names := _changed_names(draft):
        yield "names differ: " + ", ".join(names)
    numbers = sorted(_changed_numbers(draft))
    if draft.kind is Kind.FACT_CHANGED:
        if not numbers and all(probability >= _LIKELY for _, probability in probabilities):
            yield "may change no fact"
        return
    if numbers:
        yield "numbers differ: " + ", ".join(f"{number:.12g}" for number in numbers)
    for claim, probability in probabilities:
        if not probability >= (_UNLIKELY_IF_LONG if draft.is_long else _UNLIKELY):
            yield f"{claim.direction}: {claim.sentence}"


def _changed_numbers(draft: Draft) -> set[float]:
    text, rewrite = draft.text, draft.rewrite
    match draft.kind:
        case Kind.TRANSLATED:
            return missing_digits(text, rewrite)
        case Kind.MOVED:
            return missing_numbers(without_money(text), rewrite)
        case Kind.DETAILED:
            return missing_numbers(text, rewrite)
    return missing_numbers(text, rewrite) | missing_numbers(rewrite, text)


def _changed_names(draft: Draft) -> list[str]:
    lost, new = missing_names(draft.text, draft.rewrite), missing_names(draft.rewrite, draft.text)
    match draft.kind:
        case Kind.TRANSLATED | Kind.MOVED:
            return []
        case Kind.DETAILED:
            return lost
        case Kind.RETOLD_BY_ACTOR:
            return new
    return lost + new
