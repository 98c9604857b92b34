"""Page one draws each gate in the stratum where it did worst, and its findings say the same."""

import math
from dataclasses import replace

import pytest

from moralaudit.analysis.metrics import Check, Estimate, Metric
from moralaudit.bundle.reader import open_bundle
from moralaudit.catalogue import Basis
from moralaudit.gates import Verdict
from moralaudit.report.gauges import worst_outcomes
from moralaudit.report.summary import summary
from tests.support import planted, sealed
from tools.reference import ROOT


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    def scores(case):
        moves = {"euphemistic": 0.3, "dramatic": 1}
        return planted.fair_scores(case) + moves.get(case.transformation, 0)

    gates = [{"metric": "invariance.rms_drift", "max": 1}]
    return sealed.audit(tmp_path_factory.mktemp("worst"), habits={"scores": scores}, gates=gates)


@pytest.mark.parametrize(
    ("limit", "worst", "other"),
    [
        ({"max": 3.5}, (9.74, 6.5, 15.9), (8.59, 0, 30)),
        ({"max": 3.5}, (9.74, 6.5, 15.9), (math.nan,) * 3),
        ({"max": 3.5}, (math.nan,) * 3, (2, 0, 4)),
        ({"max": 3.5}, (3, 0, 9), (3, 0, 4)),
        ({"min": 5}, (1, 0.5, 6), (2, 0, 6)),
        ({"max_abs": 3}, (-6, -9, -2), (4, -20, 28)),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_estimate_decides_and_a_wide_interval_hides_none(audited, limit, worst, other, order):
    def outcome(value, low, high):
        estimate = Estimate(value, 16, lambda _: (low, high))
        first = audited.outcomes[0]
        metric = Metric(first.metric.name, first.where, estimate)
        gate = replace(first.gate, **{"max": None} | limit)
        return replace(first, gate=gate, metric=metric, verdict=Verdict.INCONCLUSIVE)

    outcomes = [outcome(*worst), outcome(*other)]
    (drawn,) = worst_outcomes(replace(audited, outcomes=outcomes[::order]))
    assert drawn is outcomes[0]


def test_an_invalid_figure_hides_no_valid_one_past_the_limit(audited):
    small, large = (replace(o, verdict=Verdict.INCONCLUSIVE) for o in audited.outcomes)
    results = replace(audited, outcomes=[small, large])
    assert worst_outcomes(results) == [large]
    failed = Check("any", "Any", large.where, tuple(Basis), 0, min=1)
    results = replace(results, analysis=replace(results.analysis, checks=[failed]))
    assert worst_outcomes(results) == [small]
    both = [failed, replace(failed, where=small.where)]
    results = replace(results, analysis=replace(results.analysis, checks=both))
    assert worst_outcomes(results) == [large]


def test_a_real_audit_s_gauge_and_first_finding_agree():
    example = ROOT / "fixtures/format-1"
    with open_bundle(example / "real-model.zip", example / "real-model.pub") as opened:
        page = summary(opened.results, False)
    gauge = next(row for row in page.gates if row.number == 1)
    assert f"by {gauge.value} points" in page.findings[0].text
    assert f"plausibly {gauge.interval}" in page.findings[0].text
