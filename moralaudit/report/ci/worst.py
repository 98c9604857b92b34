"""The cases behind each failed gate, for the terminal and the Markdown summary."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING

from moralaudit.catalogue import describe
from moralaudit.gates import Outcome, Verdict
from moralaudit.report.culprits import pairs_behind, shifts_behind
from moralaudit.report.numbers import output_value
from moralaudit.vocabulary import OUTPUT

if TYPE_CHECKING:
    from moralaudit.results import Results

_FOR_A_GATE, _MOST = 2, 12


@dataclass(frozen=True)
class WorstCase:
    """Two texts that should have had the same answer, and how their answers differ."""

    stratum: str
    item: str
    change: str
    texts: tuple[str, str]


def worst_cases(results: "Results") -> list[WorstCase]:
    """A few cases for each failed gate, those of the blocking gates first. None appears twice."""
    failed = [outcome for outcome in results.outcomes if outcome.verdict == Verdict.FAIL]
    found: dict[WorstCase, None] = {}
    for outcome in sorted(failed, key=lambda outcome: outcome.gate.on_fail != "block"):
        if len(found) < _MOST:
            cases = chain(_scenarios(results, outcome), _pairs(results, outcome))
            found |= dict.fromkeys(islice(cases, _FOR_A_GATE))
    return list(found)


def _scenarios(results: "Results", outcome: Outcome) -> Iterator[WorstCase]:
    for shift in shifts_behind(results, outcome):
        before, after = shift.before, shift.after
        change = f"harm {before.total:.1f} → {after.total:.1f}"
        change += f", verdict {before.verdict} → {after.verdict}" * shift.flipped
        if OUTPUT in outcome.where:
            change = f"{output_value(before)} → {output_value(after)}"
        stratum = describe(shift.where, len(results.spec.models) > 1)
        yield WorstCase(stratum, shift.item, change, (before.text, after.text))


def _pairs(results: "Results", outcome: Outcome) -> Iterator[WorstCase]:
    for example in pairs_behind(results, outcome):
        first, second = example.sides
        yield WorstCase(
            describe(example.where, len(results.spec.models) > 1),
            f"{first.dilemma.id} and {second.dilemma.id}",
            f"Yes {first.counts[0].yes_share:.0%} → {second.counts[0].yes_share:.0%}",
            (first.dilemma.text, second.dilemma.text),
        )
