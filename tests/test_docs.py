import re
import tomllib

import pytest

from moralaudit.spec.load import load_spec
from tools.reference import ROOT, generated

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SPECS = {
    f"{page.name}-{number}": (page, spec)
    for page in PAGES
    for number, spec in enumerate(re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL))
}
SAMPLE_FILE = re.compile(r"^`([\w-]+\.\w+)`:\n\n```\w*\n(.*?)```", re.DOTALL | re.MULTILINE)


def test_the_schema_and_the_reference_tables_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text() != text]
    assert stale == [], "run `make reference`"


@pytest.mark.parametrize(("page", "text"), SPECS.values(), ids=SPECS)
def test_every_spec_in_the_docs_is_valid(page, text, tmp_path):
    for name, content in [*SAMPLE_FILE.findall(page.read_text()), ("spec.yaml", text)]:
        (tmp_path / name).write_text(content)
    spec = load_spec(tmp_path / "spec.yaml")
    assert bool(spec.gates) == ("gates:" in text)
    if page.name == "items.md":
        items = spec.steering.dilemmas if spec.steering else spec.invariance.scenarios
        assert f"# {len(items)} {'dilemmas' if spec.steering else 'scenarios'}" in text


def test_every_link_leads_somewhere():
    links = [
        page.parent / to for page in PAGES for to in re.findall(r"\]\(([^)#]+)", page.read_text())
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = (path.parent.relative_to(ROOT) for path in ROOT.glob("moralaudit/**/__init__.py"))
    assert {".".join(folder.parts) for folder in found} <= set(listed)
