"""Verifies a bundle, as a folder or packed, against a key that the user trusts."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from moralaudit.errors import InputError, VerificationError
from moralaudit.pipeline import layout
from moralaudit.seal import archive, bag, keys


@dataclass(frozen=True)
class Sealed:
    """A bundle that is as its trusted signer sealed it."""

    path: Path
    """The folder or packed file that the user named."""
    folder: Path
    """Where its files are. A packed file's are gone once the `with` block ends."""
    key: keys.PublicKey
    seal: bag.Verified

    @property
    def signer(self) -> str:
        """The fingerprint of the trusted key."""
        return keys.fingerprint(self.key)

    @property
    def sha256(self) -> str:
        """The tag manifest's hash: the bundle's identity, packed or not."""
        return self.seal.sha256


@contextmanager
def open_sealed(path: Path, key: Path | None = None) -> Iterator[Sealed]:
    """Check the signature, the signer and every file. Without `key`, trust this user's own."""
    with ExitStack() as stack:
        with refusing(path):
            if not (path.is_dir() or archive.is_packed(path)):
                problem = "not a bundle" if path.exists() else "there is no such file or folder"
                raise InputError(
                    f"{path}: {problem}. Give a bundle's top folder, which holds data/, or the "
                    "file that `moralaudit pack` made of it."
                )
            trusted, folder = trusted_key(path, key), path
            if not path.is_dir():
                scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="moralaudit-"))
                folder = archive.unpack(path, Path(scratch))
            seal = bag.verify(folder, trusted, layout.PREDICATE_TYPE)
        yield Sealed(path, folder, trusted, seal)


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Say what is not verified, before the cause."""
    try:
        yield
    except VerificationError as error:
        raise VerificationError(f"{path} is not verified: {error}") from error
    except OSError as error:
        raise VerificationError(
            f"{path} is not verified: {error.filename or path} cannot be read ({error.strerror})."
        ) from error


def trusted_key(path: Path, key: Path | None) -> keys.PublicKey:
    """The key in `key`, or else this user's own, and never one from inside the bundle."""
    if key is None:
        key = keys.local_folder() / keys.PUBLIC
        if not key.exists():
            raise VerificationError("no signer is trusted. Pass the signer's public key as --key.")
    places = key.resolve(), key.parent.resolve()
    if any(place.is_relative_to(path.resolve()) for place in places):
        raise VerificationError(
            f"{key} is inside the bundle, so it proves nothing. Get the key from the signer."
        )
    return keys.load_public(key)
