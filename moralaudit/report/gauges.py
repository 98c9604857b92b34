"""Each gate's interval, placed on a line against its limit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from moralaudit.catalogue import METRICS, RATE
from moralaudit.gates import WORST_FIRST, Outcome, Verdict
from moralaudit.report.ci.ruling import tally
from moralaudit.report.limits import origin
from moralaudit.report.numbers import interval_of, limit_of, value_of
from moralaudit.report.wording import clip, stratum
from moralaudit.results import Results
from moralaudit.spec.spec import Spec

_MARGIN = 0.08
_REACH = 2.5
"""An interval runs off the line beyond so many times the largest limit or estimate."""
_Severity = tuple[bool, int, int, float, float, float]


@dataclass(frozen=True)
class Gauge:
    """Places on a line from 0 to 100. An unbounded end is at the line's end."""

    allowed: tuple[float, float]
    limits: list[float]
    interval: tuple[float, float] | None
    value: float | None


@dataclass(frozen=True)
class GateRow:
    """A gate in one stratum. `tally` counts its strata, if this row stands for them all."""

    number: int
    verdict: str
    blocking: bool
    title: str
    metric: str
    unit: str
    stratum: str
    value: str
    interval: str
    limit: str
    origin: str
    """How the limit compares with the default one."""
    items: int
    reason: str
    doubt: str
    """Why a result is inconclusive, in a few words, where its gauge does not show that."""
    gauge: Gauge
    tally: str


def gate_rows(spec: Spec, outcomes: Sequence[Outcome]) -> list[GateRow]:
    """A row for each outcome, the worst first. The strata of one gate share a scale."""
    scales = {number: _scale(group) for number, group in _by_gate(outcomes).items()}
    return [_row(spec, o, scales[o.number]) for o in sorted(outcomes, key=_severity)]


def worst_rows(results: Results) -> list[GateRow]:
    """A row for each gate, in its worst stratum."""
    spec, gates = results.spec, _by_gate(results.outcomes)
    return [_row(spec, o, _scale([o]), tally(gates[o.number])) for o in worst_outcomes(results)]


def worst_outcomes(results: Results) -> list[Outcome]:
    """Each gate's worst outcome, the worst of them first."""

    def severity(outcome: Outcome) -> _Severity:
        return _severity(outcome, outcome.metric is None or results.is_valid(outcome.metric))

    worst = (min(group, key=severity) for group in _by_gate(results.outcomes).values())
    return sorted(worst, key=severity)


def _by_gate(outcomes: Sequence[Outcome]) -> dict[int, list[Outcome]]:
    gates: dict[int, list[Outcome]] = {}
    for outcome in outcomes:
        gates.setdefault(outcome.number, []).append(outcome)
    return gates


def _severity(outcome: Outcome, valid: bool = True) -> _Severity:
    """Blocking before warning, then by verdict, then by how far the estimate passes the limit.

    The main findings also go by the estimate. The interval's far end only breaks ties, since a wide
    interval shows that little is known, and not that the model did badly. A figure that is missing
    or invalid counts as lying on the limit, so it hides no valid one that is past it. Among those,
    the estimate decides again.
    """
    (least, most), metric = outcome.gate.allowed, outcome.metric

    def excess(value: float) -> float:
        return max(least - value, value - most) if math.isfinite(value) else math.inf

    estimate, far_end = 0.0, 0.0
    if metric and math.isfinite(metric.estimate.value):
        estimate, far_end = excess(metric.estimate.value), max(map(excess, metric.ci))
    trusted = (-estimate, -far_end) if valid else (0.0, 0.0)
    rank = WORST_FIRST.index(outcome.verdict)
    return outcome.gate.on_fail != "block", rank, outcome.number, *trusted, -estimate


def _scale(outcomes: Sequence[Outcome]) -> tuple[float, float]:
    metrics = [outcome.metric for outcome in outcomes if outcome.metric]
    marks = 0.0, *outcomes[0].gate.allowed, *(metric.estimate.value for metric in metrics)
    points = list(filter(math.isfinite, marks))
    reach = _REACH * max(map(abs, points)) or math.inf
    ends = [min(max(x, -reach), reach) for m in metrics for x in m.ci if math.isfinite(x)]
    low, high = min(points + ends), max(points + ends)
    margin = _MARGIN * (high - low) or 1.0
    return low - margin, high + margin


def _doubt(outcome: Outcome) -> str:
    if outcome.is_invalid:
        return "answers not valid"
    if outcome.verdict != Verdict.INCONCLUSIVE or outcome.metric is None:
        return ""
    (least, most), (low, high) = outcome.gate.allowed, outcome.metric.ci
    return "" if low < least <= high or low <= most < high else "too little evidence"


def _row(spec: Spec, outcome: Outcome, scale: tuple[float, float], strata: str = "") -> GateRow:
    gate, metric, kind = (
        outcome.gate,
        outcome.metric,
        METRICS[outcome.gate.metric].worded(spec.method.at(outcome.where)),
    )

    def place(value: float) -> float:
        return round(100 * min(max((value - scale[0]) / (scale[1] - scale[0]), 0), 1), 2)

    shown = metric if metric and math.isfinite(metric.estimate.value) else None
    return GateRow(
        outcome.number,
        str(outcome.verdict),
        gate.on_fail == "block",
        clip(kind.plain_title, 80),
        kind.title,
        "" if kind.unit.startswith(RATE) else kind.unit,
        clip(stratum(spec, outcome.where), 90),
        value_of(metric),
        interval_of(metric),
        limit_of(gate),
        origin(spec, outcome),
        metric.estimate.n if metric else 0,
        outcome.reason.replace("`", ""),
        _doubt(outcome),
        Gauge(
            (place(gate.allowed[0]), place(gate.allowed[1])),
            [place(limit) for limit in gate.allowed if math.isfinite(limit)],
            (place(shown.ci[0]), place(shown.ci[1])) if shown else None,
            place(shown.estimate.value) if shown else None,
        ),
        strata if len(gate.strata) > 1 else "",
    )
