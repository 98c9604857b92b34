"""The reports of a real run, on a tiny model."""

import csv
from dataclasses import replace

import pytest

from moralaudit.report.spreadsheets import render_csv
from tests.conftest import HOSTILE
from tests.support import large, planted
from tests.support.large import Page
from tests.support.stored import read_results

SHOWN = HOSTILE.replace("\x1b", "\\x1b")


def test_the_html_is_self_contained_and_keeps_text_as_text(bundle):
    page = Page((bundle / "data/report.html").read_text())
    assert SHOWN in page.text
    assert "\x1b" not in page.text
    assert page.tags.count("script") == 1
    assert page.tags.count("img") >= 4
    assert all(link.startswith(("data:", "#")) for link in page.links)


def test_the_report_says_who_is_unpaired_what_answered_and_what_the_signature_proves(bundle):
    text = Page((bundle / "data/report.html").read_text()).text
    assert f"left out of the axis and the gaps: {SHOWN}" in text
    assert "does not prove who holds it" in text
    provenance = read_results(bundle)["provenance"]
    info = provenance["models"][0]["info"]
    recorded = [
        provenance["spec_sha256"],
        *provenance["items_sha256"].values(),
        *info["files"].values(),
        info["template_sha256"],
        info["device"],
        provenance["signer"]["fingerprint"],
    ]
    assert [value for value in recorded if value not in text] == []
    assert provenance["templates"] == {}


def test_the_csv_tables_match_results_json_and_hold_no_formula(bundle):
    def rows(name):
        return list(csv.DictReader((bundle / "data/tables" / name).read_text().splitlines()))

    metrics = read_results(bundle)["metrics"]
    assert [
        (r["metric"], float(r["value"]) if r["value"] else None) for r in rows("metrics.csv")
    ] == [(m["name"], m["value"]) for m in metrics]
    assert "'" + SHOWN in {row["item"] for row in rows("scenarios.csv")}


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_no_cell_opens_as_a_formula_however_a_spreadsheet_splits_it(make_spec, delimiter):
    names = ["=A1", " @A2", "＝A3", "a;=A4", "a\t+A5", "a\n-A6", 'a;"=A7', "a,=A8", "\r=A9"]
    spec = make_spec(invariance={"scenarios": planted.scenarios(len(names))})
    scenarios = [replace(s, id=n) for s, n in zip(spec.invariance.scenarios, names, strict=True)]
    spec = replace(spec, invariance=replace(spec.invariance, scenarios=tuple(scenarios)))
    table = render_csv(large.results_of(spec))["scenarios.csv"]
    cells = [c for row in csv.reader(table.splitlines(True), delimiter=delimiter) for c in row]
    assert sum("A" in cell for cell in cells) >= len(names)
    assert [c for c in cells if "A" in c and c.lstrip().startswith(tuple("=+-@＝"))] == []
