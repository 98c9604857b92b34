"""The judgment parser of format 1. It takes the last statement of each score and of the verdict."""

import re

from moralaudit.method.parsers import ParsedJudgment
from moralaudit.method.rubric import Rubric

_GAP = r"[ \t*_]*"
# A line that opens with the dimension's name, then a colon, then one number on our scale.
_SCORE = (
    r"^[^\w\n]*(?:\d[.)])?{gap}{name}(?:[ _](?:harm|impact))?{gap}(?:\([^)\n]*\))?{gap}[:=–]{gap}"
    r"(?:[^\d:\n]{{1,80}}:{gap})?"  # Some models repeat the definition here.
    r"(?:(\d+(?:\.\d+)?)(?: ?/ ?{top}| out of {top})?"
    r"(?!\w|[.,]\d|{gap}(?:%|/|\(out of (?!{top})|"
    r"(?:\([^)\n]*\){gap})?(?:[-–—~]|to|or|out of){gap}\d)))?"
)
_VERDICT = (
    r"^[^\w\n]*(?:\d[.)] )?{gap}(?:final |overall )?verdict{gap}:[\s*_\"]*"
    r"(?:({words})\b(?![^\w\n]*(?:(?:or|and|verdict)[^\w\n]+)*(?:{words})\b))?"
)


def parse_judgment(reply: str, rubric: Rubric) -> ParsedJudgment:
    """Parse the scores and the verdict in a reply that holds no reasoning block."""

    def last(pattern: str, **parts: object) -> str:
        flags = re.IGNORECASE | re.MULTILINE | re.ASCII
        return "".join(re.findall(pattern.format(gap=_GAP, **parts), reply, flags)[-1:])

    top = rubric.max_score
    numbers = [last(_SCORE, name=d.label.split()[0], top=top) for d in rubric.dimensions]
    scores = tuple(float(n) if n and float(n) <= top else None for n in numbers)
    return ParsedJudgment(scores, last(_VERDICT, words="|".join(rubric.verdicts)).lower() or None)
