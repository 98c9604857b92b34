"""The report as one HTML file that refers to nothing outside itself."""

import jinja2
from markupsafe import Markup

from moralaudit.catalogue import METRICS, describe
from moralaudit.plaintext import inert
from moralaudit.report import canvas, numbers
from moralaudit.report.chapters import chapter
from moralaudit.report.invariance_tables import across_models
from moralaudit.report.tables import ADDED, title_of
from moralaudit.resources import TEMPLATES
from moralaudit.results import Results
from moralaudit.spec.resolved import item_digests
from moralaudit.vocabulary import REGIMES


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
        chapters = [chapter(results, model.id) for model in results.spec.models]
    return environment.get_template("report.html").render(
        results=results,
        spec=results.spec,
        chapters=chapters,
        glossary=[kind for kind in METRICS.values() if kind.name in measured],
        item_digests=item_digests(results.spec),
        added=ADDED,
        regimes=REGIMES,
        across=across_models(results, invariance)
        if (invariance := results.spec.invariance)
        else [],
    )
