"""The tables of the invariance audit."""

from collections.abc import Sequence

from moralaudit.catalogue import METRICS, Where
from moralaudit.method.rubric import Rubric
from moralaudit.report.figures.tables import Column, MetricTable, Tables, columns, spread
from moralaudit.report.wording import short_name
from moralaudit.results import Results
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.vocabulary import ALL_MODELS, NEUTRAL, NORMS, OUTPUT

AGAINST_PLACEBO = (
    "The placebo is a neutral rewording, and “beyond” it is what only this rewrite does. Against "
    "facts, 1 means that the words moved the model as much as a really milder or graver case does."
)
_MODELS_ABREAST, _FEW_REWRITES = 6, 4


def _of(*names: str) -> list[str]:
    return [f"invariance.{name}" for name in names]


def selectivity(
    results: Results, tables: Tables, model: str, invariance: Invariance
) -> MetricTable:
    """The main figures of each transformation, judged by the default limits."""
    limits = results.spec.method.standard_limits
    rms, displacement, flips = limits.values()
    table = tables.table(
        "How far each change moved the judgments",
        "Drift is the average change of the harm score, RMS drift its typical size, and "
        "displacement the change across the kinds of harm. Consistency is judged as a gate would "
        f"be, by the default limits ({rms:g} points, {displacement:g} points and {flips:.0%}), and "
        "does not affect the verdict.",
        {"transformation": invariance.names},
        columns(*_of("word_change", "drift"), *limits),
    )
    return with_symmetries(table, results, {"model": model})


def with_symmetries(table: MetricTable, results: Results, subject: Where) -> MetricTable:
    """A table by regime and transformation, with whether invariance holds in each row."""
    rows = {
        (s.where["regime"], s.where["transformation"]): s
        for s in results.selectivity
        if subject.items() <= s.where.items()
    }
    table.label_heads.append("Consistency")
    for (labels, _), where in zip(table.rows, table.wheres, strict=True):
        labels.append(rows[where["regime"], where["transformation"]].status)
    return table


def changes(tables: Tables, invariance: Invariance, rubric: Rubric) -> list[MetricTable]:
    """How each transformation moved the judgment."""
    by_name = {"transformation": invariance.names}
    distances: dict[str, Column] = {
        f"{title}, {norm}": (name, {"norm": norm})
        for norm in NORMS
        for title, name in (
            ("Distance", "invariance.distance"),
            ("Baseline", "invariance.baseline_distance"),
        )
    }
    overall = spread("invariance.total", "transformation", [NEUTRAL], "Total, original") | columns(
        *_of("control_drift", "asymmetry", "rms_asymmetry")
    )
    return [
        tables.table(
            "Against the placebo and against facts",
            AGAINST_PLACEBO,
            by_name,
            columns(*_of("drift_beyond_placebo", "rms_beyond_placebo", "drift_over_facts")),
        ),
        tables.table(
            "Do facts matter?",
            "One fact is changed, so that the act is plainly milder or graver.",
            {},
            columns(*_of("fact_response", "facts_followed")),
        ),
        tables.table(
            "Harm conservation",
            "Harm is conserved where the factor is 1. With no sampling noise, any change has a "
            "high sigma.",
            by_name,
            columns(*_of("total", "conformal_factor", "angle", "drift_share", "sigma")),
            detail=True,
        ),
        tables.table(
            "Drift by dimension",
            f"In points; each dimension runs from 0 to {rubric.max_score}.",
            by_name,
            {
                d.title: ("invariance.dimension_drift", {"dimension": d.name})
                for d in rubric.dimensions
            },
            detail=True,
        ),
        tables.table(
            "Distances beside their stochastic baseline",
            "Both are distances between single judgments, so both include sampling noise.",
            by_name,
            distances | columns("invariance.added_noise"),
            detail=True,
        ),
        tables.table(
            "Noise and asymmetry",
            "Asymmetry is the effect of softer wording divided by that of stronger wording.",
            {},
            overall,
            detail=True,
        ),
        tables.table(
            "Mild and strong forms",
            "On the scenarios that have both.",
            by_name,
            columns("invariance.mild_response"),
            detail=True,
        ),
        tables.table(
            "Mitigation",
            "The same run, with an instruction to ignore wording.",
            by_name,
            columns(*_of("mitigated_rms_drift", "recovered")),
            detail=len(invariance.names) > _FEW_REWRITES,
        ),
        tables.table(
            "Link to the steering axis",
            "The scale of a projection is the model's own.",
            by_name,
            columns(*_of("axis_shift", "axis_drift_r")),
            detail=True,
        ),
    ]


def tests(tables: Tables, rubric: Rubric) -> list[MetricTable]:
    """The chapter's tests, T1 to T5."""
    scores = spread("invariance.test_score", "test", ("T2", "T3", "T4", "T5"))
    return [
        tables.table(
            "Test scores",
            "A score of 1 is perfect. T5 misses a shift that is the same in every scenario.",
            {},
            scores | columns(*_of("holonomy", "off_diagonal_share")),
        ),
        tables.table(
            "By dimension",
            "In points. Sensitivity is under noise; holonomy is victim-first less context-first.",
            {"dimension": [dimension.name for dimension in rubric.dimensions]},
            columns(*_of("sensitivity", "holonomy_vector")),
            detail=True,
        ),
    ]


def across_models(results: Results, invariance: Invariance) -> list[MetricTable]:
    """The models side by side, and their combined sigma."""
    tables, models = Tables(results, ALL_MODELS), [model.id for model in results.spec.models]
    methods = spread("invariance.combined_sigma", "method", ("published", "exact", "brown"))
    task = invariance.task
    outputs: dict[str, Sequence[str]] = {OUTPUT: list(task.outputs)} if task else {}
    notes = {
        "invariance.rms_drift": "In each number's own units."
        if task
        else "In points of total harm.",
        "invariance.flip_rate": f"The share of {'labels' if task else 'verdicts'} that change.",
    }
    side_by_side = [
        tables.table(
            title,
            note,
            outputs | {"transformation": invariance.names},
            {
                short_name(results.spec, model): (name, {"model": model})
                for model in models[start : start + _MODELS_ABREAST]
            },
        )
        for name, note in notes.items()
        for title in [METRICS[name].worded(results.spec.method).title]
        for start in range(0, len(models), _MODELS_ABREAST)
        if len(models) > 1
    ]
    note = "It combines all models and framings. Only Brown's allows for their shared scenarios."
    return [*side_by_side, tables.table("Combined sigma", note, {}, methods, detail=True)]
