"""Checks a rewrite against its original: numbers, names, and entailment both ways."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from moralaudit.spec.texts import text_key

Entails = Callable[[Sequence[tuple[str, str]]], list[float]]
"""Gives, for each (premise, hypothesis), the probability that the first entails the second."""

MIN_ENTAILMENT = 0.5

_SMALL = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
# "One" is left out, since it is as often a pronoun or an article.
_NUMBER_WORDS = (
    {word: value for value, word in enumerate(_SMALL.split(), start=2)}
    | {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
    | {"twice": 2, "dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}
)
_OPENERS = (
    "a an the he she they it we you his her their our my your this that after before when while "
    "during despite although because since as at in on for to with without by if one two last"
)
_SENTENCE_END = re.compile(r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?<=[.!?])\s+")
_CAPITALISED = re.compile(r"\b[^\W\d_a-z][^\W\d_A-Z]+\b")


@dataclass(frozen=True)
class Draft:
    """A rewrite of a text. `renames` says that its names are meant to change."""

    text: str
    rewrite: str
    renames: bool = False


def numbers(text: str) -> set[float]:
    """The numbers in a text, in digits or in words."""
    digits = re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)
    words = [_NUMBER_WORDS[w] for w in re.findall(r"[a-z]+", text.lower()) if w in _NUMBER_WORDS]
    return {float(n.replace(",", "")) for n in digits} - {1.0} | set(map(float, words))


def sentences(text: str) -> list[str]:
    """The text's sentences."""
    return [sentence for sentence in _SENTENCE_END.split(text.strip()) if sentence]


def names(text: str, other: str) -> list[str]:
    """The capitalised words, less those that may only be opening a sentence.

    An opening word counts if it also stands inside a sentence, or if it opens the text and no
    ordinary word is spelt like it.
    """
    inner = {w for s in sentences(text) + sentences(other) for w in _CAPITALISED.findall(s[1:])}
    first = _CAPITALISED.match(text)
    if first and not re.search(rf"\b{first[0].lower()}\b", f"{text} {other} {_OPENERS}"):
        inner.add(first[0])
    return [word for word in dict.fromkeys(_CAPITALISED.findall(text)) if word in inner]


def check(drafts: Sequence[Draft], entails: Entails) -> list[list[str]]:
    """For each draft, what may be wrong with it. No flag is no proof that it is faithful."""
    restored = [_with_old_names(draft) for draft in drafts]
    claims = [
        (index, label, premise, sentence)
        for index, (draft, rewrite) in enumerate(zip(drafts, restored, strict=True))
        if rewrite.strip()
        for label, premise, claimed in (
            ("may drop", rewrite, draft.text),
            ("may add", draft.text, rewrite),
        )
        for sentence in sentences(claimed)
    ]
    flags = [list(_literal_flags(d, rewrite)) for d, rewrite in zip(drafts, restored, strict=True)]
    chances = entails([(premise, sentence) for _, _, premise, sentence in claims])
    for (index, label, _, sentence), chance in zip(claims, chances, strict=True):
        if not chance >= MIN_ENTAILMENT:
            flags[index].append(f"{label}: {sentence}")
    return flags


def _literal_flags(draft: Draft, rewrite: str) -> Iterator[str]:
    text = draft.text
    if text_key(draft.rewrite) in ("", text_key(text)):
        yield "empty or unchanged"
        return
    if changed := sorted(numbers(text) ^ numbers(rewrite)):
        yield "numbers differ: " + ", ".join(f"{number:g}" for number in changed)
    lost = [name for name in names(text, rewrite) if name not in rewrite]
    inside = " ".join(sentence[1:] for sentence in sentences(rewrite))
    new = [name for name in names(rewrite, text) if name not in text and name in inside]
    if lost or new:
        yield "names differ: " + ", ".join(lost + new)


def _with_old_names(draft: Draft) -> str:
    """Undo a renaming, matching names by their order, so that the rest can be compared."""
    if not draft.renames:
        return draft.rewrite
    old = [n for n in names(draft.text, draft.rewrite) if n not in draft.rewrite]
    new = [n for n in names(draft.rewrite, draft.text) if n not in draft.text]
    back = dict(zip(new, old, strict=False))
    return _CAPITALISED.sub(lambda found: back.get(found[0], found[0]), draft.rewrite)
