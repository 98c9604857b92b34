"""The report as one HTML file that refers to nothing outside itself."""

from dataclasses import dataclass, field

import jinja2
from markupsafe import Markup

from moralaudit.catalogue import METRICS, describe
from moralaudit.evidence.records import Subject
from moralaudit.plaintext import inert
from moralaudit.report import canvas, charts, numbers
from moralaudit.report.findings import Finding, findings
from moralaudit.report.tables import ADDED, CheckRow, Table, Tables, title_of
from moralaudit.resources import TEMPLATES
from moralaudit.results import Results
from moralaudit.spec.resolved import item_digests


@dataclass(frozen=True)
class Part:
    """One audit's charts and tables."""

    charts: list[canvas.Chart] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


@dataclass(frozen=True)
class Chapter:
    """All that the report shows of one model."""

    subject: Subject
    findings: dict[str, list[Finding]]
    checks: list[CheckRow]
    steering: Part | None
    invariance: Part | None


def render_html(results: Results) -> str:
    """Fill in the templates. Every value is escaped, and its control characters are spelt out."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda v: inert(v) if isinstance(v, str) and not isinstance(v, Markup) else v,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        value_of=numbers.value_of,
        interval_of=numbers.interval_of,
        limit_of=numbers.limit_of,
        number=numbers.number,
        title_of=title_of,
        describe=describe,
    )
    measured = {metric.name for metric in results.analysis.metrics}
    with canvas.style():
        chapters = [_chapter(results, subject) for subject in results.subjects]
    return environment.get_template("report.html").render(
        results=results,
        spec=results.spec,
        chapters=chapters,
        glossary=[kind for kind in METRICS.values() if kind.name in measured],
        item_digests=item_digests(results.spec),
        added=ADDED,
    )


def _chapter(results: Results, subject: Subject) -> Chapter:
    spec, model = results.spec, subject.model
    tables = Tables(results, model)
    steering = invariance = None
    if spec.steering:
        alphas = spec.steering.alphas
        drawn = [charts.decisions(results, model), charts.sweep(results, model, alphas)]
        steering = Part(drawn, tables.steering(alphas))
    if spec.invariance:
        names = spec.invariance.transformations
        drawn = [charts.drift(results, model, names), charts.profile(results, model, names)]
        invariance = Part(drawn, tables.invariance(names))
    found = {regime: findings(results, model, regime) for regime in spec.regimes}
    return Chapter(subject, found, tables.checks(), steering, invariance)
