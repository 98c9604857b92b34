"""The commands that set up a release pipeline, and that it uses on bundles."""

import shlex
from pathlib import Path

import click

from moralaudit.cli import ci, terminal
from moralaudit.cli.options import PATH
from moralaudit.errors import ExitCode

_KEY = click.option(
    "--key", type=PATH, metavar="PUB", help="The public key to trust. Default: your local key."
)
_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of text.")


@click.command()
@click.argument("folder", type=PATH, metavar="[DIR]", default=Path())
def init(folder: Path) -> None:
    """Write a commented starter spec and item files to DIR, or here."""
    from moralaudit.spec.starter import write_starter

    spec, *items = write_starter(folder)
    terminal.out(
        f"Spec:  {spec} (name your model in it)\n"
        f"Items: {', '.join(map(str, items))} (model-written examples; put in your own)\n"
        f"Next:  {shlex.join(['moralaudit', 'validate', str(spec)])}\n"
        f"       {shlex.join(['moralaudit', 'run', str(spec)])}"
    )


@click.command(cls=ci.Command)
@click.argument("bundle", type=PATH)
@click.argument("policy", type=PATH)
@_KEY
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
        from moralaudit.cli.summary import EXIT_CODES, show
        from moralaudit.pipeline.bundles.regate import regate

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
@_KEY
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
    """Compare two verified bundles item by item, and gate on regressions."""
    with ci.reporting("compare", junit, summary, [old, new, key, old_key], html) as files:
        from moralaudit.cli.summary import EXIT_CODES, show
        from moralaudit.pipeline.comparing import compare as pipeline
        from moralaudit.pipeline.comparing.margins import Margins
        from moralaudit.report.comparison_html import render_comparison
        from moralaudit.report.comparison_text import comparison_json, comparison_ruling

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


COMMANDS = (init, gate, compare)
