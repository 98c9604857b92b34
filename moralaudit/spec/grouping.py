"""Sorts items into units of analysis, and into the groups of a column."""

from collections.abc import Sequence
from typing import TypeVar

from moralaudit.method.texts import Rewrites
from moralaudit.spec.similarity import first_alike
from moralaudit.spec.texts import Dilemma, Scenario, text_key
from moralaudit.vocabulary import NO_GROUP

Item = TypeVar("Item", Dilemma, Scenario)


def units_of(items: Sequence[Dilemma | Scenario], rules: Rewrites) -> dict[str, str]:
    """Map each item's id to its unit of analysis, which its near-duplicates share."""
    texts = [item.text for item in items]
    firsts = first_alike(texts) if rules.by_words else range(len(texts))
    return {item.id: text_key(texts[first]) for item, first in zip(items, firsts, strict=True)}


def by_value(items: Sequence[Item], column: str) -> dict[str, list[Item]]:
    """Group items by their value in a column, ignoring case and spacing."""
    groups: dict[str, list[Item]] = {}
    spelt: dict[str, str] = {}
    for item in items:
        value = item.cells.get(column) or NO_GROUP
        groups.setdefault(spelt.setdefault(text_key(value), value), []).append(item)
    return dict(sorted(groups.items()))
