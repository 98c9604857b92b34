"""Turns complete evidence into a sealed bundle. Nothing here needs the model, or torch.

It can be killed at any moment and run again: it starts by removing all that it writes, it never
touches the evidence, and the signature comes last.
"""

from pathlib import Path

from moralaudit.bundle import layout
from moralaudit.bundle.derive import derive, predicate, texts_json
from moralaudit.errors import InputError, RunError
from moralaudit.evidence.store import read_evidence
from moralaudit.files import TEMPLATES, write_atomically
from moralaudit.formats import current_format
from moralaudit.pipeline.folder import now, refuse_sealed
from moralaudit.report.documents import Documents, render_documents
from moralaudit.results import Results
from moralaudit.seal import bag
from moralaudit.seal.certificates import lapse
from moralaudit.seal.keys import Identity
from moralaudit.seal.pdf import sign_pdf
from moralaudit.seal.timestamp import Authority
from moralaudit.spec.spec import Spec

_KEPT = "The evidence is kept: run the same command again"


def check_timestamp_url(url: str | None) -> None:
    """Ask for one timestamp now, so that a bad URL fails before the audit."""
    if url is not None:
        try:
            Authority(url).stamp(b"")
        except RunError as error:
            raise InputError(f"{error} Check its URL.") from error


def publish(
    folder: Path,
    spec: Spec,
    identity: Identity,
    timestamp_url: str | None = None,
    templates: Path | None = None,
) -> Results:
    """Analyse, report and seal. The figures come from the sealed files, not from memory."""
    refuse_sealed(folder)
    if problem := lapse(identity.certificates):
        raise RunError(f"Cannot sign: {problem}. {_KEPT} with a renewed one.")
    authority = None if timestamp_url is None else Authority(timestamp_url)
    evidence = read_evidence(folder / layout.EVIDENCE)
    bag.tidy(folder, {layout.SPEC, *layout.evidence_files(evidence)}, _is_published)
    results = derive(spec, evidence, now(), identity.signer, current_format())
    documents = render_documents(results, templates)
    for name, content in files_of(documents).items():
        if name != layout.PDF:
            write_atomically(folder / name, content)
    write_atomically(folder / layout.TEXTS, texts_json(spec.method.texts).encode())
    write_atomically(folder / layout.GUIDE, (TEMPLATES / Path(layout.GUIDE).name).read_bytes())
    try:
        write_atomically(folder / layout.PDF, sign_pdf(documents.pdf, identity, authority))
        stamp = authority.stamp if authority else None
        bag.seal(folder, identity, layout.PREDICATE_TYPE, predicate(results), stamp)
    except RunError as error:
        raise RunError(f"{error} {_KEPT}.") from error
    return results


def files_of(documents: Documents) -> dict[str, bytes]:
    """Each document, by its place in a bundle."""
    return {
        layout.RESULTS: documents.results_json.encode(),
        **{f"{layout.TABLES}/{name}": text.encode() for name, text in documents.tables.items()},
        layout.HTML: documents.html.encode(),
        layout.PDF: documents.pdf,
    }


def _is_published(name: str) -> bool:
    is_table = name.startswith(f"{layout.TABLES}/") and name.endswith(".csv")
    return is_table or name in (layout.RESULTS, layout.TEXTS, layout.HTML, layout.PDF, layout.GUIDE)
