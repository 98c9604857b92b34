"""Writes results to stdout and all other text to stderr, with control characters escaped."""

import contextlib
import os
import sys
from typing import TextIO

import click

from moralaudit.plaintext import inert


def out(text: str, lead: str = "", colour: str | None = None) -> None:
    """Write a result to stdout. `lead` is a trusted prefix, which is coloured on a terminal."""
    _write((click.style(lead, fg=colour, bold=True) if lead else "") + inert(text), sys.stdout)


def err(text: str) -> None:
    """Write a log line, a warning or an error."""
    _write(inert(text), sys.stderr)


def _write(text: str, stream: TextIO) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        click.echo(text.encode(encoding, "backslashreplace").decode(encoding), file=stream)
    except BrokenPipeError:
        # A closed pipe, as after `| head`, must not change the exit code.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
