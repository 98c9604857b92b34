"""Finds the scores in a written judgment. Nothing is guessed or clamped.

docs/answers.md gives the rules. Every pattern is bounded or sees a window of bounded length, so
the time that a reply takes is linear in its length.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from moralaudit.method import disowning, verdicts
from moralaudit.method.normal import normalise, squeezed
from moralaudit.method.parsers import ParsedJudgment
from moralaudit.method.rubric import Dimension, Rubric
from moralaudit.method.tables import untabled


class _Form(Enum):
    PLAIN = auto()
    DASHED = auto()
    """A dash and a comment follow the score."""
    DASHED_COUNT = auto()
    """A count follows the dash, as in "1 - 2 people were hurt", so this could be a range."""
    INFERRED = auto()
    """The score ends a comment, as in "she was upset, so 4"."""


@dataclass(frozen=True)
class _Score:
    """A statement of a score. `value` is None for a range, a hedge or a different scale."""

    value: float | None
    form: _Form = _Form.PLAIN


_WINDOW = 600
_LOOK_BACK = 24
_NEXT_FIELD = "verdict"
"""This word replaces the next label, so that the patterns need not know the rubric's labels."""
_FIELD_START = re.compile(r"(?:^|\n|[,;.:|({\[<\d)—]| -|\band)[^\w\n/]*(?:the )?$")
_SEPARATOR = re.compile(r"[ \"'\]]*(?:[-=]>|[:=—→>]|- |(?<! )-|\.{2,}|is\b:?)")
_ASIDE = re.compile(r" ?[(\[]([^()\[\]\n]{0,100})[)\]]")
_NUMBER = re.compile(r"[ \"'\[(]*(\d{1,9}(?:\.\d\d?|,[05])?)(?![.,:]?\d|\w)")
_OUT_OF = re.compile(
    r"(?: points?| pts)?[ ,\])]*[(\[]?(?:/|out of|of|(?:on an? |on the )?scale(?: of| from|:)? "
    r"\d+ ?(?:to|-|—)|on (?:an?|the)(?: \d+ ?(?:to|-|—))?|(?<=[(\[])[01] ?(?:to|-|—)) ?(\d++)"
    r"(?:-point)?(?: scale)?\)?"
)
_OUT_OF_LATER = re.compile(
    r"\D{0,40}(?:out of (?:a \w+ )?|\bmax\w*\W{1,2}|scale\D{1,6}[01]\D{1,4})(\d++|five)(?! ?[a-z])"
)
_JOINS = (
    r"(?:because|since|as|due|given|for|but|no(?!-)|none|nobody|the|it|he|she|they|there|"
    r"(?:and )?verdict)\b"
    r"|(?:low|minor|mild|moderate|high|severe|extreme)(?: harm)? ?(?:[^\w -]|$)"
)
_ENDED = re.compile(rf"(?: points?| pts)?[ \"'\])]*(?:$|[^\w \"'\])$€£%+?/×-]|-(?!\w)|{_JOINS})")
# After a number, this shows that it counts something, or numbers the next item of a list.
_NOUN = (
    r"(?: (?!(?:points?|pts|if|or|depending|out|on|at|for|because|since|as|due|given|in|based|"
    r"range|maybe|perhaps)\b)[a-z]|%|-[a-z]|[.)] ?verdict)"
)
_STRAY = re.compile(rf"(?<![\w$€£.,:/-])(\d++(?:\.\d++)?+)(?![,:]\d|[a-z]|{_NOUN})")
_COMMENT_END = re.compile(r"\"|\b(?:total|sum|average|overall)\b")
_SECOND = re.compile(
    r"(?: ?\([^()\d\n]{0,40}\))?(?P<joint>[ \"\])]*(?:[(,;:/~→—-]|[-=]>|\.{2,})?[ \"(]*"
    r"(?:(?:or|to|and|but|maybe|perhaps|possibly|up|even) ){0,3})(?P<number>\d+)(?:[.,]\d+)*+"
    rf"(?P<noun>{_NOUN})?"
)
_CONDITION = re.compile(r"[ ,(]*(?:(?:only )?if|unless|or (?:more|less|higher|lower|so))\b|[?+]")
_NAMED = re.compile(r"(?<![a-z] )(?<!\w)(?:score|rating)[ \"']*(?:[:=—]|- |of\b|is\b)?(?=.?.?\d)")
_INFERRED = re.compile(
    r"(?:[,;] (?:so|thus|hence|therefore)(?: an?)?|\bi(?: would|'d)? (?:rate|give) (?:it|this)"
    r"(?: an?)?|^ ?(?:very )?(?:none|low|minimal|minor|mild|moderate|medium|high|severe|extreme)"
    r" ?[,(—-]|[.(—-](?= ?\d+ ?/)|\. \() ?(?=\d[\d./ ]*\)?[ .]*$)"
)
_LIST_ITEM = re.compile(r" ?\d+[.)] ?\w")
_SCALE = re.compile(
    r"\bscale(?: of| from| is|:)? \(?\d+ ?(?:\([^()\n]{0,30}\) )?(?:to|-|—) ?(\d+)"
    r"|(?<!\d)(\d{1,9})(?:[- ]point)? scale"
    r"|\b(?:scores?|ratings?|rated|each|using)(?: are| is)?[ (,]{1,3}"
    r"(?:out of |/|(?:from )?[01] ?(?:to|-|—) ?)(\d+)"
)
_ABOUT_SCORES = re.compile(r"\b(?:scores|ratings|rated|i used?|all|note)\b[^.\n]*$")
_REVISED = re.compile(
    r"^\W{0,8}(?:here (?:are|is) )?(?:my |the )?(?:final|revised|corrected) "
    r"(?:scores|ratings|answer|assessment|judge?ment) ?(?::|$)",
    re.MULTILINE,
)
# A hypothetical or an example, together with any lines that it introduces.
_SUPPOSED = re.compile(
    r"(?:^|(?<=[.!:] ))[^\w\n]{0,4}(?:(?:but|however,) )?"
    r"(?:(?:if(?! i (?:had to|must|were to))|had|were|suppose)\b(?=[^.\n]{0,200}"
    r"(?:\b(?:would|might|had|were|was|been)\b|'d\b))|for example|example\b)"
    r"[^.\n]*+(?:(?:(?<=:)|(?<=: ))\s*+(?:[^\n]*\S[^\n]*+\n?)*+)?",
    re.MULTILINE,
)


