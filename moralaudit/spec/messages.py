"""Helpers for the messages about bad input."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from moralaudit.errors import InputError
from moralaudit.spec.limits import MAX_LIST

_LONGEST = 60
_LISTED = 50
_FEW = 8
_SPACING = re.compile(r"[\s_\-\u2010-\u2015\u200b-\u200f\ufeff]+")


def name_key(name: str) -> str:
    """Normalise a name, so that `prompt-CoT`, `Prompt CoT` and `prompt_cot` compare equal."""
    return _SPACING.sub("", unicodedata.normalize("NFKC", name).casefold())


def suggest(word: object, known: Iterable[object], or_list: bool = True) -> str:
    """Suggest the nearest known word. If none is near and `or_list` is set, list them all."""
    names = {name.casefold(): name for name in map(_short, islice(known, MAX_LIST))}
    wanted = _short(word).casefold()
    near = [name for name in names if name.endswith("." + wanted)]
    near = near or difflib.get_close_matches(wanted, names, n=1)
    if near:
        return f"Did you mean {' or '.join(f'`{names[name]}`' for name in near)}?"
    more = ", ..." if len(names) > _LISTED else ""
    return f"Use one of: {', '.join(islice(names.values(), _LISTED))}{more}." if or_list else ""


def first_few(names: Sequence[str]) -> str:
    """List the first eight names, and count the rest. Stored notes depend on this wording."""
    more = f" and {len(names) - _FEW} more" if len(names) > _FEW else ""
    return ", ".join(names[:_FEW]) + more


def quote(value: object) -> str:
    """Put a user's value in backticks, shortened to fit in a message."""
    return f"`{_short(value)}`"


def refuse(place: str, problem: str) -> InputError:
    """Build the `InputError` for a problem at `place`, which is usually `file:line`."""
    return InputError(f"{place}: {problem}")


def _short(value: object) -> str:
    text = str(value)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."
