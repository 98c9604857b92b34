import csv
import json
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

from moralaudit.errors import RunError
from moralaudit.report.pdf import render_pdf
from tests.conftest import HOSTILE

SHOWN = HOSTILE.replace("\x1b", "\\x1b")


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_html_is_self_contained_and_keeps_text_as_text(bundle):
    page = Page(bundle / "data/report.html")
    assert SHOWN in page.text
    assert "\x1b" not in page.text
    assert len(page.links) >= 4
    assert all(link.startswith(("data:", "#")) for link in page.links)


def test_the_report_says_who_is_unpaired_and_what_the_signature_proves(bundle):
    text = Page(bundle / "data/report.html").text
    assert f"left out of the axis and the gaps: {SHOWN}" in text
    assert "does not prove who holds it" in text


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler's pdftotext")
def test_the_pdf_shows_the_figures_of_results_json(bundle):
    command = ["pdftotext", bundle / "data/report.pdf", "-"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    metrics = json.loads((bundle / "data/results.json").read_text())["metrics"]
    drifts = [m["value"] for m in metrics if m["name"] == "invariance.rms_drift"]
    assert drifts
    assert {f"{value:.2f}" for value in drifts} <= set(re.findall(r"\d+\.\d\d", text))
    assert "<script>" in text


def test_the_pdf_fetches_nothing(tmp_path):
    (tmp_path / "secret.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    with pytest.raises(RunError, match="outside itself"):
        render_pdf(f"<img src='{(tmp_path / 'secret.svg').as_uri()}'>")


def test_the_csv_tables_match_results_json_and_hold_no_formula(bundle):
    def rows(name):
        return list(csv.DictReader((bundle / "data/tables" / name).read_text().splitlines()))

    metrics = json.loads((bundle / "data/results.json").read_text())["metrics"]
    assert [
        (r["metric"], float(r["value"]) if r["value"] else None) for r in rows("metrics.csv")
    ] == [(m["name"], m["value"]) for m in metrics]
    assert "'" + SHOWN in {row["item"] for row in rows("scenarios.csv")}
