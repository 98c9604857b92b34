"""Turns metrics and thresholds into verdicts.

A gate passes only on positive evidence: valid answers, enough items, and a whole interval on the
allowed side. Whatever is missing, undefined or merely "not significant" is inconclusive.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import starmap

from moralaudit.analysis.metrics import Bounds, Check, Metric, MetricIndex
from moralaudit.catalogue import METRICS, SLOPES, Where, group_of, sides_of
from moralaudit.method.method import Method
from moralaudit.settling import needed
from moralaudit.spec.spec import Gate
from moralaudit.vocabulary import CONFIDENCE

_INVALID = "A validity check failed."
_GO_ON = (
    "To go on, run a spec with this gate and `stopping: early`, with `--extend` and this bundle."
)
_IN_POINTS = {
    "invariance.drift": "invariance.rms_drift",
    "invariance.rms_drift": "invariance.rms_drift",
    "invariance.total_change": "invariance.rms_drift",
    "invariance.total_rms_change": "invariance.rms_drift",
    "invariance.displacement": "invariance.displacement",
    "invariance.holonomy": "invariance.displacement",
}


class Verdict(StrEnum):
    """The outcome of a gate, or of an audit. Only an audit can be `ungated`."""

    PASS = "pass"  # noqa: S105
    FAIL = "fail"
    INCONCLUSIVE = "inconclusive"
    UNGATED = "ungated"


WORST_FIRST = (Verdict.FAIL, Verdict.INCONCLUSIVE, Verdict.PASS)


@dataclass(frozen=True)
class Outcome:
    """A gate's verdict in one stratum. `number` is the gate's place in the spec, from 1."""

    number: int
    gate: Gate
    where: Where
    metric: Metric | None
    verdict: Verdict
    reason: str
    items_needed: int | None = None
    seeds_needed: int | None = None

    @property
    def is_invalid(self) -> bool:
        """Whether a failed validity check, as this gate's limit sets it, left it inconclusive."""
        return self.reason.startswith(_INVALID)


def judge(
    gates: Sequence[Gate], metrics: Sequence[Metric], checks: Sequence[Check], method: Method
) -> list[Outcome]:
    """Judge every gate in every one of its strata."""
    measured = MetricIndex(metrics)
    outcomes = [
        _judge_stratum(
            number, gate, where, measured.find(gate.metric, where), checks, method.at(where)
        )
        for number, gate in enumerate(gates, start=1)
        for where in gate.strata
    ]
    # Two families, so that adding a `warn` gate can never soften a blocking gate's failure.
    for on_fail in ("block", "warn"):
        family = [i for i, outcome in enumerate(outcomes) if outcome.gate.on_fail == on_fail]
        for index in _unconfirmed(family, outcomes):
            outcomes[index] = replace(
                outcomes[index],
                verdict=Verdict.INCONCLUSIVE,
                reason=f"The interval is outside the limit, but not once it allows for "
                f"{len(family)} comparisons (Holm).",
            )
    return outcomes


def overall(outcomes: Sequence[Outcome]) -> Verdict:
    """The worst verdict of the blocking gates."""
    blocking = {outcome.verdict for outcome in outcomes if outcome.gate.on_fail == "block"}
    return next((verdict for verdict in WORST_FIRST if verdict in blocking), Verdict.UNGATED)


def rests_on(metric: str, where: Where, check: Check) -> bool:
    """Whether a metric's stratum depends on a validity check.

    A steered metric depends on the checks at α = 0 and at its own α, and a slope on those at every
    α. A group has its own checks of its scenarios, and shares those of the whole run. A comparison
    depends on the checks of both its sides.
    """
    if len(sides := sides_of(where)) > 1:
        return any(rests_on(metric, side, check) for side in sides)
    kind, group = METRICS[metric], group_of(check.where)
    if kind.basis not in check.bases:
        return False
    if (group or "transformation" in check.where) and group != group_of(where):
        return False

    def matches(key: str, value: str | float) -> bool:
        if key == "alpha":
            return metric in SLOPES or value in (0, where.get(key, 0))
        if key == "direction":
            return where.get(key) == value
        if key == "transformation" and kind.needs:
            return value in kind.needs
        return where.get(key, value) == value

    return all(starmap(matches, check.where.items()))


