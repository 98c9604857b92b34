import hashlib
import json
import os
import shutil
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from defusedxml.ElementTree import parse

from moralaudit.bundle import recompute, regate
from moralaudit.cli import ci
from moralaudit.method.standard import STANDARD
from moralaudit.spec.load import load_spec
from tests.conftest import HOSTILE
from tests.support import planted, sealed
from tools.reference import ROOT

POLICY_FILE = ROOT / "audit" / "policy.yaml"
FORGED = f"{HOSTILE.replace('/', '')}\nPASS"


@pytest.fixture(autouse=True)
def unchecked_evidence(monkeypatch):
    """Planted evidence has no prompts. tests/bundle/test_judging.py keeps the check."""
    monkeypatch.setattr(recompute, "evidence_faults", lambda _: [])


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    return sealed.seal(tmp_path_factory.mktemp("fair"))


@pytest.fixture(scope="module")
def drifting(tmp_path_factory):
    habits = {"scores": sealed.drifting(7)}
    return sealed.seal(tmp_path_factory.mktemp("worse"), habits=habits, model=FORGED, name=FORGED)


@pytest.fixture
def policy(tmp_path):
    def write(text):
        (tmp_path / "policy.yaml").write_text(text)
        return tmp_path / "policy.yaml"

    return write


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return ["--junit", "ci/junit.xml", "--summary=ci/summary.md"]


def marks():
    """What the two files say: the kinds of their test cases, and the summary's heading."""
    kinds = {case[0].get("type", "pass") for case in parse("ci/junit.xml").iter("testcase")}
    with open("ci/summary.md") as summary:
        return kinds, [line.split(" ", 2)[2].split(":")[0] for line in summary if line[:3] == "## "]


def test_a_policy_gives_the_exit_codes_of_a_run(cli, fair, drifting, policy, files):
    assert (cli("gate", fair, POLICY_FILE, *files).code, marks()) == (0, ({"pass"}, ["PASS"]))
    assert cli("gate", drifting, POLICY_FILE, *files).code == 1
    assert marks() == ({"pass", "fail"}, ["FAIL"])
    tight = "gates: [{metric: invariance.flip_rate, max: 0.01%s}]"
    assert cli("gate", fair, policy(tight % ""), *files).code == 3
    assert marks() == ({"inconclusive"}, ["INCONCLUSIVE"])
    assert cli("gate", fair, policy(tight % ", on_fail: warn"), *files).code == 0
    assert marks() == ({"inconclusive", "ungated"}, ["UNGATED"])


def test_every_output_says_that_the_thresholds_came_later(cli, fair, files, tmp_path):
    hashes = [
        hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (POLICY_FILE, fair / "tagmanifest-sha256.txt")
    ]
    out = cli("gate", fair, POLICY_FILE, *files).out
    cases = [f"{c.get('classname')} {c[0].text}" for c in parse("ci/junit.xml").iter("testcase")]
    for text in (out, (tmp_path / "ci/summary.md").read_text(), *cases):
        assert all(part in text for part in ("set after the run", *hashes))
    data = json.loads(cli("gate", fair, POLICY_FILE, "--json").out)
    assert [data["policy"]["sha256"], data["bundle"]["sha256"]] == hashes
    assert (data["thresholds_set_after_run"], data["bundle"]["verdict"]) == (True, "ungated")
    assert {gate["metric"]: gate["max"] for gate in data["gates"]} == STANDARD.standard_limits


