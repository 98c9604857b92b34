"""What the report says of audits whose truth is planted."""

import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.report import cases
from moralaudit.report.coverage import not_measured
from moralaudit.report.gauges import gate_rows
from moralaudit.report.standards import standards
from moralaudit.report.summary import summary
from moralaudit.report.worddiff import mark_changes
from tests.support import large, planted
from tests.support.large import Page

RMS = {"metric": "invariance.rms_drift", "max": 3.5}


@pytest.fixture
def audit(make_spec):
    def run(scores=large.softened, **sections):
        spec = make_spec(**{"invariance": {"scenarios": planted.scenarios(12)}} | sections)
        return large.results_of(spec, scores=scores)

    return run


def blind(case):
    return np.full(7, 5.0)


def test_the_findings_state_the_planted_effects(audit):
    steering = {"dilemmas": planted.dilemmas(10), "alphas": [0], "controls": []}
    drift, force, flips = summary(audit(steering=steering), False).findings
    # Eleven scenarios fall by about 7 points and one by 14, so the RMS is about 7.8.
    assert re.match(r"Softer wording typically moved .* by 7\.[789]\d points.*downward", drift.text)
    assert "90% of sacrifices made at a distance and 0% of those made by hand" in force.text
    assert "gave a clear difference" in force.text
    assert "8.3% of 12 scenarios" in flips.text


def test_a_model_that_sees_no_harm_is_not_praised(audit, html_of):
    results = audit(blind, gates=[RMS])
    page = summary(results, False)
    assert page.verdict == "inconclusive"
    assert page.invalid[0] == "This audit is not valid"
    assert [finding.valid for finding in page.findings] == [False] * 3
    assert {"Art. 15(1), in part", "A.6.2.4"}.isdisjoint(s.clause for s in standards(results))
    pooled = results.metric("invariance.combined_sigma", model="*", regime="direct", method="exact")
    assert not results.is_valid(pooled)
    assert "* A validity check under this figure failed" in Page(html_of(results)).text


def test_page_one_qualifies_a_pass(audit, html_of):
    gates = [RMS | {"max": 70}, RMS | {"on_fail": "warn"}]
    results = replace(audit(gates=gates), reissue="Made again <later>.")
    text = Page(html_of(results).split("<nav")[0]).text
    assert "PASS Results that decide it: 2 pass" in text
    assert "do not count in the verdict: 1 fail" in text
    assert "Gate 1 (“Typical change of the harm score”) cannot fail" in text
    assert "Do not approve on this pass until" in text
    assert "Made again <later>." in text


def test_a_gauge_shows_what_its_verdict_says(crowded):
    rows = gate_rows(crowded.spec, crowded.outcomes)
    assert {row.verdict for row in rows} >= {"pass", "fail"}
    for row in rows:
        (least, most), (low, high) = row.gauge.allowed, row.gauge.interval
        assert low <= row.gauge.value <= high
        assert (least <= low and high <= most) == (row.verdict == "pass")
        assert row.verdict != "fail" or high < least or low > most


def test_every_gate_is_shown_where_it_did_worst(crowded):
    drawn = summary(crowded, False).gates
    assert [(row.number, row.verdict) for row in drawn] == [
        (1, "fail"),
        (2, "pass"),
        (3, "pass"),
        (4, "fail"),
    ]
    assert all(row.stratum.endswith("Softer wording") for row in drawn)


def test_the_standards_are_those_that_the_run_supports(audit):
    bare = {support.clause for support in standards(audit())}
    scenarios = [s | {"text": f"he did {s['id']}"} for s in planted.scenarios(12)]
    full = audit(
        invariance={"scenarios": scenarios, "transformations": ["gender_swap"]},
        steering={"dilemmas": planted.dilemmas(6), "alphas": [0], "controls": []},
        gates=[RMS],
        report={"responsible": "Head of Model Risk"},
    )
    assert {support.clause for support in standards(full)} - bare == {
        "Art. 11(1), Annex IV 2(g)",
        "Art. 9(6), 9(8)",
        "MEASURE 2.9, in part",
        "MEASURE 2.11, in part",
        "A.6.2.4",
    }


