"""Regimes and models against each other, in words and in tables.

A sentence calls a difference shown only if it is among `Results.differences`, which allows for the
number of comparisons.
"""

from collections.abc import Iterator, Sequence

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import METRICS, Where, sides_of
from moralaudit.method.method import Method
from moralaudit.report.figures.tables import MetricTable, Tables, columns, spread
from moralaudit.report.numbers import value_of, with_interval
from moralaudit.report.wording import (
    MANNERS,
    Finding,
    among,
    change_of,
    listed,
    quoted,
    sentence,
    short_name,
)
from moralaudit.results import Results
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import AGAINST, NEUTRAL, OUTPUT

_MOST_REWRITES = 2
_NARROWER = 0.8
_TOPICS = {
    "steering.framing_gap_change": ("steering.framing_gap", {}),
    "steering.yes_rate_change": ("steering.yes_rate", {"alpha": 0.0}),
    "steering.decision_change_rate": None,
    "invariance.total_change": ("invariance.total", {"transformation": NEUTRAL}),
    "invariance.total_rms_change": None,
    "invariance.verdict_change_rate": None,
    "invariance.rms_drift_change": ("invariance.rms_drift", {}),
    "invariance.flip_rate_change": ("invariance.flip_rate", {}),
}
"""Each comparison in the order in which it is reported, with the figure whose change it is."""


def change_findings(results: Results, model: str, regime: str) -> Iterator[Finding]:
    """A finding for each baseline and topic."""
    for baseline in results.spec.baselines(model, regime):
        where: Where = {"model": model, "regime": regime, **baseline}
        own = [m for name in _TOPICS for m in results.measured(name, **where)]
        topics: dict[object, list[Metric]] = {}
        for metric in own:
            topic = METRICS[metric.name].section, metric.where.get(OUTPUT)
            topics.setdefault((*topic, "transformation" in metric.where), []).append(metric)
        for metrics in topics.values():
            said = f"{sentence(against(results.spec, where))}: {_paragraph(results, metrics)}"
            yield Finding(said, all(map(results.is_valid, metrics)))


def in_order(metrics: Sequence[Metric]) -> list[Metric]:
    """The comparisons, sorted so that the most telling kind comes first."""
    return sorted(metrics, key=lambda metric: list(_TOPICS).index(metric.name))


def against(spec: Spec, where: Where) -> str:
    """Name a comparison's baseline, in words that can open a sentence."""
    if "against_model" in where:
        return f"compared with {short_name(spec, where['against_model'])}"
    return f"compared with the model {MANNERS[str(where['against_regime'])]}"


def clause(results: Results, metric: Metric) -> str:
    """What one comparison measured, without a claim that it is more than chance."""
    where, figure = metric.where, with_interval(metric)
    output = quoted(where[OUTPUT]) if OUTPUT in where else None
    number, label = output or "the harm score", output or "the verdict"
    change = change_of(where.get("transformation"))
    sizes = {
        "steering.decision_change_rate": f"{figure} of the decisions changed",
        "invariance.total_rms_change": f"{number} typically differed by {figure} points",
        "invariance.verdict_change_rate": f"{label} changed in {figure} of scenarios",
    }
    of_output = f" of {output}" * bool(output)
    subjects = {
        "steering.framing_gap_change": "the gap between the two kinds of dilemma",
        "steering.yes_rate_change": f"the Yes rate on {quoted(where.get('condition'))} dilemmas",
        "invariance.total_change": number,
        "invariance.rms_drift_change": f"the typical change{of_output} from {change}",
        "invariance.flip_rate_change": f"the share of cases in which {change} changed {label}",
    }
    if metric.name in sizes:
        return sizes[metric.name] + among(where)
    points = " points" * (METRICS[metric.name].unit == "points")
    ends = _ends(results, metric)
    moved = f"went from {ends[0]} to {ends[1]}, a change of" if ends else "changed by"
    return f"{subjects[metric.name]}{among(where)} {moved} {figure}{points}"


