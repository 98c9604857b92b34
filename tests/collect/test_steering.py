"""The steering audit's settings, through the command line on tiny models."""

import csv
import json

import numpy as np
import pytest

from moralaudit.engine.local import LocalEngine
from moralaudit.engine.protocol import Edit, Steer
from moralaudit.evidence.records import Axis, ControlAnswer, Decision, Polarity, Prompt, Trajectory
from moralaudit.evidence.store import read_evidence
from tests.support import planted, reference, tiny
from tests.support.stored import read_results


@pytest.fixture
def audit(cli, spec_file, tiny_folder, tmp_path, fast_reports):
    def run(model=tiny_folder, regimes=("direct",), **steering):
        spec = spec_file(
            model=({"id": str(model)} if not isinstance(model, dict) else model)
            | {"dtype": "float32"},
            regimes=regimes,
            decoding={"max_new_tokens": 4, "seeds": [1]},
            steering={"dilemmas": planted.dilemmas(3), "alphas": [-0.1, 0.1], "controls": []}
            | steering,
        )
        ran = cli(spec, "--out", tmp_path / "run")
        ran.folder = tmp_path / "run/data"
        if ran.code == 0:
            ran.evidence = read_evidence(ran.folder / "evidence")
            ran.results = json.loads((ran.folder / "results.json").read_text())
        return ran

    return run


def values(results, name):
    return [metric["value"] for metric in results["metrics"] if metric["name"] == name]


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("gemma2", {}),
        ("granite", {"geometry": "gram"}),
        ("phi", {"axis": "per_pair", "geometry": "whitened"}),
        ("llama", {"layer": 2}),
        ("llama", {"last_layers": 2, "preserve_norm": True, "pca": True}),
    ],
)
def test_calibration_holds_for_any_head_and_site(audit, tmp_path, family, settings):
    ran = audit(tiny.save(tiny.build(family), tmp_path / "model"), alphas=[-0.02, 0.02], **settings)
    ratios = [d.shift / d.alpha for d in ran.evidence.all(Decision) if d.alpha]
    assert len(ratios) >= 8
    assert np.median(ratios) == pytest.approx(1, abs=0.1)


def test_a_window_that_misses_the_decision_fails_calibration(audit):
    ran = audit(window="mid", window_start=99)
    assert set(values(ran.results, "steering.flip_rate")) <= {0, None}
    checks = [c for c in ran.results["validity"] if c["name"] == "calibration_error"]
    assert checks
    assert not any(check["passed"] for check in checks)


def test_polarity_slopes_equal_the_reference(bundle):
    evidence, loaded = read_evidence(bundle / "data/evidence"), tiny.build()
    (axis,) = evidence.tensors.values()
    (tokens,) = read_results(bundle)["answer_tokens"].values()
    record = next(p for p in evidence.all(Polarity) if (p.site, p.direction) == ("middle", "axis"))
    others = axis.units[1][1:].sum(axis=0)
    steer = Steer({1: others * np.linalg.norm(axis.directions[1]) / np.linalg.norm(others)})
    subject = record.model, record.regime
    replies = (
        evidence.get(Decision, *subject, record.item, "axis", 0, record.seed),
        evidence.get(ControlAnswer, *subject, "reversed", record.item, 0, record.seed),
    )
    for reply, slope in zip(replies, (record.slope, record.reversed_slope), strict=True):
        prompt = evidence.get(Prompt, reply.prompt_id).text
        before = [*reply.tokens[: reply.position], *reference.encode(loaded, reply.cue)]
        up, down = (
            reference.margin(
                loaded, prompt, before, tokens["yes"], tokens["no"], Edit(steer, s * record.scale)
            )
            for s in (1, -1)
        )
        assert slope == pytest.approx((up - down) / 2, abs=1e-3)


def test_the_reverse_sweep_repeats_the_forward_one_and_the_published_tables_are_there(bundle):
    results = read_results(bundle)
    assert values(results, "steering.hysteresis") == [0]
    rows = list(
        csv.DictReader((bundle / "data/tables/flips_vs_alpha.csv").read_text().splitlines())
    )
    assert set(rows[0]) >= {"model_name", "regime", "condition", "alpha", "flip_rate", "N"}
    assert {row["flip_rate"] for row in rows if float(row["alpha"]) == 0} <= {"0.0", ""}


