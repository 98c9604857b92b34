"""How far an audit went, and what it could have missed. Every kind of report says this alike."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from moralaudit.gates import Outcome, Verdict
from moralaudit.vocabulary import CONFIDENCE

if TYPE_CHECKING:
    from moralaudit.results import Results


def rarest_seen(items: int) -> int:
    """The largest k such that the sample includes a 1-in-k problem with 95% probability."""
    return math.floor(1 / -math.expm1(math.log(1 - CONFIDENCE) / items))


def could_have_missed(outcomes: Sequence[Outcome]) -> str:
    """Say how rare a problem the smallest sample of a passed gate could miss, if one passed."""
    sizes = [o.metric.estimate.n for o in outcomes if o.metric and o.verdict == Verdict.PASS]
    if not sizes:
        return ""
    return (
        f"A problem in fewer than 1 case in {rarest_seen(min(sizes)):,} may not be in the sample "
        f"at all, since a passed gate rests on as few as {min(sizes):,} items."
    )


def scenarios_asked(results: "Results", model: str | None = None) -> int:
    """The most scenarios that one model, or any, judged in one regime."""
    schedules = results.analysis.schedules.items()
    return max(len(own.asked.scenarios) for (id, _), own in schedules if model in (id, None))


def stops(results: "Results") -> list[tuple[str, str]]:
    """For each model and regime, after how many of its scenarios each transformation stopped."""
    found: dict[str, list[str]] = {}
    for stop in results.stops:
        model, regime, name = stop.where.values()
        label = f"{model}, {regime}" if len(results.spec.models) > 1 else str(regime)
        found.setdefault(label, []).append(f"{name} after {stop.items:,} of {stop.of:,}")
    return [(label, "; ".join(parts)) for label, parts in found.items()]
