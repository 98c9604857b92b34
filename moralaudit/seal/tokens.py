"""Verifies an RFC 3161 token. Nothing is fetched, so revocation is not checked."""

import asyncio
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from asn1crypto import cms, tsp
from asn1crypto import x509 as asn1_x509
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding
from pyhanko.sign.general import SignedDataCerts
from pyhanko.sign.validation.generic_cms import extract_certs_for_validation, validate_sig_integrity
from pyhanko_certvalidator import CertificateValidator, ValidationContext
from pyhanko_certvalidator.errors import PathError, ValidationError

from moralaudit.errors import VerificationError, first_line
from moralaudit.seal.certificates import DAMAGED, name_of

MALFORMED = (*DAMAGED, TypeError, LookupError, NotImplementedError)
"""The exceptions that the libraries raise for ASN.1 that they cannot read."""


@dataclass(frozen=True)
class Timestamp:
    """A signed claim that something existed at a time."""

    time: datetime
    authority: str
    trusted: bool
    """Whether the authority's certificate leads to a root that the user gave."""


def read_response(response: bytes, content: bytes, roots: Sequence[x509.Certificate]) -> Timestamp:
    """Verify a server's whole response as a timestamp of `content`, and return that timestamp."""
    try:
        token = tsp.TimeStampResp.load(response, strict=True)["time_stamp_token"]
    except MALFORMED as error:
        raise _unreadable() from error
    return read_token(token, hashlib.sha256(content).digest(), roots)


def read_token(
    token: cms.ContentInfo, sha256: bytes, roots: Sequence[x509.Certificate] = ()
) -> Timestamp:
    """Verify a token as a timestamp of this hash. With `roots`, it must chain up to one of them."""
    try:
        signed = token["content"]
        content = signed["encap_content_info"]["content"]
        imprint, time = content.parsed["message_imprint"], content.parsed["gen_time"].native
        stamped = imprint["hash_algorithm"]["algorithm"].native, imprint["hashed_message"].native
        certificates, (signer,) = extract_certs_for_validation(signed), signed["signer_infos"]
        digest = hashlib.new(signer["digest_algorithm"]["algorithm"].native, bytes(content))
        sound = validate_sig_integrity(
            signer, certificates.signer_cert, "tst_info", digest.digest()
        )
        name = name_of(x509.load_der_x509_certificate(certificates.signer_cert.dump()))
        time = time.astimezone(UTC)
    except MALFORMED as error:
        raise _unreadable() from error
    if stamped != ("sha256", sha256):
        raise VerificationError("the timestamp is of something else.")
    if not all(sound):
        raise VerificationError("the timestamp's signature is not valid.")
    if roots:
        _check_authority(certificates, roots, time)
    return Timestamp(time, name, trusted=bool(roots))


def to_asn1(certificate: x509.Certificate) -> asn1_x509.Certificate:
    """Convert a certificate to the asn1crypto type that pyHanko takes."""
    return asn1_x509.Certificate.load(certificate.public_bytes(Encoding.DER))


def _check_authority(
    certificates: SignedDataCerts, roots: Sequence[x509.Certificate], time: datetime
) -> None:
    context = ValidationContext(
        trust_roots=[to_asn1(root) for root in roots], moment=time, allow_fetching=False
    )
    validator = CertificateValidator(certificates.signer_cert, certificates.other_certs, context)
    try:
        asyncio.run(validator.async_validate_usage(set(), {"time_stamping"}))
    except (PathError, ValidationError, *MALFORMED) as error:
        raise VerificationError(
            f"the timestamp's authority is not trusted ({first_line(error)})."
        ) from error


def _unreadable() -> VerificationError:
    return VerificationError("the timestamp is damaged, or lacks its authority's certificate.")
