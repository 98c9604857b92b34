import pytest

from moralaudit.errors import InputError
from moralaudit.seal import keys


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
