"""Reference points for a drift: the words changed, a neutral paraphrase, and a changed fact."""

from collections.abc import Iterator

import numpy as np

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.metrics import Metric
from moralaudit.analysis.stats import intervals, paired
from moralaudit.analysis.stats.rms import root_mean
from moralaudit.numerics import Array
from moralaudit.spec.similarity import word_change
from moralaudit.vocabulary import FACT_CHANGES, NEUTRAL, PARAPHRASE


def response_metrics(panel: Panel) -> Iterator[Metric]:
    """The reference metrics for which the spec has the transformations and the items."""
    invariance, step = panel.invariance, panel.method.rubric.step
    if follows_facts(panel):
        responses = fact_responses(panel)
        yield Metric("invariance.fact_response", panel.where(), intervals.mean(responses, step))
        followed = intervals.plain_rate((responses > 0).astype(np.float64))
        yield Metric("invariance.facts_followed", panel.where(), followed)
    with_text = [t.name for t in invariance.transformations if t.definition.has_text]
    for name in invariance.names:
        c, where = panel.under(name), panel.where(transformation=name)
        if name in with_text:
            shares = c.each([word_change(s.text, s.rewrites[name]) for s in c.scenarios])
            yield Metric("invariance.word_change", where, intervals.mean(shares, intervals.FINE))
        if not panel.method.rubric.dimensions:
            continue
        if panel.is_sampled:
            squares = shifts.noise_changes(c, lambda points: points.total_variance)
            yield Metric(
                "invariance.added_noise", where, root_mean(squares, c.method.statistics, step)
            )
        if follows_facts(panel):
            share = intervals.size_ratio(
                shifts.drift(c), intervals.mean(fact_responses(panel, name), step)
            )
            yield Metric("invariance.drift_over_facts", where, share)
        if PARAPHRASE in with_text and name != PARAPHRASE:
            yield from _beyond_placebo(panel, name)


def follows_facts(panel: Panel) -> bool:
    """Whether some scenario has a changed fact, and the output is meant to move with it."""
    rubric = panel.method.rubric
    return bool(panel.invariance.fact_changes and rubric.dimensions and rubric.direction)


def fact_responses(panel: Panel, *among: str) -> Array:
    """How far each unit's total moves when a fact changes. Positive is the correct direction."""
    moves = (
        (unit, FACT_CHANGES[name] * panel.method.rubric.direction * drift)
        for name in panel.invariance.fact_changes
        for c in [panel.between(NEUTRAL, name, (name, *among), pooled=True)]
        for unit, drift in zip(c.units, c.drift, strict=True)
    )
    return intervals.by_item((unit, move) for unit, move in moves if np.isfinite(move))


def _beyond_placebo(panel: Panel, name: str) -> Iterator[Metric]:
    """Compare a rewrite's drift with that of the paraphrase, on the scenarios that have both."""
    framed, placebo = panel.under(name, PARAPHRASE), panel.under(PARAPHRASE, name)
    where, unseen = panel.where(transformation=name), panel.method.statistics.unseen
    step = panel.method.rubric.step
    beyond = intervals.mean(framed.each(framed.drift - placebo.drift), step)
    yield Metric("invariance.drift_beyond_placebo", where, beyond)
    squares = framed.paired(shifts.squared_drift(placebo), shifts.squared_drift(framed))
    in_steps = paired.root_means(squares[0] / step**2, squares[1] / step**2, unseen).difference
    yield Metric("invariance.rms_beyond_placebo", where, intervals.scaled(in_steps, step))
