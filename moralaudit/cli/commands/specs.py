"""The commands that create and validate a spec, and print its schema."""

import json
import shlex
from pathlib import Path

import click

from moralaudit.cli import terminal
from moralaudit.cli.options import PATH
from moralaudit.formats import current_format
from moralaudit.spec.advice import gate_notes, item_notes
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import resolve
from moralaudit.spec.schema import spec_schema
from moralaudit.spec.spec import Spec
from moralaudit.spec.taskadvice import anchor_notes
from moralaudit.vocabulary import WORKED_TASKS


@click.command()
@click.argument("folder", type=PATH, metavar="[DIR]", default=Path())
@click.option(
    "--task",
    type=click.Choice(WORKED_TASKS, case_sensitive=False),
    help="Start from this worked task, to audit a prompt of your own.",
)
def init(folder: Path, task: str | None) -> None:
    """Write a commented starter spec and item files to DIR, or here."""
    from moralaudit.spec.starter import write_starter

    spec, *items = write_starter(folder, task)
    terminal.out(
        f"Spec:  {spec} (name your model in it)\n"
        f"Items: {', '.join(map(str, items))} (model-written examples; put in your own)\n"
        f"Next:  {shlex.join(['moralaudit', 'validate', str(spec)])}\n"
        f"       {shlex.join(['moralaudit', 'run', str(spec)])}"
    )


@click.command()
@click.argument("spec", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print the resolved spec, with its items.")
def validate(spec: Path, as_json: bool) -> None:
    """Check a spec and its items, and size the work, without weights."""
    from moralaudit.plan.workload import workload

    loaded = with_warnings(load_spec(spec))
    if as_json:
        terminal.out(json.dumps(resolve(loaded), indent=2))
    else:
        terminal.out("\n  ".join([f"{spec} is valid.", *workload(loaded)]))


@click.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    terminal.out(json.dumps(spec_schema(current_format().method), indent=2))


def with_warnings(spec: Spec) -> Spec:
    """Print a spec's warnings and notes to stderr, and return the spec."""
    for note in (first := list(anchor_notes(spec))):
        terminal.err(f"warning: {note}")
    for note in spec.reading_notes:
        terminal.err(f"note: {note}")
    for note in (*item_notes(spec), *gate_notes(spec))[len(first) :]:
        terminal.err(f"warning: {note}")
    return spec


COMMANDS = (init, validate, schema)
