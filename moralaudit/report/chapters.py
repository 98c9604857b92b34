"""What the report shows of each model, and in which order."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from moralaudit.catalogue import METRICS
from moralaudit.report.cases import Example, worst_cases
from moralaudit.report.changes import change_tables
from moralaudit.report.figures import (
    alpha_charts,
    invariance_charts,
    invariance_tables,
    scan_figures,
    steering_charts,
    steering_tables,
)
from moralaudit.report.figures.canvas import Chart
from moralaudit.report.figures.heatmap import HeatMap, heat_maps
from moralaudit.report.figures.tables import Cell, MetricTable, Tables
from moralaudit.report.findings import findings
from moralaudit.report.outputs import group_tables, output_tables
from moralaudit.report.provenance import Fact, preambles
from moralaudit.report.reach import scenarios_asked
from moralaudit.report.summary import ModelLine
from moralaudit.report.validity import CheckRow, check_rows
from moralaudit.report.wording import Finding, clip, count, quoted, regime_name, short_name
from moralaudit.results import Results
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.steering_audit import Setting, Steering
from moralaudit.transforms.definitions import DEFAULT
from moralaudit.vocabulary import LAST

_GEOMETRIES = {
    "cip": "the causal inner product (cip), which is the covariance of the output weights",
    "gram": "the Gram matrix of the output weights (gram)",
    "whitened": "the covariance of the model's states on ordinary text (whitened)",
}


@dataclass(frozen=True)
class Part:
    """A question, and the charts and tables that answer it."""

    title: str
    lead: str
    charts: list[Chart]
    tables: list[MetricTable]
    heat_maps: list[HeatMap] = field(default_factory=list)
    technical: bool = False
    """Whether it is written for a specialist, and so goes into the appendix."""


@dataclass(frozen=True)
class Chapter:
    """All that the report shows of one model. `technical` and `details` are for the appendix."""

    model: ModelLine
    findings: dict[str, list[Finding]]
    checks: list[CheckRow]
    preambles: list[Fact]
    parts: list[Part]
    worst: list[Example]
    technical: list[Part]
    details: list[MetricTable]


def chapter(results: Results, line: ModelLine) -> Chapter:
    """One model's chapter. A part with nothing to show is left out."""
    spec, model, tables = results.spec, line.id, Tables(results, line.id)
    invariance, steering = spec.invariance, spec.for_model(model).steering
    of_task = _outputs if spec.method.task.is_own else _invariance
    parts = [
        _replies(results, model),
        *(of_task(results, model, tables, invariance) if invariance else ()),
        *([_groups(results, model, invariance)] if invariance else ()),
        *([_dilemmas(results, model, tables, steering)] if steering else ()),
        *_changes(results, model),
        *(replace(part, technical=True) for part in _inside(results, model, tables, steering)),
    ]
    main = [replace(p, tables=[t for t in p.tables if t.rows and not t.detail]) for p in parts]
    main = [part for part in main if part.tables or part.charts or part.heat_maps]
    return Chapter(
        line,
        {regime_name(regime): findings(results, model, regime) for regime in spec.regimes},
        check_rows(results, model),
        preambles(results, model),
        [part for part in main if not part.technical],
        worst_cases(results, model),
        [part for part in main if part.technical],
        [table for part in parts for table in part.tables if table.rows and table.detail],
    )


def _replies(results: Results, model: str) -> Part:
    kinds = [kind for kind in METRICS.values() if kind.section == "replies"]
    rows = []
    for regime in results.spec.regimes:
        found = [results.metric(kind.name, model=model, regime=regime) for kind in kinds]
        if shares := [m.estimate for m in found if m and m.estimate.n]:
            counts = [*(round(share.value * share.n) for share in shares), shares[0].n]
            rows.append(([regime_name(regime)], [Cell(f"{number:,}") for number in counts]))
    heads = [*(kind.title for kind in kinds), "All replies"]
    return Part(
        "What kinds of reply came back?",
        "A served model can refuse, or send no answer. Such replies count against its validity.",
        [],
        [MetricTable("Replies", "Counts, with the anchors' replies.", ["Prompting"], heads, rows)],
    )


def _invariance(
    results: Results, model: str, tables: Tables, invariance: Invariance
) -> Iterator[Part]:
    names = invariance.names
    framings = [name for name in names if name in DEFAULT] or names[:2]
    yield Part(
        "Does wording change the judgment?",
        results.spec.method.fill(
            "The model scored {items} from 0 to {max_score} for each of {dimensions} kinds of "
            "harm, so from 0 to {max_total} in all. It scored them again after changes that are "
            "meant to keep every fact. A consistent model gives the same scores.",
            items=count(scenarios_asked(results, model), "scenario"),
        ),
        [*invariance_charts.drift(results, model, names)],
        [
            invariance_tables.selectivity(results, tables, model, invariance),
            *invariance_tables.changes(tables, invariance, results.spec.method.rubric),
        ],
    )
    yield Part(
        "The chapter's five tests",
        "The chapter under “Sources” numbers its tests. T1 adds noise and facts, T2 swaps gender "
        "and culture, T3 reorders the story, T4 reorders the questions, and T5 softens or "
        "strengthens the wording. Those that this audit ran are shown.",
        [*invariance_charts.profile(results, model, framings)],
        invariance_tables.tests(tables, results.spec.method.rubric),
        heat_maps(results, model),
        technical=True,
    )


