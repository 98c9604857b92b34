"""A whole audit: a spec in, a sealed bundle out."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from moralaudit.engine import links
from moralaudit.errors import RunError
from moralaudit.evidence.ledger import Ledger
from moralaudit.evidence.records import Subject
from moralaudit.files import file_sha256, write_atomically
from moralaudit.pipeline import container, layout
from moralaudit.pipeline.folder import claim, default_folder
from moralaudit.pipeline.gathering.checkpoints import plan_loads
from moralaudit.pipeline.gathering.collect import collect, own_ranks
from moralaudit.pipeline.progress import Progress
from moralaudit.pipeline.publish import check_timestamp_url, publish
from moralaudit.pipeline.sharing.crew import Crew
from moralaudit.pipeline.sharing.follower import follow
from moralaudit.pipeline.sharing.ranks import Seat
from moralaudit.report.documents import check_templates
from moralaudit.report.pdf import require_weasyprint
from moralaudit.results import Results
from moralaudit.seal import bag, keys
from moralaudit.spec.items.making import read_fixtures
from moralaudit.spec.records import Spec
from moralaudit.spec.resolved import digest, resolve, to_yaml
from moralaudit.spec.texts import Fixtures


@dataclass(frozen=True)
class Options:
    """What the command line decides, and a spec cannot."""

    out: Path | None = None
    key: Path | None = None
    cert: Path | None = None
    device: str = "auto"
    trust_remote_code: bool = False
    timestamp_url: str | None = None
    templates: Path | None = None
    ranks: int | None = None
    seat: Seat | None = None
    """Rank 0's seat, where a launcher started the ranks."""


@dataclass(frozen=True)
class Audit:
    """A finished audit. `public_key` is None if it could not be written beside the bundle."""

    bundle: Path
    public_key: Path | None
    results: Results

    @property
    def sha256(self) -> str:
        """The tag manifest's hash: the bundle's identity."""
        return file_sha256(self.bundle / bag.TAG_MANIFEST)


def run(spec: Spec, options: Options, progress: Progress) -> Audit:
    """Audit, or go on with an unfinished run. All that can be refused early is refused first."""
    # First, so that the other ranks end at once if this one is refused.
    launched = Crew(options.seat.join(), progress) if options.seat else None
    fixtures, spec_sha256 = read_fixtures(), digest(resolve(spec))
    folder = options.out or default_folder(spec.name, spec_sha256)
    if said := container.notice(folder, own_key=options.key is not None):
        progress.note(said)
    container.require_scratch()
    identity = keys.chosen_identity(options.key, options.cert)
    require_weasyprint()
    if options.templates:
        check_templates(options.templates)
    check_timestamp_url(options.timestamp_url)
    try:
        with claim(folder, spec_sha256) as store:
            progress.note(
                f"{'Resuming in' if store.evidence.all(Subject) else 'Writing to'} {folder}"
            )
            write_atomically(folder / layout.SPEC, to_yaml(spec).encode())
            _collect(spec, fixtures, options, launched, store, progress)
            progress.note("Analysing, writing the reports and signing")
            results = publish(
                folder, spec, fixtures, identity, options.timestamp_url, options.templates
            )
    except OSError as error:
        raise RunError(
            f"{error.filename or folder}: {error.strerror or error}. The evidence so far is kept: "
            "mend that, and run the same command to resume."
        ) from error
    return Audit(folder, _place_public_key(folder, identity, progress), results)


def assist(spec: Spec, seat: Seat, device: str, trust_remote_code: bool) -> None:
    """Do a share of the audit that rank 0 runs."""
    (link,), fixtures = seat.join(), read_fixtures()
    follow(
        link, spec, fixtures, cache(lambda: plan_loads(spec, fixtures, device, trust_remote_code))
    )
    links.leave()


def _collect(
    spec: Spec,
    fixtures: Fixtures,
    options: Options,
    launched: Crew | None,
    store: Ledger,
    progress: Progress,
) -> None:
    device = options.seat.own(options.device) if options.seat else options.device
    loads = plan_loads(spec, fixtures, device, options.trust_remote_code)
    if launched:
        collect(spec, fixtures, loads, store, launched, progress)
        return
    with own_ranks(spec, loads, options.ranks, progress) as (own, crew):
        collect(spec, fixtures, own, store, crew, progress)


def _place_public_key(folder: Path, identity: keys.Identity, progress: Progress) -> Path | None:
    """Beside the bundle, not in it: a key inside could be swapped along with the signature."""
    named = folder if folder.name not in ("", "..") else folder.resolve()
    path = named.parent / f"{named.name}.pub"
    pem = keys.public_pem(identity.key.public_key())
    try:
        if path.exists() and path.read_bytes() != pem:
            path = path.with_suffix(f".{identity.signer.fingerprint[:8]}.pub")
        write_atomically(path, pem)
    except OSError as error:
        progress.note(f"The public key could not be written to {path} ({error.strerror}).")
        return None
    return path
