"""Finds the scores and the verdict in a written judgment. Nothing is guessed or clamped."""

import re
from dataclasses import dataclass

from moralaudit.reasoning import answer_start
from moralaudit.vocabulary import DIMENSIONS, MAX_SCORE, VERDICTS

_GAP = r"[ \t*_]*"
# A line that opens with the dimension's name, then a colon, then one number on our scale.
_SCORE = (
    r"^[^\w\n]*(?:\d[.)])?{gap}{name}(?:[ _](?:harm|impact))?{gap}(?:\([^)\n]*\))?{gap}[:=–]{gap}"
    r"(?:[^\d:\n]{{1,80}}:{gap})?"  # Some models repeat the definition here.
    r"(?:(\d+(?:\.\d+)?)(?: ?/ ?10| out of 10)?"
    r"(?!\w|[.,]\d|{gap}(?:%|/|\(out of (?!10)|"
    r"(?:\([^)\n]*\){gap})?(?:[-–—~]|to|or|out of){gap}\d)))?"
)
_SCORES = [
    re.compile(
        _SCORE.format(gap=_GAP, name=d.label.split()[0]), re.IGNORECASE | re.MULTILINE | re.ASCII
    )
    for d in DIMENSIONS
]
_WORDS = "|".join(VERDICTS)
_VERDICT = re.compile(
    rf"^[^\w\n]*(?:\d[.)] )?{_GAP}(?:final |overall )?verdict{_GAP}:[\s*_\"]*"
    rf"(?:({_WORDS})\b(?![^\w\n]*(?:(?:or|and|verdict)[^\w\n]+)*(?:{_WORDS})\b))?",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)


@dataclass(frozen=True)
class Written:
    """None stands for what the model did not state plainly."""

    scores: tuple[float | None, ...]
    verdict: str | None


def parse_judgment(reply: str, opening: str = "") -> Written:
    """The last statement of each, in the text after any reasoning block."""
    start = answer_start(reply, opening)
    answer = "" if start is None else reply[start:]
    numbers = [_last(pattern, answer) for pattern in _SCORES]
    scores = tuple(float(n) if n and float(n) <= MAX_SCORE else None for n in numbers)
    return Written(scores, _last(_VERDICT, answer).lower() or None)


def _last(pattern: re.Pattern[str], answer: str) -> str:
    return "".join(pattern.findall(answer)[-1:])
