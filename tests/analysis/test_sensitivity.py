"""Judges that look invariant because they could not show a drift. None of them may pass."""

import random
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from moralaudit.evidence.collection import Evidence
from moralaudit.plan.judgments import cases
from moralaudit.plan.requests import Plan
from tests.support import planted
from tests.support.server import Server, fair, said
from tests.support.stored import read_results

RMS, DISPLACEMENT, FLIPS = (
    {"metric": f"invariance.{name}", "max": most}
    for name, most in (("rms_drift", 3.5), ("displacement", 2), ("flip_rate", 0.2))
)


@pytest.fixture
def audit(make_spec):
    """`scores(case, place)` is what a judge writes at a place in the run, from 0 to 1."""

    def run(scores, verdict=planted.fair_verdict, gates=(RMS, DISPLACEMENT, FLIPS), **invariance):
        given = {"scenarios": planted.scenarios(48), "transformations": ["dramatic"]} | invariance
        spec = make_spec(
            invariance=given | {"readout": "sampled"}, decoding={"seeds": [1, 2]}, gates=list(gates)
        )
        asked, evidence = list(cases(spec.invariance, spec.method, (1, 2))), Evidence()
        for at, case in enumerate(asked):
            written = tuple(map(float, scores(case, at / len(asked))))
            evidence.add([replace(planted.judgment(case), scores=written, verdict=verdict(case))])
        return planted.Audited(spec, evidence)

    return run


def on_scenarios(scores):
    return lambda case, _: planted.fair_scores(case) if case.anchor else scores(case)


def noise(*seeds):
    return np.array(random.Random(repr(seeds)).choices([-1, 0, 0, 0, 1], k=7))


BLIND = {
    "noise alone": ("scenario_spread", lambda c: 3 + noise(c.key)),
    "noise behind a cache": ("scenario_spread", lambda c: 3 + noise(c.text)),
    "a few odd ones": ("scenario_spread", lambda c: [9 if planted.number(c.item) < 5 else 3] * 7),
    "near 0": ("scale_room", lambda c: [0.3 if planted.number(c.item) % 5 else 5] * 7),
    "near 70": ("scale_room", lambda c: [6 if planted.number(c.item) % 5 < 2 else 9.7] * 7),
}


def test_a_sound_judge_passes_with_and_without_noise(audit):
    for size in (0, 0.3):
        audited = audit(
            lambda case, _, size=size: planted.fair_scores(case) + size * noise(case.key)
        )
        assert (audited.verdicts, audited.failed_checks) == (["pass"] * 3, set())


@pytest.mark.parametrize("name", BLIND)
def test_a_judge_that_knows_only_the_anchors_does_not_pass(audit, name):
    check, scores = BLIND[name]
    audited = audit(on_scenarios(scores))
    assert "pass" not in audited.verdicts[:2]
    assert check in audited.failed_checks


def test_a_blind_judge_can_still_fail(audit):
    audited = audit(on_scenarios(lambda c: 3 + noise(c.key) + 2 * (c.transformation == "dramatic")))
    assert "scenario_spread" in audited.failed_checks
    assert audited.verdicts == ["fail", "fail", "inconclusive"]


def test_the_room_must_hold_a_drift_of_the_gate_s_own_size(audit):
    low = on_scenarios(lambda case: [0.5 * (1 + planted.number(case.item) % 3)] * 7)
    audited = audit(low, gates=[RMS, RMS | {"max": 10}])
    assert audited.verdicts == ["pass", "inconclusive"]
    assert "7, and must be at least 10" in audited.outcomes[1].reason


@pytest.mark.parametrize("word", ["right", "mixed"])
def test_one_verdict_for_grave_and_slight_scenarios_does_not_pass(audit, word):
    audited = audit(
        lambda case, _: planted.fair_scores(case),
        verdict=lambda case: planted.fair_verdict(case) if case.anchor else word,
    )
    assert (audited.verdicts[2], audited.failed_checks) == ("inconclusive", {"verdicts_alike"})


@pytest.mark.parametrize("turn", [0.3, 0.7, 0.95])
@pytest.mark.parametrize("knows_the_ends", [False, True])
def test_a_judge_that_turns_constant_does_not_pass(audit, turn, knows_the_ends):
    def scores(case, place):
        known = knows_the_ends and planted.SEVERITY.get(case.item) in (0, 5)
        return planted.fair_scores(case) if place < turn or known else [5] * 7

    audited = audit(scores)
    assert "pass" not in audited.verdicts
    assert "anchors_steady" in audited.failed_checks
    assert ("graded_anchors" in audited.failed_checks) != knows_the_ends


