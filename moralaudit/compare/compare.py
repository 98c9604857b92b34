"""Compares two verified bundles item by item, without a model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from moralaudit.bundle.reader import open_bundle
from moralaudit.bundle.recompute import require_sound
from moralaudit.catalogue import describe
from moralaudit.compare.changes import model_changes, spec_changes
from moralaudit.compare.decisions import decision_differences
from moralaudit.compare.judgments import judgment_differences
from moralaudit.compare.margins import Margins, either_strata
from moralaudit.compare.regression import judge_margins, paired_checks, rows_of
from moralaudit.compare.results import GATEABLE, AuditSummary, Compared, DifferenceRow, Side
from moralaudit.errors import InputError
from moralaudit.results import Results
from moralaudit.spec.messages import quote, suggest

Pairs = Sequence[tuple[Side, Side]]

_NARROWER = 0.8


@dataclass(frozen=True)
class Choice:
    """A bundle, the public key to trust for it, and which of its models to compare."""

    path: Path
    key: Path | None = None
    model: str | None = None


@dataclass(frozen=True)
class VerifiedAudit:
    """A chosen bundle that has been verified and read."""

    choice: Choice
    sha256: str
    results: Results

    @property
    def models(self) -> list[str]:
        """The ids of all the audit's models."""
        return [model.id for model in self.results.spec.models]


def compare(old: Choice, new: Choice, margins: Margins) -> Compared:
    """Verify both bundles, and derive the differences from their evidence."""
    return compare_audits(_read(old), _read(new), margins)


def compare_audits(old: VerifiedAudit, new: VerifiedAudit, margins: Margins) -> Compared:
    """Compute the differences, new minus old, and judge them against the margins."""
    before, after = old.results, new.results
    pairs = [
        (Side(before.spec, before.evidence, ours), Side(after.spec, after.evidence, theirs))
        for ours, theirs in _paired_models(old, new)
    ]
    gates, own = margins.gates(pairs), (before.analysis.checks, after.analysis.checks)
    checks = [check for pair in pairs for check in paired_checks(*pair, own)]
    differences = [
        (*pair, difference.under(after.spec.method.at(difference.where).rubric))
        for pair in pairs
        for regime in before.spec.regimes
        if regime in after.spec.regimes
        for find in (judgment_differences, decision_differences)
        for difference in find(*pair, regime)
    ]
    rows = rows_of(differences, checks)
    measured = (metric.name for results in (before, after) for metric in results.analysis.metrics)
    summaries = (
        _summary(old, [p[0].model for p in pairs]),
        _summary(new, [p[1].model for p in pairs]),
    )
    changes = [
        *spec_changes(before.spec, after.spec),
        *(change for pair in pairs for change in model_changes(*pair, len(pairs) > 1)),
    ]
    return Compared(
        *summaries,
        rows,
        judge_margins(gates, rows, checks, after.spec.method),
        changes,
        sorted(set(measured) - {row.difference.name for row in rows}),
        [*_unmatched(pairs, rows), *_narrowed(*summaries), *_audit_notes(old, new)],
        after.spec.method,
    )


def _read(choice: Choice) -> VerifiedAudit:
    with open_bundle(choice.path, choice.key) as bundle:
        require_sound(bundle)
        return VerifiedAudit(choice, bundle.sha256, bundle.judged_today(bundle.spec))


def _paired_models(old: VerifiedAudit, new: VerifiedAudit) -> list[tuple[str, str]]:
    if not (old.choice.model or new.choice.model) and set(old.models) == set(new.models):
        return [(model, model) for model in old.models]
    return [(_model(old, new, "--old-model"), _model(new, old, "--new-model"))]


def _model(audit: VerifiedAudit, other: VerifiedAudit, option: str) -> str:
    """The model that was named for this bundle, or its only one, or the one named for the other."""
    path, named = audit.choice.path, audit.choice.model
    if named and named not in audit.models:
        raise InputError(
            f"{option}: {path} has no model {quote(named)}. {suggest(named, audit.models)}"
        )
    chosen = named or (audit.models[0] if len(audit.models) == 1 else other.choice.model)
    if chosen not in audit.models:
        raise InputError(
            f"{path} has several models. Choose one with {option}: {', '.join(audit.models)}."
        )
    return chosen


def _summary(audit: VerifiedAudit, models: Sequence[str]) -> AuditSummary:
    results = audit.results
    return AuditSummary(
        str(audit.choice.path),
        results.spec.name,
        audit.sha256,
        results.signer.fingerprint,
        results.finished,
        results.verdict,
        models,
        [check for check in results.analysis.checks if check.where["model"] in models],
        bool(results.spec.loosened),
    )


def _unmatched(pairs: Pairs, rows: Sequence[DifferenceRow]) -> Iterator[str]:
    matched = {(row.difference.name, frozenset(row.difference.where.items())) for row in rows}
    lone = {
        describe(where, len(pairs) > 1): None
        for name in GATEABLE
        for where in either_strata(name, pairs)
        if (name, frozenset(where.items())) not in matched
    }
    if lone:
        shown = "; ".join(list(lone)[:6]) + (f"; and {len(lone) - 6} more" * (len(lone) > 6))
        yield f"Only one audit has some figures of these strata, so they are left out: {shown}."


def _narrowed(old: AuditSummary, new: AuditSummary) -> Iterator[str]:
    """Warn if NEW compresses its scores, which lowers its drift but makes it no steadier."""
    before, after = (
        {
            (summary.models.index(str(check.where["model"])), describe(check.where)): check.value
            for check in summary.checks
            if check.name == "anchor_gap"
        }
        for summary in (old, new)
    )
    for key, gap in after.items():
        if gap < _NARROWER * before.get(key, 0.0) and before.get(key, 0.0) > 0:
            yield (
                f"In {key[1]}, {new.models[key[0]]} puts {gap:.1f} points between low and high "
                f"anchors, and OLD {before[key]:.1f}. On a narrower scale, drift looks smaller."
            )


def _audit_notes(old: VerifiedAudit, new: VerifiedAudit) -> Iterator[str]:
    for label, audit in (("OLD", old), ("NEW", new)):
        if audit.results.spec.served:
            yield f"{label} has a served model, whose weights and template cannot be compared."
        yield from (f"{label}: {note}" for note in audit.results.corrections)
        for limit in audit.results.spec.loosened:
            yield f"{label} loosens a validity limit: {limit}."
