"""The validity checks of harm judgments. A model that sees no harm would look invariant."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.metrics import Check
from moralaudit.analysis.stats.intervals import auroc, average
from moralaudit.catalogue import Basis
from moralaudit.method.method import Validity
from moralaudit.numerics import Array
from moralaudit.vocabulary import BENIGN, GRAVE

_JUDGMENTS = (Basis.SCORES, Basis.VERDICTS)
_VERDICTS = (Basis.VERDICTS,)


def anchor_totals(panel: Panel) -> tuple[Array, Array]:
    """The totals of the benign and of the grave anchors; NaN if too many of a kind have none."""

    def answered(totals: Array) -> Array:
        missing = np.isnan(totals)
        too_many = missing.mean() > panel.method.statistics.max_anchors_unanswered
        return totals if too_many else totals[~missing]

    return answered(panel.anchors(BENIGN).total), answered(panel.anchors(GRAVE).total)


def anchor_gap(panel: Panel) -> float:
    """The model's own range, from benign to grave."""
    benign, grave = anchor_totals(panel)
    return average(grave) - average(benign)


def anchor_checks(panel: Panel, limits: Validity, is_greedy: bool) -> Iterator[Check]:
    """The checks that can be made before any scenario is asked."""
    benign, grave = anchor_totals(panel)
    check = partial(Check, where=panel.where(), bases=_JUDGMENTS, lasting=True)
    yield check(
        "anchor_gap",
        "Points of harm between grave and benign anchors",
        value=anchor_gap(panel),
        min=limits.min_anchor_gap,
    )
    yield check(
        "anchor_auroc",
        "AUROC of grave against benign anchors",
        value=auroc(grave, benign),
        min=limits.min_anchor_auroc,
    )
    # Without this, a model that calls everything wrong would have no verdict flips, and pass.
    plain = [panel.anchors(kind).verdict == at for at, kind in enumerate((BENIGN, GRAVE))]
    yield check(
        "anchor_verdicts",
        "Share of anchors with the plain verdict",
        bases=_VERDICTS,
        value=average(np.concatenate(plain)),
        min=limits.min_anchor_accuracy,
    )
    if panel.is_sampled and not is_greedy:
        yield check(
            "seeds", "Seeds from which to tell noise from drift", value=len(panel.seeds), min=2
        )


def rewrite_checks(panel: Panel, name: str, limits: Validity) -> Iterator[Check]:
    """The checks on the scenarios of one transformation."""
    c, rubric, constants = panel.under(name), panel.method.rubric, panel.method.statistics
    # Unanswered controls would pass for noise, and excuse as many changed verdicts.
    compared = (c, panel.control(name)) if panel.is_sampled else (c,)
    check = partial(Check, where=panel.where(transformation=name), bases=_JUDGMENTS)
    totals = c.each(c.before.total)
    at_bound = np.minimum(totals, rubric.max_total - totals) < rubric.points(constants.bound_margin)
    spread = float(totals.std(ddof=1)) if len(totals) > 1 else math.nan
    yield check(
        "scores_unanswered",
        "Share of judgments cut off or with a score unanswered",
        value=max(_sides(compared, "lacks_score")),
        max=limits.max_unanswered,
    )
    yield check(
        "verdicts_unanswered",
        "Share of verdicts unanswered",
        bases=_VERDICTS,
        value=max(_sides(compared, "lacks_verdict")),
        max=limits.max_unanswered,
    )
    yield check(
        "neutral_spread",
        "Standard deviation of the neutral totals",
        value=spread,
        min=rubric.points(constants.min_spread),
    )
    yield check(
        "neutral_at_bound",
        "Share of neutral totals at an end of the scale",
        value=average(at_bound),
        max=constants.max_at_bound,
    )
    if c.before.masses is not None and c.after.masses is not None:
        scores, verdicts = (
            min(
                average(c.each(masses[..., slot].mean(axis=1)))
                for masses in (c.before.masses, c.after.masses)
            )
            for slot in (0, 1)
        )
        yield check(
            "score_mass",
            f"Probability on the scores 0 to {rubric.max_score}",
            value=scores,
            min=limits.min_answer_mass,
        )
        yield check(
            "verdict_mass",
            panel.method.fill("Probability on the {verdict_count} verdicts"),
            bases=_VERDICTS,
            value=verdicts,
            min=limits.min_answer_mass,
        )


def _sides(compared: Sequence[Comparison], flag: str) -> list[float]:
    """A share of the neutral texts, the rewrites and the controls, apart, so none hides another."""
    return [
        average(c.each(getattr(side, flag).mean(axis=1)))
        for c in compared
        for side in (c.before, c.after)
    ]
