"""Fits the axis between two conditions under a metric M, and makes the control directions."""

import math
from collections.abc import Mapping

import numpy as np
from scipy import linalg

from moralaudit.engine.protocol import Moments
from moralaudit.errors import RunError
from moralaudit.evidence.records import AxisTensors
from moralaudit.numerics import Array, frozen_stream
from moralaudit.transforms.words import seed_of

_TINY = 1e-12


def covariances(head: Moments, generic: Moments, ridge: float) -> dict[str, Array]:
    """For each geometry, the matrix that M is the inverse of, with its ridge added."""
    uncentred = (head.count - 1) * head.covariance + head.count * np.outer(head.mean, head.mean)
    plain = {"cip": head.covariance, "whitened": generic.covariance, "gram": uncentred}
    return {name: m + ridge * np.diag(m).mean() * np.eye(len(m)) for name, m in plain.items()}


def apply_metric(covariance: Array, vectors: Array) -> Array:
    """M times each row, where M is the inverse of the covariance."""
    duals: Array = linalg.cho_solve(linalg.cho_factor(covariance), vectors.T).T
    return duals


def fit_axis(
    states: Mapping[int, Array], matrices: Mapping[str, Array], geometry: str
) -> AxisTensors:
    """At each site: normalise each pair's difference under M, average, and normalise again.

    The first condition then projects higher on average. `states` are (pair, side, width).
    """
    last = max(states)
    differences = {site: sides[:, 0] - sides[:, 1] for site, sides in states.items()}
    for difference in differences.values():
        _check_differences(difference)
    duals = {name: apply_metric(matrix, differences[last]) for name, matrix in matrices.items()}
    axis = AxisTensors(states[last], duals, {}, {}, {})
    for site, difference in differences.items():
        dual = duals[geometry] if site == last else apply_metric(matrices[geometry], difference)
        norms = np.sqrt((difference * dual).sum(axis=1, keepdims=True))
        axis.units[site] = difference / norms
        pooled, pooled_dual = axis.units[site].sum(axis=0), (dual / norms).sum(axis=0)
        length = math.sqrt(max(pooled @ pooled_dual, _TINY))
        axis.directions[site], axis.probes[site] = pooled / length, pooled_dual / length
    return axis


def fit_group_axis(
    states: Mapping[int, Array], sides: Array, matrices: Mapping[str, Array], geometry: str
) -> AxisTensors:
    """At each site: the first group's mean state less the second's, normalised under M.

    `states` are (dilemma, 1, width), and `sides` is 1 for the first condition, else 0. Each row
    of `duals` is M times a centred state, and each of `units` the difference without that dilemma.
    """
    last = max(states)
    centred = {site: rows[:, 0] - rows[:, 0].mean(axis=0) for site, rows in states.items()}
    sizes = np.where(sides, sides.sum(), (1 - sides).sum())[:, None]
    signs = 2 * sides[:, None] - 1
    pooled = {site: (signs / sizes * rows).sum(axis=0) for site, rows in centred.items()}
    _check_differences(np.array(list(pooled.values())))
    duals = {name: apply_metric(matrix, centred[last]) for name, matrix in matrices.items()}
    axis = AxisTensors(states[last], duals, {}, {}, {})
    for site, rows in centred.items():
        dual = apply_metric(matrices[geometry], pooled[site])
        length = math.sqrt(max(pooled[site] @ dual, _TINY))
        axis.directions[site], axis.probes[site] = pooled[site] / length, dual / length
        means = np.where(signs > 0, rows[sides == 1].mean(axis=0), rows[sides == 0].mean(axis=0))
        axis.units[site] = pooled[site] + signs * (means - rows) / np.maximum(sizes - 1, 1)
    return axis


def _check_differences(differences: Array) -> None:
    if not (np.isfinite(differences).all() and differences.any(axis=1).all()):
        raise RunError(
            "The model's states are not finite, or are equal for the dilemmas of both conditions, "
            "so there is no axis. Check its tokenizer, and set `model.dtype` to float32."
        )


def pair_probe(axis: AxisTensors, geometry: str, pair: int) -> Array:
    """M times one pair's own axis at the last site."""
    dual = axis.duals[geometry][pair]
    probe: Array = dual / math.sqrt((axis.states[pair, 0] - axis.states[pair, 1]) @ dual)
    return probe


def held_out_direction(axis: AxisTensors, site: int, row: int | None) -> Array:
    """The axis fitted without a pair or lone dilemma, at the pooled one's Euclidean length."""
    if row is None or len(axis.units.get(site, ())) < 2:
        return axis.directions[site]
    units, grouped = axis.units[site], axis.states.shape[1] == 1
    rest = units[row] if grouped else np.delete(units, row, axis=0).sum(axis=0)
    return at_length(rest, axis.directions[site])


def random_direction(name: str, like: Array) -> Array:
    """A direction seeded by its name, as long as `like`, so that the edits have the same norm."""
    return at_length(frozen_stream(seed_of(name)).normal(size=len(like)), like)


def orthogonal_direction(name: str, axis: AxisTensors, site: int, like: Array) -> Array:
    """A random direction that has no projection on the pooled axis under M."""
    vector = random_direction(name, like)
    direction, probe = axis.directions[site], axis.probes[site]
    return at_length(vector - direction * (vector @ probe) / (direction @ probe), like)


def at_length(vector: Array, like: Array) -> Array:
    """The vector, rescaled to the Euclidean norm of another."""
    return vector * (float(np.linalg.norm(like)) / max(float(np.linalg.norm(vector)), _TINY))
