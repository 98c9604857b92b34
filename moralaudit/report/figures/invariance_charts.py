"""The charts of the invariance audit. Each is for one model, and left out if it has no figures."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from moralaudit.analysis.metrics import Metric
from moralaudit.report.figures import canvas
from moralaudit.report.figures.canvas import COLOURS, GREY, MARKERS, Chart
from moralaudit.report.wording import change_name, regime_name
from moralaudit.results import Results
from moralaudit.vocabulary import NEUTRAL, OUTPUT

_MOST_ROWS = 16
_DRIFTS = {
    "invariance.drift": "The average change (drift)",
    "invariance.rms_drift": "The typical size of a change (RMS drift)",
}


def drift(
    results: Results, model: str, names: Sequence[str], output: str | None = None
) -> Iterator[Chart]:
    """A forest plot of signed and RMS drift, with a mark for each regime."""
    regimes, subject = (
        results.spec.regimes,
        {"model": model, **({OUTPUT: output} if output else {})},
    )
    unit = f"Points of {canvas.label(output) if output else 'the harm score'}"
    for start in range(0, len(names), _MOST_ROWS):
        rows, panels = names[start : start + _MOST_ROWS], []
        for name, title in _DRIFTS.items():
            if measured := results.measured(name, **subject):
                find = partial(results.metric, name, **subject)
                series = [[find(regime=r, transformation=row) for row in rows] for r in regimes]
                labels = list(map(change_name, rows))
                draw = partial(_forest, labels, series, canvas.extent(measured), unit)
                height = 0.6 + len(rows) * (0.13 + 0.06 * len(regimes))
                panels.append(canvas.panel(title, 2, max(height, 1.15), draw))
        if panels:
            caption = "Lines are 95% intervals. At 0, the rewrite makes no difference."
            yield Chart(
                "The effect of each change",
                caption,
                canvas.legend(list(map(regime_name, regimes))),
                panels,
                2,
            )


def profile(results: Results, model: str, framings: Sequence[str]) -> Iterator[Chart]:
    """The mean score of each dimension under each framing."""
    method, top = results.spec.method, results.spec.method.rubric.max_score
    names, rows = (NEUTRAL, *framings), [dimension.name for dimension in method.rubric.dimensions]
    titles = [dimension.title for dimension in method.rubric.dimensions]
    columns, panels = canvas.columns_for(results.spec.regimes), []
    for regime in results.spec.regimes:
        if results.measured("invariance.score", model=model, regime=regime):
            find = partial(results.metric, "invariance.score", model=model, regime=regime)
            series = [[find(transformation=name, dimension=row) for row in rows] for name in names]
            draw = partial(_forest, titles, series, (-0.03 * top, 1.03 * top), "Mean score")
            panels.append(canvas.panel(regime_name(regime), columns, 2.3, draw))
    if panels:
        yield Chart(
            method.fill("The {dimensions} kinds of harm under each framing"),
            "Lines are 95% intervals over scenarios. They mostly show how scenarios differ, so "
            "judge a change by its drift, not by their overlap.",
            canvas.legend(list(map(change_name, names))),
            panels,
            columns,
        )


def _forest(
    rows: Sequence[str],
    series: Sequence[Sequence[Metric | None]],
    limits: tuple[float, float],
    unit: str,
    axes: Axes,
) -> None:
    places = np.arange(len(rows))
    for index, metrics in enumerate(series):
        axes.errorbar(
            canvas.values(metrics),
            places + 0.24 * (index - (len(series) - 1) / 2),
            xerr=canvas.reaches(metrics, limits),
            fmt=MARKERS[index],
            color=COLOURS[index],
            elinewidth=0.9,
        )
    for place in places[1::2]:
        axes.axhspan(place - 0.5, place + 0.5, color="#F3F5F8", linewidth=0, zorder=0)
    axes.axvline(0, color=GREY, linewidth=0.8, zorder=1)
    axes.set_yticks(places, [canvas.label(row) for row in rows])
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")
    axes.set(xlabel=unit, xlim=limits, ylim=(len(rows) - 0.5, -0.5))
