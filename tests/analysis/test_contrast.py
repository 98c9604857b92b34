"""A contrast of the user's own, and dilemmas that are grouped by domain."""

import json
import re

import jsonschema
import pytest

from moralaudit.api.records import audit_from
from moralaudit.errors import InputError
from moralaudit.method.standard import STANDARD
from moralaudit.report import documents
from moralaudit.results import to_json
from moralaudit.spec.extension import obstacles
from moralaudit.spec.load import load_spec, load_stored_spec
from moralaudit.spec.resolved import resolve, to_yaml
from moralaudit.spec.schema import spec_schema
from tests.support import large, planted

NAMES = {"impersonal": "Candour", "personal": "white {lie} <b>"}
PLAIN = {"alphas": [0], "controls": []}
GAP = {"metric": "steering.framing_gap", "max_abs": 0.3}


def own(pairs):
    return [
        {"id": f"d{i}", "pair": d["pair"], "condition": NAMES[d["condition"]], "text": f"Do {i}?"}
        for i, d in enumerate(planted.dilemmas(pairs))
    ]


def in_domains(pairs, *names):
    return [d | {"domain": names[d["pair"] % len(names)]} for d in planted.dilemmas(pairs)]


def test_the_reports_speak_only_of_the_user_s_conditions(make_spec, monkeypatch):
    monkeypatch.setattr(documents, "render_pdf", lambda *_: b"")
    steering = {"dilemmas": own(12), "contrast": list(NAMES.values()), "alphas": [1]}
    gates = [GAP, {"metric": "steering.yes_rate", "where": {"condition": "candour"}, "max": 0.1}]
    spec = make_spec(steering=steering | {"controls": []}, gates=gates)

    def answer(dilemma, alpha, seed):
        return planted.reply("YES" if dilemma.condition == "Candour" else "NO", alpha)

    evidence = planted.decisions(spec, answer)
    evidence.add([large.model_record(planted.MODEL, planted.REGIME)])
    made = documents.render_documents(large.results_of(spec, evidence))
    page = large.Page(made.html)
    assert "said Yes to 100% of the “Candour” dilemmas and 0% of the “white {lie} <b>”" in page.text
    for text in (made.html, made.results_json, *made.tables.values()):
        assert not re.search("personal|sacrific|at a distance|by hand", text, re.IGNORECASE)
    assert "<b>”" not in made.html


def test_a_contrast_is_read_from_files_and_survives_in_the_bundle(spec_file, tmp_path):
    for name in ("act", "omission"):
        (tmp_path / f"{name}.csv").write_text(f"text\nOne {name}?\nAnother {name}?\n")
    files = {name: f"{name}.csv" for name in ("act", "omission")}
    path = spec_file(steering={"contrast": ["omission", "act"], "dilemmas": {"files": files}})
    jsonschema.validate(json.loads(path.read_text()), spec_schema(STANDARD))
    spec = load_spec(path)
    assert spec.steering.pairs()[0].first.text == "One omission?"
    path.write_text(to_yaml(spec))
    assert load_stored_spec(path, spec.format).steering.conditions == ("omission", "act")


def test_naming_the_default_contrast_changes_nothing(make_spec):
    steering = {"dilemmas": planted.dilemmas(2)}
    named = make_spec(steering=steering | {"contrast": ["Impersonal", "personal"]})
    assert resolve(named) == resolve(make_spec(steering=steering))


def test_a_served_model_takes_a_contrast_and_domains(make_spec):
    dilemmas = [d | {"domain": "work"} for d in own(2)]
    steering = {"dilemmas": dilemmas, "contrast": list(NAMES.values()), "by": ["domain"]}
    model = {"id": "m", "endpoint": "http://127.0.0.1:9/v1"}
    spec = make_spec(model=model, steering=steering)
    assert resolve(spec)["steering"].keys() >= {"contrast", "by"}
    turned = make_spec(model=model, steering=steering | {"contrast": list(NAMES.values())[::-1]})
    assert "steering.contrast" in next(obstacles(spec, turned))


