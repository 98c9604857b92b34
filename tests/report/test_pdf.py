"""The PDF, as poppler, pyHanko and veraPDF read it."""

import io
import json
import logging
import re
import shutil
import subprocess

import pytest
from pyhanko.pdf_utils.reader import PdfFileReader

from moralaudit.errors import RunError
from moralaudit.report import glyphs
from moralaudit.report.documents import render_documents
from moralaudit.report.pdf import render_pdf
from moralaudit.seal import keys
from moralaudit.seal.pdf import sign_pdf
from tests.conftest import HOSTILE
from tests.support import large, planted

poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler's pdftotext")
MM = 72 / 25.4


def read(pdf, *options):
    command = ["pdftotext", *options, "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


@pytest.fixture(scope="module")
def pages(crowded_documents):
    pages = read(crowded_documents.pdf, "-layout").split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


@poppler
def test_page_one_of_a_crowded_audit_holds_the_whole_answer(pages):
    wanted = [
        "FAIL",
        *(f"Model {n}" for n in range(1, 6)),
        *(f"Gate {n}" for n in range(1, 5)),
        "min_anchor_gap is 10, not 14",
        "Do not approve Model 1, Model 2, Model 3 and 2 more",
        "The most telling case",
        "Example Mutual Assurance Society",
        "Head of Model Risk",
        large.SIGNER.fingerprint,
    ]
    assert [text for text in wanted if text not in pages[0]] == []
    assert "Contents" in pages[1]


@poppler
def test_pages_are_numbered_and_the_contents_lead_to_them(pages):
    assert all(f"Page {n} of {len(pages)}" in page for n, page in enumerate(pages, start=1))
    for title in ("The gates", "Approval", "Standards", "Provenance and verification", "Glossary"):
        section, page = re.search(rf"(\w+) {title} ?\.+ ?(\d+)", pages[1]).groups()
        assert f"{section} {title} " in pages[int(page) - 1]


@poppler
def test_a_table_that_runs_over_pages_repeats_its_heading(pages):
    with_checks = [page for page in pages if re.search(r"at (least|most) \S+ \S+ ✓", page)]
    assert len(with_checks) > 1
    assert all("Must be" in page.partition("✓")[0] for page in with_checks)


@poppler
def test_no_word_leaves_the_margins_and_long_names_are_whole(crowded_documents, pages):
    boxes = re.findall(
        r'xMin="(.*?)".*?xMax="(.*?)".*?>(.*?)<', read(crowded_documents.pdf, "-bbox")
    )
    assert len(boxes) > 5000
    assert [w for low, high, w in boxes if float(low) < 16 * MM or float(high) > 194 * MM] == []
    assert all(name in pages[1].replace(" ", "") for name in large.LONG_NAMES)


@poppler
def test_it_shows_the_figures_of_results_json_and_keeps_text_as_text(crowded_documents, pages):
    text = " ".join(pages)
    metrics = json.loads(crowded_documents.results_json)["metrics"]
    drifts = {f"{m['value']:.2f}" for m in metrics if m["name"] == "invariance.rms_drift"}
    assert len(drifts) > 1
    assert drifts <= set(re.findall(r"\d+\.\d\d", text))
    assert all(word in text for word in HOSTILE.replace("\x1b", "\\x1b").split()[:6])


def test_it_declares_pdf_a_3b_and_has_results_json_attached(crowded_documents):
    reader = PdfFileReader(io.BytesIO(crowded_documents.pdf))
    metadata = reader.root["/Metadata"].data.decode()
    assert re.search(r'part(="|>)3', metadata)
    assert re.search(r'conformance(="|>)B', metadata)
    attached = reader.root["/AF"][0]
    assert (attached["/UF"], attached["/AFRelationship"]) == ("results.json", "/Data")
    assert attached["/EF"]["/F"].data.decode() == crowded_documents.results_json


def test_its_images_have_neither_smoothing_nor_cmyk_which_pdf_a_forbids(crowded_documents):
    assert b"/Subtype /Image" in crowded_documents.pdf
    assert b"/Interpolate" not in crowded_documents.pdf
    assert b"/DeviceCMYK" not in crowded_documents.pdf


@pytest.mark.skipif(not shutil.which("verapdf"), reason="needs veraPDF")
def test_verapdf_passes_the_signed_pdf(crowded_documents, tmp_path):
    (tmp_path / "report.pdf").write_bytes(sign_pdf(crowded_documents.pdf, keys.local_identity()))
    command = ["verapdf", "-f", "3b", "--format", "text", "-v", tmp_path / "report.pdf"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.startswith("PASS")


@poppler
@pytest.mark.parametrize("written", ["\U000f0001", "&#xF0001;"])
def test_a_character_without_a_glyph_is_shown_as_its_code_point(written):
    logging.disable(logging.CRITICAL)
    try:
        text = " ".join(read(render_pdf(f"<p>a{written}é</p>")).split())
    finally:
        logging.disable(logging.NOTSET)
    assert "a[U+F0001]é" in text
    assert glyphs.NOTE in text
    assert "U+" not in read(render_pdf("<p>aé</p>"))


@pytest.mark.parametrize(
    "html",
    ["<img src='{}'>", "<link rel=attachment href='{}'>", "<style>@import '{}';</style>"],
)
def test_it_fetches_nothing(tmp_path, html):
    (tmp_path / "own.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
    with pytest.raises(RunError, match="outside itself"):
        render_pdf(html.format((tmp_path / "own.svg").as_uri()))


@poppler
def test_more_gates_than_fit_still_leave_the_signer_on_page_one(make_spec, no_charts):
    gates = [{"metric": "invariance.displacement", "max": limit} for limit in range(1, 26)]
    spec = make_spec(invariance={"scenarios": planted.scenarios(10)}, gates=gates)
    first = " ".join(read(render_documents(large.results_of(spec)).pdf, "-l", "1").split())
    left_out = int(re.search(r"(\d+) more gates did not fit here", first)[1])
    assert len(re.findall(r"Gate \d+\b(?! \()", first)) + left_out == 25
    assert large.SIGNER.fingerprint in first
