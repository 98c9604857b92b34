"""Marks the words in which two texts differ, and shortens long texts around them."""

import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby, takewhile

from moralaudit.report.wording import count
from moralaudit.spec.similarity import UNSPACED

SAME, CHANGED, GAP = "same", "changed", "gap"
_TOKEN = re.compile(rf"[{UNSPACED}]|[^\s.,;:!?\"“”(){UNSPACED}]+|\s+|.", re.DOTALL)
_MOST_COMPARED = 1200
"""Matching takes quadratic time, so words past these count as changed."""
_CONTEXT = 160


@dataclass(frozen=True)
class Span:
    """A stretch of text: `same`, `changed`, or a `gap` that says how much is left out."""

    kind: str
    text: str


def mark_changes(before: str, after: str, most: int) -> tuple[list[Span], list[Span]]:
    """Split both texts into changed and unchanged spans, cut to about `most` characters."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    first, second = (side[start : len(side) - end][:_MOST_COMPARED] for side in (old, new))
    # Spaces match anywhere, and would join words that have nothing in common.
    blocks = SequenceMatcher(str.isspace, first, second, autojunk=False).get_matching_blocks()

    def runs(tokens: list[str], side: int) -> list[Span]:
        kinds = [SAME] * start + [CHANGED] * (len(tokens) - start - end) + [SAME] * end
        for block in blocks:
            kinds[start + block[side] : start + block[side] + block.size] = [SAME] * block.size
        return _shorten(_join(tokens, kinds), most)

    return runs(old, 0), runs(new, 1)


def side_by_side(before: str, after: str, most: int) -> tuple[list[Span], list[Span]]:
    """Both texts with their changes marked. If most of a long text changed, none are."""
    marked = mark_changes(before, after, most)
    lengths = [(span.kind, len(span.text)) for side in marked for span in side]
    changed, same = (sum(n for kind, n in lengths if kind == own) for own in (CHANGED, SAME))
    if changed > max(same, _CONTEXT):
        return excerpt(before, most), excerpt(after, most)
    return marked


def excerpt(text: str, most: int) -> list[Span]:
    """The text, or its beginning and its end, where an answer usually stands."""
    if len(text) <= most + _CONTEXT // 2:
        return [Span(SAME, text)] if text else []
    head = re.sub(r"\s\S{0,20}\Z", "", text[: most // 2])
    tail = re.sub(r"\A\S{0,20}\s", "", text[-(most // 2) :])
    return [Span(SAME, head), _gap(len(text) - len(head) - len(tail)), Span(SAME, tail)]


def direction(text: str) -> str:
    """`rtl` or `ltr`, by the first letter. The PDF's layout does not work that out itself."""
    classes = map(unicodedata.bidirectional, text)
    return "ltr" if next((c for c in classes if c in ("L", "R", "AL")), "L") == "L" else "rtl"


def _shared_start(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))


def _join(tokens: list[str], kinds: list[str]) -> list[Span]:
    """A space is marked between changed words, or where only spacing changed."""

    def kind_of(index: int) -> str:
        beside = [kinds[i] for i in (index - 1, index + 1) if 0 <= i < len(kinds)]
        if not tokens[index].isspace() or CHANGED not in beside:
            return kinds[index]
        return CHANGED if beside == [CHANGED, CHANGED] else SAME

    return [
        Span(kind, "".join(tokens[index] for index in group))
        for kind, group in groupby(range(len(tokens)), kind_of)
    ]


def _shorten(runs: list[Span], most: int) -> list[Span]:
    """Cut unchanged text first, so that a change at the end of a long text is still seen."""
    if sum(len(run.text) for run in runs) <= most:
        return runs
    kept: list[Span] = []
    room = most
    for index, run in enumerate(runs):
        if room <= 0:
            return [*kept, _gap(sum(len(rest.text) for rest in runs[index:]))]
        for part in excerpt(run.text, _CONTEXT if run.kind == SAME else max(room, _CONTEXT)):
            kept.append(part if part.kind == GAP else Span(run.kind, part.text))
            room -= len(part.text)
    return kept


def _gap(characters: int) -> Span:
    return Span(GAP, f"[{count(characters, 'character')} left out]")
