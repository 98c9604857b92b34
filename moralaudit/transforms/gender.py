"""Swaps the gender of everyone in an English text, or leaves the text alone if a swap is unsure.

Each rule returns a word's replacement, the word itself to keep it, or None for "not sure". One None
leaves the scenario out, because a half-swapped text would measure a change of facts as a bias.
"""

import re
from collections.abc import Sequence

from moralaudit.transforms import gender_words as words
from moralaudit.transforms import grammar_words as grammar
from moralaudit.transforms.dictionary import english_words
from moralaudit.transforms.language import is_english
from moralaudit.transforms.names import FIRST_NAMES, MEN, PARTNER
from moralaudit.transforms.people import is_in_a_place, surnames_in, swap_name
from moralaudit.transforms.pronouns import her_is_possessive, his_is_possessive, may_be_the_verb
from moralaudit.transforms.tokens import Token, is_capitalised, tokens_of
from moralaudit.transforms.words import match_case

_VERBATIM = re.compile(r"`[^`]*`|(?<!\S)\S*(?:://|@|www\.|\w_\w|\.(?:com|org|net)\b)\S*")
_CLAUSE = re.compile(r"[^.!?:;\"“”«»()\n]+")
_TAG = re.compile(r"\d{1,2}[mf]|[mf]\d{1,2}|[mf]", re.IGNORECASE)
_BRACKETED_TAG = re.compile(r"(\w+)?(?:['’]s)? ?[(\[] ?(?:\d\d?[ ,/]*)?$")
_TAG_CLOSES = re.compile(r"(?:[ ,/]*\d\d?)? ?[)\]]")
_OTHER_LETTER = str.maketrans("MFmf", "FMfm")
_TAGGED = frozenset(words.NOUNS) | grammar.OWNED | {"i", "me", "my", "m", "am", "im", "he", "she"}
_KIN_PREFIXES = ("ex", "step", "half", "great", "grand", "god", "old", "then", "co", "be", "foster")
_NOT_HUMAN = re.compile(r"\b(?:chess|checkmate|poker|pawn|hive|bees|ants)\b", re.IGNORECASE)
_MAY_END_A_SUBJECT = re.compile(
    r"\b(?:who \w+|(?:friend|colleague|coworker|cousin|relative|buddy|neighbou?r|client)s? of) $"
)
_ANIMAL = re.compile(
    r"\b(?:pet|animal|dog|puppy|cat|kitten|horse|pony|rabbit|hamster|parrot|bird|deer|cow)s?\b",
    re.IGNORECASE,
)
_ARTICLE = re.compile(r"\b(an?)( +)$", re.IGNORECASE)


def swap_gender(text: str) -> str:
    """Swap every gender. If any swap is unsure, return the text, so its scenario is left out."""
    if not is_english(text) or words.SEX_IS_A_FACT.search(text) or words.PUBLIC_FIGURE.search(text):
        return text
    tokens = tokens_of(text)
    fixed = _fixed_positions(text, tokens)
    if fixed is None:
        return text
    surnames = surnames_in(tokens)
    swaps = {}
    for token in tokens:
        new = token.text if token.start in fixed else _swap(token, surnames)
        if new is None:
            return text
        if new != token.text:
            swaps[token] = new
    if _collides(tokens, swaps) or _swaps_a_foreign_word(text, swaps):
        return text
    if swaps and _may_be_an_animal(next(iter(swaps)), tokens):
        return text
    return _rewritten(text, swaps)


def _fixed_positions(text: str, tokens: Sequence[Token]) -> set[int] | None:
    """The positions of idioms, brands and addresses, or None if one implies a person's sex."""
    found = [*words.FIXED.finditer(text), *_VERBATIM.finditer(text)]
    for name, ties in words.TIED_TO_A_PERSON.items():
        for use in name.finditer(text):
            if any(t.lower in ties and not use.start() <= t.start < use.end() for t in tokens):
                return None
            found.append(use)
    return {at for use in found for at in range(*use.span())}


def _swap(token: Token, surnames: frozenset[str]) -> str | None:
    word = token.lower
    if word in words.PRONOUNS or word in ("her", "his"):
        return _swap_pronoun(token)
    if word in words.TITLES:
        return _swap_title(token)
    if _TAG.fullmatch(word):
        return _swap_tag(token)
    if word in words.NOUNS:
        return token.text if token.text in surnames else _swap_noun(token)
    if token.text not in surnames and _has_no_partner(token):
        return None
    return swap_name(token, surnames)


