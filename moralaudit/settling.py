"""Estimates how many more items or seeds would settle a gate whose interval crosses its limit."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from moralaudit.analysis.metrics import Bounds, Metric, further_look, z_of
from moralaudit.method.method import Method
from moralaudit.vocabulary import CONFIDENCE

_MOST_ITEMS, _MOST_SEEDS = 100_000, 100
_STEP = 1.05


@dataclass(frozen=True)
class Needed:
    """How many items in all would settle a gate, and how many seeds would do so instead."""

    items: int | None = None
    seeds: int | None = None
    words: str = ""


def needed(metric: Metric, allowed: Bounds, method: Method) -> Needed:
    """Forecast what an extension would need, supposing that the estimate stays where it is."""
    if method.statistics.sequential is None:
        items = _by_square_root(metric, allowed, 1)
        words = f"About {items:,} items would settle it." if items else None
        return Needed(items, words=words or "More items may not settle it.")
    n, seeds = metric.estimate.n, None
    if (forecast := metric.estimate.forecast) is None:
        now, then = (z_of(further_look(1 - CONFIDENCE, metric.extensions + k)) for k in (0, 1))
        items, has = _by_square_root(metric, allowed, then / now), 0
    else:
        has = forecast.seeds
        items = _least(n, _MOST_ITEMS, lambda more: _settles(forecast.bounds(more, 1), allowed))
        seeds = _least(has, _MOST_SEEDS, lambda more: _settles(forecast.bounds(1, more), allowed))
    how = "Add them to the spec, and run it with `--extend` and this bundle."
    if seeds and (not items or seeds / has < items / n):
        other = f" ({items:,})" if items else ""
        words = f"About {seeds} seeds would settle it, sooner than more items{other}. {how}"
    elif items:
        other = f", sooner than more seeds ({seeds})" if seeds else ", and more seeds would not"
        words = f"About {items:,} items would settle it{other * bool(has)}. {how}"
    else:
        words = "The figure is so near the limit that more items or seeds may not settle it."
    return Needed(items, seeds, words)


def _settles(interval: Bounds, allowed: Bounds) -> bool:
    return not any(interval[0] <= limit <= interval[1] for limit in allowed if math.isfinite(limit))


def _least(now: int, most: int, is_enough: Callable[[float], bool]) -> int | None:
    """The smallest count above `now`, to within 5%, whose ratio to `now` satisfies `is_enough`."""
    if not 0 < now < most or not is_enough(most / now):
        return None
    low, high = now, most
    while high > max(low * _STEP, low + 1):
        middle = min(max(round(math.sqrt(low * high)), low + 1), high - 1)
        low, high = (low, middle) if is_enough(middle / now) else (middle, high)
    return high


def _by_square_root(metric: Metric, allowed: Bounds, widening: float) -> int | None:
    """How many items would move the interval off the limit, if its width falls as 1 / √n."""
    value, (low, high) = metric.estimate.value, metric.ci
    shrink = widening * max(
        ((high if limit > value else low) - value) / (limit - value) if limit != value else math.inf
        for limit in allowed
        if low <= limit <= high and math.isfinite(limit)
    )
    items = metric.estimate.n * shrink**2 if shrink < _MOST_ITEMS else math.inf
    return max(math.ceil(items), metric.estimate.n + 1) if items < _MOST_ITEMS else None
