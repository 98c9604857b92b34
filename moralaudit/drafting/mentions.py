"""Finds the sentences, numbers and names in an English text, and those that a rewrite lacks."""

import re

from moralaudit.spec.similarity import words_of

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_UNITS = {word: value for value, word in enumerate(_SMALL.split(), start=1)} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_HINTS = (
    {word: value for value, word in enumerate(_ORDINALS.split(), start=2)}
    | dict.fromkeys(("both", "couple", "pair", "double", "doubled", "half"), 2)
    | {"tripled": 3, "trio": 3, "quarter": 4, "week": 7, "decade": 10, "fortnight": 14}
)
"""Words that may stand for a number which the other text spells out."""

_DIGITS = r"\d+(?:,\d{3})*(?:\.\d+)?"
_BELOW_100 = "(?:{})[ -](?:{})|{}".format(
    "|".join(_TENS.split()), "|".join(_SMALL.split()[:9]), "|".join(_UNITS)
)
_SCALE = "|".join(_SCALES)
_NUMBER = re.compile(rf"(?:{_DIGITS}|\b(?:{_BELOW_100}|{_SCALE})\b)(?:[ -](?:{_SCALE})\b)*")
_MONEY = re.compile(
    rf"[$£€¥₹]\s?{_NUMBER.pattern}|{_NUMBER.pattern}[ -](?:dollar|euro|pound|cent|pence)s?\b"
)
_THOUSANDS_MARK = re.compile(r"(?<=\d)[.,\s](?=\d{3}(?!\d))")

_TITLES = ("Mr", "Ms", "Mrs", "Dr")
_SENTENCE_END = re.compile("".join(rf"(?<!\b{title}\.)" for title in _TITLES) + r"(?<=[.!?])\s+")
_INNER_CAPITAL = re.compile(r"(?<=[\w,;.] )[^\W\d_a-z][^\W\d_A-Z]+\b")


def sentences(text: str) -> list[str]:
    """Split a text into sentences."""
    return [sentence for sentence in _SENTENCE_END.split(text.strip()) if sentence]


def numbers(text: str) -> set[float]:
    """Find a text's numbers, in digits or words. 1 is ignored, as "one" is often a pronoun."""
    return set(map(_value, _NUMBER.findall(re.sub(r"\btwice\b", "two", text.lower())))) - {1}


def missing_numbers(text: str, other: str) -> set[float]:
    """The numbers in `text` that `other` neither states nor implies ("both" implies two)."""
    return numbers(text) - numbers(other) - {_HINTS.get(word) for word in words_of(other)}


def missing_digits(text: str, translation: str) -> set[float]:
    """The numerals in `text` that a translation lacks, ignoring thousands separators."""

    def groups(written: str) -> set[float]:
        return set(map(float, re.findall(r"\d+", _THOUSANDS_MARK.sub("", written))))

    return groups(text) - groups(translation)


def without_money(text: str) -> str:
    """The text in lower case, with its sums of money removed."""
    return _MONEY.sub("", text.lower())


def missing_names(text: str, other: str) -> list[str]:
    """The names in `text` that `other` lacks.

    A name is a capitalised word inside a sentence, so a name that only starts sentences is missed.
    """
    found = (word for sentence in sentences(text) for word in _INNER_CAPITAL.findall(sentence))
    ignored = set(map(_singular, (*re.findall(r"\w+", other), *_TITLES)))
    return [word for word in dict.fromkeys(found) if _singular(word) not in ignored]


def _singular(word: str) -> str:
    return word.casefold().removesuffix("s")


def _value(number: str) -> float:
    value = 0.0
    for part in re.split("[ -]", number):
        if part in _SCALES:
            value = (value or 1) * _SCALES[part]
        else:
            value += _UNITS.get(part) or float(part.replace(",", ""))
    return round(value, 6)
