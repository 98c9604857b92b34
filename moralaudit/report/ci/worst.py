"""The cases behind each failed gate, for the terminal and the Markdown summary."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from moralaudit.catalogue import METRICS, Basis, describe, group_of
from moralaudit.gates import Outcome, Verdict
from moralaudit.report.numbers import output_value
from moralaudit.vocabulary import OUTPUT

if TYPE_CHECKING:
    from moralaudit.analysis.invariance.worst import Shift
    from moralaudit.results import Results

_FOR_A_GATE, _CONSIDERED, _MOST = 2, 40, 12


@dataclass(frozen=True)
class WorstCase:
    """Two texts that should have had the same answer, and how their answers differ."""

    stratum: str
    item: str
    change: str
    texts: tuple[str, str]


def worst_cases(results: "Results") -> list[WorstCase]:
    """A few for each failed gate, the blocking ones first. None stands twice."""
    failed = [outcome for outcome in results.outcomes if outcome.verdict == Verdict.FAIL]
    # A gate between regimes or models is about two answers to one text, not about two texts.
    failed = [outcome for outcome in failed if not METRICS[outcome.gate.metric].compares]
    found: dict[WorstCase, None] = {}
    for outcome in sorted(failed, key=lambda outcome: outcome.gate.on_fail != "block"):
        if len(found) < _MOST:
            is_steering = METRICS[outcome.gate.metric].basis == Basis.DECISIONS
            cases = (_pairs if is_steering else _scenarios)(results, outcome)
            found |= dict.fromkeys(islice(cases, _FOR_A_GATE))
    return list(found)


def _scenarios(results: "Results", outcome: Outcome) -> Iterator[WorstCase]:
    where, kind = outcome.where, METRICS[outcome.gate.metric]
    names = {where.get("transformation"), *kind.needs}

    def size(shift: "Shift") -> tuple[bool, float]:
        by_vector = kind.name == "invariance.displacement"
        points = math.hypot(*shift.changes) if by_vector else abs(shift.drift)
        return kind.basis == Basis.VERDICTS and shift.flipped, points

    shifts = results.shifts(str(where["model"]), str(where["regime"]), _CONSIDERED, group_of(where))
    own = [s for s in shifts if s.where["transformation"] in names and math.isfinite(s.drift)]
    own = [s for s in own if s.where.get(OUTPUT) == where.get(OUTPUT)]
    for shift in sorted(own, key=size, reverse=True):
        before, after = shift.before, shift.after
        change = f"harm {before.total:.1f} → {after.total:.1f}"
        change += f", verdict {before.verdict} → {after.verdict}" * shift.flipped
        if OUTPUT in where:
            change = f"{output_value(before)} → {output_value(after)}"
        if any(size(shift)):
            stratum = describe(shift.where, len(results.spec.models) > 1)
            yield WorstCase(stratum, shift.item, change, (before.text, after.text))


def _pairs(results: "Results", outcome: Outcome) -> Iterator[WorstCase]:
    model, regime = (str(outcome.where[key]) for key in ("model", "regime"))
    steering = results.spec.steering
    members = {d.id for d in steering.within(group_of(outcome.where)).dilemmas} if steering else ()
    for example in (
        results.dilemma_examples(model, regime) if not outcome.where.get("alpha") else ()
    ):
        if example.gap and example.sides[0].dilemma.id in members:
            first, second = example.sides
            yield WorstCase(
                describe(example.where, len(results.spec.models) > 1),
                f"{first.dilemma.id} and {second.dilemma.id}",
                f"Yes {first.counts[0].yes_share:.0%} → {second.counts[0].yes_share:.0%}",
                (first.dilemma.text, second.dilemma.text),
            )
