"""The command that runs an audit."""

import os
from pathlib import Path
from typing import Any

import click

from moralaudit.cli import ci
from moralaudit.cli.commands.specs import with_warnings
from moralaudit.cli.options import CERT, DEVICE, PATH, TRUST
from moralaudit.errors import ExitCode


@click.command(cls=ci.Command)
@click.argument("spec", type=PATH)
@click.option(
    "--out", type=PATH, metavar="DIR", help="The bundle's folder. Default: out/NAME-TIMESTAMP."
)
@click.option(
    "--key",
    type=PATH,
    metavar="FILE",
    help="The private key to sign with, as PEM or PKCS#12. Default: your local key.",
)
@CERT
@click.option(
    "--extend",
    type=PATH,
    metavar="BUNDLE",
    help="Begin with the answers of this sealed bundle, and ask only what the spec adds.",
)
@click.option(
    "--parent-key",
    type=PATH,
    metavar="FILE",
    help="The public key that signed that bundle. Default: that of the key that signs this one.",
)
@click.option("--timestamp-url", metavar="URL", help="An RFC 3161 service that dates the seal.")
@click.option(
    "--templates", type=PATH, metavar="DIR", help="Files that replace the report's templates."
)
@ci.JUNIT
@ci.SUMMARY
@DEVICE
@click.option(
    "--ranks",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes that share the items. Default: as many as the GPUs hold copies of the model.",
)
@TRUST
def run(spec: Path, junit: Path | None, summary: Path | None, **given: Any) -> ExitCode:
    """Run an audit and seal its bundle. Run it again to resume."""
    if os.environ.get("RANK", "0") != "0" and _ran_as_worker(spec, given):
        return ExitCode.OK
    inputs = [spec, *(value for value in given.values() if isinstance(value, Path))]
    with ci.reporting("run", junit, summary, inputs) as files:
        from moralaudit.pipeline.folder import spec_to_run

        loaded = with_warnings(spec_to_run(spec, given["out"]))

        from moralaudit.cli.progress import terminal_progress
        from moralaudit.cli.summary import EXIT_CODES, summarise
        from moralaudit.collect.ranks import launched_rank
        from moralaudit.pipeline import run as pipeline

        options = pipeline.Options(**given, rank=launched_rank())
        audit = pipeline.run(loaded, options, terminal_progress())
        summarise(audit.results, _rerun_command(spec, given), audit.bundle, audit.public_key)
        files.write_results(audit.results)
    return EXIT_CODES[audit.results.verdict]


def _rerun_command(spec: Path, given: dict[str, Any]) -> list[str]:
    """Build the command that runs this spec again, with the options that an extension needs."""
    words = ["moralaudit", "run", str(spec)]
    for name in ("key", "cert", "timestamp_url", "templates"):
        words += [f"--{name.replace('_', '-')}", str(given[name])] if given[name] else []
    return words + ["--trust-remote-code"] * given["trust_remote_code"]


def _ran_as_worker(spec: Path, given: dict[str, Any]) -> bool:
    """Work for rank 0 if a launcher started this process as a worker, and return whether it did."""
    from moralaudit.collect.ranks import Assignment, launched_rank
    from moralaudit.collect.worker import run_worker
    from moralaudit.pipeline.folder import spec_to_run

    if rank := launched_rank():
        device = rank.own(given["device"])
        run_worker(
            Assignment(rank, spec_to_run(spec, given["out"]), device, given["trust_remote_code"])
        )
    return rank is not None


COMMANDS = (run,)
