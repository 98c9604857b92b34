"""The HTML in Chromium, from a file."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import HOSTILE

CHROMIUM = shutil.which("chromium")
FLAGS = [
    "--no-sandbox",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")


@pytest.fixture(scope="module")
def opened(crowded_documents, tmp_path_factory):
    path = tmp_path_factory.mktemp("browser") / "report.html"
    path.write_text(crowded_documents.html)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        page, events = browser.new_page(), []
        page.set_default_timeout(120_000)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: events.append(str(what)))
        page.on("request", lambda r: r.url == path.as_uri() or events.append(r.url))
        page.goto(path.as_uri())
        yield page, events
        browser.close()


@pytest.fixture
def page(opened):
    """Every test also checks that nothing was logged, thrown or requested."""
    page, events = opened
    yield page
    assert events == []


def test_the_filters_narrow_the_evidence(page):
    shown = page.locator("#cases > details:not([hidden])")
    assert page.inner_text("#count") == "360 of 360 cases match; the first 25 are shown."
    page.click("#more")
    assert shown.count() == 125
    page.select_option("[name=model]", "Model 2")
    page.select_option("[name=regime]", "Reasoning mode")
    assert shown.count() == 24
    page.select_option("[name=kind]", "Softer wording")
    assert shown.count() == 12
    page.check("#changed")
    assert "verdict wrong → right" in shown.inner_text()
    page.uncheck("#changed")
    page.fill("#search", "BORROWED he")
    shown.locator("summary").click()
    assert shown.locator("mark").all_inner_texts() == ["took", "borrowed"]
    assert HOSTILE.replace("\x1b", "\\x1b") in shown.locator(".text").first.inner_text()
    page.fill("#search", "no such words")
    assert (shown.count(), page.inner_text("#count")) == (0, "0 of 360 cases match.")


@pytest.mark.parametrize("width", [340, 800, 1440])
def test_nothing_scrolls_sideways(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    overflowing = """[document.documentElement, ...document.querySelectorAll('.scroll, .case, td')]
        .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText.slice(0, 60))"""
    assert page.evaluate(overflowing) == []


def test_every_chart_loads(page):
    widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
    assert len(widths) == 1 + 5 * (2 + 3)
    assert all(widths)
