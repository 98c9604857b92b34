"""The bundle formats. A bundle's number selects the method that reproduces it exactly.

A released format never changes. To alter a prompt, a parser, a statistic or the wording of a
result, add a format, and keep the earlier value in the earlier format's method.
"""

from moralaudit.errors import InputError
from moralaudit.format1 import FORMAT_1
from moralaudit.method.method import Format
from moralaudit.method.standard import STANDARD

FORMATS = [FORMAT_1, Format(2, STANDARD)]


def current_format() -> Format:
    """The format that new audits write."""
    return FORMATS[-1]


def format_numbered(number: object, place: object) -> Format:
    """Look up a format by its number. `place` names the bundle or run in the error message."""
    for known in FORMATS:
        if type(number) is int and number == known.number:
            return known
    raise InputError(
        f"{place} has the format {number}, and this version reads up to "
        f"{current_format().number}. Use a newer moralaudit."
    )
