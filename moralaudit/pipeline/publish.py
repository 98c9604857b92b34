"""Turns complete evidence into a sealed bundle. Nothing here needs the model, or torch."""

from pathlib import Path

from moralaudit.analysis.audit import analyse
from moralaudit.evidence.records import Axis, Run, Subject
from moralaudit.evidence.store import read_evidence
from moralaudit.files import write_atomically
from moralaudit.gates import judge
from moralaudit.pipeline import layout
from moralaudit.pipeline.folder import now
from moralaudit.report.documents import render_documents
from moralaudit.results import FORMAT, Results
from moralaudit.seal import bag
from moralaudit.seal.keys import Identity
from moralaudit.seal.pdf import sign_pdf
from moralaudit.spec.records import Fixtures, Spec


def publish(folder: Path, spec: Spec, fixtures: Fixtures, identity: Identity) -> Results:
    """Analyse, report and seal. The figures come from the sealed files, not from memory."""
    evidence = read_evidence(folder / layout.EVIDENCE)
    analysis = analyse(spec, fixtures, evidence)
    results = Results(
        spec,
        analysis,
        judge(spec.gates, analysis.metrics, analysis.checks),
        evidence.get(Run),
        [evidence.get(Subject, m.id, regime) for m in spec.models for regime in spec.regimes],
        evidence.all(Axis),
        now(),
        identity.signer,
    )
    documents = render_documents(results)
    write_atomically(folder / layout.RESULTS, documents.results_json.encode())
    for name, table in documents.tables.items():
        write_atomically(folder / layout.TABLES / name, table.encode())
    write_atomically(folder / layout.HTML, documents.html.encode())
    write_atomically(folder / layout.PDF, sign_pdf(documents.pdf, identity))
    predicate: dict[str, str | int] = {
        "format": FORMAT,
        "name": spec.name,
        "verdict": results.verdict,
        "spec_sha256": results.run.spec_sha256,
        "finished": results.finished,
    }
    bag.seal(folder, identity, layout.PREDICATE_TYPE, predicate)
    return results
