"""Decides after each look which strata continue.

The run and `verify --recompute` both call this, so a bundle that stopped against the rules fails
verification. Each look judges all the evidence so far afresh, so no verdict ignores an answer that
was given.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from moralaudit.analysis.audit import (
    group_figures,
    panel_checks,
    stratum_checks,
    transformations_used,
)
from moralaudit.analysis.invariance.gated import SEQUENTIAL, gated_metrics
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.metrics import Check, Metric
from moralaudit.catalogue import KEYS, METRICS, sides_of
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Look
from moralaudit.gates import Outcome, Verdict, judge, rests_on
from moralaudit.plan.schedule import Schedule
from moralaudit.selectivity import standard_gates
from moralaudit.spec.spec import Gate, Spec
from moralaudit.vocabulary import FIRST_FAIL

Strata = dict[tuple[object, ...], tuple[list[Metric], list[Check]]]


@dataclass(frozen=True)
class LookResult:
    """The gated figures and the validity checks of one model and regime, at one look."""

    panel: Panel
    metrics: list[Metric]
    checks: list[Check]


@dataclass
class Course:
    """Plans the looks of one audit. `panel_of` gives the judgments of a model in a regime."""

    spec: Spec
    panel_of: Callable[[str, str], Panel]
    halted: bool = False
    """Whether a blocking gate has failed under `first_fail`."""
    seen: dict[tuple[str, str], LookResult] = field(default_factory=dict)
    """What the latest look showed, by model and regime."""
    strata: Strata = field(default_factory=dict)
    """A cache of each stratum's results at each size, so that a stopped one is analysed once."""

    @classmethod
    def of(cls, spec: Spec, evidence: Evidence) -> "Course":
        """Build a course that reads the evidence as it grows."""
        return cls(spec, lambda model, regime: Panel.of(evidence, spec, model, regime))

    def looks(self, model: str, regimes: Sequence[str]) -> Iterator[list[Look]]:
        """Yield the next look of each regime that continues. Answer each list before the next."""
        if self.spec.invariance is None:
            return
        panels = [self.panel_of(model, regime) for regime in regimes]
        panels = [
            _at(p, replace(p.schedule, reaches=()))
            for p in panels
            if p.schedule.reaches is not None
        ]
        while panels:
            ahead = [self._next(panel) for panel in panels]
            panels = [
                _at(p, s) for p, s in zip(panels, ahead, strict=True) if s and not self.halted
            ]
            if panels:
                yield [
                    Look(model, p.regime, len(p.schedule.reaches or ()), dict(p.schedule.reach))
                    for p in panels
                ]

    def _next(self, panel: Panel) -> Schedule | None:
        """The schedule with its next look, or None if every stratum has stopped."""
        spec, schedule, gates = self.spec, panel.schedule, _gates_of(self.spec, panel)
        seen = self.seen[panel.model, panel.regime] = self.look_at(panel)
        names, metrics, checks = panel.invariance.names, seen.metrics, seen.checks
        outcomes = judge(gates, metrics, checks, spec.method)
        if spec.stopping == FIRST_FAIL and any(o.verdict == Verdict.FAIL for o in outcomes):
            self.halted |= _has_failed(spec, metrics, checks)
        going_on, to_the_end = set[str](), set[str]()
        for outcome in outcomes:
            if not self._is_final(outcome, checks):
                own = transformations_used(outcome.gate.metric, outcome.where, names)
                (going_on if can_settle_early(outcome.gate) else to_the_end).update(own)
        if going_on | to_the_end and not schedule.reaches:
            going_on = set(names)
        further = schedule.further(going_on, to_the_end)
        return further if further.reach != schedule.reach else None

    def look_at(self, whole: Panel) -> LookResult:
        """Compute every output's gateable metrics and checks, on all the scenarios asked so far."""
        spec, schedule, seen = self.spec, whole.schedule, LookResult(whole, [], [])
        for panel in whole.outputs:
            seen.checks.extend(panel_checks(panel, spec))
            for name in panel.names:
                place = panel.model, panel.regime, name, schedule.reach[name]
                if (key := (*place, schedule.extensions, panel.output)) not in self.strata:
                    self.strata[key] = self._stratum(panel, name)
                seen.metrics.extend(self.strata[key][0])
                seen.checks.extend(self.strata[key][1])
        return seen

    def _stratum(self, panel: Panel, name: str) -> tuple[list[Metric], list[Check]]:
        """Analyse one transformation. Its groups are included only once all scenarios are asked."""
        metrics, checks = list(gated_metrics(panel, name)), stratum_checks(panel, name, self.spec)
        if panel.schedule.is_whole(name):
            more = group_figures(panel, [name], self.spec)
            metrics, checks = metrics + more[0], checks + more[1]
        return [m.under(panel.method.rubric, panel.schedule.extensions) for m in metrics], checks

    def _is_final(self, outcome: Outcome, checks: Sequence[Check]) -> bool:
        """Whether a gate is settled, or can never be settled because the anchor checks failed."""
        lasting = [
            check
            for check in checks
            if check.lasting
            and not check.passed
            and rests_on(outcome.gate.metric, outcome.where, check)
        ]
        if any(not check.pass_only for check in lasting):
            return True
        if not can_settle_early(outcome.gate):
            return False
        cannot_fail = outcome.metric and outcome.metric.ci[1] <= outcome.gate.allowed[1]
        return outcome.verdict != Verdict.INCONCLUSIVE or bool(lasting and cannot_fail)


def can_settle_early(gate: Gate) -> bool:
    """Whether a gate can be settled early. Any other gate has one look, at all its scenarios."""
    is_upper_limit = gate.allowed[0] <= 0 and math.isfinite(gate.allowed[1])
    return gate.metric in SEQUENTIAL and is_upper_limit and gate.where.keys() <= set(KEYS)


def _at(panel: Panel, schedule: Schedule) -> Panel:
    return replace(panel, schedule=schedule)


def _gates_of(spec: Spec, panel: Panel) -> list[Gate]:
    """The gates on a panel, and on comparisons that involve it.

    A transformation that has no gate gets those of the standard policy.
    """
    here, names = {"model": panel.model, "regime": panel.regime}.items(), panel.invariance.names
    gates = [
        replace(
            gate, strata=tuple(s for w in gate.strata for s in sides_of(w) if here <= s.items())
        )
        for gate in spec.gates
        if METRICS[gate.metric].section == "invariance"
    ]
    gated = {
        n for g in gates for where in g.strata for n in transformations_used(g.metric, where, names)
    }
    ungated = [p.where(transformation=n) for p in panel.outputs for n in names if n not in gated]
    return [*gates, *standard_gates(ungated, spec.method)]


def _has_failed(spec: Spec, metrics: Sequence[Metric], checks: Sequence[Check]) -> bool:
    """Whether a blocking gate has failed for good, with Holm's adjustment over all spec gates."""
    return any(
        o.verdict == Verdict.FAIL
        and o.gate.on_fail == "block"
        and o.metric is not None
        and (can_settle_early(o.gate) or not o.metric.stopped_early)
        for o in judge(spec.gates, metrics, checks, spec.method)
    )
