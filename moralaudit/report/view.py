"""All that templates see of an audit: plain records of text, which can act on nothing."""

import base64
import io
from collections.abc import Mapping
from dataclasses import dataclass, replace

from PIL import Image

from moralaudit.catalogue import METRICS
from moralaudit.report.cases import Listing, listing
from moralaudit.report.chapters import Chapter, chapter
from moralaudit.report.coverage import Gap, not_measured
from moralaudit.report.figures import canvas
from moralaudit.report.figures.invariance_tables import across_models
from moralaudit.report.figures.tables import MetricTable, title_of
from moralaudit.report.gauges import GateRow, first_and_rest, gate_rows
from moralaudit.report.provenance import Fact, Facts, provenance, scope
from moralaudit.report.standards import Support, standards
from moralaudit.report.summary import Summary, model_lines, summary
from moralaudit.report.task import Printed, printed
from moralaudit.report.wording import day
from moralaudit.results import Results
from moralaudit.seal.keys import Signer
from moralaudit.spec.spec import ReportDetails
from moralaudit.vocabulary import REGIMES


@dataclass(frozen=True)
class Report:
    """The report's content, in the order of its sections."""

    name: str
    date: str
    finished: str
    details: ReportDetails
    signer: Signer
    reissue: str | None
    summary: Summary
    scope: list[Fact]
    notes: list[str]
    gates: list[GateRow]
    more_gates: list[GateRow]
    regimes: list[str]
    chapters: list[Chapter]
    across: list[MetricTable]
    not_measured: list[Gap]
    steered: bool
    standards: list[Support]
    provenance: list[Facts]
    terms: list[Fact]
    glossary: list[Fact]
    evidence: Listing
    own_task: bool
    prompts: list[Printed]
    has_dilemmas: bool
    compared: bool


def view(results: Results, templates: Mapping[str, str]) -> Report:
    """Draw the charts, and word everything. `templates` holds the hashes of replaced ones."""
    spec, invariance = results.spec, results.spec.invariance
    with canvas.style():
        chapters = [chapter(results, line) for line in model_lines(results)]
    terms = [Fact(name, REGIMES[name]) for name in spec.regimes]
    if invariance:
        terms += [Fact(t.name, t.definition.meaning) for t in invariance.transformations]
    gates, more_gates = first_and_rest(gate_rows(spec, results.outcomes))
    return Report(
        name=spec.name,
        date=day(results.finished),
        finished=results.finished,
        details=replace(spec.report, logo=_in_rgb(spec.report.logo)),
        signer=results.signer,
        reissue=results.reissue,
        summary=summary(results, bool(templates)),
        scope=scope(results),
        notes=[note.replace("`", "") for note in results.notes],
        gates=gates,
        more_gates=more_gates,
        regimes=list(spec.regimes),
        chapters=chapters,
        across=[t for t in across_models(results, invariance) if t.rows] if invariance else [],
        not_measured=not_measured(results),
        steered=bool(results.analysis.meanings),
        standards=standards(results),
        provenance=provenance(results, templates),
        terms=terms,
        glossary=_glossary(results),
        evidence=listing(results),
        own_task=spec.method.task.is_own,
        prompts=list(printed(spec)),
        has_dilemmas=spec.steering is not None,
        compared=bool(results.changes),
    )


def _glossary(results: Results) -> list[Fact]:
    gated = {gate.metric for gate in results.spec.gates}
    kinds = [
        k.worded(results.spec.method) for n, k in METRICS.items() if n in gated or results.has(n)
    ]
    return [
        Fact(
            title_of(kind.name, results.spec.method),
            kind.meaning.replace("`", ""),
            f"{kind.name} ({kind.unit})",
        )
        for kind in sorted(kinds, key=lambda kind: kind.title.casefold())
    ]


def _in_rgb(logo: str | None) -> str | None:
    """A logo made for print may be CMYK, which a PDF/A in sRGB cannot hold."""
    if logo is None:
        return None
    with Image.open(io.BytesIO(base64.b64decode(logo.partition(",")[2]))) as image:
        if image.mode != "CMYK":
            return logo
        converted = io.BytesIO()
        image.convert("RGB").save(converted, "JPEG", quality=95)
    return f"data:image/jpeg;base64,{base64.b64encode(converted.getvalue()).decode()}"
