"""Recomputes a bundle's results from its evidence, to catch a signer who altered them.

This module does not import torch.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from moralaudit.bundle import layout
from moralaudit.bundle.completeness import evidence_faults
from moralaudit.bundle.derive import predicate
from moralaudit.bundle.diff import differences, table_rows
from moralaudit.bundle.reader import Bundle
from moralaudit.errors import VerificationError, first_few
from moralaudit.evidence.records import KINDS, ModelRecord
from moralaudit.plaintext import one_line
from moralaudit.report.spreadsheets import render_csv
from moralaudit.results import to_json
from moralaudit.seal import bag, envelope
from moralaudit.seal.pdf import verify_pdf


@dataclass(frozen=True)
class Recomputed:
    """The number of each kind of thing that was checked, and matched the bundle."""

    records: int
    metrics: int
    gates: int
    tables: int


def recompute(bundle: Bundle) -> Recomputed:
    """Raise an error that names each fault, unless the stored results follow from the evidence."""
    _require_sound_evidence(bundle)
    results, tables = bundle.results, render_csv(bundle.results)
    _require_as_stated(bundle, *_results(bundle), *_tables(bundle, tables), *_files(bundle, tables))
    records = sum(len(bundle.evidence.all(kind)) for kind in KINDS)
    counts = len(results.analysis.metrics), len(results.outcomes), len(tables)
    return Recomputed(records, *counts)


def require_sound(bundle: Bundle) -> None:
    """Raise unless the evidence is sound and reproduces the signed statement.

    Call this before judging or extending a bundle.
    """
    _require_sound_evidence(bundle)
    _require_as_stated(bundle)


def refuse(bundle: Bundle, problem: str, faults: Sequence[str], hint: str = "") -> None:
    """Raise a VerificationError if there are faults, and list the first few in it."""
    if faults:
        lines = "".join(f"\n  {one_line(fault)}" for fault in first_few(faults))
        raise VerificationError(f"{bundle.path} is signed, but {problem}:{lines}{hint}")


def _require_sound_evidence(bundle: Bundle) -> None:
    refuse(bundle, "its evidence is not sound", evidence_faults(bundle))


def _require_as_stated(bundle: Bundle, *other_faults: str) -> None:
    signed = differences(envelope.FILE, bundle.seal.predicate, predicate(bundle.results))
    faults = [*signed, *other_faults]
    refuse(bundle, "its results do not follow from its evidence", faults, version_hint(bundle))


def _results(bundle: Bundle) -> Iterator[str]:
    derived = json.loads(to_json(bundle.results))
    with bundle.reading(layout.RESULTS):
        # The evidence cannot show which templates were used, so the stored list is accepted.
        derived["provenance"]["templates"] = bundle.stored["provenance"].get("templates", {})
        yield from differences(layout.RESULTS, bundle.stored, derived)


def _tables(bundle: Bundle, tables: dict[str, str]) -> Iterator[str]:
    for name, text in tables.items():
        if (place := f"{layout.TABLES}/{name}") not in bundle.seal.files:
            yield f"{place} is missing"
        elif (stated := (bundle.folder / place).read_bytes()) != text.encode():
            with bundle.reading(place):
                yield from differences(place, table_rows(stated.decode()), table_rows(text))


def _files(bundle: Bundle, tables: dict[str, str]) -> Iterator[str]:
    needed = {layout.SPEC, layout.TEXTS, layout.RESULTS, layout.HTML, layout.PDF}
    known = needed | {
        *bag.TAGS,
        envelope.FILE,
        layout.GUIDE,
        *layout.evidence_files(bundle.evidence),
    }
    known |= {f"{layout.TABLES}/{name}" for name in tables}
    files = bundle.seal.files
    yield from (f"{name} is no part of an audit" for name in sorted(files - known))
    yield from (f"{name} is missing" for name in sorted(needed - files))
    if layout.PDF in files:
        yield from _pdf(bundle)


def _pdf(bundle: Bundle) -> Iterator[str]:
    try:
        pdf = verify_pdf((bundle.folder / layout.PDF).read_bytes(), bundle.key)
    except VerificationError as error:
        yield f"{layout.PDF} is not verified: {error}"
        return
    results = (bundle.folder / layout.RESULTS).read_bytes()
    name = Path(layout.RESULTS).name
    if (attached := pdf.attachments.get(name)) != results:
        yield f"{layout.PDF} has {'no' if attached is None else 'another'} {name} attached"
    if replace(bundle.results.signer, local=False) != pdf.signer:
        yield f"{layout.RESULTS} names another signer than the PDF's, {pdf.signer.name}"


def version_hint(bundle: Bundle) -> str:
    """Name any recorded library version that differs from ours, since it may explain a fault."""
    recorded = bundle.evidence.all(ModelRecord)[0].versions
    others = [
        f"{name} {recorded[name]}"
        for name in ("moralaudit", "numpy", "scipy")
        if recorded.get(name, version(name)) != version(name)
    ]
    return f"\nIt was made with {', '.join(others)}. To rule that out, try those." if others else ""