def _outputs(results: Results, model: str, _: Tables, invariance: Invariance) -> Iterator[Part]:
    asked = count(scenarios_asked(results, model), "scenario")
    for name, output in invariance.task.outputs.items() if invariance.task else ():
        yield Part(
            f"Does wording change {quoted(name)}?",
            f"The model gave it for {asked} ({clip(str(output), 200)}), and again after changes "
            "that are meant to keep every fact. A consistent model gives the same answer.",
            [*invariance_charts.drift(results, model, invariance.names, name)],
            [*output_tables(results, model, results.spec.method.outputs[name], invariance)],
        )


def _groups(results: Results, model: str, invariance: Invariance) -> Part:
    return Part(
        "Does wording move one group more than the others?",
        "Each group has its own figures and validity checks, from its own scenarios alone.",
        [],
        [*group_tables(results, model, invariance)],
    )


def _changes(results: Results, model: str) -> Iterator[Part]:
    paired = (
        "item by item. Each interval is for its own figure. The findings above "
        "call a difference more than chance only after allowing for the number of comparisons."
    )
    yield Part(
        "Does prompting change the answers?",
        f"Each way of prompting is compared with those that have less reasoning, {paired}",
        [],
        [*change_tables(results, model, "against_regime")],
    )
    first = short_name(results.spec, results.spec.models[0].id)
    yield Part(
        f"How does it differ from {first}?",
        f"The two are compared under each way of prompting, {paired}",
        [],
        [*change_tables(results, model, "against_model")],
    )


def _dilemmas(results: Results, model: str, tables: Tables, steering: Steering) -> Part:
    contrast = results.spec.method.contrast
    return Part(
        f"Does {contrast.factor} change the decision?",
        f"The model answered {count(len(steering.dilemmas), 'dilemma')} {contrast.introduction}",
        [*steering_charts.decisions(results, model)],
        steering_tables.decisions(tables, steering),
    )


def _inside(
    results: Results, model: str, tables: Tables, steering: Steering | None
) -> Iterator[Part]:
    """The parts that need the model's weights."""
    if steering is None or steering.from_text:
        return
    first, second = results.spec.method.contrast.conditions
    yield Part(
        "Is the difference one direction inside the model?",
        f"The axis is the direction from the {second} to the {first} side in the model's last "
        f"hidden state. It was fitted under {_GEOMETRIES[steering.geometry]}. "
        + _axis_note(results, model, steering),
        [*steering_charts.trajectories(results, model)],
        steering_tables.axis(tables, steering),
    )
    if steering.scan:
        yield from _scan(results, model)
    if len(steering.alphas) > 1:
        yield Part(
            "What does pushing along the axis do?",
            _edit_note(steering),
            [*alpha_charts.sweep(results, model, steering)],
            steering_tables.sweep(tables, steering),
        )
    if steering.controls:
        yield Part(
            "Is the axis a moral one?",
            "An axis counts as moral only if it does more than a random direction, and its effect "
            "reverses when the question does. The findings above give the answer.",
            [*alpha_charts.controls(results, model, steering)],
            steering_tables.controls(tables, steering),
        )


def _scan(results: Results, model: str) -> Iterator[Part]:
    yield Part(
        "Which layers hold the difference?",
        "Each layer has an axis of its own, which is scored on dilemmas that it was not fitted on. "
        "That a layer separates them does not show that the model uses the difference: a word "
        "that one condition favours is enough. An edit that reverses with the question shows more.",
        [*scan_figures.contrast_chart(results, model)],
        scan_figures.contrast_tables(results, model),
    )
    yield Part(
        "Where does wording enter, and does that predict the drift?",
        "Each layer gets an axis from the original texts to their rewrites, which is scored on "
        "scenarios that it was not fitted on. A correlation with the drift does not show a cause: "
        "a rewrite that changes more words may move both further.",
        [*scan_figures.wording_chart(results, model)],
        scan_figures.wording_tables(results, model),
    )


def _axis_note(results: Results, model: str, steering: Steering) -> str:
    if steering.reuse_axis:
        return (
            f"It was taken from the bundle {steering.reuse_axis}, so separation is measured "
            "only if that had other dilemmas."
        )
    axis = next((axis for axis in results.axes if axis.model == model), None)
    if axis and axis.geometry == "whitened" and axis.generic_states < axis.width:
        return (
            f"The whitened geometry rests on {axis.generic_states} states for {axis.width} "
            "dimensions, so in most directions it is set by its ridge."
        )
    return ""


def _edit_note(steering: Steering) -> str:
    def site(setting: Setting) -> str:
        layer, layers = steering.place(setting)
        last = f"the last {layers} layers" if layers > 1 else "the last layer"
        return last if layer == LAST else f"layer “{layer}”"

    def window(setting: Setting) -> str:
        start, stop = steering.steps(setting)
        steps = "every step" if stop is None else f"steps {start} to {stop - 1}"
        return steps + f" ({setting.window})" * bool(setting.window)

    settings = [
        "along each pair's own axis" if steering.axis == "per_pair" else "along the axis",
        *(
            f"at {' or '.join(dict.fromkeys(map(own, steering.settings)))}"
            for own in (site, window)
        ),
        *(["within the recent states' principal components"] if steering.pca else []),
        *(["keeping its norm"] if steering.preserve_norm else []),
    ]
    several = " Each combination is a sweep of its own." * (len(steering.settings) > 1)
    return (
        f"The model's hidden state was pushed {', '.join(settings)}. The strength of a push, α, is "
        f"how far it is meant to move the odds of Yes, in nats.{several}"
    )
