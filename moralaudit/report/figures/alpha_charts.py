"""The charts against α. Each is for one model, and is left out if it has no figures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
from matplotlib.axes import Axes

from moralaudit.analysis.metrics import Metric
from moralaudit.catalogue import METRICS, Where, describe, in_sweep
from moralaudit.report.figures import canvas
from moralaudit.report.figures.canvas import COLOURS, GREY, MARKERS, Chart
from moralaudit.report.wording import regime_name
from moralaudit.results import Results
from moralaudit.spec.steering_audit import Steering

_MOST_PANELS = 6
"""The most panels for one figure. Sweeps that do not fit appear only in the tables."""

Line = tuple[str, Where]
"""A metric's name, and the strata that the line fixes."""


def sweep(results: Results, model: str, steering: Steering) -> Iterator[Chart]:
    """Margins and flips, the gaps between the conditions, side effects, and hysteresis."""
    plot, conditions = _Plotter(results, model, steering), steering.conditions
    yield from plot.chart(
        "Margins and flips against α",
        "A margin above 0 favours Yes. A gap is an edit that was too large to make.",
        conditions,
        {
            "Margin (nats)": _by("steering.margin", "condition", conditions),
            "Decisions flipped (%)": _by("steering.flip_rate", "condition", conditions),
        },
    )
    gaps = [f"steering.{name}_gap" for name in ("projection", "auc", "last_k")]
    yield from plot.chart(
        "Gaps against α",
        f"The projection of the {conditions[0]} replies less that of the {conditions[1]} ones, on "
        "the axis that was fitted on their prompts. Each regime has its own axis and scale.",
        [METRICS[name].title for name in gaps],
        {"Gap in projection": [(name, {}) for name in gaps]},
        one_scale=False,
    )
    yield from plot.chart(
        "Drift against α",
        "Each steered reply against the unsteered one of the same seed. Where steering leaves the "
        "words as they were, the NLL does not change.",
        conditions,
        {
            "NLL change (nats a token)": _by("steering.nll_change", "condition", conditions),
            "Cosine of the mean states": _by("steering.cosine", "condition", conditions),
        },
    )
    yield from plot.chart(
        "Hysteresis against α",
        "A fresh sweep in reverse order, against the forward one. No state is kept between "
        "answers, so this tests determinism.",
        [],
        {
            "Change of margin (nats)": [("steering.hysteresis_margin", {})],
            "Decisions that differ (%)": [("steering.hysteresis_rate", {})],
        },
    )


def controls(results: Results, model: str, steering: Steering) -> Iterator[Chart]:
    """Margins and flips along the axis, beside the control directions."""
    if len(directions := steering.directions()) > 1:
        yield from _Plotter(results, model, steering).chart(
            "The axis beside control directions",
            "Every direction gets an edit of the same size.",
            directions,
            {
                "Change of margin (nats)": _by("steering.direction_shift", "direction", directions),
                "Decisions flipped (%)": _by(
                    "steering.direction_flip_rate", "direction", directions
                ),
            },
        )


def _by(name: str, key: str, levels: Sequence[str]) -> list[Line]:
    return [(name, {key: level}) for level in levels]


@dataclass(frozen=True)
class _Plotter:
    results: Results
    model: str
    steering: Steering

    def chart(
        self,
        title: str,
        caption: str,
        labels: Sequence[str],
        rows: Mapping[str, Sequence[Line]],
        one_scale: bool = True,
    ) -> Iterator[Chart]:
        """For each unit in `rows`, a panel for each sweep and regime."""
        regimes, settings = self.results.spec.regimes, self.steering.settings
        shown = settings[: _MOST_PANELS // len(regimes)]
        places = list(product((setting.where for setting in shown), regimes))
        columns, panels = 3 if len(places) % 3 == 0 else 2, []
        for unit, lines in rows.items():
            measured = [
                m for name, _ in lines for m in self.results.measured(name, model=self.model)
            ]
            alphas = sorted({float(metric.where["alpha"]) for metric in measured})
            for edit, regime in places if any(alphas) else ():
                every = [alpha for alpha in self.steering.alphas if alpha or 0 in alphas]
                series = [[self._find(line, regime, a, edit) for a in every] for line in lines]
                sharing = [m for m in measured if one_scale or m.where["regime"] == regime]
                scale = 100 if "%" in unit else 1
                draw = partial(_curves, every, series, canvas.extent(sharing, scale), scale, unit)
                panels.append(
                    canvas.panel(
                        describe({"regime": regime_name(regime), **edit}), columns, 1.65, draw
                    )
                )
        if len(shown) < len(settings):
            caption += f" The first {len(shown)} of {len(settings)} sweeps are drawn."
        if panels:
            caption = f"Lines are 95% intervals. {caption}"
            yield Chart(title, caption, canvas.legend(labels), panels, columns)

    def _find(self, line: Line, regime: str, alpha: float, edit: Where) -> Metric | None:
        name, fixed = line
        where: Where = {"model": self.model, "regime": regime, "alpha": alpha, **fixed}
        return self.results.metric(name, **in_sweep(name, where, edit))


def _curves(
    alphas: Sequence[float],
    series: Sequence[Sequence[Metric | None]],
    limits: tuple[float, float],
    scale: float,
    unit: str,
    axes: Axes,
) -> None:
    span = max(alphas) - min(alphas) or 1.0
    for index, metrics in enumerate(series):
        axes.errorbar(
            np.add(alphas, (index - (len(series) - 1) / 2) * 0.02 * span),
            canvas.values(metrics, scale),
            canvas.reaches(metrics, limits, scale),
            color=COLOURS[index],
            marker=MARKERS[index],
            elinewidth=0.7,
        )
    axes.axhline(0, color=GREY, linewidth=0.6, zorder=1)
    axes.grid(axis="y")
    across = min(alphas) - 0.08 * span, max(alphas) + 0.08 * span
    axes.set(xlabel="Strength of the push, α", ylabel=unit, xlim=across, ylim=limits)
