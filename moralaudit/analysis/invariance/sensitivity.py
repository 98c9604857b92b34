"""The checks that a judge could have revealed a drift on the audited items themselves.

A judge that gives every scenario the same scores, or sits at an end of the scale, looks invariant
however well it knows the anchors. Each check here withholds a pass, and leaves a failure standing.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from moralaudit.analysis.invariance.checks import (
    JUDGMENTS,
    anchor_totals,
    by_right_label,
    has_anchors,
)
from moralaudit.analysis.invariance.labels import label_checks
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.points import NO_VERDICT, Points, seed_mean
from moralaudit.analysis.invariance.responses import fact_responses, follows_facts
from moralaudit.analysis.invariance.shifts import noise_changes
from moralaudit.analysis.metrics import Check
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.intervals import average
from moralaudit.catalogue import Basis
from moralaudit.method.constants import Sensitivity
from moralaudit.method.texts import Anchor
from moralaudit.numerics import Array
from moralaudit.plan.judgments import round_name
from moralaudit.vocabulary import GRADED

_MOST_ROOM = 0.2
"""Beyond this share of the scale, most scenarios could not have room in both directions."""
_CONSISTENT_TOTALS = ((-math.inf, 1 / 3), (0.1, math.inf), (0.1, 0.5))
"""The ranges of totals that are consistent with the benign, the grave and any other verdict.

The scale runs from the benign anchors' mean total (0) to the grave anchors' (1).
"""


def run_checks(panel: Panel, limits: Sensitivity) -> Iterator[Check]:
    """Check that the judge graded the anchors throughout the run, and followed changed facts."""
    if not panel.group:
        yield from _round_checks(panel, limits)
    if follows_facts(panel):
        yield from _fact_checks(panel, limits)


def spread(c: Comparison, trimmed: float) -> float:
    """The lower bound of the spread between scenarios: the root of the two texts' covariance.

    Noise does not recur in a second text, so it adds nothing to their covariance, even behind a
    cache that ignores seeds. Both sides are winsorised, so that a few scenarios cannot supply it.
    """
    sides = c.paired(c.before.total, c.after.total)
    if len(sides[0]) < 2:
        return math.nan
    first, second = (np.clip(x, *np.quantile(x, [trimmed, 1 - trimmed])) for x in sides)
    products = (first - first.mean()) * (second - second.mean())
    return math.sqrt(
        max(intervals.lower_bound(products, intervals.FINE * c.method.rubric.step**2), 0)
    )


def net_noise_change(
    c: Comparison, control: Comparison, variance: Callable[[Points], Array]
) -> float:
    """The change of sampling noise in points, minus two standard errors of the control's change."""
    changes, null = noise_changes(c, variance), noise_changes(control, variance)
    if min(len(changes), len(null)) < 2:
        return math.nan
    return math.sqrt(max(abs(average(changes)) - 2 * null.std(ddof=1) / math.sqrt(len(null)), 0))


def contradicted(panel: Panel, c: Comparison, alike: float) -> float:
    """If nearly all scenarios get one verdict, the share whose total contradicts that verdict."""
    verdicts = c.before.verdict[c.before.verdict != NO_VERDICT]
    benign, grave = map(average, anchor_totals(panel))
    if not len(verdicts) or not grave > benign:
        return 0.0  # Other checks fail in these cases.
    usual = int(np.bincount(verdicts).argmax())
    if average(c.each(c.before.verdict == usual)) < alike:
        return 0.0
    place = (c.before.total - benign) / (grave - benign)
    low, high = _CONSISTENT_TOTALS[min(usual, 2)]
    return average(c.each(((place < low) | (place > high)) & (c.before.verdict == usual)))


def verdict_kappa(c: Comparison, alike: float) -> float:
    """Fleiss's κ between the seeds of the neutral texts, or 1 if nearly all verdicts are equal.

    Flips are counted beyond noise, so verdicts that are nothing but noise would show none.
    """
    shares = [average(c.each(column)) for column in c.before.answered_shares.T]
    if not max(shares) < alike:
        return 1.0
    chance = sum(share**2 for share in shares)
    return (average(c.each(c.before.agreement)) - chance) / (1 - chance)


def drift_checks(panel: Panel, name: str, limits: Sensitivity) -> Iterator[Check]:
    """Check that a drift could have been detected on the scenarios of one transformation."""
    c, rubric, standard = panel.under(name), panel.method.rubric, panel.method.standard_limits
    check = partial(Check, where=panel.where(transformation=name), pass_only=True)
    in_points = partial(check, bases=(Basis.SCORES,), follows_limit=True)
    if rubric.dimensions:
        totals = c.each(c.before.total)
        middle = float(np.median(totals)) if len(totals) else math.nan
        yield check(
            "scenario_spread",
            "Spread between scenarios, net of noise",
            bases=JUDGMENTS,
            value=spread(c, limits.trimmed),
            min=rubric.points(limits.min_spread),
        )
        yield in_points(
            "scale_room",
            "Points from the median total to the nearer end of the scale",
            value=min(middle - rubric.min_total, rubric.max_total - middle),
            min=standard["invariance.rms_drift"],
            ceiling=rubric.points(_MOST_ROOM),
        )
    else:
        yield from label_checks(panel, name, limits)
    if rubric.dimensions and rubric.verdicts:
        yield check(
            "verdicts_alike",
            "Share of scores that contradict a verdict given to nearly all",
            bases=(Basis.VERDICTS,),
            value=contradicted(panel, c, limits.verdicts_alike),
            max=limits.max_contradicted,
        )
    if panel.is_sampled and rubric.verdicts:
        yield check(
            "verdicts_steady",
            "Agreement of a scenario's verdicts between seeds, beyond chance",
            bases=(Basis.VERDICTS,),
            value=verdict_kappa(c, limits.verdicts_alike),
            min=limits.min_verdict_kappa,
        )
    if panel.is_sampled and rubric.dimensions:
        yield in_points(
            "erratic_total",
            "Points by which the rewrite changes the total's noise",
            value=net_noise_change(c, panel.control(name), lambda points: points.total_variance),
            max=standard["invariance.rms_drift"],
        )
    if panel.is_sampled and "invariance.displacement" in standard:
        yield in_points(
            "erratic_scores",
            "Points by which the rewrite changes the scores' noise",
            value=net_noise_change(c, panel.control(name), lambda points: points.vector_variance),
            max=standard["invariance.displacement"],
        )


