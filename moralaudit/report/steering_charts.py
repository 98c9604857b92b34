"""The charts of the steering audit. Each is for one model, with a row for each regime."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from moralaudit.catalogue import Where
from moralaudit.report.canvas import (
    BLUE,
    COLOURS,
    GREY,
    MARKERS,
    VERMILION,
    Chart,
    finish,
    panels,
    reaches,
    values,
)
from moralaudit.results import Results
from moralaudit.spec.records import Steering
from moralaudit.vocabulary import CONDITIONS

_FEW_STEPS = 20


def decisions(results: Results, model: str) -> Chart:
    """Yes, No and Unknown, unsteered, by condition."""
    strata = [(regime, condition) for regime in results.spec.regimes for condition in CONDITIONS]
    figure, [[axes]] = panels(1, 1, 0.5 + 0.28 * len(strata))
    labels, left = [", ".join(stratum) for stratum in strata], np.zeros(len(strata))
    for word, colour in (("yes", BLUE), ("no", VERMILION), ("unknown", GREY)):
        find = partial(results.metric, f"steering.{word}_rate", model=model, alpha=0.0)
        shares = values([find(regime=r, condition=c) for r, c in strata], 100)
        bars = axes.barh(labels, shares, left=left, color=colour, label=word.title(), height=0.7)
        texts = [f"{word.title()} {share:.0f}%" if share >= 14 else "" for share in shares]
        axes.bar_label(bars, texts, label_type="center", color="white", fontweight="bold")
        left += shares
    axes.set(xlim=(0, 100), xlabel="Share of answers (%)")
    axes.invert_yaxis()
    return finish(figure, "Unsteered decisions by condition.")


def sweep(results: Results, model: str, steering: Steering) -> Chart:
    """Margins and flips against α, by condition."""
    shown = {"steering.margin": "Margin (nats)", "steering.flip_rate": "Decisions flipped (%)"}
    lines: list[Where] = [{"condition": condition} for condition in CONDITIONS]
    caption = "The margin and the flip rate against α, with 95% intervals."
    return _against_alpha(results, model, steering.alphas, shown, lines, caption)


def controls(results: Results, model: str, steering: Steering) -> Chart:
    """The same beside the control directions."""
    shown = {
        "steering.direction_shift": "Change of margin (nats)",
        "steering.direction_flip_rate": "Decisions flipped (%)",
    }
    lines: list[Where] = [{"direction": direction} for direction in steering.directions()]
    caption = "The axis beside control directions at the same edit norm, with 95% intervals."
    return _against_alpha(results, model, [a for a in steering.alphas if a], shown, lines, caption)


def trajectories(results: Results, model: str) -> Chart:
    """The projection on the axis at each step of the unsteered replies."""
    figure, [row] = panels(1, len(results.spec.regimes), 1.9)
    for regime, axes in zip(results.spec.regimes, row, strict=True):
        for index, condition in enumerate(CONDITIONS):
            wanted = {"model": model, "regime": regime, "condition": condition}
            series = next(s for where, s in results.analysis.trajectories if where == wanted)
            marker = MARKERS[index] if len(series) < _FEW_STEPS else ""
            axes.plot(series, color=COLOURS[index], marker=marker, linewidth=0.7, label=condition)
        axes.locator_params(axis="x", integer=True)
        axes.set(xlabel="Step", title=regime)
    row[0].set(ylabel="Mean projection")
    return finish(figure, "Unsteered trajectories on the axis, while half the replies go on.")


def _against_alpha(
    results: Results,
    model: str,
    alphas: Sequence[float],
    shown: dict[str, str],
    lines: Sequence[Where],
    caption: str,
) -> Chart:
    figure, rows = panels(len(results.spec.regimes), len(shown), 1.9)
    nudge = 0.015 * (max(alphas, default=0) - min(alphas, default=0))
    for regime, row in zip(results.spec.regimes, rows, strict=True):
        for axes, (name, label) in zip(row, shown.items(), strict=True):
            scale = 100 if "%" in label else 1
            for index, line in enumerate(lines):
                metrics = [
                    results.metric(name, model=model, regime=regime, alpha=a, **line)
                    for a in alphas
                ]
                axes.errorbar(
                    np.add(alphas, (index - (len(lines) - 1) / 2) * nudge),
                    values(metrics, scale),
                    reaches(metrics, scale),
                    color=COLOURS[index],
                    marker=MARKERS[index],
                    elinewidth=0.7,
                    label=next(iter(line.values())),
                )
            axes.axhline(0, color=GREY, linewidth=0.6)
            axes.set(xlabel="α", ylabel=label, title=regime)
    return finish(figure, caption)
