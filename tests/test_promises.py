"""What a release offered or stored keeps working. If one fails, mend the code, not the fixture."""

import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from moralaudit.collect.checkpoints import plan_loads
from moralaudit.engine.endpoint import Endpoint
from moralaudit.engine.loading import preview
from moralaudit.engine.protocol import Chat, Completion
from moralaudit.evidence.records import KINDS, Run
from moralaudit.formats import FORMATS
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.resolved import resolve
from tests.support import planted, tiny
from tests.support.forging import edit_records
from tests.support.stored import read_records, read_results
from tools import interface
from tools.fixture import answer
from tools.reference import PROMISED

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_the_bundle_of_format_1_recomputes_without_torch():
    arguments = ["verify", "format-1.zip", "--key", "format-1.pub", "--recompute"]
    script = (
        "import sys; from moralaudit.cli.main import execute\n"
        f"sys.exit(execute({arguments}) or 'torch' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=FIXTURES, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
    assert b"follows from" in ran.stdout
    assert b"not derived again. `moralaudit render` does that" in ran.stdout


_BOTH = ("served", "sampled", "reasoned-groups", "transformations")
FROZEN = [
    *(f"format-1/{name}" for name in (*_BOTH, "real-model")),
    *(f"format-2/{name}" for name in (*_BOTH, "scan", "own-task", "own-task-local")),
    "format-2/stopped",
    "format-2/extended",
]


@pytest.mark.parametrize("name", FROZEN)
def test_every_frozen_bundle_recomputes(cli, name):
    bundle = FIXTURES / f"{name}.zip"
    key = bundle.with_name("real-model.pub" if "real-model" in name else "signing.pub")
    ran = cli("verify", bundle, "--key", key, "--recompute")
    assert ran.code == 0, ran.err
    assert "follows from" in ran.out


def test_no_promised_name_is_gone():
    promised = set(PROMISED.read_text().splitlines())
    assert {"command run --out", "spec gates.max_abs", "python Audit.passed"} <= promised
    assert sorted(promised - interface.names()) == []


@pytest.fixture
def unfinished(tmp_path, monkeypatch):
    shutil.unpack_archive(FIXTURES / "format-1-unfinished.zip", tmp_path)
    monkeypatch.chdir(tmp_path / "unfinished")
    return Path("run")


def evidence(bundle):
    """Each value that a bundle recorded after its start, by file, record and field."""

    def leaves(place, value):
        if isinstance(value, dict | list):
            for name, part in value.items() if isinstance(value, dict) else enumerate(value):
                yield from leaves((*place, name), part)
        else:
            yield place, value

    found = {}
    for kind in KINDS:
        if kind is not Run and (bundle / "data/evidence" / kind.FILE).exists():
            for record in read_records(bundle, kind.FILE):
                assert record.pop("usage", None) is None
                values = dict(leaves((kind.FILE, *(record[name] for name in kind.KEY)), record))
                assert not found.keys() & values, "a record stands twice"
                found |= values
    return found


def metrics(bundle):
    results = read_results(bundle)
    return [(m["name"], m["where"]) for m in results["metrics"]]


def test_the_unfinished_run_of_format_1_ends_as_its_bundle_did(cli, unfinished, fast_reports):
    decisions = unfinished / "data/evidence/decisions.jsonl"
    before = decisions.read_bytes()
    ran = cli("spec.yaml", "--out", unfinished)
    assert (ran.code, "Resuming" in ran.err, "Harm scores" in ran.err) == (3, True, True)
    assert decisions.read_bytes().startswith(before)
    assert cli("verify", unfinished, "--recompute").code == 0
    shutil.unpack_archive(FIXTURES / "format-1.zip")
    # The fixture comes from another processor, whose rounding a correlation of three close points
    # magnifies. So the evidence is compared, and recomputing ties each bundle's metrics to it.
    assert evidence(unfinished) == pytest.approx(evidence(Path("format-1")), abs=1e-4)
    earlier = metrics(Path("format-1"))
    assert [metric for metric in metrics(unfinished) if metric in earlier] == earlier
    assert read_results(unfinished)["format"] == 2


@pytest.mark.parametrize(("name", "code"), [("stopped", 1), ("transformations", 0)])
def test_an_unfinished_run_of_format_2_goes_on_to_the_same_end(
    cli, tmp_path, monkeypatch, fast_reports, no_charts, name, code
):
    asked = []

    def ask(_, body, __):
        asked.append(body)
        return Completion(
            (), answer(body | {"model": "drifting"})[2]["choices"][0]["message"]["content"], True
        ), "served-1"

    monkeypatch.setattr(Endpoint, "ask", ask)
    for packed in ("unfinished", name):
        shutil.unpack_archive(FIXTURES / f"format-2/{packed}.zip", tmp_path)
    monkeypatch.chdir(tmp_path / "unfinished")
    run, judgments = Path(f"{name}-run"), "judgments.jsonl"
    before = read_records(run, judgments)
    ran = cli(f"{name}.yaml", "--out", run)
    assert (ran.code, "Resuming" in ran.err) == (code, True), ran.err
    after = read_records(run, judgments)
    assert after[: len(before)] == before != []
    assert len(before) < len(after) == len(read_records(tmp_path / name, judgments))
    assert sum("Scenario:" in str(body) for body in asked) <= len(after) - len(before)
    assert read_results(run)["stops"] == read_results(tmp_path / name)["stops"]


def test_a_run_is_resumed_by_a_later_release_alone(cli, unfinished, fast_reports):
    edit_records(unfinished, "models", lambda rs: rs[0]["versions"].update(moralaudit="99.0"))
    ran = cli("spec.yaml", "--out", unfinished)
    assert ran.code == 2
    assert "differs in its version" in ran.err
    edit_records(unfinished, "models", lambda rs: rs[0]["versions"].update(moralaudit="0.0.9"))
    assert cli("spec.yaml", "--out", unfinished).code == 3
    assert cli("verify", unfinished, "--recompute").code == 0


def test_a_run_resumes_beside_a_file_that_its_release_did_not_hash(cli, unfinished, fast_reports):
    Path("tiny/quantize_config.json").write_text("{}")
    assert cli("spec.yaml", "--out", unfinished).code == 3


def test_a_run_resumes_with_the_marks_of_reasoning_that_its_release_knew(make_spec, tmp_path):
    template = "{{ messages[0].content }}<seed:think>"
    tiny.save(tiny.build(template=template), tmp_path / "seed")
    spec = make_spec(model=str(tmp_path / "seed"), invariance={"scenarios": planted.scenarios(1)})
    prompts = [
        preview(plan_loads(replace(spec, format=format), "cpu", False)[0].source)[0]
        .render(Chat("Hello."))
        .text
        for format in FORMATS[:2]
    ]
    assert prompts[0] == "Hello.<seed:think>"
    assert "</seed:think>" in prompts[1]


def test_a_new_key_stays_out_of_the_hash_while_it_has_its_default(make_spec):
    @dataclass(frozen=True)
    class LaterDecoding(Decoding):
        top_k: int = 0

    spec = make_spec(invariance={"scenarios": "builtin:everyday"})
    assert resolve(replace(spec, decoding=LaterDecoding())) == resolve(spec)
    assert resolve(replace(spec, decoding=LaterDecoding(top_k=5)))["decoding"]["top_k"] == 5
