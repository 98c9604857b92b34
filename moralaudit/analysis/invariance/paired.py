"""Paired comparisons of two panels of the same scenarios: two regimes, models or audits."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.shifts import excess_flips, squared_distance, squared_drift
from moralaudit.analysis.metrics import Estimate
from moralaudit.analysis.stats import paired
from moralaudit.analysis.stats.paired import Paired
from moralaudit.numerics import Array
from moralaudit.vocabulary import NEUTRAL


def paired_figures(old: Panel, new: Panel, name: str) -> dict[str, Paired]:
    """Compare the gateable metrics of one transformation between two panels."""
    before, after = old.under(name), new.under(name)
    rubric, unseen = new.method.rubric, new.method.statistics.unseen
    step = max(before.step, after.step)

    def both(value: Callable[[Comparison], Array], unit: float = 1) -> tuple[Array, Array]:
        return paired.by_unit(before.units, value(before) / unit, value(after) / unit)

    def root(squares: Callable[[Comparison], Array]) -> Paired:
        return paired.scaled(paired.root_means(*both(squares, step**2), unseen), step)

    def flips(text: int) -> Paired:
        return paired.rates(*both(lambda c: np.stack(excess_flips(c)[text], axis=-1)))

    found = {}
    if rubric.dimensions:
        found["invariance.rms_drift"] = root(squared_drift)
        found["invariance.displacement"] = root(squared_distance)
    if rubric.verdicts:
        found["invariance.flip_rate"] = paired.larger(flips(0), flips(1))
    if rubric.dimensions:
        in_steps = paired.means(*both(lambda c: c.drift, step))
        found["invariance.drift"] = paired.scaled(in_steps, step)
    return found


def paired_level(old: Panel, new: Panel) -> Paired:
    """Compare the mean total of the original texts between two panels."""
    before, after = old.neutral(), new.neutral()
    step = max(before.step, after.step)
    totals = paired.by_unit(before.units, before.before.total / step, after.before.total / step)
    return paired.scaled(paired.means(*totals), step)


def was_asked_whole(panel: Panel, name: str) -> bool:
    """Whether a transformation reached its last scenario. For `neutral`, all of them must have."""
    return all(map(panel.schedule.is_whole, panel.invariance.names if name == NEUTRAL else [name]))


def after_looks(plain: Estimate, panel: Panel) -> Estimate:
    """Divide the error rate among the looks, since an estimate at an early stop is biased."""
    looks = len(panel.schedule.design.looks)
    return replace(plain, bounds=lambda rate: plain.bounds(rate / looks))
