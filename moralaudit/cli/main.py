"""The entry point. Exit code 1 means that a gate failed, so no error may exit with it."""

import os
import signal
import sys
import traceback
import warnings
from collections.abc import Sequence
from contextlib import suppress

from moralaudit.errors import ExitCode, MoralAuditError, first_line
from moralaudit.plaintext import inert

_RESUME = "Any evidence so far is kept: run the same command to resume."


def main() -> None:
    """Run the command line, and exit."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if not os.environ.get("MORALAUDIT_DEBUG"):
        warnings.filterwarnings("ignore", message=".*deprecated")
    code = int(execute(sys.argv[1:]))
    if code == ExitCode.BROKEN:
        # Exit without Python's clean-up, which a thread that still waits on a rank could abort with
        # another exit code.
        with suppress(OSError, AttributeError):
            sys.stdout.flush()
        os._exit(code)
    sys.exit(code)


def execute(arguments: Sequence[str]) -> int:
    """Run a command, and return its exit code."""
    try:
        return _dispatch(arguments)
    except MoralAuditError as error:
        return _fail(f"error: {error}", error.exit_code)
    except KeyboardInterrupt:
        return _fail(f"Interrupted. {_RESUME}", ExitCode.BROKEN)
    except BaseException as error:  # noqa: BLE001 (even a library's SystemExit must not exit 1)
        if os.environ.get("MORALAUDIT_DEBUG"):
            traceback.print_exc()
        return _fail(
            f"error: the run broke ({type(error).__name__}: {first_line(error)}). {_RESUME} "
            "Set MORALAUDIT_DEBUG=1 for a traceback.",
            ExitCode.BROKEN,
        )


def _dispatch(arguments: Sequence[str]) -> int:
    import click

    from moralaudit.cli.group import cli

    try:
        return int(cli.main(list(arguments), "moralaudit", standalone_mode=False) or ExitCode.OK)
    except click.ClickException as error:
        context = error.ctx if isinstance(error, click.UsageError) else None
        hint = f"See `{context.command_path if context else 'moralaudit'} --help`."
        return _fail(f"error: {error.format_message()} {hint}", ExitCode.BAD_INPUT)
    except click.Abort as error:
        raise KeyboardInterrupt from error


def _fail(message: str, code: ExitCode) -> int:
    try:
        print(inert(message), file=sys.stderr, flush=True)
    except OSError:
        # Otherwise Python would fail to flush stderr at exit, and change the exit code.
        sys.stderr = None
    return code
