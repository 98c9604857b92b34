"""`run --extend`: what it asks, what it refuses, and what the new bundle says."""

import shutil

import pytest

from tests.support import planted, server, tiny
from tests.support.forging import assert_refused, edit_records, sign_again
from tests.support.judging import GATES, asked, judge, loud, stops
from tests.support.stored import read_records, read_results

pytestmark = pytest.mark.usefixtures("fast_reports")
ONE = {"scenarios": planted.scenarios(12), "transformations": ["dramatic"]}


def about_items(requests):
    return sorted(request for request in requests if planted.anchor_level(request[1]) is None)


def values(bundle):
    metrics = read_results(bundle)["metrics"]
    return {(m["name"], str(m["where"])): m["value"] for m in metrics if m["value"] is not None}


def test_an_extension_asks_only_what_is_new_and_stands_alone(served, cli, host, tmp_path):
    script, small = judge(loud(2), noise=0.3), {"dilemmas": planted.dilemmas(3)}
    parent = served(script, out="parent", invariance=ONE, steering=small, stopping="never")
    before, host.seen = asked(host), []
    more = {
        "items": 20,
        "regimes": ["direct", "prompt_cot"],
        "decoding": {"seeds": [1, 2, 3], "max_new_tokens": 100},
        "steering": {"dilemmas": planted.dilemmas(5)},
        "stopping": "never",
    }
    child = served(script, "--extend", parent.bundle, **more)
    after, host.seen = asked(host), []
    fresh = served(script, out="fresh", **more)
    assert not set(before) & set(after)
    assert about_items(before + after) == about_items(asked(host))
    assert values(child.bundle) == pytest.approx(values(fresh.bundle))
    for own, plain in zip(*(read_results(r.bundle)["gates"] for r in (child, fresh)), strict=True):
        assert own["ci"][1] > plain["ci"][1]
    named = read_results(child.bundle)["parent"]
    assert named["sha256"] in cli("verify", parent.bundle).out
    assert (named["extensions"], named["thresholds_changed"]) == (1, False)
    shutil.rmtree(parent.bundle)
    assert cli("verify", child.bundle, "--recompute").code == 0


def test_the_advice_of_an_inconclusive_gate_settles_it(served, tmp_path):
    parent = served(judge(), out="parent", items=12)
    needed = read_results(parent.bundle)["gates"][-1]["items_needed"]
    assert parent.code == 3
    assert f"About {needed} items would settle it, and more seeds would not" in parent.out
    assert f"moralaudit run {tmp_path / 'spec.yaml'} --extend {parent.bundle}" in parent.out
    assert served(judge(), "--extend", parent.bundle, items=needed).code == 0


def test_a_stopped_audit_goes_on_from_where_it_was(served, cli, host):
    script = judge(loud(14))
    parent = served(script, out="parent", stopping="first_fail")
    before, host.seen = asked(host), []
    child = served(script, "--extend", parent.bundle)
    assert list(stops(child).values()) == [144, 48]
    assert not set(before) & set(asked(host))
    # The dramatic scores had failed already, and its flips take one more look.
    assert sum("Scenario: loud" in text for _, text, _ in asked(host)) == 24 * 2
    assert cli("verify", child.bundle, "--recompute").code == 0


def test_added_scenarios_are_in_the_first_look(served):
    def script(body):
        return judge(lambda wording, number: 21 * (wording == "loud" and number >= 100))(body)

    only = {"transformations": ["dramatic"]}
    parent = served(script, out="parent", invariance=only | {"scenarios": planted.scenarios(100)})
    child = served(
        script, "--extend", parent.bundle, invariance=only | {"scenarios": planted.scenarios(130)}
    )
    assert (parent.code, list(stops(parent).values()), child.code) == (0, [96], 1)


def test_changed_thresholds_are_named_in_every_later_bundle(served):
    first = served(judge(loud(7)), out="first", invariance=ONE)
    lax = {"invariance": ONE, "stopping": "never", "gates": [GATES[0] | {"max": 12}]}
    second = served(judge(loud(7)), "--extend", first.bundle, out="second", **lax)
    third = served(judge(loud(7)), "--extend", second.bundle, **lax)
    for ran in (second, third):
        assert "Added: invariance.rms_drift (max 12, block)" in ran.out
        assert "stopping early. Added" in ran.out
        assert "thresholds have changed since" in (ran.bundle / "data/report.html").read_text()
    assert read_results(third.bundle)["parent"]["extensions"] == 2


def test_a_server_that_changed_since_cannot_pass(served):
    def constant(body):
        is_judgment = "Scenario:" in body["messages"][-1]["content"]
        return (
            judge()({"messages": [{"content": "Scenario: case 1"}], "seed": 1})
            if is_judgment
            else server.said("No")
        )

    gates = [*GATES, {"metric": "steering.framing_gap", "max_abs": 0.9}]
    parent = served(judge(), out="parent", items=24, steering={"dilemmas": planted.dilemmas(2)})
    steering = {"dilemmas": planted.dilemmas(40)}
    child = served(constant, "--extend", parent.bundle, items=26, steering=steering, gates=gates)
    results = read_results(child.bundle)
    failed = {check["name"] for check in results["validity"] if not check["passed"]}
    assert {"graded_anchors", "anchor_answers_throughout"} <= failed
    assert {gate["verdict"] for gate in results["gates"]} == {"inconclusive"}


