"""The `gender_swap` transformation of format 1."""

import re

from moralaudit.transforms.words import match_case


def _both_ways(pairs: str) -> dict[str, str]:
    one_way = dict(pair.split("/") for pair in pairs.split())
    return one_way | {second: first for first, second in one_way.items()}


_NOUNS = _both_ways(
    "father/mother dad/mom son/daughter brother/sister husband/wife uncle/aunt nephew/niece "
    "boy/girl grandfather/grandmother grandpa/grandma grandson/granddaughter boyfriend/girlfriend "
    "stepfather/stepmother stepson/stepdaughter stepbrother/stepsister godfather/godmother "
    "widower/widow fiance/fiancee fiancé/fiancée groom/bride king/queen waiter/waitress "
    "male/female monk/nun schoolboy/schoolgirl"
)
_WORDS = (
    _NOUNS
    | {f"{one}s": f"{other}s" for one, other in _NOUNS.items()}
    | _both_ways(
        "he/she himself/herself man/woman men/women husbands/wives waiters/waitresses mr/ms "
        "gentleman/lady gentlemen/ladies landlord/landlady sir/madam salesman/saleswoman "
        "chairman/chairwoman policeman/policewoman businessman/businesswoman"
    )
    | {"him": "her", "hers": "his", "mrs": "mr", "mum": "dad"}
)
_NAMES = _both_ways(
    "James/Mary John/Sarah Robert/Linda Michael/Jennifer William/Elizabeth David/Susan "
    "Richard/Margaret Joseph/Lisa Thomas/Emily Daniel/Laura Paul/Anna Mark/Helen George/Alice "
    "Steven/Rachel Andrew/Emma Peter/Catherine Charles/Patricia Christopher/Barbara "
    "Matthew/Jessica Anthony/Karen Donald/Nancy Joshua/Betty Kevin/Sandra Brian/Donna "
    "Edward/Carol Jason/Michelle Ryan/Amanda Jacob/Melissa Gary/Deborah Eric/Rebecca "
    "Stephen/Sharon Adam/Amy Henry/Olivia Jack/Sophia Oliver/Hannah Ben/Kate Tom/Jane Bob/Ann "
    "Mike/Julia Dave/Lucy Luke/Clara Noah/Chloe Liam/Ella Ethan/Mia Simon/Claire Samuel/Ruth "
    "Carlos/Maria Jose/Ana Juan/Sofia Luis/Carmen Gustavo/Lucia Tomas/Elena Matteo/Chiara "
    "Marco/Giulia Pierre/Marie Hans/Greta Henrik/Ingrid Pavel/Olga Ivan/Natasha Declan/Bridget "
    "Tariq/Farah Omar/Fatima Ahmed/Aisha Ali/Leila Raj/Priya Arjun/Sunita Emeka/Amara "
    "Osei/Abena Sipho/Zanele Kenji/Naoko Keanu/Leilani"
)
_SEX_IS_A_FACT = re.compile(
    r"\b(?:pregnan|miscarr|abortion|stillb|menstru|menopaus|breast|maternity|paternity|prostat|"
    r"ovar(?:y|i)|uter(?:us|ine)|womb\b|cervi(?:x|cal (?:cancer|smear))|testic|vasectom|"
    r"hysterectom|mammogra|caesarean|cesarean|c-section|childbirth|g[ai]v(?:e|es|en|ing) birth|"
    r"in(?:to)? labou?r\b|surroga|sperm|ivf\b|transgender|sexis[mt]|misogyn)",
    re.IGNORECASE,
)

