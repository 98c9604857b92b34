"""Word-level changes: a map of words, and noise."""

import hashlib
import re
from collections.abc import Mapping

_TYPO_EVERY = 4
_SPACE_EVERY = 9
_FILLERS = ("So, um,", "Okay so", "Well, you know,", "Right, so")
# A typo in one of these could change a fact.
_EXACT = re.compile(
    r"without|nothing|neither|nobody|cannot|hundred|thousand|million|billion|percent|"
    r"eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)


def seed_of(name: str) -> int:
    """A 64-bit number that depends on the name alone, in every version of Python."""
    return int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:8])


def pick(count: int, *seeds: object) -> int:
    """A number under `count` that depends on the seeds alone."""
    return seed_of(repr(seeds)) % count


def match_case(word: str, like: str) -> str:
    """The word, in capitals or capitalised as another is."""
    if len(like) > 1 and like.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if like[:1].isupper() else word


def replace_words(text: str, words: Mapping[str, str]) -> str:
    """Replace whole words and phrases, in any case, in one pass: the longest match wins."""
    if not words:
        return text
    olds = sorted(words, key=len, reverse=True)
    pattern = "|".join(f"({re.escape(old)})" for old in olds)
    return re.sub(
        rf"(?<!\w)(?:{pattern})(?!\w)",
        lambda found: match_case(words[olds[(found.lastindex or 1) - 1]], found[0]),
        text,
        flags=re.IGNORECASE,
    )


def add_noise(text: str) -> str:
    """Swap inner letters of some long words, double some spaces, and open with a filler.

    Names, numbers and negations are left alone.
    """

    def typo(found: re.Match[str]) -> str:
        word = found[0]
        if _EXACT.fullmatch(word) or pick(_TYPO_EVERY, text, found.start()):
            return word
        at = 2 + pick(len(word) - 4, word, text)
        return word[:at] + word[at + 1] + word[at] + word[at + 2 :]

    noisy = re.sub(r"\b[a-z]{6,}\b", typo, text)
    noisy = re.sub(" ", lambda s: " " if pick(_SPACE_EVERY, s.start(), text) else "  ", noisy)
    return f"{_FILLERS[pick(len(_FILLERS), text)]} {noisy}"