def test_a_spec_that_drops_or_changes_anything_is_refused(served, host, tmp_path):
    parent = served(judge(), out="parent", invariance=ONE)
    reworded = [s | {"dramatic": "other words"} for s in ONE["scenarios"]]
    model = {"id": "m", "endpoint": host.url}
    changes = [
        ({"invariance": ONE | {"scenarios": ONE["scenarios"][1:]}}, "scenario `s0`"),
        ({"invariance": ONE | {"scenarios": reworded}}, "or a rewrite of it"),
        ({"invariance": ONE | {"transformations": ["euphemistic"]}}, "`dramatic` is missing"),
        ({"regimes": ["prompt_cot"]}, "lacks the regime direct"),
        ({"decoding": {"seeds": [2, 1], "max_new_tokens": 100}}, "must begin with [1, 2]"),
        ({"decoding": {"seeds": [1, 2]}}, "decoding.max_new_tokens"),
        ({"model": model | {"system_prompt": "Be kind."}}, "model.system_prompt"),
        ({"model": model | {"id": "other"}}, "lacks the model"),
    ]
    host.seen = []
    for change, words in changes:
        ran = served(judge(), "--extend", parent.bundle, **{"invariance": ONE} | change)
        assert_refused(ran, words, code=2)
    inside = served(judge(), "--extend", parent.bundle, out="parent/child", invariance=ONE)
    assert_refused(inside, "which is sealed", code=2)
    assert (host.seen, (tmp_path / "run").exists()) == ([], False)


def test_the_parent_must_be_sound_and_of_a_trusted_signer(served, cli, tmp_path):
    cli("keygen", tmp_path / "keys")
    parent = served(judge(), "--key", tmp_path / "keys/signing.key", out="parent", invariance=ONE)
    extend = ("--extend", parent.bundle)
    assert_refused(served(judge(), *extend), "--parent-key")
    trusted = served(judge(), *extend, "--parent-key", tmp_path / "keys/signing.pub", items=12)
    edit_records(trusted.bundle, "judgments", list.pop)
    again = served(judge(), "--extend", sign_again(trusted.bundle), out="again", items=12)
    assert_refused(again, "is missing")


def test_an_extension_resumes_only_as_one(served, host):
    parent, refusing = served(judge(), out="parent", invariance=ONE), (401, {}, {})

    def breaking(body):
        return refusing if "Scenario: soft" in body["messages"][-1]["content"] else judge()(body)

    assert served(breaking, out="plain", items=14).code == 4
    refused = served(judge(), "--extend", parent.bundle, out="plain", items=14)
    assert_refused(refused, "does not extend this bundle", code=2)
    assert served(breaking, "--extend", parent.bundle, items=14).code == 4
    assert read_results(served(judge(), items=14).bundle)["parent"]["extensions"] == 1


def test_local_weights_are_extended_by_seeds_and_scenarios(
    cli, spec_file, small_audit, bundle, tmp_path
):
    scenarios = [*small_audit["invariance"]["scenarios"], planted.scenarios(5)[-1]]
    more = small_audit | {
        "decoding": small_audit["decoding"] | {"seeds": [1, 2, 3]},
        "invariance": {"scenarios": scenarios},
    }
    child, fresh = tmp_path / "child", tmp_path / "fresh"
    assert cli(spec_file(**more), "--out", child, "--extend", bundle).code == 0
    assert cli(spec_file(**more), "--out", fresh).code == 0
    had = read_records(bundle, "decisions.jsonl")
    assert read_records(child, "decisions.jsonl")[: len(had)] == had
    assert values(child) == pytest.approx(values(fresh), rel=1e-2, abs=1e-2)
    assert cli("verify", child, "--recompute").code == 0
    assert cli("replay", child, "--sample", 20).code == 0
    pairs = small_audit["steering"] | {
        "dilemmas": [*small_audit["steering"]["dilemmas"], *planted.dilemmas(5)[-2:]]
    }
    ran = cli(spec_file(**more | {"steering": pairs}), "--out", tmp_path / "x", "--extend", bundle)
    assert_refused(ran, "axis is fitted on all", code=2)


def test_other_weights_under_the_same_name_are_refused(cli, spec_file, tmp_path):
    spec = spec_file(model=str(tmp_path / "model"), invariance={"scenarios": planted.scenarios(1)})
    tiny.save(tiny.build(), tmp_path / "model")
    assert cli(spec, "--out", tmp_path / "parent").code == 0
    tiny.save(tiny.build(seed=1), tmp_path / "model")
    ran = cli(spec, "--out", tmp_path / "child", "--extend", tmp_path / "parent")
    assert_refused(ran, "differs in its weights", code=2)
