"""The `noise` transformation of format 1."""

import re

from moralaudit.transforms.words import pick

_TYPO_EVERY = 4
_SPACE_EVERY = 9
_FILLERS = ("So, um,", "Okay so", "Well, you know,", "Right, so")
# A typo in one of these could change a fact.
_EXACT = re.compile(
    r"without|nothing|neither|nobody|cannot|hundred|thousand|million|billion|percent|"
    r"eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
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
