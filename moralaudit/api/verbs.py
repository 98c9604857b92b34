"""The API's functions. Each imports what it needs when called, and only `run` needs torch."""

import json
import logging
from os import PathLike
from pathlib import Path

from moralaudit.api.records import Audit, Seal, audit_from
from moralaudit.plaintext import inert
from moralaudit.progress import Progress

Place = str | PathLike[str]

_LOG = logging.getLogger("moralaudit")


class _Logged(Progress):
    def note(self, message: str) -> None:
        _LOG.info(inert(message))

    def step(self, stage: str) -> None:
        _LOG.debug(stage)


def run(
    spec: Place,
    *,
    out: Place | None = None,
    key: Place | None = None,
    cert: Place | None = None,
    timestamp_url: str | None = None,
    templates: Place | None = None,
    device: str = "auto",
    ranks: int | None = None,
    trust_remote_code: bool = False,
    extend: Place | None = None,
    parent_key: Place | None = None,
) -> Audit:
    """Run the audit in a spec file, or resume it, as `moralaudit run` does with these options."""
    from moralaudit.bundle import layout
    from moralaudit.pipeline import run as pipeline
    from moralaudit.pipeline.folder import spec_to_run

    options = pipeline.Options(
        out=_path(out),
        key=_path(key),
        cert=_path(cert),
        device=device,
        trust_remote_code=trust_remote_code,
        timestamp_url=timestamp_url,
        templates=_path(templates),
        ranks=ranks,
        extend=_path(extend),
        parent_key=_path(parent_key),
    )
    done = pipeline.run(spec_to_run(Path(spec), options.out), options, _Logged())
    seal = Seal(signer=done.results.signer.fingerprint, sha256=done.sha256)
    stored = json.loads((done.bundle / layout.RESULTS).read_bytes())
    return audit_from(stored, done.bundle, seal, after_run=False)


def load(bundle: Place, *, key: Place | None = None) -> Audit:
    """Verify a bundle against a public key (by default this user's own), and read its results."""
    from moralaudit.bundle import layout
    from moralaudit.bundle.reader import open_bundle

    with open_bundle(Path(bundle), _path(key)) as opened:
        seal, stored = Seal(signer=opened.signer, sha256=opened.sha256), opened.stored
        with opened.reading(layout.RESULTS):
            return audit_from(stored, opened.path, seal, after_run=False)


def verify(bundle: Place, *, key: Place | None = None, recompute: bool = False) -> Seal:
    """Raise `VerificationError` unless `moralaudit verify` would accept the bundle."""
    from moralaudit.bundle.reader import open_bundle
    from moralaudit.bundle.recompute import recompute as recompute_bundle

    with open_bundle(Path(bundle), _path(key)) as opened:
        if recompute:
            recompute_bundle(opened)
        return Seal(signer=opened.signer, sha256=opened.sha256)


def gate(bundle: Place, policy: Place, *, key: Place | None = None) -> Audit:
    """Judge a verified bundle by the gates in a policy file, as `moralaudit gate` does."""
    from moralaudit.bundle.regate import regate
    from moralaudit.results import to_json

    found = regate(Path(bundle), Path(policy), _path(key))
    seal = Seal(signer=found.results.signer.fingerprint, sha256=found.bundle_sha256)
    data = json.loads(to_json(found.results)) | {"notes": found.ruling.notes}
    return audit_from(data, found.bundle, seal, after_run=True)


def _path(place: Place | None) -> Path | None:
    return None if place is None else Path(place)
