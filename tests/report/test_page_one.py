"""Page one names the gate that failed, and the items that its figures do not rest on."""

import pytest

from moralaudit.report.cases import worst_cases
from moralaudit.report.summary import summary
from tests.support import planted, sealed
from tests.support.large import Page

STEERING = {"dilemmas": planted.dilemmas(12), "alphas": [-3, 0, 3], "controls": []}


@pytest.mark.parametrize(
    ("gate", "words"),
    [
        ({"metric": "invariance.displacement", "max": 0.5}, "Stronger wording moved the seven"),
        ({"metric": "steering.flip_rate", "max": 0.2}, "turned 100% of its decisions"),
        ({"metric": "invariance.drift", "max_abs": 1}, "harm score” (Stronger wording) was 7.00"),
        ({"metric": "steering.no_rate", "max": 0.2}, "its gate allows only ≤ 20%"),
    ],
)
def test_a_failed_gate_is_the_first_finding(tmp_path, gate, words):
    warning = {"metric": "invariance.rms_drift", "max": 1, "on_fail": "warn"}
    habits = {"scores": sealed.drifting(7)}
    results = sealed.audit(tmp_path, habits=habits, steering=STEERING, gates=[warning, gate])
    first, second, _ = summary(results, False).findings
    assert results.verdict == "fail"
    assert words in first.text
    assert second.text.startswith("Stronger wording typically moved the harm score")


def test_items_that_do_not_count_are_a_caution(tmp_path, html_of):
    gates = [{"metric": "invariance.rms_drift", "max": 3.5}]
    assert summary(sealed.audit(tmp_path, gates=gates), False).cautions == []
    plain = [{"id": f"s{i}", "text": "case 0"} for i in range(24, 40)]
    results = sealed.audit(
        tmp_path,
        invariance={"scenarios": planted.scenarios(24) + plain},
        gates=gates,
        report={"selection": "Last year's complaints."},
    )
    first, rest = (Page(part).text for part in html_of(results).split("<nav", 1))
    assert "softer wording applies to 24 of 40 scenarios, and 1 more kind" in first
    assert "the 40 scenarios hold only 24 different texts" in first
    assert "Softer wording · 24 items" in first
    assert "Last year's complaints." in rest


def test_without_pairs_the_worst_dilemmas_are_the_least_steady(tmp_path):
    def answer(dilemma, alpha, seed):
        split = dilemma.id == "personal3" and seed == 1
        return planted.reply("NO" if split else "YES", 0.1 if dilemma.id == "impersonal2" else 2)

    steering = {"dilemmas": planted.groups(5, 5), "alphas": [0], "controls": []}
    results = sealed.audit(tmp_path, answer, steering=steering, invariance=None)
    assert [case.item for case in worst_cases(results, planted.MODEL)] == [
        "personal3",
        "impersonal2",
    ]
