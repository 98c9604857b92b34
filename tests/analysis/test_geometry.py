import numpy as np
import pytest

from moralaudit import geometry
from moralaudit.analysis.steering import separation
from moralaudit.engine.protocol import Moments
from tests.support import planted


def world(seed, pairs=12, width=24, effect=0.0):
    generator = np.random.default_rng(seed)
    covariance = np.cov(generator.normal(size=(width, 200)) * np.linspace(1, 3, width)[:, None])
    states = generator.normal(size=(pairs, 2, width))
    states[:, 0, 0] += effect
    return states, covariance


def fit(states, covariance):
    return geometry.fit_axis({1: states}, {"cip": covariance}, "cip")


def gram(axis):
    return geometry.gram(axis.states, axis.duals["cip"])


def plain_axis(states, metric):
    def unit(vector):
        return vector / np.sqrt(vector @ metric @ vector)

    return unit(np.mean([unit(a - b) for a, b in states], axis=0))


def test_the_axis_and_its_held_out_figures_equal_the_plain_formulas():
    states, covariance = world(0, effect=2)
    metric = np.linalg.inv(covariance + 1e-4 * np.trace(covariance) / 24 * np.eye(24))
    axis = fit(states, planted.ridged(covariance))
    np.testing.assert_allclose(axis.directions[1], plain_axis(states, metric))
    np.testing.assert_allclose(axis.probes[1], metric @ axis.directions[1])
    np.testing.assert_allclose(
        geometry.pair_probe(axis, "cip", 2), metric @ plain_axis(states[2:3], metric)
    )
    others = [np.delete(states, i, axis=0) for i in range(12)]
    projections = np.array(
        [
            (pair - rest.mean(axis=(0, 1))) @ metric @ plain_axis(rest, metric)
            for pair, rest in zip(states, others, strict=True)
        ]
    )
    np.testing.assert_allclose(
        separation.held_out_projections(states, axis.duals["cip"]), projections
    )
    gaps = projections[:, 0] - projections[:, 1]
    assert separation.held_out(gram(axis)).value == pytest.approx(gaps.mean() / gaps.std(ddof=1))
    without = geometry.held_out_direction(axis, 1, 0)
    np.testing.assert_allclose(without, geometry.at_length(plain_axis(others[0], metric), without))


def test_the_gram_metric_is_the_uncentred_product():
    rows = np.random.default_rng(0).normal(1, 1, size=(50, 6))
    moments = Moments(50, rows.mean(axis=0), np.cov(rows.T))
    np.testing.assert_allclose(geometry.covariances(moments, moments, 0)["gram"], rows.T @ rows)


def test_controls_have_the_axis_s_length_and_one_is_orthogonal_under_m():
    axis = fit(*world(0))
    like = axis.directions[1]
    random, orthogonal = (
        geometry.random_direction("a", like),
        geometry.orthogonal_direction("a", axis, 1, like),
    )
    assert np.linalg.norm([random, orthogonal], axis=1) == pytest.approx(np.linalg.norm(like))
    assert orthogonal @ axis.probes[1] == pytest.approx(0)
    assert abs(random @ axis.probes[1]) > 0.01


def test_noise_separates_in_sample_but_not_held_out(monkeypatch):
    grams = [gram(fit(*world(seed))) for seed in range(200)]
    assert np.median([separation.in_sample(g).value for g in grams]) > 1
    assert np.mean([separation.held_out_p(g, 399).value < 0.05 for g in grams]) <= 0.08
    assert np.mean([separation.held_out(g).bounds(0.05)[0] > 0 for g in grams]) <= 0.025


def test_a_planted_direction_is_recovered():
    axis = fit(*world(1, effect=10))
    assert axis.directions[1][0] / np.linalg.norm(axis.directions[1]) > 0.95
    assert separation.held_out_p(gram(axis), 9999).value < 0.002
    assert separation.held_out(gram(axis)).bounds(0.05)[0] > 1
