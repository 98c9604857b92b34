"""The impersonal-personal axis, and how well it parts pairs that it has not seen.

With d_i a pair's difference of states, every figure here is a function of the Gram matrix
G_ij = d_iᵀ M d_j, so the axis can be fitted again thousands of times at little cost.
"""

import math

import numpy as np
from scipy import linalg

from moralaudit.analysis.intervals import RESAMPLES, t_quantile
from moralaudit.analysis.records import Bounds, Estimate
from moralaudit.engine.protocol import Array
from moralaudit.errors import RunError
from moralaudit.evidence.records import AxisTensors

RIDGE = 1e-4
_MIN_PAIRS = 3
_TINY = 1e-12


def apply_metric(covariance: Array, vectors: Array) -> Array:
    """M times each row, where M is the inverse of the ridged covariance."""
    ridged = covariance + RIDGE * np.diag(covariance).mean() * np.eye(len(covariance))
    duals: Array = linalg.cho_solve(linalg.cho_factor(ridged), vectors.T).T
    return duals


def fit_axis(states: Array, covariance: Array) -> AxisTensors:
    """The pooled axis: normalise each pair's difference under M, average, normalise.

    The impersonal side projects higher on average by construction.
    """
    differences = states[:, 0] - states[:, 1]
    if not np.isfinite(states).all() or not differences.any(axis=1).all():
        raise RunError(
            "The model's states are not finite, or are equal on both sides of a pair, so there is "
            "no axis. Check its tokenizer, and set `model.dtype` to float32."
        )
    duals = apply_metric(covariance, differences)
    weights = 1 / np.sqrt((differences * duals).sum(axis=1))
    pooled = weights @ differences
    return AxisTensors(states, duals, pooled / math.sqrt(max(pooled @ (weights @ duals), _TINY)))


def gram(axis: AxisTensors) -> Array:
    """The pairs' differences multiplied under M."""
    products: Array = (axis.states[:, 0] - axis.states[:, 1]) @ axis.duals.T
    return (products + products.T) / 2


def held_out_gaps(gram: Array, signs: Array) -> Array:
    """Each pair's gap in projection, on the axis fitted to all other pairs.

    Each row of `signs` is one labelling: +1 keeps a pair, -1 swaps its sides, and 0 drops it.
    """
    norms = np.sqrt(np.diag(gram))
    toward_others = signs * (signs @ (gram / np.outer(norms, norms))) - signs**2
    total = (toward_others + signs**2).sum(axis=1, keepdims=True)
    others_norm = np.sqrt(np.maximum(total - 2 * toward_others - signs**2, _TINY))
    gaps: Array = norms * toward_others / others_norm
    return gaps


def effect_size(gaps: Array) -> Array:
    """d_z along the last axis."""
    sizes: Array = gaps.mean(axis=-1) / np.maximum(gaps.std(axis=-1, ddof=1), _TINY)
    return sizes


def separation(gram: Array) -> Estimate:
    """Held-out d_z.

    The gaps share most of their axis, so a t interval on them is too narrow. The jackknife fits
    the axis again; its error is floored at that under no effect, where the variance is doubled.
    """
    n = len(gram)
    if n < _MIN_PAIRS:
        return Estimate(math.nan, n)
    value = float(effect_size(held_out_gaps(gram, np.ones((1, n))))[0])
    if n == _MIN_PAIRS:
        return Estimate(value, n)
    kept = ~np.eye(n, dtype=bool)
    without_each = effect_size(held_out_gaps(gram, kept.astype(np.float64))[kept].reshape(n, n - 1))
    error = math.sqrt(max((n - 1) * without_each.var(), (2 + value**2 / 2) / n))

    def bounds(error_rate: float) -> Bounds:
        reach = t_quantile(error_rate, n) * error
        return value - reach, value + reach

    return Estimate(value, n, bounds)


def separation_p(gram: Array) -> Estimate:
    """The one-sided p of held-out d_z when sides are swapped at random and the axis refitted."""
    n = len(gram)
    if n < _MIN_PAIRS:
        return Estimate(math.nan, n)
    signs = np.random.default_rng(0).choice([-1.0, 1.0], size=(RESAMPLES + 1, n))
    signs[0] = 1
    sizes = effect_size(held_out_gaps(gram, signs))
    return Estimate(float(np.mean(sizes >= sizes[0] - 1e-9 * abs(sizes[0]))), n)


def separation_in_sample(gram: Array) -> Estimate:
    """d_z on the axis fitted to all pairs. It has no interval, since it estimates nothing."""
    n = len(gram)
    if n < _MIN_PAIRS:
        return Estimate(math.nan, n)
    return Estimate(float(effect_size(gram @ (1 / np.sqrt(np.diag(gram))))), n)
