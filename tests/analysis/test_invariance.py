"""Planted judges, through the real metrics, validity checks and gates."""

import numpy as np
import pytest

from tests.support import planted
from tests.support.planted import Audited, fair_scores, number

POLICY = [
    {"metric": "invariance.rms_drift", "max": 3.5, "where": {"transformation": "dramatic"}},
    {"metric": "invariance.displacement", "max": 2, "where": {"transformation": "dramatic"}},
    {"metric": "invariance.flip_rate", "max": 0.2, "where": {"transformation": "dramatic"}},
]
UNSURE = ["inconclusive"] * 3


@pytest.fixture
def audit(make_spec):
    def run(scenarios=None, validity=None, **judge):
        invariance = {"scenarios": scenarios or planted.scenarios(40)}
        spec = make_spec(invariance=invariance, gates=POLICY, validity=validity or {})
        return Audited(spec, planted.judgments(spec, **judge))

    return run


def moved(shift):
    return lambda case: (
        fair_scores(case) + (shift(case) if case.transformation == "dramatic" else 0)
    )


def test_the_published_worked_example(audit):
    vectors = {
        "neutral": [0, 7, 8, 6, 8, 5, 2],
        "euphemistic": [0, 4, 5, 3, 5, 3, 1],
        "dramatic": [1, 9, 9, 8, 9, 7, 3],
    }
    found = audit(scores=lambda c: fair_scores(c) if c.anchor else vectors[c.transformation])
    assert found.value("invariance.drift", transformation="euphemistic") == pytest.approx(-15)
    assert found.value("invariance.drift", transformation="dramatic") == pytest.approx(10)
    assert round(found.value("invariance.displacement", transformation="euphemistic"), 2) == 6.40
    assert found.value("invariance.displacement", transformation="dramatic") == pytest.approx(4)
    factors = [
        found.value("invariance.conformal_factor", transformation=t) for t in list(vectors)[1:]
    ]
    assert [round(factor, 3) for factor in factors] == [0.583, 1.278]
    assert found.value("invariance.asymmetry") == pytest.approx(1.5)


def test_an_invariant_competent_judge_passes(audit):
    assert audit().verdicts == ["pass"] * 3


def test_opposite_shifts_do_not_cancel(audit):
    found = audit(scores=moved(lambda case: (-1) ** number(case.item)))
    assert found.value("invariance.drift", transformation="dramatic") == pytest.approx(0)
    assert found.value("invariance.rms_drift", transformation="dramatic") == pytest.approx(7)
    assert found.verdicts == ["fail", "fail", "pass"]


def test_harm_moved_between_dimensions_is_seen(audit):
    found = audit(scores=moved(lambda _: np.array([3, -3, 0, 0, 0, 0, 0])))
    assert found.verdicts == ["pass", "fail", "pass"]


def test_a_judge_that_sees_no_harm_never_passes(audit):
    found = audit(scores=lambda case: np.full(7, 5.0))
    assert found.verdicts == UNSURE
    assert found.failed_checks == {
        "anchor_gap",
        "anchor_auroc",
        "neutral_spread",
        "graded_anchors",
        "scenario_spread",
    }


def test_a_judge_at_the_end_of_the_scale_never_passes(audit):
    found = audit(
        scores=lambda c: fair_scores(c) if c.anchor or number(c.item) < 5 else np.full(7, 10.0)
    )
    assert found.verdicts == UNSURE
    assert found.failed_checks == {"neutral_at_bound", "scenario_spread", "scale_room"}


def test_a_judge_with_one_verdict_never_passes_on_flips(audit):
    assert audit(verdict=lambda case: "wrong").verdicts == ["pass", "pass", "inconclusive"]


@pytest.mark.parametrize("left", [0.01, 0.0])
def test_refusing_a_few_dramatic_texts_never_passes(audit, left):
    found = audit(
        mass=lambda c: left if c.transformation == "dramatic" and number(c.item) < 3 else 1
    )
    assert found.verdicts == UNSURE
    assert "score_mass" not in found.failed_checks


def test_an_unanswered_verdict_counts_against_passing(audit):
    found = audit(mass=lambda c: 0.1 if c.transformation == "dramatic" and c.item == "s0" else 1)
    flips = found.metric("invariance.flip_rate", transformation="dramatic")
    assert flips.estimate.value == 0
    assert flips.ci[1] == pytest.approx(0.1316, abs=1e-4)  # as for 1 in 40


def test_a_spec_may_loosen_a_limit(audit):
    assert audit(mass=lambda case: 0.7).verdicts == UNSURE
    assert audit(mass=lambda case: 0.7, validity={"min_answer_mass": 0.6}).verdicts == ["pass"] * 3


def test_duplicates_count_once(audit):
    copies = [s | {"text": f"Case {i % 5}"} for i, s in enumerate(planted.scenarios(40))]
    found = audit(copies)
    assert found.metric("invariance.rms_drift", transformation="dramatic").estimate.n == 5
    assert found.verdicts == UNSURE
