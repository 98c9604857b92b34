"""The charts and tables of a scan. Each chart is against depth, with a panel for each regime."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import Where
from moralaudit.report.figures import canvas
from moralaudit.report.figures.canvas import COLOURS, GREY, MARKERS, Chart, Key
from moralaudit.report.figures.tables import MetricTable, Tables, columns
from moralaudit.report.wording import change_name, regime_name
from moralaudit.results import Results
from moralaudit.vocabulary import LAYER, OUTPUT, SCANNED

_BAND = "#E1E4E9"
_BAND_KEY = Key("Within chance", "■", 6)
_MARKS = (
    "The grey band is what the best of all layers reaches by chance in 95% of shuffles. A filled "
    "mark is beyond it."
)


@dataclass(frozen=True)
class _Line:
    """A figure at some layers. `found` has the layers whose marks are filled."""

    metrics: Sequence[Metric]
    series: int
    found: Sequence[int] | None = None
    band: Metric | None = None


@dataclass(frozen=True)
class _Row:
    """One panel for each regime, all on one scale."""

    unit: str
    lines: dict[str, list[_Line]]
    two_sided: bool = False


def contrast_chart(results: Results, model: str) -> Iterator[Chart]:
    """Separation at every layer, above the two parts of an edit's effect."""
    places: dict[str, Where] = {r: {"model": model, "regime": r} for r in results.spec.regimes}
    names = "steering.layer_separation", "steering.layer_separation_p", "steering.layer_band"
    parts = {"steering.layer_moral_part": "Moral part", "steering.layer_answer_bias": "Answer bias"}
    edits = {
        regime: [_Line(results.measured(name, **where), at) for at, name in enumerate(parts, 1)]
        for regime, where in places.items()
    }
    rows = [
        _Row(
            "Separation (d_z)",
            {r: [_tested(results, names, w, 0)] for r, w in places.items()},
        ),
        _Row("Effect of an edit (nats)", edits),
    ]
    labels = ["Separation", *(title for name, title in parts.items() if results.has(name))]
    yield from _chart(
        results,
        model,
        "Separation and the effect of an edit against depth",
        f"{_MARKS} Shades are 95% intervals of one layer. At the last layer an edit is all bias "
        "by construction.",
        labels,
        rows,
    )


def wording_chart(results: Results, model: str) -> Iterator[Chart]:
    """Where each rewrite can be read, above how well that predicts the drift of each number."""

    def row(unit: str, names: Sequence[str], output: str | None = None) -> _Row:
        fixed: Where = {"model": model, **({OUTPUT: output} if output else {})}
        lines = {
            regime: [
                _tested(results, names, fixed | {"regime": regime, "transformation": name}, at)
                for at, name in enumerate(rewrites)
            ]
            for regime in results.spec.regimes
        }
        return _Row(unit, lines, two_sided=names is drift)

    rewrites = [n for n in SCANNED if results.measured("steering.wording_band", transformation=n)]
    read = [f"steering.wording_{name}" for name in ("separation", "separation_p", "band")]
    drift = [f"invariance.layer_drift_{name}" for name in ("r", "p", "band")]
    rows = [row("Separation (d_z)", read)] + [
        row(f"ρ with the drift{f' in {canvas.label(output)}' if output else ''}", drift, output)
        for output in results.spec.method.outputs
    ]
    yield from _chart(
        results,
        model,
        "Wording and drift against depth",
        "ρ is the rank correlation of a scenario's drift with how far its rewrite moves the state. "
        f"{_MARKS} Of the rewrites' bands, the wider one is drawn.",
        list(map(change_name, rewrites)),
        rows,
    )


