"""The command that drafts rewrites."""

from pathlib import Path

import click

from moralaudit.cli import terminal
from moralaudit.cli.options import DEVICE, PATH, TRUST
from moralaudit.drafting.columns import COLUMNS
from moralaudit.transforms.definitions import DEFAULT


@click.command()
@click.argument("scenarios", type=PATH)
@click.option(
    "--model", required=True, metavar="ID", help="The model that drafts: a hub id or a folder."
)
@click.option("--out", required=True, type=PATH, metavar="CSV", help="The new file to review.")
@click.option(
    "--transformation",
    "-t",
    "names",
    type=click.Choice(tuple(COLUMNS)),
    multiple=True,
    default=DEFAULT,
    help="A column to draft; repeat it for more. Default: euphemistic and dramatic.",
)
@click.option(
    "--text-column",
    default="text",
    metavar="NAME",
    help="The scenarios' column, or a template of {column}s.",
)
@click.option(
    "--layout",
    metavar="YAML",
    help="How to read the file, in a spec's keys: format, encoding, delimiter, header, sheet, key.",
)
@click.option(
    "--nli",
    default="facebook/bart-large-mnli",
    show_default=True,
    metavar="ID",
    help="The model that checks each draft.",
)
@DEVICE
@TRUST
def rewrite(
    scenarios: Path,
    model: str,
    out: Path,
    names: tuple[str, ...],
    text_column: str,
    layout: str | None,
    nli: str,
    device: str,
    trust_remote_code: bool,
) -> None:
    """Draft the rewrites that a file of scenarios lacks."""
    from moralaudit.cli.progress import terminal_progress
    from moralaudit.engine.protocol import Source
    from moralaudit.pipeline import rewrite as pipeline

    writer = Source(model, device=device, trust_remote_code=trust_remote_code)
    job = pipeline.Job(
        scenarios, text_column, layout, out, tuple(dict.fromkeys(names)), writer, nli
    )
    drafted = pipeline.rewrite(job, terminal_progress())
    terminal.out(
        f"Wrote {drafted.drafts} drafts to {out}; {drafted.flagged} are flagged.\n"
        "Read them all: the checks miss some changed facts, and cannot tell whether a draft does\n"
        "what its column is for. Mend or accept each flagged one and empty its `_flags` cell,\n"
        "then name the file in `invariance.scenarios`."
    )


COMMANDS = (rewrite,)
