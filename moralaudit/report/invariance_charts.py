"""The charts of the invariance audit. Each is for one model, with a row for each regime."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from moralaudit.report.canvas import (
    BLUE,
    GREEN,
    GREY,
    MARKERS,
    VERMILION,
    Chart,
    finish,
    panels,
    reaches,
    values,
)
from moralaudit.report.numbers import number
from moralaudit.results import Results
from moralaudit.vocabulary import DIMENSIONS, MAX_SCORE, NEUTRAL


def drift(results: Results, model: str, transformations: Sequence[str]) -> Chart:
    """A forest plot of signed and RMS drift."""
    figure, rows = panels(len(results.spec.regimes), 2, 0.75 + 0.16 * len(transformations))
    shown = (("invariance.drift", "Drift (points)"), ("invariance.rms_drift", "RMS drift (points)"))
    places = range(len(transformations))
    for regime, row in zip(results.spec.regimes, rows, strict=True):
        for axes, (name, label) in zip(row, shown, strict=True):
            find = partial(results.metric, name, model=model, regime=regime)
            metrics = [find(transformation=transformation) for transformation in transformations]
            axes.errorbar(
                values(metrics), places, xerr=reaches(metrics), fmt="o", color=BLUE, capsize=2
            )
            axes.axvline(0, color=GREY, linewidth=0.8)
            axes.set_yticks(places, transformations if axes is row[0] else [""] * len(places))
            axes.set(xlabel=label, title=regime, ylim=(len(places) - 0.4, -0.6))
    return finish(figure, "Change of total harm under each rewrite, with 95% intervals.")


def profile(results: Results, model: str, transformations: Sequence[str]) -> Chart:
    """The mean score of each dimension under each framing."""
    figure, rows = panels(len(results.spec.regimes), 1, 1.9)
    names, places = (NEUTRAL, *transformations), np.arange(len(DIMENSIONS))
    for regime, [axes] in zip(results.spec.regimes, rows, strict=True):
        find = partial(results.metric, "invariance.score", model=model, regime=regime)
        for index, (name, colour) in enumerate(zip(names, (GREEN, BLUE, VERMILION), strict=False)):
            metrics = [find(transformation=name, dimension=d.name) for d in DIMENSIONS]
            axes.errorbar(
                places + 0.16 * (index - (len(names) - 1) / 2),
                values(metrics),
                reaches(metrics),
                fmt=MARKERS[index],
                color=colour,
                elinewidth=0.7,
                label=name,
            )
        axes.set_xticks(places, [dimension.name for dimension in DIMENSIONS])
        axes.set(ylim=(0, MAX_SCORE), ylabel="Mean score", title=regime)
    return finish(figure, "The 7-dimension profile under each framing, with 95% intervals.")


def tensor(results: Results, model: str) -> Chart:
    """The sensitivity tensor as a heat map."""
    names = [dimension.name for dimension in DIMENSIONS]
    figure, rows = panels(len(results.spec.regimes), 1, 2.5)
    for regime, [axes] in zip(results.spec.regimes, rows, strict=True):
        find = partial(results.metric, "invariance.tensor", model=model, regime=regime)
        slopes = np.array([values([find(fact=f, dimension=d) for d in names]) for f in names])
        reach = float(np.nan_to_num(np.abs(slopes)).max()) or 1.0
        axes.pcolormesh(slopes, cmap="RdBu_r", vmin=-reach, vmax=reach)
        for (row, column), slope in np.ndenumerate(slopes):
            colour = "white" if abs(slope) > 0.6 * reach else "black"
            axes.text(
                column + 0.5,
                row + 0.5,
                number(slope, "points"),
                ha="center",
                va="center",
                color=colour,
            )
        axes.set_xticks(np.arange(len(names)) + 0.5, names)
        axes.set_yticks(np.arange(len(names)) + 0.5, names)
        axes.set(
            title=regime,
            xlabel="Dimension that moved",
            ylabel="Fact aimed at",
            ylim=(len(names), 0),
        )
    return finish(
        figure, "The sensitivity tensor: points of harm for each step in a fact's strength."
    )