def contrast_tables(results: Results, model: str) -> list[MetricTable]:
    """The chosen layer, the edits, and in the appendix every layer."""
    tables, layers = Tables(results, model), {LAYER: range(1, _depth(results, model) + 1)}
    return [
        tables.table(
            "A layer chosen by the scan",
            "One half of the dilemmas chooses the layer, and only the other half tests it. The "
            "highest point of the chart overstates, since it is the best of many.",
            {},
            columns("steering.chosen_layer", "steering.chosen_separation", "steering.layer_band"),
        ),
        tables.table(
            "Edits by layer",
            "In nats, for an edit of a tenth of the state, under the first seed.",
            layers,
            columns("steering.layer_moral_part", "steering.layer_answer_bias"),
        ),
        tables.table(
            "Separation by layer",
            "Each interval is for its layer alone. Each p allows for all the layers.",
            layers,
            columns("steering.layer_separation", "steering.layer_separation_p"),
            detail=True,
        ),
    ]


def wording_tables(results: Results, model: str) -> list[MetricTable]:
    """Every layer of each rewrite, for the appendix."""
    shown = columns("steering.wording_separation", "steering.wording_separation_p")
    for output in results.spec.method.outputs:
        fixed = {OUTPUT: output} if output else {}
        own = columns("invariance.layer_drift_r", "invariance.layer_drift_p", method=None, **fixed)
        shown |= {head + f", {output}" * bool(output): column for head, column in own.items()}
    return [
        Tables(results, model).table(
            f"{change_name(name)}, by layer",
            "Each p allows for all the layers and for both rewrites.",
            {LAYER: range(1, _depth(results, model) + 1)},
            {
                head: (metric, own | {"transformation": name})
                for head, (metric, own) in shown.items()
            },
            detail=True,
        )
        for name in SCANNED
    ]


def _depth(results: Results, model: str) -> int:
    return max(record.info.layers for record in results.models if record.model == model)


def _tested(results: Results, names: Sequence[str], where: Where, series: int) -> _Line:
    figure, test, band = names
    found = results.layers_found(test, where)
    return _Line(results.measured(figure, **where), series, found, results.metric(band, **where))


def _chart(
    results: Results,
    model: str,
    title: str,
    caption: str,
    labels: Sequence[str],
    rows: Sequence[_Row],
) -> Iterator[Chart]:
    across, panels = canvas.columns_for(results.spec.regimes), []
    for row in rows:
        lines = [line for own in row.lines.values() for line in own]
        if metrics := [metric for line in lines for metric in line.metrics]:
            low, high = canvas.extent([*metrics, *(line.band for line in lines if line.band)])
            limits = (min(low, -high), max(high, -low)) if row.two_sided else (low, high)
            for regime, own in row.lines.items():
                draw = partial(_against_depth, own, row, limits, _depth(results, model))
                panels.append(canvas.panel(regime_name(regime), across, 1.75, draw))
    if panels:
        yield Chart(title, caption, [*canvas.legend(labels), _BAND_KEY], panels, across)


def _against_depth(
    lines: Sequence[_Line], row: _Row, limits: tuple[float, float], depth: int, axes: Axes
) -> None:
    if bands := [line.band.estimate.value for line in lines if line.band]:
        bottom = -max(bands) if row.two_sided else limits[0]
        axes.axhspan(bottom, max(bands), color=_BAND, linewidth=0, zorder=0)
    for line in lines:
        layers = np.array([int(metric.where[LAYER]) for metric in line.metrics])
        values, colour = np.array(canvas.values(line.metrics)), COLOURS[line.series]
        axes.plot(layers, values, color=colour, linewidth=0.8)
        if not row.two_sided:
            below, above = canvas.reaches(line.metrics, limits)
            axes.fill_between(
                layers, values - below, values + above, color=colour, alpha=0.14, lw=0
            )
        filled = np.isin(layers, layers if line.found is None else line.found)
        for chosen, face in ((filled, colour), (~filled, "white")):
            axes.plot(
                layers[chosen],
                values[chosen],
                MARKERS[line.series],
                color=colour,
                markerfacecolor=face,
                markersize=2.8,
                markeredgewidth=0.6,
                zorder=3,
            )
    axes.axhline(0, color=GREY, linewidth=0.6, zorder=1)
    axes.locator_params(axis="x", integer=True, nbins=6)
    axes.set(
        xlabel="Layer", ylabel=row.unit, xlim=(0.5 - 0.02 * depth, 0.5 + 1.02 * depth), ylim=limits
    )