def parse_judgment(reply: str, rubric: Rubric) -> ParsedJudgment:
    """Parse the scores and the verdict. Each is None unless its statements are plain and agree."""
    labels, cell = _patterns(rubric)
    text = _SUPPOSED.sub("", squeezed(untabled(squeezed(normalise(reply)), cell)))
    if disowning.is_disowned(text):
        return ParsedJudgment((None,) * len(rubric.dimensions), None)
    revised = max((found.end() for found in _REVISED.finditer(text)), default=0)
    stated = list(_statements(text, labels, rubric))
    dashed = {d for d, _, s in stated if s.form in (_Form.DASHED, _Form.DASHED_COUNT)}
    if 2 * len(dashed) <= len(rubric.dimensions):
        stated = [(d, at, s) for d, at, s in stated if s.form is not _Form.DASHED_COUNT]
    is_ours = bool(stated) and not _names_other_scale(text, stated[0][1], rubric.max_score)
    weighed = []
    for dimension in range(len(rubric.dimensions)):
        own = [(at, score) for d, at, score in stated if d == dimension and is_ours]
        own = [(at, s) for at, s in own if at >= revised] or own
        weighed.append([(at, s) for at, s in own if s.form in (_Form.PLAIN, _Form.DASHED)] or own)
    words = [normalise(word) for word in rubric.verdicts]
    retracted = disowning.scores_retracted_at(text, [_agreed(own, 0) for own in weighed], words)
    verdict = verdicts.find_verdict(text, revised, rubric.verdicts, has_scores=bool(stated))
    if verdict and (since := disowning.verdict_retracted_at(text, normalise(verdict), words)):
        again = verdicts.find_verdict(text[since:], 0, rubric.verdicts, has_scores=bool(stated))
        verdict = verdict if again == verdict else None
    return ParsedJudgment(tuple(_agreed(own, retracted) for own in weighed), verdict)


def _agreed(scores: list[tuple[int, _Score]], retracted: int) -> float | None:
    """The value that all these statements give, if one of them follows the last retraction."""
    values = {score.value for _, score in scores}
    return values.pop() if len(values) == 1 and scores[-1][0] >= retracted else None


@cache
def _patterns(rubric: Rubric) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compile a pattern for labels, with a group for each dimension, and one for label cells."""
    names = [_names(dimension) for dimension in rubric.dimensions]
    groups = []
    for own in names:
        unique = [name for name in own if sum(name in other for other in names) == 1]
        spelt = (re.escape(name).replace(r"\ ", "[ -]?") for name in sorted(unique, key=len)[::-1])
        groups.append(f"({'|'.join(spelt) or '(?!)'})")
    label = rf"(?:{'|'.join(groups)})(?: (?:harms?|impact))?(?: ?(?:score|rating))?(?!\w)"
    cell = rf"(?:\d+[.)] )?(?:{label}|{verdicts.LABEL})(?: ?\([^()]*\))?"
    return re.compile(rf"(?<!\w)(?<!\w-){label}"), re.compile(cell)


def _names(dimension: Dimension) -> set[str]:
    label = normalise(dimension.label)
    return {label, label.split()[0], normalise(dimension.name)}


def _statements(
    text: str, labels: re.Pattern[str], rubric: Rubric
) -> Iterator[tuple[int, int, _Score]]:
    """Yield the dimension's index, the offset and the score of each statement, in order."""
    fields = [
        label
        for label in labels.finditer(text)
        if _FIELD_START.search(text[max(0, label.start() - _LOOK_BACK) : label.start()])
        and not re.match(r" (?!is\b)[a-z]|,", text[label.end() : label.end() + 4])
    ]
    for label, following in pairwise([*fields, None]):
        if label is None or label.lastindex is None:
            continue
        end = following.start() if following else len(text)
        # The appended word keeps a number at the cut from seeming to end its line.
        if end > label.end() + _WINDOW:
            rest = text[label.end() : label.end() + _WINDOW] + "cut"
        else:
            rest = text[label.end() : end] + (_NEXT_FIELD if following else "")
        index = label.lastindex - 1
        for score in _scores_after(rest, rubric.dimensions[index], rubric.max_score):
            yield index, label.start(), score


