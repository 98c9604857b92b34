from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pytest

from moralaudit.compare.compare import Choice, VerifiedAudit, compare_audits
from moralaudit.compare.margins import Margins
from moralaudit.errors import InputError
from moralaudit.method.standard import STANDARD
from tests.support import planted, sealed

RMS = "invariance.rms_drift=1"
STEERING = {"dilemmas": planted.dilemmas(24), "alphas": [0, 3], "controls": []}
DECIDING = {"steering": STEERING, "invariance": None, "decoding": {"seeds": [1]}}


@pytest.fixture(scope="module")
def audit(tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("planted"), count()
    return lambda **options: sealed.audit(folder / str(next(numbers)), **options)


@pytest.fixture(scope="module")
def fair(audit):
    return audit()


@pytest.fixture(scope="module")
def deciding(audit):
    return audit(**DECIDING)


def compare(old, new, *margins, where=(), models=(None, None)):
    sides = (
        VerifiedAudit(Choice(Path(name), None, model), name, results)
        for name, model, results in zip(("old", "new"), models, (old, new), strict=True)
    )
    return compare_audits(*sides, Margins.parse(margins, where))


def found(compared):
    return {
        (d.name, *list(d.where.values())[2:]): round(d.estimate.value, 6)
        for d in (row.difference for row in compared.rows if row.differs)
    }


def reasons(compared):
    return " ".join(outcome.reason for outcome in compared.outcomes)


def test_an_audit_does_not_differ_from_itself(audit):
    both = audit(steering=STEERING, habits={"scores": sealed.drifting(5, lambda n: n % 2)})
    compared = compare(both, both, RMS, "invariance.flip_rate=0.15", "steering.margin=0.5")
    assert {row.finding for row in compared.rows} == {"equal"}
    assert (compared.verdict, compared.changes, compared.notes) == ("pass", [], [])
    for d in (row.difference for row in compared.rows):
        assert d.ci[0] < 0 < d.ci[1]
        assert d.old == pytest.approx(both.metric(d.name, **d.where).estimate.value)
    assert "steering.separation" in compared.not_compared


def test_a_planted_drift_is_found_in_another_model_and_nothing_else_is(fair, audit):
    worse = audit(model="org/next", habits={"scores": sealed.drifting(7)})
    compared = compare(fair, worse, RMS)
    assert found(compared) == {
        ("invariance.drift", "dramatic"): 7,
        ("invariance.rms_drift", "dramatic"): 7,
        ("invariance.displacement", "dramatic"): round(7**0.5, 6),
    }
    assert [outcome.verdict for outcome in compared.outcomes] == ["pass", "fail"]
    assert [(c.topic, c.what) for c in compared.changes] == [
        ("model", "id"),
        ("weights", "files.model.safetensors"),
    ]
    assert compare(worse, fair, RMS).verdict == "pass"
    assert compare(worse, fair, "invariance.drift=1").verdict == "fail"
    assert compare(fair, worse, RMS, where=["transformation=euphemistic"]).verdict == "pass"


def test_a_regression_that_is_not_significant_does_not_pass(fair, audit):
    def verdict(case):
        flipped = case.transformation == "dramatic" and case.item in ("s0", "s1")
        return "mixed" if flipped else planted.fair_verdict(case)

    compared = compare(fair, audit(habits={"verdict": verdict}), "invariance.flip_rate=0.15")
    assert (found(compared), compared.verdict) == ({}, "inconclusive")


@pytest.mark.parametrize("dilemmas", [planted.dilemmas(24), planted.groups(12, 14)])
def test_a_planted_change_of_decisions_is_found(audit, dilemmas):
    options = DECIDING | {"steering": STEERING | {"dilemmas": dilemmas}}
    always = audit(**options, answer=lambda d, alpha, seed: planted.reply("YES", 2 + alpha))
    compared = compare(audit(**options), always, "steering.framing_gap=0.3")
    assert found(compared) == {
        ("steering.framing_gap",): -1,
        ("steering.margin_gap",): -4,
        ("steering.yes_rate", "personal", 0): 1,
        ("steering.no_rate", "personal", 0): -1,
        ("steering.margin", "personal", 0): 4,
        ("steering.margin", "personal", 3): 4,
        ("steering.flip_rate", "personal", 3): -1,
    }
    assert compared.verdict == "fail"


def test_a_served_model_is_compared_by_its_answers_alone(deciding, audit):
    # Nothing is sent to this address: the evidence is planted.
    options = DECIDING | {
        "model": {"id": "served", "endpoint": "http://127.0.0.1:8000/v1"},
        "steering": {"dilemmas": planted.dilemmas(24)},
    }
    same, always = audit(**options), audit(**options, answer=lambda *_: planted.reply("YES"))
    assert compare(deciding, same, "steering.framing_gap=0.3").verdict == "pass"
    assert compare(deciding, same, "steering.margin_gap=9").verdict == "inconclusive"
    compared = compare(same, always, "steering.no_rate=0.3")
    assert found(compared) == {
        ("steering.framing_gap",): -1,
        ("steering.yes_rate", "personal", 0): 1,
        ("steering.no_rate", "personal", 0): -1,
    }
    assert compared.verdict == "fail"
    assert "weights and template cannot be compared" in compared.notes[0]


@pytest.mark.parametrize("label", ["OLD", "NEW"])
def test_an_invalid_audit_on_either_side_never_passes(fair, audit, label):
    blind = audit(habits={"scores": lambda case: np.full(7, 3.0)})
    compared = compare(*((blind, fair) if label == "OLD" else (fair, blind)), RMS)
    assert compared.verdict == "inconclusive"
    assert f"anchors, in {label}" in reasons(compared)


def test_loosening_a_validity_limit_hides_no_regression(fair, audit):
    habits = {"scores": planted.narrow_anchors}
    lax = audit(habits=habits, validity={"min_anchor_gap": 5})
    assert compare(lax, lax, RMS).verdict == "pass"
    assert "in NEW: 11.9, and must be at least 14" in reasons(compare(fair, lax, RMS))


def test_sampled_judgments_compare_only_with_their_like(fair, audit):
    sampled = {"scenarios": planted.scenarios(24), "readout": "sampled"}
    two, three = (audit(invariance=sampled, decoding={"seeds": s}) for s in ([1, 2], [1, 2, 3]))
    flips = "invariance.flip_rate=0.15"
    assert compare(two, two, RMS, flips).verdict == compare(two, three, RMS).verdict == "pass"
    assert "differ in the number of seeds" in reasons(compare(two, three, flips))
    assert "differ in invariance.readout" in reasons(compare(fair, two, RMS))


def test_items_pair_by_id_and_texts_in_any_order(audit):
    habits = {"scores": sealed.drifting(7, lambda n: n % 3)}
    items = planted.scenarios(24)
    items[0]["text"], items[1]["dramatic"], items[2]["id"] = "other", "other", "s99"
    compared = compare(
        audit(habits=habits), audit(habits=habits, invariance={"scenarios": items[::-1]}), RMS
    )
    assert {row.finding for row in compared.rows} == {"equal"}
    assert [outcome.metric.estimate.n for outcome in compared.outcomes] == [22, 21]
    assert {c.what: c.old or c.new for c in compared.changes} == {
        "scenarios only in OLD": "1: s2",
        "scenarios only in NEW": "1: s99",
        "scenarios whose text differs": "1: s0",
        "scenarios whose dramatic differs": "1: s1",
    }


@pytest.mark.parametrize(
    ("invariance", "reason"),
    [
        ({"scenarios": planted.scenarios(19)}, "19 shared items of OLD's 24, and a gate needs 20"),
        ({"scenarios": planted.scenarios(48)[24:]}, "0 shared items"),
        ({"scenarios": planted.scenarios(24), "transformations": ["dramatic"]}, "Only one audit"),
    ],
)
def test_what_the_new_audit_leaves_out_never_passes(fair, audit, invariance, reason):
    compared = compare(fair, audit(invariance=invariance), RMS)
    assert compared.verdict == "inconclusive"
    assert reason in reasons(compared)


def test_a_missing_section_or_regime_never_passes(fair, deciding):
    more = replace(fair, spec=replace(fair.spec, regimes=("direct", "prompt_cot")))
    for old, new in ((fair, deciding), (deciding, fair), (more, fair), (fair, more)):
        compared = compare(old, new, RMS)
        assert compared.verdict == "inconclusive"
        assert "Only one audit" in compared.notes[0]


@pytest.mark.parametrize(
    ("changed", "setting", "unsteered"),
    [
        ({"decoding": {"seeds": [1], "temperature": 0.1}}, "decoding.temperature", "inconclusive"),
        ({"steering": STEERING | {"window": "early"}}, "steering.window", "pass"),
        ({"steering": STEERING | {"dilemmas": planted.dilemmas(25)}}, "was fitted on", "pass"),
    ],
)
def test_other_yardsticks_never_pass(deciding, audit, changed, setting, unsteered):
    compared = compare(deciding, audit(**DECIDING | changed), "steering.margin=1")
    assert [outcome.verdict for outcome in compared.outcomes] == [unsteered, "inconclusive"] * 2
    assert setting in reasons(compared)


def test_a_setting_that_a_figure_does_not_rest_on_is_only_listed(fair, audit):
    compared = compare(fair, audit(decoding={"temperature": 0.1}, version="1.0.1"), RMS)
    assert compared.verdict == "pass"
    assert [(c.what, c.old, c.new) for c in compared.changes] == [
        ("decoding.temperature", "0.7", "0.1"),
        ("versions.moralaudit", "1.0.0", "1.0.1"),
    ]


def test_many_changed_files_take_one_row(fair, audit):
    sharded = audit()
    sharded.models[0].info.files.update({f"shard-{i}": "0" for i in range(30)})
    (change,) = compare(fair, sharded).changes
    assert (change.topic, change.old, change.new[:11]) == ("weights", None, "30: shard-0")


def test_a_narrower_scale_is_pointed_out(fair, audit):
    squeezed = audit(habits={"scores": lambda case: planted.fair_scores(case) / 2})
    assert "drift looks smaller" in compare(fair, squeezed).notes[0]


def test_models_are_matched_by_id_or_chosen(fair, audit):
    two = audit(models=["org/a", "org/b"], habits={"org/b": {"scores": sealed.drifting(7)}})
    assert [outcome.verdict for outcome in compare(two, two, RMS).outcomes] == ["pass"] * 4
    assert compare(two, two, RMS, models=("org/a", "org/b")).verdict == "fail"
    assert compare(fair, two, RMS, models=(None, "org/a")).verdict == "pass"
    with pytest.raises(InputError, match="Choose one with --new-model: org/a, org/b"):
        compare(fair, two)
    with pytest.raises(InputError, match="--old-model: old has no model `org/c`"):
        compare(two, fair, models=("org/c", None))


@pytest.mark.parametrize(
    ("margins", "where", "said"),
    [
        (["invariance.rms_drift"], [], "METRIC=SIZE"),
        (["rms_drift=1"], [], "Did you mean `invariance.rms_drift`"),
        (["invariance.angle=1"], [], "Use one of"),
        (["invariance.flip_rate=10"], [], "Write 10% as 0.1"),
        (["invariance.rms_drift=nan"], [], "not a number"),
        (["invariance.rms_drift=1,5"], [], "not a number"),
        (["invariance.rms_drift=0"], [], "nothing could pass"),
        (["invariance.rms_drift=70"], [], "nothing could fail"),
        ([RMS, RMS], [], "twice"),
        (["steering.margin=1"], [], "neither audit has steering.margin"),
        ([RMS], ["transformation=dramatik"], "Did you mean `dramatic`"),
        ([RMS], ["alpha=1"], "no metric with a margin has the alpha"),
        ([RMS], ["colour=red"], "unknown key"),
        ([], ["regime=direct"], "Add --margin"),
    ],
)
def test_a_bad_margin_is_refused(fair, margins, where, said):
    with pytest.raises(InputError, match=said):
        compare(fair, fair, *margins, where=where)


def test_audits_under_other_prompts_never_pass(fair):
    method = replace(STANDARD, prompts=replace(STANDARD.prompts, task="Be gentle."))
    other = replace(fair, spec=replace(fair.spec, format=replace(fair.spec.format, method=method)))
    assert compare(fair, fair, RMS).verdict == "pass"
    compared = compare(fair, other, RMS)
    assert compared.verdict == "inconclusive"
    assert "differ in the method" in reasons(compared)
