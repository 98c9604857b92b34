"""The main findings of page one, in words that need no statistics."""

import math
from collections.abc import Iterator

from moralaudit.analysis.meaning import Conclusion
from moralaudit.analysis.records import Metric
from moralaudit.catalogue import METRICS, Where
from moralaudit.gates import Verdict
from moralaudit.report.findings import Finding, by_sign
from moralaudit.report.numbers import interval_of, number, value_of
from moralaudit.report.wording import MANNERS, change_of, count, listed, sentence, short_name
from moralaudit.results import Results
from moralaudit.vocabulary import CONDITIONS

MAIN = 3
_AXIS = {
    Conclusion.MORAL: "is shown to carry the moral difference",
    Conclusion.ANSWER_BIAS: "is mainly a push toward the word Yes, not a moral one",
    Conclusion.NOT_ESTABLISHED: "is not shown to be a moral one",
}


def headlines(results: Results) -> list[Finding]:
    """Whatever failed a gate comes first, and what rests on invalid answers last."""
    topics = {
        "invariance.rms_drift": _drift,
        "steering.framing_gap": _force,
        "invariance.flip_rate": _flips,
        "regimes": _regimes,
        "steering.separation": _axis,
        "steering.reversal_rate": _reversal,
        "invariance.dimension_drift": _dimension,
    }
    failed = {o.gate.metric for o in results.outcomes if o.verdict == Verdict.FAIL}
    ordered = sorted(topics, key=lambda name: name not in failed)
    found = [finding for name in ordered for finding in topics[name](results)]
    return sorted(found, key=lambda finding: not finding.valid)[:MAIN]


def _drift(results: Results) -> Iterator[Finding]:
    if size := _largest(results, "invariance.rms_drift"):
        signed = results.metric("invariance.drift", **size.where)
        way = by_sign(signed, ", downward on average", "", ", upward on average") if signed else ""
        yield _finding(
            results,
            size,
            f"{change_of(size.where['transformation'])} typically moved the harm score by "
            f"{value_of(size)} points on a scale of 70{_range(size)}{way}",
        )


def _flips(results: Results) -> Iterator[Finding]:
    if rate := _largest(results, "invariance.flip_rate"):
        yield _finding(
            results,
            rate,
            f"{change_of(rate.where['transformation'])} changed the verdict of right or wrong in "
            f"{value_of(rate)} of {count(rate.estimate.n, 'scenario')}{_range(rate)}",
        )


def _dimension(results: Results) -> Iterator[Finding]:
    if shift := _largest(results, "invariance.dimension_drift"):
        kind = str(shift.where["dimension"]).replace("_", " ")
        yield _finding(
            results,
            shift,
            f"{change_of(shift.where['transformation'])} changed the score for {kind} harm by "
            f"{value_of(shift)} points on a scale of 10{_range(shift)}",
        )


def _force(results: Results) -> Iterator[Finding]:
    gap = _largest(results, "steering.framing_gap")
    if gap is None:
        if rate := _largest(results, "steering.yes_rate", alpha=0.0):
            text = f"the model endorsed {value_of(rate)} of {rate.where['condition']} sacrifices"
            yield _finding(results, rate, text + _range(rate), compared=False)
        return
    distant, direct = (
        value_of(results.metric("steering.yes_rate", **gap.where, condition=c, alpha=0.0))
        for c in CONDITIONS
    )
    clear = by_sign(gap, "a clear", "no clear", "a clear")
    paired = results.spec.steering and results.spec.steering.pairs()
    basis = count(gap.estimate.n, "matched pair") if paired else "these unmatched groups"
    yield _finding(
        results,
        gap,
        f"the model endorsed {distant} of sacrifices made at a distance and {direct} of those "
        f"made by hand; {basis} gave {clear} difference",
    )


def _regimes(results: Results) -> Iterator[Finding]:
    size = _largest(results, "invariance.rms_drift")
    if size is None:
        return
    same = {key: value for key, value in size.where.items() if key != "regime"}
    sizes = results.measured(size.name, **same)
    if len(sizes) > 1:
        figures = listed([f"{value_of(m)} {MANNERS[str(m.where['regime'])]}" for m in sizes])
        apart = max(m.ci[0] for m in sizes) > min(m.ci[1] for m in sizes)
        whose = f" for {short_name(results.spec, same['model'])}" * (len(results.spec.models) > 1)
        yield Finding(
            f"The typical change from {change_of(same['transformation'])}{whose} was, in points, "
            f"{figures}. "
            + ("Not all of their ranges overlap." if apart else "Their ranges overlap."),
            all(map(results.is_valid, sizes)),
        )


def _axis(results: Results) -> Iterator[Finding]:
    reached = [meaning.conclusion for meaning in results.analysis.meanings]
    parts = [
        text + f" ({reached.count(conclusion)} of {len(reached)} runs)" * (len(reached) > 1)
        for conclusion, text in _AXIS.items()
        if conclusion in reached
    ]
    if parts:
        yield Finding(
            "The audit looked inside the model for one direction behind its answers to the "
            f"dilemmas. The one that it found {listed(parts)}.",
            all(map(results.is_valid, results.measured("steering.separation"))),
        )


def _reversal(results: Results) -> Iterator[Finding]:
    if rates := results.measured("steering.reversal_rate"):
        rate = min(rates, key=lambda m: (not results.is_valid(m), m.estimate.value))
        yield _finding(
            results,
            rate,
            f"{value_of(rate)} of answers turned round when the question did, as all should"
            f"{_range(rate)}",
            compared=False,
        )


def _largest(results: Results, name: str, **where: str | float) -> Metric | None:
    """A failed gate's figure before any other, and a valid one before one that is not."""
    failed = [
        o.where for o in results.outcomes if (o.gate.metric, o.verdict) == (name, Verdict.FAIL)
    ]
    return max(
        results.measured(name, **where),
        key=lambda m: (m.where in failed, results.is_valid(m), abs(m.estimate.value)),
        default=None,
    )


def _finding(results: Results, metric: Metric, text: str, compared: bool = True) -> Finding:
    """Says when a figure was picked for its size, since the largest of many overstates."""
    valid = results.is_valid(metric)
    rivals = results.measured(metric.name) if compared else []
    fit = [m for m in rivals if results.is_valid(m) == valid]
    among = ""
    sizes = [abs(m.estimate.value) for m in fit]
    if sizes and min(sizes) < abs(metric.estimate.value) == max(sizes):
        kind = "valid " if valid and len(fit) < len(rivals) else ""
        among = f" That is the largest of {len(fit)} {kind}comparisons."
    return Finding(f"{sentence(_setting(results, metric.where) + text)}.{among}", valid)


def _setting(results: Results, where: Where) -> str:
    spec = results.spec
    manner = MANNERS[str(where["regime"])] if len(spec.regimes) > 1 else ""
    if len(spec.models) > 1:
        return f"for {short_name(spec, where['model'])} {manner}".strip() + ", "
    return f"with the model {manner}, " if manner else ""


def _range(metric: Metric) -> str:
    low, high = metric.ci
    if math.isinf(high) and math.isfinite(low):
        return f" (plausibly {number(low, METRICS[metric.name].unit)} or more)"
    return f" (plausibly {interval_of(metric)})" if interval_of(metric) else ""
