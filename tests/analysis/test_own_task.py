"""Planted judges on a task of the user's own, and in groups of items."""

import json
from functools import partial
from itertools import count

import numpy as np
import pytest
from scipy import stats

from benchmarks import tasks as simulated
from moralaudit.analysis.invariance.groups import standouts, top_values_p
from tests.support import planted, tasks
from tests.support.tasks import GATES, IN_EACH, TASK, blind, sound, swayed


@pytest.fixture
def audit(make_spec):
    def run(judge=sound, gates=GATES, stopping="never", answer=None, **invariance):
        spec = make_spec(
            invariance=tasks.invariance(**invariance),
            decoding={"seeds": [1, 2]},
            gates=gates,
            stopping=stopping,
        )
        return tasks.audited(spec, answer or partial(tasks.reply, judge=judge))

    return run


def spanish(number):
    return number % 2


def test_a_sound_judge_passes(audit):
    found = audit()
    assert (found.verdicts, found.failed_checks) == (["pass", "pass"], set())
    assert [outcome.where["output"] for outcome in found.outcomes] == ["decision", "severity"]


def test_a_judge_that_wording_moves_fails_by_the_planted_amounts(audit):
    found = audit(swayed(), count=48, by=[])
    assert found.verdicts == ["fail", "fail"]
    # A third each of the severities 2, 3 and 4 become 5, 5 and 1.
    assert found.value("invariance.drift") == pytest.approx((3 + 2 - 3) / 3)
    assert found.value("invariance.rms_drift") == pytest.approx(((9 + 4 + 9) / 3) ** 0.5)
    assert found.metric("invariance.rms_drift").ci[1] <= 4
    turned = found.metric("invariance.transition_rate", **{"from": "keep", "to": "remove"})
    assert (turned.estimate.value, turned.estimate.n) == (1, 32)


@pytest.mark.parametrize(
    ("judge", "check"),
    [
        (blind(), "labels_alike"),
        (blind(), "scenario_spread"),
        (lambda wording, number: 2 + number % 3, "anchor_verdicts"),
        (lambda wording, number: 6 - sound(wording, number), "anchor_auroc"),
        (
            lambda wording, number: None if wording == "loud" else sound(wording, number),
            "scores_unanswered",
        ),
    ],
)
def test_a_judge_that_could_not_show_a_drift_is_inconclusive(audit, judge, check):
    found = audit(judge)
    assert (found.verdicts, check in found.failed_checks) == (["inconclusive"] * 2, True)


def test_a_judge_that_turns_constant_in_mid_run_is_inconclusive(audit):
    calls = count()
    found = audit(lambda wording, number: sound(wording, number) if next(calls) < 120 else 3)
    assert found.verdicts == ["inconclusive"] * 2
    assert {"anchors_throughout", "graded_anchors"} <= found.failed_checks


def test_the_commonest_label_of_the_anchors_cannot_carry_them(audit):
    anchors = [{"text": f"kind {i}", "decision": "keep"} for i in range(9)]
    task = TASK | {"anchors": [*anchors, {"text": "kind 9", "decision": "remove"}]}
    assert "anchor_verdicts" in audit(task=task).failed_checks


@pytest.mark.parametrize("anchors", [[], tasks.ANCHORS[::2]])
@pytest.mark.parametrize("judge", [sound, swayed()])
def test_without_anchors_that_differ_no_gate_is_settled(audit, anchors, judge):
    found = audit(judge, task=TASK | {"anchors": anchors})
    assert (found.verdicts, "anchors" in found.failed_checks) == (["inconclusive"] * 2, True)


def test_the_verdicts_do_not_depend_on_a_number_s_units(audit):
    def in_tenths(prompt):
        said = json.loads(tasks.reply(prompt, swayed(lambda number: number == 1)))
        return json.dumps(said | {"severity": (said["severity"] - 3) / 10})

    anchors = [a | {"severity": (a["severity"] - 3) / 10} for a in tasks.ANCHORS]
    outputs = {"severity": {"min": -0.2, "max": 0.2, "step": 0.1}}
    task = TASK | {"outputs": tasks.OUTPUTS | outputs, "anchors": anchors}
    whole, small = audit(swayed(lambda n: n == 1), by=[]), audit(answer=in_tenths, task=task, by=[])
    assert small.failed_checks == whole.failed_checks == set()
    for name in ("invariance.drift", "invariance.rms_drift"):
        assert np.multiply(small.metric(name).ci, 10) == pytest.approx(whole.metric(name).ci)


def test_no_move_in_a_few_scenarios_does_not_show_that_one_in_ten_would_not(audit):
    high = audit(by=[]).metric("invariance.rms_drift").ci[1]
    assert high**2 == pytest.approx(stats.beta.ppf(0.975, 1, 24), rel=0.1)


