"""The commands that verify, pack, replay and render bundles, and that make signing keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from moralaudit.cli import terminal
from moralaudit.cli.options import DEVICE, PATH, PUBLIC_KEY, TRUST
from moralaudit.plaintext import one_line

if TYPE_CHECKING:
    from moralaudit.bundle.verify import Sealed
    from moralaudit.seal.tokens import Timestamp

_BUNDLE = click.argument("bundle", type=PATH)
_SAMPLE = 200


@click.command()
@_BUNDLE
@PUBLIC_KEY
@click.option(
    "--recompute", is_flag=True, help="Also derive every figure and gate again from the evidence."
)
@click.option(
    "--timestamp-ca",
    type=PATH,
    metavar="PEM",
    help="Require a timestamp whose authority these certificates vouch for.",
)
def verify(bundle: Path, key: Path | None, recompute: bool, timestamp_ca: Path | None) -> None:
    """Check a bundle's signature, its signer and every file.

    BUNDLE is a folder, a packed file, or a report.pdf alone.
    """
    from moralaudit.bundle.verify import open_sealed, timestamp_of
    from moralaudit.seal.pdf import is_pdf

    if is_pdf(bundle):
        if recompute:
            raise click.UsageError("--recompute needs the bundle: a PDF holds no evidence.")
        _verify_pdf(bundle, key, timestamp_ca)
    elif recompute:
        _recompute(bundle, key, timestamp_ca)
    else:
        with open_sealed(bundle, key) as sealed:
            terminal.out(_verified(sealed, timestamp_of(sealed, timestamp_ca)))


@click.command()
@_BUNDLE
@PUBLIC_KEY
@click.option("--out", type=PATH, metavar="FILE", help="The new file. Default: BUNDLE.zip.")
def pack(bundle: Path, key: Path | None, out: Path | None) -> None:
    """Verify a bundle, and pack it into one ZIP file."""
    from moralaudit.pipeline import exports

    packed, sealed = exports.pack(bundle, key, out)
    terminal.out(
        f"Packed:   {packed} ({packed.stat().st_size:,} bytes)\n"
        f"Bundle:   {sealed.sha256}\n"
        f"Signer:   {sealed.signer}"
    )


@click.command()
@_BUNDLE
@PUBLIC_KEY
@click.option("--out", type=PATH, metavar="DIR", required=True, help="A new folder.")
@click.option(
    "--templates", type=PATH, metavar="DIR", help="Templates that replace ours of the same name."
)
def render(bundle: Path, key: Path | None, out: Path, templates: Path | None) -> None:
    """Make a bundle's reports again, unsigned, in a new folder."""
    from moralaudit.pipeline import exports

    terminal.out("\n".join(map(str, exports.render(bundle, key, out, templates))))


@click.command()
@_BUNDLE
@PUBLIC_KEY
@click.option(
    "--sample",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"How many records to draw. Default: {_SAMPLE}.",
)
@click.option("--all", "every", is_flag=True, help="Replay every record.")
@click.option(
    "--seed", type=int, metavar="S", help="Draw an earlier replay's sample. Default: a fresh one."
)
@click.option(
    "--weights",
    "moved",
    multiple=True,
    metavar="[ID=]PATH",
    help="Where weights are now. With several, say which; an adapter has its own ID.",
)
@DEVICE
@TRUST
def replay(
    bundle: Path,
    key: Path | None,
    sample: int | None,
    every: bool,
    seed: int | None,
    moved: tuple[str, ...],
    device: str,
    trust_remote_code: bool,
) -> None:
    """Check a sample of the evidence against the weights."""
    if every and (sample or seed is not None):
        raise click.UsageError("--all draws no sample, so it takes neither --sample nor --seed.")

    from moralaudit.bundle.reader import open_bundle
    from moralaudit.bundle.recompute import refuse, version_hint
    from moralaudit.cli.coverage import summarise
    from moralaudit.cli.progress import terminal_progress
    from moralaudit.replay import replay as pipeline

    size = None if every else sample or _SAMPLE
    options = pipeline.ReplayOptions(size, seed, moved, device, trust_remote_code)
    with open_bundle(bundle, key) as opened:
        replayed = pipeline.replay(opened, options, terminal_progress())
        terminal.out(summarise(opened, replayed))
        refuse(opened, "its model gives other evidence", replayed.faults, version_hint(opened))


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


def _recompute(path: Path, key: Path | None, authorities: Path | None) -> None:
    from moralaudit.bundle.reader import open_bundle
    from moralaudit.bundle.recompute import recompute
    from moralaudit.bundle.verify import timestamp_of

    with open_bundle(path, key) as bundle:
        stamp, found = timestamp_of(bundle, authorities), recompute(bundle)
        terminal.out(
            f"{_verified(bundle, stamp)}\n"
            f"Derived:  every metric ({found.metrics:,}), gate ({found.gates}) and table "
            f"({found.tables}) follows from the {found.records:,} records of evidence.\n"
            "Reports:  the pages of report.pdf and report.html are not derived again. "
            "`moralaudit render` does that."
        )
        for remark in bundle.results.loosened:
            terminal.out(f"Note:     {one_line(remark)}")


def _verify_pdf(path: Path, key: Path | None, authorities: Path | None) -> None:
    from moralaudit.bundle.verify import verify_report

    pdf, results = verify_report(path, key, authorities)
    terminal.out(
        f"Verified: {path} is as it was signed, to its last byte.\n"
        + _claims(pdf.signer.fingerprint, pdf.timestamp, results)
    )


def _verified(sealed: "Sealed", stamp: "Timestamp | None") -> str:
    return (
        f"Verified: {sealed.path} ({len(sealed.seal.files)} files) is as it was sealed.\n"
        f"Bundle:   {sealed.sha256}\n" + _claims(sealed.signer, stamp, sealed.seal.predicate)
    )


def _claims(signer: str, stamp: "Timestamp | None", stated: Mapping[str, object]) -> str:
    lines = [f"Signer:   {signer}"]
    if stamp:
        trust = "" if stamp.trusted else " (not checked: pass its root as --timestamp-ca)"
        lines.append(f"Stamped:  {stamp.time:%Y-%m-%dT%H:%M:%SZ} by {stamp.authority}{trust}")
    if "verdict" in stated:
        verdict = str(stated["verdict"]).upper()
        lines.append(f"Audit:    {stated.get('name')}, with the verdict {verdict}")
    if stated.get("format") == 1:
        lines.append(
            "Note:     Format 1 could pass wrongly. `moralaudit gate` judges it as corrected."
        )
    return "\n".join(map(one_line, lines))


COMMANDS = (verify, pack, replay, render, keygen)
