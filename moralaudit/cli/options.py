"""The options, and the check of the container image, that several commands share."""

import os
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


PUBLIC_KEY = click.option(
    "--key", type=PATH, metavar="PUB", help="The public key to trust. Default: your local key."
)
CERT = click.option(
    "--cert", type=PATH, metavar="PEM", help="That key's certificate, then its chain."
)


def require_scratch_in_image() -> None:
    """In the container image, refuse a temporary folder that cannot be written.

    Call this early, since torch and matplotlib need that folder when they are imported.
    """
    if os.environ.get("MORALAUDIT_CONTAINER"):
        from moralaudit.pipeline.container import require_scratch

        require_scratch()
