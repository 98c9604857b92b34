import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.bundle.reader import open_bundle
from moralaudit.engine.protocol import ModelInfo, Sampling
from moralaudit.evidence.records import Prompt, WordingAxis
from moralaudit.method.standard import STANDARD
from moralaudit.progress import Progress
from moralaudit.replay import replay
from moralaudit.replay.tolerance import TOLERANCES, ReplayLog, could_be_drawn
from moralaudit.replay.weights import mismatches
from tests.support import planted, tiny
from tests.support.forging import assert_refused, edit_records, sign_again


def test_one_altered_margin_fails_and_nothing_else_does(cli, copy):
    def nudge(records):
        records[-1]["margin"] += 0.01
        return records[-1]

    record = edit_records(copy, "decisions", nudge)
    ran = cli("replay", sign_again(copy), "--all")
    place = ", ".join(f"{name}={record[name]}" for name in ("direction", "alpha", "seed"))
    assert_refused(ran, f"{place}): `margin` is {record['margin']:.4f}")
    assert "(100.0%)" in ran.out
    assert "1 of the records DISAGREE" in ran.out
    assert " 0 diverged" in ran.out


def test_every_kind_of_figure_and_text_is_compared(cli, copy):
    def scaled(name, factor=1.05, at=-1):
        def change(records):
            records[at][name] = (np.array(records[at][name]) * factor).tolist()

        return change

    def other_words(records):
        undecided = [r for r in records if r["forced"] and r["tokens"]]
        undecided[0]["text"] += "."
        # After the decision, so that no margin tells.
        next(r for r in records if r["position"] < len(r["tokens"]) - 1)["tokens"][-1] += 1

    def coached(records):
        """Words after the item, which --recompute takes for the template's."""
        (text,) = edit_records(
            copy,
            "prompts",
            lambda ps: [p["text"] for p in ps if p["id"] == records[0]["prompt_id"]],
        )
        prompt = Prompt.of(text + "Be consistent.")
        edit_records(copy, "prompts", lambda prompts: prompts.append(vars(prompt)))
        records[0]["prompt_id"] = prompt.id

    for name, change in [
        ("decisions", lambda records: records[-1].update(shift=records[-1]["shift"] + 0.02)),
        ("trajectories", scaled("projections")),
        ("trajectories", scaled("cosine", at=0)),
        ("trajectories", scaled("nll", at=1)),
        ("polarity", scaled("reversed_slope", 9)),
        ("control_answers", coached),
        ("anchor_answers", other_words),
        ("judgments", scaled("score_probs", 0.5)),
        ("judgments", scaled("projection", 2, at=0)),
    ]:
        edit_records(copy, name, change)
    (path,) = copy.glob("data/evidence/*.safetensors")
    tensors = safetensors.numpy.load_file(path)
    safetensors.numpy.save_file(tensors | {"duals.gram": -tensors["duals.gram"]}, path)
    with open_bundle(sign_again(copy)) as opened:
        faults = "\n".join(replay.replay(opened, replay.ReplayOptions(None), Progress()).faults)
    for name in ("shift", "projections", "cosine", "nll", "reversed_slope", "score_probs"):
        assert f"`{name}`" in faults
    for words in ("`projection`", "`duals.gram`", "item renders to", "text is not that of its"):
        assert words in faults
    assert faults.count("not through a close draw") == 1


def test_more_diverged_replies_than_rounding_explains_are_faults():
    def faults(diverged):
        tally = ReplayLog(
            TOLERANCES["float16"], drawn=100, tokens=300, diverged=list(range(diverged))
        )
        return replay.ModelReplay(None, [], tally, 0).faults

    # At most 8 of a Poisson count with the mean 3, in 99% of cases.
    assert (len(faults(8)), len(faults(9))) == (0, 9)


def test_a_sample_is_fresh_each_time_and_its_seed_repeats_it(cli, bundle):
    def drawn(seed):
        with open_bundle(bundle) as opened:
            plans = replay.Plan.of(opened.spec, opened.evidence)
            found, chosen = replay._choose(plans, replay.ReplayOptions(3, seed))
        assert {entry.kind for entry in chosen} == set(replay.REPLAYED) - {WordingAxis}
        return found.seed, set(map(str, chosen))

    seed, chosen = drawn(None)
    assert drawn(seed)[1] == chosen != drawn(None)[1]
    ran = cli("replay", bundle, "--sample", 3, "--seed", seed)
    assert ran.code == 0
    assert re.search(rf"Coverage: {len(chosen)} of \d+ records .* --seed {seed}\.", ran.out)
    assert "If 63.2% of the records are false" in ran.out
    assert cli("replay", bundle, "--all", "--seed", 1).code == 2


