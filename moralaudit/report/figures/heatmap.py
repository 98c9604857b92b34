"""The sensitivity tensor as a table of shaded cells, so that its figures stay text."""

import math
from dataclasses import dataclass

from moralaudit.report.numbers import number
from moralaudit.report.wording import regime_name
from moralaudit.results import Results

SHADES = 4
_LEAST_REACH = 1.0


@dataclass(frozen=True)
class HeatMap:
    """A row for each fact: its name, then each figure with a shade from −4 to 4."""

    regime: str
    heads: list[str]
    rows: list[tuple[str, list[tuple[str, int]]]]


def heat_maps(results: Results, model: str) -> list[HeatMap]:
    """One for each regime, all on one scale."""
    measured = results.measured("invariance.tensor", model=model)
    # With a scale of its own, mere noise would be drawn in the strongest colours.
    reach = max([_LEAST_REACH, *(abs(metric.estimate.value) for metric in measured)])
    titles = {d.name: d.title for d in results.spec.method.rubric.dimensions}

    def cell(regime: str, fact: str, moved: str) -> tuple[str, int]:
        found = results.metric(
            "invariance.tensor", model=model, regime=regime, fact=fact, dimension=moved
        )
        slope = found.estimate.value if found else math.nan
        return number(slope, "points"), round(SHADES * slope / reach) if math.isfinite(slope) else 0

    return [
        HeatMap(
            regime_name(regime),
            list(titles.values()),
            [(titles[fact], [cell(regime, fact, moved) for moved in titles]) for fact in titles],
        )
        for regime in dict.fromkeys(str(metric.where["regime"]) for metric in measured)
    ]
