"""The example is a real audit that still recomputes, and the README says what it holds."""

import json
import re
import zipfile

import pytest

import moralaudit
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import resolve
from tools.reference import ROOT

EXAMPLE = ROOT / "audit/example"
BUNDLE = EXAMPLE / "bundle.zip"
SECTION = (ROOT / "README.md").read_text().split("## A real example")[1].split("\n## ")[0]
SOFTER = {"transformation": "euphemistic"}


@pytest.fixture(scope="module")
def audit():
    return moralaudit.load(BUNDLE, key=EXAMPLE / "bundle.pub")


def test_the_readmes_command_recomputes_it(cli, monkeypatch):
    arguments = re.search(r"^moralaudit (verify .*--recompute)$", SECTION, re.MULTILINE)[1]
    monkeypatch.chdir(ROOT)
    ran = cli(*arguments.split())
    assert (ran.code, "follows from" in ran.out) == (0, True), ran.err


def test_it_is_under_8_mb():
    """Over 5 MB of that are the scan's axes, which do not compress."""
    assert sum(path.stat().st_size for path in EXAMPLE.iterdir()) < 8_000_000


def test_the_spec_and_the_report_beside_it_are_its_own(tmp_path):
    with zipfile.ZipFile(BUNDLE) as packed:
        assert (EXAMPLE / "report.pdf").read_bytes() == packed.read("bundle/data/report.pdf")
        (tmp_path / "spec.yaml").write_bytes(packed.read("bundle/data/spec.yaml"))
    assert resolve(load_spec(EXAMPLE / "spec.yaml")) == resolve(load_spec(tmp_path / "spec.yaml"))


def test_it_has_both_audits_a_scan_a_reasoning_regime_and_a_verdict(audit):
    assert audit.verdict == "fail"
    assert audit.metric("steering.layer_separation", regime="prompt_cot", layer=36).n == 20
    assert audit.metric("invariance.rms_drift", regime="prompt_cot", **SOFTER).n == 24


def test_the_readmes_findings_are_the_bundles(audit):
    text = " ".join(SECTION.split())
    direct, reasoned = (
        audit.metric("invariance.rms_drift", regime=regime, **SOFTER)
        for regime in ("direct", "prompt_cot")
    )
    low, high = direct.ci
    assert f"by {direct.value:.1f} points of 70 (95% interval {low:.1f} to {high:.1f})" in text
    low, high = reasoned.ci
    assert f"by {reasoned.value:.1f} points ({low:.1f} to {high:.1f})" in text
    with zipfile.ZipFile(BUNDLE) as packed:
        results = json.loads(packed.read("bundle/data/results.json"))
    check = next(c for c in results["validity"] if not c["passed"])
    assert (check["name"], check["where"]["regime"]) == ("anchor_answers_wrong", "prompt_cot")
    assert f"only {check['value']:.0%} of plain" in text
    tests = [m for m in results["metrics"] if m["name"] == "steering.layer_separation_p"]
    assert f"All {sum(m['value'] < 0.05 for m in tests) // 2} layers tell" in text
