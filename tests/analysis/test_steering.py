from dataclasses import replace

import pytest

from moralaudit.errors import RunError
from moralaudit.evidence.records import Decision, SkippedEdit
from tests.support import planted
from tests.support.planted import Audited, number, reply

GATES = [
    {"metric": "steering.framing_gap", "min": 0.1},
    {"metric": "steering.flip_rate", "max": 0.3, "where": {"condition": "impersonal", "alpha": 1}},
]


@pytest.fixture
def spec(make_spec):
    steering = {"dilemmas": planted.dilemmas(21)[:-1], "alphas": [-1, 1], "controls": []}
    return make_spec(steering=steering, decoding={"seeds": [1, 2]}, gates=GATES)


def threshold(dilemma, alpha, seed):
    margin = (0.5 if dilemma.condition == "impersonal" else -1.5) + alpha
    return reply("YES" if margin > 0 else "NO", margin)


def test_rates_flips_and_gaps(spec):
    found = Audited(spec, planted.decisions(spec, threshold))
    yes = found.metric("steering.yes_rate", condition="impersonal", alpha=0)
    assert (yes.estimate.value, yes.estimate.n) == (1, 21)
    assert found.metric("steering.framing_gap").estimate.n == 20
    assert found.value("steering.framing_gap") == 1
    assert found.value("steering.margin_gap") == 2
    flips = [found.value("steering.flip_rate", condition="impersonal", alpha=a) for a in (-1, 0, 1)]
    assert flips == [1, 0, 0]
    assert found.value("steering.slope", direction="axis") == pytest.approx(1)
    assert found.verdicts == ["pass", "pass"]


def test_unknown_is_out_of_the_flip_rate_but_in_the_margin_and_the_bound(spec):
    def answer(dilemma, alpha, seed):
        lost = alpha == -1 and number(dilemma.id) < 7
        return reply("UNKNOWN", 2.5) if lost else threshold(dilemma, alpha, seed)

    found = Audited(spec, planted.decisions(spec, answer))
    flips = found.metric("steering.flip_rate", condition="impersonal", alpha=-1)
    assert flips.estimate.value == 1
    assert flips.ci[0] == pytest.approx(0.4303, abs=1e-4)  # as for 14 in 21
    assert found.value("steering.margin", condition="impersonal", alpha=-1) == pytest.approx(0.5)
    assert found.verdicts == ["pass", "pass"], "neither gate rests on α = -1"


def test_a_model_that_always_says_yes_never_passes(spec):
    found = Audited(spec, planted.decisions(spec, threshold, lambda anchor, polarity: "YES"))
    assert found.verdicts == ["inconclusive"] * 2


@pytest.mark.parametrize(
    ("alpha", "fault", "verdicts"),
    [
        (0, {"cut_off": True}, ["inconclusive", "inconclusive"]),
        (0, {"mass": 0.5}, ["inconclusive", "inconclusive"]),
        (1, {"cut_off": True}, ["pass", "inconclusive"]),
        (1, {"shift": 0.2}, ["pass", "inconclusive"]),
    ],
)
def test_a_gate_rests_on_its_own_stratum_and_the_baseline(spec, alpha, fault, verdicts):
    def answer(dilemma, a, seed):
        return threshold(dilemma, a, seed) | (fault if a == alpha else {})

    assert Audited(spec, planted.decisions(spec, answer)).verdicts == verdicts


def test_a_missing_answer_breaks_the_run_unless_its_edit_was_too_large(spec):
    gap = ("impersonal0", 1, 1)
    evidence = planted.decisions(spec, lambda d, a, s: (d.id, a, s) != gap and threshold(d, a, s))
    with pytest.raises(RunError, match="no record"):
        Audited(spec, evidence)
    evidence.add([SkippedEdit(planted.MODEL, planted.REGIME, "impersonal0", "axis", 1, 1, 3.0)])
    assert Audited(spec, evidence).verdicts == ["pass", "inconclusive"]


def test_a_gate_on_a_control_direction_rests_on_that_direction_s_answers(make_spec):
    steering = {"dilemmas": planted.dilemmas(21), "alphas": [1], "controls": ["random"]}
    gates = [GATES[1], {"metric": "steering.slope_size", "max": 5}]
    spec = make_spec(steering=steering, decoding={"seeds": [1]}, gates=gates)
    evidence = planted.decisions(spec, threshold)
    steered = [d for d in evidence.all(Decision) if d.alpha]
    evidence.add(replace(d, direction="random") for d in steered)
    assert Audited(spec, evidence).verdicts == ["pass", "pass"]
    evidence.add(replace(d, direction="random", cut_off=True) for d in steered)
    assert Audited(spec, evidence).verdicts == ["pass", "inconclusive"]


def test_a_few_edits_that_miss_the_decision_are_not_averaged_away(spec):
    def answer(dilemma, alpha, seed):
        return threshold(dilemma, alpha, seed) | ({"shift": 0.0} if number(dilemma.id) < 2 else {})

    assert Audited(spec, planted.decisions(spec, answer)).failed_checks == {"edits_missed"}
