import ssl
from unittest.mock import Mock

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    NoEncryption,
    pkcs12,
)

from moralaudit.errors import InputError
from moralaudit.seal import keys, tokens
from tests.support.authority import chain, issue, key_of, pem, private, root

SECRET = "correct hörse"


def test_keygen_writes_a_private_key_and_never_replaces_one(cli, tmp_path):
    assert cli("keygen", tmp_path).code == 0
    assert {p.name for p in tmp_path.iterdir()} == {"signing.key", "signing.pub", "signing.crt"}
    assert (tmp_path / "signing.key").stat().st_mode & 0o777 == 0o600
    before = (tmp_path / "signing.key").read_bytes()
    assert cli("keygen", tmp_path).code == 2
    assert (tmp_path / "signing.key").read_bytes() == before


def test_the_local_key_is_made_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "new"))
    assert keys.local_identity().signer == keys.local_identity().signer
    assert (tmp_path / "new/moralaudit/signing.key").stat().st_mode & 0o777 == 0o600


def test_the_wrong_file_is_explained(tmp_path):
    keys.generate(tmp_path / "a")
    keys.generate(tmp_path / "b")
    with pytest.raises(InputError, match="for another key"):
        keys.load_identity(tmp_path / "a/signing.key", tmp_path / "b/signing.crt")
    with pytest.raises(InputError, match="not a PEM private key"):
        keys.load_identity(tmp_path / "a/signing.pub")
    with pytest.raises(InputError, match="not a PEM public key"):
        keys.load_public(tmp_path / "a/signing.key")


def test_a_certificate_of_an_unknown_version_is_bad_input(tmp_path, monkeypatch):
    key, path = key_of("org"), tmp_path / "file"
    version_3, version_6 = b"\xa0\x03\x02\x01\x02", b"\xa0\x03\x02\x01\x05"
    der = chain(key)[0].public_bytes(Encoding.DER).replace(version_3, version_6, 1)
    path.write_text(ssl.DER_cert_to_PEM_cert(der))
    with pytest.raises(InputError, match="not a PEM public key"):
        keys.load_public(path)
    with pytest.raises(tokens.MALFORMED) as raised:
        x509.load_der_x509_certificate(der)
    path.write_bytes(p12(key, NoEncryption()))
    monkeypatch.setattr(pkcs12, "load_key_and_certificates", Mock(side_effect=raised.value))
    with pytest.raises(InputError, match="certificate is damaged"):
        keys.load_identity(path)


def p12(key, lock):
    own, *others = chain(key)
    return pkcs12.serialize_key_and_certificates(b"", key, own, others[::-1], lock)


FORMS = {
    "pem": lambda key: (private(key), pem(*chain(key))),
    "encrypted": lambda key: (private(key, SECRET.encode()), pem(*chain(key)[::-1])),
    "one file": lambda key: (pem(*chain(key)) + private(key, SECRET.encode()), None),
    "pkcs12": lambda key: (p12(key, BestAvailableEncryption(SECRET.encode())), None),
    "open pkcs12": lambda key: (p12(key, NoEncryption()), None),
}


def load(folder, key, certificates=None):
    (folder / "org.key").write_bytes(key)
    if certificates is not None:
        (folder / "chain").write_bytes(certificates)
    return keys.load_identity(
        folder / "org.key", None if certificates is None else folder / "chain"
    )


@pytest.mark.parametrize("kind", ["p256", "rsa"])
@pytest.mark.parametrize("form", FORMS)
def test_an_organisation_s_key_is_read_with_its_chain_in_order(form, kind, tmp_path, monkeypatch):
    monkeypatch.setenv(keys.PASSPHRASE_VARIABLE, SECRET)
    key = key_of("org", kind)
    identity = load(tmp_path, *FORMS[form](key))
    assert identity.key.public_key() == key.public_key()
    names = [c.subject.rfc4514_string() for c in identity.certificates]
    assert names == ["CN=Model Risk", "CN=Issuing", "CN=Root"]
    assert not identity.signer.self_signed


@pytest.mark.parametrize("form", ["encrypted", "pkcs12"])
def test_a_missing_or_wrong_passphrase_is_named_but_not_shown(form, tmp_path, monkeypatch):
    files = FORMS[form](key_of("org"))
    monkeypatch.delenv(keys.PASSPHRASE_VARIABLE, raising=False)
    with pytest.raises(InputError, match=f"encrypted. Set {keys.PASSPHRASE_VARIABLE}"):
        load(tmp_path, *files)
    monkeypatch.setenv(keys.PASSPHRASE_VARIABLE, "hunter2")
    with pytest.raises(InputError, match="does not open it") as raised:
        load(tmp_path, *files)
    assert "hunter2" not in str(raised.value)


def test_keys_that_others_could_not_verify_are_refused(tmp_path):
    for key in (
        rsa.generate_private_key(65537, 1024),
        ec.generate_private_key(ec.SECP384R1()),
        ed25519.Ed25519PrivateKey.generate(),
    ):
        with pytest.raises(InputError, match="not an ECDSA P-256 key, or an RSA key"):
            load(tmp_path, private(key))
    for junk in (b"", b"\x30\x82junk", private(key_of("org"))[:90]):
        with pytest.raises(InputError, match="not a PEM private key"):
            load(tmp_path, junk)


def test_certificates_that_would_spoil_the_signature_are_refused(tmp_path):
    key = key_of("org")
    encrypts = x509.KeyUsage(False, False, True, False, False, False, False, False, False)
    old_issuer = issue("Issuing", key_of("Issuing"), "Root", days=(-9, -1))
    for certificates, words in [
        (pem(*chain(key, days=(-9, -1))), "Model Risk is valid from"),
        (pem(*chain(key, days=(2, 9))), "not today"),
        (pem(chain(key)[0], old_issuer), "Issuing is valid from"),
        (pem(*chain(key), root("Stranger")), "Stranger is not in the key's chain"),
        (pem(issue("Model Risk", key, "Root", encrypts)), "does not allow signing"),
        (b"text", "not a certificate"),
    ]:
        with pytest.raises(InputError, match=words):
            load(tmp_path, private(key), certificates)
    assert load(tmp_path, private(key), chain(key)[0].public_bytes(Encoding.DER)).signer.name


def test_another_user_s_local_key_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    keys.local_identity()
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(InputError, match="another user's"):
        keys.local_identity()
