"""The commands that check a spec."""

import json
from pathlib import Path

import click

from moralaudit.cli import terminal
from moralaudit.cli.options import PATH
from moralaudit.spec.advice import gate_notes, item_notes
from moralaudit.spec.load import load_spec
from moralaudit.spec.records import Spec
from moralaudit.spec.resolved import resolve
from moralaudit.spec.schema import SCHEMA


@click.command()
@click.argument("spec", type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print the resolved spec, with its items.")
def validate(spec: Path, as_json: bool) -> None:
    """Check a spec and its items, and size the work, without weights."""
    from moralaudit.spec.workload import workload

    loaded = load_with_warnings(spec)
    if as_json:
        terminal.out(json.dumps(resolve(loaded), indent=2))
    else:
        terminal.out("\n  ".join([f"{spec} is valid.", *workload(loaded)]))


@click.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    terminal.out(json.dumps(SCHEMA, indent=2))


def load_with_warnings(path: Path) -> Spec:
    """Load a spec, and print what its author should know."""
    spec = load_spec(path)
    for note in spec.reading_notes:
        terminal.err(f"note: {note}")
    for note in (*item_notes(spec), *gate_notes(spec)):
        terminal.err(f"warning: {note}")
    return spec


COMMANDS = (validate, schema)
