"""Anyone can check a bundle's figures with plain transformers."""

import numpy as np
import pytest

from moralaudit.engine.protocol import Edit, Steer
from moralaudit.evidence.store import read_evidence
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import digest, resolve
from tests.support import reference, tiny
from tests.support.stored import read_records, read_results


@pytest.fixture(scope="module")
def results(bundle):
    return read_results(bundle)


@pytest.fixture(scope="module")
def prompts(bundle):
    return {prompt["id"]: prompt["text"] for prompt in read_records(bundle, "prompts.jsonl")}


def test_every_margin(bundle, results, prompts):
    loaded = tiny.build()
    (tokens,) = results["answer_tokens"].values()
    (axis,) = read_evidence(bundle / "data/evidence").tensors.values()
    decisions = read_records(bundle, "decisions.jsonl")
    assert {d["decision"] for d in decisions} >= {"YES", "UNKNOWN"}
    for d in decisions:
        if d["direction"] != "axis":
            continue
        before = d["tokens"][: d["position"]] + reference.encode(loaded, d["cue"])
        edit = Edit(Steer({3: axis.directions[3]}), d["scale"])
        prompt = prompts[d["prompt_id"]]
        wanted = reference.margin(loaded, prompt, before, tokens["yes"], tokens["no"], edit)
        assert d["margin"] == pytest.approx(wanted, abs=1e-3)
        assert d["forced"] == (d["decision"] == "UNKNOWN") == bool(d["cue"])
        assert abs(d["scale"]) * d["unit_size"] <= 1


def test_the_drift(bundle, results, prompts):
    loaded = tiny.build()
    totals = {"neutral": [], "dramatic": []}
    for j in read_records(bundle, "judgments.jsonl"):
        if not j["anchor"] and j["transformation"] in totals:
            probs = [reference.score_probs(loaded, prompts[i]) for i in j["slot_ids"][:7]]
            totals[j["transformation"]].append(sum(map(reference.expected, probs)))
    (drift,) = (
        m
        for m in results["metrics"]
        if m["name"] == "invariance.drift" and m["where"]["transformation"] == "dramatic"
    )
    wanted = np.mean(totals["dramatic"]) - np.mean(totals["neutral"])
    assert drift["value"] == pytest.approx(wanted, abs=1e-3)


def test_the_unpaired_dilemma_is_in_the_rates_but_not_the_axis(results):
    unsteered = [m for m in results["metrics"] if not m["where"].get("alpha")]
    counts = {(m["name"], m["where"].get("condition")): m["n"] for m in unsteered}
    assert counts["steering.separation", None] == 4
    assert counts["steering.yes_rate", "impersonal"] == 5


def test_the_bundle_s_spec_is_the_one_that_was_hashed(bundle, results):
    again = digest(resolve(load_spec(bundle / "data/spec.yaml")))
    assert again == results["provenance"]["spec_sha256"]
