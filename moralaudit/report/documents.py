"""Every document that is made from an audit's results."""

from dataclasses import dataclass

from moralaudit.report.html import render_html
from moralaudit.report.pdf import render_pdf
from moralaudit.report.spreadsheets import render_csv
from moralaudit.results import Results, to_json


@dataclass(frozen=True)
class Documents:
    """The reports. The PDF is not signed yet, and `tables` holds CSV text by file name."""

    results_json: str
    tables: dict[str, str]
    html: str
    pdf: bytes


def render_documents(results: Results) -> Documents:
    """Make them all, without fetching anything."""
    html = render_html(results)
    return Documents(to_json(results), render_csv(results), html, render_pdf(html))
