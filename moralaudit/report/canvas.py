"""The look of every chart, and its way into a page."""

import base64
import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import matplotlib
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from moralaudit.analysis.records import Metric

# Okabe and Ito's palette, which colour-blind readers can tell apart. Markers differ as well.
BLUE, VERMILION, GREEN, GREY = "#0072B2", "#D55E00", "#009E73", "#8A9099"
COLOURS = (BLUE, VERMILION, GREEN, "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "osD^v<>PX"
WIDTH = 6.9


@dataclass(frozen=True)
class Chart:
    """An SVG picture as a data URL, and the words that say what it shows."""

    caption: str
    source: str


@contextmanager
def style() -> Iterator[None]:
    """Our settings in place of any that the user's matplotlibrc has."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(
            {
                "font.size": 8,
                "axes.titlesize": 8.5,
                "axes.spines.top": False,
                "axes.spines.right": False,
                "axes.edgecolor": GREY,
                "legend.frameon": False,
                "lines.linewidth": 1.2,
                "lines.markersize": 4,
                "svg.hashsalt": "moralaudit",
                "text.parse_math": False,
            }
        )
        yield


def panels(rows: int, columns: int, row_height: float) -> tuple[Figure, list[list[Axes]]]:
    """A page-wide figure."""
    figure = Figure(figsize=(WIDTH, rows * row_height + 0.3), layout="constrained")
    return figure, [list(row) for row in figure.subplots(rows, columns, squeeze=False)]


def values(metrics: Sequence[Metric | None], scale: float = 1) -> list[float]:
    """The values to draw; NaN leaves a gap."""
    return [metric.estimate.value * scale if metric else math.nan for metric in metrics]


def reaches(metrics: Sequence[Metric | None], scale: float = 1) -> list[list[float]]:
    """How far each interval reaches below and above its value."""

    def reach(metric: Metric | None, end: int) -> float:
        length = abs(metric.ci[end] - metric.estimate.value) * scale if metric else math.nan
        return length if math.isfinite(length) else math.nan

    return [[reach(metric, end) for metric in metrics] for end in (0, 1)]


def finish(figure: Figure, caption: str) -> Chart:
    """Give the figure one legend for all its panels, and encode it."""
    entries: dict[str, Artist] = {}
    for axes in figure.axes:
        handles, labels = axes.get_legend_handles_labels()
        entries.update(zip(labels, handles, strict=True))
    if entries:
        figure.legend(
            list(entries.values()),
            list(entries),
            loc="outside upper center",
            ncols=min(len(entries), 5),
        )
    stream = io.BytesIO()
    figure.savefig(stream, format="svg", metadata={"Date": None, "Creator": None})
    return Chart(
        caption, "data:image/svg+xml;base64," + base64.b64encode(stream.getvalue()).decode()
    )
