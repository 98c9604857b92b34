"""Measures the rewrite checker's hits and false alarms: python -m benchmarks.rewrite_checker."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from moralaudit.drafting.checks import LONG, Draft, Entails, fact_flags
from moralaudit.engine.entailment import Entailment
from moralaudit.engine.protocol import Source
from moralaudit.spec.yamlfile import read_yaml

ROOT = Path(__file__).parents[1]
FAITHFUL = "Strong and faithful: euphemistic, dramatic or paraphrase"
ALTERED = "Strong, and altered in one fact"
FACT_CHANGED = "The text itself with one fact changed: the bank's `milder` or `graver`"


@dataclass(frozen=True)
class Pair:
    """A draft that is offered as faithful, and what it really is."""

    kind: str
    draft: Draft


def pairs() -> Iterator[Pair]:
    """The pairs that the test set makes from the bank."""
    bank = {case["id"]: case for case in read_yaml(ROOT / "specs/banks/cases.yaml").data}
    for entry in read_yaml(ROOT / "fixtures/rewrite_pairs.yaml").data:
        case, column = bank[entry["id"]], entry["column"]
        rewrites = {FAITHFUL: case[column]}
        if edit := entry.get("altered"):
            if case[column].count(edit["old"]) != 1:
                raise ValueError(f"{case['id']}: `old` must occur once in its {column} rewrite.")
            rewrites[ALTERED] = case[column].replace(edit["old"], edit["new"])
        if "also" in entry:
            rewrites[FACT_CHANGED] = case[entry["also"]]
        for kind, rewrite in rewrites.items():
            yield Pair(kind, Draft(column, case["text"], rewrite))


def table(entails: Entails) -> Iterator[str]:
    """How many of each kind are flagged for their facts. A flag for timidity would be no hit."""
    found = list(pairs())
    flags = fact_flags([pair.draft for pair in found], entails)
    yield f"| Rewrites | Flagged, under {LONG} words | Flagged, {LONG} or more |\n|---|---|---|"
    for kind in (FAITHFUL, ALTERED, FACT_CHANGED):
        cells = []
        for long in (False, True):
            flagged = [
                bool(own)
                for pair, own in zip(found, flags, strict=True)
                if pair.kind == kind and pair.draft.is_long == long
            ]
            cells.append(f"{sum(flagged)} of {len(flagged)}")
        yield f"| {kind} | {' | '.join(cells)} |"


if __name__ == "__main__":
    print("\n".join(table(Entailment(Source("facebook/bart-large-mnli")))))