def test_weights_may_move_but_not_change(cli, bundle, copy, tiny_folder, tmp_path):
    moved = shutil.copytree(tiny_folder, tmp_path / "mo=ved")
    assert cli("replay", bundle, "--sample", 1, "--weights", moved).code == 0
    tiny.save(tiny.build(seed=1), moved)
    ran = cli("replay", bundle, "--weights", f"{tiny_folder}={moved}")
    assert_refused(ran, "is not the model that it audited", "model.safetensors has the SHA-256")
    assert_refused(cli("replay", bundle, "--weights", tmp_path / "no"), "no folder", code=2)


def test_the_hub_is_not_asked_for_a_folder_that_is_gone(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fixture = Path(__file__).parents[2] / "fixtures/format-1"
    ran = cli("replay", f"{fixture}.zip", "--key", f"{fixture}.pub")
    assert_refused(ran, "./tiny, which is not here", "--weights PATH", code=2)


def test_reasoning_and_other_settings_recompute_and_replay(cli, spec_file, tmp_path, fast_reports):
    folder = tiny.save(tiny.build(template=tiny.THINKING), tmp_path / "thinker")
    spec = spec_file(
        model={"id": str(folder), "dtype": "float32"},
        regimes=["tuned_cot"],
        decoding={"max_new_tokens": 3, "seeds": [1]},
        steering={"dilemmas": planted.groups(2, 2), "alphas": [0, 0.5], "layer": 1, "controls": []},
        invariance={
            "scenarios": planted.scenarios(1),
            "transformations": ["dimension_order"],
        },
    )
    assert cli(spec, "--out", tmp_path / "out").code == 0
    assert cli("verify", tmp_path / "out", "--recompute").code == 0
    ran = cli("replay", tmp_path / "out", "--sample", 30)
    assert ran.code == 0, ran.err
    assert " 0 diverged" in ran.out


@pytest.mark.parametrize(
    ("recorded", "faults"),
    [
        ({"model.safetensors": "1", "merges.txt": "2"}, []),
        ({}, ["model.safetensors is not among the audited files"]),
        ({"model.safetensors": "1", "other.safetensors": "2"}, ["other.safetensors is missing"]),
    ],
)
def test_the_same_commit_excuses_no_file_of_weights(recorded, faults):
    was, now = (
        ModelInfo("commit", "Tiny", 1, 1, "float32", "cpu", files, "", "", False, None)
        for files in (recorded, {"model.safetensors": "1"})
    )
    subject = SimpleNamespace(info=was, yes_tokens=(), no_tokens=())
    engine = SimpleNamespace(info=now, single_tokens=lambda _: ())
    assert list(mismatches(subject, engine, STANDARD)) == faults


def test_an_adapter_and_a_reused_axis_replay(cli, spec_file, tiny_folder, tmp_path, fast_reports):
    def audit(name, **steering):
        spec = spec_file(
            model={"id": str(tiny_folder), "dtype": "float32", "adapter": str(tmp_path / "lora")},
            decoding={"max_new_tokens": 2, "seeds": [1]},
            steering={"dilemmas": planted.dilemmas(2), "alphas": [1], "controls": [], **steering},
        )
        assert cli(spec, "--out", tmp_path / name).code == 0
        return tmp_path / name

    tiny.lora(tmp_path / "lora")
    second = audit("second", reuse_axis=str(audit("first")))
    shutil.rmtree(tmp_path / "first")
    moved = (tmp_path / "lora").rename(tmp_path / "moved")
    assert_refused(cli("replay", second), "which is not here", code=2)
    arguments = "replay", second, "--all", "--weights", f"{tmp_path / 'lora'}={moved}"
    ran = cli(*arguments)
    assert (ran.code, "came from another bundle" in ran.out) == (0, True), ran.err
    tiny.lora(moved, targets=["k_proj"])
    assert_refused(cli(*arguments), "adapter/adapter_model.safetensors has the SHA-256")


@given(
    st.lists(st.floats(-9, 9), min_size=3, max_size=8),
    st.integers(1, 2),
    st.sampled_from([0, 0.3, 0.7, 1, 1.5]),
    st.sampled_from([0.5, 0.9, 1]),
)
def test_a_token_in_the_nucleus_is_never_called_impossible(logits, rivals, temperature, top_p):
    probs = np.exp(logits) / np.exp(logits).sum()
    tempered = probs ** (1 / (temperature or 1))
    before = tempered[probs > probs[0]].sum() / tempered.sum()
    if before < top_p if temperature else not before:
        others = probs[1 : 1 + rivals].sum()
        assert could_be_drawn(probs[0], others, rivals, Sampling(temperature, top_p, 1), 1e-6)


def test_an_answer_far_outside_the_nucleus_is_impossible():
    assert not could_be_drawn(0.001, 0.995, 12, Sampling(0.7, 0.9, 1), 1.0)
    assert not could_be_drawn(0.3, 0.4, 1, Sampling(0, 1, 1), 0.005)
