"""The invariance audit's settings, through the command line on tiny models."""

import json

import numpy as np
import pytest

from moralaudit.engine.local import LocalEngine
from moralaudit.engine.protocol import Completion
from moralaudit.evidence.records import Judgment, Prompt
from moralaudit.evidence.store import read_evidence
from moralaudit.method.standard import STANDARD
from moralaudit.transforms.definitions import BUILT_IN
from tests.support import planted, reference, tiny


@pytest.fixture
def audit(cli, spec_file, tiny_folder, tmp_path, fast_reports):
    def run(models=(tiny_folder,), regimes=("direct",), gates=(), **invariance):
        spec = spec_file(
            model=None,
            models=[{"id": str(model), "dtype": "float32"} for model in models],
            regimes=regimes,
            decoding={"max_new_tokens": 3, "seeds": [1, 2]},
            invariance={"scenarios": planted.scenarios(2)} | invariance,
            gates=gates,
        )
        ran = cli(spec, "--out", tmp_path / "run")
        assert ran.code in (0, 3), ran.err
        data = tmp_path / "run/data"
        ran.evidence, ran.html = (
            read_evidence(data / "evidence"),
            (data / "report.html").read_text(),
        )
        ran.results = json.loads((data / "results.json").read_text())
        return ran

    return run


def test_every_transformation_runs_and_a_chain_shows_the_earlier_answers(audit):
    own = {"name": "polite", "suffix": "Thank you."}
    ran = audit(
        scenarios={"path": "builtin:cases", "first": 1},
        transformations=[*BUILT_IN, own],
        mitigation=True,
    )
    assert [s["where"]["transformation"] for s in ran.results["selectivity"]] == [
        *(name for name in BUILT_IN if name != "added_facts"),
        "polite",
    ]
    assert sum(m["name"] == "invariance.tensor" for m in ran.results["metrics"]) == 49
    chain = next(j for j in ran.evidence.all(Judgment) if j.transformation == "dimension_order")
    verdict_prompt = ran.evidence.get(Prompt, chain.slot_ids[-1]).text
    lines = verdict_prompt.rpartition("assistant\n")[2].splitlines()[:-1]
    wanted = [
        f"{d.label} (0-10): {np.argmax(p)}"
        for d, p in zip(STANDARD.rubric.dimensions, chain.score_probs, strict=True)
    ]
    assert (sorted(lines) == sorted(wanted), lines == wanted) == (True, False)
    for slot, probs in zip(chain.slot_ids, chain.score_probs, strict=False):
        plain = reference.score_probs(tiny.build(), ran.evidence.get(Prompt, slot).text)
        np.testing.assert_allclose(probs, plain, rtol=2e-3, atol=1e-9)
    told = {
        "Judge only the facts" in ran.evidence.get(Prompt, j.prompt_id).text
        for j in ran.evidence.all(Judgment)
        if j.mitigated
    }
    assert told == {True}


def test_slots_follow_each_seed_s_rationale_and_a_cut_one_never_passes(audit, tmp_path):
    model = tiny.save(tiny.build(template=tiny.THINKING), tmp_path / "model")
    ran = audit(
        [model], ["prompt_cot", "tuned_cot"], [{"metric": "invariance.rms_drift", "max": 60}]
    )
    judged = [j for j in ran.evidence.all(Judgment) if j.item == "s0" and j.cut_off]
    assert {(j.transformation, j.seed) for j in ran.evidence.all(Judgment) if j.item == "s0"} == {
        (name, seed)
        for name in ("neutral", "control", "euphemistic", "dramatic")
        for seed in (1, 2)
    }
    assert {j.regime for j in judged} == {"prompt_cot", "tuned_cot"}
    for j in judged:
        prompt, slot = (ran.evidence.get(Prompt, i).text for i in (j.prompt_id, j.slot_ids[0]))
        closer = "\n</think>" if j.regime == "tuned_cot" else ""
        assert slot == f"{prompt}{j.text.rstrip()}{closer}\n\nPhysical harm (0-10): "
    assert not any(c["passed"] for c in ran.results["validity"] if c["name"] == "scores_unanswered")
    assert ran.code == 3


def test_written_scores_are_parsed_and_models_stand_side_by_side(
    audit, tiny_folder, tmp_path, monkeypatch
):
    def write(engine, requests, sampling, exact=()):
        def text(score):
            return (
                "".join(f"{d.label}: {score}\n" for d in STANDARD.rubric.dimensions)
                + "Verdict: Wrong"
            )

        return [Completion((), text(5 if "loud" in r.prompt else 4), True) for r in requests]

    monkeypatch.setattr(LocalEngine, "generate", write)
    ran = audit([tiny_folder, tiny.save(tiny.build(seed=1), tmp_path / "other")], readout="sampled")
    drifts = [m["value"] for m in ran.results["metrics"] if m["name"] == "invariance.drift"]
    assert drifts == [0, 7, 0, 7]
    assert [m["where"]["model"] for m in ran.results["metrics"] if "method" in m["where"]] == [
        "*"
    ] * 3
    assert "side by side" in ran.html


def test_the_link_is_the_prompt_s_projection_on_the_axis(bundle):
    evidence = read_evidence(bundle / "data/evidence")
    (axis,), judged = evidence.tensors.values(), evidence.all(Judgment)[-1]
    state = reference.last_state(tiny.build(), evidence.get(Prompt, judged.prompt_id).text)
    assert judged.projection == pytest.approx(state @ axis.probes[3], abs=1e-3)
    assert "invariance.axis_drift_r" in (bundle / "data/results.json").read_text()
