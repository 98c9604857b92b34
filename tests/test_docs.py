import re

import pytest

from moralaudit.spec.load import load_spec
from tools.reference import ROOT, generated

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SPECS = [s for page in PAGES for s in re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL)]


def test_the_schema_and_the_reference_tables_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text() != text]
    assert stale == [], "run `make reference`"


@pytest.mark.parametrize("text", SPECS, ids=range(len(SPECS)))
def test_every_spec_in_the_docs_is_valid(text, tmp_path):
    (tmp_path / "spec.yaml").write_text(text)
    assert load_spec(tmp_path / "spec.yaml").gates


def test_every_link_leads_somewhere():
    links = [
        page.parent / to for page in PAGES for to in re.findall(r"\]\(([^)#]+)", page.read_text())
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
