"""A user's own templates."""

import hashlib
import json
import re
from pathlib import Path

import pytest

from moralaudit.errors import InputError
from moralaudit.files import TEMPLATES
from moralaudit.report import documents
from moralaudit.report.templating import own_names
from tests.support import large, planted

DOCS = Path(__file__).parents[2] / "docs/report.md"


@pytest.fixture
def folder(tmp_path):
    def write(files):
        (tmp_path / "own").mkdir()
        for name, text in files.items():
            (tmp_path / "own" / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / "own"

    return write


@pytest.fixture
def render(make_spec, folder, no_charts, monkeypatch):
    monkeypatch.setattr(documents, "render_pdf", lambda html, _: html.encode())
    spec = make_spec(name="<script>x()</script>", invariance={"scenarios": planted.scenarios(2)})
    return lambda files: documents.render_documents(large.results_of(spec), folder(files))


def test_a_file_replaces_ours_in_both_reports_and_they_say_so(render):
    example = re.search(r"```html\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
    made = render({"standards.html": example, "custom.css": ":root { --accent: teal }"})
    for text in (made.html, made.pdf.decode()):
        assert "MR-7" in text
        assert "EU AI Act" not in text
        assert "--accent: teal" in text
        assert "made with replaced templates" in text


def test_replacing_everything_keeps_the_record_the_escaping_and_the_policy(render):
    page = "<head></head>{{ report.name }} {{ results.verdict }} {{ report.name | safe }}"
    made = render({"report.html": page})
    assert json.loads(made.results_json)["provenance"]["templates"] == {
        "report.html": hashlib.sha256(page.encode()).hexdigest()
    }
    assert "&lt;script&gt;x()&lt;/script&gt; ungated" in made.html
    assert "script-src 'none'" in made.html


def test_a_copy_of_our_templates_is_accepted(folder):
    documents.check_templates(folder({n: (TEMPLATES / n).read_text() for n in own_names()}))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no template"),
        ({"sumary.html": "x"}, r"sumary.html: nothing includes it.*summary.html"),
        ({"scope.html": "\n{% if %}"}, r"scope.html:2: "),
        ({"scope.html": "{{ report | nosuch }}"}, r"scope.html:1: No filter"),
        ({"scope.html": "{{ reprot.name }}"}, "`reprot` is none of"),
        ({"scope.html": "{% include '../pyproject.toml' %}"}, "not there"),
        ({"scope.html": "\n\n<img src='logo.png'>"}, "scope.html:3: .*data: URL"),
        ({"custom.css": "p { background: url(logo.png) }"}, "fetches nothing"),
        ({"custom.css": b"\xff"}, "UTF-8"),
    ],
)
def test_a_folder_that_cannot_work_is_refused_before_the_audit(folder, files, message):
    with pytest.raises(InputError, match=message):
        documents.check_templates(folder(files))


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere: cannot read"):
        documents.check_templates(tmp_path / "nowhere")


@pytest.mark.parametrize(
    "expression", ["report.__class__.__name__", "report.notes.append(1)", "report.nme", "1 / 0"]
)
def test_a_fault_or_a_step_outside_the_sandbox_is_told_with_its_line(render, expression):
    with pytest.raises(InputError, match=r"scope\.html:2: "):
        render({"scope.html": f"\n{{{{ {expression} }}}}"})
