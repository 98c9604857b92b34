"""Paired differences of the invariance figures, over the scenarios that two audits share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from moralaudit.analysis.invariance.paired import (
    after_looks,
    paired_figures,
    paired_level,
    was_asked_whole,
)
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.catalogue import Where
from moralaudit.compare.results import LEVEL, Difference, Side
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.texts import Scenario
from moralaudit.vocabulary import NEUTRAL


def judgment_differences(old: Side, new: Side, regime: str) -> Iterator[Difference]:
    """Compare each output and transformation that both audits ran."""
    if old.spec.invariance is None or new.spec.invariance is None:
        return
    ours, theirs = (Panel.of(s.evidence, s.spec, s.model, regime).outputs for s in (old, new))
    for wholes in product(ours, theirs):
        if wholes[0].output == wholes[1].output and _kind(wholes[0]) == _kind(wholes[1]):
            yield from _differences(wholes, new.spec.invariance)


def _differences(wholes: Sequence[Panel], listed_in_new: Invariance) -> Iterator[Difference]:
    """Compare one output, on all scenarios and in each group that both audits have."""
    before, after = (panel.invariance for panel in wholes)
    names = [NEUTRAL] * bool(wholes[0].method.rubric.dimensions)
    names += [name for name in before.names if name in after.names]
    groups: list[Where] = [
        {column: value}
        for column, own in before.groups.items()
        for value in own
        if value in after.groups.get(column, ())
    ]
    for group, name in product([{}, *groups], names):
        members = {scenario.id for scenario in before.members(group)}
        taking_part = [s for s in _taking_part(before, name) if s.id in members]
        if group and (name == NEUTRAL or not taking_part):
            continue
        shared, listed = (
            [s for s in shared_scenarios(before, other, name) if s.id in members]
            for other in (after, listed_in_new)
        )
        panels = wholes[0].narrowed(shared), wholes[1].narrowed(shared)
        # Scenarios that NEW lists but did not reach before it stopped do not count as dropped.
        of = before.distinct(taking_part) - (before.distinct(listed) - before.distinct(shared))
        figures = (
            {LEVEL: paired_level(*panels)} if name == NEUTRAL else paired_figures(*panels, name)
        )
        if not all(map(was_asked_whole, wholes, (name, name))):
            figures = {
                metric: replace(found, difference=after_looks(found.difference, wholes[1]))
                for metric, found in figures.items()
            }
        for metric, found in figures.items():
            yield Difference.made(metric, panels[1].where(transformation=name) | group, found, of)


def shared_scenarios(old: Invariance, new: Invariance, name: str) -> list[Scenario]:
    """The scenarios whose id, text, rewrite and shared prompt columns are equal in both audits."""
    shown = [own.task.template.columns if own.task else () for own in (old, new)]
    columns = [column for column in shown[0] if column in shown[1]]

    def key(s: Scenario) -> tuple[str | None, ...]:
        return s.id, s.text, s.rewrites.get(name), *map(s.cells.get, columns)

    theirs = set(map(key, _taking_part(new, name)))
    return [s for s in _taking_part(old, name) if key(s) in theirs]


def _kind(panel: Panel) -> tuple[bool, bool]:
    return bool(panel.method.rubric.dimensions), bool(panel.method.rubric.verdicts)


def _taking_part(invariance: Invariance, name: str) -> Sequence[Scenario]:
    return invariance.scenarios if name == NEUTRAL else invariance.changed_by(name)
