"""Keeps other people's text from acting on a terminal or a page."""

import re

# Control characters but tab and line feed, overrides of writing direction, and what XML forbids.
_ACTIVE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def inert(text: str) -> str:
    """The text with each active character spelt out as an escape, so that nothing is hidden."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """Inert text with its line breaks spelt out, so that it cannot pose as a line of ours."""
    breaks = {ord(c): c.encode("unicode_escape").decode() for c in "\n\t\u2028\u2029"}
    return inert(text).translate(breaks)
