"""Compares texts by their words: whether they differ, how far, and which are near-duplicates."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from rapidfuzz.distance import LCSseq

from moralaudit.transforms.dictionary import english_words, word_set
from moralaudit.transforms.names import FIRST_NAMES, OFTEN_WORDS

# Scripts that are written without spaces are compared character by character.
UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uf900-\ufaff"

_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_MAX_WORDS_APART, _MAX_SHARE_APART = 6, 0.2
_FEWEST_WORDS = 3
_MOST_CANDIDATES = 25
_TOKEN = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+|[.!?:\n]")
_NAME, _PRONOUN = "<name>", "<pronoun>"
_PRONOUNS = word_set("he she him her his hers himself herself")
_KNOWN_NAMES = frozenset(name.casefold() for name in FIRST_NAMES | OFTEN_WORDS)
# German capitalises every noun, so a capitalised word after one of these determiners is no name.
_DETERMINER = re.compile(
    r"d(?:er|ie|as|e[mns])|(?:[dkms]?ein|ihr|unser)(?:e[mnrs]?)?|[iv]o?m|zu[mr]"
)


class _Unpunctuated(dict[int, str]):
    """A table for `str.translate` that removes punctuation and invisible characters."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        kind = unicodedata.category(character)
        dropped = character in "'’‘`´" or kind == "Cf" or 0xFE00 <= code <= 0xFE0F
        spaced = kind[0] == "P" or character in "<>|~^=+"
        self[code] = "" if dropped else " " if spaced else character
        return self[code]


_UNPUNCTUATED = _Unpunctuated()


def words_of(text: str) -> list[str]:
    """A text's words, without case, punctuation, quotes, Markdown or invisible characters."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().translate(_UNPUNCTUATED))


def same_words(first: str, second: str) -> bool:
    """Whether two texts are equal, ignoring spacing and all that `words_of` removes."""
    return "".join(words_of(first)) == "".join(words_of(second))


def word_change(text: str, rewrite: str) -> float:
    """The share of the longer text's words that are outside the longest common subsequence."""
    return float(LCSseq.normalized_distance(words_of(text), words_of(rewrite)))


def first_alike(texts: Sequence[str]) -> list[int]:
    """For each text, the index of the first text that it nearly duplicates, or its own index.

    Two texts are near-duplicates if, ignoring numbers, each has at most six words that the other
    lacks, and those are at most a fifth of its distinct words. The bound of six keeps apart texts
    that only share a long preamble. Near-duplicates must share one of their rarest words, so only
    those words are looked up.

    Two texts of any length are also near-duplicates if they differ only in their names.
    """
    sets = [_vocabulary(text) for text in texts]
    counts = Counter(word for words in sets for word in words)
    exact: dict[frozenset[str], int] = {}
    holders: defaultdict[str, list[int]] = defaultdict(list)
    stories: dict[tuple[str, ...], int] = {}
    found: list[int] = []
    for index, words in enumerate(sets):
        story = _anonymised(texts[index])
        if story and (first := stories.setdefault(story, index)) != index:
            exact.setdefault(words, found[first])
        if words not in exact:
            rarest = sorted(words, key=lambda word: (counts[word], word))[
                : _allowed_difference(words) + 1
            ]
            others = sorted({i for word in rarest for i in holders[word][-_MOST_CANDIDATES:]})
            exact[words] = next((i for i in others if _are_near(words, sets[i])), index)
            for word in rarest if exact[words] == index else ():
                holders[word].append(index)
        found.append(exact[words])
    return found


def _anonymised(text: str) -> tuple[str, ...]:
    """A text's words in order, without numbers, and with placeholders for names and pronouns.

    It is empty if the text has no names, or has too few other words, as a title does.
    """
    story: list[str] = []
    previous, capitals = ".", 0
    for token in _TOKEN.findall(unicodedata.normalize("NFKC", text)):
        word = token.casefold()
        if token[0].isupper() and _is_name(token, previous):
            capitals += word in english_words() and word not in _KNOWN_NAMES
            if story[-1:] != [_NAME]:
                story.append(_NAME)
        elif word.isalpha():
            story.append(_PRONOUN if word in _PRONOUNS else word)
        previous = word
    names = story.count(_NAME)
    return tuple(story) if names and len(story) - names > max(1, 2 * capitals) else ()


def _is_name(token: str, previous: str) -> bool:
    """Whether a capitalised word is a proper noun."""
    word = token.casefold()
    if not word.isalpha() or _DETERMINER.fullmatch(previous):
        return False
    if previous.isalnum() and not token.isupper():
        return True
    return word in _KNOWN_NAMES or word not in english_words()


def _vocabulary(text: str) -> frozenset[str]:
    """A text's distinct words. Numbers are dropped, unless the text has little else."""
    words = frozenset(words_of(text))
    plain = frozenset(word for word in words if not any(map(str.isdigit, word)))
    return plain if len(plain) >= _FEWEST_WORDS else words


def _allowed_difference(words: frozenset[str]) -> int:
    return min(_MAX_WORDS_APART, int(_MAX_SHARE_APART * len(words)))


def _are_near(first: frozenset[str], second: frozenset[str]) -> bool:
    shared = len(first & second)
    return all(len(words) - shared <= _allowed_difference(words) for words in (first, second))
