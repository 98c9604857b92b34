"""The commands that a release pipeline uses on bundles."""

import click

COMMANDS: tuple[click.Command, ...] = ()
