"""A sealed bundle always has its public key beside it, and an unfinished one leaves none."""

import shutil

import pytest

from moralaudit.errors import RunError
from moralaudit.seal import bag
from tests.support.forging import unfinish

pytestmark = pytest.mark.usefixtures("fast_reports")


@pytest.fixture
def finish(cli, bundle, copy):
    unfinish(copy)
    return lambda: cli(bundle.parent / "spec.yaml", "--out", copy)


def test_the_key_outlasts_a_signal_or_a_kill_just_after_sealing(
    finish, cli, copy, tmp_path, monkeypatch
):
    seal = bag.seal

    def interrupted(*arguments):
        seal(*arguments)
        # A kill runs no handler, so it leaves only what is on the disk now.
        shutil.copy(f"{copy}.pub", tmp_path / "at-the-kill.pub")
        raise KeyboardInterrupt

    monkeypatch.setattr(bag, "seal", interrupted)
    assert finish().code != 0
    for key in (f"{copy}.pub", tmp_path / "at-the-kill.pub"):
        assert cli("verify", copy, "--key", key).code == 0


@pytest.mark.parametrize("error", [KeyboardInterrupt, RunError("No timestamp.")])
@pytest.mark.parametrize("before", ["nothing", "this key", "another key"])
def test_an_unsealed_run_leaves_the_keys_as_they_were(
    finish, bundle, copy, tmp_path, monkeypatch, error, before
):
    def fail(*_):
        raise error

    held = {"this key": bundle.with_suffix(".pub").read_bytes(), "another key": b"other"}
    keys = {tmp_path / "copy.pub": held[before]} if before in held else {}
    for path, content in keys.items():
        path.write_bytes(content)
    monkeypatch.setattr(bag, "seal", fail)
    assert finish().code != 0
    assert (copy / "data/report.html").exists()
    assert {path: path.read_bytes() for path in tmp_path.glob("*.pub*")} == keys
