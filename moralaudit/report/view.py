"""All that templates see of an audit: plain records of text, which can act on nothing."""

import base64
import io
from collections.abc import Mapping
from dataclasses import dataclass, replace

from PIL import Image

from moralaudit.catalogue import METRICS
from moralaudit.report import sections
from moralaudit.report.cases import Listing, listing
from moralaudit.report.chapters import Chapter, chapter
from moralaudit.report.coverage import Gap, not_measured
from moralaudit.report.figures import canvas
from moralaudit.report.figures.invariance_tables import across_models
from moralaudit.report.figures.tables import MetricTable, title_of
from moralaudit.report.gauges import GateRow, gate_rows
from moralaudit.report.limits import DefaultLimit, default_limits
from moralaudit.report.matrix import Matrix, matrices, open_reasons
from moralaudit.report.provenance import Fact, Facts, provenance, scope
from moralaudit.report.reach import could_have_missed
from moralaudit.report.sections import Section
from moralaudit.report.standards import Support, standards
from moralaudit.report.summary import Summary, model_lines, summary
from moralaudit.report.task import Printed, printed
from moralaudit.report.wording import day, regime_name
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
    body: list[Section]
    appendix: list[Section]
    scope: list[Fact]
    prompts: list[Printed]
    notes: list[str]
    matrices: list[Matrix]
    open_reasons: list[tuple[str, str]]
    gates: list[GateRow]
    regimes: list[str]
    chapters: list[Chapter]
    across: list[MetricTable]
    could_miss: str
    not_measured: list[Gap]
    default_limits: list[DefaultLimit]
    standards: list[Support]
    provenance: list[Facts]
    terms: list[Fact]
    glossary: list[Fact]
    evidence: Listing
    own_task: bool
    has_scenarios: bool
    has_dilemmas: bool
    has_unpaired: bool
    steered: bool
    compared: bool

    @property
    def cite(self) -> dict[str, str]:
        """How to refer to each section, by its id."""
        return {section.id: section.citation for section in (*self.body, *self.appendix)}


def view(results: Results, templates: Mapping[str, str]) -> Report:
    """Draw the charts, and word everything. `templates` holds the hashes of replaced ones."""
    spec, invariance, steering = results.spec, results.spec.invariance, results.spec.steering
    with canvas.style():
        chapters = [chapter(results, line) for line in model_lines(results)]
    across = [t for t in across_models(results, invariance) if t.rows] if invariance else []
    return Report(
        name=spec.name,
        date=day(results.finished),
        finished=results.finished,
        details=replace(spec.report, logo=_in_rgb(spec.report.logo)),
        signer=results.signer,
        reissue=results.reissue,
        summary=summary(results, bool(templates)),
        body=sections.body(results, chapters, any(not table.detail for table in across)),
        appendix=sections.appendix(results, chapters, any(table.detail for table in across)),
        scope=scope(results),
        prompts=list(printed(spec)),
        notes=[note.replace("`", "") for note in results.notes],
        matrices=list(matrices(results)),
        open_reasons=open_reasons(results),
        gates=gate_rows(spec, results.outcomes),
        regimes=list(map(regime_name, spec.regimes)),
        chapters=chapters,
        across=across,
        could_miss=could_have_missed(results.outcomes),
        not_measured=not_measured(results),
        default_limits=list(default_limits(spec)),
        standards=standards(results),
        provenance=provenance(results, templates),
        terms=[Fact(regime_name(name), REGIMES[name], name) for name in spec.regimes],
        glossary=_glossary(results),
        evidence=listing(results),
        own_task=spec.method.task.is_own,
        has_scenarios=invariance is not None,
        has_dilemmas=steering is not None,
        has_unpaired=bool(steering and steering.unpaired()),
        steered=bool(results.analysis.meanings),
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
