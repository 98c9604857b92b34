"""Signing keys. One key signs both the PDF and the bundle. No message quotes a secret."""

import os
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat, pkcs12

from moralaudit.errors import InputError
from moralaudit.seal import certificates
from moralaudit.seal.algorithms import SUPPORTED, PrivateKey, PublicKey, fingerprint, is_supported

KEY, PUBLIC, CERTIFICATE = "signing.key", "signing.pub", "signing.crt"
PASSPHRASE_VARIABLE = "MORALAUDIT_KEY_PASSPHRASE"  # noqa: S105 (the variable's name)
_MAKE_ONE = "`moralaudit keygen DIR` makes one."
_MAX_FILE_BYTES = 1 << 20


@dataclass(frozen=True)
class Signer:
    """Who signed, as a report states it."""

    name: str
    fingerprint: str
    self_signed: bool
    local: bool
    """Whether this is the local key, which is made automatically in the user's config folder."""

    @classmethod
    def of(cls, own: x509.Certificate, key: PublicKey, local: bool = False) -> "Signer":
        """Describe a key's holder by the name in its certificate."""
        return cls(certificates.name_of(own), fingerprint(key), own.issuer == own.subject, local)


@dataclass(frozen=True)
class Identity:
    """A private key, its certificate, and that certificate's chain."""

    key: PrivateKey = field(repr=False)
    certificates: tuple[x509.Certificate, ...]
    local: bool = False

    @property
    def signer(self) -> Signer:
        """The public description of this identity."""
        return Signer.of(self.certificates[0], self.key.public_key(), self.local)


def public_pem(key: PublicKey) -> bytes:
    """Encode a public key as PEM, which `verify --key` and cosign both read."""
    return key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)


def generate(folder: Path) -> Identity:
    """Write a new key, its public half and a self-signed certificate. Never overwrites."""
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = certificates.self_signed(key)
    private = key.private_bytes(
        Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    files = {
        KEY: (private, 0o600),
        PUBLIC: (public_pem(key.public_key()), 0o644),
        CERTIFICATE: (certificate.public_bytes(Encoding.PEM), 0o644),
    }
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise InputError(f"{folder / taken[0]} exists, and is never replaced. Name another folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, (data, mode) in files.items():
            with open(
                os.open(folder / name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb"
            ) as file:
                file.write(data)
    except OSError as error:
        raise InputError(
            f"{folder}: cannot write a key ({error.strerror}). Name another folder."
        ) from error
    return Identity(key, (certificate,))


def load_identity(key_path: Path, certificate_path: Path | None = None) -> Identity:
    """Read a private key from PEM or PKCS #12, and check now that it will be able to sign.

    The certificates come from the first of these that exists: `certificate_path`, the key's own
    file, and a `.crt` file beside it. Without any, a self-signed certificate is made.
    """
    key, own = _private_key(key_path)
    if not (isinstance(key, PrivateKey) and is_supported(key.public_key())):
        raise InputError(f"{key_path}: not {SUPPORTED}. {_MAKE_ONE}")
    if not (certificate_path or own) and key_path.with_suffix(".crt").is_file():
        certificate_path = key_path.with_suffix(".crt")
    if certificate_path:
        own = certificates.parse(_read(certificate_path), certificate_path)
    if not own:
        return Identity(key, (certificates.self_signed(key),))
    source = certificate_path or key_path
    return Identity(key, certificates.chain_for(key.public_key(), own, source))


def chosen_identity(key_path: Path | None, certificate_path: Path | None) -> Identity:
    """Load the identity in these files, or the local identity if no key is given."""
    if key_path:
        return load_identity(key_path, certificate_path)
    if certificate_path:
        raise InputError("--cert needs --key, the private key that it certifies.")
    return local_identity()


def load_public(path: Path) -> PublicKey:
    """Read a public key, or the key of a certificate."""
    data = _read(path)
    try:
        key = (
            x509.load_pem_x509_certificate(data).public_key()
            if b"BEGIN CERTIFICATE" in data
            else serialization.load_pem_public_key(data)
        )
    except certificates.DAMAGED as error:
        raise InputError(f"{path}: not a PEM public key. Give the signer's {PUBLIC}.") from error
    if not is_supported(key):
        raise InputError(f"{path}: not {SUPPORTED}. Give the signer's {PUBLIC}.")
    return key


def load_authorities(path: Path) -> list[x509.Certificate]:
    """Read certificates that the user trusts."""
    return certificates.parse(_read(path), path)


def local_folder() -> Path:
    """The folder that holds this user's local key."""
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "moralaudit"


def local_identity() -> Identity:
    """Load this user's local key, and make it on first use."""
    folder = local_folder()
    if os.path.exists(folder) and not os.access(folder, os.X_OK):
        raise InputError(
            f"{folder}: the signing key there is another user's. Run as that user, pass --key, or "
            "set XDG_CONFIG_HOME to a folder of your own."
        )
    if not (folder / KEY).exists():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            # The key is made in a temporary folder and renamed, so that two first runs at the same
            # time end up with the same complete key.
            draft = Path(tempfile.mkdtemp(dir=folder.parent))
            try:
                generate(draft)
                draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
        except OSError as error:
            if not (folder / KEY).exists():
                raise InputError(
                    f"{folder}: cannot make a signing key there ({error.strerror}). Pass --key, "
                    "or set XDG_CONFIG_HOME to a writable folder."
                ) from error
    identity = load_identity(folder / KEY)
    return Identity(identity.key, identity.certificates, local=True)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_MAX_FILE_BYTES)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


def _private_key(path: Path) -> tuple[PrivateKeyTypes | None, list[x509.Certificate]]:
    data, passphrase = _read(path), os.environb.get(PASSPHRASE_VARIABLE.encode()) or None
    is_pem = b"-----BEGIN" in data
    # A PKCS #12 file is a sequence that opens with its version, 3.
    if not (b"PRIVATE KEY-----" in data if is_pem else b"\x02\x01\x03\x30" in data[:10]):
        raise InputError(f"{path}: not a PEM private key or a PKCS #12 file. {_MAKE_ONE}")
    locked = not is_pem or b"ENCRYPTED" in data
    # The passphrase may be meant for another key, so the key is first tried without it.
    for attempt in dict.fromkeys([None, passphrase]):
        try:
            if is_pem:
                key = serialization.load_pem_private_key(data, attempt)
                return key, certificates.parse(data, path) if b"BEGIN CERTIFICATE-" in data else []
            held, own, others = pkcs12.load_key_and_certificates(data, attempt)
            return held, [own, *others] if own else others
        except UnsupportedAlgorithm as error:
            raise InputError(f"{path}: not {SUPPORTED}, or its cipher is unknown.") from error
        except x509.InvalidVersion as error:
            raise InputError(f"{path}: a certificate is damaged. Export it again.") from error
        except (ValueError, TypeError):
            continue
    if not locked:
        raise InputError(f"{path}: not a PEM private key that can be read. {_MAKE_ONE}")
    if passphrase is None:
        raise InputError(f"{path}: the key is encrypted. Set {PASSPHRASE_VARIABLE}.")
    raise InputError(f"{path}: {PASSPHRASE_VARIABLE} does not open it. Check the passphrase.")
