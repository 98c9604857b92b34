import re
import tomllib

import pytest

from moralaudit.spec.load import load_spec
from tools.reference import ROOT, generated

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
README = " ".join(PAGES[0].read_text().split())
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


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}

    links = [
        (page.parent / to if to else page, heading)
        for page in PAGES
        for to, heading in re.findall(r"\]\(([^)#]*)#([^)]+)\)", page.read_text())
    ]
    assert links
    assert [(to.name, heading) for to, heading in links if heading not in anchors(to)] == []


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in README] == []


def rows(page, first_cell):
    """The other cells of each table row whose first cell matches."""
    lines = re.findall(rf"^\| {first_cell}[^|]*\|(.*)\|$", (ROOT / "docs" / page).read_text(), re.M)
    assert lines
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def test_the_readmes_error_rates_are_those_of_their_pages():
    def shares(first_cell, event):
        found = [row[2:] for row in rows("gates.md", first_cell) if row[0].startswith(event)]
        return [float(cell.rstrip("%")) for row in found for cell in row]

    assert f"passed in at most {max(shares('at the threshold', 'passes'))}% of audits" in README
    assert f"failed in at least {min(shares('twice the threshold', 'fails'))}% " in README
    cells = [cell for row in rows("stopping.md", "1 × the limit(?!, 1 in 50)") for cell in row]
    passed = [float(x) for cell in cells for x in re.findall(r"[\d.]+", cell.partition("/")[0])]
    assert f"passed in at most {max(passed)}%, unless" in README


def test_the_readmes_speeds_are_those_of_their_page():
    scoring, reasoned = (rows("performance.md", f"`{n}`:")[0][3] for n in ("scoring", "reasoned"))
    assert f"it scores {scoring.rstrip('×')} times as fast" in README
    assert f"reasoned judgments {reasoned.rstrip('×')} times as fast" in README


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = (path.parent.relative_to(ROOT) for path in ROOT.glob("moralaudit/**/__init__.py"))
    assert {".".join(folder.parts) for folder in found} <= set(listed)
