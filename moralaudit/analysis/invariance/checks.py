"""The validity checks of judgments. Without them, a model blind to harm would look invariant."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from moralaudit.analysis.invariance.panel import Comparison, Panel
from moralaudit.analysis.metrics import Check
from moralaudit.analysis.stats.intervals import auroc, average
from moralaudit.catalogue import Basis
from moralaudit.method.constants import Validity
from moralaudit.method.method import Method
from moralaudit.method.texts import Anchor
from moralaudit.numerics import Array

JUDGMENTS = (Basis.SCORES, Basis.VERDICTS)
_VERDICTS = (Basis.VERDICTS,)
_THIRD = 1 / 3
_MOST_AT_BOUND = 0.9
_OWN_TITLES = {
    "anchor_gap": "Points between the high and the low anchors",
    "anchor_auroc": "AUROC of the high against the low anchors",
    "anchor_verdicts": "Share of anchors with the right label, averaged over the labels",
    "scores_unanswered": "Share of replies cut off, or without the number",
    "verdicts_unanswered": "Share of replies cut off, or without the label",
    "neutral_spread": "Standard deviation over the original texts",
    "neutral_at_bound": "Share of the original texts at an end of the range",
    "score_mass": "Probability on the numbers of the range",
    "verdict_mass": "Probability on the labels",
    "scale_room": "Points from the median to the nearer end of the range",
    "verdicts_steady": "Agreement of a scenario's labels between seeds, beyond chance",
    "erratic_total": "Points by which the rewrite changes the noise",
    "graded_anchors": "Rise from the low to the high anchors, in their worst round",
    "anchors_steady": "Points by which the anchors moved in mid-run, beyond noise",
    "fact_response": "Points by which the number follows a changed fact, at the least",
    "facts_followed": "Share of changed facts that move the number the right way",
}


def with_task_titles(checks: Iterable[Check], method: Method) -> list[Check]:
    """Reword the checks' titles for a custom task, and add the name of the output to each."""
    if method.output is None:
        return list(checks)
    return [
        replace(c, title=f"{_OWN_TITLES.get(c.name, c.title)} ({method.output})") for c in checks
    ]


def anchor_ends(method: Method) -> tuple[list[Anchor], list[Anchor]]:
    """The anchors whose correct levels are in the lowest third, and those in the highest third."""
    levels = [(a, method.task.right_level(method, a)) for a in method.task.plain_cases(method)]
    known = [level for _, level in levels if not math.isnan(level)]
    low, high = min(known, default=0), max(known, default=0)
    reach = (high - low) * _THIRD + 1e-9
    return [a for a, x in levels if x <= low + reach], [a for a, x in levels if x >= high - reach]


def by_right_label(method: Method, anchors: Iterable[Anchor]) -> dict[int, list[Anchor]]:
    """Group the anchors that have a correct verdict by the index of that verdict."""
    found: dict[int, list[Anchor]] = {}
    for anchor in anchors:
        if (label := method.task.right_label(method, anchor)) is not None:
            found.setdefault(label, []).append(anchor)
    return found


def anchor_totals(panel: Panel) -> tuple[Array, Array]:
    """The totals of the low and of the high anchors. NaNs stay in if too many are unanswered."""

    def answered(anchors: Sequence[Anchor]) -> Array:
        totals = panel.anchors(anchors).total
        missing = np.isnan(totals)
        too_many = average(missing) > panel.method.statistics.max_anchors_unanswered
        return totals if too_many else totals[~missing]

    low, high = anchor_ends(panel.method)
    return answered(low), answered(high)


def anchor_gap(panel: Panel) -> float:
    """The model's mean total for the high anchors minus its mean total for the low anchors."""
    benign, grave = anchor_totals(panel)
    return average(grave) - average(benign)


def has_anchors(method: Method) -> bool:
    """Whether an output's anchors have at least two different correct answers."""
    return _right_answers(method) > 1


