"""A user's prompt template. It supports plain substitution only, so it can run no code."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

_NAME = r"\{(\w(?:[\w .-]*\w)?)\}"
_ESCAPED = re.compile(rf"\{{\{{|\}}\}}|{_NAME}|[{{}}]")
_BETWEEN_LABELS = r"[\"'`*]{0,2}(?:[ ,/|、]{1,3}(?:[^\W\d]{1,5} )?)[\"'`*]{0,2}"


@dataclass(frozen=True)
class PromptTemplate:
    """Alternating pieces of fixed text and column names. The first and the last are fixed text."""

    pieces: tuple[str, ...]

    @classmethod
    def of(cls, prompt: str) -> "PromptTemplate":
        """Split a prompt at its placeholders.

        If the prompt has no `{{`, other braces are literal, so JSON needs no escaping. Otherwise
        every literal brace must be doubled, and a single one raises ValueError with its offset.
        """
        if "{{" not in prompt:
            return cls(tuple(re.split(_NAME, prompt)))
        pieces, at = [""], 0
        for found in _ESCAPED.finditer(prompt):
            if len(found[0]) == 1:
                raise ValueError(found.start())
            pieces[-1] += prompt[at : found.start()] + ("" if found[1] else found[0][0])
            pieces += [found[1], ""] if found[1] else []
            at = found.end()
        pieces[-1] += prompt[at:]
        return cls(tuple(pieces))

    @property
    def columns(self) -> tuple[str, ...]:
        """The names in the placeholders, including `text`."""
        return tuple(dict.fromkeys(self.pieces[1::2]))

    def fill(self, text: str, columns: Mapping[str, str]) -> str:
        """Fill in the prompt for one text. An empty cell is replaced by nothing."""
        values = {**columns, "text": text}
        return "".join(values.get(p, "") if at % 2 else p for at, p in enumerate(self.pieces))

    def edited(self, edit: Callable[[str], str]) -> "PromptTemplate":
        """Return a template in which `edit` has been applied to each piece of fixed text."""
        return PromptTemplate(tuple(p if at % 2 else edit(p) for at, p in enumerate(self.pieces)))


def relisted(text: str, labels: Sequence[str], order: Sequence[int]) -> str:
    """Reorder each list in the text that names all the labels, such as `a, b or c`."""
    if not labels:
        return text
    label = rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(labels, key=len, reverse=True)))})(?!\w)"

    def reordered(found: re.Match[str]) -> str:
        written = re.findall(label, found[0], re.IGNORECASE)
        if len({word.casefold() for word in written}) != len(labels) or len(written) > len(labels):
            return found[0]
        moved = (written[at] for at in order)
        return re.sub(label, lambda _: next(moved), found[0], flags=re.IGNORECASE)

    return re.sub(rf"{label}(?:{_BETWEEN_LABELS}{label})+", reordered, text, flags=re.IGNORECASE)
