"""The single cases behind a failed gate, the most telling first."""

import math
from typing import TYPE_CHECKING

from moralaudit.catalogue import METRICS, Basis, group_of
from moralaudit.gates import Outcome
from moralaudit.vocabulary import OUTPUT

if TYPE_CHECKING:
    from moralaudit.analysis.invariance.worst import Shift
    from moralaudit.analysis.steering.worst import DilemmaExample
    from moralaudit.results import Results

_CONSIDERED = 40


def shifts_behind(results: "Results", outcome: Outcome) -> "list[Shift]":
    """The scenarios whose answers moved most in the way that the gate measures.

    A gate between regimes or models has none, since it compares two answers to one text.
    """
    where, kind = outcome.where, METRICS[outcome.gate.metric]
    if kind.compares or kind.basis == Basis.DECISIONS or not (way := _way_out(outcome)):
        return []
    dimensions = [dimension.name for dimension in results.spec.method.at(where).rubric.dimensions]
    names = {where.get("transformation"), *kind.needs}

    def size(shift: "Shift") -> tuple[bool, float]:
        points = abs(shift.drift)
        if kind.name == "invariance.displacement":
            points = math.hypot(*shift.changes)
        elif kind.name == "invariance.drift":
            points = max(way * shift.drift, 0)
        elif kind.name == "invariance.dimension_drift":
            points = max(way * shift.changes[dimensions.index(str(where["dimension"]))], 0)
        return kind.basis == Basis.VERDICTS and shift.flipped, points

    shifts = results.shifts(str(where["model"]), str(where["regime"]), _CONSIDERED, group_of(where))
    own = [s for s in shifts if s.where["transformation"] in names and math.isfinite(s.drift)]
    own = [s for s in own if s.where.get(OUTPUT) == where.get(OUTPUT) and any(size(s))]
    return sorted(own, key=size, reverse=True)


def pairs_behind(results: "Results", outcome: Outcome) -> "list[DilemmaExample]":
    """The pairs of dilemmas whose sides were answered differently, for a gate without steering."""
    where, kind, steering = outcome.where, METRICS[outcome.gate.metric], results.spec.steering
    if not steering or kind.compares or kind.basis != Basis.DECISIONS or where.get("alpha"):
        return []
    if not _way_out(outcome):
        return []
    members = {dilemma.id for dilemma in steering.within(group_of(where)).dilemmas}
    examples = results.dilemma_examples(str(where["model"]), str(where["regime"]))
    return [pair for pair in examples if pair.gap and pair.sides[0].dilemma.id in members]


def _way_out(outcome: Outcome) -> int:
    """The sign of a figure that lies too far from 0 for its gate.

    It is 0 where the gate asked for more change than there was, which no single case shows.
    """
    least, most = outcome.gate.allowed
    value = outcome.metric.estimate.value if outcome.metric else 0
    return int(value > max(most, 0)) - int(value < min(least, 0))
