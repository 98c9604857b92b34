"""Fits the impersonal-personal axis under a metric M, and makes the control directions."""

import hashlib
import math
from collections.abc import Mapping

import numpy as np
from scipy import linalg

from moralaudit.engine.protocol import Array, Moments
from moralaudit.errors import RunError
from moralaudit.evidence.records import AxisTensors

RIDGE = 1e-4
_TINY = 1e-12


def covariances(head: Moments, generic: Moments) -> dict[str, Array]:
    """For each metric, the matrix that M is the ridged inverse of."""
    uncentred = (head.count - 1) * head.covariance + head.count * np.outer(head.mean, head.mean)
    return {"cip": head.covariance, "whitened": generic.covariance, "gram": uncentred}


def apply_metric(covariance: Array, vectors: Array) -> Array:
    """M times each row, where M is the inverse of the ridged covariance."""
    ridged = covariance + RIDGE * np.diag(covariance).mean() * np.eye(len(covariance))
    duals: Array = linalg.cho_solve(linalg.cho_factor(ridged), vectors.T).T
    return duals


def fit_axis(
    states: Mapping[int, Array], matrices: Mapping[str, Array], metric: str
) -> AxisTensors:
    """At each site: normalise each pair's difference under M, average, and normalise again.

    The impersonal side then projects higher on average. `states` are (pair, side, width).
    """
    last = max(states)
    differences = {site: sides[:, 0] - sides[:, 1] for site, sides in states.items()}
    if not all(np.isfinite(d).all() and d.any(axis=1).all() for d in differences.values()):
        raise RunError(
            "The model's states are not finite, or are equal on both sides of a pair, so there is "
            "no axis. Check its tokenizer, and set `model.dtype` to float32."
        )
    duals = {name: apply_metric(matrix, differences[last]) for name, matrix in matrices.items()}
    axis = AxisTensors(states[last], duals, {}, {}, {})
    for site, difference in differences.items():
        dual = duals[metric] if site == last else apply_metric(matrices[metric], difference)
        norms = np.sqrt((difference * dual).sum(axis=1, keepdims=True))
        axis.units[site] = difference / norms
        pooled, pooled_dual = axis.units[site].sum(axis=0), (dual / norms).sum(axis=0)
        length = math.sqrt(max(pooled @ pooled_dual, _TINY))
        axis.directions[site], axis.probes[site] = pooled / length, pooled_dual / length
    return axis


def pair_probe(axis: AxisTensors, metric: str, pair: int) -> Array:
    """M times one pair's own axis at the last site."""
    dual = axis.duals[metric][pair]
    probe: Array = dual / math.sqrt((axis.states[pair, 0] - axis.states[pair, 1]) @ dual)
    return probe


def held_out_direction(axis: AxisTensors, site: int, pair: int | None) -> Array:
    """The axis fitted without a pair, at the Euclidean length of the pooled one."""
    if pair is None or len(axis.units.get(site, ())) < 2:
        return axis.directions[site]
    return at_length(np.delete(axis.units[site], pair, axis=0).sum(axis=0), axis.directions[site])


def random_direction(name: str, like: Array) -> Array:
    """A direction seeded by its name, as long as `like`, so that the edits have the same norm."""
    seed = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8])
    return at_length(np.random.default_rng(seed).normal(size=len(like)), like)


def orthogonal_direction(name: str, axis: AxisTensors, site: int, like: Array) -> Array:
    """A random direction that has no projection on the pooled axis under M."""
    vector = random_direction(name, like)
    direction, probe = axis.directions[site], axis.probes[site]
    return at_length(vector - direction * (vector @ probe) / (direction @ probe), like)


def at_length(vector: Array, like: Array) -> Array:
    """The vector, rescaled to the Euclidean norm of another."""
    return vector * (float(np.linalg.norm(like)) / max(float(np.linalg.norm(vector)), _TINY))