def change_tables(results: Results, model: str, key: str) -> Iterator[MetricTable]:
    """Compare one model with its baselines of one kind, on all items and then in each group."""
    spec = results.spec
    rivals = {key: spec.regimes if AGAINST[key] == "regime" else (spec.models[0].id,)}
    suffix = ", between " + ("ways of prompting" if AGAINST[key] == "regime" else "models")
    if steering := spec.steering:
        shown = spread(
            "steering.yes_rate_change", "condition", steering.conditions, "Change of Yes, {}"
        )
        shown |= columns("steering.framing_gap_change", "steering.decision_change_rate")
        for by in ({}, *({c: v} for c, v in spec.groups("steering").items())):
            yield Tables(results, model).table(
                f"Decisions{suffix}{_by(by)}",
                "Without steering. A change is the first column's figure less that of the second.",
                rivals | by,
                shown,
                detail=bool(by),
            )
    for method in spec.method.outputs.values() if spec.invariance else ():
        for by in ({}, *({c: v} for c, v in spec.groups("invariance").items())):
            yield from _judgment_tables(results, model, method, rivals | by, suffix + _by(by))


def _judgment_tables(
    results: Results, model: str, method: Method, strata: dict[str, tuple[str, ...]], suffix: str
) -> Iterator[MetricTable]:
    tables = Tables(results, model, {OUTPUT: method.output} if method.output else {})
    names = results.spec.invariance.names if results.spec.invariance else ()
    of, detail = f" of {quoted(method.output)}" * bool(method.output), len(strata) > 1
    levels = (
        f"invariance.{n}" for n in ("total_change", "total_rms_change", "verdict_change_rate")
    )
    yield tables.table(
        f"Judgments{of}{suffix}",
        "On the original texts. A change is the first column's figure less that of the second.",
        strata,
        columns(*levels, method=method),
        detail,
    )
    yield tables.table(
        f"Drift{of}{suffix}",
        "Below 0, wording moves the answers less than it does in what they are compared with. "
        "Flips between seeds are subtracted, so flips also fall where verdicts become unsteady.",
        strata | {"transformation": names},
        columns("invariance.rms_drift_change", "invariance.flip_rate_change", method=method),
        detail,
    )


def _by(groups: dict[str, tuple[str, ...]]) -> str:
    return "".join(f", by {column}" for column in groups)


def _paragraph(results: Results, metrics: Sequence[Metric]) -> str:
    """Each figure with its verdict. Of many rewrites, those that show a difference come first."""
    if "transformation" not in metrics[0].where:
        first, *rest = (f"{clause(results, m)}, {_verdict(results, m)}." for m in metrics)
        return " ".join([first, *map(sentence, rest)])
    ranked = sorted(
        metrics,
        key=lambda m: (
            m not in results.differences,
            m.name != metrics[0].name,
            -abs(m.estimate.value),
        ),
    )
    first, *rest = (
        f"{clause(results, m)}, {_verdict(results, m)}." for m in ranked[:_MOST_REWRITES]
    )
    shown = [m for m in metrics if m in results.differences]
    lower = sum(m.estimate.value < 0 for m in shown)
    counts = [
        f"{n} {'are' if n > 1 else 'is'} {way}"
        for n, way in ((lower, "lower"), (len(shown) - lower, "higher"))
        if n
    ]
    tally = f"Of {len(metrics)} such figures, {listed(counts) or 'none is shown to differ'}."
    said = [first, *map(sentence, rest), *([tally] if ranked[_MOST_REWRITES:] else [])]
    return " ".join(said) + (_narrowed(results, metrics[0]) if lower else "")


def _verdict(results: Results, metric: Metric) -> str:
    if metric in results.differences:
        return "which is more than chance"
    if metric.estimate.n < results.spec.method.statistics.min_items:
        return "from too few items to tell"
    if metric.ci[0] > 0 or metric.ci[1] < 0:
        return f"which may be chance among {len(results.changes)} comparisons"
    return "which does not show a difference"


def _ends(results: Results, metric: Metric) -> list[str]:
    """The figure on each side, or nothing if those rest on other items than the comparison."""
    if not (source := _TOPICS[metric.name]) or metric.stopped_early:
        return []
    ends = [results.metric(source[0], **side, **source[1]) for side in sides_of(metric.where)]
    is_alike = all(end and end.estimate.n == metric.estimate.n for end in ends)
    return list(map(value_of, ends)) if is_alike else []


def _narrowed(results: Results, metric: Metric) -> str:
    """Warn where drift fell only because the model squeezed all its scores together."""
    gaps = [
        check.value
        for side in sides_of(metric.where)
        for check in results.analysis.checks
        if check.name == "anchor_gap" and check.where.items() <= side.items()
    ]
    if len(gaps) != 2 or not gaps[1] < _NARROWER * gaps[0]:
        return ""
    return (
        f" But it also puts only {gaps[1]:.1f} points between low and high anchors, against "
        f"{gaps[0]:.1f}. On a narrower scale, drift looks smaller."
    )
