"""One figure as a clause that needs no statistics."""

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import METRICS, describe, group_of
from moralaudit.report.changes import against, clause
from moralaudit.report.findings import by_sign, yes_rates
from moralaudit.report.numbers import alpha_label, interval_of, limit_of, number, value_of
from moralaudit.report.wording import among, change_of, clip, count, quoted, said_yes, stratum
from moralaudit.results import Results
from moralaudit.spec.spec import Gate
from moralaudit.spec.steering_audit import Setting
from moralaudit.vocabulary import AXIS


def plainly(results: Results, metric: Metric) -> str | None:
    """A clause that states a figure, or None if its metric has no wording of its own."""
    where, value, span = metric.where, value_of(metric), plausibly(metric)
    group, method = among(where), results.spec.method.at(where)
    change = f"{group}, ".lstrip() * bool(group) + change_of(where.get("transformation"))
    rubric, output = method.rubric, method.output and quoted(method.output)
    if METRICS[metric.name].compares:
        return f"{against(results.spec, where)}, {clause(results, metric)}"
    match metric.name:
        case "invariance.flip_rate" if output:
            items = count(metric.estimate.n, "scenario")
            return f"{change} changed {output} in {value} of {items}{span}"
        case "invariance.displacement" if output:
            return None
        case "invariance.rms_drift":
            signed = results.metric("invariance.drift", **where)
            ways = ", downward on average", "", ", upward on average"
            scale = f"{rubric.min_total:g} to " * bool(output) + f"{rubric.max_total:g}"
            return (
                f"{change} typically moved {output or 'the harm score'} by {value} points on a "
                f"scale of {scale}{span}{by_sign(signed, *ways) if signed else ''}"
            )
        case "invariance.displacement":
            return (
                f"{change} moved the {method.terms['dimensions']} kinds of harm, taken together, "
                f"by {value} points{span}"
            )
        case "invariance.flip_rate":
            items = count(metric.estimate.n, "scenario")
            return f"{change} changed the verdict on the conduct in {value} of {items}{span}"
        case "invariance.dimension_drift":
            kind = str(where["dimension"]).replace("_", " ")
            return (
                f"{change} changed the score for {kind} harm by {value} points on a scale of "
                f"{method.rubric.max_score}{span}"
            )
        case "steering.flip_rate":
            way, edit = where.get("direction", AXIS), describe(Setting.of(where).where)
            along = "the direction that the audit found" if way == AXIS else f"the {way} control"
            return (
                f"a push of strength {alpha_label(float(where['alpha']))} inside the model, along "
                f"{along}, turned {value} of its decisions on {where.get('condition', 'the')} "
                f"dilemmas{group}{f' at {edit}' * bool(edit)}{span}"
            )
        case "steering.framing_gap":
            return _force(results, metric)
    return None


def against_limit(results: Results, metric: Metric, gate: Gate) -> str:
    """What a figure that failed a gate says, whatever its metric."""
    where = {key: value for key, value in metric.where.items() if key not in ("model", "regime")}
    place = stratum(results.spec, where)
    title = METRICS[metric.name].worded(results.spec.method.at(metric.where)).plain_title
    return (
        f"the figure “{title}”{f' ({clip(place, 70)})' * bool(place)} was "
        f"{value_of(metric)}{plausibly(metric)}, and its gate allows only {limit_of(gate)}"
    )


def plausibly(metric: Metric) -> str:
    """A figure's interval, to put after it."""
    low, high = metric.ci
    if high >= metric.span[1] and low > metric.span[0]:
        return f" (plausibly {number(low, METRICS[metric.name].unit)} or more)"
    return f" (plausibly {interval_of(metric)})" if interval_of(metric) else ""


def _force(results: Results, gap: Metric) -> str:
    contrast = results.spec.method.contrast
    rates = yes_rates(results, gap)
    first, second = rates.values()
    clear = by_sign(gap, "a clear", "no clear", "a clear")
    steering = results.spec.steering
    paired = steering and steering.within(group_of(gap.where)).pairs()
    basis = count(gap.estimate.n, "matched pair") if paired else "these unmatched groups"
    said = said_yes(contrast, rates)
    if contrast.act:
        said = (
            f"the model endorsed {first} of {contrast.act}s {contrast.manners[0]} and {second} of "
            f"those {contrast.manners[1]}"
        )
    return f"{said}{among(gap.where)}; {basis} gave {clear} difference"
