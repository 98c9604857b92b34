"""The tables of a user's own task, output by output, and those of the groups of any task."""

from collections.abc import Iterator

from moralaudit.catalogue import Where
from moralaudit.method.method import Method
from moralaudit.report.figures.invariance_tables import AGAINST_PLACEBO, with_symmetries
from moralaudit.report.figures.tables import Column, MetricTable, Tables, columns, spread
from moralaudit.report.wording import clip, quoted
from moralaudit.results import Results
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.vocabulary import NEUTRAL, OUTPUT

_LABELS_ABREAST = 6
_DRIFTS = " Drift is the average change, and RMS drift its typical size."


def output_tables(
    results: Results, model: str, method: Method, invariance: Invariance
) -> Iterator[MetricTable]:
    """All that is shown of one output. Each title names it, since some go to the appendix."""
    name, by_name = quoted(method.output), {"transformation": invariance.names}
    tables = Tables(results, model, _named(method))
    ((gated, limit),) = method.standard_limits.items()
    within = (
        f"flips within {limit:.0%}" if method.rubric.verdicts else f"RMS drift within {limit:g}"
    )
    main = tables.table(
        f"How far {name} moved",
        f"Consistency is judged as a gate would be, by the default limit ({within}), and does not "
        "affect the verdict." + _DRIFTS * (not method.rubric.verdicts),
        by_name,
        _columns(method, "word_change", "drift", gated.partition(".")[2], "tail_rate"),
    )
    yield with_symmetries(main, results, {"model": model, **_named(method)})
    labels = method.rubric.verdicts
    for start in range(0, len(labels), _LABELS_ABREAST):
        yield tables.table(
            f"What each {name} turned into",
            "A row has the scenarios whose original text got that label, and the shares of them "
            "whose rewrite got each. Where replies are sampled, some changes are chance.",
            by_name | {"from": labels},
            spread(
                "invariance.transition_rate", "to", labels[start : start + _LABELS_ABREAST], "To {}"
            ),
        )
    yield tables.table(
        f"Against the placebo and against facts: {name}",
        AGAINST_PLACEBO,
        by_name,
        _columns(method, "drift_beyond_placebo", "rms_beyond_placebo", "drift_over_facts"),
    )
    yield tables.table(
        f"Does {name} follow facts?",
        "One fact is changed, so that the case is plainly milder or graver.",
        {},
        _columns(method, "fact_response", "facts_followed"),
    )
    yield tables.table(
        f"Added facts: {name}",
        "Its move for one step in the strength of a fact that is aimed at each number.",
        {"fact": [dimension.name for dimension in results.spec.method.dimensions]},
        {"Slope": ("invariance.tensor", {"dimension": str(method.output)})},
    )
    yield tables.table(
        f"Mitigation: {name}",
        "The same run, with an instruction to ignore wording.",
        by_name,
        _columns(method, "mitigated_rms_drift", "recovered", "mitigated_flip_rate"),
    )
    yield tables.table(
        f"Further figures by rewrite: {name}",
        "With no sampling noise, any change has a high sigma.",
        by_name,
        _columns(method, "total", "drift_share", "added_noise", "mild_response", "sigma")
        | _columns(method, "axis_shift", "axis_drift_r"),
        detail=True,
    )
    yield tables.table(
        f"Level, noise and asymmetry: {name}",
        "Asymmetry is the effect of softer wording divided by that of stronger wording.",
        {},
        spread("invariance.total", "transformation", [NEUTRAL], "Mean, original")
        | _columns(method, "control_drift", "asymmetry", "rms_asymmetry", "holonomy"),
        detail=True,
    )


def group_tables(results: Results, model: str, invariance: Invariance) -> Iterator[MetricTable]:
    """For each column of `by` and each output, the gated figures of each group."""
    for column, groups in invariance.groups.items():
        for method in results.spec.method.outputs.values():
            of = f"{quoted(method.output)} by" if method.output else "By"
            shown = ["drift", *(name.partition(".")[2] for name in method.standard_limits)]
            tests: dict[str, Column] = {
                "p, drift": ("invariance.group_drift_p", {}),
                "p, flips": ("invariance.group_flip_p", {}),
            }
            yield Tables(results, model, _named(method)).table(
                f"{of} {clip(column, 60)}",
                "A p under 0.05 marks a group that moves more than the others, allowing for the "
                "number of such tests. A larger one does not show that it moves less.",
                {column: list(groups), "transformation": invariance.names},
                _columns(method, *shown) | tests,
            )


def _named(method: Method) -> Where:
    return {OUTPUT: method.output} if method.output else {}


def _columns(method: Method, *names: str) -> dict[str, Column]:
    return columns(*(f"invariance.{name}" for name in names), method=method)
