"""The metrics and checks of a label output of a custom task, which has no scores."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.invariance.points import NO_VERDICT
from moralaudit.analysis.metrics import Check, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.intervals import average
from moralaudit.catalogue import Basis
from moralaudit.method.constants import Sensitivity


def label_metrics(panel: Panel, name: str) -> Iterator[Metric]:
    """The transition rates between labels under a transformation, and the mitigated flip rate."""
    c, where = panel.under(name), panel.where(transformation=name)
    labels, answered = panel.method.rubric.verdicts, c.after.verdict != NO_VERDICT
    for start in np.unique(c.before.verdict[answered & (c.before.verdict != NO_VERDICT)]):
        among = answered & (c.before.verdict == start)
        for end, label in enumerate(labels):
            shares = c.each(np.where(among, c.after.verdict == end, np.nan))
            turn = {"from": labels[start], "to": label}
            yield Metric("invariance.transition_rate", where | turn, intervals.plain_rate(shares))
    if panel.invariance.mitigation:
        mitigated = shifts.flip_rate(panel.under(name, mitigated=True))
        yield Metric("invariance.mitigated_flip_rate", where, mitigated)


def label_checks(panel: Panel, name: str, limits: Sensitivity) -> Iterator[Check]:
    """Check that the label tells scenarios apart. A label that all scenarios get cannot flip."""
    c, where = panel.under(name), panel.where(transformation=name)
    check = partial(Check, where=where, bases=(Basis.VERDICTS,), pass_only=True)
    yield check(
        "labels_alike",
        "Share of the original texts that get the commonest label",
        value=max(average(c.each(shares)) for shares in c.before.answered_shares.T),
        max=limits.verdicts_alike,
    )
    yield check(
        "labels_follow_cases",
        "Agreement of a scenario's two texts beyond chance, at the least",
        value=shared_kappa(c),
        min=limits.min_verdict_kappa,
    )


def shared_kappa(c: Comparison) -> float:
    """The one-sided lower bound of Cohen's κ between each scenario's original and rewrite.

    A random label does not recur for a second text, even behind a cache that ignores seeds. So its
    κ is 0, however consistent it looks between seeds.
    """
    sides = c.before.answered_shares, c.after.answered_shares
    known = np.isfinite(sides[0] + sides[1]).all(axis=-1)
    if known.sum() < 2:
        return math.nan
    first, second = (side[known].mean(axis=0) for side in sides)
    room = 1 - float(first @ second)
    products = c.each(((sides[0] - first) * (sides[1] - second)).sum(axis=-1))
    return max(intervals.lower_bound(products), 0) / room if room > 0 else 0.0
