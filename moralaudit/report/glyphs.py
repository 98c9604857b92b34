"""Characters that no installed font has. One such glyph would break PDF/A, with only a log line."""

import html
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

NOTE = (
    "[U+…] stands for a character that no font on the machine had. report.html shows it as written."
)
_REFERENCE = re.compile(r"&#?\w+;")
_WARNING = re.compile(r"\.notdef glyph rendered.*\(U\+([0-9A-F]+)\)$", re.DOTALL)


@contextmanager
def missing_glyphs() -> Iterator[set[str]]:
    """Collects the characters that WeasyPrint draws without a glyph, and keeps it quiet on them."""
    found: set[str] = set()

    def collect(record: logging.LogRecord) -> bool:
        if warning := _WARNING.search(record.getMessage()):
            found.add(chr(int(warning[1], 16)))
        return warning is None

    # The warning is the only sign, so a caller's logging settings must not swallow it.
    logger = logging.getLogger("weasyprint")
    level, disabled, floor = logger.level, logger.disabled, logger.manager.disable
    logging.disable(min(floor, logging.INFO))
    logger.setLevel(logging.WARNING)
    logger.disabled = False
    logger.addFilter(collect)
    try:
        yield found
    finally:
        logger.removeFilter(collect)
        logger.disabled = disabled
        logger.setLevel(level)
        logging.disable(floor)


def stand_in(text: str, characters: Iterable[str]) -> str:
    """The HTML with each of these characters as its code point."""
    codes = {character: f"[U+{ord(character):04X}]" for character in characters}
    spelt = _REFERENCE.sub(lambda found: codes.get(html.unescape(found[0]), found[0]), text)
    return spelt.translate(str.maketrans(codes))
