"""Renders a comparison as one self-contained HTML file."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from moralaudit.catalogue import METRICS, describe
from moralaudit.compare import text as words
from moralaudit.compare.results import Compared, DifferenceRow
from moralaudit.gates import Outcome
from moralaudit.report import numbers
from moralaudit.report.ci.ruling import MEANINGS, validity_of
from moralaudit.report.templating import Templates

_HALF = 46
"""The share of a bar's width, in percent, on each side of zero."""


@dataclass(frozen=True)
class Bar:
    """A row, its gate if it has one, and the positions of its marks, in percent of the width."""

    row: DifferenceRow
    outcome: Outcome | None
    span: tuple[float, float, float] | None
    """The interval's low end, the value and the high end."""
    limits: Sequence[float]


def render_comparison(compared: Compared) -> str:
    """Fill in the template. Every value is escaped, and its control characters are spelt out."""
    names = dict.fromkeys(row.difference.name for row in compared.rows)
    order = sorted(names, key=lambda name: (name not in _gated(compared), METRICS[name].section))
    return Templates().render(
        "compare.html",
        compared=compared,
        groups=[(METRICS[name].worded(compared.method), _bars(compared, name)) for name in order],
        marks=words.caveats(compared.rows),
        kinds={name: kind.worded(compared.method) for name, kind in METRICS.items()},
        meanings=MEANINGS,
        numbers=numbers,
        words=words,
        validity_of=validity_of,
        stratum=lambda where: describe(where, compared.several_models),
    )


def _gated(compared: Compared) -> set[str]:
    return {outcome.gate.metric for outcome in compared.outcomes}


def _bars(compared: Compared, name: str) -> list[Bar]:
    """Lay out one metric's rows on a common scale that holds every interval and the margin."""
    rows = [row for row in compared.rows if row.difference.name == name]
    outcomes = [outcome for outcome in compared.outcomes if outcome.gate.metric == name]
    ends = [end for row in rows for end in row.difference.ci]
    ends += [limit for outcome in outcomes for limit in outcome.gate.allowed]
    reach = max((abs(end) for end in ends if math.isfinite(end)), default=1.0)

    def place(value: float) -> float:
        return round(50 + _HALF * value / reach, 2)

    bars = []
    for row in rows:
        outcome = next((o for o in outcomes if o.where == row.difference.where), None)
        (low, high), value = row.difference.ci, row.difference.estimate.value
        span = (place(low), place(value), place(high)) if math.isfinite(low + high) else None
        allowed = outcome.gate.allowed if outcome else ()
        bars.append(Bar(row, outcome, span, [place(x) for x in allowed if math.isfinite(x)]))
    return bars
