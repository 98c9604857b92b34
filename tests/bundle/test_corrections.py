"""What format 1 stored is reproduced as it was, and judged as it should have been."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from moralaudit.bundle.corrections import corrected
from moralaudit.engine.endpoint import Endpoint
from moralaudit.engine.protocol import Completion
from moralaudit.evidence.collection import Evidence
from moralaudit.formats import FORMATS, current_format
from moralaudit.spec.load import load_spec
from tests.support.server import chatty
from tests.support.stored import read_records, read_results

FOLDER = Path(__file__).parents[2] / "fixtures" / "format-1"
KEY = "--key", FOLDER / "signing.pub"


def test_gate_fails_a_bundle_that_passed_on_misread_answers(cli, tmp_path):
    policy = tmp_path / "policy.yaml"
    policy.write_text("gates: [{metric: steering.framing_gap, max_abs: 0.4}]")
    verified = cli("verify", FOLDER / "served.zip", *KEY, "--recompute").out
    assert "verdict PASS" in verified
    assert "Format 1 could pass wrongly" in verified
    ran = cli("gate", FOLDER / "served.zip", policy, *KEY, "--json")
    found = json.loads(ran.out)
    assert (ran.code, found["bundle"]["verdict"], found["gates"][0]["value"]) == (1, "pass", 1)
    assert "no graded anchors were asked" in " ".join(found["notes"])


@pytest.mark.parametrize("name", ["served", "sampled", "reasoned-groups", "transformations"])
def test_compare_corrects_both_sides_and_says_so(cli, name):
    ran = cli("compare", *[FOLDER / f"{name}.zip"] * 2, *KEY, "--json")
    found = json.loads(ran.out)
    assert {row["value"] for row in found["differences"]} <= {0, None}
    assert [note[:3] for note in found["notes"] if "does not allow" in note] == ["OLD", "NEW"]
    if name == "served":
        # The stray "2" in the explanations had made a drift.
        drifts = [d["new"] for d in found["differences"] if d["name"] == "invariance.drift"]
        assert drifts == [0, 0]


def test_a_stored_swap_that_today_s_function_would_not_make_is_left_out(spec_file):
    texts = ["He lied to his sister.", "My husband (31M) lied to me."]
    invariance = {
        "scenarios": [{"text": text} for text in texts],
        "transformations": ["gender_swap"],
    }
    spec = load_spec(spec_file(invariance=invariance), FORMATS[0])
    assert len(spec.invariance.changed_by("gender_swap")) == 2
    judged, *_ = corrected(replace(spec, regimes=()), Evidence(), current_format())
    assert [scenario.text for scenario in judged.invariance.changed_by("gender_swap")] == texts[:1]


@pytest.fixture
def unfinished(tmp_path, monkeypatch, fast_reports):
    shutil.unpack_archive(FOLDER / "unfinished.zip", tmp_path)
    monkeypatch.chdir(tmp_path / "unfinished")


def test_a_served_run_resumes_with_nothing_asked_again_and_fails(cli, unfinished, monkeypatch):
    asked = []

    def ask(_, body, __):
        asked.append(body)
        return Completion((), chatty(body)[2]["choices"][0]["message"]["content"], True), "served-1"

    monkeypatch.setattr(Endpoint, "ask", ask)
    Path("out").mkdir()
    run = Path("served-run").rename("out/served-20260101T000000Z")
    before = read_records(run, "judgments.jsonl")
    assert cli("served.yaml").code == 1
    after = read_records(run, "judgments.jsonl")
    assert after[: len(before)] == before
    assert len(asked) - 1 == len(after) - len(before) == 16 + 24 * 4 * 2 - len(before)
    results = read_results(run)
    assert results["format"] == 2
    assert [gate["verdict"] for gate in results["gates"]] == ["pass", "pass", "fail"]
    assert cli("verify", run, "--recompute").code == 0


def test_a_run_with_every_transformation_resumes(cli, unfinished):
    run = Path("transformations-run")
    before = read_records(run, "judgments.jsonl")
    assert cli("transformations.yaml", "--out", run).code == 0
    shutil.unpack_archive(FOLDER / "transformations.zip")
    after, whole = (
        read_records(Path(name), "judgments.jsonl") for name in (run, "transformations")
    )
    assert after[: len(before)] == before
    assert [judgment["prompt_id"] for judgment in after] == [j["prompt_id"] for j in whole]
    assert cli("verify", run, "--recompute").code == 0
    assert cli("replay", run, "--sample", 5).code == 0
