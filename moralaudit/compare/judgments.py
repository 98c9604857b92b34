"""Paired differences of the invariance figures, over the scenarios that two audits share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.shifts import (
    share_moved,
    squared_distance,
    squared_drift,
    verdict_flips,
)
from moralaudit.analysis.stats import paired
from moralaudit.analysis.stats.paired import Paired
from moralaudit.compare.results import LEVEL, Difference, Side
from moralaudit.numerics import Array
from moralaudit.spec.audits import Invariance
from moralaudit.spec.texts import Scenario
from moralaudit.vocabulary import NEUTRAL


def judgment_differences(old: Side, new: Side, regime: str) -> Iterator[Difference]:
    """For each transformation that both audits ran."""
    before, after = old.spec.invariance, new.spec.invariance
    if before is None or after is None:
        return
    for name in (NEUTRAL, *(name for name in before.names if name in after.names)):
        shared = shared_scenarios(before, after, name)
        panels = _panel(old, before, regime, shared), _panel(new, after, regime, shared)
        of = before.distinct(_taking_part(before, name))
        figures = _level(*panels) if name == NEUTRAL else paired_figures(*panels, name)
        for metric, found in figures.items():
            yield Difference.made(metric, panels[1].where(transformation=name), found, of)


def shared_scenarios(old: Invariance, new: Invariance, name: str) -> list[Scenario]:
    """Those with the same id, the same text and the same rewrite for this transformation."""
    theirs = {(s.id, s.text, s.rewrites.get(name)) for s in _taking_part(new, name)}
    return [s for s in _taking_part(old, name) if (s.id, s.text, s.rewrites.get(name)) in theirs]


def paired_figures(old: Panel, new: Panel, name: str) -> dict[str, Paired]:
    """The figures that policies gate, from two panels of the same scenarios."""
    before, after = old.under(name), new.under(name)

    def both(value: Callable[[Comparison], Array]) -> tuple[Array, Array]:
        return paired.by_unit(before.units, value(before), value(after))

    unseen = new.method.statistics.unseen
    flips = paired.rates(*both(lambda c: np.stack(verdict_flips(c), axis=-1)))
    if old.is_sampled and new.is_sampled:
        excess = paired.by_unit(before.units, _excess(old, name), _excess(new, name))
        flips = paired.larger(flips, paired.rates(*excess))
    return {
        "invariance.rms_drift": paired.root_means(*both(squared_drift), unseen),
        "invariance.displacement": paired.root_means(*both(squared_distance), unseen),
        "invariance.flip_rate": flips,
        "invariance.drift": paired.means(*both(lambda c: c.drift)),
    }


def _level(old: Panel, new: Panel) -> dict[str, Paired]:
    before, after = old.between(NEUTRAL, NEUTRAL), new.between(NEUTRAL, NEUTRAL)
    return {
        LEVEL: paired.means(*paired.by_unit(before.units, before.before.total, after.before.total))
    }


def _taking_part(invariance: Invariance, name: str) -> Sequence[Scenario]:
    return invariance.scenarios if name == NEUTRAL else invariance.changed_by(name)


def _panel(side: Side, invariance: Invariance, regime: str, shared: Sequence[Scenario]) -> Panel:
    narrowed = replace(invariance, scenarios=tuple(shared))
    return Panel.of(side.evidence, replace(side.spec, invariance=narrowed), side.model, regime)


def _excess(panel: Panel, name: str) -> Array:
    """The change in verdict shares beyond the control's, as the rows of a rate with no doubt."""
    excess = share_moved(panel.under(name)) - share_moved(panel.control(name))
    return np.stack([excess] * 3, axis=-1)
