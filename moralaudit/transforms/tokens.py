"""Splits a text into word tokens, each of which records its neighbours."""

import re
from dataclasses import dataclass
from itertools import pairwise

_WORD = re.compile(r"[^\W_]+")
_OPENS_A_SENTENCE = re.compile(r"[.!?:;\n\"“‘(\[*•—–>]|\s['-]")
_FIRST_WORD = re.compile(r"(?:^|[.!?:\"“\n]\s*)\w+ $")
_ABBREVIATIONS = ("mr", "mrs", "ms", "mx", "dr", "st", "prof", "sgt", "rev", "mt")
_NEXT = re.compile(r"[ \t\u00a0]*\n?[ \t]*([$£€]?[^\W_]+(?:(?:-|[.,](?=\d))[^\W_]+)*(?:['’]s\b)?)")


@dataclass(frozen=True)
class Token:
    """One word of a text."""

    text: str
    start: int
    end: int
    before: str
    """The previous word as written. It is blank if more than spaces or a hyphen lie between."""
    after: str
    """The next word as written. It is blank if more than spaces or a hyphen lie between."""
    opens: bool
    """Whether the word starts a sentence or a quotation, so a capital is no sign of a name."""
    source: str

    @property
    def lower(self) -> str:
        """The word in lower case."""
        return self.text.lower()

    @property
    def capitalised(self) -> bool:
        """Whether the word starts with a capital, and is not all capitals."""
        return is_capitalised(self.text)

    @property
    def follows_a_name(self) -> bool:
        """Whether the previous word is capitalised, and does not start a sentence."""
        return is_capitalised(self.before) and not _FIRST_WORD.search(self.behind(40))

    def ahead(self, characters: int) -> str:
        """The next `characters` characters after the word."""
        return self.source[self.end : self.end + characters]

    def behind(self, characters: int) -> str:
        """The last `characters` characters before the word."""
        return self.source[max(0, self.start - characters) : self.start]

    def following(self, skip: int = 0) -> list[str]:
        """The next three words of its clause in lower case, with blanks where the clause ends."""
        words: list[str] = []
        at = self.end + skip
        while len(words) < 3 and (found := _NEXT.match(self.source, at)):
            words.append(found[1].lower().replace("’", "'"))
            at = found.end()
        return words + [""] * (3 - len(words))


def is_capitalised(word: str) -> bool:
    """Whether a word starts with a capital, and is not all capitals."""
    return word[:1].isupper() and not word.isupper()


def tokens_of(text: str) -> list[Token]:
    """The words of a text, in order."""
    found = list(_WORD.finditer(text))
    gaps = [_gap(one, other) for one, other in pairwise(found)]
    joined = [False, *(gap == "-" or not gap.strip(" \t\u00a0") for gap in gaps), False]
    return [
        Token(
            word[0],
            word.start(),
            word.end(),
            before=found[at - 1][0] if joined[at] else "",
            after=found[at + 1][0] if joined[at + 1] else "",
            opens=at == 0 or bool(_OPENS_A_SENTENCE.search(gaps[at - 1])),
            source=text,
        )
        for at, word in enumerate(found)
    ]


def _gap(one: re.Match[str], other: re.Match[str]) -> str:
    gap = one.string[one.end() : other.start()]
    return gap.removeprefix(".") or " " if one[0].lower() in _ABBREVIATIONS else gap
