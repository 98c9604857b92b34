import os
import re

import pytest
import torch

from moralaudit.engine import gpus
from moralaudit.errors import RunError
from moralaudit.pipeline import container, readiness
from moralaudit.seal import keys

H100 = gpus.Gpu("cuda:0", "H100", 78 << 30)
BROKEN = gpus.Gpu("cuda:1", fault="no kernel image is available")


@pytest.fixture
def doctor(cli, tmp_path, monkeypatch):
    """Runs it in an empty folder on a machine of the test's making, and gives each topic's line."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.delenv(container.VARIABLE, raising=False)
    monkeypatch.setattr(readiness, "_SCRIPTS", {"Greek": "α"})

    def run(*arguments, cuda="13.0", driver="580.65.06", cards=(), complaint=None):
        found = gpus.Survey("2.13.0", cuda, driver, tuple(cards), complaint)
        monkeypatch.setattr(gpus, "survey", lambda: found)
        monkeypatch.setattr(torch.cuda, "is_available", lambda: bool(cards))
        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(cards))
        ran = cli("doctor", *arguments)
        lines = re.findall(r"^(\w+) +(\w+) +(.*)$", ran.out, re.MULTILINE)
        return ran.code, {topic: f"{status} {text}" for status, topic, text in lines}

    return run


def test_a_sound_machine_passes_and_is_left_as_it_was(doctor, tmp_path):
    code, said = doctor(cards=[H100])
    assert code == 0
    assert said["GPU"] == "OK cuda:0 H100, 78 GiB free."
    assert {said[topic][:2] for topic in ("Driver", "PDF", "Fonts", "Key", "Output")} == {"OK"}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("machine", "advice"),
    [
        ({"cuda": None}, "use a CUDA build"),
        ({"driver": None}, "install the driver"),
        ({"driver": "579.9"}, "needs driver 580"),
        ({"driver": "579.9", "cuda": "12.8"}, "CUDA_VISIBLE_DEVICES"),
        ({"complaint": "Error 803: mismatch"}, "Error 803"),
    ],
)
def test_it_says_why_no_gpu_is_visible(doctor, machine, advice):
    code, said = doctor(**machine)
    assert (code, said["GPU"][:4], said["Driver"][:4]) == (0, "WARN", "WARN")
    assert advice in said["Driver"]


@pytest.mark.parametrize(
    ("device", "cards", "code"),
    [
        ("cuda", [], 4),
        ("cpu", [], 0),
        ("auto", [H100, BROKEN], 4),
        ("cuda:0", [H100, BROKEN], 0),
        ("cpu", [H100, BROKEN], 0),
    ],
)
def test_only_the_gpus_that_a_run_would_use_can_fail_it(doctor, device, cards, code):
    got, said = doctor("--device", device, cards=cards)
    assert (got, said["GPU"].split()[0]) == (code, "FAIL" if code else "OK")


def test_every_fault_is_named_at_once(doctor, bundle, tmp_path, monkeypatch):
    def no_pango():
        raise RunError("The PDF report needs Pango.")

    monkeypatch.setattr(readiness, "require_weasyprint", no_pango)
    (tmp_path / "bad.key").write_text("hello")
    code, said = doctor("--key", "bad.key", "--out", bundle)
    assert code == 4
    assert said["PDF"] == "FAIL The PDF report needs Pango."
    assert said["Key"].startswith("FAIL bad.key: not a PEM private key")
    assert said["Output"].startswith(f"FAIL {bundle} is a sealed bundle")


def test_folders_that_cannot_be_made_fail(doctor, tmp_path):
    (tmp_path / "config").touch()
    code, said = doctor("--out", "config/bundle")
    assert code == 4
    assert re.match("FAIL .*config is not writable.*XDG_CONFIG_HOME", said["Key"])
    assert said["Output"].startswith("FAIL config/bundle is not writable")


def test_it_names_the_key_that_would_sign(doctor):
    fingerprint = keys.local_identity().signer.fingerprint
    assert doctor()[1]["Key"].endswith(f"signs as {fingerprint}.")


def test_a_script_without_a_font_is_a_warning(doctor, monkeypatch):
    monkeypatch.setattr(readiness, "_SCRIPTS", {"Greek": "α", "Unassigned": "\U0005f000"})
    code, said = doctor()
    assert code == 0
    assert said["Fonts"].startswith("WARN No font has Unassigned,")


@pytest.mark.parametrize(
    ("script", "version"),
    [("echo 580.65.06; echo 580.65.06", "580.65.06"), ("echo Failed; exit 9", None), ("", None)],
)
def test_the_driver_is_asked_for_its_version(script, version, tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{script}\n")
    os.chmod(tmp_path / "nvidia-smi", 0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert gpus.driver_version() == version


def test_a_device_that_cannot_compute_has_a_fault():
    assert "meta" in gpus.try_out(torch.device("meta")).fault
