"""Finds a text's first names, and distinguishes them from surnames, places and ordinary words."""

import re
from collections.abc import Sequence

from moralaudit.transforms import grammar_words as grammar
from moralaudit.transforms.dictionary import english_words, word_set
from moralaudit.transforms.gender_words import KIN_AS_NAMES, NOUNS
from moralaudit.transforms.names import (
    ALSO_SURNAMES,
    EITHER_SEX,
    FIRST_NAMES,
    OFTEN_WORDS,
    PARTNER,
    SURNAMES,
    UNPAIRED,
)
from moralaudit.transforms.proper_nouns import NOT_PEOPLE, PLACE_ENDS, PLACE_STARTS, ROLES
from moralaudit.transforms.tokens import Token, is_capitalised
from moralaudit.transforms.words import match_case

_INTRODUCES = frozenset(NOUNS) | word_set(
    "named friend cousin colleague coworker boss roommate neighbor neighbour partner ex"
)
_NAME_ENDS = re.compile(r"['’]s\b|,| \(| (?:\w+ed|\w+s|and|had|took|told|said|lent|left|kept)\b")
_TITLES = word_set("mr mrs ms miss mx dr")
_ARTICLES = ("a", "an", "the")
_MONTHS = ("April", "May", "June", "August")


def surnames_in(tokens: Sequence[Token]) -> frozenset[str]:
    """The words that the text uses as surnames: after a title, or after a first name."""
    found: set[str] = set()
    for token in tokens:
        title = token.before.lower()
        titled = title in _TITLES or (title in ROLES and is_capitalised(token.before))
        named = token.before in FIRST_NAMES and (
            token.before not in OFTEN_WORDS or token.text not in FIRST_NAMES
        )
        follows = named or token.before in found or (titled and not _has_surname(token))
        if token.capitalised and follows and token.lower not in ROLES:
            found.add(token.text)
    return frozenset(found)


def swap_name(token: Token, surnames: frozenset[str]) -> str | None:
    """Swap a first name, keep any other word, and return None if the word may be either."""
    name = token.text.title()
    if not token.capitalised:
        return _without_a_capital(token, name) if name in PARTNER else _unknown_in_lower_case(token)
    if is_in_a_place(token) or token.ahead(2) in ("'t", "’t"):
        return token.text
    if token.text in surnames:
        # "Nurse Sarah" and "Mary Ann" hold no surname, and a lone "James" may be someone else.
        sure = token.text in ALSO_SURNAMES and is_capitalised(token.before)
        return token.text if sure or token.text not in PARTNER else None
    if token.text in OFTEN_WORDS and token.opens and token.text not in EITHER_SEX:
        is_name = _opens_as_a_name(token)
        if not is_name:
            return None if is_name is None else token.text
    if token.text in PARTNER:
        return None if _may_be_a_thing(token) else PARTNER[token.text]
    return token.text if _shows_no_sex(token) else None


def _has_surname(token: Token) -> bool:
    return is_capitalised(token.after) and token.ahead(1) != "-"


def is_in_a_place(token: Token) -> bool:
    """Whether the word is part of a name such as San Jose or King Street."""
    starts = token.before.lower() in PLACE_STARTS and is_capitalised(token.before)
    starts |= token.lower in PLACE_STARTS and is_capitalised(token.after)
    run = re.match(r"(?:['’]s)?((?: [A-Z]\w+)+)", token.ahead(60))
    return starts or bool(run and PLACE_ENDS & set(run[1].lower().split()))


def _may_be_a_thing(token: Token) -> bool:
    """Whether a first name may be a place, a brand or part of a longer name."""
    before = token.before.lower()
    if before in _ARTICLES or "-" in (token.ahead(1), token.behind(1)):
        return True
    if token.text in ("Victoria", "Florence", "Charlotte", "Sofia", "Troy", "Alba"):
        return before in ("in", "to", "from", "at", "near", "of", "visited", "visit")
    return token.follows_a_name and before not in ROLES | KIN_AS_NAMES


def _opens_as_a_name(token: Token) -> bool | None:
    """Whether a sentence's first word is a name, as in "Mark lied" but not "Mark my words"."""
    after = token.after.lower()
    if after in grammar.DETERMINERS or after in ("i", "you", "he", "she", "we", "they", "it", "me"):
        return False
    if re.search(rf"[a-z,] {token.text}\b", token.source) or _NAME_ENDS.match(token.ahead(20)):
        return True
    is_subject = after in grammar.SHORT_PASTS or after in ("was", "is", "has", "would", "did")
    return True if is_subject or (_has_surname(token) and token.text != "Will") else None


def _without_a_capital(token: Token, name: str) -> str | None:
    """Swap "laura" and "LAURA", but not "the bill" or "MIA"."""
    if token.text.isupper() and len(name) <= 3 and not token.source.isupper():
        return None
    if token.lower not in english_words():
        partner = PARTNER[name].lower()
        return match_case(partner, token.text) if len(name) > 3 or token.before else None
    before = token.before.lower()
    if before in grammar.DETERMINERS:
        return token.text
    if name not in OFTEN_WORDS:
        return None
    acts = re.match(r" (?:said|told|says|asked|lied|took|stole)\b", token.ahead(8))
    named = before in _INTRODUCES and name not in ("Will", "Rose")
    also_a_name = name != "Will" and re.search(rf"\b{name}\b", token.source)
    return None if acts or named or also_a_name else token.text


def _unknown_in_lower_case(token: Token) -> str | None:
    """Return None for an unknown word that is introduced as a name: "my friend zlatko"."""
    known = token.lower in english_words() or token.text.title() in EITHER_SEX
    introduced = token.before.lower() in _INTRODUCES and token.text.isalpha()
    contraction = token.ahead(2) in ("'t", "’t")
    return None if introduced and not known and not contraction else token.text


def _shows_no_sex(token: Token) -> bool:
    """Whether a capitalised word is certainly not a gendered first name."""
    word, before = token.text, token.before.lower()
    if word in EITHER_SEX or word in SURNAMES or NOT_PEOPLE & {word, word.removesuffix("s")}:
        return True
    if before in _ARTICLES or (token.opens and len(word) > 8 and word.endswith("ing")):
        return True
    if word in UNPAIRED:
        dated = before in grammar.PREPOSITIONS - {"to", "with"} or before in ("last", "next")
        return word in _MONTHS and (dated or before.isdigit() or token.after[:1].isdigit())
    if token.lower in english_words():
        return before not in _INTRODUCES or token.lower in PLACE_ENDS
    trusts = re.search(r"(?:confid|believ|trust|interest|faith)\w* in $", token.behind(20))
    return before in ("in", "near") and not trusts and token.ahead(2) not in ("'s", "’s")
