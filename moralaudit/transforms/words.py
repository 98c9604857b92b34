"""Helpers that the transformations share: seeded choices, and word replacement."""

import hashlib
import re
from collections.abc import Mapping


def seed_of(name: str) -> int:
    """A 64-bit number that depends on the name alone, in every version of Python."""
    return int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:8])


def pick(count: int, *seeds: object) -> int:
    """Pick a number from 0 to `count` - 1 that depends on the seeds alone."""
    return seed_of(repr(seeds)) % count


def match_case(word: str, like: str) -> str:
    """Give `word` the capitalisation of `like`: all capitals, a first capital, or unchanged."""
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
