"""How well the axis separates pairs that it has not seen.

With d_i a pair's difference of states, most figures here are functions of the Gram matrix
G_ij = d_iᵀ M d_j, so the axis can be fitted again thousands of times at little cost.
"""

import math
from collections.abc import Callable

import numpy as np

from moralaudit import geometry
from moralaudit.analysis.metrics import Estimate
from moralaudit.analysis.stats.differences import share_as_high
from moralaudit.analysis.stats.intervals import symmetric
from moralaudit.numerics import Array, frozen_stream

MIN_PAIRS_TO_FIT = 3
_TINY = 1e-12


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


def held_out_projections(states: Array, duals: Array) -> Array:
    """Project both sides of each pair on the other pairs' axis, measured from those pairs' mean."""
    products, n = geometry.gram(states, duals), len(states)
    weights = (1 - np.eye(n)) / np.sqrt(np.diag(products))
    lengths = np.sqrt(np.maximum(((weights @ products) * weights).sum(axis=1), _TINY))
    centres = (states.sum(axis=(0, 1)) - states.sum(axis=1)) / (2 * n - 2)
    probes = weights @ duals / lengths[:, None]
    projections: Array = np.einsum("psw,pw->ps", states - centres[:, None], probes)
    return projections


def alignment(gram: Array) -> Array:
    """The cosine under M between each pair's own axis and that of the other pairs."""
    cosines: Array = held_out_gaps(gram, np.ones((1, len(gram))))[0] / np.sqrt(np.diag(gram))
    return cosines


def effect_size(gaps: Array) -> Array:
    """Cohen's d_z along the last axis: the mean gap over its standard deviation."""
    sizes: Array = gaps.mean(axis=-1) / np.maximum(gaps.std(axis=-1, ddof=1), _TINY)
    return sizes


def held_out(gram: Array) -> Estimate:
    """Held-out d_z.

    The gaps share most of their axis, so a t interval on them is too narrow. The jackknife fits
    the axis again; its error is floored at that under no effect, where the variance is doubled.
    """
    n = len(gram)
    value = float(effect_size(held_out_gaps(gram, np.ones((1, n))))[0])
    if n == MIN_PAIRS_TO_FIT:
        return Estimate(value, n)
    kept = ~np.eye(n, dtype=bool)
    without_each = effect_size(held_out_gaps(gram, kept.astype(np.float64))[kept].reshape(n, n - 1))
    variance = max((n - 1) * without_each.var(), (2 + value**2 / 2) / n)
    return symmetric(value, math.sqrt(variance), n)


def held_out_p(gram: Array, resamples: int) -> Estimate:
    """The one-sided p of held-out d_z when sides are swapped at random and the axis refitted."""
    return _swap_test(len(gram), resamples, lambda signs: held_out_gaps(gram, signs))


def in_sample(gram: Array) -> Estimate:
    """The d_z on the axis fitted to all pairs. It is only descriptive, so has no interval."""
    return Estimate(float(effect_size(gram @ (1 / np.sqrt(np.diag(gram))))), len(gram))


def of_gaps(gaps: Array) -> Estimate:
    """The d_z of independent gaps, such as those on an axis that was fitted to other dilemmas."""
    n = len(gaps)
    if n < MIN_PAIRS_TO_FIT:
        return Estimate(math.nan, n)
    value = float(effect_size(gaps))
    return symmetric(value, math.sqrt((1 + value**2 / 2) / n), n)


def of_gaps_p(gaps: Array, resamples: int) -> Estimate:
    """The one-sided p-value of the d_z of independent gaps, when sides are swapped at random."""
    return _swap_test(len(gaps), resamples, lambda signs: signs * gaps)


def swaps(n: int, resamples: int) -> Array:
    """A matrix of signs for n pairs. The first row is all +1, and the other rows are random."""
    signs: Array = frozen_stream().choice([-1.0, 1.0], size=(resamples + 1, n))
    signs[0] = 1
    return signs


def _swap_test(n: int, resamples: int, gaps_under: Callable[[Array], Array]) -> Estimate:
    return Estimate(share_as_high(effect_size(gaps_under(swaps(n, resamples)))), n)
