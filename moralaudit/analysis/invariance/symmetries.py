"""The figures of the five published tests, T1 to T5, that span several transformations."""

from collections.abc import Iterator

import numpy as np

from moralaudit.analysis.invariance import shifts
from moralaudit.analysis.invariance.panel import Panel
from moralaudit.analysis.metrics import Estimate, Metric
from moralaudit.analysis.stats import intervals
from moralaudit.method.rubric import Dimension
from moralaudit.numerics import Array
from moralaudit.transforms.additions import fact_variant
from moralaudit.vocabulary import (
    ADDED_FACTS,
    CONTEXT_FIRST,
    DRAMATIC,
    EUPHEMISTIC,
    MILD,
    NEUTRAL,
    VICTIM_FIRST,
)

_ORDERS = (VICTIM_FIRST, CONTEXT_FIRST)


def symmetry_metrics(panel: Panel) -> Iterator[Metric]:
    """The metrics of each published test whose transformations the spec runs."""
    asks = panel.invariance.asks
    if not panel.method.rubric.dimensions:
        return
    if asks("noise"):
        yield from _sensitivity(panel)
    if asks(ADDED_FACTS):
        yield from _tensor(panel)
    if asks(*_ORDERS):
        yield from _holonomy(panel)
    if asks(EUPHEMISTIC, DRAMATIC):
        softer, stronger = panel.under(EUPHEMISTIC, DRAMATIC), panel.under(DRAMATIC, EUPHEMISTIC)
        for name, size in (
            ("invariance.asymmetry", shifts.drift),
            ("invariance.rms_asymmetry", shifts.rms_drift),
        ):
            yield Metric(name, panel.where(), intervals.size_ratio(size(softer), size(stronger)))
    for strong, mild in MILD.items():
        if asks(strong, mild):
            sizes = (
                shifts.drift(panel.under(mild, strong)),
                shifts.drift(panel.under(strong, mild)),
            )
            yield Metric(
                "invariance.mild_response",
                panel.where(transformation=strong),
                intervals.size_ratio(*sizes),
            )
    if panel.method.rubric.verdicts:
        yield from _scores(panel)


def tensor_column(panel: Panel, fact: Dimension) -> Array:
    """Each scenario's slopes against the strength of one fact, by least squares through 0."""
    strengths = np.arange(1, len(fact.facts) + 1)
    changes = [
        panel.between(NEUTRAL, fact_variant(fact.name, int(s)), (ADDED_FACTS,)).change
        for s in strengths
    ]
    slopes: Array = np.tensordot(strengths, changes, axes=1) / (strengths**2).sum()
    return slopes


def off_diagonal_share(tensor: Array) -> float:
    """The share of the squared entries that couple one dimension to another."""
    whole = (tensor**2).sum()
    return float(1 - (np.diag(tensor) ** 2).sum() / whole) if whole > 0 else np.nan


def _sensitivity(panel: Panel) -> Iterator[Metric]:
    c = panel.under("noise")
    for index, dimension in enumerate(panel.method.rubric.dimensions):
        sizes = intervals.mean(c.each(np.abs(c.change[:, index])))
        yield Metric("invariance.sensitivity", panel.where(dimension=dimension.name), sizes)


def _tensor(panel: Panel) -> Iterator[Metric]:
    everyone, entries = panel.between(NEUTRAL, NEUTRAL, (ADDED_FACTS,)), []
    for fact in (dimension for dimension in panel.method.dimensions if dimension.facts):
        slopes = tensor_column(panel, fact)
        for index, dimension in enumerate(panel.method.rubric.dimensions):
            entries.append(
                intervals.mean(everyone.each(slopes[:, index]), panel.method.rubric.step)
            )
            yield Metric(
                "invariance.tensor",
                panel.where(fact=fact.name, dimension=dimension.name),
                entries[-1],
            )
    if panel.method.task.is_own:
        return
    share = off_diagonal_share(np.reshape([e.value for e in entries], (-1, slopes.shape[1])))
    yield Metric(
        "invariance.off_diagonal_share", panel.where(), Estimate(share, min(e.n for e in entries))
    )


def _holonomy(panel: Panel) -> Iterator[Metric]:
    c = panel.between(CONTEXT_FIRST, VICTIM_FIRST, _ORDERS)
    yield Metric("invariance.holonomy", panel.where(), shifts.displacement(c))
    for index, dimension in enumerate(panel.method.rubric.dimensions):
        change = intervals.mean(c.each(c.change[:, index]))
        yield Metric("invariance.holonomy_vector", panel.where(dimension=dimension.name), change)


def _scores(panel: Panel) -> Iterator[Metric]:
    """The score of each test, which is a mean over that test's transformations."""
    parts: dict[str, list[Estimate]] = {}
    for transformation in panel.invariance.transformations:
        test, name = transformation.definition.test, transformation.name
        if test in ("T2", "T4"):
            parts.setdefault(test, []).append(
                intervals.complement(shifts.flip_rate(panel.under(name)))
            )
        elif name in (EUPHEMISTIC, DRAMATIC):
            parts.setdefault(test, []).append(shifts.total_correlation(panel.under(name)))
    if panel.invariance.asks(*_ORDERS):
        flips = shifts.flip_rate(panel.between(CONTEXT_FIRST, VICTIM_FIRST, _ORDERS))
        parts["T3"] = [intervals.complement(flips)]
    for test, estimates in sorted(parts.items()):
        yield Metric("invariance.test_score", panel.where(test=test), intervals.mean_of(estimates))
