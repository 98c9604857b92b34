"""Pieces of the messages about bad input."""

import difflib
from collections.abc import Iterable

from moralaudit.errors import InputError


def suggest(word: object, known: Iterable[object]) -> str:
    """A "did you mean" for the nearest known word, or else the list of them."""
    names = {str(name).casefold(): str(name) for name in known}
    wanted = str(word).casefold()
    near = [name for name in names if name.endswith("." + wanted)]
    near = near or difflib.get_close_matches(wanted, names, n=1)
    if near:
        return f"Did you mean {' or '.join(f'`{names[name]}`' for name in near)}?"
    return f"Use one of: {', '.join(names.values())}."


def quote(value: object) -> str:
    """A user's value, short enough for a message."""
    text = str(value)
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


def refuse(place: str, problem: str) -> InputError:
    """The error for a problem at `file:line`."""
    return InputError(f"{place}: {problem}")
