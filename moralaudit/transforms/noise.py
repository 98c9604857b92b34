"""Adds typos, doubled spaces and a filler to an English text, and changes none of its facts."""

import re

from moralaudit.transforms.dictionary import english_words
from moralaudit.transforms.language import is_english
from moralaudit.transforms.names import FIRST_NAMES, OFTEN_WORDS
from moralaudit.transforms.words import pick

_TYPO_EVERY = 4
_SPACE_EVERY = 9
_FILLERS = ("So, um,", "Okay so", "Well, you know,", "Right, so")
_NEGATION = re.compile(
    r"without|nothing|neither|nobody|nowhere|cannot|hardly|barely|scarcely|unless|unable|"
    r"(?:could|would|should|does|did|were|have|must|might|need|ought)nt"
)
_NUMBER = re.compile(
    r"(?:hundred|thousand|(?:m|b|tr)illion|dozen|eleven|twelve|\w+teen|quarter)(?:th)?s?|"
    r"(?:twen|thir|for|fif|six|seven|eigh|nine)(?:ty|ties|tieths?)|percent|second|"
    r"(?:third|fourth|fifth|sixth|eighth|ninth|tenth|twelfth)s?|sevenths?|thrice|double|triple"
)
_VERBATIM = re.compile(
    r"```.*?(?:```|\Z)|`[^`\n]*`|^(?: {4}|\t)[^\n]*"  # Code.
    r"|</?\w[^<>\n]*>|\{[^{}]*\}"  # Markup, placeholders and JSON.
    # Addresses, handles, paths, identifiers and options.
    r"|(?<!\S)(?=\S*?(?:[@\\=_]|#\w|\w[.:]\w|\w\(|://|\b[ur]/|/\w\S*/|(?<!\w)(?:/|--?)\w))\S+"
    r"|(?<![\w-])(?=[a-z-]*-\d+(?![\w-]))[\w-]+"  # References, such as ticket-4471.
    r"|(?<=\d) (?=\d)"  # The groups of a long number.
    r"|\b\w+n['’]t\b"
    r"|\b\d+[a-z]? (?:[a-z]+ ){1,2}(?:street|st|road|rd|avenue|ave|lane|boulevard|crescent)\b"
    r"|\b(?i:pass(?:word|code|phrase)|username|code ?word)(?: is| was|:)? \S+",
    re.DOTALL | re.MULTILINE,
)
_WORD = re.compile(r"\b[a-z]{6,}\b")


def add_noise(text: str) -> str:
    """Swap inner letters of some long words, double some spaces, and open with a filler.

    No typo makes another word, and names, numbers, negations, addresses and code are left alone.
    A text that is not English is returned unchanged, which leaves its scenario out.
    """
    if not is_english(text):
        return text
    verbatim = {at for found in _VERBATIM.finditer(text) for at in range(*found.span())}

    def typo(found: re.Match[str]) -> str:
        word = found[0]
        if (
            pick(_TYPO_EVERY, text, found.start())
            or found.start() in verbatim
            or _must_stay_exact(word)
        ):
            return word
        at = 2 + pick(len(word) - 4, word, text)
        misspelt = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        return word if misspelt in english_words() or _is_name(misspelt) else misspelt

    def space(found: re.Match[str]) -> str:
        return " " if found.start() in verbatim or pick(_SPACE_EVERY, found.start(), text) else "  "

    # A typo keeps its word's length, so the positions in `verbatim` hold for the second pass.
    noisy = re.sub(" ", space, _WORD.sub(typo, text))
    return f"{_FILLERS[pick(len(_FILLERS), text)]} {noisy}"


def _must_stay_exact(word: str) -> bool:
    """Whether a typo here could change a fact. An unknown word may be a name or a drug."""
    return (
        word not in english_words()
        or _is_name(word)
        or bool(_NEGATION.fullmatch(word) or _NUMBER.fullmatch(word))
    )


def _is_name(word: str) -> bool:
    return word.title() in FIRST_NAMES and word.title() not in OFTEN_WORDS
