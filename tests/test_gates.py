import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from moralaudit.analysis.metrics import Check, Estimate, Metric
from moralaudit.catalogue import Basis
from moralaudit.gates import judge, overall
from moralaudit.method.standard import STANDARD
from moralaudit.spec.spec import Gate

NAME = "invariance.drift"
VALID = [Check("anchor_gap", "Gap", {}, (Basis.SCORES,), 30, min=14)]


def metric(value, n=20, stratum="a"):
    """A normal estimate with a standard error of 1."""

    def bounds(error_rate):
        reach = stats.norm.isf(error_rate / 2)
        return value - reach, value + reach

    return Metric(NAME, {"transformation": stratum}, Estimate(value, n, bounds))


def gate(strata="a", **limits):
    return Gate(NAME, {}, tuple({"transformation": s} for s in strata), **limits)


@pytest.mark.parametrize(
    ("value", "limits", "verdict"),
    [
        (0, {"max": 2}, "pass"),
        (0, {"max": 1.9}, "inconclusive"),
        (3, {"max": 2}, "inconclusive"),
        (4, {"max": 2}, "fail"),
        (4, {"min": 2}, "pass"),
        (0, {"min": 2}, "fail"),
        (-5, {"max_abs": 3}, "fail"),
        (-2, {"max_abs": 3}, "inconclusive"),
        (1, {"max_abs": 3}, "pass"),
        (math.nan, {"max": 1000}, "inconclusive"),
    ],
)
def test_the_whole_interval_decides(value, limits, verdict):
    assert overall(judge([gate(**limits)], [metric(value)], VALID, STANDARD)) == verdict


def test_what_is_missing_never_passes():
    loose = [gate(max=1000)]
    unmeasured = [Check("anchor_gap", "Gap", {}, (Basis.SCORES,), math.nan, min=14)]
    assert overall(judge(loose, [], VALID, STANDARD)) == "inconclusive"
    assert overall(judge(loose, [metric(0)], [], STANDARD)) == "inconclusive"
    assert overall(judge(loose, [metric(0)], unmeasured, STANDARD)) == "inconclusive"
    assert overall(judge(loose, [metric(0, n=9)], VALID, STANDARD)) == "inconclusive"
    assert overall(judge([gate("ab", max=1000)], [metric(0)], VALID, STANDARD)) == "inconclusive"


@given(st.lists(st.floats(1.5, 3.5), min_size=1, max_size=6))
def test_failures_are_holm_s(values):
    names = "abcdef"[: len(values)]
    rejected = set()
    for rank, (value, name) in enumerate(sorted(zip(values, names, strict=True), reverse=True)):
        if 2 * stats.norm.sf(value) >= 0.05 / (len(values) - rank):
            break
        rejected.add(name)
    metrics = [metric(value, stratum=name) for value, name in zip(values, names, strict=True)]
    outcomes = judge([gate(names, max=0)], metrics, VALID, STANDARD)
    assert {o.where["transformation"] for o in outcomes if o.verdict == "fail"} == rejected


def test_warn_gates_change_no_verdict():
    warnings = [gate(max=-9, on_fail="warn"), *[gate(max=9, on_fail="warn")] * 9]
    assert overall(judge(warnings, [metric(0)], VALID, STANDARD)) == "ungated"
    assert overall(judge([gate(max=9), *warnings], [metric(0)], VALID, STANDARD)) == "pass"
    assert overall(judge([gate(max=-2), *warnings], [metric(0)], VALID, STANDARD)) == "fail"


def test_a_failure_outranks_an_inconclusive_gate():
    assert overall(judge([gate(max=0), gate(max=-9)], [metric(0)], VALID, STANDARD)) == "fail"


def test_an_inconclusive_gate_says_how_many_items_would_settle_it():
    (outcome,) = judge([gate(max=1)], [metric(0)], VALID, STANDARD)
    # An extension is a further look, at a quarter of the error rate: z is 2.498 in place of 1.96.
    assert outcome.items_needed == math.ceil(20 * 2.498**2)