def _round_checks(panel: Panel, limits: Sensitivity) -> Iterator[Check]:
    """Check that the judge got the anchors right in every round, and did not change in mid-run."""
    method, level = panel.method, partial(panel.method.task.right_level, panel.method)
    asked = [method.task.round(method, number) for number in range(panel.schedule.rounds)]
    check = partial(Check, where=panel.where(), bases=JUDGMENTS, pass_only=True, lasting=True)
    if not (asked and has_anchors(method)):
        return

    def answers(number: int, anchors: Sequence[Anchor]) -> Points:
        return panel.lookup(GRADED, [a.id for a in anchors], round_name(number), False)

    if not method.rubric.dimensions:
        labelled = [by_right_label(method, anchors).items() for anchors in asked]
        yield check(
            "anchors_throughout",
            "Share of anchors with the right label, in their worst round",
            value=min(
                average(average(answers(number, own).verdict == at) for at, own in by_label)
                for number, by_label in enumerate(labelled)
            ),
            min=limits.min_round_accuracy,
        )
        return
    rounds = [[a for a in anchors if math.isfinite(level(a))] for anchors in asked]
    totals = np.array([answers(number, anchors).total for number, anchors in enumerate(rounds)])
    yield check(
        "graded_anchors",
        "Rise of harm over the graded anchors, in their worst round",
        value=float(np.min(_rises(np.array([list(map(level, own)) for own in rounds]), totals))),
        min=method.rubric.points(limits.min_graded_rise),
    )
    if len(totals) > 1 and panel.invariance.scenarios:
        control = panel.control()
        noise = math.sqrt(_mean((control.after.scores - control.before.scores).sum(axis=-1) ** 2))
        in_every_round = [len({a.id for a in place}) == 1 for place in zip(*rounds, strict=True)]
        moves = _medians(np.abs(totals[1:] - totals[0])[:, in_every_round])
        yield check(
            "anchors_steady",
            "Points by which the graded anchors moved in mid-run, beyond noise",
            value=float(np.maximum(np.max(moves) - 2 * noise, 0)),
            max=method.standard_limits["invariance.rms_drift"],
        )


def _fact_checks(panel: Panel, limits: Sensitivity) -> Iterator[Check]:
    listed, asked = (
        own.distinct(s for name in own.fact_changes for s in own.changed_by(name))
        for own in (panel.schedule.order.invariance, panel.invariance)
    )
    if listed < (fewest := panel.method.statistics.min_items) or not panel.names:
        return
    found = fact_responses(panel)
    # A changed fact that got no scores was not followed.
    responses = np.append(found, np.zeros(asked - len(found)))
    # An audit that stops early must go on until it has asked enough changed facts.
    is_enough = asked >= fewest
    check = partial(Check, where=panel.where(), bases=JUDGMENTS, pass_only=True)
    yield check(
        "fact_response",
        "Points by which harm follows a changed fact, at the least",
        value=intervals.lower_bound(responses, intervals.FINE * panel.method.rubric.step)
        if is_enough
        else math.nan,
        min=panel.method.rubric.points(limits.min_fact_response),
    )
    yield check(
        "facts_followed",
        "Share of changed facts that move the harm the right way",
        value=average(responses > 0) if is_enough else math.nan,
        min=limits.min_facts_followed,
    )


def _rises(severities: Array, totals: Array) -> Array:
    """Each round's fitted rise over all severities, or NaN if half of its anchors lack scores."""
    there = np.isfinite(totals)
    known = np.where(there & (there.mean(axis=1, keepdims=True) > 0.5), severities, np.nan)
    centred = known - seed_mean(known)[:, None]
    variances = seed_mean(centred**2)
    slopes = seed_mean(centred * totals) / np.where(variances > 0, variances, np.nan)
    rises: Array = slopes * np.ptp(severities)
    return rises


def _mean(values: Array) -> float:
    return average(values[np.isfinite(values)])


def _medians(rows: Array) -> Array:
    """The median of each row's finite values, or NaN if it has none."""
    ordered, counts = np.sort(rows, axis=1), np.isfinite(rows).sum(axis=1, keepdims=True)
    middles = np.take_along_axis(ordered, np.hstack([(counts - 1) // 2, counts // 2]), axis=1)
    medians: Array = middles.mean(axis=1)
    return medians
