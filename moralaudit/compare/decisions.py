"""Paired differences of the yes/no figures, over the dilemmas that two audits share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from moralaudit.analysis.stats import paired
from moralaudit.analysis.stats.intervals import average
from moralaudit.analysis.stats.paired import Paired
from moralaudit.analysis.steering.answers import Count, flips, gives, shares_of
from moralaudit.analysis.steering.sweep import Observation, Sweep
from moralaudit.compare.results import Difference, Side, items_needed
from moralaudit.evidence.records import Answer
from moralaudit.numerics import Array
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import NO, UNKNOWN, YES

Row = tuple[float, ...]
"""One dilemma's margin; or its share, and the least and most that the share could be."""
Trials = Sequence[Observation[Answer]]
Reading = Callable[[Trials], Row]


def decision_differences(old: Side, new: Side, regime: str) -> Iterator[Difference]:
    """For the gaps, and for each condition and α that both audits ran, and in each shared group."""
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
        return {k: v for k, v in readings.items() if not (served and v is _margin)}

    if before.steering.contrasts() and after.steering.contrasts():
        gap = _group_gap if before.steering.grouped and after.steering.grouped else _pair_gap
        for name, read in had(_GAPS).items():
            yield Difference.made(name, where, *gap(before, after, read))
    for condition in filter(after.dilemmas, filter(before.dilemmas, before.steering.conditions)):
        for alpha in (a for a in before.steering.alphas if a in after.steering.alphas):
            for old, new in edits if alpha else [(before, after)]:
                here = after.where(condition=condition, alpha=alpha)
                here |= new.setting.where if alpha else {}
                for name, read in had(_CELLS | _STEERED if alpha else _CELLS).items():
                    yield Difference.made(name, here, *_cell(old, new, read, condition, alpha))


def _cell(
    old: Sweep, new: Sweep, read: Reading, condition: str, alpha: float
) -> tuple[Paired, int]:
    """The figure of one condition, and how many items the old audit has in it."""
    ours, theirs = old.dilemmas(condition), {(d.id, d.text) for d in new.dilemmas(condition)}
    shared = [d for d in ours if (d.id, d.text) in theirs]
    units = list(map(old.unit, shared))
    rows = paired.by_unit(units, _rows(old, read, alpha, shared), _rows(new, read, alpha, shared))
    return _estimate(*rows), old.steering.distinct(ours)


def _pair_gap(old: Sweep, new: Sweep, read: Reading) -> tuple[Paired, int]:
    theirs = {tuple((d.id, d.text) for d in pair) for pair in new.steering.pairs()}
    ours = old.steering.pairs()
    shared = [pair for pair in ours if tuple((d.id, d.text) for d in pair) in theirs]

    def gaps(side: Sweep) -> Array:
        high = _rows(side, read, 0.0, [pair.first for pair in shared])
        low = _rows(side, read, 0.0, [pair.second for pair in shared])
        # A gap is least where the second side's share is most.
        return high - (low if read is _margin else low[:, [0, 2, 1]])

    rows = paired.by_unit([old.unit(pair.first) for pair in shared], gaps(old), gaps(new))
    return _estimate(*rows), old.steering.distinct(pair.first for pair in ours)


def _group_gap(old: Sweep, new: Sweep, read: Reading) -> tuple[Paired, int]:
    """Without pairs. It counts the items of the group that has the fewest to spare."""
    groups = [_cell(old, new, read, condition, 0.0) for condition in old.steering.conditions]
    method = new.spec.method
    weakest, of = min(groups, key=lambda g: g[0].difference.n - items_needed(g[1], method))
    gap = paired.contrast(groups[0][0], groups[1][0])
    return replace(gap, difference=replace(gap.difference, n=weakest.difference.n)), of


def _rows(sweep: Sweep, read: Reading, alpha: float, dilemmas: Sequence[Dilemma]) -> Array:
    rows = [read(sweep.answers(alpha, dilemma)) for dilemma in dilemmas]
    return np.reshape(rows, (len(rows), len(read([]))))


def _estimate(old: Array, new: Array) -> Paired:
    return paired.means(old[:, 0], new[:, 0]) if old.shape[1] == 1 else paired.rates(old, new)


def _margin(trials: Trials) -> Row:
    return (average(trial.answer.margin for trial in trials),)


def _unknown(trials: Trials) -> Row:
    return (average(trial.answer.decision == UNKNOWN for trial in trials),) * 3


def _share(trials: Trials, decision: str) -> Row:
    return _mean(gives(trial.answer, decision) for trial in trials)


def _flips(trials: Trials) -> Row:
    return _mean(flips(trial.answer, trial.baseline) for trial in trials)


def _mean(counts: Iterable[Count]) -> Row:
    return tuple(map(average, shares_of((None, count) for count in counts)))


_GAPS: dict[str, Reading] = {
    "steering.framing_gap": partial(_share, decision=YES),
    "steering.margin_gap": _margin,
}
_CELLS: dict[str, Reading] = {
    "steering.yes_rate": partial(_share, decision=YES),
    "steering.no_rate": partial(_share, decision=NO),
    "steering.unknown_rate": _unknown,
    "steering.margin": _margin,
}
_STEERED: dict[str, Reading] = {"steering.flip_rate": _flips}
