"""Escapes untrusted text, so that it cannot control a terminal or disguise itself on a page."""

import re

# Control characters except tab and line feed, bidirectional overrides, and what XML forbids.
_ACTIVE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def inert(text: str) -> str:
    """Replace each such character with its backslash escape, so that nothing is hidden."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """Escape line breaks and tabs too, so that the text cannot forge a line of our output."""
    breaks = {ord(c): c.encode("unicode_escape").decode() for c in "\n\t\u2028\u2029"}
    return inert(text).translate(breaks)
