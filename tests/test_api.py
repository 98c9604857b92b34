import re
import shutil
import subprocess
import sys
from dataclasses import fields

import pytest

import moralaudit
from tests.support import planted
from tests.support.server import Server
from tests.support.stored import read_results
from tools.reference import ROOT

PAGE = (ROOT / "docs/python.md").read_text()


def test_the_example_in_the_docs_runs(spec_file, tmp_path, monkeypatch, fast_reports, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "policy.yaml").write_text("gates: [{metric: invariance.flip_rate, max: 0.01}]")
    names = {}
    with Server() as server:
        spec_file(
            model={"endpoint": server.url, "id": "served"},
            decoding={"seeds": [1, 2]},
            invariance={"scenarios": planted.scenarios(10)},
            gates=[{"metric": "invariance.rms_drift", "max": 3.5}],
        )
        exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    audit, stricter = names["audit"], names["stricter"]
    assert (audit.passed, audit.thresholds_set_after_run) == (True, False)
    assert (stricter.verdict, stricter.passed, stricter.thresholds_set_after_run) == (
        "inconclusive",
        False,
        True,
    )
    assert moralaudit.load("bundle") == audit
    assert stricter.seal == audit.seal
    with pytest.raises(moralaudit.InputError, match="Narrow it by model, regime, transformation"):
        audit.metric("invariance.rms_drift")


def test_an_ungated_audit_is_no_pass_and_none_is_true(bundle):
    audit = moralaudit.load(bundle)
    assert (audit.verdict, audit.passed) == ("ungated", False)
    assert len(audit.metrics) == len(read_results(bundle)["metrics"])
    with pytest.raises(TypeError, match="passed"):
        bool(audit)


def test_an_altered_bundle_is_not_loaded(bundle, tmp_path):
    copy = shutil.copytree(bundle, tmp_path / "copy")
    results = copy / "data/results.json"
    results.write_text(results.read_text().replace('"ungated"', '"pass"'))
    for verb in (moralaudit.load, moralaudit.verify):
        with pytest.raises(moralaudit.VerificationError, match=r"results\.json"):
            verb(copy)


def test_the_docs_name_the_whole_api():
    records = [getattr(moralaudit, name) for name in ("Audit", "Gate", "Metric", "Check", "Seal")]
    names = [*moralaudit.__all__, *(field.name for record in records for field in fields(record))]
    assert [name for name in names if f"`{name}" not in PAGE] == []


def test_importing_the_package_is_light():
    code = "import sys, moralaudit; sys.exit(bool({'torch', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
