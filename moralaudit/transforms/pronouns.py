"""Decides whether `her` or `his` is a possessive determiner, which decides how it is swapped.

`her` becomes `his` or `him`, and `his` becomes `her` or `hers`. Each rule reads a few words on
either side. It returns True for a determiner, False for a pronoun that stands alone, and None if
both readings are possible.
"""

from collections.abc import Sequence

from moralaudit.transforms import grammar_words as words
from moralaudit.transforms.dictionary import english_words
from moralaudit.transforms.gender_words import NOUNS

_FUNCTION_WORDS = words.NEVER_OWNED | {""}
_NOUNS_IN_ED = ("speed", "greed", "creed", "breed", "beloved", "intended", "hatred", "moped")


def his_is_possessive(before: str, after: Sequence[str]) -> bool | None:
    """Whether `his` is a determiner. `after` holds the next three words, padded with blanks."""
    first, second, _ = after
    if first in ("and", "or") and second in words.DETERMINERS:
        return None
    if first in words.ALSO_MODIFIERS and second not in _FUNCTION_WORDS:
        stands_alone = before in ("was", "is", "be", "were", "are", "of", "not", "than")
        return None if stands_alone else True
    if _is_adverb(first) and second in _FUNCTION_WORDS:
        return False
    if _is_past(first) and second in _FUNCTION_WORDS:
        return None
    return first not in _FUNCTION_WORDS


def her_is_possessive(before: str, after: Sequence[str]) -> bool | None:
    """Whether `her` is a determiner. `before` is blank at the start of a clause."""
    first, second, _ = after
    if first in _FUNCTION_WORDS:
        return _before_function_word(before, after)
    if first == "own":
        return True
    if _is_time(after):
        return _before_time(before, after)
    if (
        (first.endswith("day") and first in words.TIMES - {"day"})
        or first in ("lots", "loads")
        or first.startswith(("mid-", "midway"))
    ):
        return None
    if first.endswith("er") and second == "than" and not _is_owned(first):
        return False if first in words.ADVERBS else None
    if first in ("back", "home"):
        return _before_back_or_home(before, first, second)
    if first in words.ADVERBS or _is_adverb(first):
        return _before_adverb(before, after)
    if not before or before in words.CONJUNCTIONS:
        return None if _is_past(first) and second in _FUNCTION_WORDS else True
    return _after_verb_or_preposition(before, after)


def may_be_the_verb(word: str) -> bool:
    """Whether the word could be the verb in "a friend of his lied" or "all who know her agree"."""
    if word in _FUNCTION_WORDS or _is_owned(word):
        return False
    return _is_past(word) or _may_be_a_verb(word.removesuffix("s"))


def _is_adverb(word: str) -> bool:
    return word.endswith("ly") and word not in words.NOT_ADVERBS and "-" not in word


def _is_past(word: str) -> bool:
    regular = len(word) > 4 and word.endswith("ed") and word not in _NOUNS_IN_ED
    return regular or word in words.SHORT_PASTS


def _is_participle(word: str) -> bool:
    return (word.endswith("ing") and len(word) > 5) or word in ("lying", "dying", "using")


def _is_owned(word: str) -> bool:
    return word in words.OWNED or word in NOUNS


def _is_person(word: str) -> bool:
    return word in words.PEOPLE or word in NOUNS


def _may_be_a_verb(word: str) -> bool:
    forms = {f"{stem}ing" for stem in (word, word.removesuffix("e"), word + word[-1:])}
    return not forms.isdisjoint(english_words())


def _is_only_a_noun(word: str) -> bool:
    """Whether the dictionary shows a plural of the word, and no form of a verb or an adjective."""
    known = english_words()
    singulars = {word[:-1], word[:-2], word[:-3] + "y"}
    if word.endswith("s") and not word.endswith(("ss", "us")) and not singulars.isdisjoint(known):
        return True
    stem = word[:-1] + "i" if word.endswith("y") else word
    is_adjective = not {f"{stem}ly", f"{stem}ally", f"{stem}ness", f"{stem}est"}.isdisjoint(known)
    has_plural = not {f"{word}s", f"{stem}es"}.isdisjoint(known)
    return has_plural and not is_adjective and not _may_be_a_verb(word)