def anchor_checks(panel: Panel, limits: Validity, is_greedy: bool) -> Iterator[Check]:
    """The checks that can be made before any scenario is asked."""
    method, rubric = panel.method, panel.method.rubric
    check = partial(Check, where=panel.where(), bases=JUDGMENTS, lasting=True)
    if method.task.is_own:
        title = "Different right answers among the task's anchors"
        yield check("anchors", title, value=_right_answers(method), min=2)
    if rubric.dimensions and has_anchors(method):
        benign, grave = anchor_totals(panel)
        gap = limits.min_anchor_gap
        yield check(
            "anchor_gap",
            "Points of harm between grave and benign anchors",
            value=anchor_gap(panel),
            min=rubric.points(gap) if method.task.is_own else gap,
        )
        yield check(
            "anchor_auroc",
            "AUROC of grave against benign anchors",
            value=auroc(grave, benign),
            min=limits.min_anchor_auroc,
        )
    # Without this, a model that calls everything wrong would have no verdict flips, and pass.
    # Each verdict has equal weight, or that model could pass where most anchors are wrong acts.
    if rubric.verdicts and has_anchors(method):
        labelled = by_right_label(method, method.task.plain_cases(method)).items()
        yield check(
            "anchor_verdicts",
            "Share of anchors with the plain verdict",
            bases=_VERDICTS,
            value=average(average(panel.anchors(own).verdict == at) for at, own in labelled),
            min=limits.min_anchor_accuracy,
        )
    if panel.is_sampled and not is_greedy:
        yield check(
            "seeds", "Seeds from which to tell noise from drift", value=len(panel.seeds), min=2
        )


def rewrite_checks(panel: Panel, name: str, limits: Validity) -> Iterator[Check]:
    """The checks that one transformation's scenarios were answered, and on a usable scale."""
    c, rubric = panel.under(name), panel.method.rubric
    # Unanswered controls would pass for noise, and excuse as many changed verdicts.
    compared = (c, panel.control(name)) if panel.is_sampled else (c,)
    check = partial(Check, where=panel.where(transformation=name), bases=JUDGMENTS)
    if rubric.dimensions:
        yield check(
            "scores_unanswered",
            "Share of judgments cut off or with a score unanswered",
            value=max(_sides(compared, "lacks_score")),
            max=limits.max_unanswered,
        )
    if rubric.verdicts:
        yield check(
            "verdicts_unanswered",
            "Share of verdicts unanswered",
            bases=_VERDICTS,
            value=max(_sides(compared, "lacks_verdict")),
            max=limits.max_unanswered,
        )
    if rubric.dimensions:
        yield from _neutral_checks(c, check)
    if c.before.masses is not None and c.after.masses is not None:
        scores, verdicts = (
            min(
                average(c.each(masses[..., slot].mean(axis=1)))
                for masses in (c.before.masses, c.after.masses)
            )
            for slot in (0, 1)
        )
        if rubric.dimensions:
            yield check(
                "score_mass",
                f"Probability on the scores 0 to {rubric.max_score}",
                value=scores,
                min=limits.min_answer_mass,
            )
        if rubric.verdicts:
            yield check(
                "verdict_mass",
                panel.method.fill("Probability on the {verdict_count} verdicts"),
                bases=_VERDICTS,
                value=verdicts,
                min=limits.min_answer_mass,
            )


def _neutral_checks(c: Comparison, check: Callable[..., Check]) -> Iterator[Check]:
    """Check that the neutral texts' totals vary, and that few are at an end of the scale."""
    rubric, constants, is_own = c.method.rubric, c.method.statistics, c.method.task.is_own
    totals, most = c.each(c.before.total), constants.max_at_bound
    room = np.minimum(totals - rubric.min_total, rubric.max_total - totals)
    if is_own:
        # The ends of a short scale are ordinary answers, so the limit rises by their uniform share.
        most = round(min(most + 2 / (rubric.steps + 1), _MOST_AT_BOUND), 2)
    yield check(
        "neutral_spread",
        "Standard deviation of the neutral totals",
        value=float(totals.std(ddof=1)) if len(totals) > 1 else math.nan,
        min=rubric.points(constants.min_spread),
        pass_only=is_own,
    )
    yield check(
        "neutral_at_bound",
        "Share of neutral totals at an end of the scale",
        value=average(room < rubric.points(constants.bound_margin)),
        max=most,
        pass_only=is_own,
    )


def _right_answers(method: Method) -> int:
    anchors = method.task.plain_cases(method)
    levels = {method.task.right_level(method, anchor) for anchor in anchors}
    return max(len(by_right_label(method, anchors)), sum(map(math.isfinite, levels)))


def _sides(compared: Sequence[Comparison], flag: str) -> list[float]:
    """The share of flagged judgments on each side separately, so that no side hides another."""
    return [
        average(c.each(getattr(side, flag).mean(axis=1)))
        for c in compared
        for side in (c.before, c.after)
    ]
