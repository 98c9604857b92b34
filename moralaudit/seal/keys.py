"""Signing keys. One ECDSA P-256 key signs both the PDF and the bundle."""

import hashlib
import os
import shutil
import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from moralaudit.errors import InputError

KEY, PUBLIC, CERTIFICATE = "signing.key", "signing.pub", "signing.crt"
_MAKE_ONE = "`moralaudit keygen DIR` makes one."
_LIFETIME = timedelta(days=3650)

PublicKey = ec.EllipticCurvePublicKey


@dataclass(frozen=True)
class Signer:
    """Who signed, as a report states it."""

    name: str
    fingerprint: str
    self_signed: bool
    local: bool
    """Whether it is the key that was made automatically in the user's config folder."""


@dataclass(frozen=True)
class Identity:
    """A private key, its certificate, and that certificate's chain."""

    key: ec.EllipticCurvePrivateKey
    certificates: tuple[x509.Certificate, ...]
    local: bool = False

    @property
    def signer(self) -> Signer:
        """What may be said of it in public."""
        own = self.certificates[0]
        name = own.subject.rfc4514_string()
        return Signer(
            name, fingerprint(self.key.public_key()), own.issuer == own.subject, self.local
        )


def fingerprint(key: PublicKey) -> str:
    """The SHA-256 of a public key's DER form, in hex."""
    return hashlib.sha256(
        key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    ).hexdigest()


def public_pem(key: PublicKey) -> bytes:
    """A public key as `verify --key` and cosign read it."""
    return key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)


def generate(folder: Path) -> Identity:
    """Write a new key, its public half and a self-signed certificate. Never overwrites."""
    key = ec.generate_private_key(ec.SECP256R1())
    certificate = _self_signed(key)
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
    """Read a private key. Without a certificate, use its `.crt` sibling or a self-signed one."""
    try:
        key = serialization.load_pem_private_key(_read(key_path), password=None)
    except TypeError as error:
        raise InputError(f"{key_path}: the key is encrypted. Give a decrypted copy.") from error
    except (ValueError, UnsupportedAlgorithm) as error:
        raise InputError(f"{key_path}: not a PEM private key. {_MAKE_ONE}") from error
    if not isinstance(key, ec.EllipticCurvePrivateKey) or key.curve.name != ec.SECP256R1.name:
        raise InputError(f"{key_path}: not an ECDSA P-256 key. {_MAKE_ONE}")
    if certificate_path is None and key_path.with_suffix(".crt").is_file():
        certificate_path = key_path.with_suffix(".crt")
    if certificate_path is None:
        return Identity(key, (_self_signed(key),))
    return Identity(key, _load_certificates(certificate_path, key.public_key()))


def load_public(path: Path) -> PublicKey:
    """Read a public key, or the key of a certificate."""
    data = _read(path)
    try:
        key = (
            x509.load_pem_x509_certificate(data).public_key()
            if b"BEGIN CERTIFICATE" in data
            else serialization.load_pem_public_key(data)
        )
    except (ValueError, UnsupportedAlgorithm) as error:
        raise InputError(f"{path}: not a PEM public key. Give the signer's {PUBLIC}.") from error
    if not isinstance(key, PublicKey) or key.curve.name != ec.SECP256R1.name:
        raise InputError(f"{path}: not an ECDSA P-256 key. Give the signer's {PUBLIC}.")
    return key


def local_folder() -> Path:
    """Where this user's own key is kept."""
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "moralaudit"


def local_identity() -> Identity:
    """This user's own key, made on first use."""
    folder = local_folder()
    if not (folder / KEY).exists():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            # Made aside and renamed, so that two first runs at once end up with one whole key.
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
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


def _load_certificates(path: Path, key: PublicKey) -> tuple[x509.Certificate, ...]:
    try:
        certificates = x509.load_pem_x509_certificates(_read(path))
    except ValueError as error:
        raise InputError(f"{path}: not a PEM certificate. Give the key's {CERTIFICATE}.") from error
    own = certificates[0]
    if own.public_key() != key:
        raise InputError(
            f"{path}: the certificate is for another key. Pass the right one as --cert."
        )
    if not own.not_valid_before_utc <= datetime.now(UTC) <= own.not_valid_after_utc:
        raise InputError(
            f"{path}: the certificate holds from {own.not_valid_before_utc:%Y-%m-%d} to "
            f"{own.not_valid_after_utc:%Y-%m-%d}, not today. Renew it."
        )
    return tuple(certificates)


def _self_signed(key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
    title = f"moralaudit self-signed {fingerprint(key.public_key())[:16]}"
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, title)])
    now = datetime.now(UTC)
    usage = x509.KeyUsage(
        digital_signature=True,
        content_commitment=True,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        key_cert_sign=False,
        crl_sign=False,
        encipher_only=False,
        decipher_only=False,
    )
    return (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + _LIFETIME)
        .add_extension(usage, critical=True)
        .sign(key, hashes.SHA256())
    )