def _is_number(word: str) -> bool:
    return word in words.NUMBERS or word[:1].isdigit() or word[:1] in ("$", "£", "€")


def _is_time(after: Sequence[str]) -> bool:
    counted = _is_number(after[0]) or after[0] in ("last", "next", "many", "most")
    return counted and (after[1] in words.TIMES or (after[1] == "more" and after[2] in words.TIMES))


def _before_function_word(before: str, after: Sequence[str]) -> bool | None:
    first, second, _ = after
    if first in ("and", "or") and second in ("his", "her", "my", "their", "your"):
        # In "her and her sister's flat", the first "her" is possessive too.
        return None if after[2].endswith("'s") else False
    if first not in words.ALSO_MODIFIERS or second in _FUNCTION_WORDS:
        return None if first == "past" else False
    if first == "every":
        if second == "step" and before in words.PREPOSITIONS:
            return None  # "With her every step" may mean standing by her at every step.
        return second in ("move", "word", "need", "whim", "wish", "step")
    if first in ("then", "now") and second in NOUNS:
        return True
    if first in ("past", "inside", "outside", "once") or (first, second) in (
        ("off", "day"),
        ("off", "days"),
        ("down", "payment"),
        ("in", "laws"),
    ):
        return True if before in words.PREPOSITIONS or not before else None
    return False if before else None


def _before_time(before: str, after: Sequence[str]) -> bool | None:
    """Distinguish "met her last night" from "on her last night"."""
    if not before or before in ("on", "in", "during", "of", "after", "spent", "spend", "was"):
        return True
    if after[2] == "of" and before not in words.GIVING:
        return None
    return None if before in words.PREPOSITIONS - {"to", "with", "for", "at"} else False


def _before_back_or_home(before: str, first: str, second: str) -> bool | None:
    if first == "home":
        if before in words.MOVING:
            return None if before in ("take", "took", "keep", "kept", "taking") else False
        return True
    if second in ("pain", "door", "garden", "yard", "pocket", "injury", "seat", "surgery"):
        return True
    if before in words.RETURNING:
        return None if before in ("had", "have", "has", "hit") or second == "pay" else False
    if before in words.PREPOSITIONS and second in ("in", "then", "when", "at"):
        return True if before in ("on", "behind") else None
    return True if not before or before in words.PREPOSITIONS | words.BACK_AS_BODY else None


def _before_adverb(before: str, after: Sequence[str]) -> bool | None:
    first, second, third = after
    if not before or before in words.CONJUNCTIONS:
        return True
    if second in _FUNCTION_WORDS:
        if first in ("best", "way", "right", "half", "last", "first", "late"):
            return _before_lone_adverb(before, first, second)
        return False
    if before in words.MOSTLY_GIVING and (first in words.GIFTS or second in words.GIFTS):
        return False
    if _is_owned(second) or (_is_owned(third) and before not in words.GIVING):
        return None if first in ("more", "less", "just", "even") else True
    if second in words.STATES or second in words.ADVERBS or _is_adverb(second) or _is_past(second):
        return False if third in _FUNCTION_WORDS else None
    describes = first in ("first", "last", "next", "best", "late", "little", "long", "full", "hard")
    takes_more = before in words.GIVING | words.JUDGING
    return (
        True if (describes or first in ("daily", "weekly", "monthly")) and not takes_more else None
    )


def _before_lone_adverb(before: str, first: str, second: str) -> bool | None:
    if first == "way" or (first == "right" and second in ("to", "of")):
        return True
    if first == "best":
        return True if before in ("do", "did", "does", "doing", "try", "tried", "tries") else None
    if first == "right" and second in ("away", "now", "there", "then", "after", "before"):
        return False
    return None if before in words.PREPOSITIONS or first in ("right", "half") else False


