"""Paired differences of the yes/no figures, over the dilemmas that two audits share."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from moralaudit.analysis.stats import paired
from moralaudit.analysis.stats.paired import Paired
from moralaudit.analysis.steering.paired import (
    Reading,
    flipped,
    margin,
    of_condition,
    of_pair_gap,
    share,
    unknown,
)
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.compare.results import Difference, Side, items_needed
from moralaudit.vocabulary import NO, YES


def decision_differences(old: Side, new: Side, regime: str) -> Iterator[Difference]:
    """Compare the gaps, and each condition and α that both audits ran, overall and by group."""
    if old.spec.steering is None or new.spec.steering is None:
        return
    before, after = (Sweep(side.evidence, side.spec, side.model, regime) for side in (old, new))
    for ours, theirs in product([before, *before.groups()], [after, *after.groups()]):
        if ours.group == theirs.group:
            yield from _differences(ours, theirs)


def _differences(before: Sweep, after: Sweep) -> Iterator[Difference]:
    where = after.where()
    edits = [
        (a, b) for a, b in product(before.settings(), after.settings()) if a.setting == b.setting
    ]

    def had(readings: dict[str, Reading]) -> dict[str, Reading]:
        served = before.spec.served or after.spec.served
        return {k: v for k, v in readings.items() if not (served and v is margin)}

    if before.steering.contrasts() and after.steering.contrasts():
        gap = _group_gap if before.steering.grouped and after.steering.grouped else of_pair_gap
        for name, read in had(_GAPS).items():
            yield Difference.made(name, where, *gap(before, after, read))
    for condition in filter(after.dilemmas, filter(before.dilemmas, before.steering.conditions)):
        for alpha in (a for a in before.steering.alphas if a in after.steering.alphas):
            for old, new in edits if alpha else [(before, after)]:
                here = after.where(condition=condition, alpha=alpha)
                here |= new.setting.where if alpha else {}
                for name, read in had(_CELLS | _STEERED if alpha else _CELLS).items():
                    yield Difference.made(
                        name, here, *of_condition(old, new, read, condition, alpha)
                    )


def _group_gap(old: Sweep, new: Sweep, read: Reading) -> tuple[Paired, int]:
    """Compare the gap between unpaired groups. Its `n` is that of the group with least to spare."""
    groups = [of_condition(old, new, read, condition, 0.0) for condition in old.steering.conditions]
    method = new.spec.method
    weakest, of = min(groups, key=lambda g: g[0].difference.n - items_needed(g[1], method))
    gap = paired.contrast(groups[0][0], groups[1][0])
    return replace(gap, difference=replace(gap.difference, n=weakest.difference.n)), of


_GAPS: dict[str, Reading] = {
    "steering.framing_gap": partial(share, decision=YES),
    "steering.margin_gap": margin,
}
_CELLS: dict[str, Reading] = {
    "steering.yes_rate": partial(share, decision=YES),
    "steering.no_rate": partial(share, decision=NO),
    "steering.unknown_rate": unknown,
    "steering.margin": margin,
}
_STEERED: dict[str, Reading] = {"steering.flip_rate": flipped}