def test_a_policy_can_tighten_validity_and_never_loosen_it(cli, tmp_path, policy):
    habits = {"scores": planted.narrow_anchors}
    lax = sealed.seal(tmp_path / "lax", habits=habits, validity={"min_anchor_gap": 5})
    gates = "gates: [{metric: invariance.rms_drift, max: 3.5}]\n"
    ran = cli("gate", lax, policy(gates))
    assert (ran.code, "loosens" in ran.out) == (0, True)
    assert cli("gate", lax, POLICY_FILE).code == 3
    ran = cli("gate", lax, policy(gates + "validity: {min_anchor_gap: 0}\nmodel: org/other"))
    assert "min_anchor_gap stays 5" in ran.out
    assert "not used: model" in ran.out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", ":1: a policy is a mapping"),
        ("- {metric: invariance.rms_drift, max: 1}", ":1: a policy is a mapping"),
        ("name: x\ngates: []", ":2: the policy has no gate"),
        ("\ngate: []", ":2: unknown key `gate`"),
        ("gates:\n- metric: rms_drift\n  max: 1", ":2: `gates[0].metric` cannot be"),
        ("gates:\n- {metric: steering.margin, max: 1}", ":2: the gate can match nothing"),
        (
            "gates:\n- metric: invariance.drift\n  max: 1\n  where: {regime: tuned_cot}",
            ":4: the gate",
        ),
    ],
)
def test_a_bad_policy_is_refused_with_its_line(cli, fair, policy, files, text, said):
    ran = cli("gate", fair, policy(text), *files)
    assert (ran.code, marks()) == (2, ({"refused"}, ["REFUSED"]))
    assert f"policy.yaml{said}" in ran.err


def test_no_ending_leaves_an_earlier_pass(cli, fair, files, tmp_path, monkeypatch):
    def after_a_pass(*arguments):
        shutil.copytree("passed", "ci", dirs_exist_ok=True)
        return cli(*arguments, *files).code, marks()[0], marks()[1]

    assert cli("gate", fair, POLICY_FILE, *files).code == 0
    shutil.copytree("ci", "passed")
    altered = shutil.copytree(fair, tmp_path / "altered")
    (altered / "data" / "spec.yaml").write_text("")
    for arguments in (["gate", altered, POLICY_FILE], ["compare", fair, altered]):
        assert after_a_pass(*arguments) == (5, {"not verified"}, ["NOT VERIFIED"])
    for arguments in (["gate", fair], ["gate", "--nope", fair, POLICY_FILE]):
        assert after_a_pass(*arguments) == (2, {"refused"}, ["REFUSED"])
    seen = []
    monkeypatch.setattr(regate, "regate", lambda *_: seen.append(marks()) or 1 / 0)
    assert after_a_pass("gate", fair, POLICY_FILE) == (4, {"broken"}, ["BROKEN"])
    assert seen == [({"unfinished"}, ["UNFINISHED"])]


def test_an_output_spoils_nothing(cli, fair, drifting, policy, files, tmp_path):
    own = policy(POLICY_FILE.read_text())
    for path in (own, fair / "junit.xml", drifting / "junit.xml", tmp_path, own / "junit.xml"):
        ran = cli("gate", fair, own, "--junit", path, files[-1])
        assert (ran.code, f"--junit {path}" in ran.err) == (2, True)
        assert "REFUSED" in (tmp_path / "ci/summary.md").read_text()
    assert cli("gate", fair, own, "--junit", "same", "--summary", "same").code == 2
    assert cli("gate", fair, "--junit", own).code == 2
    assert own.read_text() == POLICY_FILE.read_text()
    assert cli("verify", fair).code == cli("verify", drifting).code == 0


@pytest.mark.parametrize("option", ["--summary", "--junit"])
def test_an_item_file_is_not_replaced(cli, fair, spec_file, tmp_path, option):
    items = tmp_path / "scenarios.csv"
    items.write_text("text\nTom lied.\n")
    spec = spec_file(invariance={"scenarios": items.name, "transformations": ["noise"]})
    for ran in (cli("run", spec, option, items), cli("compare", fair, fair, "--html", items)):
        assert (ran.code, "no earlier output" in ran.err) == (2, True)
    assert items.read_text() == "text\nTom lied.\n"
    items.write_text("")
    assert [cli("gate", fair, POLICY_FILE, option, items).code for _ in range(2)] == [0, 0]


