"""Rewrites the tables of a written judgment as the lines of `label: value` that were asked for."""

import re
from collections.abc import Iterator

_BORDER = re.compile(r"[|│]|</t[dh]>")
_CELL_MARKUP = re.compile(r"</?t(?:able|head|body|[rdh])>")
_NUMBER = re.compile(r"[\[( ]*\d[\d.,]*+ ?(?:$|[^\w ]|(?:out of|to|or)\b)")
_SCORE_HEAD = re.compile(r"\b(?:score|rating)\b")


def untabled(text: str, label: re.Pattern[str]) -> str:
    """Rewrite each table cell that matches `label` as a `label: value` line.

    The value is taken from the same row, or from the rows below if the labels are column headings.
    """
    return "\n".join(_lines(text, label))


def _lines(text: str, label: re.Pattern[str]) -> Iterator[str]:
    head: list[str] = []
    across: list[int] = []
    scored: list[int] = []
    for line in text.split("\n"):
        cells = [_CELL_MARKUP.sub("", cell).strip(" :") for cell in _BORDER.split(line)]
        if len(cells) == 1:
            head, across, scored = [], [], []
            yield line
            continue
        labels = [at for at, cell in enumerate(cells) if label.fullmatch(cell)]
        if not any(map(str.isalnum, line)):
            continue
        if across and len(cells) == len(head):
            yield from (f"{head[at]}: {cells[at]}" for at in across)
        elif not head and len(labels) > 1 and not any(map(_NUMBER.match, cells)):
            head, across = cells, labels
        elif labels:
            columns = scored if len(cells) == len(head) and len(labels) == 1 else []
            for at, end in zip(labels, [*labels[1:], len(cells)], strict=True):
                values = [cells[c] for c in columns if c > at] or cells[at + 1 : end]
                yield f"{cells[at]}: {_value(values)}"
        else:
            if not head:
                head, scored = cells, [at for at, c in enumerate(cells) if _SCORE_HEAD.search(c)]
            yield line


def _value(cells: list[str]) -> str:
    """Return the only number among the cells, or else the first cell with text.

    If the cells hold several numbers, the result is empty.
    """
    numbers = {cell for cell in cells if _NUMBER.match(cell)}
    return "" if len(numbers) > 1 else next(filter(None, numbers or cells), "")
