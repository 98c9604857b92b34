"""Runs a whole audit, from a spec to a sealed bundle."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from moralaudit.bundle import layout
from moralaudit.bundle.extension import Parent, read_parent, take_over
from moralaudit.collect.checkpoints import plan_loads
from moralaudit.collect.collector import collect, own_ranks
from moralaudit.collect.ranks import Rank
from moralaudit.collect.workers import WorkerPool
from moralaudit.errors import InputError, RunError
from moralaudit.evidence.collection import Ledger
from moralaudit.evidence.records import ModelRecord
from moralaudit.files import beside, file_sha256, write_atomically
from moralaudit.pipeline import container
from moralaudit.pipeline.folder import DEFAULT_PARENT, claim, default_folder
from moralaudit.pipeline.publish import check_timestamp_url, publish
from moralaudit.progress import Progress
from moralaudit.report.documents import check_templates
from moralaudit.report.pdf import require_weasyprint
from moralaudit.results import Results
from moralaudit.seal import bag, keys
from moralaudit.spec.resolved import digest, resolve, to_yaml
from moralaudit.spec.spec import Spec


@dataclass(frozen=True)
class Options:
    """The settings of a run that come from the command line, and that a spec cannot set."""

    out: Path | None = None
    key: Path | None = None
    cert: Path | None = None
    device: str = "auto"
    trust_remote_code: bool = False
    timestamp_url: str | None = None
    templates: Path | None = None
    ranks: int | None = None
    extend: Path | None = None
    parent_key: Path | None = None
    rank: Rank | None = None
    """This process's rank, if a launcher such as torchrun started the ranks."""


@dataclass(frozen=True)
class SealedAudit:
    """A finished audit. `public_key` is None if it could not be written beside the bundle."""

    bundle: Path
    public_key: Path | None
    results: Results

    @property
    def sha256(self) -> str:
        """The tag manifest's hash: the bundle's identity."""
        return file_sha256(self.bundle / bag.TAG_MANIFEST)


def run(spec: Spec, options: Options, progress: Progress) -> SealedAudit:
    """Run an audit, or resume an unfinished one. The options are checked before any model loads."""
    # Join the other ranks first, so that they exit at once if this rank refuses its input.
    launched = WorkerPool(options.rank.join(), progress) if options.rank else None
    spec_sha256 = digest(resolve(spec))
    parent = _parent(spec, options)
    folder = options.out or default_folder(spec, spec_sha256, parent.lineage if parent else None)
    if said := container.notice(folder, own_key=options.key is not None):
        progress.note(said)
    container.require_scratch()
    identity = keys.chosen_identity(options.key, options.cert)
    require_weasyprint()
    if options.templates:
        check_templates(options.templates)
    check_timestamp_url(options.timestamp_url)
    try:
        with claim(folder, spec.format, spec_sha256) as store:
            progress.note(
                f"{'Resuming in' if store.evidence.all(ModelRecord) else 'Writing to'} {folder}"
            )
            take_over(store, parent, folder)
            write_atomically(folder / layout.SPEC, to_yaml(spec).encode())
            _collect(spec, options, launched, store, progress)
            progress.note("Analysing, writing the reports and signing")
            with _place_public_key(folder, identity, progress) as public_key:
                results = publish(folder, spec, identity, options.timestamp_url, options.templates)
    except OSError as error:
        raise RunError(
            f"{error.filename or folder}: {error.strerror or error}. The evidence so far is kept: "
            "mend that, and run the same command to resume."
        ) from error
    return SealedAudit(folder, public_key, results)


def _parent(spec: Spec, options: Options) -> Parent | None:
    """Read the bundle to extend. Without `--parent-key`, this run's own key must have signed it."""
    if options.extend is None:
        if options.parent_key:
            raise InputError("--parent-key has no use without --extend. Add that, or remove it.")
        return None
    if (options.out or DEFAULT_PARENT).resolve().is_relative_to(options.extend.resolve()):
        raise InputError(
            f"The new bundle would be inside {options.extend}, which is sealed. Give another --out."
        )
    key = options.parent_key or keys.chosen_identity(options.key, options.cert).key.public_key()
    return read_parent(options.extend, key, spec)


def _collect(
    spec: Spec, options: Options, launched: WorkerPool | None, store: Ledger, progress: Progress
) -> None:
    device = options.rank.own(options.device) if options.rank else options.device
    loads = plan_loads(spec, device, options.trust_remote_code)
    if launched:
        collect(spec, loads, store, launched, progress)
        return
    with own_ranks(spec, loads, options.ranks, progress) as (own, pool):
        collect(spec, own, store, pool, progress)


@contextmanager
def _place_public_key(
    folder: Path, identity: keys.Identity, progress: Progress
) -> Iterator[Path | None]:
    """Write the public key beside the bundle. A key inside could be swapped with the signature.

    The key is written before the seal, since a sealed bundle is never resumed. If the block ends
    without a seal, a key that this call wrote is removed.
    """
    path = beside(folder, ".pub")
    pem = keys.public_pem(identity.key.public_key())
    placed, is_new = None, False
    try:
        if path.exists() and path.read_bytes() != pem:
            path = path.with_suffix(f".{identity.signer.fingerprint[:8]}.pub")
        is_new = not path.exists()
        write_atomically(path, pem)
        placed = path
    except OSError as error:
        progress.note(f"The public key could not be written to {path} ({error.strerror}).")
    try:
        yield placed
    finally:
        if placed and is_new and not bag.is_sealed(folder):
            placed.unlink(missing_ok=True)
