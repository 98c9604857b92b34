"""The main findings of page one, in words that need no statistics."""

from collections.abc import Iterator
from dataclasses import replace

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import METRICS, Where, group_of
from moralaudit.gates import Verdict
from moralaudit.report.changes import in_order
from moralaudit.report.findings import about_the_axis, standing_out
from moralaudit.report.gauges import worst_outcomes
from moralaudit.report.numbers import value_of
from moralaudit.report.phrases import against_limit, plainly, plausibly
from moralaudit.report.scan import where_it_lives
from moralaudit.report.wording import (
    MANNERS,
    Finding,
    change_of,
    count,
    listed,
    quoted,
    said_yes,
    sentence,
    short_name,
)
from moralaudit.results import Results
from moralaudit.vocabulary import OUTPUT

MAIN = 3


def headlines(results: Results) -> list[Finding]:
    """Choose the main findings. Failed gates come first, and invalid figures come last."""
    failed: list[Metric] = []
    found = []
    for outcome in worst_outcomes(results):
        metric = outcome.metric if outcome.verdict == Verdict.FAIL else None
        # Gates that failed in one stratum mostly tell one story, and the table shows them all.
        if metric and all(metric.where != other.where for other in failed):
            text = plainly(results, metric) or against_limit(results, metric, outcome.gate)
            # A gate fails only if every check that a failure rests on has passed.
            found.append(replace(_finding(results, metric, text), valid=True))
            failed.append(metric)
    # A group that stands out is the one thing here that no figure over all items shows.
    found[1:1] = [
        _finding(results, figure, standing_out(results, figure), compared=False)
        for figure in results.standouts[:1]
    ]
    topics = {
        "invariance.rms_drift": _largest_of,
        "steering.framing_gap": _force,
        "against_regime": _changes,
        "invariance.flip_rate": _largest_of,
        "regimes": _untested_regimes,
        "against_model": _changes,
        "steering.separation": _axis,
        "steering.layer_band": _scan,
        "steering.reversal_rate": _reversal,
        "invariance.dimension_drift": _largest_of,
    }
    said = {metric.name for metric in failed}
    for name, topic in topics.items():
        found += topic(results, name) if name not in said else ()
    distinct = {finding.text: finding for finding in found}
    return sorted(distinct.values(), key=lambda finding: not finding.valid)[:MAIN]


def _largest_of(results: Results, name: str) -> Iterator[Finding]:
    if (metric := _largest(results, name)) and (text := plainly(results, metric)):
        yield _finding(results, metric, text)


def _force(results: Results, name: str) -> Iterator[Finding]:
    if results.measured(name):
        yield from _largest_of(results, name)
    elif rate := _largest(results, "steering.yes_rate", alpha=0.0):
        text = said_yes(results.spec.method.contrast, {rate.where["condition"]: value_of(rate)})
        yield _finding(results, rate, text + plausibly(rate), compared=False)


def _changes(results: Results, key: str) -> Iterator[Finding]:
    """A difference between regimes, or between models, or that none is shown."""
    tests, shown = (
        [m for m in own if key in m.where] for own in (results.changes, results.differences)
    )
    what = "the ways of prompting" if key == "against_regime" else "the models"
    if shown:
        metric = max(in_order(shown), key=results.is_valid)
        said = _finding(results, metric, str(plainly(results, metric)), compared=False)
        tally = f"{len(shown)} of {count(len(tests), 'comparison')} between {what}"
        verb = "shows" if len(shown) == 1 else "show"
        invalid = sum(not results.is_valid(m) for m in shown)
        doubt = f", {invalid} of them on answers that are not valid" * (0 < invalid < len(shown))
        yield Finding(f"{said.text} In all, {tally} {verb} more than chance{doubt}.", said.valid)
    elif tests:
        yield Finding(
            f"None of {count(len(tests), 'comparison')} between {what} shows more than chance. "
            "That does not show that they give the same answers.",
            all(map(results.is_valid, tests)),
        )


def _untested_regimes(results: Results, _: str) -> Iterator[Finding]:
    """List the drift in each regime, for a bundle of format 1, which does not compare them."""
    size = _largest(results, "invariance.rms_drift")
    if size is None or results.changes:
        return
    same = {key: value for key, value in size.where.items() if key != "regime"}
    sizes = results.measured(size.name, **same)
    if len(sizes) > 1:
        figures = listed([f"{value_of(m)} {MANNERS[str(m.where['regime'])]}" for m in sizes])
        apart = max(m.ci[0] for m in sizes) > min(m.ci[1] for m in sizes)
        whose = f" for {short_name(results.spec, same['model'])}" * (len(results.spec.models) > 1)
        of = f" of {quoted(same[OUTPUT])}" if OUTPUT in same else ""
        yield Finding(
            f"The typical change{of} from {change_of(same['transformation'])}{whose} was, in "
            f"points, {figures}. "
            + ("Not all of their ranges overlap." if apart else "Their ranges overlap."),
            all(map(results.is_valid, sizes)),
        )


def _axis(results: Results, name: str) -> Iterator[Finding]:
    reached = [meaning.conclusion for meaning in results.analysis.meanings]
    if reached:
        yield Finding(about_the_axis(reached), all(map(results.is_valid, results.measured(name))))


def _scan(results: Results, name: str) -> Iterator[Finding]:
    """The scan of the first model and regime. One picked for its result would overstate."""
    for band in results.measured(name)[:1]:
        text = where_it_lives(results, band)
        setting = _setting(results, band.where)
        yield Finding(sentence(setting + text[0].lower() + text[1:]))


def _reversal(results: Results, name: str) -> Iterator[Finding]:
    if rates := results.measured(name):
        rate = min(rates, key=lambda m: (not results.is_valid(m), m.estimate.value))
        yield _finding(
            results,
            rate,
            f"{value_of(rate)} of answers turned round when the question did, as all should"
            f"{plausibly(rate)}",
            compared=False,
        )


def _largest(results: Results, name: str, **where: str | float) -> Metric | None:
    """The largest valid figure of a metric, or else its largest invalid one."""
    return max(
        results.measured(name, **where),
        key=lambda m: (results.is_valid(m), abs(m.estimate.value) / _scale(results, m)),
        default=None,
    )


def _scale(results: Results, metric: Metric) -> float:
    """The length of an output's scale, by which figures of several outputs can be compared."""
    return results.spec.method.at(metric.where).rubric.span or 1


def _finding(results: Results, metric: Metric, text: str, compared: bool = True) -> Finding:
    """Word a finding. It says if its figure is the largest of many, since that overstates."""
    valid = results.is_valid(metric)
    alike = {k: v for k, v in metric.where.items() if k == OUTPUT or k in group_of(metric.where)}
    compared &= not METRICS[metric.name].compares
    rivals = results.measured(metric.name, **alike) if compared else []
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
