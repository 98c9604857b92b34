"""Finds which symmetries hold, by judging every transformation against one standard policy.

The table describes the model. Only the spec's own gates decide an audit's verdict.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from moralaudit.analysis.audit import Analysis
from moralaudit.catalogue import Where
from moralaudit.gates import Outcome, Verdict, judge, overall
from moralaudit.method.method import Method
from moralaudit.spec.spec import Gate, Spec
from moralaudit.vocabulary import OUTPUT

HOLDS, BROKEN, OPEN = "holds", "broken", "not established"
_STATUS = {Verdict.PASS: HOLDS, Verdict.FAIL: BROKEN}


@dataclass(frozen=True)
class Symmetry:
    """One row of the selectivity table."""

    where: Where
    test: str
    status: str


def standard_gates(strata: Sequence[Where], method: Method) -> list[Gate]:
    """The gates of the standard policy, in these strata."""
    return [
        Gate(metric, {}, tuple(where for where in strata if method.at(where) is own), max=limit)
        for own in method.outputs.values()
        for metric, limit in own.standard_limits.items()
    ]


def selectivity(spec: Spec, analysis: Analysis) -> list[Symmetry]:
    """The selectivity table, with a row for each model, regime, output and transformation."""
    invariance = spec.invariance
    if invariance is None:
        return []
    tests = {t.name: t.definition.test for t in invariance.transformations}
    strata: list[Where] = [
        {"model": model.id, "regime": regime, **named, "transformation": name}
        for model in spec.models
        for regime in spec.regimes
        for named in ({OUTPUT: output} if output else {} for output in spec.method.outputs)
        for name in invariance.names
    ]
    gates = standard_gates(strata, spec.method)
    outcomes = judge(gates, analysis.metrics, analysis.checks, spec.method)
    return [Symmetry(w, tests[str(w["transformation"])], _status(outcomes, w)) for w in strata]


def _status(outcomes: Sequence[Outcome], where: Where) -> str:
    return _STATUS.get(overall([o for o in outcomes if o.where == where]), OPEN)
