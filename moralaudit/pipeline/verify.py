"""Verifies a bundle against a key that the user trusts."""

from dataclasses import dataclass
from pathlib import Path

from moralaudit.errors import InputError, VerificationError
from moralaudit.pipeline import layout
from moralaudit.seal import bag, keys


@dataclass(frozen=True)
class Verification:
    """A bundle that is as its trusted signer sealed it. `verdict` is the audit's own."""

    name: str
    verdict: str
    signer: str
    files: int


def verify(bundle: Path, key: Path | None = None) -> Verification:
    """Check the signature, the signer and every file. Without `key`, trust this user's own."""
    if not bundle.is_dir():
        raise InputError(
            f"{bundle}: not a folder. Give the bundle's top folder, which holds data/."
        )
    try:
        trusted = _trusted_key(bundle, key)
        verified = bag.verify(bundle, trusted, layout.PREDICATE_TYPE)
    except VerificationError as error:
        raise VerificationError(f"{bundle} is not verified: {error}") from error
    except OSError as error:
        raise VerificationError(
            f"{bundle} is not verified: {error.filename} cannot be read ({error.strerror})."
        ) from error
    name, verdict = (str(verified.predicate.get(field)) for field in ("name", "verdict"))
    return Verification(name, verdict, keys.fingerprint(trusted), verified.files)


def _trusted_key(bundle: Path, key: Path | None) -> keys.PublicKey:
    if key is None:
        key = keys.local_folder() / keys.PUBLIC
        if not key.exists():
            raise VerificationError("no signer is trusted. Pass the signer's public key as --key.")
    places = key.resolve(), key.parent.resolve()
    if any(place.is_relative_to(bundle.resolve()) for place in places):
        raise VerificationError(
            f"{key} is inside the bundle, so it proves nothing. Get the key from the signer."
        )
    return keys.load_public(key)
