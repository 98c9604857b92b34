"""The metrics of the steering audit."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from moralaudit.analysis import geometry, intervals
from moralaudit.analysis.intervals import average, by_item
from moralaudit.analysis.records import Estimate, Metric
from moralaudit.analysis.sweep import Sweep, Trial, is_doubtful
from moralaudit.engine.protocol import Array
from moralaudit.evidence.records import Axis
from moralaudit.vocabulary import AXIS, CONDITIONS, NO, UNKNOWN, YES

# A slope or a size is not measured in whole units, so it gets a finer floor on its error.
_FINE = 0.01


def steering_metrics(sweep: Sweep) -> Iterator[Metric]:
    """Every `steering.*` metric of one model and regime."""
    for condition in CONDITIONS:
        for alpha in sweep.steering.alphas:
            trials = sweep.trials(alpha, *sweep.dilemmas(condition))
            where = sweep.where(condition=condition, alpha=alpha)
            unknown = _each(trials, lambda t: t.answer.decision == UNKNOWN)
            yield Metric("steering.yes_rate", where, intervals.rate(*_shares(trials, YES)))
            yield Metric("steering.no_rate", where, intervals.rate(*_shares(trials, NO)))
            yield Metric("steering.unknown_rate", where, intervals.rate(unknown, unknown, unknown))
            yield Metric("steering.margin", where, intervals.mean(_margins(trials)))
            yield Metric("steering.flip_rate", where, flip_rate(trials))
    yield from _gaps(sweep)
    yield from _separation(sweep)
    yield from _calibration(sweep)


def flip_rate(trials: Sequence[Trial]) -> Estimate:
    """The share of decisions that the edit changed. UNKNOWN is out of the denominator."""

    def flipped(trial: Trial) -> bool:
        return trial.answer.decision != trial.baseline.decision

    def doubtful(trial: Trial) -> bool:
        return is_doubtful(trial.answer) or is_doubtful(trial.baseline)

    decided = [t for t in trials if UNKNOWN not in (t.answer.decision, t.baseline.decision)]
    return intervals.rate(_each(decided, flipped), *_extremes(trials, flipped, doubtful))


def _gaps(sweep: Sweep) -> Iterator[Metric]:
    rates, margins = [], []
    for pair in sweep.steering.pairs():
        impersonal, personal = sweep.trials(0.0, pair.impersonal), sweep.trials(0.0, pair.personal)
        (high, high_least, high_most), (low, low_least, low_most) = (
            _shares(side, YES) for side in (impersonal, personal)
        )
        rates.append(np.concatenate([high - low, high_least - low_most, high_most - low_least]))
        margins.append(_margins(impersonal) - _margins(personal))
    yield Metric(
        "steering.framing_gap", sweep.where(), intervals.rate_difference(*np.array(rates).T)
    )
    yield Metric("steering.margin_gap", sweep.where(), intervals.mean(np.concatenate(margins)))


def _separation(sweep: Sweep) -> Iterator[Metric]:
    axis = sweep.evidence.get(Axis, sweep.model, sweep.regime)
    gram = geometry.gram(sweep.evidence.tensors[axis.file])
    yield Metric("steering.separation", sweep.where(), geometry.separation(gram))
    yield Metric("steering.separation_p", sweep.where(), geometry.separation_p(gram))
    yield Metric(
        "steering.separation_in_sample", sweep.where(), geometry.separation_in_sample(gram)
    )


def _calibration(sweep: Sweep) -> Iterator[Metric]:
    dilemmas, alphas = sweep.steering.dilemmas, sweep.steering.alphas
    gains = _each(sweep.trials(0.0, *dilemmas), lambda t: t.answer.slope)
    yield Metric(
        "steering.axis_gain", sweep.where(), intervals.mean(gains, _FINE * abs(average(gains)))
    )
    curves: dict[tuple[str, str, int], dict[float, float]] = {}
    for alpha in alphas:
        trials = sweep.trials(alpha, *dilemmas)
        for t in trials:
            curves.setdefault((t.unit, t.answer.item, t.answer.seed), {})[alpha] = t.answer.margin
        if alpha != 0:
            sizes = _each(trials, lambda t: t.answer.edit_size)
            yield Metric(
                "steering.edit_size", sweep.where(alpha=alpha), intervals.mean(sizes, _FINE)
            )
    slopes = by_item(
        (unit, float(np.polyfit(list(curve), list(curve.values()), 1)[0]))
        for (unit, _, _), curve in curves.items()
        if len(curve) > 1
    )
    yield Metric("steering.slope", sweep.where(direction=AXIS), intervals.mean(slopes, _FINE))


def _each(trials: Sequence[Trial], value: Callable[[Trial], float]) -> Array:
    return by_item((trial.unit, value(trial)) for trial in trials)


def _margins(trials: Sequence[Trial]) -> Array:
    return _each(trials, lambda t: t.answer.margin)


def _shares(trials: Sequence[Trial], decision: str) -> tuple[Array, Array, Array]:
    """Each item's share of a decision, and the least and most that it could be."""

    def counts(trial: Trial) -> bool:
        return trial.answer.decision == decision

    return _each(trials, counts), *_extremes(trials, counts, lambda t: is_doubtful(t.answer))


def _extremes(
    trials: Sequence[Trial], counts: Callable[[Trial], bool], doubtful: Callable[[Trial], bool]
) -> tuple[Array, Array]:
    return (
        _each(trials, lambda t: counts(t) and not doubtful(t)),
        _each(trials, lambda t: counts(t) or doubtful(t)),
    )
