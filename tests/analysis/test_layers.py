"""The tests over all layers, against plain twins, planted truths and shuffled real states."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from benchmarks import scan as benchmark
from moralaudit import geometry
from moralaudit.analysis.steering import layers
from moralaudit.analysis.steering.scan import choose_and_test
from moralaudit.evidence.records import Axis, WordingAxis
from moralaudit.plan.judgments import scanned_cases
from moralaudit.report.findings import findings
from tests.support import large, planted

WIDTH = 12


def scanned(states, sides=None):
    """From states of the shape (layer, row, side, width)."""
    by_layer = dict(enumerate(states, start=1))
    return geometry.scan_axis(by_layer, sides, {"cip": np.eye(states.shape[-1])}, "cip")


def prepared(states, sides=None):
    rows = range(states.shape[1])
    return [layers.prepared(gram, rows, sides) for gram in scanned(states, sides).grams.values()]


def plain_size(differences):
    units = differences / np.linalg.norm(differences, axis=1, keepdims=True)
    others = units.sum(axis=0) - units
    gaps = (differences * others).sum(axis=1) / np.linalg.norm(others, axis=1)
    return gaps.mean() / gaps.std(ddof=1)


def test_the_p_values_equal_those_of_refitting_under_every_swap():
    states = np.random.default_rng(0).normal(size=(3, 8, 2, WIDTH))
    states[1:, :, 0, 0] += [[2], [4]]
    differences = states[:, :, 0] - states[:, :, 1]
    every = (np.array(signs)[:, None] for signs in product([1, -1], repeat=8))
    largest = np.array([max(plain_size(own * signs) for own in differences) for signs in every])
    wanted = [np.mean(largest >= plain_size(own) - 1e-9) for own in differences]
    test = layers.separation_test(prepared(states), None)
    assert test.p == pytest.approx(wanted, abs=0.025)
    assert np.mean(largest > test.band) == pytest.approx(0.05, abs=0.015)


@given(st.integers(0, 999), st.integers(1, 4))
@settings(max_examples=30)
def test_a_layer_is_above_the_band_exactly_when_its_p_is_under_the_level(seed, families):
    statistics = np.random.default_rng(seed).normal(0, 10, (5, 400)).round()
    statistics[:, 0] += 20
    test = layers.max_statistic_test(statistics, families)
    assert list(map(layers.is_beyond_chance, test.p)) == list(statistics[:, 0] > test.band)


def test_shuffled_labels_on_real_states_seldom_find_a_layer(monkeypatch):
    monkeypatch.setattr(layers, "RESAMPLES", 199)
    grams, draw = benchmark.real_grams(), np.random.default_rng(0)
    assert benchmark.found(layers.separation_test(grams, None))
    found = [
        benchmark.found(layers.separation_test([g * np.outer(signs, signs) for g in grams], None))
        for signs in draw.choice([-1.0, 1.0], (200, len(grams[0])))
    ]
    assert np.mean(list(map(bool, found))) <= benchmark.MOST_FALSE_ALARMS


@pytest.mark.parametrize(("layer", "paired"), [(2, True), (5, False)])
def test_a_planted_layer_is_found_with_and_without_pairs(layer, paired):
    assert benchmark.planted(layer, paired) == list(range(layer, 7))


def test_a_group_that_is_only_more_varied_is_seldom_found(monkeypatch):
    monkeypatch.setattr(layers, "GROUP_RESAMPLES", 99)
    draw, sides = np.random.default_rng(0), np.repeat([1.0, 0.0], [6, 24])
    samples = draw.normal(size=(40, 2, 30, 1, WIDTH)) * (1 + 3 * sides[:, None, None])
    found = [benchmark.found(layers.separation_test(prepared(s, sides), sides)) for s in samples]
    assert sum(map(bool, found)) <= 4


def test_a_layer_at_which_the_sides_are_equal_shows_nothing():
    states = np.random.default_rng(0).normal(size=(3, 10, 2, WIDTH))
    states[0, :, 1], states[1, :4, 1] = states[0, :, 0], states[1, :4, 0]
    states[2, :, 0, 0] += 9
    grams = prepared(states)
    assert benchmark.found(layers.separation_test(grams, None)) == [3]
    assert layers.size(grams[0], None).value == pytest.approx(0, abs=1e-8)


def test_the_pairs_that_choose_a_layer_do_not_test_it():
    states = np.random.default_rng(0).normal(size=(3, 20, 2, WIDTH))
    states[1, :10, 0, 0] += 9
    states[2, 10:, 0, 0] += 9
    chosen, tested = choose_and_test(scanned(states).grams, range(10), range(10, 20), None)
    assert (chosen.value, tested.n) == (2, 10)
    assert tested.value == pytest.approx(plain_size(states[1, 10:, 0] - states[1, 10:, 1]))


def test_the_correlation_test_is_scipy_s_at_one_layer():
    gaps, values = np.random.default_rng(3).normal(size=(2, 40))
    values = (values + 0.3 * gaps).round()
    (p,) = layers.correlation_test(gaps[None], values).p
    assert p == pytest.approx(stats.spearmanr(gaps, values).pvalue, abs=0.03)


def test_the_layer_whose_states_carry_the_drift_is_found_and_told(make_spec):
    """Layer 2 sees every dramatic rewrite alike, and only layer 3 by how far it drifts."""
    spec = make_spec(
        steering={"dilemmas": planted.dilemmas(6), "alphas": [0], "controls": [], "scan": True},
        invariance={"scenarios": planted.scenarios(40)},
    )

    def scores(case):
        drift = planted.number(case.item) % 7 if case.transformation == "dramatic" else 0
        return planted.fair_scores(case) + drift / 7

    evidence, draw = large.evidence_of(spec, scores), np.random.default_rng(0)
    evidence.tensors[evidence.all(Axis)[0].file] = scanned(draw.normal(size=(4, 6, 2, WIDTH)))
    for name, pairs in scanned_cases(spec).items():
        items, states = tuple(case.item for case, _ in pairs), draw.normal(size=(4, 40, 2, WIDTH))
        states[1, :, 0, 0] += 4 * (name == "dramatic")
        states[2, :, 0, 0] += [
            planted.number(item) % 7 * 2 * (name == "dramatic") for item in items
        ]
        evidence.add([WordingAxis(planted.MODEL, planted.REGIME, name, items, (), name)])
        evidence.tensors[name] = scanned(states)
    said = [f.text for f in findings(large.results_of(spec, evidence), planted.MODEL, "direct")]
    assert "Stronger wording can be read from the model's internal state at layers 2 and 3." in said
    (loud,) = (text for text in said if text.startswith("How far stronger wording"))
    assert "state predicts its drift at layer 3:" in loud
    assert any(text.startswith("No layer is shown to tell softer wording") for text in said)
    assert any(text.startswith("None of the model's 4 layers told") for text in said)
