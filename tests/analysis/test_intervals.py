import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from moralaudit.analysis.metrics import Estimate
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.rms import root_mean
from moralaudit.method.standard import STANDARD


def normal(seed, n=20):
    return np.random.default_rng(seed).normal(3, 4, n)


@given(st.integers(0, 999), st.sampled_from([0.05, 0.001]))
def test_the_mean_has_scipy_s_t_interval(seed, error_rate):
    wanted = stats.ttest_1samp(normal(seed), 0).confidence_interval(1 - error_rate)
    assert intervals.mean(normal(seed)).bounds(error_rate) == pytest.approx(tuple(wanted))


@given(st.lists(st.booleans(), min_size=1, max_size=50))
def test_a_rate_has_scipy_s_exact_interval(hits):
    values = np.array(hits, dtype=float)
    wanted = stats.binomtest(sum(hits), len(hits)).proportion_ci()
    found = intervals.rate(values, values, values).bounds(0.05)
    assert found == pytest.approx(tuple(wanted), abs=1e-9)


def test_auroc_is_mann_whitney_s():
    high, low = normal(1).round(), normal(2).round()
    assert intervals.auroc(high, low) == pytest.approx(stats.mannwhitneyu(high, low)[0] / 400)


@pytest.mark.parametrize("value", [0.0, 1.0])
def test_no_interval_collapses_when_the_items_agree(value):
    same = np.full(30, value)
    for estimate in (
        intervals.mean(same),
        root_mean(same, STANDARD.statistics),
        intervals.rate(same, same, same),
        intervals.rate_difference(same, same, same),
    ):
        low, high = estimate.bounds(0.05)
        assert high - low > 0.05


@pytest.mark.parametrize("n", [16, 48])
def test_the_rms_interval_seldom_lies_below_the_truth(n):
    shifts = np.random.default_rng(0).laplace(0, 3 / np.sqrt(2), size=(500, n))
    low, high = np.array([root_mean(row**2, STANDARD.statistics).bounds(0.05) for row in shifts]).T
    assert np.mean(high < 3) <= 0.05
    assert np.mean(low > 3) <= 0.03


@pytest.mark.parametrize(("up", "down"), [(0.1, 0.0), (0.3, 0.05), (0.4, 0.4), (0.9, 0.0)])
def test_the_paired_difference_covers_at_twelve_pairs(up, down):
    draws = np.random.default_rng(0).choice([1.0, -1.0, 0], (1000, 12), p=[up, down, 1 - up - down])
    low, high = np.array([intervals.rate_difference(d, d, d).bounds(0.05) for d in draws]).T
    assert np.mean((low <= up - down) & (up - down <= high)) >= 0.94


def test_a_ratio_is_unbounded_when_its_denominator_may_be_zero():
    top, bottom = Estimate(-9.1, 9, lambda _: (-10, -8)), Estimate(-1.5, 9, lambda _: (-4, 1))
    ratio = intervals.size_ratio(top, bottom)
    assert round(ratio.value, 2) == 6.07
    assert ratio.bounds(0.05) == (2, np.inf)
