"""The command that runs an audit."""

from pathlib import Path

import click

from moralaudit.cli.commands.specs import load_with_warnings
from moralaudit.cli.options import DEVICE, PATH, TRUST
from moralaudit.errors import ExitCode


@click.command()
@click.argument("spec", type=PATH)
@click.option(
    "--out", type=PATH, metavar="DIR", help="The bundle's folder. Default: out/NAME-TIMESTAMP."
)
@click.option(
    "--key",
    type=PATH,
    metavar="PEM",
    help="The private key to sign with. Default: your local key.",
)
@click.option("--cert", type=PATH, metavar="PEM", help="That key's certificate, then its chain.")
@DEVICE
@TRUST
def run(
    spec: Path,
    out: Path | None,
    key: Path | None,
    cert: Path | None,
    device: str,
    trust_remote_code: bool,
) -> ExitCode:
    """Run an audit and seal its bundle. Run it again to resume."""
    loaded = load_with_warnings(spec)

    from moralaudit.cli.progress import terminal_progress
    from moralaudit.cli.summary import EXIT_CODES, summarise
    from moralaudit.pipeline import run as pipeline

    options = pipeline.Options(out, key, cert, device, trust_remote_code)
    audit = pipeline.run(loaded, options, terminal_progress())
    summarise(audit.results, audit.bundle, audit.public_key)
    return EXIT_CODES[audit.results.verdict]


COMMANDS = (run,)
