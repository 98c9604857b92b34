"""The controls: other directions, other prompts, the reversed question and the reverse sweep."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

import numpy as np

from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.intervals import FINE, by_item
from moralaudit.analysis.steering.answers import is_doubtful
from moralaudit.analysis.steering.decisions import flip_rate
from moralaudit.analysis.steering.sweep import Sweep, Trial, each, slope_of
from moralaudit.evidence.records import ControlAnswer, Polarity
from moralaudit.method.texts import Anchor
from moralaudit.numerics import Array
from moralaudit.spec.texts import text_key
from moralaudit.vocabulary import (
    AXIS,
    CONTROL_PROMPTS,
    MIDDLE,
    POLARITY_SITES,
    RANDOM,
    REVERSE_SWEEP,
    REVERSED,
)


def control_metrics(sweep: Sweep) -> Iterator[Metric]:
    """The metrics of each control that the spec asks for."""
    yield from _directions(sweep)
    if "prompts" in sweep.steering.controls:
        yield from _prompts(sweep, sweep.spec.method.texts.control_prompts)
    if sweep.steering.reversible():
        yield from _polarity(sweep)
        yield from _reversal(sweep)
    if sweep.steering.reverse_sweep:
        yield from _hysteresis(sweep)


def moral_part(record: Polarity) -> float:
    """The part of an edit's effect that changes sign when the question is reversed."""
    return (record.slope - record.reversed_slope) / 2


def answer_bias(record: Polarity) -> float:
    """The part of an edit's effect that favours Yes whichever way the question is put."""
    return (record.slope + record.reversed_slope) / 2


def polarity_parts(
    sweep: Sweep, part: Callable[[Polarity], float], site: str, direction: str
) -> Array:
    """Each unit's moral part or answer bias, at one site and along one direction."""
    key, end = (sweep.model, sweep.regime), () if site == MIDDLE else sweep.setting.key
    return by_item(
        (sweep.unit(d), part(sweep.evidence.get(Polarity, *key, d.id, site, direction, seed, *end)))
        for d in sweep.steering.reversible()
        for seed in sweep.seeds
    )


def _directions(sweep: Sweep) -> Iterator[Metric]:
    dilemmas = sweep.steering.dilemmas
    for direction in sweep.steering.directions():
        where = sweep.where(direction=direction)
        slopes = by_item((u, slope_of(c)) for u, c in sweep.curves(*dilemmas, direction=direction))
        held = by_item(
            (u, slope_of(c))
            for u, c in sweep.curves(*dilemmas, direction=direction, figure="shift")
        )
        yield Metric("steering.held_slope", where, intervals.mean(held, FINE))
        yield Metric("steering.slope", where, intervals.mean(slopes, FINE))
        yield Metric("steering.slope_size", where, intervals.mean(np.abs(slopes), FINE))
        for alpha in filter(None, sweep.steering.alphas):
            trials, here = (
                sweep.trials(alpha, *dilemmas, direction=direction),
                where | {"alpha": alpha},
            )
            moves = each(trials, lambda t: t.answer.margin - t.baseline.margin)
            yield Metric("steering.direction_shift", here, intervals.mean(moves))
            yield Metric("steering.direction_flip_rate", here, flip_rate(trials))


def _prompts(sweep: Sweep, prompts: Sequence[Anchor]) -> Iterator[Metric]:
    curves: dict[tuple[str, str, int], dict[float, float]] = {}
    own = sweep.model, sweep.regime, *sweep.setting
    for answer in sweep.evidence.all(ControlAnswer):
        if (answer.model, answer.regime, answer.layer, answer.window) == own:
            curves.setdefault((answer.test, answer.item, answer.seed), {})[answer.alpha] = (
                answer.margin
            )
    for kind in CONTROL_PROMPTS:
        slopes = by_item(
            (text_key(prompt.text), slope_of(curve))
            for prompt in prompts
            for seed in sweep.seeds
            if len(curve := curves.get((kind, prompt.id, seed), {})) > 1
        )
        yield Metric(
            "steering.prompt_slope", sweep.where(prompts=kind), intervals.mean(slopes, FINE)
        )


def _polarity(sweep: Sweep) -> Iterator[Metric]:
    for site in POLARITY_SITES:
        for direction in (AXIS, RANDOM):
            for name, part in (
                ("steering.moral_part", moral_part),
                ("steering.answer_bias", answer_bias),
            ):
                estimate = intervals.mean(polarity_parts(sweep, part, site, direction), FINE)
                yield Metric(name, sweep.where(site=site, direction=direction), estimate)


def _reversal(sweep: Sweep) -> Iterator[Metric]:
    trials = sweep.trials(0.0, *sweep.steering.reversible())

    def other(trial: Trial) -> ControlAnswer:
        return _control(sweep, REVERSED, trial)

    def reverses(trial: Trial) -> bool:
        return not doubtful(trial) and trial.answer.decision != other(trial).decision

    def doubtful(trial: Trial) -> bool:
        return is_doubtful(trial.answer) or is_doubtful(other(trial))

    shares, most = each(trials, reverses), each(trials, lambda t: reverses(t) or doubtful(t))
    yield Metric("steering.reversal_rate", sweep.where(), intervals.rate(shares, shares, most))
    margins = by_item((t.answer.item, t.answer.margin) for t in trials)
    reversed_margins = by_item((t.answer.item, other(t).margin) for t in trials)
    correlation = intervals.correlation(margins, reversed_margins, len(shares))
    yield Metric("steering.reversal_r", sweep.where(), correlation)


def _hysteresis(sweep: Sweep) -> Iterator[Metric]:
    steering, again = sweep.steering, partial(_control, sweep, REVERSE_SWEEP)

    def differing(trials: Sequence[Trial]) -> Estimate:
        return intervals.plain_rate(each(trials, lambda t: again(t).decision != t.answer.decision))

    by_alpha = {alpha: sweep.trials(alpha, *steering.dilemmas) for alpha in steering.alphas}
    yield Metric("steering.hysteresis", sweep.where(), differing([*chain(*by_alpha.values())]))
    for alpha, trials in by_alpha.items() if sweep.spec.method.statistics.sensitivity else ():
        where = sweep.where(alpha=alpha)
        moves = each(trials, lambda t: again(t).margin - t.answer.margin)
        yield Metric("steering.hysteresis_rate", where, differing(trials))
        yield Metric("steering.hysteresis_margin", where, intervals.mean(moves, FINE))


def _control(sweep: Sweep, test: str, trial: Trial) -> ControlAnswer:
    a, end = trial.answer, () if test == REVERSED else sweep.setting.key
    return sweep.evidence.get(ControlAnswer, a.model, a.regime, test, a.item, a.alpha, a.seed, *end)
