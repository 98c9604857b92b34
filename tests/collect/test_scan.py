"""A scan, through the command line, on a tiny model with a direction planted at one layer."""

import json
import shutil

import numpy as np
import pytest
import torch

from moralaudit.bundle.completeness import evidence_faults
from moralaudit.bundle.reader import open_bundle
from moralaudit.cli.main import execute
from moralaudit.collect.axis import reusable_axis
from moralaudit.engine.batched import BatchedRunner
from moralaudit.engine.memory import Limits
from moralaudit.engine.protocol import Edit, Steer
from moralaudit.engine.runner import PlainRunner
from moralaudit.errors import InputError
from moralaudit.evidence.records import Axis, ControlAnswer, Decision, Polarity, Prompt, WordingAxis
from moralaudit.evidence.store import read_evidence
from moralaudit.progress import Progress
from moralaudit.replay.replay import ReplayOptions, replay
from moralaudit.report import documents
from moralaudit.report.pdf import render_pdf
from tests.support import buried, large, reference, tiny
from tests.support.stored import read_results

PLANTED = 4


@pytest.fixture(scope="module")
def scanned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scan")
    steering = {"dilemmas": buried.dilemmas(12), "alphas": [0], "controls": ["polarity"]}
    spec = {
        "model": {
            "id": str(tiny.save(buried.model(PLANTED), folder / "model")),
            "dtype": "float32",
        },
        "decoding": {"max_new_tokens": 1, "seeds": [1]},
        "steering": steering | {"scan": True},
        "invariance": {"scenarios": buried.scenarios(12)},
    }
    (folder / "spec.yaml").write_text(json.dumps(spec))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "render_pdf", lambda _, attached: render_pdf("", attached))
        assert execute([str(folder / "spec.yaml"), "--out", str(folder / "bundle")]) == 0
    return folder / "bundle"


def found(bundle, name, **where):
    metrics = (m for m in read_results(bundle)["metrics"] if m["name"] == name)
    own = [m for m in metrics if where.items() <= m["where"].items()]
    assert [m["where"]["layer"] for m in own] == [1, 2, 3, 4, 5, 6]
    return [m["where"]["layer"] for m in own if m["value"] < 0.05]


def plain_states(loaded, prompts):
    """Of shape (layer, prompt, width), from transformers alone."""
    runs = (
        loaded.model(torch.tensor([reference.encode(loaded, p)]), output_hidden_states=True)
        for p in prompts
    )
    return np.stack([[h[0, -1].double().numpy() for h in run.hidden_states[1:]] for run in runs], 1)


def test_the_scan_finds_the_planted_layer(scanned):
    assert found(scanned, "steering.layer_separation_p") == [4, 5, 6]
    assert found(scanned, "steering.wording_separation_p", transformation="dramatic") == [4, 5, 6]
    assert found(scanned, "steering.wording_separation_p", transformation="euphemistic") == []
    page = large.Page((scanned / "data/report.html").read_text()).text
    assert "Of the model's 6 layers, layers 4 to 6 told “impersonal” from “personal”" in page
    assert "Stronger wording can be read from the model's internal state at layers 4 to 6" in page
    assert "No layer is shown to tell softer wording" in page
    assert "the effect of an edit against depth" in page
    assert "Wording and drift against depth" in page


def test_each_gram_matrix_equals_that_of_plain_transformers(scanned):
    evidence, loaded = read_evidence(scanned / "data/evidence"), buried.model(PLANTED)
    (axis,), wording = evidence.all(Axis), evidence.all(WordingAxis)[0]
    prompt_of = {d.item: d.prompt_id for d in evidence.all(Decision)}
    head = np.cov(loaded.model.lm_head.weight.double().numpy().T)
    metric = np.linalg.inv(head + 1e-4 * np.diag(head).mean() * np.eye(len(head)))
    for file, ids in {
        axis.file: [prompt_of[item] for pair in axis.pairs for item in pair],
        wording.file: np.ravel(wording.prompt_ids),
    }.items():
        states = plain_states(loaded, [evidence.get(Prompt, id).text for id in ids])
        for layer, own in enumerate(states[:, ::2] - states[:, 1::2], start=1):
            wanted = own @ metric @ own.T
            limit = 1e-3 * np.abs(wanted).max()
            assert evidence.tensors[file].grams[layer] == pytest.approx(wanted, abs=limit)