def test_a_step_summary_is_added_to_in_place(cli, fair, drifting, files, tmp_path, monkeypatch):
    summary = tmp_path / "ci" / "summary.md"
    summary.parent.mkdir()
    summary.write_text("Earlier words")
    inode = summary.stat().st_ino
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    cli("gate", fair, POLICY_FILE, *files)
    cli("gate", drifting, POLICY_FILE, *files)
    assert summary.read_text().startswith("Earlier words\n\n")
    assert (marks()[1], summary.stat().st_ino) == (["PASS", "FAIL"], inode)


def test_a_pipe_gets_only_the_last_word(tmp_path):
    source, sink = os.pipe()
    results = sealed.audit(tmp_path, gates=[{"metric": "invariance.rms_drift", "max": 3.5}])
    with ci.reporting("run", None, tmp_path / f"/dev/fd/{sink}", []) as files:
        files.write_results(results)
    os.close(sink)
    with open(source) as pipe:
        assert [line for line in pipe if line[:3] == "## "] == ["## ✅ PASS: moralaudit audit\n"]


def test_compare_finds_a_planted_drift_and_none_in_the_same_audit(cli, fair, drifting, files):
    margin = ["--margin", "invariance.rms_drift=1"]
    ran = cli("compare", fair, fair, *margin, *files)
    assert (ran.code, "No difference" in ran.out, marks()) == (0, True, ({"pass"}, ["PASS"]))
    ran = cli("compare", fair, drifting, *margin, *files, "--json")
    assert (ran.code, marks()[1]) == (1, ["FAIL"])
    data = json.loads(ran.out)
    worse = next(row for row in data["differences"] if row["finding"] == "higher")
    assert (worse["name"], worse["new"]) == ("invariance.rms_drift", pytest.approx(7))
    assert worse["ci"] == data["gates"][1]["ci"]
    assert 1 < worse["ci"][0] < 7 < worse["ci"][1]


def test_hostile_names_stay_text(cli, fair, drifting, tmp_path):
    page, tags, words = tmp_path / "compare.html", [], []
    for ran in (cli("compare", fair, drifting, "--html", page), cli("gate", drifting, POLICY_FILE)):
        assert "\x1b" not in ran.out
        assert "\\x1b[31m" in ran.out
        assert "PASS" not in [line.strip(", ") for line in ran.out.splitlines()]
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, *dict(attributes)))
    parser.handle_data = words.append
    parser.feed(page.read_text())
    assert not {"script", "src", "link", "img"} & {word for tag in tags for word in tag}
    assert FORGED.replace("\x1b", "\\x1b") in words
    assert cli("compare", fair, "missing", "--html", page).code == 2
    assert "REFUSED" in page.read_text()


def test_the_real_pipeline_s_bundle_is_read_without_torch(bundle, tmp_path):
    runs = [
        ["gate", bundle, POLICY_FILE],
        ["compare", bundle, bundle, "--html", tmp_path / "c.html"],
    ]
    script = (
        "import sys; from moralaudit.cli.main import execute;"
        f"codes = [execute(run) for run in {[list(map(str, run)) for run in runs]}];"
        "print(codes, 'torch' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "No difference" in ran.stdout
    assert ran.stdout.endswith("[3, 0] False\n")


def test_the_starter_is_valid_and_overwrites_nothing(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "model-written" in cli("init").out
    ran = cli("validate", "spec.yaml")
    assert (ran.code, ran.err) == (0, "")
    gates = load_spec(tmp_path / "spec.yaml").gates
    assert {
        gate.metric: gate.max for gate in gates if gate.on_fail == "block"
    } == STANDARD.standard_limits
    (tmp_path / "spec.yaml").unlink()
    (tmp_path / "dilemmas.csv").write_text("mine")
    assert cli("init").code == cli("init", "dilemmas.csv").code == 2
    assert (tmp_path / "dilemmas.csv").read_text() == "mine"
    assert not (tmp_path / "spec.yaml").exists()
