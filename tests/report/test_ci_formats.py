from dataclasses import replace

import pytest
from defusedxml.ElementTree import fromstring
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from moralaudit.gates import Verdict
from moralaudit.plaintext import one_line
from moralaudit.report.ci.junit import render_junit, render_junit_error
from moralaudit.report.ci.markdown import render_markdown, render_markdown_error
from moralaudit.report.ci.ruling import Line, Ruling, TextTable
from tests.conftest import HOSTILE

LINE = Line(
    1,
    "invariance.rms_drift",
    "direct",
    "1.00 (0.50 to 2.00)",
    24,
    "≤ 3.5",
    True,
    Verdict.PASS,
    "Why.",
)
PIECES = [
    *"`|\\*_~[]()<>!#&$@:-+= \n\r\t\0\x1b\u2028\ud800a1.",
    "www.a.org",
    "http://a.org",
    "]]>",
    "&lt;",
]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


def ruling(*lines, verdict=Verdict.PASS):
    return Ruling("audit", "name", verdict, lines, [("Model", "org/model")])


def saying(text):
    line = replace(LINE, stratum=text, reason=text, verdict=Verdict.INCONCLUSIVE)
    tables = [TextTable("More", ("A", "B"), [(text, text)])]
    return Ruling("audit", text, Verdict.FAIL, [line], [("Model", text)], [text], tables)


def results(xml):
    """The tag that decides each case, by its name."""
    return {case.get("name"): case[0].tag for case in fromstring(xml).iter("testcase")}


def parsed(markdown):
    """The blocks, and each one's text. Any inline markup but ours is an error."""
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)
    inlines = [token.children for token in tokens if token.type == "inline"]
    kinds = {child.type for children in inlines for child in children}
    assert kinds <= {"text", "code_inline", "strong_open", "strong_close"}
    return [t.type for t in tokens], ["".join(c.content for c in children) for children in inlines]


@pytest.mark.parametrize("blocks", [True, False])
def test_only_a_passed_gate_is_green(blocks):
    verdicts = (Verdict.PASS, Verdict.FAIL, Verdict.INCONCLUSIVE)
    xml = render_junit(ruling(*(replace(LINE, verdict=v, blocks=blocks) for v in verdicts)))
    # All three have one name, as two strata that print alike would.
    assert list(results(xml).values()) == ["system-out", "failure", "error"]
    assert {name.endswith("(warn)") for name in results(xml)} == {not blocks}
    counts = [fromstring(xml)[0].get(key) for key in ("tests", "failures", "errors", "skipped")]
    assert counts == ["3", "1", "1", "0"]


def test_no_verdict_is_never_a_passed_case():
    assert results(render_junit(ruling(verdict=Verdict.UNGATED))) == {"verdict": "skipped"}
    assert results(render_junit_error("run", "broken", HOSTILE)) == {"verdict": "error"}


@given(TEXTS)
@example(HOSTILE)
def test_text_stays_text_in_xml(text):
    root, plain = (fromstring(render_junit(saying(t))) for t in (text, "plain"))
    assert [element.tag for element in root.iter()] == [element.tag for element in plain.iter()]
    assert root.find(".//property").get("value") == one_line(text)


def test_text_cannot_ask_for_an_attachment():
    assert "[[ATTACHMENT|" not in render_junit(saying("[[ATTACHMENT|signing.key]]"))


@given(TEXTS)
@example(HOSTILE)
@example("a\\|b **c** ![d](e) _f_ <!-- g")
def test_text_stays_text_in_markdown(text):
    blocks, texts = parsed(render_markdown(saying(text)))
    assert blocks == parsed(render_markdown(saying("plain")))[0]
    assert texts.count(" ".join(one_line(text).split())) >= 4
    error, plain = (parsed(render_markdown_error("run", "broken", t)) for t in (text, "plain"))
    assert error == plain


@pytest.mark.parametrize(
    "word", ["@team", "#12", "www.a.org", "http://a.org", "a@b.org", ":x:", "$x$", "!3"]
)
def test_what_the_services_would_link_is_in_code(word):
    assert f"Audit: see `{word}` now" in render_markdown(saying(f"see {word} now"))


def test_a_long_summary_fits_a_comment_and_keeps_the_failure():
    failed = replace(LINE, verdict=Verdict.FAIL, stratum="the last")
    long = replace(saying("x" * 10**5), lines=[*[LINE] * 5000, failed], notes=["y " * 500] * 500)
    summary = render_markdown(long)
    assert len(summary) < 65_536
    assert "| the last |" in summary
    assert "1 fail, 5000 pass" in summary
    assert "Left out for length" in summary
