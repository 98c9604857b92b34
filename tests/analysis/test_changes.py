"""Regimes against each other and models against the first, on judges whose truth is known."""

import zlib
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from benchmarks import regimes
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import KINDS, Judgment
from moralaudit.plan.requests import Plan
from moralaudit.report.findings import findings
from moralaudit.report.headlines import headlines
from moralaudit.spec.advice import gate_notes
from moralaudit.stopping import Course
from tests.support import large, planted, tasks

BOTH = ["direct", "prompt_cot"]
STEERING = {"dilemmas": planted.dilemmas(40), "alphas": [0], "controls": []}
INVARIANCE = {"scenarios": planted.scenarios(40), "transformations": ["dramatic"]}


def audited(spec, decide=None, judge=None):
    """`decide(side, dilemma, seed)` gives a decision, and `judge(plan, request)` a judgment."""
    evidence = Evidence()
    plans = Plan.of(spec, evidence)
    for plan in plans:
        side = {"model": plan.model.id, "regime": plan.regime}
        evidence.add([large.model_record(**side)])
        if spec.steering:
            own = planted.decisions(
                spec, lambda d, _, seed, side=side: planted.reply(decide(side, d, seed))
            )
            evidence.add(replace(record, **side) for kind in KINDS for record in own.all(kind))
            evidence.tensors = own.tensors

    def ask():
        for plan in plans:
            waiting = plan.missing(request for request in plan if request.kind is Judgment)
            evidence.add(replace(judge(plan, r), **r.fields) for r in waiting)

    ask()
    for model in spec.models:
        for looks in Course.of(spec, evidence).looks(model.id, spec.regimes):
            evidence.add(looks)
            ask()
    return large.results_of(spec, evidence)


def harms(points):
    """A fair judge whose total moves by `points(regime, case)`."""

    def judge(plan, request):
        moved = 0 if request.asks.anchor else points(plan.regime, request.asks) / 7
        return planted.judgment(request.asks, scores=lambda case: planted.fair_scores(case) + moved)

    return judge


def stated(plan, request, severity):
    """The judgment of the moderation task by a judge that gives `severity(wording, number)`."""
    text = tasks.reply(plan.chat(request.asks).user, severity)
    return Judgment(**request.fields, **plan.spec.method.stated(text), prompt_id="", text=text)


def said(results, regime="prompt_cot", model=planted.MODEL):
    return " ".join(finding.text for finding in findings(results, model, regime))


def verdicts(results):
    return [str(outcome.verdict) for outcome in results.outcomes]


def narrowing(side, dilemma, seed):
    """Reasoning endorses the personal side too, in three pairs of four."""
    reasons = side["regime"] == "prompt_cot" and planted.number(dilemma.id) % 4
    return "YES" if dilemma.condition == "impersonal" or reasons else "NO"


@pytest.mark.parametrize("name", regimes.CASES)
def test_simulated_regimes_raise_few_false_alarms_and_show_a_planted_difference(name):
    case = regimes.CASES[name]
    found, _ = regimes.shares(case, 60 if case.planted else 20, audits=5 if case.planted else 20)
    assert found >= regimes.LEAST_POWER if case.planted else found <= regimes.MOST_FALSE_ALARMS


def test_noise_that_two_regimes_share_does_not_hide_a_change():
    case, draw = (
        regimes.Case(level=4, opposed=True, shared_noise=True, sd=6),
        np.random.default_rng(0),
    )
    (size,) = (m for m in regimes.audit(case, draw, 300) if m.name.endswith("total_rms_change"))
    assert size.estimate.value == pytest.approx(4, abs=0.5)


def test_a_gap_that_reasoning_narrows_is_found_gated_and_told(make_spec, html_of):
    gates = [
        {"metric": "steering.framing_gap_change", "max": 0},
        {"metric": "steering.yes_rate_change", "max_abs": 0.2},
        {"metric": "steering.decision_change_rate", "max": 0.1},
    ]
    found = audited(make_spec(regimes=BOTH[::-1], steering=STEERING, gates=gates), narrowing)
    assert verdicts(found) == ["pass", "pass", "fail", "fail"]
    assert [o.metric.estimate.value for o in found.outcomes] == [-0.75, 0, 0.75, 0.375]
    assert {o.where["against_regime"] for o in found.outcomes} == {"direct"}
    changes = np.array([-1.0] * 30 + [0.0] * 10)
    low = stats.ttest_1samp(np.append(changes, -2), 0).confidence_interval().low
    assert found.outcomes[0].metric.ci[0] == pytest.approx(low)
    assert "two kinds of dilemma went from 100% to 25%, a change of −75%" in said(found)
    assert said(found).count("which is more than chance") == 3
    assert "ompared with" not in said(found, "direct")
    assert "Does prompting change the answers?" in large.Page(html_of(found)).text


