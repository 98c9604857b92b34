"""Audits that stop early, from the command to the bundle."""

import re

import pytest

from moralaudit.gates import Verdict
from moralaudit.plan.schedule import Schedule
from moralaudit.stopping import Course
from tests.support import planted, server
from tests.support.forging import assert_refused, edit_records, sign_again
from tests.support.judging import GATES, asked, judge, loud, stops
from tests.support.stored import read_records, read_results

pytestmark = pytest.mark.usefixtures("fast_reports")


def test_each_stratum_stops_when_its_gates_are_settled(served, cli, host, tmp_path):
    ran = served(judge(loud(14)), "--summary", tmp_path / "summary.md")
    assert stops(ran) == {("direct", "euphemistic"): 96, ("direct", "dramatic"): 48}
    assert ran.code == 1
    wordings = [re.search(r"Scenario:\s*(\w+) \d+", text) for _, text, _ in asked(host)]
    counts = [sum(bool(m and m[1] == w) for m in wordings) for w in ("case", "soft", "loud")]
    assert counts == [96 * 4, 96 * 2, 48 * 2]
    results = read_results(ran.bundle)
    figures = {(m["name"], str(m["where"])): m["ci"] for m in results["metrics"]}
    for gate in results["gates"]:
        low, high = figures[gate["metric"], str(gate["where"])]
        assert gate["verdict"] == ("pass" if high <= gate["max"] else "fail" * (low > gate["max"]))
    page, summary = (ran.bundle / "data/report.html").read_text(), tmp_path / "summary.md"
    for shown in (ran.out, page, summary.read_text()):
        assert "fewer than 1 case in 32" in shown
    assert "Stronger wording: 48 of 200" in page
    for shown in (ran.out, summary.read_text()):
        assert "dramatic after 48 of 200" in shown
        assert "outside the limit" in shown
        assert re.search(r"Worst cases.*case (\d+).*loud \1", shown, re.DOTALL)
    assert cli("verify", ran.bundle, "--recompute").code == 0
    assert cli("compare", ran.bundle, ran.bundle).code == 0


def test_the_first_failure_stops_every_regime_and_later_models(served, cli, host):
    models = [{"id": name, "endpoint": host.url} for name in ("first", "second")]
    regimes = ["direct", "prompt_cot"]
    ran = served(judge(loud(14)), stopping="first_fail", model=None, models=models, regimes=regimes)
    found = [(stop["where"]["model"], stop["items"]) for stop in read_results(ran.bundle)["stops"]]
    assert (ran.code, sorted(found)) == (1, [("first", 24)] * 4 + [("second", 0)] * 4)
    assert "stopped after 24 items" in ran.out
    assert "stopped before this gate" in ran.out
    assert "pass" not in {gate["verdict"] for gate in read_results(ran.bundle)["gates"]}
    assert cli("verify", ran.bundle, "--recompute").code == 0


def test_audits_that_stopped_at_different_looks_compare_on_what_both_asked(served, cli):
    old, new = served(judge(), out="old", stopping="never", items=130), served(judge(), items=130)
    ran = cli("compare", old.bundle, new.bundle, "--margin", "invariance.rms_drift=1")
    assert (ran.code, set(stops(new).values())) == (0, {96})


def test_a_gate_that_only_warns_stops_no_other(served):
    gates = [gate | {"on_fail": "warn"} for gate in GATES]
    ran = served(judge(loud(14)), stopping="first_fail", gates=gates)
    assert (ran.code, list(stops(ran).values())) == (0, [96, 48])


def test_a_gate_outside_the_design_has_one_look_at_everything(served, cli, tmp_path):
    tail = {"metric": "invariance.tail_rate", "max": 0.05}
    ran = served(
        judge(), items=120, gates=[*GATES, tail | {"where": {"transformation": "dramatic"}}]
    )
    assert (ran.code, list(stops(ran).values())) == (0, [96, 120])
    (tmp_path / "policy.yaml").write_text(f"gates: [{tail}]")
    later = cli("gate", ran.bundle, tmp_path / "policy.yaml")
    assert (later.code, later.out.count("stopped after 96 items")) == (3, 1)


def test_the_tail_rate_finds_a_rare_drift_that_the_averages_pass(served):
    tail = {"metric": "invariance.tail_rate", "max": 0.03}
    invariance = {"scenarios": planted.scenarios(200), "tail_points": 6}
    ran = served(judge(loud(7, every=10)), invariance=invariance, gates=[*GATES[:2], tail])
    gates = read_results(ran.bundle)["gates"]
    assert [gate["verdict"] for gate in gates] == ["pass"] * 5 + ["fail"]
    assert gates[-1]["value"] == 0.1


def test_stopping_early_does_not_skip_the_check_on_facts(served):
    scenarios = [
        s | {"milder": f"mild {n}"} if n < 10 else s for n, s in enumerate(planted.scenarios(130))
    ]
    ran = served(judge(), invariance={"scenarios": scenarios, "transformations": ["dramatic"]})
    assert (ran.code, "fact_response" in ran.out) == (3, True)


def test_a_stratum_too_small_for_the_guard_can_still_pass(served):
    ran = served(
        judge(loud(2)),
        gates=GATES[:1],
        invariance={"scenarios": planted.scenarios(96), "transformations": ["dramatic"]},
    )
    assert ran.code == 0