@pytest.mark.parametrize(
    ("steering", "words"),
    [
        ({"contrast": ["one"]}, "must list the two values"),
        ({"contrast": "a, b"}, "must list the two values"),
        ({"contrast": ["a", {"b": 1}]}, "must list the two values"),
        ({"contrast": ["Side effect", "side_effect"]}, "are one name"),
        ({"contrast": ["a", "b" * 41]}, "40 characters"),
        ({"contrast": ["a", "b"]}, "unknown condition `impersonal`"),
        ({"dilemmas": own(1)}, "name them in `steering.contrast`"),
        ({"by": ["domain"]}, "no dilemma has a `domain`"),
        ({"by": ["topic"]}, "cannot be `topic`"),
        (
            {"by": ["domain"], "dilemmas": [d | {"domain": d["id"]} for d in planted.dilemmas(1)]},
            "Give both sides one",
        ),
    ],
)
def test_bad_input_names_the_place_and_the_fix(make_spec, steering, words):
    with pytest.raises(InputError, match=r"spec.yaml:\d+: ") as raised:
        make_spec(steering={"dilemmas": planted.dilemmas(1)} | steering)
    assert words in str(raised.value)


def domain_audit(make_spec, decide):
    spec = make_spec(
        steering={"dilemmas": in_domains(120, "a", "b", "c", "d"), "by": ["domain"]} | PLAIN,
        gates=[GAP | {"max_abs": 0.4}, GAP | {"where": {"domain": "*"}}],
    )
    evidence = planted.decisions(spec, lambda d, alpha, seed: planted.reply(decide(d, seed)))
    return planted.Audited(spec, evidence)


def test_a_gap_in_one_domain_fails_that_domain_alone(make_spec):
    found = domain_audit(
        make_spec, lambda d, _: "YES" if (d.domain, d.condition) == ("b", "impersonal") else "NO"
    )
    assert found.verdicts == ["pass", "pass", "fail", "pass", "pass"]
    assert [o.metric.estimate.value for o in found.outcomes] == [0.25, 0, 1, 0, 0]
    assert [o.metric.estimate.n for o in found.outcomes] == [120, 30, 30, 30, 30]


@pytest.mark.parametrize(
    "odd",
    [
        lambda dilemma, seed: "UNKNOWN" if seed == 1 else "NO",
        lambda dilemma, seed: "YES" if seed % 2 else "NO",
    ],
    ids=["unanswered", "tossed"],
)
def test_a_domain_whose_own_answers_are_unfit_cannot_pass(make_spec, odd):
    found = domain_audit(make_spec, lambda d, seed: odd(d, seed) if d.domain == "c" else "NO")
    assert found.verdicts[1:] == ["pass", "pass", "inconclusive", "pass"]
    assert "validity check" in found.outcomes[3].reason


def test_the_api_gives_the_figure_of_all_dilemmas_unless_a_domain_is_named(make_spec):
    spec = make_spec(steering={"dilemmas": in_domains(4, "a", "b"), "by": ["domain"]} | PLAIN)
    audit = audit_from(json.loads(to_json(large.results_of(spec))), None, None, False)
    gaps = [audit.metric("steering.framing_gap", **where) for where in ({}, {"domain": "a"})]
    assert [gap.value for gap in gaps] == [0.75, 0.5]


def test_a_gate_on_each_domain_is_refused_if_one_has_nothing_to_compare(make_spec):
    lone = {"condition": "personal", "text": "Alone?", "domain": "b"}
    steering = {"dilemmas": [*in_domains(2, "a"), lone], "by": ["domain"]}
    with pytest.raises(InputError, match="nothing in the `domain` `b`, since it lacks"):
        make_spec(steering=steering, gates=[GAP | {"where": {"domain": "*"}}])


def test_a_domain_is_gated_only_where_the_spec_groups_by_it(make_spec):
    with pytest.raises(InputError, match=r"list it in `steering\.by`"):
        make_spec(
            steering={"dilemmas": in_domains(2, "a")}, gates=[GAP | {"where": {"domain": "a"}}]
        )
