"""The options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)
DEVICE = click.option(
    "--device",
    default="auto",
    metavar="D",
    help="auto (every GPU, or else the CPU), cpu, cuda, or GPUs such as cuda:0,1.",
)
TRUST = click.option(
    "--trust-remote-code", is_flag=True, help="Let code that comes with a model run."
)
