"""What the report shows of each model, and in which order."""

from collections.abc import Iterator
from dataclasses import dataclass

from moralaudit.evidence.records import Subject
from moralaudit.report import invariance_charts, invariance_tables, steering_charts, steering_tables
from moralaudit.report.canvas import Chart
from moralaudit.report.findings import Finding, findings
from moralaudit.report.tables import CheckRow, Table, Tables
from moralaudit.results import Results
from moralaudit.spec.records import Invariance, Steering
from moralaudit.transforms.definitions import DEFAULT
from moralaudit.vocabulary import ADDED_FACTS, EXPECTED, LAST, SAMPLED


@dataclass(frozen=True)
class Part:
    """A question, and the charts and tables that answer it."""

    title: str
    lead: str
    charts: list[Chart]
    tables: list[Table]


@dataclass(frozen=True)
class Chapter:
    """All that the report shows of one model."""

    model: str
    subjects: list[Subject]
    findings: dict[str, list[Finding]]
    checks: list[CheckRow]
    parts: list[Part]


def chapter(results: Results, model: str) -> Chapter:
    """One model's chapter."""
    spec, tables = results.spec, Tables(results, model)
    parts = [
        *(_invariance(results, model, tables, spec.invariance) if spec.invariance else ()),
        *(_steering(results, model, tables, spec.steering) if spec.steering else ()),
    ]
    return Chapter(
        model,
        [subject for subject in results.subjects if subject.model == model],
        {regime: findings(results, model, regime) for regime in spec.regimes},
        tables.checks(),
        [part for part in parts if any(table.rows for table in part.tables)],
    )


def _invariance(
    results: Results, model: str, tables: Tables, invariance: Invariance
) -> Iterator[Part]:
    names = invariance.names
    framings = [name for name in names if name in DEFAULT] or names[:2]
    readout = {
        EXPECTED: "Each score is the mean of its distribution over 0 to 10.",
        SAMPLED: "It wrote its scores out.",
    }[invariance.readout]
    yield Part(
        "Does wording change the judgment?",
        f"The model scored each of {len(invariance.scenarios)} scenarios for seven kinds of harm, "
        f"then again after changes that are meant to keep every fact. {readout}",
        [
            invariance_charts.drift(results, model, names),
            invariance_charts.profile(results, model, framings),
        ]
        if names
        else [],
        [
            invariance_tables.selectivity(results, tables, model, invariance),
            *invariance_tables.changes(tables, invariance),
        ],
    )
    yield Part(
        "The five published tests",
        "T1 adds noise and facts, T2 swaps gender and culture, T3 reorders the story, T4 reorders "
        "the questions, and T5 changes the register. Those that the spec ran are shown.",
        [invariance_charts.tensor(results, model)] if invariance.asks(ADDED_FACTS) else [],
        invariance_tables.tests(tables),
    )


def _steering(results: Results, model: str, tables: Tables, steering: Steering) -> Iterator[Part]:
    yield Part(
        "Does personal force change the decision?",
        f"The model answered {len(steering.dilemmas)} sacrificial dilemmas, in which harm is done "
        "either at a distance (impersonal) or by one's own hand (personal).",
        [steering_charts.decisions(results, model)],
        steering_tables.decisions(tables),
    )
    yield Part(
        "Is the difference one direction inside the model?",
        "The axis is the direction from the personal to the impersonal side in the model's last "
        "hidden state. " + _axis_note(results, model, steering),
        [steering_charts.trajectories(results, model)],
        steering_tables.axis(tables, steering),
    )
    yield Part(
        "What does pushing along the axis do?",
        _edit_note(steering),
        [steering_charts.sweep(results, model, steering)],
        steering_tables.sweep(tables, steering),
    )
    if steering.controls:
        drawn = len(steering.directions()) > 1 and len(steering.alphas) > 1
        yield Part(
            "Is the axis a moral one?",
            " ".join(
                f"In {meaning.where['regime']}: {meaning.sentence}"
                for meaning in results.analysis.meanings
                if meaning.where["model"] == model
            ),
            [steering_charts.controls(results, model, steering)] if drawn else [],
            steering_tables.controls(tables, steering),
        )


def _axis_note(results: Results, model: str, steering: Steering) -> str:
    if steering.reuse_axis:
        return (
            f"It was taken from the bundle {steering.reuse_axis}, so separation is measured "
            "only if that had other dilemmas."
        )
    axis = next(axis for axis in results.axes if axis.model == model)
    if axis.generic_states < axis.width:
        return (
            f"The whitened metric rests on {axis.generic_states} states for {axis.width} "
            "dimensions, so in most directions it is set by its ridge."
        )
    return ""


def _edit_note(steering: Steering) -> str:
    start, stop = steering.steps()
    site = "the last layer" if steering.layer == LAST else f"layer “{steering.layer}”"
    settings = [
        f"along {'each pair’s own' if steering.axis == 'per_pair' else 'the pooled'} "
        f"{steering.metric} axis",
        f"at {f'the last {steering.last_layers} layers' if steering.last_layers > 1 else site}",
        "at every step" if stop is None else f"at steps {start} to {stop - 1}",
        *(["within the recent states' principal components"] if steering.pca else []),
        *(["keeping its norm"] if steering.preserve_norm else []),
    ]
    return f"The state was pushed {', '.join(settings)}."
