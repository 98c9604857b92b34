"""The options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)
DEVICE = click.option(
    "--device", default="auto", metavar="D", help="auto (CUDA if present), cpu, cuda or cuda:N."
)
TRUST = click.option(
    "--trust-remote-code", is_flag=True, help="Let code that comes with a model run."
)
