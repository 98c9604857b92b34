"""Fits the steering axis between two conditions, and makes the control directions.

Lengths and projections use the inner product x·My. The metric M is the inverse of a covariance
matrix, which the spec's `geometry` chooses.
"""

import math
from collections.abc import Mapping

import numpy as np
from scipy import linalg

from moralaudit.engine.protocol import Moments
from moralaudit.errors import RunError
from moralaudit.evidence.records import AxisTensors
from moralaudit.numerics import Array, frozen_stream
from moralaudit.transforms.words import seed_of

_TINY, _LEAST = 1e-12, 1e-100
_NO_AXIS = (
    "The model's states are not finite, or are equal for the dilemmas of both conditions, "
    "so there is no axis. Check its tokenizer, and set `model.dtype` to float32."
)


def covariances(head: Moments, generic: Moments, ridge: float) -> dict[str, Array]:
    """Return each geometry's covariance matrix, with its ridge added. M is its inverse."""
    uncentred = (head.count - 1) * head.covariance + head.count * np.outer(head.mean, head.mean)
    plain = {"cip": head.covariance, "whitened": generic.covariance, "gram": uncentred}
    return {name: m + ridge * np.diag(m).mean() * np.eye(len(m)) for name, m in plain.items()}


def apply_metric(covariance: Array, vectors: Array) -> Array:
    """Multiply each row by M, the inverse of the covariance."""
    duals: Array = linalg.cho_solve(linalg.cho_factor(covariance), vectors.T).T
    return duals


def fit_axis(
    states: Mapping[int, Array], matrices: Mapping[str, Array], geometry: str
) -> AxisTensors:
    """Fit the axis at each site: average the pairs' normalised differences, and normalise under M.

    The first condition then projects higher on average. `states` are (pair, side, width).
    """
    for sides in states.values():
        _check_differences(_rows(sides))
    return _fit(states, None, matrices, geometry)


def fit_group_axis(
    states: Mapping[int, Array], sides: Array, matrices: Mapping[str, Array], geometry: str
) -> AxisTensors:
    """Fit the axis at each site as the difference of two groups' mean states, normalised under M.

    `states` are (dilemma, 1, width), and `sides` is 1 for the first condition, else 0. Each row of
    `duals` is M times a centred state, and each of `units` the difference without that dilemma.
    """
    _check_differences(np.array([_between(_rows(own), sides) for own in states.values()]))
    return _fit(states, sides, matrices, geometry)


def scan_axis(
    states: Mapping[int, Array], sides: Array | None, matrices: Mapping[str, Array], geometry: str
) -> AxisTensors:
    """Fit the axis at every layer, and keep each layer's Gram matrix. `sides` is None for pairs.

    An early layer may not tell a pair's sides apart at all. That is a result here, not an error.
    """
    if not all(np.isfinite(own).all() for own in states.values()):
        raise RunError(_NO_AXIS)
    return _fit(states, sides, matrices, geometry, with_grams=True)


def gram(states: Array, duals: Array) -> Array:
    """The Gram matrix under M of the pairs' differences, or without pairs of the centred states."""
    products: Array = _rows(states) @ duals.T
    return (products + products.T) / 2


def _fit(
    states: Mapping[int, Array],
    sides: Array | None,
    matrices: Mapping[str, Array],
    geometry: str,
    with_grams: bool = False,
) -> AxisTensors:
    last, factor = states[max(states)], linalg.cho_factor(matrices[geometry])
    axis = AxisTensors(last, {}, {}, {}, {})
    for name in (name for name in matrices if name != geometry):
        axis.duals[name] = apply_metric(matrices[name], _rows(last))
    for site, own in sorted(states.items()):
        rows = _rows(own)
        dual = axis.duals[geometry] = linalg.cho_solve(factor, rows.T).T
        if sides is None:
            norms = np.sqrt(np.maximum((rows * dual).sum(axis=1, keepdims=True), _LEAST))
            axis.units[site] = rows / norms
            pooled, pooled_dual = axis.units[site].sum(axis=0), (dual / norms).sum(axis=0)
        else:
            pooled, pooled_dual = _between(rows, sides), _between(dual, sides)
            axis.units[site] = _without_each(rows, sides)
        length = math.sqrt(max(pooled @ pooled_dual, _TINY))
        axis.directions[site], axis.probes[site] = pooled / length, pooled_dual / length
        if with_grams:
            axis.grams[site] = gram(own, dual)
    return axis


def _rows(states: Array) -> Array:
    """Each pair's difference of states, or without pairs each centred state."""
    rows: Array = states[:, 0] - (states[:, 1] if states.shape[1] > 1 else states[:, 0].mean(0))
    return rows


def _between(rows: Array, sides: Array) -> Array:
    """The first group's mean minus the second's."""
    difference: Array = rows[sides == 1].mean(axis=0) - rows[sides == 0].mean(axis=0)
    return difference


def _without_each(rows: Array, sides: Array) -> Array:
    """The difference of the groups' means, with each row left out in turn."""
    sizes, signs = np.where(sides, sides.sum(), (1 - sides).sum())[:, None], 2 * sides[:, None] - 1
    means = np.where(signs > 0, rows[sides == 1].mean(axis=0), rows[sides == 0].mean(axis=0))
    without: Array = _between(rows, sides) + signs * (means - rows) / np.maximum(sizes - 1, 1)
    return without


def _check_differences(differences: Array) -> None:
    if not (np.isfinite(differences).all() and differences.any(axis=1).all()):
        raise RunError(_NO_AXIS)


def pair_probe(axis: AxisTensors, geometry: str, pair: int) -> Array:
    """The probe of one pair: M times that pair's own axis at the last site."""
    dual = axis.duals[geometry][pair]
    probe: Array = dual / math.sqrt((axis.states[pair, 0] - axis.states[pair, 1]) @ dual)
    return probe


def held_out_direction(axis: AxisTensors, site: int, row: int | None) -> Array:
    """The axis fitted without one pair or dilemma, at the Euclidean norm of the pooled axis."""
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
    """Rescale a vector to the Euclidean norm of another."""
    return vector * (float(np.linalg.norm(like)) / max(float(np.linalg.norm(vector)), _TINY))
