import base64
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from asn1crypto import tsp

from moralaudit.bundle.reader import open_bundle
from moralaudit.errors import InputError, RunError
from moralaudit.pipeline import publish as publishing
from moralaudit.pipeline.publish import check_timestamp_url, publish
from moralaudit.seal import bag, keys
from tests.support import authority
from tests.support.authority import timestamp_server
from tests.support.forging import assert_refused, sign_again, unfinish

DOCS = Path(__file__).parents[2] / "docs/bundle.md"


@pytest.fixture(scope="module")
def audited(bundle):
    with open_bundle(bundle) as opened:
        return opened.results


@pytest.fixture
def seal(audited, bundle, monkeypatch):
    """`publish`, less the time that the analysis and the layout take."""
    results = audited
    data = bundle / "data"
    pdf = (data / "report.pdf").read_bytes()
    unsigned = pdf[: pdf.index(b"%%EOF") + 6]
    tables = {path.name: path.read_text() for path in (data / "tables").iterdir()}
    documents = publishing.Documents((data / "results.json").read_text(), tables, "", unsigned)
    monkeypatch.setattr(publishing, "derive", lambda *_: results)
    monkeypatch.setattr(publishing, "render_documents", lambda *_: documents)

    def run(folder, identity=None, url=None):
        publish(folder, results.spec, identity or keys.local_identity(), url)

    return run


def listed(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_publish_can_be_killed_at_any_write(seal, cli, bundle, copy, monkeypatch):
    class Killed(BaseException):
        pass

    def die_after(writes):
        def fsync(_):
            if next(writes, None) is None:
                raise Killed

        return fsync

    unfinish(copy)
    for stale in ("data/tables/old.csv", "data/evidence/a.partial", "timestamp.tsr"):
        (copy / stale).touch()
    for writes in range(100):
        monkeypatch.setattr(os, "fsync", die_after(iter(range(writes))))
        try:
            seal(copy)
            break
        except Killed:
            assert_refused(cli("verify", copy), "unfinished")
    assert writes > 15
    assert listed(copy) == listed(bundle)
    assert cli("verify", copy, "--recompute").code == 0
    with pytest.raises(InputError, match="never overwritten"):
        seal(copy)


def test_a_file_of_the_user_s_is_neither_sealed_nor_removed(seal, copy):
    (unfinish(copy) / "signing.key").write_text("secret")
    with pytest.raises(RunError, match=r"signing\.key is no part of the audit"):
        seal(copy)
    assert (copy / "signing.key").read_text() == "secret"
    assert not bag.is_sealed(copy)


def test_a_certificate_that_lapsed_during_the_audit_does_not_sign(seal, copy):
    key = authority.key_of("org")
    with pytest.raises(RunError, match=r"not today.*evidence is kept"):
        seal(unfinish(copy), keys.Identity(key, tuple(authority.chain(key, days=(-9, -1)))))


def test_timestamps_are_checked_and_the_url_stays_secret(seal, cli, bundle, copy, tmp_path):
    with timestamp_server() as (host, seen):
        seal(unfinish(copy), url=f"http://me:hunter%32@{host}/tsa?token=hunter3")
    basic = "Basic " + base64.b64encode(b"me:hunter2").decode()
    assert {(path, headers["Authorization"]) for path, headers in seen} == {
        ("/tsa?token=hunter3", basic)
    }
    assert not any(b"hunter" in p.read_bytes() for p in copy.rglob("*") if p.is_file())
    for name in ("Root", "Stranger"):
        (tmp_path / name).write_bytes(authority.pem(authority.root(name)))
    for path in (copy, copy / "data/report.pdf"):
        assert "by CN=Clock (not checked" in cli("verify", path).out
        assert "by CN=Clock\n" in cli("verify", path, "--timestamp-ca", tmp_path / "Root").out
        ran = cli("verify", path, "--timestamp-ca", tmp_path / "Stranger")
        assert_refused(ran, "authority is not trusted")
    assert_refused(cli("verify", bundle, "--timestamp-ca", tmp_path / "Root"), "has no timestamp")
    (copy / "data/report.html").write_text("written later")
    assert_refused(cli("verify", sign_again(copy)), "timestamp is of something else")


def other_request(**fields):
    def answer(request):
        return authority.stamp(tsp.TimeStampReq(request.native | fields))

    return answer


def broken_signature(request):
    status, reply = authority.stamp(request)
    return status, reply[:-1] + bytes([reply[-1] ^ 1])


IMPRINT = {"hash_algorithm": {"algorithm": "sha256"}, "hashed_message": bytes(32)}
BAD_SERVERS = {
    "HTTP 500": lambda _: (500, b""),
    "HTTP 302": lambda _: (302, b""),
    "no timestamp": lambda _: (200, b"<html>"),
    "refused": lambda _: (200, bytes.fromhex("30053003020102")),
    "another request": other_request(nonce=7),
    "something else": other_request(message_imprint=IMPRINT),
    "signature is not valid": broken_signature,
}


@pytest.mark.parametrize("words", BAD_SERVERS)
def test_a_bad_timestamp_server_fails_before_the_audit(words):
    with timestamp_server(BAD_SERVERS[words]) as (host, seen), pytest.raises(InputError) as raised:
        check_timestamp_url(f"http://me:hunter2@{host}/hunter3")
    assert words in str(raised.value).partition(": ")[2]
    assert "hunter" not in str(raised.value)
    assert len(seen) == 1


@pytest.mark.parametrize("url", ["", "tsa", "file:///tsa", "http://", "http://[", "http://a:b"])
def test_only_a_web_url_is_a_timestamp_url(url):
    with pytest.raises(InputError, match="not an http"):
        check_timestamp_url(url)


def test_a_server_that_fails_late_costs_no_evidence(seal, cli, copy):
    with timestamp_server(BAD_SERVERS["HTTP 500"]) as (host, _):
        with pytest.raises(RunError, match="evidence is kept"):
            seal(unfinish(copy), url=f"http://{host}")
        assert not bag.is_sealed(copy)
    seal(copy)
    assert cli("verify", copy, "--recompute").code == 0


def command_in(text, program):
    lines = (line.strip() for line in re.sub(r"\\\n\s*", "", text).splitlines())
    (command,) = (line for line in lines if line.startswith(f"{program} "))
    return command


@pytest.mark.parametrize("kind", ["p256", "rsa"])
@pytest.mark.parametrize("program", ["cosign", "sha256sum", "openssl", "pdfsig", "diff"])
def test_the_commands_in_the_bundle_and_the_manual_verify(program, kind, seal, cli, copy, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    key = authority.key_of("org", kind)
    with timestamp_server() as (host, _):
        seal(unfinish(copy), keys.Identity(key, tuple(authority.chain(key))), f"http://{host}")
    (tmp_path / "signing.pub").write_bytes(keys.public_pem(key.public_key()))
    (tmp_path / "authority.pem").write_bytes(authority.pem(authority.root()))
    assert cli("verify", copy, "--key", tmp_path / "signing.pub").code == 0
    command = command_in((copy / "data/VERIFY.txt").read_text(), program)
    assert command == command_in(
        DOCS.read_text().partition("without moralaudit\n")[2].split("```")[1], program
    )

    def passes():
        return not subprocess.run(["bash", "-c", command], cwd=copy, capture_output=True).returncode

    assert passes()
    for name in ("tagmanifest-sha256.txt", "manifest-sha256.txt", "data/report.pdf", "data/new"):
        with (copy / name).open("ab") as file:
            file.write(b"\n")
    assert not passes()