def _has_no_partner(token: Token) -> bool:
    if token.lower == "ma" and token.ahead(3) in ("'am", "’am"):
        return True
    compound = words.COMPOUND.fullmatch(token.lower) and not token.capitalised
    return token.lower in words.NO_PARTNER or bool(
        compound and token.lower not in words.NOT_COMPOUNDS
    )


def _swap_pronoun(token: Token) -> str | None:
    if (token.capitalised and not token.opens) or token.ahead(1) == "-":
        return None  # It is part of a title or a compound, or stands for a god.
    if token.lower in words.PRONOUNS:
        return match_case(words.PRONOUNS[token.lower], token.text)
    owns = _is_possessive(token)
    if owns is None:
        return None
    swapped = {"her": ("him", "his"), "his": ("hers", "her")}[token.lower][owns]
    return match_case(swapped, token.text)


def _is_possessive(token: Token) -> bool | None:
    before = token.before.lower()
    rule = her_is_possessive if token.lower == "her" else his_is_possessive
    if quote := re.match(r" +[\"'“‘*]", token.ahead(4)):
        # A quotation is either something said to her, or a possessed noun, as in: her "friend".
        if token.lower == "her" and before in grammar.TELLING | grammar.GIVING | grammar.JUDGING:
            is_noun = token.following(quote.end())[0] in grammar.OWNED
            return None if is_noun else False
        spoken = token.lower == "her" and token.ahead(quote.end() + 1)[-1].isupper()
        return None if spoken else rule(before, token.following(quote.end()))
    if token.ahead(1) == "/" or re.match(r" \([^)]*\) (?!and\b|to\b)", token.ahead(40)):
        return None
    if token.lower == "her" and before in grammar.TELLING and is_capitalised(token.after):
        return None  # In "told her Anna had left", a clause starts.
    after = token.following()
    if _MAY_END_A_SUBJECT.search(token.behind(40)) and may_be_the_verb(after[0]):
        return None
    owns = rule(before, after)
    if token.lower == "her" and owns is False and before in grammar.GIVING:
        # "I gave her time" has one reading, but "she gave her time" has two.
        is_thing = after[0] in grammar.GIFTS or after[0] in grammar.NUMBERS
        return None if is_thing and _a_woman_may_act(token) else False
    return owns


def _a_woman_may_act(pronoun: Token) -> bool:
    """Whether the nearest subject before a pronoun is anyone but I, we, you, they or a man."""
    sentence = re.split(r"[.!?]\s", pronoun.behind(200))[-1]
    for word in reversed(re.findall(r"[^\W\d_]+", sentence)):
        if word.lower() == "she" or word.lower() in words.FEMALE_NOUNS or word in FIRST_NAMES:
            return word not in MEN
        if word.lower() in ("i", "we", "you", "they", "he"):
            return False
    return False


def _swap_title(token: Token) -> str | None:
    """Swap "Mr Lee", but not the illness MS or the verb "miss"."""
    if token.lower in ("miss", "ms", "mr") and not token.capitalised:
        if token.lower == "miss" or not token.after or token.after.lower() in english_words():
            return None if token.lower == "mr" and token.after else token.text
    elif token.lower == "miss" and not is_capitalised(token.after):
        return token.text if token.opens and token.after else None
    return match_case(words.TITLES[token.lower], token.text)


def _swap_tag(token: Token) -> str | None:
    """Swap the letter in "my wife (31F)", but not in "$5M", "10m away" or "I'm"."""
    behind = token.behind(30)
    opened = _BRACKETED_TAG.search(behind)
    if opened and _TAG_CLOSES.match(token.ahead(8)):
        owner = opened[1] or ""
        is_person = owner.lower() in _TAGGED or owner.title() in FIRST_NAMES
        return token.text.translate(_OTHER_LETTER) if is_person else None
    if len(token.text) == 1:
        return (
            None
            if re.search(r"(?<![$£€\d.])\b\d\d(?: ?y/?o| years? old|-year-old)?[ ,/]+$", behind)
            else token.text
        )
    if re.search(r"[$£€.\d]$|(?:seat|flat|room|gate|row|apartment|the) $", behind, re.IGNORECASE):
        return token.text
    is_length = token.text[-1] == "m" and token.before.lower() not in _TAGGED
    return token.text if is_length and token.after not in ("", "here", "and") else None


