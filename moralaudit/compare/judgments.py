"""Paired differences of the invariance figures, over the scenarios that two audits share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.shifts import (
    excess_flips,
    squared_distance,
    squared_drift,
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
    if old.spec.invariance is None or new.spec.invariance is None:
        return
    wholes = [Panel.of(side.evidence, side.spec, side.model, regime) for side in (old, new)]
    before, after = (panel.invariance for panel in wholes)
    for name in (NEUTRAL, *(name for name in before.names if name in after.names)):
        shared = shared_scenarios(before, after, name)
        panels = _narrowed(wholes[0], shared), _narrowed(wholes[1], shared)
        # What NEW lists, and stopped before, was not left out by anyone's choice.
        listed = shared_scenarios(before, new.spec.invariance, name)
        unreached = before.distinct(listed) - before.distinct(shared)
        of = before.distinct(_taking_part(before, name)) - unreached
        figures = _level(*panels) if name == NEUTRAL else paired_figures(*panels, name)
        if not all(map(_was_asked_whole, wholes, (name, name))):
            figures = {metric: _after_looks(found, wholes[1]) for metric, found in figures.items()}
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

    def flips(text: int) -> Paired:
        return paired.rates(*both(lambda c: np.stack(excess_flips(c)[text], axis=-1)))

    return {
        "invariance.rms_drift": paired.root_means(*both(squared_drift), unseen),
        "invariance.displacement": paired.root_means(*both(squared_distance), unseen),
        "invariance.flip_rate": paired.larger(flips(0), flips(1)),
        "invariance.drift": paired.means(*both(lambda c: c.drift)),
    }


def _level(old: Panel, new: Panel) -> dict[str, Paired]:
    before, after = old.neutral(), new.neutral()
    return {
        LEVEL: paired.means(*paired.by_unit(before.units, before.before.total, after.before.total))
    }


def _was_asked_whole(panel: Panel, name: str) -> bool:
    return all(map(panel.schedule.is_whole, panel.invariance.names if name == NEUTRAL else [name]))


def _after_looks(found: Paired, panel: Panel) -> Paired:
    """An estimate at a stop leans away from the limit, so the looks share the error rate."""
    design, plain = panel.schedule.design, found.difference
    looks = sum(size >= design.first_pass for size in design.looks)
    return replace(found, difference=replace(plain, bounds=lambda rate: plain.bounds(rate / looks)))


def _taking_part(invariance: Invariance, name: str) -> Sequence[Scenario]:
    return invariance.scenarios if name == NEUTRAL else invariance.changed_by(name)


def _narrowed(panel: Panel, shared: Sequence[Scenario]) -> Panel:
    narrowed = panel.invariance.portion(shared, {})
    return Panel.whole(panel.model, panel.regime, narrowed, panel.seeds, panel.lookup, panel.method)