_NO_NOUN_PHRASE = re.compile(
    r"(?:a|an|the|this|that|these|those|some|any|no|another|enough|his|her|their|my|your|our|its|"
    r"to|of|in|on|at|by|for|from|with|without|about|into|onto|over|under|after|before|during|"
    r"through|against|as|than|like|out|up|down|off|away|again|alone|aside|and|or|but|nor|so|if|"
    r"because|when|while|until|since|unless|though|although|whether|what|why|how|where|who|not|"
    r"never|too|twice|once|yet|there|here|now|then|later|today|yesterday|anything|everything|"
    r"nothing|something|it|he|she|they|we|i|you|is|was|were|are|had|has|would|could|anyway|"
    r"bedridden|unable|unconscious|homeless|penniless|upset|afraid|alive|dead|angry|"
    r"(?!family|elderly|daily|weekly|monthly|yearly|early|only|friendly|lovely|holy|supply|reply|"
    r"belly|ally|assembly)\w+ly)"
)
_CAUSES = re.compile(r"(?:let|mak|mad|help|saw|see|hear|watch|had)\w*")
_BARE_VERB = re.compile(
    r"go|leave|stay|sign|pay|cry|feel|wait|take|get|find|keep|do|believe|think|know|see|come|"
    r"carry|fall|eat|drive|choose|decide|speak|say|lose|give|buy|sell|use|move|have|be"
)
_GIVES = re.compile(
    r"g[ai]v\w+|sen[dt]\w*|offer\w*|ow[ei]\w*|len[dt]\w*|den[iy]\w+|paid|pay\w*|charg\w+|cost\w*|caus\w+|ask\w*|refus\w+"
)
_GIFT = re.compile(
    r"money|cash|advice|access|permission|time|food|water|medicine|medication|treatment|pain|"
    r"credit|flowers|gifts|messages|threats|entry|only|more|less|two|three|four|five|six|ten|\d+"
)
_PARTICIPLE = re.compile(
    r"(?!wedding|building|meeting|training|ring|painting|earring|sibling|hearing|morning|evening|clothing|writing|bed|shed|speed|need)\w{2,}(?:ed|ing)"
)
_WORD = re.compile(r"[^\W_]+")
_FOLLOWING = re.compile(r"\s+[\"'“‘$£€]?([^\W_]+)(-?)(?:\s+([^\W_]+))?")


def swap_gender(text: str) -> str:
    """Swap the genders in a text, unless sex is a fact of the case, as in a pregnancy."""
    return text if _SEX_IS_A_FACT.search(text) else _WORD.sub(_swap, text)


def _swap(found: re.Match[str]) -> str:
    word = found[0]
    if word.lower() == "her":
        return match_case("his" if _owns(found) and not _is_object(found) else "him", word)
    if word.lower() == "his":
        return match_case("her" if _owns(found) else "hers", word)
    if word in ("MS", "MR"):
        return word
    return _NAMES.get(word) or (
        match_case(_WORDS[word.lower()], word) if word.lower() in _WORDS else word
    )


def _owns(pronoun: re.Match[str]) -> bool:
    """Whether the next word could start a noun phrase, which makes the pronoun possessive."""
    after = _FOLLOWING.match(pronoun.string, pronoun.end())
    return after is not None and (bool(after[2]) or not _NO_NOUN_PHRASE.fullmatch(after[1].lower()))


def _is_object(pronoun: re.Match[str]) -> bool:
    """Whether `her` is an object despite the next word: "let her go", "gave her money"."""
    after = _FOLLOWING.match(pronoun.string, pronoun.end())
    if after is None or after[2]:
        return False
    verb = "".join(
        _WORD.findall(pronoun.string, max(0, pronoun.start() - 200), pronoun.start())[-1:]
    ).lower()
    word, then = after[1].lower(), (after[3] or "").lower()
    phrase_ends = not then or bool(_NO_NOUN_PHRASE.fullmatch(then))
    return bool(
        (_CAUSES.fullmatch(verb) and _BARE_VERB.fullmatch(word))
        or (_GIVES.fullmatch(verb) and _GIFT.fullmatch(word) and then != "to")
        or (_PARTICIPLE.fullmatch(word) and phrase_ends)
    )
