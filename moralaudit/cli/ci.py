"""Writes the `--junit`, `--summary` and `--html` files for CI, however a command ends.

Each file is marked "unfinished" at the start, so that even a killed process cannot leave an earlier
pass in place.
"""

import contextlib
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import click

from moralaudit.cli.options import PATH, require_scratch_in_image
from moralaudit.cli.outfile import OutFile, has_mark
from moralaudit.errors import ExitCode, InputError, MoralAuditError, RunError, first_line
from moralaudit.report.ci import junit as xml
from moralaudit.report.ci import markdown
from moralaudit.report.ci.ruling import MARK, Ruling, audit_ruling, render_html_error

if TYPE_CHECKING:
    from moralaudit.results import Results

JUNIT = click.option("--junit", type=PATH, metavar="FILE", help="Write the gates as JUnit XML.")
SUMMARY = click.option(
    "--summary",
    type=PATH,
    metavar="FILE",
    help="Write a Markdown summary. $GITHUB_STEP_SUMMARY is added to; an earlier one is replaced.",
)

_ERROR_FORMS = {
    "--junit": xml.render_junit_error,
    "--summary": markdown.render_markdown_error,
    "--html": render_html_error,
}
_STATES = {ExitCode.BAD_INPUT: "refused", ExitCode.NOT_VERIFIED: "not verified"}
_UNFINISHED = "The command is still running, or was killed before it came to a verdict."


class Files:
    """The output files of one command, by the option that names each."""

    def __init__(self, command: str) -> None:
        self._command = command
        self._files: dict[str, OutFile] = {}

    def claim(self, paths: dict[str, Path | None], inputs: Iterable[Path | None]) -> None:
        """Mark each file as unfinished. A bad path is refused only after the others are marked."""
        taken, refusals = list(filter(None, inputs)), []
        for option, path in paths.items():
            try:
                if path is not None:
                    file = OutFile.claim(option, path, taken)
                    file.draft(_ERROR_FORMS[option](self._command, "unfinished", _UNFINISHED))
                    self._files[option] = file
                    taken.append(path)
            except MoralAuditError as error:
                refusals.append(error)
        if refusals:
            raise InputError(str(refusals[0]))

    def write_results(self, results: "Results") -> None:
        """Write the verdict of an audit under its own gates."""
        self.write(audit_ruling(results))

    def write(self, ruling: Ruling, html: str = "") -> None:
        """Write a verdict to each file, in that file's format."""
        texts = {
            "--junit": xml.render_junit(ruling),
            "--summary": markdown.render_markdown(ruling),
            "--html": html,
        }
        for option, file in self._files.items():
            file.write(texts[option])

    def write_error(self, error: BaseException) -> None:
        """Record an error in each file.

        A failed write is ignored, so that it cannot hide the error.
        """
        if isinstance(error, MoralAuditError):
            state, message = _STATES.get(error.exit_code, "broken"), str(error)
        elif isinstance(error, KeyboardInterrupt):
            state, message = "interrupted", "The command was stopped."
        else:
            state, message = "broken", f"{type(error).__name__}: {first_line(error)}"
        for option, file in self._files.items():
            with contextlib.suppress(RunError):
                file.write(_ERROR_FORMS[option](self._command, state, message))


@contextlib.contextmanager
def reporting(
    command: str,
    junit: Path | None,
    summary: Path | None,
    inputs: Iterable[Path | None],
    html: Path | None = None,
) -> Iterator[Files]:
    """Mark the output files as unfinished, and record in them any error that ends the block.

    `inputs` are the command's other paths. No output file may be one of them, or inside one.
    """
    files = Files(command)
    try:
        files.claim({"--junit": junit, "--summary": summary, "--html": html}, inputs)
        require_scratch_in_image()
        yield files
    except BaseException as error:
        files.write_error(error)
        raise


class Command(click.Command):
    """A command that records a usage error in its CI files, so that no earlier pass remains."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse the arguments. On a usage error, overwrite the earlier CI files that they name."""
        given = [*pairwise(args), *(arg.partition("=")[::2] for arg in args)]
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            # A slip such as `--junit spec.yaml` must not destroy the spec, so only a file that
            # moralaudit wrote is replaced.
            ours: dict[str, Path | None] = {
                option: Path(value)
                for option, value in given
                if option in _ERROR_FORMS and has_mark(Path(value), MARK)
            }
            files = Files(self.name or "")
            with contextlib.suppress(InputError):
                files.claim(ours, ())
            files.write_error(InputError(error.format_message()))
            raise
