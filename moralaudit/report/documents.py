"""Every document that is made from an audit's results."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from moralaudit.report.html import VARIABLES, render_html
from moralaudit.report.pdf import fits_one_page, render_pdf
from moralaudit.report.spreadsheets import render_csv
from moralaudit.report.summary import ever_shorter
from moralaudit.report.templating import Templates
from moralaudit.report.view import view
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
    Templates(folder).check(VARIABLES)


def render_documents(results: Results, templates: Path | None = None) -> Documents:
    """Make every document, without fetching anything. Files in `templates` replace ours by name."""
    chosen = Templates(templates)
    chosen.check(VARIABLES)
    results_json, report = to_json(results, chosen.digests), view(results, chosen.digests)
    data = json.loads(results_json)
    for page in ever_shorter(results, report.summary):
        pages = render_html(chosen, replace(report, summary=page), data, pdf=True)
        first, contents, _ = pages.partition("<nav")
        # A replaced frame may have no contents to end page one, and is then left as it is.
        if not contents or fits_one_page(first):
            break
    html = render_html(chosen, report, data)
    return Documents(results_json, render_csv(results), html, render_pdf(pages, results_json))
