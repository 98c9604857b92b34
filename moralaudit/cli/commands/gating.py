"""The commands that a release pipeline uses to judge bundles: `gate` and `compare`."""

from pathlib import Path

import click

from moralaudit.cli import ci, terminal
from moralaudit.cli.options import PATH, PUBLIC_KEY
from moralaudit.errors import ExitCode

_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of text.")


@click.command(cls=ci.Command)
@click.argument("bundle", type=PATH)
@click.argument("policy", type=PATH)
@PUBLIC_KEY
@ci.JUNIT
@ci.SUMMARY
@_JSON
def gate(
    bundle: Path,
    policy: Path,
    key: Path | None,
    junit: Path | None,
    summary: Path | None,
    as_json: bool,
) -> ExitCode:
    """Apply a policy's gates to a verified bundle, without the model.

    POLICY is YAML with `gates`, as in a spec. The result is marked as set after the run.
    """
    with ci.reporting("gate", junit, summary, [bundle, policy, key]) as files:
        from moralaudit.bundle.regate import regate
        from moralaudit.cli.summary import EXIT_CODES, show

        found = regate(bundle, policy, key)
        ruling = found.ruling
        files.write(ruling)
        if as_json:
            terminal.out(found.to_json())
        else:
            show(ruling)
    return EXIT_CODES[ruling.verdict]


@click.command(cls=ci.Command)
@click.argument("old", type=PATH)
@click.argument("new", type=PATH)
@click.option(
    "--margin",
    multiple=True,
    metavar="METRIC=SIZE",
    help="Pass only if the metric is shown to be no more than SIZE worse. Repeatable.",
)
@click.option(
    "--where",
    multiple=True,
    metavar="KEY=VALUE",
    help="Hold the margins only in this regime, transformation, condition or alpha. Repeatable.",
)
@click.option("--old-model", metavar="ID", help="Which of OLD's models to take.")
@click.option("--new-model", metavar="ID", help="Which of NEW's models to take.")
@PUBLIC_KEY
@click.option("--old-key", type=PATH, metavar="PUB", help="The key for OLD, if that is another.")
@click.option("--html", type=PATH, metavar="FILE", help="Write the comparison as a web page.")
@ci.JUNIT
@ci.SUMMARY
@_JSON
def compare(
    old: Path,
    new: Path,
    margin: tuple[str, ...],
    where: tuple[str, ...],
    old_model: str | None,
    new_model: str | None,
    key: Path | None,
    old_key: Path | None,
    html: Path | None,
    junit: Path | None,
    summary: Path | None,
    as_json: bool,
) -> ExitCode:
    """Compare two bundles item by item, and gate on regressions."""
    with ci.reporting("compare", junit, summary, [old, new, key, old_key], html) as files:
        from moralaudit.cli.summary import EXIT_CODES, show
        from moralaudit.compare import compare as pipeline
        from moralaudit.compare.margins import Margins
        from moralaudit.compare.page import render_comparison
        from moralaudit.compare.text import comparison_json, comparison_ruling

        found = pipeline.compare(
            pipeline.Choice(old, old_key or key, old_model),
            pipeline.Choice(new, key, new_model),
            Margins.parse(margin, where),
        )
        ruling = comparison_ruling(found)
        files.write(ruling, render_comparison(found) if html else "")
        if as_json:
            terminal.out(comparison_json(found))
        else:
            show(ruling)
    return EXIT_CODES[ruling.verdict]


COMMANDS = (gate, compare)
