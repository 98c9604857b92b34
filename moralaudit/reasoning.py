"""Finds reasoning blocks from the text itself, never from a model's name."""

_MARKS = (("<think>", "</think>"), ("[THINK]", "[/THINK]"))


def closing_mark(text: str) -> str:
    """What closes the block that `text` leaves open; empty if it leaves none open."""
    for opening, closing in _MARKS:
        if text.rfind(opening) > text.rfind(closing):
            return f"\n{closing}\n\n"
    return ""


def answer_start(text: str) -> int | None:
    """Where the text after all reasoning begins; None if the reasoning never ended.

    A block may have only its closing mark, as when the template opened it.
    """
    if closing_mark(text):
        return None
    ends = [text.rfind(closing) + len(closing) for _, closing in _MARKS if closing in text]
    return max(ends, default=0)
