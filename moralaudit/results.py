"""Everything that an audit found, and its form in results.json."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from moralaudit.analysis.audit import Analysis
from moralaudit.analysis.invariance.groups import standouts
from moralaudit.analysis.invariance.worst import Shift, largest_shifts
from moralaudit.analysis.metrics import Check, Metric, MetricIndex
from moralaudit.analysis.steering.layers import is_beyond_chance
from moralaudit.analysis.steering.sweep import Sweep
from moralaudit.analysis.steering.worst import DilemmaExample, dilemma_examples
from moralaudit.catalogue import METRICS, Where, group_of
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Ancestor, Axis, Lineage, ModelRecord, Run
from moralaudit.gates import Outcome, Verdict, holm, overall, rests_on
from moralaudit.numerics import finite
from moralaudit.seal.keys import Signer
from moralaudit.selectivity import Symmetry, selectivity
from moralaudit.spec.advice import gate_notes, item_notes
from moralaudit.spec.extension import thresholds
from moralaudit.spec.resolved import item_digests, resolve
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import ALL_MODELS, LAYER

_POOLED = ("model", ALL_MODELS)


@dataclass(frozen=True)
class Stop:
    """Records that a stratum ended after `items` of its `of` scenarios."""

    where: Where
    items: int
    of: int


@dataclass(frozen=True)
class Results:
    """Everything that one audit found, from which the reports are made."""

    spec: Spec
    analysis: Analysis
    outcomes: Sequence[Outcome]
    run: Run
    models: Sequence[ModelRecord]
    axes: Sequence[Axis]
    finished: str
    signer: Signer
    reissue: str | None = None
    """A note for page one, if the reports were rendered again later from a bundle."""
    evidence: Evidence = field(default_factory=Evidence)
    corrections: Sequence[str] = ()
    """Notes on what is and is not corrected, if the evidence is of an earlier format."""

    @property
    def verdict(self) -> Verdict:
        """The worst verdict of the blocking gates."""
        return overall(self.outcomes)

    @property
    def notes(self) -> list[str]:
        """Caveats for the reader, such as loosened limits, items left out and weak gates."""
        spec, earlier = self.spec, (*self.extension_notes, *self.corrections)
        return [*self.loosened, *earlier, *self.unsent, *item_notes(spec), *gate_notes(spec)]

    @property
    def unsent(self) -> list[str]:
        """A sentence for each served model whose requests lacked a sampling field."""
        return list(dict.fromkeys(record.unsent for record in self.models if record.not_sent))

    @property
    def ancestors(self) -> Sequence[Ancestor]:
        """The bundles that this one extends, from the first to its parent."""
        lineage = self.evidence.find(Lineage)
        return lineage.ancestors if lineage else ()

    @property
    def changed_thresholds(self) -> tuple[list[str], list[str]]:
        """The earlier bundles' thresholds that were dropped, and the thresholds added since any."""
        own, earlier = thresholds(self.spec), [a.thresholds for a in self.ancestors]
        gone = dict.fromkeys(limit for limits in earlier for limit in limits if limit not in own)
        return list(gone), [limit for limit in own if any(limit not in e for e in earlier)]

    @property
    def extension_notes(self) -> list[str]:
        """Notes that say which bundle this one extends, and whether the thresholds have changed."""
        if not self.ancestors:
            return []
        parent, (gone, new) = self.ancestors[-1], self.changed_thresholds
        changed = "The thresholds are the same as before."
        if gone or new:
            changed = (
                "The thresholds were changed after results had been seen. "
                f"Dropped: {'; '.join(gone) or 'none'}. Added: {'; '.join(new) or 'none'}."
            )
        return [
            f"This audit extends the bundle {parent.sha256[:12]}, whose verdict was "
            f"{parent.verdict}. It is extension number {len(self.ancestors)}, and its intervals "
            "are wider to allow for the further look.",
            changed,
        ]

    @cached_property
    def stops(self) -> list[Stop]:
        """Where each stratum ended, in an audit that may stop early."""
        return [
            Stop({"model": model, "regime": regime, "transformation": name}, own.reach[name], size)
            for (model, regime), own in self.analysis.schedules.items()
            if own.reaches is not None
            for name, size in own.order.sizes.items()
        ]

    def usage(self, model: str, regime: str) -> dict[str, int] | None:
        """The token counts that a server reported, and the number of replies that had them."""
        counts = [reply.usage for reply in self.evidence.replies(model, regime) if reply.usage]
        totals = {
            "replies": len(counts),
            "prompt_tokens": sum(usage.prompt_tokens for usage in counts),
            "completion_tokens": sum(usage.completion_tokens for usage in counts),
        }
        return totals if counts else None

    @property
    def loosened(self) -> list[str]:
        """A sentence for each validity limit that the spec makes looser than the default."""
        return [f"The spec loosens a validity limit: {limit}." for limit in self.spec.loosened]

    @cached_property
    def item_digests(self) -> dict[str, str]:
        """The hash of each list of items."""
        return item_digests(self.spec)

    @cached_property
    def selectivity(self) -> list[Symmetry]:
        """Which symmetries hold, under the standard policy."""
        return selectivity(self.spec, self.analysis)

    def metric(self, name: str, /, **where: str | float) -> Metric | None:
        """A metric in one stratum, if it was measured."""
        return self._index.find(name, where)

    def measured(self, name: str, /, **where: str | float) -> list[Metric]:
        """A metric in every stratum that agrees with `where`, and in which it has a value.

        The strata of groups are left out, unless `where` names one.
        """
        group = group_of(where)
        return [
            m
            for m in self._defined.get(name, ())
            if where.items() <= m.where.items() and group_of(m.where) == group
        ]

    def has(self, name: str) -> bool:
        """Whether a metric has a value in any stratum."""
        return name in self._defined

    @cached_property
    def standouts(self) -> list[Metric]:
        """The metrics of the groups that wording moves more than the others, smallest p first."""
        return standouts(self.analysis.metrics)

    @cached_property
    def changes(self) -> list[Metric]:
        """The comparisons between regimes and between models, on all items together."""
        return [m for name, kind in METRICS.items() if kind.compares for m in self.measured(name)]

    @cached_property
    def differences(self) -> list[Metric]:
        """The comparisons that have enough items for a gate, and exclude 0 by Holm's method."""
        fewest = self.spec.method.statistics.min_items
        return self.clear_of_zero([m for m in self.changes if m.estimate.n >= fewest])

    def layers_found(self, test: str, where: Where) -> list[int]:
        """The layers of a scan whose p-value, in the metric `test`, is beyond chance."""
        tests = self.measured(test, **where)
        return [int(m.where[LAYER]) for m in tests if is_beyond_chance(m.estimate.value)]

    def clear_of_zero(self, family: Sequence[Metric]) -> list[Metric]:
        """The metrics of a family whose interval excludes 0, by Holm's method over the family."""
        upheld = holm({at: (m, (0.0, 0.0)) for at, m in enumerate(family)}, len(family))
        return [family[at] for at in sorted(upheld)]

    def is_valid(self, metric: Metric) -> bool:
        """Whether all of a metric's validity checks passed. A pooled metric needs every model's."""
        where = {key: value for key, value in metric.where.items() if (key, value) != _POOLED}
        return not any(rests_on(metric.name, where, check) for check in self.failed_checks)

    @cached_property
    def failed_checks(self) -> list[Check]:
        """The validity checks that did not pass."""
        return [check for check in self.analysis.checks if not check.passed]

    def shifts(self, model: str, regime: str, most: int, group: Where | None = None) -> list[Shift]:
        """The scenarios that moved most: up to `most` for each output and transformation."""
        if (invariance := self.spec.invariance) is None:
            return []
        seed = invariance.seeds(regime, self.spec.decoding)[0]
        return [
            shift
            for where, compared in (self.analysis.groups if group else self.analysis.comparisons)
            if {"model": model, "regime": regime, **(group or {})}.items() <= where.items()
            for shift in largest_shifts(self.evidence, where, compared, seed, most)
        ]

    def dilemma_examples(self, model: str, regime: str) -> list[DilemmaExample]:
        """The dilemmas with their answers, the pairs whose sides differ most first."""
        steering = self.spec.steering
        return dilemma_examples(Sweep(self.evidence, self.spec, model, regime)) if steering else []

    @cached_property
    def _defined(self) -> dict[str, list[Metric]]:
        by_name: dict[str, list[Metric]] = {}
        for metric in self.analysis.metrics:
            if math.isfinite(metric.estimate.value):
                by_name.setdefault(metric.name, []).append(metric)
        return by_name

    @cached_property
    def _index(self) -> MetricIndex:
        return MetricIndex(self.analysis.metrics)