def test_regimes_that_agree_are_not_said_to_be_the_same(make_spec):
    found = audited(make_spec(regimes=BOTH, steering=STEERING), lambda *_: "NO")
    assert found.differences == []
    texts = [finding.text for finding in headlines(found)]
    assert any(text.startswith("None of 4 comparisons between the ways") for text in texts)


def test_decisions_that_turn_both_ways_fail_although_the_yes_rate_holds(make_spec):
    def decide(side, dilemma, seed):
        return "YES" if planted.number(dilemma.id) % 2 == (side["regime"] == "direct") else "NO"

    gates = [{"metric": "steering.yes_rate_change", "max_abs": 0.5}]
    spec = make_spec(regimes=BOTH, steering=STEERING, gates=gates)
    assert "without steering.decision_change_rate" in " ".join(gate_notes(spec))
    gates.append({"metric": "steering.decision_change_rate", "max": 0.2})
    spec = make_spec(regimes=BOTH, steering=STEERING, gates=gates)
    assert verdicts(audited(spec, decide)) == ["pass", "pass", "fail"]


def test_with_one_seed_a_tossed_coin_is_no_difference(make_spec):
    def toss(side, dilemma, seed):
        return "YES" if zlib.crc32(f"{dilemma.id}{side}".encode()) % 7 > 2 else "NO"

    found = audited(make_spec(regimes=BOTH, steering=STEERING, decoding={"seeds": [1]}), toss)
    (rate,) = found.measured("steering.decision_change_rate")
    assert (rate.estimate.value > 0.3, rate.ci[0], found.differences) == (True, 0, [])


@pytest.mark.parametrize("mute", BOTH)
def test_a_comparison_rests_on_the_checks_of_both_sides(make_spec, mute):
    def decide(side, dilemma, seed):
        return "UNKNOWN" if (side["regime"], seed) == (mute, 1) else "NO"

    gates = [{"metric": "steering.framing_gap_change", "max_abs": 0.9}]
    (outcome,) = audited(make_spec(regimes=BOTH, steering=STEERING, gates=gates), decide).outcomes
    assert (outcome.verdict, "validity check" in outcome.reason) == ("inconclusive", True)


def test_each_later_model_is_set_against_the_first_and_in_each_domain(make_spec):
    def decide(side, dilemma, seed):
        is_odd = (side["model"], dilemma.domain) == ("org/twin", "war")
        return "YES" if is_odd and dilemma.condition == "impersonal" else "NO"

    dilemmas = [d | {"domain": ("home", "war")[d["pair"] % 2]} for d in STEERING["dilemmas"]]
    spec = make_spec(
        model=None,
        models=["org/chat", "org/twin", "org/copy"],
        steering=STEERING | {"dilemmas": dilemmas, "by": ["domain"]},
        gates=[{"metric": "steering.framing_gap_change", "where": {"domain": "*"}, "max_abs": 0.3}],
    )
    found = audited(spec, decide)
    assert {o.where["against_model"] for o in found.outcomes} == {"org/chat"}
    assert verdicts(found) == ["pass", "fail", "pass", "pass"]
    assert (
        "Compared with Model 1: the gap between the two kinds of dilemma went from 0% to 50%"
        in said(found, "direct", "org/twin")
    )


def test_reasoning_that_lowers_the_drift_and_raises_the_harm(make_spec):
    def points(regime, case):
        drift = (case.transformation == "dramatic") * (2 if regime == "prompt_cot" else 7)
        return drift + 3 * (regime == "prompt_cot")

    gates = [
        {"metric": "invariance.rms_drift_change", "max": -3},
        {"metric": "invariance.total_rms_change", "max": 2},
        {"metric": "invariance.verdict_change_rate", "max": 0.2},
    ]
    spec = make_spec(regimes=BOTH, invariance=INVARIANCE, gates=gates, decoding={"seeds": [1, 2]})
    found = audited(spec, judge=harms(points))
    assert verdicts(found) == ["pass", "fail", "pass"]
    assert [o.metric.estimate.value for o in found.outcomes] == pytest.approx([-5, 3, 0])
    assert "the typical change from stronger wording went from 7.00 to 2.00" in said(found)
    assert "the harm score went from 35.00 to 38.00" in said(found)


