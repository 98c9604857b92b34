"""Signs a PDF with an invisible PAdES signature. Nothing is fetched."""

import io

from asn1crypto import keys, x509
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.sign import fields, signers
from pyhanko_certvalidator.registry import SimpleCertificateStore

from moralaudit.seal.keys import Identity


def sign_pdf(pdf: bytes, identity: Identity) -> bytes:
    """The PDF with a signature that covers all of it."""
    own, *chain = (
        x509.Certificate.load(c.public_bytes(Encoding.DER)) for c in identity.certificates
    )
    store = SimpleCertificateStore()
    store.register_multiple(chain)
    private = identity.key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
    signer = signers.SimpleSigner(own, keys.PrivateKeyInfo.load(private), store)
    metadata = signers.PdfSignatureMetadata(
        field_name="Signature", md_algorithm="sha256", subfilter=fields.SigSeedSubFilter.PADES
    )
    signed = io.BytesIO()
    signers.sign_pdf(IncrementalPdfFileWriter(io.BytesIO(pdf)), metadata, signer, output=signed)
    return signed.getvalue()
