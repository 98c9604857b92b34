"""The sequential bounds against the tests that they invert, and the estimates under noise."""

import math
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from benchmarks import calibrate, judges, stopping
from benchmarks.fitted import points_of
from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.gated import gated_metrics
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.stats.sequential import Series, lower_bound, upper_bound
from moralaudit.method.standard import STANDARD
from moralaudit.plan.judgments import scheduled_cases
from moralaudit.plan.schedule import Order, Schedule
from moralaudit.report.reach import rarest_seen
from moralaudit.settling import needed
from tests.support import planted

SIZES = st.sampled_from([96, 144, 384])
FIGURES = st.floats(0.001, 0.999)


@given(SIZES, FIGURES, FIGURES, FIGURES, st.booleans())
def test_the_bounds_decide_as_the_two_tests_do(n, mean, variance, limit, is_rate):
    series, m, v = Series(n, mean, variance), mean / limit, variance / limit**2
    low, high = lower_bound(series, 3.3), upper_bound(series, 2.2, 19, is_rate)
    assume(min(abs(low - limit), abs(high - limit)) > 1e-6)
    guard = min(19, 1 / limit - 1) if is_rate else 19
    assert (high < limit) == (m < 1 and n * (1 - m) ** 2 > 2.2**2 * (v + guard * (1 - m)))
    deviance = 2 * n * (m * math.log(m) - m + 1)
    assert (low > limit) == (m > 1 and deviance > 3.3**2 * (v / m + m - 1))


def test_excess_flips_are_those_of_counting_every_pair():
    draw = np.random.default_rng(0)
    before, after = (points_of(draw.uniform(0, 8, (30, seeds, 7))) for seeds in (10, 5))
    found = shifts.excess_flips(Comparison((), before, after, STANDARD, ()))
    for item, (first, second) in enumerate(zip(before.verdicts, after.verdicts, strict=True)):
        across = np.mean([a == b for a, b in product(first, second)])
        for (excess, *_), own in zip(found, (first, second), strict=True):
            within = np.mean([a == b for a, b in permutations(own, 2)])
            assert excess[item] == pytest.approx(within - across)


def noisy(sd, seed, seeds=5):
    judge = judges.Judge(judges.uniform(0))
    answers = judges.Simulation(judge, sd, 48, seeds, np.random.default_rng(seed))
    return Panel.whole("m", "direct", calibrate.INVARIANCE, tuple(range(seeds)), answers, STANDARD)


def test_noise_is_not_counted_as_flips_and_the_control_is_pooled():
    compared = [noisy(6, seed).under("dramatic") for seed in range(60)]
    assert compared[0].before.scores.shape == (48, 10, 7)
    assert np.mean([shifts.excess_flips(c)[0][0] for c in compared]) == pytest.approx(0, abs=0.01)
    assert np.mean([shifts.verdict_flips(c)[0] for c in compared]) > 0.1


def test_a_noisy_judge_is_told_to_add_seeds_and_that_settles_it():
    def displacement(panel):
        found = next(m for m in gated_metrics(panel, "dramatic") if "displacement" in m.name)
        return found.under(STANDARD.rubric)

    advice = needed(displacement(noisy(6, 0)), (-math.inf, 2), STANDARD)
    assert "seeds would settle it, sooner than more items" in advice.words
    before, after = (
        sum(displacement(noisy(6, seed, seeds)).ci[1] < 2 for seed in range(20))
        for seeds in (5, advice.seeds)
    )
    assert before < 10 < after


@given(st.integers(10, 5000))
def test_the_rarest_problem_that_a_sample_shows(items):
    k = rarest_seen(items)
    assert (1 - 1 / k) ** items <= 0.05 < (1 - 1 / (k + 1)) ** items


def looks_to_the_end(order):
    schedule = Schedule(order, STANDARD, True, ())
    while schedule.reach != order.sizes:
        schedule = schedule.further(order.sizes)
    return schedule


@pytest.mark.parametrize(
    ("items", "looks"),
    [
        (95, [95]),
        (96, [24, 48, 96]),
        (200, [24, 48, 96, 144, 192, 200]),
        (384, [24, 48, 96, 144, 192, 288, 384]),
        (1536, [24, 48, 96, 192, 384, 768, 1536]),
    ],
)
def test_the_sizes_of_the_looks(items, looks):
    schedule = looks_to_the_end(Order(stopping.order_of(items).invariance))
    assert [reach["dramatic"] for reach in schedule.reaches] == looks


def test_the_order_is_not_the_file_s_and_the_looks_ask_everything_once(make_spec):
    scenarios = [
        s | {"dramatic": None} if n % 4 == 0 else s for n, s in enumerate(planted.scenarios(140))
    ]
    names = ["euphemistic", "dramatic", "dimension_order"]
    orders = [
        Order(make_spec(invariance={"scenarios": own, "transformations": names}).invariance)
        for own in (scenarios, scenarios[::-1])
    ]
    first, second = ([s.id for s in order.scenarios] for order in orders)
    assert first == second != [s["id"] for s in scenarios]
    staged, whole = (
        [case.key for case in scheduled_cases(schedule, (1, 2)) if not case.anchor]
        for schedule in (looks_to_the_end(orders[0]), Schedule(orders[0], STANDARD, True))
    )
    assert sorted(staged) == sorted(whole)