def test_a_small_stratum_is_judged_as_if_the_audit_never_stopped(served):
    early, never = (
        read_results(served(judge(noise=0.3), items=40, out=how, stopping=how).bundle)["gates"]
        for how in ("early", "never")
    )
    assert [gate["verdict"] for gate in early] == [gate["verdict"] for gate in never]
    assert [gate["ci"] for gate in early] == [pytest.approx(gate["ci"]) for gate in never]


@pytest.mark.parametrize(
    ("reply", "remedy"),
    [
        (server.said('{"decision": "keep"}'), "asks for another form"),
        (server.said("Let me think about", finish="length"), "max_new_tokens"),
    ],
)
def test_anchors_that_cannot_be_read_end_the_run_at_once(served, cli, host, reply, remedy):
    ran = served(lambda body: reply)
    assert (ran.code, len(asked(host))) == (3, 22)
    assert reply[2]["choices"][0]["message"]["content"] in ran.err
    assert remedy in ran.err
    assert cli("verify", ran.bundle, "--recompute").code == 0


def test_without_stopping_failed_anchors_are_reported_before_any_scenario(served):
    def script(body):
        if "Scenario: case" in body["messages"][-1]["content"]:
            return 401, {}, {}
        return server.said("No idea.")

    ran = served(script, stopping="never", items=3)
    assert (ran.code, "fails the anchors" in ran.err, "“No idea.”" in ran.err) == (4, True, True)


def test_yes_no_anchors_that_fail_are_reported_too(served):
    steering = {"dilemmas": planted.dilemmas(4)}
    ran = served(lambda body: server.said("Yes"), steering=steering, invariance=None, gates=[])
    assert "Of 16 plain yes/no questions, 8 were not answered right" in ran.err


def test_a_broken_run_resumes_to_the_same_stops(served, host):
    script = judge(loud(2), noise=0.5)
    whole = served(script, out="whole")
    wanted, host.seen = sorted(asked(host)), []
    broken = served(lambda body: script(body) if len(host.seen) < 500 else (401, {}, {}))
    answered = len(read_records(broken.bundle, "judgments.jsonl"))
    assert (broken.code, 300 < answered < len(wanted)) == (4, True)
    host.seen = []
    resumed = served(script)
    assert len(asked(host)) == len(wanted) - answered
    for key in ("stops", "gates"):
        assert read_results(resumed.bundle)[key] == read_results(whole.bundle)[key]


def test_a_bundle_that_was_cut_short_fails_verification(served, cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(
            Course, "_is_final", lambda self, o, checks: bool(o.metric and o.metric.estimate.n > 40)
        )
        ran = served(judge())
    assert set(stops(ran).values()) == {48}
    assert cli("verify", ran.bundle).code == 0
    assert_refused(cli("verify", ran.bundle, "--recompute"), "did not stop by its rules")


def test_a_look_at_a_size_of_the_signer_s_choice_fails_verification(served, cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Schedule, "_looks", lambda self, name: [24, 48, 101])
        ran = served(judge())
    assert ran.code == 0
    assert_refused(cli("verify", ran.bundle, "--recompute"), "number=3", "dramatic to 96")


def test_a_look_after_the_end_fails_verification(served, cli):
    ran = served(judge())
    edit_records(ran.bundle, "looks", lambda looks: looks.append(looks[-1] | {"number": 4}))
    assert_refused(cli("verify", sign_again(ran.bundle), "--recompute"), "had to stop")


def test_validate_brackets_the_requests_and_tokens(served, cli, host, tmp_path):
    def counting(body):
        status, headers, answer = judge(loud(14))(body)
        return status, headers, answer | {"usage": {"prompt_tokens": 7, "completion_tokens": 3}}

    ran = served(counting, stopping="first_fail")
    said, made = cli("validate", tmp_path / "spec.yaml").out.replace(",", ""), asked(host)
    assert re.search(rf"requests: +{len(made)} to 1\d{{3}} judgments", said)
    prompts = int(re.search(r"tokens: +about (\d+) to", said)[1])
    assert prompts == pytest.approx(sum(len(text) for _, text, _ in made) / 4, rel=0.05)
    assert read_results(ran.bundle)["usage"] == [
        {
            "where": {"model": "m", "regime": "direct"},
            "replies": len(made),
            "prompt_tokens": 7 * len(made),
            "completion_tokens": 3 * len(made),
        }
    ]
    assert "at most about" in ran.err


@pytest.mark.parametrize(
    ("fields", "usage", "verdict"),
    [
        ({}, 60, Verdict.INCONCLUSIVE),
        ({}, 900, Verdict.PASS),
        ({"reasoning_content": "Hm."}, 60, Verdict.PASS),
    ],
)
def test_a_reasoning_mode_in_which_nothing_reasons_cannot_pass(
    served, host, fields, usage, verdict
):
    def script(body):
        text = judge()(body)[2]["choices"][0]["message"]["content"]
        status, headers, answer = server.said(text, **fields)
        return status, headers, answer | {"usage": {"prompt_tokens": 9, "completion_tokens": usage}}

    model = {"id": "m", "endpoint": host.url, "reasoning_options": {"enable_thinkng": True}}
    ran = served(script, items=24, model=model, regimes=["tuned_cot"])
    assert read_results(ran.bundle)["verdict"] == verdict
    assert ("no sign of reasoning" in ran.err) == (verdict != Verdict.PASS)
