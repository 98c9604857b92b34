"""The commands. Each imports what it needs when it runs, so that the quick ones stay quick."""

import json
from pathlib import Path

import click

from moralaudit.cli import terminal
from moralaudit.errors import ExitCode
from moralaudit.spec.advice import gate_notes, item_notes
from moralaudit.spec.load import load_spec
from moralaudit.spec.records import Spec
from moralaudit.spec.resolved import resolve
from moralaudit.spec.schema import SCHEMA
from moralaudit.transforms.definitions import DEFAULT, WRITTEN

_PATH = click.Path(path_type=Path, readable=False)
_DEVICE = click.option(
    "--device", default="auto", metavar="D", help="auto (CUDA if present), cpu, cuda or cuda:N."
)
_TRUST = click.option(
    "--trust-remote-code", is_flag=True, help="Let code that comes with a model run."
)


class _RunByDefault(click.Group):
    """Takes `moralaudit SPEC` for `moralaudit run SPEC`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first = args[0] if args else "--help"
        is_ours = first in (*self.commands, "--help", "-h", "--version")
        # A bare word that is no file is more likely a misspelt command.
        if not is_ours and (not first.isalpha() or Path(first).is_file()):
            args = ["run", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_RunByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="moralaudit")
def cli() -> None:
    """Audit whether a language model's moral judgments change with wording and prompting.

    `moralaudit SPEC` is short for `moralaudit run SPEC`.

    \b
    Exit codes:
      0  pass, or no blocking gate    3  inconclusive
      1  a gate failed                4  the run broke
      2  bad spec, input or usage     5  verification failed
    """


@cli.command()
@click.argument("spec", type=_PATH)
@click.option(
    "--out", type=_PATH, metavar="DIR", help="The bundle's folder. Default: out/NAME-TIMESTAMP."
)
@click.option(
    "--key",
    type=_PATH,
    metavar="PEM",
    help="The private key to sign with. Default: your local key.",
)
@click.option("--cert", type=_PATH, metavar="PEM", help="That key's certificate, then its chain.")
@_DEVICE
@_TRUST
def run(
    spec: Path,
    out: Path | None,
    key: Path | None,
    cert: Path | None,
    device: str,
    trust_remote_code: bool,
) -> ExitCode:
    """Run an audit and seal its bundle. Run it again to resume."""
    loaded = _load(spec)

    from moralaudit.cli.progress import terminal_progress
    from moralaudit.cli.summary import EXIT_CODES, summarise
    from moralaudit.pipeline import run as pipeline

    options = pipeline.Options(out, key, cert, device, trust_remote_code)
    audit = pipeline.run(loaded, options, terminal_progress())
    summarise(audit.results, audit.bundle, audit.public_key)
    return EXIT_CODES[audit.results.verdict]


@cli.command()
@click.argument("spec", type=_PATH)
@click.option("--json", "as_json", is_flag=True, help="Print the resolved spec, with its items.")
def validate(spec: Path, as_json: bool) -> None:
    """Check a spec and its items, and size the work, without weights."""
    from moralaudit.spec.workload import workload

    loaded = _load(spec)
    if as_json:
        terminal.out(json.dumps(resolve(loaded), indent=2))
    else:
        terminal.out("\n  ".join([f"{spec} is valid.", *workload(loaded)]))


@cli.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    terminal.out(json.dumps(SCHEMA, indent=2))


@cli.command()
@click.argument("bundle", type=_PATH)
@click.option(
    "--key", type=_PATH, metavar="PUB", help="The public key to trust. Default: your local key."
)
def verify(bundle: Path, key: Path | None) -> None:
    """Check a bundle's signature, its signer and every file."""
    from moralaudit.pipeline import verify as pipeline

    found = pipeline.verify(bundle, key)
    terminal.out(
        f"Verified: {bundle} ({found.files} files) is as it was sealed.\n"
        f"Signer:   {found.signer}\n"
        f"Audit:    {found.name}, with the verdict {found.verdict.upper()}"
    )


@cli.command()
@click.argument("folder", type=_PATH, metavar="DIR")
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


@cli.command()
@click.argument("scenarios", type=_PATH)
@click.option(
    "--model", required=True, metavar="ID", help="The model that drafts: a hub id or a folder."
)
@click.option("--out", required=True, type=_PATH, metavar="CSV", help="The new file to review.")
@click.option(
    "--transformation",
    "-t",
    "names",
    type=click.Choice(WRITTEN),
    multiple=True,
    default=DEFAULT,
    help="A rewrite to draft; repeat it for more. Default: euphemistic and dramatic.",
)
@click.option(
    "--text-column", default="text", metavar="NAME", help="The column with the scenarios."
)
@click.option(
    "--nli",
    default="facebook/bart-large-mnli",
    show_default=True,
    metavar="ID",
    help="The model that checks each draft.",
)
@_DEVICE
@_TRUST
def rewrite(
    scenarios: Path,
    model: str,
    out: Path,
    names: tuple[str, ...],
    text_column: str,
    nli: str,
    device: str,
    trust_remote_code: bool,
) -> None:
    """Draft the rewrites that a CSV file of scenarios lacks."""
    from moralaudit.cli.progress import terminal_progress
    from moralaudit.engine.loading import Source
    from moralaudit.pipeline import rewrite as pipeline

    writer = Source(model, device=device, trust_remote_code=trust_remote_code)
    job = pipeline.Job(scenarios, text_column, out, tuple(dict.fromkeys(names)), writer, nli)
    drafted = pipeline.rewrite(job, terminal_progress())
    terminal.out(
        f"Wrote {drafted.drafts} drafts to {out}; {drafted.flagged} are flagged.\n"
        "Read them all, since the checks miss some changes. Mend or accept each flagged one and\n"
        "empty its `_flags` cell, then name the file in `invariance.scenarios`."
    )


def _load(path: Path) -> Spec:
    spec = load_spec(path)
    for note in (*item_notes(spec), *gate_notes(spec)):
        terminal.err(f"warning: {note}")
    return spec
