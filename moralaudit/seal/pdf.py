"""Signs a PDF with an invisible PAdES signature, and verifies every byte of a signed one.

PAdES does not cover the field that holds the signature, so the chain, the timestamp and the padding
there could change unnoticed. That field therefore also holds a *closing signature*, in an attribute
that other readers ignore. It signs the whole file, with its own digits set to zero.
"""

import hashlib
import io
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from asn1crypto import cms, core, keys
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.misc import PdfError
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign import fields, signers
from pyhanko.sign.validation.generic_cms import validate_sig_integrity
from pyhanko.sign.validation.status import SignatureCoverageLevel
from pyhanko_certvalidator.registry import SimpleCertificateStore

from moralaudit.errors import VerificationError
from moralaudit.seal import algorithms, tokens
from moralaudit.seal.algorithms import PublicKey
from moralaudit.seal.envelope import require_signer
from moralaudit.seal.keys import Identity, Signer
from moralaudit.seal.timestamp import Authority

_ATTRIBUTE = "2.25.215475411318508275574244954354916363456"
_LABEL = b"moralaudit closing signature 1\n"
_FINGERPRINT_DIGITS = 64


@dataclass(frozen=True)
class SignedPdf:
    """A PDF that has been verified against a trusted key."""

    signer: Signer
    timestamp: tokens.Timestamp | None
    attachments: dict[str, bytes]


class _Signer(signers.SimpleSigner):
    """A pyHanko signer that reserves space for the closing signature."""

    room = b""

    async def async_sign(self, *args: Any, **kwargs: Any) -> cms.ContentInfo:
        signed = await super().async_sign(*args, **kwargs)
        info = signed["content"]["signer_infos"][0]
        room = cms.CMSAttribute({"type": _ATTRIBUTE, "values": [core.OctetString(self.room)]})
        info["unsigned_attrs"] = [*info["unsigned_attrs"], room]
        return signed


def is_pdf(path: Path) -> bool:
    """Whether a path is a plain file that is named as a PDF, or starts as one."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == ".pdf" or file.read(5) == b"%PDF-"


def sign_pdf(pdf: bytes, identity: Identity, authority: Authority | None = None) -> bytes:
    """Sign a PDF, so that the signatures cover every byte of it."""
    own, *chain = map(tokens.to_asn1, identity.certificates)
    store, public = SimpleCertificateStore(), identity.key.public_key()
    store.register_multiple(chain)
    private = identity.key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
    signer = _Signer(own, keys.PrivateKeyInfo.load(private), store)
    fingerprint = bytes.fromhex(algorithms.fingerprint(public))
    signer.room = _LABEL + fingerprint + bytes(algorithms.fixed_size(public))
    metadata = signers.PdfSignatureMetadata(
        field_name="Signature", md_algorithm="sha256", subfilter=fields.SigSeedSubFilter.PADES
    )
    output = io.BytesIO()
    writer = IncrementalPdfFileWriter(io.BytesIO(pdf))
    signers.sign_pdf(writer, metadata, signer, timestamper=authority, output=output)
    signed = bytearray(output.getvalue())
    closing = algorithms.sign(identity.key, _LABEL + signed)
    signed[_closing_place(output.getvalue(), public)] = _hex(algorithms.to_fixed(public, closing))
    return bytes(signed)


def verify_pdf(pdf: bytes, trusted: PublicKey, roots: Sequence[x509.Certificate] = ()) -> SignedPdf:
    """Verify the closing signature, and only then parse the PDF and check its PAdES signature."""
    place, blanked = _closing_place(pdf, trusted), bytearray(pdf)
    blanked[place] = b"0" * len(pdf[place])
    try:
        fixed = bytes.fromhex(pdf[place].decode())
    except ValueError:
        fixed = b""
    signature = algorithms.from_fixed(trusted, fixed)
    if _hex(fixed) != pdf[place] or not algorithms.is_valid(trusted, signature, _LABEL + blanked):
        raise VerificationError(
            "the PDF was changed after it was signed. Saving it from a viewer, or adding a "
            "comment or a signature, does that too."
        )
    try:
        return _read(PdfFileReader(io.BytesIO(pdf)), trusted, roots)
    except (PdfError, *tokens.MALFORMED) as error:
        raise VerificationError("the PDF is signed, but is not well formed.") from error


def _closing_place(pdf: bytes, trusted: PublicKey) -> slice:
    _, label, rest = pdf.rpartition(_hex(_LABEL))
    if not label:
        raise VerificationError(
            "the PDF has no moralaudit signature: it was never signed, or was changed since."
        )
    require_signer("the PDF", rest[:_FINGERPRINT_DIGITS].decode("latin-1").lower(), trusted)
    start = len(pdf) - len(rest) + _FINGERPRINT_DIGITS
    return slice(start, start + 2 * algorithms.fixed_size(trusted))


def _read(
    reader: PdfFileReader, trusted: PublicKey, roots: Sequence[x509.Certificate]
) -> SignedPdf:
    (signature,) = reader.embedded_signatures
    info, own = signature.signer_info, x509.load_der_x509_certificate(signature.signer_cert.dump())
    if not (
        own.public_key() == trusted
        and all(
            validate_sig_integrity(info, signature.signer_cert, "data", signature.compute_digest())
        )
        and signature.evaluate_signature_coverage() == SignatureCoverageLevel.ENTIRE_FILE
    ):
        raise VerificationError("the PDF's PAdES signature is invalid, partial or another key's.")
    stamped = hashlib.sha256(info["signature"].native).digest()
    stamps = [
        tokens.read_token(attribute["values"][0], stamped, roots)
        for attribute in info["unsigned_attrs"]
        if attribute["type"].native == "signature_time_stamp_token"
    ]
    return SignedPdf(Signer.of(own, trusted), next(iter(stamps), None), _attachments(reader))


def _attachments(reader: PdfFileReader) -> dict[str, bytes]:
    """The associated files, as PDF/A-3 lists them."""
    listed = reader.root["/AF"] if "/AF" in reader.root else ()  # noqa: SIM401 (`get` won't resolve)
    files = (reference.get_object() for reference in listed)
    return {str(file["/UF"]): bytes(file["/EF"]["/F"].data) for file in files}


def _hex(data: bytes) -> bytes:
    return data.hex().upper().encode()
