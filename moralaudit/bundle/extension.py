"""Copies the answers of a verified bundle into a run that extends it."""

from dataclasses import dataclass
from pathlib import Path

from moralaudit.bundle.reader import Bundle, open_bundle
from moralaudit.bundle.recompute import require_sound
from moralaudit.errors import InputError, VerificationError
from moralaudit.evidence.collection import Evidence, Ledger
from moralaudit.evidence.records import (
    KINDS,
    Ancestor,
    Axis,
    Inherited,
    Judgment,
    Lineage,
    Look,
    ModelRecord,
    Run,
    WordingAxis,
)
from moralaudit.seal.algorithms import PublicKey
from moralaudit.spec.extension import obstacles, thresholds
from moralaudit.spec.spec import Spec

# The scan of the rewrites is not copied, since its sample may include the new scenarios.
_NOT_COPIED = (Run, Lineage, ModelRecord, Look, Axis, WordingAxis)
_ANSWERS = [kind for kind in KINDS if kind not in _NOT_COPIED]


@dataclass(frozen=True)
class Parent:
    """The evidence of the bundle being extended, and the lineage that the new run records."""

    lineage: Lineage
    evidence: Evidence


def read_parent(path: Path, key: Path | PublicKey, spec: Spec) -> Parent:
    """Verify a bundle, and check that the spec only adds to it."""
    try:
        with open_bundle(path, key) as bundle:
            if bundle.spec.format.number != spec.format.number:
                raise InputError(
                    f"{path} was asked by the method of format {bundle.spec.format.number}, whose "
                    "rewrites and anchors differ from today's. Run the spec without --extend."
                )
            if obstacle := next(obstacles(bundle.spec, spec), None):
                raise InputError(
                    f"The spec cannot extend {path}: {obstacle}, or run without --extend."
                )
            require_sound(bundle)
            return Parent(_lineage(bundle), bundle.evidence)
    except VerificationError as error:
        hint = "\nIf another key signed it, give that public key as --parent-key."
        raise VerificationError(f"{error}{hint * (not isinstance(key, Path))}") from error


def take_over(store: Ledger, parent: Parent | None, folder: Path) -> None:
    """Copy the parent's answers into a new run. A resumed run must have the same parent."""
    has, has_begun = store.evidence.find(Lineage), bool(store.evidence.all(ModelRecord))
    if parent is None:
        if has and not has_begun:
            raise InputError(f"{folder} began to extend a bundle. Give --extend again.")
        return
    if has != parent.lineage and (has or has_begun):
        raise InputError(
            f"{folder} holds an unfinished run that does not extend this bundle. Give another "
            "--out, or finish it without --extend."
        )
    # The lineage is written first, so that a crash cannot leave copied answers without it.
    store.append([parent.lineage])
    for axis in parent.evidence.all(Axis):
        store.append_axis(axis, parent.evidence.tensors[axis.file])
    store.append([record for kind in _ANSWERS for record in parent.evidence.all(kind)])


def _lineage(bundle: Bundle) -> Lineage:
    spec, evidence, schedules = bundle.spec, bundle.evidence, bundle.results.analysis.schedules
    earlier = found.ancestors if (found := evidence.find(Lineage)) else ()
    inherited = (
        Inherited(record, had.rounds if had else 0)
        for record in evidence.all(ModelRecord)
        for had in [schedules.get((record.model, record.regime))]
    )
    parent = Ancestor(bundle.sha256, str(bundle.results.verdict), thresholds(spec))
    return Lineage((*earlier, parent), tuple(inherited), len(evidence.all(Judgment)))