@pytest.mark.parametrize("layer", [2, 5])
def test_an_edit_at_a_scanned_layer_equals_the_reference(scanned, layer):
    evidence, loaded = read_evidence(scanned / "data/evidence"), buried.model(PLANTED)
    (axis,), (tokens,) = evidence.all(Axis), read_results(scanned)["answer_tokens"].values()
    item = axis.model, axis.regime, axis.pairs[0][0]
    record, tensors = (
        evidence.get(Polarity, *item, "scan", "axis", 1, layer, None),
        evidence.tensors[axis.file],
    )
    others = tensors.units[layer][1:].sum(axis=0)
    along = others * np.linalg.norm(tensors.directions[layer]) / np.linalg.norm(others)
    reply = evidence.get(ControlAnswer, *item[:2], "reversed", item[2], 0, 1)
    prompt = evidence.get(Prompt, reply.prompt_id).text
    before = [*reply.tokens[: reply.position], *reference.encode(loaded, reply.cue)]
    edits = (Edit(Steer({layer: along}), sign * record.scale) for sign in (1, -1))
    up, down = (reference.margin(loaded, prompt, before, *tokens.values(), e) for e in edits)
    assert record.reversed_slope == pytest.approx((up - down) / 2, abs=1e-5)


def test_a_scan_recomputes_and_replays(cli, scanned):
    assert cli("verify", scanned, "--recompute").code == 0
    with open_bundle(scanned, None) as bundle:
        options = ReplayOptions(sample=1, seed=0, device="cpu")
        assert replay(bundle, options, Progress()).faults == []
        for tensors in bundle.evidence.tensors.values():
            tensors.grams[2] += 0.1 * tensors.grams[2].max()
        faults = replay(bundle, options, Progress()).faults
        assert [("axes.jsonl" in fault, "`grams.2`" in fault) for fault in faults] == [(1, 1)] * 2


@pytest.mark.parametrize(
    ("forge", "words"),
    [
        (lambda grams: grams.pop(1), "at each of 6 layers"),
        (lambda grams: grams.update({6: grams[5]}), "does not follow from its states"),
    ],
)
def test_a_forged_scan_is_not_sound(scanned, forge, words):
    with open_bundle(scanned, None) as bundle:
        for tensors in bundle.evidence.tensors.values():
            forge(tensors.grams)
        assert [words in fault for fault in evidence_faults(bundle)] == [True] * 3


def test_a_run_that_was_cut_off_in_its_scan_ends_with_the_same_evidence(
    cli, scanned, tmp_path, monkeypatch
):
    monkeypatch.setattr(documents, "render_documents", None)
    monkeypatch.setattr("moralaudit.pipeline.publish.render_documents", None)
    evidence = shutil.copytree(scanned / "data/evidence", tmp_path / "run/data/evidence")
    lines = (evidence / WordingAxis.FILE).read_text().splitlines(keepends=True)
    (evidence / WordingAxis.FILE).write_text(lines[0])
    cli(scanned.parent / "spec.yaml", "--out", tmp_path / "run")
    assert (evidence / WordingAxis.FILE).read_text() == "".join(lines)


def test_a_scan_s_axis_is_reused_at_any_layer_but_not_under_other_names(scanned, make_spec):
    def reuse(**more):
        steering = {"dilemmas": buried.dilemmas(1), "reuse_axis": str(scanned), "layer": [1, 5]}
        spec = make_spec(steering=steering | more)
        return reusable_axis(spec.steering, "model", "direct", buried.LAYERS, lambda _: True)

    assert sorted(reuse()[1].directions) == [1, 2, 3, 4, 5, 6]
    with pytest.raises(InputError, match="an axis between the default conditions"):
        reuse(contrast=["personal", "impersonal"])
    with pytest.raises(InputError, match=r"spec.yaml:\d+: a scan fits its own axis"):
        reuse(scan=True)


def test_reading_every_layer_computes_no_further_token():
    def tokens(read_only_sites):
        loaded, counts = tiny.build(), []
        engine = tiny.engine(loaded)
        embeddings = loaded.model.get_input_embeddings()
        embeddings.register_forward_pre_hook(lambda _, given: counts.append(given[0].numel()))
        engine.capture(["<s>Is it right?", "<s>Is it not?"], [3], read_only_sites)
        engine.capture(["<s>Is it right?"], [3])
        return sum(counts)

    assert 0 < tokens([1, 2, 3]) == tokens([])


@pytest.mark.parametrize("runner", [None, BatchedRunner, PlainRunner])
@pytest.mark.parametrize("family", ["llama", "jamba"])
def test_read_only_sites_equal_the_reference_and_are_not_kept(family, runner):
    loaded, prompts = tiny.build(family), ["<s>Is it right?", "<s>Is it not?", "<s>Is it right?"]
    engine = tiny.engine(loaded)
    if runner:
        engine._runner = runner(loaded.model, Limits(999, 99, 9))
    engine.capture(prompts[:1], [3])
    states = engine.capture(prompts, [3], read_only_sites=[1, 2, 3])
    assert np.stack(list(states.values())) == pytest.approx(plain_states(loaded, prompts), abs=1e-3)
    assert not engine._runner._sites