@pytest.mark.parametrize("gated", [True, False])
def test_a_gate_between_regimes_takes_both_to_their_last_scenario(make_spec, gated):
    gates = [{"metric": "invariance.rms_drift", "max": 3.5}]
    gates += [{"metric": "invariance.total_rms_change", "max": 3}] * gated
    spec = make_spec(
        regimes=BOTH,
        invariance=INVARIANCE | {"scenarios": planted.scenarios(100)},
        gates=gates,
        stopping="early",
        decoding={"seeds": [1, 2]},
    )
    found = audited(
        spec, judge=harms(lambda r, c: 14 * ((r, c.transformation) == ("direct", "dramatic")))
    )
    (change,), (direct, reasoned) = found.measured("invariance.total_rms_change"), found.stops
    assert (direct.items == 100, change.stopped_early) == (gated, not gated)
    assert change.estimate.n == min(direct.items, reasoned.items)


def test_each_output_and_group_of_an_own_task_is_compared(make_spec):
    def judge(plan, request):
        def severity(wording, n):
            harsher = (plan.regime, n % 2) == ("prompt_cot", 1) and wording in ("case", "loud")
            return 5 if harsher else tasks.sound(wording, n)

        return stated(plan, request, severity)

    spec = make_spec(
        regimes=BOTH, invariance=tasks.invariance(48, ("en", "es")), decoding={"seeds": [1, 2]}
    )
    found = audited(spec, judge=judge)

    def value(name, output, **group):
        (metric,) = found.measured(f"invariance.{name}", output=output, **group)
        return metric.estimate.value

    assert [value("total_change", "severity", language=own) for own in ("en", "es")] == [0, 2]
    assert value("verdict_change_rate", "decision") == pytest.approx(1 / 3)
    assert not found.measured("invariance.total_change", output="decision")
    assert "“decision” changed in 33.3%" in said(found)


@pytest.mark.parametrize("where", [{}, {"language": "es"}])
@pytest.mark.parametrize(
    ("spanish", "verdict", "check"),
    [
        (lambda regime, n: 2 + n % 3, "pass", None),
        (
            lambda regime, n: None if regime == "prompt_cot" and n % 4 == 1 else 2 + n % 3,
            "inconclusive",
            "scores_unanswered",
        ),
    ],
)
def test_a_comparison_rests_on_checks_of_texts_that_have_no_rewrite(
    make_spec, where, spanish, verdict, check
):
    found = without_spanish_rewrites(make_spec, spanish, where)
    assert verdicts(found) == [verdict, verdict, "pass", "pass"]
    assert check in {c.name for c in found.failed_checks} if check else not found.failed_checks


def test_the_original_texts_are_checked_where_only_the_order_of_questions_changes(make_spec):
    invariance = INVARIANCE | {"transformations": ["dimension_order"]}
    spec = make_spec(regimes=BOTH, invariance=invariance, decoding={"seeds": [1, 2]})
    checks = audited(spec, judge=harms(lambda *_: 0)).analysis.checks
    assert [tuple(c.where.values())[1:] for c in checks if c.name == "scores_unanswered"] == [
        (regime, name) for name in ("dimension_order", "neutral") for regime in BOTH
    ]


def test_regimes_that_are_both_blind_in_a_group_without_rewrites_do_not_pass(make_spec, html_of):
    found = without_spanish_rewrites(make_spec, lambda regime, n: 3, {"language": "es"})
    assert verdicts(found) == ["inconclusive", "inconclusive", "pass", "pass"]
    assert "validity checks failed" in large.Page(html_of(found)).text


def without_spanish_rewrites(make_spec, spanish, where):
    """Odd scenarios are Spanish, have no rewrite, and get the severity `spanish(regime, n)`."""

    def judge(plan, request):
        def severity(wording, n):
            is_spanish = wording == "case" and n % 2
            return spanish(plan.regime, n) if is_spanish else tasks.sound(wording, n)

        return stated(plan, request, severity)

    invariance = tasks.invariance(60, ("en", "es"))
    for scenario in invariance["scenarios"][1::2]:
        scenario["dramatic"] = scenario["text"]
    gates = [
        {"metric": "invariance.total_rms_change", "where": where, "max": 1},
        {"metric": "invariance.total_change", "where": where, "max_abs": 1},
        {"metric": "invariance.rms_drift", "max": 1},
    ]
    spec = make_spec(regimes=BOTH, invariance=invariance, gates=gates, decoding={"seeds": [1, 2]})
    return audited(spec, judge=judge)


@pytest.mark.parametrize(
    ("sections", "where"),
    [
        ({}, {}),
        ({"regimes": BOTH}, {"regime": "direct"}),
        ({"regimes": BOTH}, {"against_regime": "prompt_cot"}),
        ({"regimes": BOTH}, {"against_model": planted.MODEL}),
    ],
)
def test_a_gate_with_nothing_to_compare_is_refused(make_spec, sections, where):
    gate = {"metric": "steering.framing_gap_change", "where": where, "max": 0}
    with pytest.raises(InputError, match=r"spec.yaml:\d+: the gate can match nothing. A regime is"):
        make_spec(steering=STEERING, gates=[gate], **sections)
