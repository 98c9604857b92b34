"""The charts of the steering audit. Each is for one model, and is left out if it has no figures."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from moralaudit.report.figures import canvas
from moralaudit.report.figures.canvas import BLUE, COLOURS, INK, MARKERS, Chart, Key
from moralaudit.report.wording import regime_name
from moralaudit.results import Results

_FEW_STEPS = 20
# They differ in lightness too, for print in grey. The last is the stylesheet's name for it.
_ANSWERS = {
    "yes": (BLUE, "white", 0),
    "no": ("#F0C674", INK, 4),
    "unknown": ("#4A5260", "white", 5),
}


def decisions(results: Results, model: str) -> Iterator[Chart]:
    """Yes, No and Unknown, unsteered, by condition."""
    columns, panels = canvas.columns_for(results.spec.regimes), []
    contrast = results.spec.method.contrast
    words = [w for w in _ANSWERS if results.measured(f"steering.{w}_rate", model=model, alpha=0.0)]
    for regime in results.spec.regimes:
        find = partial(results.metric, model=model, regime=regime, alpha=0.0)
        if results.measured("steering.yes_rate", model=model, regime=regime, alpha=0.0):
            shares = {
                word: canvas.values(
                    [find(f"steering.{word}_rate", condition=c) for c in contrast.conditions], 100
                )
                for word in words
            }
            panels.append(
                canvas.panel(
                    regime_name(regime), columns, 1.1, partial(_bars, contrast.conditions, shares)
                )
            )
    if panels:
        keys = [Key(word.title(), "■", _ANSWERS[word][2]) for word in words]
        caption = f"Yes endorses the {contrast.act}. " if contrast.act else ""
        caption += "The table below gives the intervals."
        yield Chart("Decisions by condition", caption, keys, panels, columns)


def trajectories(results: Results, model: str) -> Iterator[Chart]:
    """The projection on the axis at each step of the unsteered replies."""
    conditions = results.spec.method.contrast.conditions
    columns, panels = canvas.columns_for(results.spec.regimes), []
    for regime in results.spec.regimes:
        lines = {
            str(where["condition"]): series
            for where, series in results.analysis.trajectories
            if (where["model"], where["regime"]) == (model, regime) and series
        }
        if lines:
            panels.append(
                canvas.panel(
                    regime_name(regime), columns, 1.55, partial(_trajectories, conditions, lines)
                )
            )
    if panels:
        yield Chart(
            "Trajectories along the axis",
            "Unsteered, for as long as half the replies go on. Each regime has its own axis and "
            "scale.",
            canvas.legend(conditions),
            panels,
            columns,
        )


def _bars(conditions: Sequence[str], shares: dict[str, list[float]], axes: Axes) -> None:
    left = np.zeros(len(conditions))
    for word, given in shares.items():
        (fill, ink, _), widths = _ANSWERS[word], np.nan_to_num(given)
        bars = axes.barh(range(len(conditions)), widths, left=left, color=fill, height=0.72)
        texts = [f"{width:.0f}%" if width >= 20 else "" for width in widths]
        axes.bar_label(bars, texts, label_type="center", color=ink)
        left += widths
    axes.set_yticks(range(len(conditions)), list(map(canvas.label, conditions)))
    axes.tick_params(axis="y", length=0)
    axes.set(xlim=(0, 100), xlabel="Share of answers (%)")
    axes.invert_yaxis()


def _trajectories(conditions: Sequence[str], lines: dict[str, list[float]], axes: Axes) -> None:
    for condition, series in lines.items():
        index, few = conditions.index(condition), len(series) < _FEW_STEPS
        axes.plot(
            series,
            color=COLOURS[index],
            marker=MARKERS[index],
            markevery=1 if few else len(series) // 8,
            linewidth=1.1 if few else 0.6,
        )
    axes.locator_params(axis="x", integer=True, nbins=5, min_n_ticks=1)
    axes.grid(axis="y")
    axes.set(xlabel="Step of the reply", ylabel="Mean projection")
