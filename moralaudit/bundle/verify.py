"""Verifies a bundle, packed or not, or its PDF alone, against a key that the user trusts."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from moralaudit.bundle import layout
from moralaudit.errors import InputError, VerificationError
from moralaudit.seal import archive, bag, keys, tokens
from moralaudit.seal.algorithms import PublicKey, fingerprint
from moralaudit.seal.pdf import SignedPdf, verify_pdf

_MAX_PDF_BYTES = 1 << 30


@dataclass(frozen=True)
class Sealed:
    """A bundle whose signature and files have been verified against a trusted key."""

    path: Path
    """The folder or packed file that the user named."""
    folder: Path
    """The folder with the files. For a packed bundle, it is deleted when the `with` block ends."""
    key: PublicKey
    seal: bag.Verified

    @property
    def signer(self) -> str:
        """The fingerprint of the trusted key."""
        return fingerprint(self.key)

    @property
    def sha256(self) -> str:
        """The tag manifest's hash: the bundle's identity, packed or not."""
        return self.seal.sha256


@contextmanager
def open_sealed(path: Path, key: Path | PublicKey | None = None) -> Iterator[Sealed]:
    """Check the signature, the signer and every file. Without `key`, the local key is trusted."""
    with ExitStack() as stack:
        with _naming_failures(path):
            if not (path.is_dir() or archive.is_packed(path)):
                problem = "not a bundle" if path.exists() else "there is no such file or folder"
                raise InputError(
                    f"{path}: {problem}. Give a bundle's top folder, which holds data/, or the "
                    "file that `moralaudit pack` made of it."
                )
            trusted, folder = _trusted_key(path, key), path
            if not path.is_dir():
                scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="moralaudit-"))
                folder = archive.unpack(path, Path(scratch))
            seal = bag.verify(folder, trusted, layout.PREDICATE_TYPE)
        yield Sealed(path, folder, trusted, seal)


def timestamp_of(sealed: Sealed, authorities: Path | None) -> tokens.Timestamp | None:
    """Read a bundle's timestamp. With `authorities`, it must have one that chains up to them."""
    roots, found = keys.load_authorities(authorities) if authorities else [], None
    with _naming_failures(sealed.path):
        if bag.TIMESTAMP in sealed.seal.files:
            response, manifest = (sealed.folder / name for name in (bag.TIMESTAMP, bag.MANIFEST))
            found = tokens.read_response(response.read_bytes(), manifest.read_bytes(), roots)
        _require_timestamp(found, authorities)
    return found


def verify_report(
    path: Path, key: Path | None, authorities: Path | None
) -> tuple[SignedPdf, dict[str, object]]:
    """Verify a PDF without its bundle, and return it with its attached results."""
    roots = keys.load_authorities(authorities) if authorities else []
    with _naming_failures(path):
        trusted = _trusted_key(path, key)
        if path.stat().st_size > _MAX_PDF_BYTES:
            raise VerificationError(f"it is too large for a report: over {_MAX_PDF_BYTES:,} bytes.")
        pdf = verify_pdf(path.read_bytes(), trusted, roots)
        _require_timestamp(pdf.timestamp, authorities)
        try:
            return pdf, dict(json.loads(pdf.attachments.get(Path(layout.RESULTS).name, b"{}")))
        except (ValueError, TypeError, RecursionError) as error:
            raise VerificationError("the results that are attached to it are damaged.") from error


def _require_timestamp(found: tokens.Timestamp | None, authorities: Path | None) -> None:
    if authorities and not found:
        raise VerificationError("it has no timestamp. Leave out --timestamp-ca to accept that.")


@contextmanager
def _naming_failures(path: Path) -> Iterator[None]:
    """Prefix any failure with the path that could not be verified."""
    try:
        yield
    except VerificationError as error:
        raise VerificationError(f"{path} is not verified: {error}") from error
    except OSError as error:
        raise VerificationError(
            f"{path} is not verified: {error.filename or path} cannot be read ({error.strerror})."
        ) from error


def _trusted_key(path: Path, key: Path | PublicKey | None) -> PublicKey:
    """Load the key to trust: `key`, or else the local key. A key inside the bundle is refused."""
    if not isinstance(key, Path | None):
        return key
    if key is None:
        key = keys.local_folder() / keys.PUBLIC
        if not key.exists():
            raise VerificationError("no signer is trusted. Pass the signer's public key as --key.")
    places = key.resolve(), key.parent.resolve()
    if path.is_dir() and any(place.is_relative_to(path.resolve()) for place in places):
        raise VerificationError(
            f"{key} is inside the bundle, so it proves nothing. Get the key from the signer."
        )
    return keys.load_public(key)