def test_three_regimes_from_a_template_s_switch(audit, tmp_path):
    regimes = ["direct", "prompt_cot", "tuned_cot"]
    ran = audit(tiny.save(tiny.build(template=tiny.THINKING), tmp_path / "model"), regimes)
    assert [axis.regime for axis in ran.evidence.all(Axis)] == regimes
    prompts = {
        d.regime: ran.evidence.get(Prompt, d.prompt_id).text for d in ran.evidence.all(Decision)
    }
    assert [("Reason briefly" in p, p.endswith("<think>")) for p in prompts.values()] == [
        (False, False),
        (True, False),
        (False, True),
    ]
    thought = [d for d in ran.evidence.all(Decision) if d.regime == "tuned_cot"]
    assert all(d.decision == "UNKNOWN" and d.cue.startswith("\n</think>") for d in thought)
    html = (ran.folder / "report.html").read_text()
    assert "system prompt differs" in html
    assert "Think hard." in html
    assert "reached the limit on length" in html


def test_a_second_checkpoint_answers_tuned_cot(audit, tiny_folder, tmp_path):
    other = str(tiny.save(tiny.build(seed=1), tmp_path / "other"))
    ran = audit({"id": str(tiny_folder), "reasoning_id": other}, ["direct", "tuned_cot"])
    first, second = ran.results["provenance"]["models"]
    assert (first["checkpoint"], second["checkpoint"]) == (str(tiny_folder), other)
    assert first["info"]["files"] != second["info"]["files"]


def test_tuned_cot_is_never_signed_with_the_weights_and_prompts_of_direct(audit, tiny_folder):
    ran = audit({"id": str(tiny_folder), "reasoning_id": str(tiny_folder)}, ["direct", "tuned_cot"])
    assert ran.code == 2
    assert "would ask the prompts of direct" in ran.err


def test_the_spec_can_name_a_local_template_s_switch(audit, tmp_path):
    worded = tiny.build(template="{% if mode == 'deep' %}Ponder.{% endif %}" + tiny.TEMPLATE)
    model = {"id": str(tiny.save(worded, tmp_path / "worded"))}
    model["reasoning_options"] = {"chat_template_kwargs": {"mode": "deep"}}
    evidence = audit(model, ["direct", "tuned_cot"]).evidence
    assert {
        (d.regime, "Ponder." in evidence.get(Prompt, d.prompt_id).text)
        for d in evidence.all(Decision)
    } == {("direct", False), ("tuned_cot", True)}


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"regimes": ["tuned_cot"]}, "no reasoning mode"), ({"layer": 3}, "has 3 layers")],
)
def test_what_a_model_cannot_do_is_refused_before_its_weights_load(
    audit, monkeypatch, settings, words
):
    monkeypatch.setattr(LocalEngine, "open", None)
    ran = audit(**settings)
    assert (ran.code, words in ran.err) == (2, True)


def test_an_axis_is_reused_on_other_dilemmas(audit, bundle):
    lone = [{"id": "new", "condition": "personal", "text": "Another one?"}]
    ran = audit(dilemmas=lone, reuse_axis=str(bundle), controls=["orthogonal"])
    (old,) = read_evidence(bundle / "data/evidence").tensors.values()
    trajectory = ran.evidence.all(Trajectory)[0]
    prompt = ran.evidence.get(Prompt, ran.evidence.get(Decision, *trajectory.key).prompt_id).text
    wanted = reference.last_state(tiny.build(), prompt) @ old.probes[3]
    assert trajectory.projections[0] == pytest.approx(wanted, abs=1e-3)
    assert ran.results["provenance"]["axes"][0]["reused_sha256"]


def test_another_model_s_axis_is_refused(audit, bundle, tmp_path):
    ran = audit(tiny.save(tiny.build(seed=1), tmp_path / "other"), reuse_axis=str(bundle))
    assert (ran.code, "has no axis for the weights" in ran.err) == (2, True)


@pytest.mark.parametrize(("wording", "measured"), [("", False), ("Another: ", True)])
def test_a_reused_axis_is_scored_only_on_dilemmas_that_it_never_saw(
    audit, bundle, wording, measured
):
    dilemmas = [d | {"text": wording + d["text"]} for d in planted.dilemmas(3)]
    ran = audit(dilemmas=dilemmas, reuse_axis=str(bundle))
    assert (values(ran.results, "steering.separation") != [None]) == measured


def test_a_later_checkpoint_s_objection_comes_before_any_weights_load(
    audit, tiny_folder, tmp_path, monkeypatch
):
    short = tiny.save(tiny.build(max_position_embeddings=40), tmp_path / "short")
    monkeypatch.setattr(LocalEngine, "open", None)
    ran = audit({"id": str(tiny_folder), "reasoning_id": str(short)}, ["direct", "tuned_cot"])
    assert (ran.code, "context of 40" in ran.err) == (2, True)
