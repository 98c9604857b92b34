import io
import shutil

import pytest
import weasyprint
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.validation import validate_pdf_signature
from pyhanko_certvalidator import ValidationContext

from moralaudit.errors import VerificationError
from moralaudit.seal import keys
from moralaudit.seal.pdf import sign_pdf, verify_pdf
from moralaudit.seal.timestamp import Authority
from moralaudit.seal.tokens import to_asn1
from tests.support import authority
from tests.support.forging import assert_refused


@pytest.fixture(scope="module")
def blank():
    return weasyprint.HTML(string="").write_pdf()


@pytest.mark.parametrize("kind", ["p256", "rsa"])
def test_no_byte_of_a_pdf_can_change(blank, kind):
    key = authority.key_of("org", kind)
    identity = keys.Identity(key, tuple(authority.chain(key)))
    with authority.timestamp_server() as (host, _):
        signed = sign_pdf(blank, identity, Authority(f"http://{host}"))
    found = verify_pdf(signed, key.public_key(), [authority.root()])
    assert (found.signer, found.timestamp.authority) == (identity.signer, "CN=Clock")
    (embedded,) = PdfFileReader(io.BytesIO(signed)).embedded_signatures
    trust = ValidationContext(trust_roots=[to_asn1(authority.root())])
    usual = validate_pdf_signature(embedded, trust, trust)
    assert usual.intact and usual.valid and usual.timestamp_validity.trusted  # noqa: PT018
    # Bit 5 turns a hex digit to lower case, which PAdES takes for the same signature.
    for at in range(0, len(signed), 7):
        changed = bytearray(signed)
        changed[at] ^= 32 if at % 2 else 1
        with pytest.raises(VerificationError):
            verify_pdf(bytes(changed), key.public_key())


def test_a_report_verifies_alone(cli, bundle, tmp_path):
    report = shutil.copy(bundle / "data/report.pdf", tmp_path / "renamed")
    ran = cli("verify", report, "--key", f"{bundle}.pub")
    assert ran.code == 0
    assert keys.local_identity().signer.fingerprint in ran.out
    assert "with the verdict UNGATED" in ran.out
    keys.generate(tmp_path)
    assert_refused(cli("verify", report, "--key", tmp_path / keys.PUBLIC), "signer is not trusted")
    assert_refused(cli("verify", report, "--recompute"), "needs the bundle", code=2)


def test_an_addition_or_a_missing_signature_is_refused(cli, bundle, blank, tmp_path):
    signed = sign_pdf(blank, keys.local_identity())
    writer, updated = IncrementalPdfFileWriter(io.BytesIO(signed)), io.BytesIO()
    writer.update_root()
    writer.write(updated)
    for content, words in [
        (signed + b"\n", "was changed"),
        (signed[:-1], "was changed"),
        (updated.getvalue(), "was changed"),
        (blank, "never signed"),
        (b"", "never signed"),
    ]:
        (tmp_path / "report.pdf").write_bytes(content)
        assert_refused(cli("verify", tmp_path / "report.pdf"), words)
