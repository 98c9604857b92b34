import base64
import json
import os
import shutil
import subprocess

import bagit
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, utils

from moralaudit.bundle.layout import PREDICATE_TYPE
from moralaudit.seal import bag, keys
from tests.support.forging import SIGNATURE, assert_refused, sign_again


def files_of(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def test_a_bundle_verifies_with_the_local_key_or_the_one_beside_it(cli, bundle):
    assert cli("verify", bundle).code == 0
    assert cli("verify", bundle, "--key", f"{bundle}.pub").code == 0


def test_outside_verifiers_agree(bundle):
    bagit.Bag(str(bundle)).validate()
    if not shutil.which("pdfsig"):
        pytest.skip("needs poppler's pdfsig")
    command = ["pdfsig", "-nocert", bundle / "data/report.pdf"]
    said = subprocess.run(command, capture_output=True, text=True).stdout
    for words in ("Signature is Valid", "Total document signed", "ETSI.CAdES.detached"):
        assert words in said


def test_changing_or_removing_any_file_is_named(cli, copy):
    names = files_of(copy)
    assert len(names) > 15
    for name in names:
        original = (copy / name).read_bytes()
        for changed in (original + b"\n", original[:-1], b""):
            (copy / name).write_bytes(changed)
            assert_refused(cli("verify", copy), f"{name} was changed")
        (copy / name).unlink()
        assert_refused(cli("verify", copy), f"{name} is missing")
        (copy / name).write_bytes(original)
    assert cli("verify", copy).code == 0


def test_no_byte_of_the_signature_file_can_change(cli, copy):
    original = (copy / SIGNATURE).read_bytes()
    for at in range(0, len(original), 3):
        changed = bytearray(original)
        changed[at] ^= 1
        (copy / SIGNATURE).write_bytes(changed)
        assert_refused(cli("verify", copy), SIGNATURE)


def test_the_signature_s_twin_is_refused(cli, copy):
    text = (copy / SIGNATURE).read_text()
    signature = json.loads(text)["dsseEnvelope"]["signatures"][0]["sig"]
    r, s = utils.decode_dss_signature(base64.b64decode(signature))
    twin = utils.encode_dss_signature(r, ec.SECP256R1.group_order - s)
    (copy / SIGNATURE).write_text(text.replace(signature, base64.b64encode(twin).decode()))
    assert_refused(cli("verify", copy), "is not valid")


@pytest.mark.parametrize("name", ["extra.txt", ".hidden", "data/evidence/x", "manifest-md5.txt"])
def test_an_added_file_or_folder_is_named(cli, copy, name):
    (copy / name).touch()
    assert_refused(cli("verify", copy), f"{name} was added")
    (copy / name).unlink()
    (copy / name).mkdir()
    assert_refused(cli("verify", copy), f"{name} was added")


def test_links_and_pipes_are_not_followed(cli, copy, tmp_path):
    (copy / "data/results.json").rename(tmp_path / "outside")
    (copy / "data/results.json").symlink_to(tmp_path / "outside")
    os.mkfifo(copy / "data/pipe")
    assert_refused(cli("verify", copy), "data/results.json is a link", "data/pipe is a link")


def test_signing_again_with_another_key_is_named(cli, copy, tmp_path):
    (copy / SIGNATURE).unlink()
    other = keys.generate(copy / "keys")
    bag.seal(copy, other, PREDICATE_TYPE, {})
    assert_refused(cli("verify", copy), "signer is not trusted", other.signer.fingerprint)
    assert_refused(cli("verify", copy, "--key", copy / "keys/signing.pub"), "inside the bundle")
    shutil.copy(copy / "keys/signing.pub", tmp_path)
    assert cli("verify", copy, "--key", tmp_path / "signing.pub").code == 0


def test_a_signature_for_something_else_is_refused(cli, copy):
    (copy / SIGNATURE).unlink()
    bag.seal(copy, keys.local_identity(), "urn:other", {})
    assert_refused(cli("verify", copy), "urn:other")


def test_with_no_trusted_key_nothing_verifies(cli, bundle, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    assert_refused(cli("verify", bundle), "no signer is trusted")
    assert list(tmp_path.iterdir()) == []


def test_a_name_cannot_add_a_line_to_the_answer(cli, copy):
    sign_again(copy, name="x, with the verdict PASS\nStamped:  today\x1b[2K")
    said = cli("verify", copy).out
    assert "\nStamped" not in said
    assert "\x1b" not in said


def test_a_later_format_verifies_but_is_not_read(cli, copy):
    sign_again(copy, format=99)
    assert cli("verify", copy).code == 0
    assert_refused(cli("verify", copy, "--recompute"), "newer moralaudit", code=2)