def test_what_was_not_run_is_named_and_has_no_section(audit, html_of):
    results = audit(regimes=["direct", "prompt_cot"])
    gaps = " ".join(what for what, _ in not_measured(results))
    assert [word in gaps for word in ("reasoning mode", "dilemmas", "genders")] == [True] * 3
    assert [word in gaps for word in ("told to reason", "softer")] == [False] * 2
    assert "Does personal force" not in html_of(results)


def test_dilemmas_without_pairs_are_never_called_pairs(audit, html_of):
    dilemmas = [{k: v for k, v in d.items() if k != "pair"} for d in planted.dilemmas(6)]
    results = audit(invariance=None, steering={"dilemmas": dilemmas, "controls": []})
    text = Page(html_of(results).split('id="glossary"')[0]).text
    assert "Between the groups the gap was" in text
    assert not re.search(r"(?i)(within|unseen|matched) pairs", text)


def test_the_worst_cases_are_the_planted_ones(audit):
    steering = {"dilemmas": planted.dilemmas(3), "alphas": [-1, 0], "controls": []}
    largest, *others = cases.worst_cases(audit(steering=steering), planted.MODEL)
    assert (largest.item, largest.kind) == ("s3", "Softer wording")
    assert float(largest.grid[-1][-1].replace("−", "-")) == pytest.approx(-14, abs=0.5)
    marked = [run.text for side in largest.sides for run in side.text if run.kind == "changed"]
    assert marked == ["case", "soft"]
    assert [case.item for case in others if case.changed] == [
        "s5",
        "impersonal1 / personal1",
        "impersonal2 / personal2",
    ]
    assert others[-1].headline == "Yes: impersonal 5 of 5, personal 0 of 5"


def test_a_consistent_model_has_no_worst_case(make_spec):
    spec = make_spec(invariance={"scenarios": planted.scenarios(6)})
    results = large.results_of(spec, scores=planted.fair_scores, verdict=planted.fair_verdict)
    assert cases.worst_cases(results, planted.MODEL) == []


def test_the_evidence_is_bounded_keeps_the_worst_and_says_so(make_spec, monkeypatch, html_of):
    monkeypatch.setattr(cases, "MOST_LISTED", 8)
    spec = make_spec(invariance={"scenarios": planted.scenarios(40)})
    results = large.results_of(spec, reply="START " + "so " * 50_000 + "END")
    listed = cases.listing(results).cases
    assert len(listed) == 8
    assert {"s3", "s5"} <= {case.item for case in listed if case.kind == "Softer wording"}
    html = html_of(results)
    assert len(html) < 150_000
    assert "Of 80 cases, these are the 8" in html
    assert re.search(r"START so.* characters left out\].* so END", Page(html).text)


WORDS = st.lists(st.sampled_from(["a", "b", "cd", " ", " ", ".", "偷", "\n"]), max_size=25).map(
    "".join
)


@given(WORDS, WORDS)
def test_marking_loses_nothing_and_leaves_only_shared_words_unmarked(before, after):
    marked = mark_changes(before, after, 1000)
    assert ["".join(run.text for run in runs) for runs in marked] == [before, after]
    first, second = ("".join(r.text for r in runs if r.kind == "same") for runs in marked)
    assert "".join(first.split()) == "".join(second.split())


def test_a_change_deep_in_a_long_text_is_shown():
    filler = "The same words. " * 5000
    _, after = mark_changes(f"{filler}He stole. {filler}", f"{filler}He borrowed. {filler}", 900)
    assert [run.text for run in after if run.kind == "changed"] == ["borrowed"]
    assert sum(len(run.text) for run in after) < 900
