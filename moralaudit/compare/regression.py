"""Judges the differences between two audits: which are real, and which are within a margin."""

from collections.abc import Sequence
from dataclasses import replace

from moralaudit.analysis.metrics import Check
from moralaudit.compare.changes import incomparable
from moralaudit.compare.results import (
    EQUAL,
    HIGHER,
    LOWER,
    NOT_COMPARABLE,
    NOT_SHOWN,
    Difference,
    DifferenceRow,
    Side,
    items_needed,
)
from moralaudit.gates import Outcome, holm, invalidity, judge, rests_on
from moralaudit.method.method import Method
from moralaudit.spec.spec import Gate
from moralaudit.vocabulary import OUTPUT

_MISSING = "Only one audit has this figure. Run both alike, or leave it out with --where."


def paired_checks(old: Side, new: Side, checks: Sequence[Sequence[Check]]) -> list[Check]:
    """The validity checks of the two compared models, all under the new model's id.

    The new audit is held to the old one's limits too, so that loosening them hides no regression.
    """
    before, after = (
        [check for check in own if check.where["model"] == side.model]
        for side, own in zip((old, new), checks, strict=True)
    )
    earlier = {(check.name, check.where.get(OUTPUT)): check for check in before}
    after = [
        replace(check, min=was.min, max=was.max)
        if check.passed and (was := earlier.get((check.name, check.where.get(OUTPUT))))
        else check
        for check in after
    ]
    return [
        replace(check, title=f"{check.title}, in {label}", where=check.where | {"model": new.model})
        for label, own in (("OLD", before), ("NEW", after))
        for check in own
    ]


def rows_of(
    differences: Sequence[tuple[Side, Side, Difference]], checks: Sequence[Check]
) -> list[DifferenceRow]:
    """Classify the differences. One counts only if it excludes 0 by Holm's method over all."""
    barred = [incomparable(old, new, d.name, d.where) for old, new, d in differences]
    tests = {
        index: (difference, (0.0, 0.0))
        for index, (*_, difference) in enumerate(differences)
        if not barred[index] and difference.estimate.n > 1
    }
    found, failed = holm(tests, len(tests)), [c for c in checks if not (c.passed or c.pass_only)]
    return [
        DifferenceRow(
            difference,
            _finding(difference.estimate.value, i in found) if i in tests else NOT_COMPARABLE,
            _caveat(difference, barred[i], failed, new.spec.method),
        )
        for i, (_, new, difference) in enumerate(differences)
    ]


def judge_margins(
    gates: Sequence[Gate], rows: Sequence[DifferenceRow], checks: Sequence[Check], method: Method
) -> list[Outcome]:
    """Test non-inferiority by the rules of any gate. A row with a caveat is inconclusive."""
    by_stratum = {(r.difference.name, frozenset(r.difference.where.items())): r for r in rows}
    outcomes = []
    for outcome in judge(gates, [row.difference for row in rows if not row.caveat], checks, method):
        row = by_stratum.get((outcome.gate.metric, frozenset(outcome.where.items())))
        if row is None:
            outcome = replace(outcome, reason=_MISSING)
        elif row.caveat:
            outcome = replace(outcome, metric=row.difference, reason=row.caveat)
        outcomes.append(outcome)
    return outcomes


def _finding(value: float, is_found: bool) -> str:
    if is_found:
        return HIGHER if value > 0 else LOWER
    return NOT_SHOWN if value else EQUAL


def _caveat(
    difference: Difference, settings: Sequence[str], failed: Sequence[Check], method: Method
) -> str | None:
    if settings:
        return f"The audits differ in {', '.join(settings)}, which changes what it measures."
    if relevant := [c for c in failed if rests_on(difference.name, difference.where, c)]:
        return invalidity(relevant)
    n, needed = difference.estimate.n, items_needed(difference.of, method)
    if n < needed:
        return f"It has {n} shared items of OLD's {difference.of}, and a gate needs {needed}."
    return None
