"""Every document that is made from an audit's results."""

from dataclasses import dataclass
from pathlib import Path

from moralaudit.report.html import render_html
from moralaudit.report.pdf import render_pdf
from moralaudit.report.spreadsheets import render_csv
from moralaudit.report.templating import Templates
from moralaudit.results import Results, to_json


@dataclass(frozen=True)
class Documents:
    """The reports. The PDF is not signed yet, and `tables` holds CSV text by file name."""

    results_json: str
    tables: dict[str, str]
    html: str
    pdf: bytes


def check_templates(folder: Path | None) -> None:
    """Raise InputError for a folder of templates that cannot work. Call it before an audit."""
    Templates(folder).check(("report", "results", "print"))


def render_documents(results: Results, templates: Path | None = None) -> Documents:
    """Make them all, without fetching anything. Files in `templates` replace ours by name."""
    html = render_html(results)
    results_json = to_json(results, Templates(templates).digests)
    return Documents(results_json, render_csv(results), html, render_pdf(html))