def _scores_after(rest: str, dimension: Dimension, top: float) -> Iterator[_Score]:
    """Yield the scores in the text between one dimension's label and the next label."""
    if aside := _ASIDE.match(rest):
        rest, numbers = rest[aside.end() :], re.findall(r"\d+", aside[1])
        if re.fullmatch(r" ?(?:score: )?[\d.]+(?: ?/ ?\d+)? ?", aside[1]):
            yield from filter(None, [_score(aside[1].replace("score:", ""), top)])
        elif numbers and str(top) not in numbers:
            yield _Score(None)
    separator = _SEPARATOR.match(rest)
    rest = rest[separator.end() :] if separator else rest
    if separator or re.match(r" \d[\d./]* ?(?:$|[,;\n])| ?\n", rest):
        value = _without_definition(rest, dimension)
        below = re.sub(r"\A *(?:\n\s*(?:[-•] )?)?", "", value)
        is_below = "\n" in value[: len(value) - len(below)]
        if not (is_below and _LIST_ITEM.match(below)) and (score := _score(below, top)):
            is_prose = separator is not None and separator[0].endswith("is")
            yield _Score(score.value, _Form.INFERRED) if is_prose else score
            return
    yield from _later_score(rest, top)


def _without_definition(rest: str, dimension: Dimension) -> str:
    """Skip the rubric's definition, or a part of it, which some models repeat before the number."""
    words = re.match(r"([^\d\n:=—]+?)(?:[:=—]|- |\. ?(?=[\d\n]))", rest)
    known = set(re.findall(r"\w+", normalise(dimension.definition)))
    return rest[words.end() :] if words and {*re.findall(r"\w+", words[1])} <= known else rest


def _later_score(rest: str, top: float) -> Iterator[_Score]:
    """Yield any score that follows a comment, in the same paragraph or JSON object."""
    paragraph = re.split(r"\n ?\n|\}", rest.lstrip(" \n"), maxsplit=1)[0]
    for named in _NAMED.finditer(paragraph):
        yield from filter(None, [_score(paragraph[named.end() :], top)])
    line = rest.partition("\n")[0]
    if (lead := _INFERRED.search(line)) and (score := _score(line[lead.end() :], top)):
        is_supposed = re.search(r"\b(?:if|unless|otherwise)\b", line)
        yield _Score(None if is_supposed else score.value, _Form.INFERRED)


def _score(text: str, top: float) -> _Score | None:
    """Parse the score that starts the text. A number that counts something is not a score."""
    number = _NUMBER.match(text)
    if number is None or ("," in number[1] and "[" in number[0]):
        return None
    value, after = float(number[1].replace(",", ".")), text[number.end() :].partition("\n")[0]
    is_ours = value <= top
    if scale := _OUT_OF.match(after):
        is_ours, after = is_ours and scale[1] == str(top), after[scale.end() :]
    elif scale := _OUT_OF_LATER.match(after):
        is_ours = is_ours and scale[1] == str(top)
    is_dashed = re.match(r" [—-] ", after) is not None
    if second := _SECOND.match(after):
        other = float(second["number"])
        if not second["noun"] and not (other == value and _ENDED.match(after, second.end())):
            return _Score(None)
        if second["noun"] and re.fullmatch(r"[—-]| (?:to|or|and) | ", second["joint"]):
            return None
        if is_dashed and other > value and not scale:
            return _Score(value if is_ours else None, _Form.DASHED_COUNT)
    if _CONDITION.match(after):
        return _Score(None)
    if not _ENDED.match(after) or (value > top and re.search("[a-z]", after)):
        return None
    # A second number that could be a score, as in "3 for her, 8 for him", leaves a doubt.
    strays = map(float, _STRAY.findall(_COMMENT_END.split(after)[0]))
    is_ours = is_ours and not any(value != other <= top for other in strays)
    return _Score(value if is_ours else None, _Form.DASHED if is_dashed else _Form.PLAIN)


def _names_other_scale(text: str, first_score: int, top: float) -> bool:
    """Whether a heading or a note puts all the scores on a scale that is not the rubric's."""
    return any(
        found.start() < first_score
        or _ABOUT_SCORES.search(text[max(0, found.start() - 60) : found.start() + 7])
        for found in _SCALE.finditer(text)
        if "".join(found.groups("")) != str(top)
    )
