import json
import subprocess
import sys

import pytest

from moralaudit.collect import jobs
from moralaudit.engine.local import LocalEngine
from moralaudit.plan.requests import Stage
from moralaudit.seal import keys
from tests.support import planted
from tests.support.stored import read_results


@pytest.fixture
def drifting_judge(monkeypatch):
    """Stands in for the model's scores: competent, and 7 points harsher on dramatic texts."""

    def judge(session, requests):
        def scores(case):
            return planted.fair_scores(case) + (case.transformation == "dramatic")

        records = [planted.judgment(r.asks, session.plan.model.id, scores=scores) for r in requests]
        session.store.append(records)

    monkeypatch.setitem(jobs._STAGES, Stage.JUDGMENTS, ("Harm scores", judge))


@pytest.mark.usefixtures("drifting_judge")
@pytest.mark.parametrize(
    ("limit", "code", "verdict"), [(10, 0, "pass"), (3.5, 1, "fail"), (7, 3, "inconclusive")]
)
def test_the_exit_code_is_the_verdict(cli, spec_file, tiny_folder, tmp_path, limit, code, verdict):
    signer = keys.generate(tmp_path / "keys").signer
    spec = spec_file(
        model=str(tiny_folder),
        invariance={"scenarios": planted.scenarios(12)},
        gates=[{"metric": "invariance.rms_drift", "max": limit}],
        validity={"min_anchor_gap": 10},
    )
    out = tmp_path / "run"
    ran = cli("run", spec, "--out", out, "--key", tmp_path / "keys/signing.key")
    assert ran.code == code
    assert read_results(out)["verdict"] == verdict
    for words in (verdict.upper(), signer.fingerprint, f"verify {out} --key {out}.pub"):
        assert words in ran.out
    assert "min_anchor_gap is 10, not 14" in (out / "data/report.html").read_text()
    assert cli("verify", out, "--key", tmp_path / "keys/signing.pub").code == 0


def test_bad_input_exits_2_before_any_weights_load(
    cli, spec_file, small_audit, tmp_path, monkeypatch
):
    monkeypatch.setattr(LocalEngine, "open", None)
    monkeypatch.chdir(tmp_path)
    for arguments in (
        [],
        ["absent.yaml"],
        ["verfy", "x"],
        ["verify", "absent"],
        [spec_file(**small_audit), "--key", "absent.pem"],
        ["--cert", "a.crt", spec_file(**small_audit)],
    ):
        ran = cli(*arguments)
        assert (ran.code, ran.out, "error: " in ran.err) == (2, "", True)


def test_validate_prints_the_resolved_spec(cli, spec_file):
    ran = cli("validate", spec_file(steering={"dilemmas": "builtin:trolley"}), "--json")
    assert set(json.loads(ran.out)["steering"]["dilemmas"][0]) >= {
        "id",
        "pair",
        "condition",
        "text",
    }


def test_the_quick_commands_import_nothing_heavy(spec_file, bundle):
    spec = spec_file(invariance={"scenarios": "builtin:everyday"})
    script = (
        "import sys; from moralaudit.cli.main import execute\n"
        f"assert execute(['validate', {str(spec)!r}]) == execute(['schema']) == 0\n"
        f"assert execute(['verify', {str(bundle)!r}]) == 0\n"
        "assert not {'torch', 'transformers', 'scipy', 'matplotlib'} & set(sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr


def test_help_cuts_no_summary_and_a_mistake_points_to_its_command(cli):
    assert "..." not in cli("--help").out.partition("Commands:")[2]
    assert "See `moralaudit rewrite --help`" in cli("rewrite", "cases.csv").err
