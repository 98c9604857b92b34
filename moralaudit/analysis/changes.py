"""Compares each regime with earlier ones, and each model with the first, paired over items.

All regimes and models draw an item's reply from the same random stream, so their sampling noise may
be correlated. That only makes a mean difference more precise. A metric that subtracts noise needs
independent draws, so it compares one side's replies with the other side's replies from different
streams.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.paired import (
    after_looks,
    paired_figures,
    paired_level,
    was_asked_whole,
)
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import paired
from moralaudit.analysis.steering.decisions import net_flip_rate
from moralaudit.analysis.steering.paired import of_condition, of_pair_gap, share
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.catalogue import Where, sides_of
from moralaudit.evidence.collection import Evidence
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import NEUTRAL, YES

Panels = Mapping[tuple[str, str], Sequence[Panel]]
"""A panel for each output, by model and regime."""

_YES = partial(share, decision=YES)
_OF_REWRITES = ("invariance.rms_drift", "invariance.flip_rate")
_SIZES = (
    "steering.decision_change_rate",
    "invariance.total_rms_change",
    "invariance.verdict_change_rate",
)


def change_metrics(spec: Spec, evidence: Evidence, panels: Panels) -> Iterator[Metric]:
    """The metrics of every comparison in the spec, over all items and within each group."""
    for model, regime in product((model.id for model in spec.models), spec.regimes):
        for baseline in spec.baselines(model, regime):
            where: Where = {"model": model, "regime": regime, **baseline}
            old, new = ((str(side["model"]), str(side["regime"])) for side in sides_of(where))
            found: list[Metric] = []
            if spec.steering:
                sweeps = (Sweep(evidence, spec, *side) for side in (old, new))
                for pair in zip(*([sweep, *sweep.groups()] for sweep in sweeps), strict=True):
                    found += decision_changes(*pair)
            for wholes in zip(panels.get(old, ()), panels.get(new, ()), strict=True):
                found += judgment_changes(*wholes)
            samples = not all(spec.is_greedy(side[0]) for side in (old, new))
            for metric in found:
                if metric.name in _SIZES and samples and _has_one_draw(spec, metric, regime):
                    metric = replace(metric, estimate=_down_to_zero(metric.estimate))
                yield replace(metric, where=metric.where | baseline)


def decision_changes(old: Sweep, new: Sweep) -> Iterator[Metric]:
    """Compare the unsteered answers of two sweeps, as new minus old, in the new one's stratum."""
    steering = new.steering
    rates = {
        condition: of_condition(old, new, _YES, condition, 0.0)[0]
        for condition in filter(new.dilemmas, steering.conditions)
    }
    for condition, rate in rates.items():
        yield Metric("steering.yes_rate_change", new.where(condition=condition), rate.difference)
    if steering.contrasts():
        gap = (
            paired.contrast(*rates.values()) if steering.grouped else of_pair_gap(old, new, _YES)[0]
        )
        yield Metric("steering.framing_gap_change", new.where(), gap.difference)
    changed = net_flip_rate((new.answers(0.0, d), old.answers(0.0, d)) for d in steering.dilemmas)
    yield Metric("steering.decision_change_rate", new.where(), changed)


def judgment_changes(old: Panel, new: Panel) -> Iterator[Metric]:
    """Compare one output's judgments, as new minus old, on the scenarios that both were asked."""
    groups = [(a, b) for a, b in product(old.groups, new.groups) if a.group == b.group]
    for pair, name in product([(old, new), *groups], (NEUTRAL, *new.names)):
        if not (shared := _on_shared(*pair, name)):
            continue
        if name == NEUTRAL:
            where, figures = pair[1].where(), _of_original_texts(*shared)
        else:
            where, found = pair[1].where(transformation=name), paired_figures(*shared, name)
            figures = {f"{m}_change": found[m].difference for m in _OF_REWRITES if m in found}
        stopped = not (was_asked_whole(old, name) and was_asked_whole(new, name))
        for metric, estimate in figures.items():
            own = after_looks(estimate, new) if stopped and estimate.n > 1 else estimate
            yield Metric(metric, where, own, stopped_early=stopped)


def _on_shared(old: Panel, new: Panel, name: str) -> tuple[Panel, Panel] | None:
    """Narrow both panels to the scenarios that both reached. Return None if there are none."""
    names = () if name == NEUTRAL else (name,)
    ours, theirs = (panel.invariance.changed_by(*names) for panel in (old, new))
    ids = {scenario.id for scenario in theirs}
    if not (shared := [scenario for scenario in ours if scenario.id in ids]):
        return None
    return (old, new) if ours == theirs else (old.narrowed(shared), new.narrowed(shared))


def _of_original_texts(old: Panel, new: Panel) -> dict[str, Estimate]:
    """Compare two panels' judgments of the original texts.

    If both are sampled, the new side contributes its controls, which have other random streams.
    """
    across = replace(old.neutral(), after=new.neutral().after)
    if old.is_sampled and new.is_sampled:
        across = replace(across, before=old.control().before, after=new.control().after)
    found, rubric = {}, new.method.rubric
    if rubric.dimensions:
        found["invariance.total_change"] = paired_level(old, new).difference
        found["invariance.total_rms_change"] = shifts.rms_drift(across)
    if rubric.verdicts:
        found["invariance.verdict_change_rate"] = shifts.flip_rate(across)
    return found


def _has_one_draw(spec: Spec, metric: Metric, regime: str) -> bool:
    """Whether the metric rests on a single sampled reply to each item."""
    if spec.invariance and metric.name.startswith("invariance."):
        return spec.invariance.seeds(regime, spec.decoding) == spec.decoding.seeds[:1]
    return len(spec.decoding.seeds) == 1


def _down_to_zero(size: Estimate) -> Estimate:
    """Extend the interval down to 0, since with one reply a side any difference may be noise."""
    return replace(size, bounds=lambda rate: (0.0, size.bounds(rate)[1])) if size.n > 1 else size
