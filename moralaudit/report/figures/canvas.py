"""The style of every chart, and how a chart is embedded in a page.

A chart is a row of small panels, each a picture of its own, so that a phone can stack them.
"""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import quote

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from moralaudit.analysis.metrics import Metric
from moralaudit.plaintext import inert
from moralaudit.report.wording import clip

# Okabe and Ito's palette, which colour-blind readers can tell apart. Markers differ as well.
BLUE, VERMILION, GREEN, GREY = "#0072B2", "#D55E00", "#009E73", "#8A9099"
COLOURS = (BLUE, VERMILION, GREEN, "#CC79A7")
MARKERS, SYMBOLS = "os^D", "●■▲◆"
INK = "#1C2430"
WIDTH = 6.9
_UNSAFE_IN_URL = re.compile(r"""[%#<>"'&\s]""")


@dataclass(frozen=True)
class Key:
    """An entry of a legend. `series` is its place in the palette."""

    label: str
    symbol: str
    series: int


@dataclass(frozen=True)
class Subplot:
    """An SVG picture as a data URL."""

    title: str
    source: str


@dataclass(frozen=True)
class Chart:
    """Panels, so many to a row, and the words that say what they show."""

    title: str
    caption: str
    legend: list[Key]
    panels: list[Subplot]
    columns: int


@contextmanager
def style() -> Iterator[None]:
    """Our settings in place of any that the user's matplotlibrc has."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        # Text stays text in the picture, so the viewer's fonts supply what matplotlib's lack.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(
            {
                "font.size": 7,
                "font.sans-serif": ["DejaVu Sans"],
                "axes.spines.top": False,
                "axes.spines.right": False,
                "axes.edgecolor": GREY,
                "axes.axisbelow": True,
                "grid.color": "#E6E9EE",
                "grid.linewidth": 0.6,
                "lines.linewidth": 1.1,
                "lines.markersize": 3.6,
                "svg.fonttype": "none",
                "svg.hashsalt": "moralaudit",
                "text.parse_math": False,
                "xtick.color": GREY,
                "ytick.color": GREY,
                "xtick.labelcolor": INK,
                "ytick.labelcolor": INK,
            }
        )
        yield


def columns_for(regimes: Sequence[str]) -> int:
    """Three regimes share a row; otherwise a panel takes half of one."""
    return max(len(regimes), 2)


def panel(title: str, columns: int, height: float, draw: Callable[[Axes], None]) -> Subplot:
    """Draw one panel."""
    figure = Figure(figsize=(WIDTH / columns, height), layout="constrained")
    draw(figure.subplots())
    stream = io.StringIO()
    figure.savefig(stream, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Type")))
    svg = stream.getvalue()
    # Not base64: the PDF must see the labels' characters, to stand in for any that no font has.
    encoded = _UNSAFE_IN_URL.sub(lambda found: quote(found[0]), svg[svg.index("<svg") :])
    return Subplot(title, f"data:image/svg+xml;charset=utf-8,{encoded}")


def legend(labels: Sequence[str]) -> list[Key]:
    """A key for each series, in the palette's order."""
    return [Key(label, SYMBOLS[index], index) for index, label in enumerate(labels)]


def label(text: str) -> str:
    """A user's name for something, short enough for an axis."""
    return clip(inert(" ".join(text.split())), 20)


def values(metrics: Sequence[Metric | None], scale: float = 1) -> list[float]:
    """The values to draw; NaN leaves a gap."""
    found = [metric.estimate.value * scale if metric else math.nan for metric in metrics]
    return [value if math.isfinite(value) else math.nan for value in found]


def reaches(
    metrics: Sequence[Metric | None], limits: tuple[float, float], scale: float = 1
) -> list[list[float]]:
    """How far each interval reaches below and above its value. An open one runs to the frame."""
    return [
        [
            abs(min(max(metric.ci[end] * scale, limits[0]), limits[1]) - value)
            if metric
            else math.nan
            for metric, value in zip(metrics, values(metrics, scale), strict=True)
        ]
        for end in (0, 1)
    ]


def extent(metrics: Sequence[Metric], scale: float = 1) -> tuple[float, float]:
    """Limits that hold 0 and every interval, for panels that share a scale.

    After an early stop an interval may reach the end of its scale. It then runs to the frame.
    """
    ends = [
        x * scale
        for m in metrics
        for x in (m.estimate.value, *m.ci)
        if math.isfinite(x) and not (m.estimate.sequential and m.estimate.value < x == m.span[1])
    ]
    low, high = min(0, *ends, 0), max(0, *ends, 0)
    margin = 0.05 * (high - low) or 1.0
    return low - margin, high + margin
