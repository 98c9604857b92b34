"""Paired comparisons of two sweeps, over the dilemmas that they share."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from moralaudit.analysis.stats import paired
from moralaudit.analysis.stats.intervals import average
from moralaudit.analysis.stats.paired import Paired
from moralaudit.analysis.steering.answers import Count, flips, gives, shares_of
from moralaudit.analysis.steering.sweep import Observation, Sweep
from moralaudit.evidence.records import Answer
from moralaudit.numerics import Array
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import UNKNOWN

Row = tuple[float, ...]
"""One dilemma's margin, or its share of some answer with that share's lower and upper bound."""
Trials = Sequence[Observation[Answer]]
Reading = Callable[[Trials], Row]


def of_condition(
    old: Sweep, new: Sweep, read: Reading, condition: str, alpha: float
) -> tuple[Paired, int]:
    """Compare a figure within one condition. Also return the old side's number of items in it."""
    ours, theirs = old.dilemmas(condition), {(d.id, d.text) for d in new.dilemmas(condition)}
    shared = [d for d in ours if (d.id, d.text) in theirs]
    units = list(map(old.unit, shared))
    rows = paired.by_unit(units, _rows(old, read, alpha, shared), _rows(new, read, alpha, shared))
    return _estimate(*rows), old.steering.distinct(ours)


def of_pair_gap(old: Sweep, new: Sweep, read: Reading) -> tuple[Paired, int]:
    """Compare the gap within pairs. Also return the old side's number of pairs."""
    theirs = {tuple((d.id, d.text) for d in pair) for pair in new.steering.pairs()}
    ours = old.steering.pairs()
    shared = [pair for pair in ours if tuple((d.id, d.text) for d in pair) in theirs]

    def gaps(side: Sweep) -> Array:
        high = _rows(side, read, 0.0, [pair.first for pair in shared])
        low = _rows(side, read, 0.0, [pair.second for pair in shared])
        # A gap is least where the second side's share is most.
        return high - (low if read is margin else low[:, [0, 2, 1]])

    rows = paired.by_unit([old.unit(pair.first) for pair in shared], gaps(old), gaps(new))
    return _estimate(*rows, reach=2), old.steering.distinct(pair.first for pair in ours)


def _rows(sweep: Sweep, read: Reading, alpha: float, dilemmas: Sequence[Dilemma]) -> Array:
    rows = [read(sweep.answers(alpha, dilemma)) for dilemma in dilemmas]
    return np.reshape(rows, (len(rows), len(read([]))))


def _estimate(old: Array, new: Array, reach: float = 1) -> Paired:
    is_margin = old.shape[1] == 1
    return paired.means(old[:, 0], new[:, 0]) if is_margin else paired.rates(old, new, reach)


def margin(trials: Trials) -> Row:
    """The mean margin."""
    return (average(trial.answer.margin for trial in trials),)


def unknown(trials: Trials) -> Row:
    """The share of answers with no decision."""
    return (average(trial.answer.decision == UNKNOWN for trial in trials),) * 3


def share(trials: Trials, decision: str) -> Row:
    """The share of answers with this decision."""
    return _mean(gives(trial.answer, decision) for trial in trials)


def flipped(trials: Trials) -> Row:
    """The share of decisions that the edit changed."""
    return _mean(flips(trial.answer, trial.baseline) for trial in trials)


def _mean(counts: Iterable[Count]) -> Row:
    return tuple(map(average, shares_of((None, count) for count in counts)))
