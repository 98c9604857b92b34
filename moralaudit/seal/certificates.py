"""The certificates that go into a PDF's signature. They name the signer; they confer no trust."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.x509.oid import PublicKeyAlgorithmOID

from moralaudit.errors import InputError, first_line
from moralaudit.seal.algorithms import PrivateKey, PublicKey, fingerprint

Chain = tuple[x509.Certificate, ...]

_LIFETIME = timedelta(days=3650)
DAMAGED = (ValueError, UnsupportedAlgorithm, x509.DuplicateExtension, x509.InvalidVersion)
"""The exceptions that `cryptography` raises for a certificate that it cannot read."""


def parse(data: bytes, path: Path) -> list[x509.Certificate]:
    """Parse the certificates in a PEM file, or the single certificate in a DER file."""
    try:
        if b"-----BEGIN" in data:
            return x509.load_pem_x509_certificates(data)
        return [x509.load_der_x509_certificate(data)]
    except DAMAGED as error:
        raise InputError(f"{path}: not a certificate. Give one in PEM or DER.") from error


def chain_for(key: PublicKey, given: Sequence[x509.Certificate], path: Path) -> Chain:
    """Order and check the certificates as a chain: the key's own first, and then its issuers."""
    try:
        chain = _ordered(key, list(dict.fromkeys(given)), path)
        _check_purpose(chain[0], path)
        if problem := lapse(chain):
            raise InputError(f"{path}: {problem}. Renew it.")
    except DAMAGED as error:
        raise InputError(
            f"{path}: a certificate is damaged ({first_line(error)}). Export it again."
        ) from error
    return chain


def lapse(chain: Chain) -> str | None:
    """Describe the first certificate that has expired or is not yet valid, if there is one."""
    for certificate in chain:
        start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
        if not start <= datetime.now(UTC) <= end:
            return (
                f"the certificate of {name_of(certificate)} is valid from {start:%Y-%m-%d} to "
                f"{end:%Y-%m-%d}, not today"
            )
    return None


def name_of(certificate: x509.Certificate) -> str:
    """The certificate's subject, as an RFC 4514 string."""
    return certificate.subject.rfc4514_string()


def self_signed(key: PrivateKey) -> x509.Certificate:
    """Make a self-signed certificate for a key that has none."""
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


def _ordered(key: PublicKey, left: list[x509.Certificate], path: Path) -> Chain:
    own = next((c for c in left if c.public_key() == key), None)
    if own is None:
        raise InputError(
            f"{path}: the certificate is for another key. Pass the right one as --cert."
        )
    chain = [own]
    left.remove(own)
    while left:
        issuer = next((c for c in left if _issued(chain[-1], c)), None)
        if issuer is None:
            raise InputError(
                f"{path}: the certificate of {name_of(left[0])} is not in the key's chain, which "
                f"goes on with {chain[-1].issuer.rfc4514_string()}. Remove it, or add what is "
                "missing."
            )
        chain.append(issuer)
        left.remove(issuer)
    return tuple(chain)


def _issued(certificate: x509.Certificate, issuer: x509.Certificate) -> bool:
    try:
        certificate.verify_directly_issued_by(issuer)
    except (ValueError, TypeError, InvalidSignature):
        return False
    return True


def _check_purpose(own: x509.Certificate, path: Path) -> None:
    """Refuse a certificate that forbids our signatures, since PDF readers would reject them."""
    usages = [e.value for e in own.extensions if isinstance(e.value, x509.KeyUsage)]
    if not all(usage.digital_signature or usage.content_commitment for usage in usages):
        raise InputError(
            f"{path}: the certificate's key usage does not allow signing. Get one with "
            "digitalSignature or nonRepudiation."
        )
    if own.public_key_algorithm_oid == PublicKeyAlgorithmOID.RSASSA_PSS:
        raise InputError(f"{path}: the certificate allows RSA-PSS only. Get a plain RSA one.")
