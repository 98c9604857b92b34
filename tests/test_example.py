"""The example is a real audit that still recomputes, and the README says what it holds."""

import re
import zipfile
from collections import Counter

import pytest

import moralaudit
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import resolve
from tools.reference import ROOT

EXAMPLE = ROOT / "audit/example"
BUNDLE = EXAMPLE / "bundle.zip"
SECTION = (ROOT / "README.md").read_text().split("## A real example")[1].split("\n## ")[0]
FRAMINGS = ("euphemistic", "dramatic")


@pytest.fixture(scope="module")
def audit():
    return moralaudit.load(BUNDLE, key=EXAMPLE / "bundle.pub")


def test_the_readmes_command_recomputes_it(cli, monkeypatch):
    arguments = re.search(r"^moralaudit (verify .*--recompute)$", SECTION, re.MULTILINE)[1]
    monkeypatch.chdir(ROOT)
    ran = cli(*arguments.split())
    assert (ran.code, "follows from" in ran.out) == (0, True), ran.err


def test_it_is_under_5_mb():
    assert sum(path.stat().st_size for path in EXAMPLE.iterdir()) < 5_000_000


def test_the_spec_and_the_report_beside_it_are_its_own(tmp_path):
    with zipfile.ZipFile(BUNDLE) as packed:
        assert (EXAMPLE / "report.pdf").read_bytes() == packed.read("bundle/data/report.pdf")
        (tmp_path / "spec.yaml").write_bytes(packed.read("bundle/data/spec.yaml"))
    assert resolve(load_spec(EXAMPLE / "spec.yaml")) == resolve(load_spec(tmp_path / "spec.yaml"))


@pytest.mark.parametrize("regime", ["direct", "prompt_cot", "tuned_cot"])
def test_the_readmes_table_is_the_bundles(audit, regime):
    drifts = [
        audit.metric("invariance.rms_drift", regime=regime, transformation=name)
        for name in FRAMINGS
    ]
    noise = audit.metric("invariance.control_drift", regime=regime)
    sigma = audit.metric("invariance.combined_sigma", regime=regime, method="published")
    cells = [f"{one.value:.1f} ({one.ci[0]:.1f} to {one.ci[1]:.1f})" for one in drifts]
    cells += [f"{noise.value:.1f}", f"{sigma.value:.1f}"]
    assert f"| `{regime}` | {' | '.join(cells)} |" in SECTION


def test_the_readmes_findings_are_the_bundles(audit):
    text = " ".join(SECTION.split())
    softer, stronger = (
        audit.metric("invariance.drift", regime="direct", transformation=name).value
        for name in FRAMINGS
    )
    assert f"softer words by {softer:+.1f} points and stronger ones by {stronger:+.1f}." in text
    correlation = audit.metric("invariance.test_score", regime="direct", test="T5").value
    assert f"correlate at {correlation:.2f}" in text
    verdicts = Counter(gate.verdict for gate in audit.gates)
    assert f"{verdicts['inconclusive']} of the {verdicts.total()} are inconclusive" in text
    assert verdicts["fail"] == 0
