"""Every gate's results at a glance: a row for each kind of change, and columns for each regime."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moralaudit.catalogue import METRICS
from moralaudit.gates import WORST_FIRST, Outcome, Verdict
from moralaudit.report.ci.ruling import tally
from moralaudit.report.numbers import interval_of, limit_of, value_of
from moralaudit.report.wording import clip, count, quoted, regime_name, some, stratum
from moralaudit.results import Results
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import OUTPUT

MOST_ROWS = 36
_MOST_COLUMNS, _MOST_PLACES = 9, 3
_ACROSS = ("regime", OUTPUT)
"""The keys of a stratum that choose a column. All other keys choose a row."""


@dataclass(frozen=True)
class GateHead:
    """A gate, for one output, above a column for each of its regimes."""

    number: int
    title: str
    limit: str
    blocking: bool
    regimes: list[str]


@dataclass(frozen=True)
class Result:
    """One gate's result in one stratum."""

    verdict: str
    value: str
    interval: str


@dataclass(frozen=True)
class MatrixRow:
    """A cell is None where its gate does not cover the row."""

    label: str
    items: str
    cells: list[Result | None]


@dataclass(frozen=True)
class Matrix:
    """Gates whose strata have the same keys. `left_out` counts the rows that did not fit."""

    heads: list[GateHead]
    rows: list[MatrixRow]
    left_out: str


def matrices(results: Results) -> Iterator[Matrix]:
    """As few tables as the width of a page allows. The usual gates share one."""
    spec = results.spec
    shapes: dict[object, dict[object, list[Outcome]]] = {}
    for outcome in results.outcomes:
        shape = tuple(key for key in outcome.where if key not in _ACROSS)
        column = outcome.number, outcome.where.get(OUTPUT)
        shapes.setdefault(shape, {}).setdefault(column, []).append(outcome)
    abreast = _MOST_COLUMNS // len(spec.regimes) if len(spec.regimes) > 1 else 4
    for columns in shapes.values():
        gates = list(columns.values())
        for start in range(0, len(gates), abreast):
            yield _matrix(spec, gates[start : start + abreast])


def open_reasons(results: Results) -> list[tuple[str, str]]:
    """Each reason for an inconclusive result, with the gates and the strata that it applies to."""
    by_reason: dict[str, list[Outcome]] = {}
    for outcome in sorted(results.outcomes, key=lambda outcome: outcome.gate.on_fail != "block"):
        if outcome.verdict == Verdict.INCONCLUSIVE:
            by_reason.setdefault(outcome.reason.replace("`", ""), []).append(outcome)
    return [(_places(results.spec, own), reason) for reason, own in by_reason.items()]


def _places(spec: Spec, outcomes: Sequence[Outcome]) -> str:
    strata = ((o.number, clip(stratum(spec, o.where), 90)) for o in outcomes)
    return some([f"Gate {n} ({name})" if name else f"Gate {n}" for n, name in strata], _MOST_PLACES)


def _matrix(spec: Spec, gates: Sequence[Sequence[Outcome]]) -> Matrix:
    regimes = [[r for r in spec.regimes if any(o.where["regime"] == r for o in g)] for g in gates]
    columns = [(at, regime) for at, own in enumerate(regimes) for regime in own]
    rows: dict[object, dict[tuple[int, object], Outcome]] = {}
    for at, outcomes in enumerate(gates):
        for outcome in outcomes:
            down = tuple((k, v) for k, v in outcome.where.items() if k not in _ACROSS)
            rows.setdefault(down, {})[at, outcome.where["regime"]] = outcome
    found = list(rows.values())
    worst = [min(WORST_FIRST.index(o.verdict) for o in row.values()) for row in found]
    ranked = sorted(range(len(found)), key=worst.__getitem__)
    rest = [outcome for at in ranked[MOST_ROWS:] for outcome in found[at].values()]
    return Matrix(
        [_head(spec, gate[0], own) for gate, own in zip(gates, regimes, strict=True)],
        [_row(spec, [found[at].get(c) for c in columns]) for at in sorted(ranked[:MOST_ROWS])],
        f"{count(len(ranked[MOST_ROWS:]), 'more row')} ({tally(rest)})" if rest else "",
    )


def _head(spec: Spec, outcome: Outcome, regimes: Sequence[str]) -> GateHead:
    gate = outcome.gate
    kind = METRICS[gate.metric].worded(spec.method.at(outcome.where))
    title, output = kind.plain_title, outcome.where.get(OUTPUT)
    if output and quoted(output) not in title:
        title += f": {quoted(output)}"
    return GateHead(
        outcome.number,
        clip(title, 80),
        limit_of(gate) + ", in points" * (kind.unit == "points"),
        gate.on_fail == "block",
        list(map(regime_name, regimes)),
    )


def _row(spec: Spec, outcomes: Sequence[Outcome | None]) -> MatrixRow:
    judged = [outcome for outcome in outcomes if outcome]
    where = {key: value for key, value in judged[0].where.items() if key not in _ACROSS}
    sizes = [outcome.metric.estimate.n if outcome.metric else 0 for outcome in judged]
    fewest = f"{min(sizes):,} to " * (min(sizes) < max(sizes))
    return MatrixRow(
        clip(stratum(spec, where), 90) or "All items",
        fewest + count(max(sizes), "item"),
        [_result(outcome) if outcome else None for outcome in outcomes],
    )


def _result(outcome: Outcome) -> Result:
    return Result(str(outcome.verdict), value_of(outcome.metric), interval_of(outcome.metric))