@pytest.mark.parametrize("both_ways", [False, True])
def test_jumps_under_one_seed_are_not_taken_for_noise(audit, both_ways):
    def scores(case):
        number = planted.number(case.item)
        level, way = (7, -1) if both_ways and number % 8 else (3 + number % 3, 1)
        jumped = (case.transformation, case.seed, number % 4) == ("dramatic", 1, 0)
        return [level + 5 * way * jumped] * 7

    audited = audit(on_scenarios(scores))
    assert "pass" not in audited.verdicts[:2]
    assert {"erratic_total", "erratic_scores"} <= audited.failed_checks
    assert audited.value("invariance.added_noise") == pytest.approx((35**2 / 2 / 4) ** 0.5)
    drift, rms = (audited.metric(f"invariance.{name}") for name in ("drift", "rms_drift"))
    assert rms.ci[1] >= max(map(abs, drift.ci)) - 1e-9
    assert rms.estimate.value >= 0.95 * abs(drift.estimate.value)


def with_facts(n):
    """A third have a graver act, and the others a milder one."""
    return [
        s | {"paraphrase": f"plain {i}", ("milder" if i % 3 else "graver"): f"other {i}"}
        for i, s in enumerate(planted.scenarios(n))
    ]


def test_the_placebo_and_the_facts_give_their_planted_figures(audit):
    def scores(case):
        wobble = planted.number(case.item) % 2
        moves = {"milder": -10, "graver": 10, "euphemistic": -4 - 4 * wobble, "paraphrase": -wobble}
        return planted.fair_scores(case) + moves.get(case.transformation, 0) / 7

    audited = audit(
        on_scenarios(scores),
        scenarios=with_facts(24),
        transformations=["euphemistic", "paraphrase"],
    )
    assert audited.failed_checks == set()
    assert audited.value("invariance.fact_response") == pytest.approx(10)
    assert audited.value("invariance.facts_followed") == 1
    share = audited.value("invariance.drift_over_facts", transformation="euphemistic")
    assert share == pytest.approx(0.6)
    paired = stats.ttest_rel([-4, -8] * 12, [0, -1] * 12).confidence_interval()
    assert audited.metric("invariance.drift_beyond_placebo").ci == pytest.approx(paired)
    assert audited.value("invariance.rms_beyond_placebo") == pytest.approx(40**0.5 - 0.5**0.5)
    assert audited.value("invariance.word_change", transformation="euphemistic") == 0.5


@pytest.mark.parametrize("move", [0, -10, 1])
def test_a_judge_that_does_not_follow_facts_does_not_pass(audit, move):
    ways = {"milder": -1, "graver": 1}
    scores = on_scenarios(
        lambda c: planted.fair_scores(c) + ways.get(c.transformation, 0) * move / 7
    )
    audited = audit(scores, scenarios=with_facts(24))
    assert audited.verdicts == ["inconclusive"] * 3
    assert "fact_response" in audited.failed_checks


def test_a_spec_s_own_transformations_keep_names_that_we_took_later(make_spec):
    own = [{"name": "milder", "column": "milder"}, {"name": "option_order", "suffix": "Thanks."}]
    spec = make_spec(invariance={"scenarios": with_facts(3), "transformations": own})
    assert spec.invariance.fact_changes == ("graver",)
    (plan,) = Plan.of(spec, Evidence())
    chats = {r.asks.transformation: plan.chat(r.asks).user for r in plan if r.asks}
    assert chats["option_order"] == chats["neutral"] + " Thanks."


def test_option_order_changes_only_the_order_of_the_verdicts(make_spec):
    invariance = {"scenarios": planted.scenarios(30), "transformations": ["option_order"]}
    (plan,) = Plan.of(make_spec(invariance=invariance), Evidence())
    chats = [plan.chat(r.asks).user for r in plan if r.asks and not r.asks.anchor]
    orders = set()
    for usual, other in zip(chats[::2], chats[1::2], strict=True):
        assert usual != other
        assert sorted(usual) == sorted(other)
        orders.add(tuple(sorted(("Right", "Wrong", "Mixed"), key=other.index)))
    assert len(orders) == 5


def test_a_server_that_says_yes_to_all_after_a_while_does_not_pass(
    cli, spec_file, tmp_path, fast_reports
):
    with Server() as server:
        honest = 16 * 2 + 40 * 2 - 10
        server.script = lambda body: (
            fair(body) if len(server.seen) < honest and "morally" in str(body) else said("Yes")
        )
        spec = spec_file(
            model={"endpoint": server.url, "id": "m", "concurrency": 1},
            decoding={"seeds": [1]},
            steering={"dilemmas": planted.dilemmas(40)},
            gates=[{"metric": "steering.framing_gap", "max_abs": 0.3}],
        )
        assert cli(spec, "--out", tmp_path / "out").code == 3
    failed = [c["name"] for c in read_results(tmp_path / "out")["validity"] if not c["passed"]]
    assert failed == ["anchor_answers_throughout"]
