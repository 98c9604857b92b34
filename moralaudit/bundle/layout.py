"""Where things are in a bundle."""

from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import KINDS

PREDICATE_TYPE = "urn:moralaudit:audit:v1"

EVIDENCE = "data/evidence"
TABLES = "data/tables"
SPEC = "data/spec.yaml"
TEXTS = "data/fixtures.json"
RESULTS = "data/results.json"
HTML = "data/report.html"
PDF = "data/report.pdf"
GUIDE = "data/VERIFY.txt"
"""Tells an outside auditor how to verify the bundle. Format 1 has none."""


def evidence_files(evidence: Evidence) -> set[str]:
    """The files that this evidence may be in."""
    names = [kind.FILE for kind in KINDS] + evidence.tensor_files
    return {f"{EVIDENCE}/{name}" for name in names}
