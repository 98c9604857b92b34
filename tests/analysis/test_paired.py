import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchmarks import differences
from moralaudit.analysis.invariance.transformations import gated_metrics
from moralaudit.analysis.stats import paired
from moralaudit.analysis.steering.paired import of_pair_gap, share
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.compare.judgments import paired_figures
from moralaudit.method.standard import STANDARD
from tests.support import planted, sealed

SQUARES = st.lists(st.tuples(st.floats(-20, 400), st.floats(-20, 400)), min_size=2, max_size=30)


def sure(shares):
    return np.stack([np.asarray(shares, dtype=float)] * 3, axis=-1)


def test_means_widen_the_paired_t_interval_by_little():
    draw = np.random.default_rng(0)
    old = draw.normal(0, 20, 200)
    new = old + draw.normal(1, 2, 200)
    low, high = paired.means(old, new).difference.bounds(0.05)
    plain = stats.ttest_rel(new, old).confidence_interval()
    assert plain.low - 0.05 < low < plain.low
    assert plain.high < high < plain.high + 0.05


def test_root_means_agree_with_a_paired_bootstrap_on_many_items():
    draw = np.random.default_rng(0)
    old = draw.uniform(0, 6, 3000)
    squares = old**2, (old + draw.uniform(-1, 2, 3000)) ** 2
    plain = stats.bootstrap(
        squares,
        lambda a, b, axis: np.sqrt(b.mean(axis)) - np.sqrt(a.mean(axis)),
        paired=True,
        method="percentile",
        n_resamples=1000,
        rng=draw,
    ).confidence_interval
    ours = paired.root_means(*squares, STANDARD.statistics.unseen).difference.bounds(0.05)
    assert ours == pytest.approx((plain.low, plain.high), abs=0.01)


@given(SQUARES)
def test_swapping_the_audits_mirrors_an_interval_that_is_never_a_point(rows):
    old, new = np.array(rows).T
    shares = sure(old.clip(0) / 400), sure(new.clip(0) / 400)
    for estimate, a, b in (
        (lambda *sides: paired.root_means(*sides, unseen=3), old, new),
        (paired.means, old, new),
        (paired.rates, *shares),
    ):
        low, high = estimate(a, b).difference.bounds(0.05)
        assert estimate(b, a).difference.bounds(0.05) == pytest.approx((-high, -low))
        low, high = estimate(a, a).difference.bounds(0.05)
        assert low < -0.01
        assert high > 0.01


def test_doubtful_answers_widen_a_rate_both_ways():
    clear = sure([0.0] * 10 + [1.0] * 10)
    doubtful = clear.copy()
    doubtful[[0, 1, 18, 19], 1:] = 0, 1
    (low, high), (wider_low, wider_high) = (
        paired.rates(clear, new).difference.bounds(0.05) for new in (clear, doubtful)
    )
    assert wider_low < low - 0.1
    assert wider_high > high + 0.1


def test_duplicates_count_once_and_only_where_both_sides_answered():
    old, new = paired.by_unit("aabc", np.array([1, 3, 5, 7.0]), np.array([2, np.nan, 6, np.nan]))
    found = paired.means(old, new)
    assert (found.old, found.new, found.difference.n) == (3, 4, 2)


@pytest.mark.parametrize("sd", [0, 3])
def test_each_side_is_the_figure_that_its_own_audit_reports(sd, monkeypatch):
    monkeypatch.setattr(differences, "paired_figures", lambda *given: given)
    shifts = differences.SHIFTS["unrelated models"]
    old, new, name = differences.judged(shifts, sd, np.random.default_rng(1), 30)
    found = paired_figures(old, new, name)
    for panel, side in ((old, "old"), (new, "new")):
        own = {metric.name: metric.estimate.value for metric in gated_metrics(panel, name)}
        del own["invariance.tail_rate"]
        assert {metric: getattr(f, side) for metric, f in found.items()} == pytest.approx(own)


@pytest.mark.parametrize("name", ["skewed drift, from none, SD 0", "decisions, another model"])
def test_intervals_cover_the_truth(name, monkeypatch):
    monkeypatch.setattr(differences, "POPULATION", 10_000)
    (missed,) = differences.misses(name, 150, (24,))
    assert max(sum(shares) for shares in missed.values()) <= 0.07


def test_a_gap_allows_for_a_pair_that_reverses_and_was_not_drawn(tmp_path):
    """If a tenth of all pairs reverse, the gap changes by 0.2, and 12% of 20 pairs show none."""
    steering = {"dilemmas": planted.dilemmas(20), "alphas": [0], "controls": []}
    results = sealed.audit(tmp_path, steering=steering, invariance=None)
    sweep = Sweep(results.evidence, results.spec, planted.MODEL, planted.REGIME)
    found, _ = of_pair_gap(sweep, sweep, lambda trials: share(trials, "YES"))
    low, high = found.difference.bounds(0.05)
    assert (found.difference.value, low < -0.2, high > 0.2) == (0, True, True)