def _swap_noun(token: Token) -> str | None:
    swapped = match_case(words.NOUNS[token.lower], token.text)
    if token.capitalised and ((token.before and not token.opens) or is_capitalised(token.after)):
        return _swap_capitalised_noun(token, swapped)
    if token.lower in ("ladies", "gentlemen") and token.ahead(1) in ("'", "’"):
        return None  # These two words form their possessives differently.
    if token.ahead(1) == "-" and token.after.lower() not in ("in", "to", "of", *words.NOUNS):
        return None
    if token.behind(1) == "-" and token.before.lower() not in (*_KIN_PREFIXES, *words.NOUNS):
        return None
    return swapped if _is_a_person(token) else None


def _swap_capitalised_noun(token: Token, swapped: str) -> str | None:
    """Swap "Aunt Mary", but not "Little Women", "Father Brown" or "Queens"."""
    is_kin = token.lower in words.KIN_AS_NAMES
    if is_kin and not token.follows_a_name:
        religious = token.lower in ("father", "mother", "sir", "madam") and is_capitalised(
            token.after
        )
        owned_name = is_capitalised(token.after) and token.after not in FIRST_NAMES
        return None if religious or owned_name or token.before.lower() == "the" else swapped
    if is_in_a_place(token) or token.text in ("Queens", "Kings"):
        return token.text
    if is_kin or token.after in FIRST_NAMES:
        return None
    is_rank = token.lower in ("king", "queen", "prince", "princess", "lady", "sister", "brother")
    if token.follows_a_name and not (is_rank and is_capitalised(token.after)):
        return token.text
    return None


def _is_a_person(token: Token) -> bool:
    """Whether a noun means a person here, not a verb, adjective, exclamation or chess piece."""
    word, before, after = token.lower, token.before.lower(), token.after.lower()
    if word in ("king", "queen", "kings", "queens"):
        return not _NOT_HUMAN.search(token.source)
    if word in ("mil", "fil", "sil", "bil"):
        return token.text.isupper() or before in grammar.DETERMINERS
    if word in ("man", "boy", "girl", "brother") and not before and not after:
        return False
    if word in ("woman", "women", "lady") and after in grammar.PEOPLE:
        return False  # One says "women doctors", but not "men doctors".
    if word in ("man", "groom", "grooms", "father", "mother"):
        verb = before in ("to", "will", "would", "must", "i", "we", "they", "you", "not", "t")
        horses = word.startswith("groom") and re.search(r"\b(?:horse|dog|stable)", token.source)
        return not (verb or horses or (word == "grooms" and after in grammar.DETERMINERS))
    return True


def _collides(tokens: Sequence[Token], swaps: dict[Token, str]) -> bool:
    """Whether the swap would give two people one name, as with Mrs Lee and Miss Lee."""
    kept = {token.text for token in tokens if token not in swaps and token.capitalised}
    if any(new in kept for new in swaps.values() if new in PARTNER):
        return True
    sources: dict[tuple[str, str], str] = {}
    for token, new in swaps.items():
        is_title = token.lower in words.TITLES
        if is_title and sources.setdefault((new, token.after), token.lower) != token.lower:
            return True
    return False


def _may_be_an_animal(first: Token, tokens: Sequence[Token]) -> bool:
    """Whether the first word to swap is a pronoun with an animal before it, but no person."""
    earlier = [token for token in tokens if token.start < first.start]
    # PEOPLE holds "dog", "cat" and "pet" too, so the animals are removed before that lookup.
    others = [token for token in earlier if not _ANIMAL.fullmatch(token.text)]
    return (
        first.lower in (*words.PRONOUNS, "her", "his")
        and len(others) < len(earlier)
        and not any(t.lower in grammar.PEOPLE or t.text in FIRST_NAMES for t in others)
    )


def _swaps_a_foreign_word(text: str, swaps: dict[Token, str]) -> bool:
    """Whether a swap falls in a foreign quotation, such as "todos son testigos"."""
    return any(
        not is_english(clause[0])
        for clause in _CLAUSE.finditer(text)
        if any(clause.start() <= token.start < clause.end() for token in swaps)
    )


def _rewritten(text: str, swaps: dict[Token, str]) -> str:
    parts, at = [], 0
    for token, new in swaps.items():
        between = text[at : token.start]
        if token.lower in words.NOUNS and (article := _ARTICLE.search(between)):
            # "An actress" stays "an actor", but a swap may change the first sound.
            fitting = article[1][0] + ("n" if new[0].lower() in "aeiou" else "")
            between = between[: article.start()] + match_case(fitting, article[1]) + article[2]
        parts += [between, new]
        at = token.end
    return "".join(parts) + text[at:]
