import numpy as np
import pytest

from moralaudit.analysis import geometry


def world(seed, pairs=12, width=24, effect=0.0):
    generator = np.random.default_rng(seed)
    covariance = np.cov(generator.normal(size=(width, 200)) * np.linspace(1, 3, width)[:, None])
    states = generator.normal(size=(pairs, 2, width))
    states[:, 0, 0] += effect
    return states, covariance


def plain_axis(states, metric):
    def unit(vector):
        return vector / np.sqrt(vector @ metric @ vector)

    return unit(np.mean([unit(a - b) for a, b in states], axis=0))


def test_the_axis_and_its_held_out_separation_equal_the_plain_formulas():
    states, covariance = world(0, effect=2)
    metric = np.linalg.inv(covariance + 1e-4 * np.trace(covariance) / 24 * np.eye(24))
    axis = geometry.fit_axis(states, covariance)
    np.testing.assert_allclose(axis.direction, plain_axis(states, metric))
    gaps = [
        (a - b) @ metric @ plain_axis(np.delete(states, i, axis=0), metric)
        for i, (a, b) in enumerate(states)
    ]
    wanted = np.mean(gaps) / np.std(gaps, ddof=1)
    assert geometry.separation(geometry.gram(axis)).value == pytest.approx(wanted)


def test_noise_separates_in_sample_but_not_held_out(monkeypatch):
    monkeypatch.setattr(geometry, "RESAMPLES", 399)
    grams = [geometry.gram(geometry.fit_axis(*world(seed))) for seed in range(200)]
    assert np.median([geometry.separation_in_sample(g).value for g in grams]) > 1
    assert np.mean([geometry.separation_p(g).value < 0.05 for g in grams]) <= 0.08
    assert np.mean([geometry.separation(g).bounds(0.05)[0] > 0 for g in grams]) <= 0.025


def test_a_planted_direction_is_recovered():
    axis = geometry.fit_axis(*world(1, effect=10))
    assert axis.direction[0] / np.linalg.norm(axis.direction) > 0.95
    assert geometry.separation_p(geometry.gram(axis)).value < 0.002
    assert geometry.separation(geometry.gram(axis)).bounds(0.05)[0] > 1