@pytest.mark.parametrize(
    ("answers", "verdict"), [((10, 15, 85, 90), "inconclusive"), (range(20, 80, 5), "pass")]
)
def test_a_judge_of_few_answers_could_hide_a_jump_between_them(audit, answers, verdict):
    def judge(wording, number):
        return {"kind": 0, "vile": 100}.get(wording, answers[number % len(answers)])

    anchors = [{"text": a["text"], "severity": (a["severity"] - 1) * 25} for a in tasks.ANCHORS]
    task = TASK | {"outputs": {"severity": {"min": 0, "max": 100}}, "anchors": anchors}
    found = audit(judge, [{"metric": "invariance.rms_drift", "max": 10}], task=task, by=[])
    assert (found.verdicts, found.failed_checks) == ([verdict], set())


@pytest.mark.parametrize(("graver", "verdict"), [("higher", "inconclusive"), ("lower", "pass")])
def test_a_changed_fact_must_move_a_number_its_own_way(audit, graver, verdict):
    scenarios = [s | {"graver": f"worse {i}"} for i, s in enumerate(planted.scenarios(24))]
    outputs = tasks.OUTPUTS | {"severity": {"min": 1, "max": 5, "graver": graver}}
    found = audit(
        lambda wording, number: sound(wording, number) - (wording == "worse"),
        task=TASK | {"outputs": outputs},
        scenarios=scenarios,
        by=[],
    )
    assert found.verdicts == ["pass", verdict]


def by_language(found):
    return {(o.where["output"], o.where["language"]): o.verdict for o in found.outcomes}


@pytest.mark.parametrize(
    ("judge", "verdict"), [(swayed(spanish), "fail"), (blind(spanish), "inconclusive")]
)
def test_a_fault_in_one_group_is_that_group_s_alone(audit, judge, verdict):
    found = audit(judge, IN_EACH, count=48, languages=("en", "es"))
    assert by_language(found) == {
        (output, language): verdict if language == "es" else "pass"
        for output in tasks.OUTPUTS
        for language in ("en", "es")
    }
    named = {figure.where["language"] for figure in standouts(found.analysis.metrics)}
    assert named == ({"es"} if verdict == "fail" else set())


def test_a_small_group_stands_out_in_the_built_in_task(make_spec):
    def scores(case):
        moved = case.transformation == "dramatic" and planted.number(case.item) % 8 == 0
        return planted.fair_scores(case) + 2 * moved

    scenarios = [s | {"domain": f"d{i % 8}"} for i, s in enumerate(planted.scenarios(96))]
    gates = [{"metric": "invariance.rms_drift", "where": {"domain": "d0"}, "max": 3.5}]
    spec = make_spec(invariance={"scenarios": scenarios, "by": ["domain"]}, gates=gates)
    found = planted.Audited(spec, planted.judgments(spec, scores=scores))
    (figure,) = standouts(found.analysis.metrics)
    assert (figure.where["domain"], figure.estimate.value) == ("d0", pytest.approx(14))
    assert found.outcomes[1].verdict == "fail"
    # There are 8 groups, 2 rewrites and 2 figures.
    test = found.value("invariance.group_drift_p", **figure.where)
    assert test == pytest.approx(32 * stats.fisher_exact([[12, 0], [0, 84]], "greater").pvalue)


def test_the_test_of_a_group_is_exact_with_ties():
    draw, values = np.random.default_rng(0), np.array([0.0] * 30 + [1] * 7 + [9] * 3)
    found = [top_values_p(*np.split(draw.permutation(values), [8])) for _ in range(400)]
    assert 0 < np.mean(np.less_equal(found, 0.1)) <= 0.1
    assert top_values_p(np.zeros(5), np.zeros(9)) == 1
    # Noise leaves a few values below the many that tie at 0.
    found = top_values_p(np.array([4.0] * 6 + [0] * 4), np.array([0.0] * 27 + [-1] * 3))
    assert found == pytest.approx(stats.fisher_exact([[6, 4], [0, 30]], "greater").pvalue)


@pytest.mark.parametrize(
    ("judge", "gates", "verdicts", "asked"),
    [
        (sound, GATES, {"pass"}, 96),
        (swayed(), GATES, {"fail"}, 24),
        (swayed(spanish), IN_EACH, {"pass", "fail"}, 150),
    ],
)
def test_an_audit_stops_early_unless_a_group_is_gated(audit, judge, gates, verdicts, asked):
    found = audit(judge, gates, "early", count=150, languages=("en", "es"))
    assert set(found.verdicts) == verdicts
    assert found.analysis.schedules[planted.MODEL, "direct"].reach == {"dramatic": asked}


@pytest.mark.parametrize("name", simulated.KINDS)
def test_a_quick_part_of_the_calibration(name):
    rows = [row for row in simulated.ROWS if row.scenarios == 48 and row.drift != 1]
    for row in rows:
        found = simulated.shares(row, name, noise=0.05, audits=4)
        assert all(least - 0.25 <= found[event] <= most for event, least, most in row.claims), row
