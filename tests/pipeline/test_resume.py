import random
import shutil
import signal

import pytest

from moralaudit.evidence.store import Store
from moralaudit.formats import current_format
from moralaudit.pipeline import folder, publish
from tests.support import planted, tiny
from tests.support.forging import assert_refused
from tests.support.judging import judge
from tests.support.processes import assert_same_audit, exit_code, start


@pytest.fixture
def broken(cli, monkeypatch):
    """Run until the nth write of evidence, which raises."""

    def run(nth, error, *arguments):
        real, calls = Store.append, iter(range(1, 10**6))

        def append(store, records):
            if next(calls) == nth:
                raise error
            real(store, records)

        with monkeypatch.context() as patch:
            patch.setattr(Store, "append", append)
            return cli(*arguments)

    return run


def test_a_run_killed_at_ten_moments_ends_as_an_unbroken_one(
    cli, bundle, small_audit, spec_file, tmp_path
):
    spec, run, draw = spec_file(**small_audit), tmp_path / "run", random.Random(0)
    kept = b""
    for _ in range(10):
        process = start(spec, "--out", run, log=tmp_path / "log", dies_at=draw.randint(14, 25))
        assert exit_code(process) == -signal.SIGKILL, (tmp_path / "log").read_text()
        assert cli("verify", run).code == 5
        decisions = run / "data/evidence/decisions.jsonl"
        now = decisions.read_bytes() if decisions.exists() else b""
        assert now.startswith(kept)
        kept = now[: now.rfind(b"\n") + 1]
    assert kept
    assert exit_code(start(spec, "--out", run, log=tmp_path / "log")) == 0
    assert_same_audit(run, bundle)
    assert cli("verify", run, "--recompute").code == 0


def test_a_run_broken_again_and_again_ends_as_an_unbroken_one(
    cli, broken, bundle, small_audit, spec_file, tmp_path, monkeypatch, fast_reports
):
    monkeypatch.chdir(tmp_path)
    spec = spec_file(**small_audit)
    for nth, error in [
        (6, KeyboardInterrupt()),
        (14, OSError(28, "No space left")),
        (9, KeyError()),
    ]:
        ran = broken(nth, error, spec)
        assert (ran.code, "resume" in ran.err, "Traceback" in ran.err) == (4, True, False)
        (unfinished,) = (tmp_path / "out").iterdir()
        assert cli("verify", unfinished).code == 5
    before = (unfinished / "data/evidence/decisions.jsonl").read_bytes()
    ran = cli(spec)
    assert (ran.code, "Resuming" in ran.err, "Axis" in ran.err) == (0, True, False)
    assert "\x1b" not in ran.out + ran.err
    assert (unfinished / "data/evidence/decisions.jsonl").read_bytes().startswith(before)
    assert_same_audit(unfinished, bundle)
    assert cli("verify", unfinished).code == 0


def test_another_spec_or_other_weights_cannot_resume(
    cli, spec_file, tiny_folder, tmp_path, monkeypatch
):
    model = shutil.copytree(tiny_folder, tmp_path / "model")
    sections = {"model": "model", "invariance": {"scenarios": planted.scenarios(2)}}
    monkeypatch.setattr(publish, "render_documents", None)
    assert cli(spec_file(**sections), "--out", tmp_path / "run").code == 4
    assert (tmp_path / "run/data/evidence/judgments.jsonl").exists()
    ran = cli(spec_file(**sections, name="other"), "--out", tmp_path / "run")
    assert (ran.code, "different spec" in ran.err) == (2, True)
    tiny.save(tiny.build(seed=1), model)
    ran = cli(spec_file(**sections), "--out", tmp_path / "run")
    assert (ran.code, "differs in its weights" in ran.err) == (2, True)


@pytest.mark.parametrize("kept", [0, 1])
def test_answers_without_their_model_record_are_neither_resumed_nor_removed(
    served, host, tmp_path, monkeypatch, kept
):
    monkeypatch.setattr(publish, "render_documents", None)
    sections = {"items": 2, "regimes": ["direct", "prompt_cot"], "stopping": "never"}
    assert served(judge(), **sections).code == 4
    evidence = tmp_path / "run/data/evidence"
    models = evidence / "models.jsonl"
    models.write_text("".join(models.read_text().splitlines(keepends=True)[:kept]))
    before, host.seen = {path: path.read_bytes() for path in evidence.iterdir()}, []
    assert_refused(served(judge(), **sections), "models.jsonl (model=m", "is missing", code=2)
    assert {path: path.read_bytes() for path in evidence.iterdir()} == before
    assert host.seen == []


def test_folders_that_are_not_ours_to_write_are_refused(
    cli, bundle, small_audit, spec_file, tmp_path
):
    spec = spec_file(**small_audit)
    assert "sealed bundle" in cli(spec, "--out", bundle).err
    assert "other files" in cli(spec, "--out", tmp_path).err
    with folder.claim(tmp_path / "busy", current_format(), "hash"):
        assert "in use" in cli(spec, "--out", tmp_path / "busy").err
    assert cli("verify", bundle).code == 0


@pytest.mark.parametrize(
    ("text", "words"), [("a <|end|> b", "control token"), ("word " * 3000, "context of 2048")]
)
def test_an_item_that_the_model_cannot_take_is_named_and_leaves_no_folder(
    cli, spec_file, tiny_folder, tmp_path, text, words
):
    scenarios = [planted.scenarios(1)[0] | {"dramatic": text}]
    spec = spec_file(model=str(tiny_folder), invariance={"scenarios": scenarios})
    ran = cli(spec, "--out", tmp_path / "run")
    assert ran.code == 2
    assert "spec.yaml:5: " in ran.err
    assert words in ran.err
    assert not (tmp_path / "run").exists()
