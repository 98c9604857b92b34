"""The command that checks whether this machine can run an audit."""

from pathlib import Path

import click

from moralaudit.cli import terminal
from moralaudit.cli.options import CERT, DEVICE, PATH
from moralaudit.errors import ExitCode

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red"}


@click.command()
@click.option("--out", type=PATH, metavar="DIR", help="The folder to check. Default: out.")
@click.option("--key", type=PATH, metavar="FILE", help="The key to check. Default: your local key.")
@CERT
@DEVICE
def doctor(out: Path | None, key: Path | None, cert: Path | None, device: str) -> ExitCode:
    """Check the GPU, driver, PDF libraries, key and folders.

    It changes nothing, and exits 4 if a run with these options could not finish.
    """
    from moralaudit.pipeline.folder import DEFAULT_PARENT
    from moralaudit.pipeline.readiness import Status, examine

    code = ExitCode.OK
    for topic, finding in examine(out or DEFAULT_PARENT, key, cert, device):
        lead = finding.status.upper().ljust(6)
        terminal.out(f"{topic:<11}{finding.text}", lead, _COLOURS[finding.status])
        if finding.status == Status.FAIL:
            code = ExitCode.BROKEN
    return code


COMMANDS = (doctor,)