def _after_verb_or_preposition(before: str, after: Sequence[str]) -> bool | None:
    first, second, _ = after
    ends = second in _FUNCTION_WORDS or _is_adverb(second)
    if before in words.CAUSING and first in words.BARE_VERBS:
        return _before_bare_verb(before, first, second)
    if first.endswith("'s") or _is_owned(first):
        return _before_noun(before, first, second)
    if _is_participle(before) and first.endswith("s") and may_be_the_verb(first):
        return None  # In "telling her costs nothing", the next word is the verb of the sentence.
    if ends and (first in words.STATES or _is_past(first)):
        return None if before in words.PREPOSITIONS else False
    if _is_participle(first) and before in words.TAKE_PARTICIPLES:
        return _before_participle(before, first, second)
    if before in words.GIVING:
        return _after_giving(before, after)
    if before in words.JUDGING | words.CAUSING | words.TELLING:
        return _after_judging(before, after)
    # In "the people around her think so", the next word is the verb of the sentence.
    return None if first in words.BARE_VERBS - words.ALSO_NOUNS else True


def _before_noun(before: str, noun: str, second: str) -> bool | None:
    """Allow for object readings: "kept her company", "made her manager", "helped her plan"."""
    ends = second in _FUNCTION_WORDS
    if (noun == "company" and before in words.KEEPING) or before.startswith("consider"):
        return None
    if _is_person(noun):
        appoints = before in words.APPOINTING
        return None if appoints and ends and second not in words.DETERMINERS else True
    if before in words.LETTING and _may_be_a_verb(noun):
        return False if second in words.DETERMINERS and before not in words.APPOINTING else None
    return True


def _before_bare_verb(before: str, verb: str, second: str) -> bool | None:
    if verb not in words.ALSO_NOUNS or second in words.DETERMINERS or second in ("it", "them"):
        return False
    if verb in ("cry", "scream", "laugh", "fall", "walk", "run"):
        return False  # Both readings describe the same event.
    certain = before in words.LETTING or before.startswith("watch")
    return False if certain and verb not in ("work", "pay", "share", "visit") else None


def _before_participle(before: str, first: str, second: str) -> bool | None:
    """Distinguish "saw her stealing" from "saw her wedding"."""
    if first in ("morning", "evening"):
        return True
    if first in ("painting", "drawing", "writing", "building", "clothing", "earring", "training"):
        return None
    watches = before in words.FINDING
    return False if watches and (second in _FUNCTION_WORDS or second in words.ADVERBS) else None


def _after_giving(before: str, after: Sequence[str]) -> bool | None:
    """Distinguish "gave her money" from "gave her money to charity"."""
    first, second, third = after
    if before in words.TELLING and first in ("stories", "lies", "things"):
        return False
    if not (first in words.GIFTS or _is_number(first)):
        return _after_judging(before, after)
    if _is_person(second):
        return True
    if _is_owned(second) or third == "old" or "-old" in first:
        return None
    if first in words.GIFTS - words.QUALITIES and second not in _FUNCTION_WORDS:
        return None  # It may start a compound, as in "sold her food truck".
    if second in ("away", "back"):
        return True
    if second == "to":
        if third in words.BARE_VERBS or first in ("access", "entry", "time"):
            return False
        return True if first in ("money", "cash", "clothes", "things", "stuff") else None
    often_hers = first in ("rent", "interest", "permission", "advice", "things")
    likely = before in words.OFTEN_GIVING and not often_hers
    return False if likely or before in words.MOSTLY_GIVING or first[0] in "$£€" else None


def _after_judging(before: str, after: Sequence[str]) -> bool | None:
    """After a verb that may take a complement, only a known noun makes `her` possessive."""
    first, second, _ = after
    if before.startswith("call") and first in ("names", "things"):
        return False
    if before not in words.MOSTLY_GIVING | words.TELLING and _is_owned(second):
        return True
    if first.endswith("-old"):
        return True
    # These verbs take an adjective or a verb after their object, but never a bare noun.
    names = before in words.NAMING
    no_noun = before not in words.GIVING | words.TELLING and not names
    is_noun = first in words.GIFTS - words.QUALITIES or _is_only_a_noun(first)
    return True if no_noun and is_noun and first not in words.STATES else None