def holm(tests: Mapping[int, tuple[Metric, Bounds]], family: int) -> set[int]:
    """The keys of the metrics outside their range, by Holm's method over `family` tests."""
    upheld: set[int] = set()
    while len(upheld) < len(tests):
        error_rate = (1 - CONFIDENCE) / (family - len(upheld))
        more = {
            key
            for key, (metric, allowed) in tests.items()
            if key not in upheld and _outside(metric.interval(error_rate), allowed)
        }
        if not more:
            break
        upheld |= more
    return upheld


def _judge_stratum(
    number: int,
    gate: Gate,
    where: Where,
    metric: Metric | None,
    checks: Sequence[Check],
    method: Method,
) -> Outcome:
    """Judge a gate in one stratum, before Holm's adjustment."""

    def outcome(verdict: Verdict, reason: str, *more: int | None) -> Outcome:
        return Outcome(number, gate, where, metric, verdict, reason, *more)

    relevant = _checks_under(gate, where, checks, method)
    failed = sorted((c for c in relevant if not c.passed), key=lambda check: check.pass_only)
    could_fail = metric is not None and _outside(metric.ci, gate.allowed)
    if failed and not (failed[0].pass_only and could_fail):
        return outcome(Verdict.INCONCLUSIVE, invalidity(failed))
    if metric is None and relevant and _were_only_anchors_asked(relevant):
        return outcome(Verdict.INCONCLUSIVE, f"The audit stopped before this gate. {_GO_ON}")
    if metric is None or not relevant or not math.isfinite(metric.estimate.value):
        return outcome(Verdict.INCONCLUSIVE, "The metric could not be measured.")
    if (n := metric.estimate.n) < (fewest := method.statistics.min_items):
        return outcome(Verdict.INCONCLUSIVE, f"It has {n} items, and a gate needs {fewest}.")
    (low, high), (least, most) = metric.ci, gate.allowed
    may_pass = not metric.stopped_early or (metric.estimate.sequential and least <= 0)
    if least <= low and high <= most and may_pass:
        return outcome(Verdict.PASS, "The whole interval is within the limit.")
    if _outside(metric.ci, gate.allowed):
        return outcome(Verdict.FAIL, "The whole interval is outside the limit.")
    if metric.stopped_early:
        return outcome(
            Verdict.INCONCLUSIVE,
            f"The audit stopped after {n} items, before this gate was settled. {_GO_ON}",
        )
    more = needed(metric, gate.allowed, method)
    reason = f"The interval crosses the limit. {more.words}"
    return outcome(Verdict.INCONCLUSIVE, reason, more.items, more.seeds)


def _checks_under(gate: Gate, where: Where, checks: Sequence[Check], method: Method) -> list[Check]:
    """The validity checks that a gate's stratum depends on, tightened to match the gate's limit."""
    ratio = _limit_ratio(gate, method)
    return [check.for_limit(ratio) for check in checks if rests_on(gate.metric, where, check)]


def invalidity(failed: Sequence[Check]) -> str:
    """The sentence that tells why these failed checks make a gate inconclusive."""
    first = failed[0]
    value = "not measurable" if math.isnan(first.value) else f"{first.value:.3g}"
    more = f" {len(failed) - 1} more failed." if len(failed) > 1 else ""
    return f"{_INVALID} {first.title}: {value}, and must be {first.limit}.{more}"


def _were_only_anchors_asked(checks: Sequence[Check]) -> bool:
    return all(check.lasting for check in checks)


def _limit_ratio(gate: Gate, method: Method) -> float:
    """The ratio of a gate's limit in points to the standard limit, or 1 if it is not in points."""
    limits, like = method.standard_limits, _IN_POINTS.get(gate.metric)
    standard = like and limits.get(like, limits.get("invariance.rms_drift"))
    return max(map(abs, filter(math.isfinite, gate.allowed))) / standard if standard else 1.0


def _outside(interval: Bounds, allowed: Bounds) -> bool:
    return interval[1] < allowed[0] or interval[0] > allowed[1]


def _unconfirmed(family: Sequence[int], outcomes: Sequence[Outcome]) -> list[int]:
    """The failures that Holm's step-down method does not uphold."""
    failures = {
        i: (metric, outcomes[i].gate.allowed)
        for i in family
        if outcomes[i].verdict == Verdict.FAIL and (metric := outcomes[i].metric)
    }
    return sorted(failures.keys() - holm(failures, len(family)))
