"""The commands that check and keep bundles."""

from pathlib import Path

import click

from moralaudit.cli import terminal
from moralaudit.cli.options import PATH


@click.command()
@click.argument("bundle", type=PATH)
@click.option(
    "--key", type=PATH, metavar="PUB", help="The public key to trust. Default: your local key."
)
def verify(bundle: Path, key: Path | None) -> None:
    """Check a bundle's signature, its signer and every file."""
    from moralaudit.pipeline.verify import open_sealed

    with open_sealed(bundle, key) as found:
        said = found.seal.predicate
        terminal.out(
            f"Verified: {bundle} ({len(found.seal.files)} files) is as it was sealed.\n"
            f"Signer:   {found.signer}\n"
            f"Audit:    {said.get('name')}, with the verdict {str(said.get('verdict')).upper()}"
        )


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
def keygen(folder: Path) -> None:
    """Write signing.key, signing.pub and signing.crt to DIR."""
    from moralaudit.seal import keys

    signer = keys.generate(folder).signer
    terminal.out(
        f"Private key: {folder / keys.KEY} (keep it secret; sign with `run --key`)\n"
        f"Public key:  {folder / keys.PUBLIC} (hand it out; check with `verify --key`)\n"
        f"Certificate: {folder / keys.CERTIFICATE} (self-signed, for the PDF)\n"
        f"Fingerprint: {signer.fingerprint}"
    )


COMMANDS = (verify, keygen)
