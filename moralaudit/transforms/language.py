"""Detects English by weighing a text's English words against its foreign ones."""

import re
from functools import cache

from moralaudit.transforms.dictionary import english_words, word_set
from moralaudit.transforms.names import FIRST_NAMES

_FUNCTION_WORDS = word_set("""
    the and of that this with from his she him they them their you your my our it its were are has
    have been be would could should not but who what which when because after before about into
    there than then did does said told to for
""")
# These words are common both in English and in another language, so they are weak evidence.
_SHARED = word_set("""
    a i in is an am as at on or no so do me we was will her had man men son also die den hat war
    pour par car pain per come met van door over want till sin pan dove fare ago care mat bin
""")
# Short foreign words that the English dictionary also lists, and the commonest ones that it does
# not. Any other word that the dictionary lacks also counts against English, but less.
_FOREIGN = word_set("""
    el la los las un una uno del al de en y que por para con su sus es se lo le mi yo pero como
    este esta ella él les une des du et est il elle je ne pas qui dans sur avec sa ses ce au aux
    mon nous vous sont der das ein eine einen und ist nicht ich sie er mit von zu dem auf für sein
    seine ihr ihre mein meine hast nun di che non della gli sono suo sua è os uma não com ele ela
    seu meu da dos het een niet zijn hij zij ik haar och att det som jag han hon inte og ikke jeg
    hun på är nie się jest na że yang dan itu tidak dia ang ng mga bir ve bu și nu
""")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_CLITIC = re.compile(r"(?:n['’]t|['’](?:s|d|m|re|ve|ll|all))$")
_LATIN = re.compile(r"[a-z'’\u00aa-\u02ff\u1e00-\u1eff\ufb00-\ufb06]+")
_ADDRESS = re.compile(r"(?<!\S)\S*(?:://|@|www\.)\S*")
_NAME_PARTICLES = re.compile(
    r"\b([A-Z]\w+) (?:(?:de|la|del|da|dos|di|du|der|von|van|al|el)[ -])+(?=[A-Z])|"
    r"\b(?:De|La|Le|Da|Di|Du|El|Los|Las) (?=[A-Z])"
)
_LETTERS_PER_WORD = 3
"""Other scripts are weighed by length, because some put no spaces between their words."""
_MARGIN = 1.5
"""Related languages share many words with English, so English must win by this factor."""


def is_english(text: str) -> bool:
    """Whether the text is English, or shows no sign of another language, as with "case 12".

    Names, numbers and addresses count for nothing, and one unknown word may be a typo.
    """
    if "@" in text or "://" in text or "www." in text:
        text = _ADDRESS.sub(" ", text)
    if text.isupper():
        text = text.lower()
    # The second try is for names such as Ana de la Cruz.
    return _english_outweighs(text) or _english_outweighs(_NAME_PARTICLES.sub(r"\1 ", text))


def _english_outweighs(text: str) -> bool:
    weights = _weights()
    english = foreign = 0.0
    words = _WORD.findall(text)
    for word in words:
        weight = weights.get(word)
        if weight is None:
            weight = _weigh(word)
        if weight > 0:
            english += weight
        else:
            foreign -= weight
    if foreign == 1:
        return english >= 1 or sum(map(str.isalpha, words)) == 1
    return english >= _MARGIN * foreign


@cache
def _weights() -> dict[str, float]:
    """Each known word's weight as evidence of English. A negative weight counts against it."""
    return (
        {word: 1.0 if len(word) > 2 else 0.25 for word in english_words()}
        | dict.fromkeys(_FUNCTION_WORDS, 2.0)
        | {"he": 1.0}
        | dict.fromkeys(_SHARED, 0.25)
        | dict.fromkeys(_FOREIGN, -1.5)
    )


def _weigh(word: str) -> float:
    """The weight of a word whose exact spelling is not in `_weights`."""
    lower = word.lower()
    stem = _CLITIC.sub("", lower)
    known = _weights().get(stem)
    if known is not None:
        if stem != lower:
            return max(known, 1.0)
        return 0.0 if known < 0 and (word in FIRST_NAMES or word.isupper()) else known
    if any(map(str.isdigit, word)) and word.isascii():
        return 0.0
    if not _LATIN.match(lower):
        return -max(1.25, len(word) / _LETTERS_PER_WORD)
    if not word.islower():
        return 0.0
    return -1.0 if word.isascii() else -1.5