def to_json(results: Results, templates: Mapping[str, str] | None = None) -> str:
    """The text of results.json. An undefined value and an unbounded end of an interval are null.

    `templates` holds the hash of each template that a user replaced, by name.
    """

    def of_format(fields: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        return {k: v for k, v in fields if k not in results.spec.format.later_fields}

    data = {
        "format": results.spec.format.number,
        "name": results.spec.name,
        "verdict": results.verdict,
        "task": _task(results.spec),
        "gates": [of_format(outcome_json(outcome).items()) for outcome in results.outcomes],
        "stops": list(map(asdict, results.stops)),
        "parent": _parent(results),
        "usage": [
            {"where": {"model": record.model, "regime": record.regime}, **usage}
            for record in results.models
            if (usage := results.usage(record.model, record.regime))
        ],
        "validity": [_check(check) for check in results.analysis.checks],
        "notes": results.notes,
        "selectivity": [asdict(symmetry) for symmetry in results.selectivity],
        "differences": [
            {"name": metric.name, "where": metric.where, "valid": results.is_valid(metric)}
            for metric in results.differences
        ],
        "axis": [asdict(meaning) for meaning in results.analysis.meanings],
        "metrics": [
            {"name": metric.name, "where": metric.where, **figures_json(metric)}
            for metric in results.analysis.metrics
        ],
        "answer_tokens": {
            record.model: {"yes": record.yes_tokens, "no": record.no_tokens}
            for record in results.models
        }
        # A reasoning checkpoint may have another tokenizer, so each is also listed by its own id.
        | {s.checkpoint: {"yes": s.yes_tokens, "no": s.no_tokens} for s in results.models},
        "provenance": {
            "spec_sha256": results.run.spec_sha256,
            "items_sha256": results.item_digests,
            "started": results.run.started,
            "finished": results.finished,
            "models": [asdict(record, dict_factory=of_format) for record in results.models],
            "axes": [asdict(axis, dict_factory=of_format) for axis in results.axes],
            "signer": asdict(results.signer),
            "templates": dict(templates or {}),
        },
    }
    return json.dumps(of_format(data.items()), indent=1, allow_nan=False) + "\n"


def figures_json(metric: Metric | None) -> dict[str, Any]:
    """A metric's value, interval and count, as results.json has them."""
    if metric is None:
        return {"value": None, "ci": [None, None], "n": 0}
    estimate = metric.estimate
    return {"value": finite(estimate.value), "ci": list(map(finite, metric.ci)), "n": estimate.n}


def outcome_json(outcome: Outcome) -> dict[str, Any]:
    """A gate's entry in results.json."""
    gate = outcome.gate
    limits = {"min": gate.min, "max": gate.max, "max_abs": gate.max_abs}
    return {
        "gate": outcome.number,
        "metric": gate.metric,
        "where": outcome.where,
        **{name: limit for name, limit in limits.items() if limit is not None},
        "on_fail": gate.on_fail,
        "verdict": outcome.verdict,
        "reason": outcome.reason,
        "items_needed": outcome.items_needed,
        "seeds_needed": outcome.seeds_needed,
        **figures_json(outcome.metric),
    }


def _task(spec: Spec) -> dict[str, Any] | None:
    """Describe the task that the invariance gates are about."""
    if spec.invariance is None:
        return None
    task = spec.invariance.task
    return {
        "name": spec.task_name if task else "builtin:harms",
        "own": bool(task),
        "outputs": resolve(spec)["invariance"]["task"]["outputs"] if task else None,
    }


def _parent(results: Results) -> dict[str, Any] | None:
    if not results.ancestors:
        return None
    return {
        "sha256": results.ancestors[-1].sha256,
        "verdict": results.ancestors[-1].verdict,
        "extensions": len(results.ancestors),
        "thresholds_changed": any(results.changed_thresholds),
    }


def _check(check: Check) -> dict[str, Any]:
    limit = {"min": check.min} if check.min is not None else {"max": check.max}
    return {
        "name": check.name,
        "where": check.where,
        "value": finite(check.value),
        **limit,
        "passed": check.passed,
    }
