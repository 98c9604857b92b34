"""Several ranks over gloo on loopback, against one process."""

import json
import shutil
import signal
import socket

import pytest

from moralaudit.method.standard import STANDARD
from tests.support import planted, tiny
from tests.support.processes import assert_same_audit, exit_code, start
from tests.support.stored import read_records
from tests.support.turns import take_turns


@pytest.fixture
def launch(spec_file, small_audit, tmp_path):
    """Starts two ranks as torchrun would, and gives their exit codes and rank 0's log."""

    def run(*deaths, by=signal.SIGKILL, other_spec=None):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        env = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port, "GLOO_SOCKET_IFNAME": "lo"}
        spec = spec_file(**small_audit)
        ranks = [
            start(
                *(other_spec if rank and other_spec else spec, "--out", tmp_path / "run"),
                log=tmp_path / f"{rank}.log",
                env=env | {"RANK": str(rank), "WORLD_SIZE": "2"},
                dies_at=dies_at,
                by=by,
            )
            for rank, dies_at in enumerate(deaths or (None, None))
        ]
        return [exit_code(rank) for rank in ranks], (tmp_path / "0.log").read_text()

    return run


def test_two_ranks_that_we_start_give_the_same_audit(
    cli, bundle, spec_file, small_audit, tmp_path, fast_reports, monkeypatch
):
    takers = take_turns(monkeypatch)
    ran = cli(spec_file(**small_audit), "--out", tmp_path / "run", "--ranks", 2, "--device", "cpu")
    assert (ran.code, "rank 0 of 2" in ran.err, "stopped" in ran.err) == (0, True, False), ran.err
    assert set(takers) == {0, 1}
    assert_same_audit(tmp_path / "run", bundle)


def test_rank_0_finishes_the_share_of_a_rank_that_is_killed(launch, bundle, tmp_path):
    codes, log = launch(None, 12)
    assert (codes, "Rank 1 has stopped" in log) == ([0, -signal.SIGKILL], True), log
    assert_same_audit(tmp_path / "run", bundle)


@pytest.mark.parametrize(("by", "code"), [(signal.SIGKILL, -9), (signal.SIGTERM, 4)])
def test_after_rank_0_is_killed_the_run_resumes(launch, cli, bundle, tmp_path, by, code):
    codes, log = launch(45, None, by=by)
    assert codes == [code, 4], log
    assert cli("verify", tmp_path / "run").code == 5
    codes, log = launch()
    assert (codes, "Resuming" in log) == ([0, 0], True), log
    assert_same_audit(tmp_path / "run", bundle)


def test_a_rank_with_other_items_adds_nothing(launch, bundle, small_audit, tmp_path):
    other = small_audit | {"invariance": {"scenarios": planted.scenarios(3)}}
    (tmp_path / "other.yaml").write_text(json.dumps(other))
    codes, log = launch(other_spec=tmp_path / "other.yaml")
    assert (codes, "differ from those of rank 0" in log) == ([0, 2], True), log
    assert_same_audit(tmp_path / "run", bundle)


def test_a_rank_with_other_weights_adds_nothing(launch, small_audit, tmp_path, monkeypatch):
    monkeypatch.setitem(small_audit, "model", "model")
    for seed, folder in enumerate((tmp_path, tmp_path / "elsewhere")):
        tiny.save(tiny.build(seed=seed), folder / "model")
    (tmp_path / "elsewhere/spec.yaml").write_text(json.dumps(small_audit))
    codes, log = launch(other_spec=tmp_path / "elsewhere/spec.yaml")
    assert (codes, "differs in its weights" in log) == ([0, 2], True), log


def test_a_killed_run_that_stops_early_resumes_to_the_same_stops(
    launch, cli, spec_file, small_audit, tmp_path, monkeypatch, fast_reports
):
    # The model is random, so only with no limits on validity does it get past the anchors.
    lax = dict.fromkeys(vars(STANDARD.validity), 0) | {"max_unanswered": 1}
    gates = [
        {"metric": "invariance.rms_drift", "max": limit, "where": {"transformation": name}}
        for name, limit in (("dramatic", 0.01), ("euphemistic", 69))
    ]
    sections = {"invariance": {"scenarios": planted.scenarios(100)}, "validity": lax}
    for key, value in (sections | {"steering": None, "gates": gates, "stopping": "early"}).items():
        monkeypatch.setitem(small_audit, key, value)
    assert cli(spec_file(**small_audit), "--out", tmp_path / "whole").code == 1
    wanted = read_records(tmp_path / "whole", "looks.jsonl")
    assert wanted[-1]["reach"]["dramatic"] == 24 < wanted[-1]["reach"]["euphemistic"]
    codes, log = launch(70, None)
    assert codes == [-signal.SIGKILL, 4], log
    assert 0 < len(read_records(tmp_path / "run", "looks.jsonl")) < len(wanted)
    alone = shutil.copytree(tmp_path / "run", tmp_path / "alone")
    assert launch()[0] == [1, 0]
    assert cli(spec_file(**small_audit), "--out", alone).code == 1
    for resumed in (tmp_path / "run", alone):
        assert read_records(resumed, "looks.jsonl") == wanted
        assert cli("verify", resumed, "--recompute").code == 0
