"""Finds a chat template's reasoning switch by trying its variables, whatever they are called."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from moralaudit.reasoning import Marks

Options = dict[str, Any]
"""Values for a template's variables."""

USUAL_SWITCH = "enable_thinking"
_ABOUT_REASONING = re.compile("think|reason|thought", re.IGNORECASE)
_NEGATED = re.compile("(^|_)(no|non|not|disable|skip|without|suppress|off)(_|$)|^nothink")
_PRINTED = re.compile("true|false", re.IGNORECASE)


def find_switch(
    variables: Iterable[str], render: Callable[[Options], str | None], marks: Marks
) -> dict[bool, Options] | None:
    """Find the options that turn reasoning on and off, if a boolean variable does that.

    `render` gives a sample prompt under some options, or None if the template refuses them.
    """
    for name in sorted(
        variables, key=lambda n: (n != USUAL_SWITCH, not _ABOUT_REASONING.search(n), n)
    ):
        if_true, if_false = render({name: True}), render({name: False})
        if if_true is None or if_false is None or if_true == if_false:
            continue
        if name == USUAL_SWITCH:
            return {mode: {name: mode} for mode in (True, False)}
        # A variable whose value is printed, such as `reasoning_effort`, takes a word and not a
        # boolean.
        if _PRINTED.findall(if_true) != _PRINTED.findall(if_false):
            continue
        lead = _reasoning_cue(if_true, marks) - _reasoning_cue(if_false, marks)
        if lead or _ABOUT_REASONING.search(name):
            on = lead > 0 if lead else not _NEGATED.search(name)
            return {True: {name: on}, False: {name: not on}}
    return None


def _reasoning_cue(prompt: str, marks: Marks) -> int:
    """Score how strongly a prompt asks for reasoning. Ending in a closed block forbids it."""
    if any(prompt.rstrip().endswith(block.closing) for block in marks.blocks):
        return -1
    return 2 if marks.open_block(prompt) else int(marks.mentioned_in(prompt))
