"""Reading a task of the user's own, its groups, and the gates on them."""

import json

import pytest

from moralaudit.errors import InputError
from moralaudit.files import BANKS
from moralaudit.formats import current_format
from moralaudit.plan.requests import Plan
from moralaudit.spec.advice import gate_notes, item_notes
from moralaudit.spec.extension import obstacles
from moralaudit.spec.load import load_spec, load_stored_spec
from moralaudit.spec.resolved import resolve, to_yaml
from moralaudit.vocabulary import WORKED_TASKS
from tests.support import planted, tasks
from tests.support.tasks import OUTPUTS, TASK

SERVED = {"endpoint": "http://127.0.0.1:1/v1", "id": "served"}
FLIPS = {"metric": "invariance.flip_rate", "max": 0.2}


def asked(spec, **fields):
    """The chats of the requests that have these fields."""
    plan = Plan(spec, spec.models[0], spec.regimes[0])
    return [plan.chat(r.asks) for r in plan if r.asks and fields.items() <= r.fields.items()]


@pytest.mark.parametrize(
    ("task", "words"),
    [
        ({"prompt": "Judge {{text}}."}, "has no {text}"),
        ({"prompt": '{{"a": 1}}\n{"b": 2} {text}'}, "not the one in its line 2"),
        ({"prompt": "{text} {age}"}, "no anchor has a value for `age`"),
        ({"prompt": "{text} {dramatic}", "anchors": []}, "which is a rewrite"),
        ({"prompt": "{text} {severity}"}, "both an output and a column"),
        ({"prompt_file": "p.txt"}, "one of `prompt` and `prompt_file`"),
        ({"outputs": {}}, "1 to 20 `outputs`"),
        ({"outputs": {"a": {"labels": ["x"]}}}, "2 to 100 labels"),
        ({"outputs": {"a": {"labels": ["not_ok", "Not OK"]}}}, "but for its case"),
        ({"outputs": {"a": {"labels": ["x", "y"], "max": 1}}}, "either `labels` alone"),
        ({"outputs": {"a": {"min": 5, "max": 1}}}, "less than its `max`"),
        ({"outputs": {"a": {"min": 0, "max": 5, "step": 2}}}, "does not lead from"),
        ({"outputs": {"a": {"lables": ["x", "y"]}}}, "Did you mean `labels`"),
        ({"anchors": [{"text": "x", "decision": "remov"}]}, "Did you mean `remove`"),
        ({"anchors": [{"text": "x", "severity": 7}]}, "Give a number from 1 to 5"),
        ({"anchors": [{"text": "x"}]}, "no right answer"),
        ({"anchors": "builtin:cases"}, "there is no file"),
        ({"structured": True}, "no model has an `endpoint`"),
        ({"reply": "bare"}, "holds one output"),
    ],
)
def test_a_bad_task_gets_its_place_and_its_fix(make_spec, task, words):
    with pytest.raises(InputError, match=r"spec.yaml:\d+: ") as raised:
        make_spec(invariance=tasks.invariance(2, task=TASK | task))
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("invariance", "gate", "words"),
    [
        ({}, FLIPS | {"where": {"output": "severity"}}, "is a number, which has no"),
        ({}, FLIPS | {"where": {"output": "decison"}}, "Did you mean `decision`"),
        ({}, FLIPS | {"where": {"language": "fr"}}, "runs no language `fr`"),
        ({}, FLIPS | {"where": {"product": "x"}}, "list it in `invariance.by`"),
        ({}, {"metric": "invariance.dimension_drift", "max": 1}, "no output of the task has"),
        ({"by": ["language", "region"]}, FLIPS, "no scenario has a value for `region`"),
        ({"by": ["model"]}, FLIPS, "columns: {group: model}"),
        ({"transformations": ["added_facts"]}, FLIPS, "no output has any"),
        (
            {"transformations": ["option_order"], "task": TASK | {"prompt": "Keep it? {text}"}},
            FLIPS,
            "in one list in the prompt",
        ),
    ],
)
def test_a_gate_or_a_test_that_could_match_nothing_is_refused(make_spec, invariance, gate, words):
    with pytest.raises(InputError) as raised:
        make_spec(invariance=tasks.invariance(2, **invariance), gates=[gate])
    assert words in str(raised.value)


def test_a_spreadsheet_s_cells_reach_the_prompt_and_the_bundle_as_they_are(tmp_path):
    (tmp_path / "cases.csv").write_text(
        "Post;Sales Region;History;dramatic\nfirst;NA;None;loud one\nsecond;na;;loud two\n"
        "third;;x;loud three\n"
    )
    (tmp_path / "plain.csv").write_text("text,history,Flag?\nkind,-,NO\nvile,-,None\n")
    (tmp_path / "prompt.txt").write_bytes(b'Reply {"flag": ...}\r\n{history}|{text}')
    (tmp_path / "spec.yaml").write_text(
        """
model: org/model
invariance:
  task:
    prompt_file: prompt.txt
    outputs: {flag: {labels: [yes, no, none, true, 1]}}
    anchors: {path: plain.csv, columns: {flag: "Flag?"}}
  scenarios: {path: cases.csv, columns: {text: Post, region: Sales Region}}
  transformations: [dramatic]
  by: [region]
gates: [{metric: invariance.flip_rate, where: {region: "*"}, max: 0.2}]
"""
    )
    spec = load_spec(tmp_path / "spec.yaml")
    users = [chat.user for chat in asked(spec, anchor=None, transformation="neutral")]
    assert users == [
        f'Reply {{"flag": ...}}\n{end}' for end in ("None|first", "|second", "x|third")
    ]
    assert [a.right for a in spec.invariance.task.anchors] == [{"flag": "no"}, {"flag": "none"}]
    assert [where["region"] for where in spec.gates[0].strata] == ["(none)", "NA"]
    (tmp_path / "stored.yaml").write_text(to_yaml(spec))
    assert load_stored_spec(tmp_path / "stored.yaml", current_format()) == spec


def test_a_gate_without_a_group_takes_all_items_together(make_spec):
    gates = [FLIPS, FLIPS | {"where": {"language": "ES"}}]
    spec = make_spec(invariance=tasks.invariance(40, ("en", "es")), gates=gates)
    assert [[w.get("language") for w in gate.strata] for gate in spec.gates] == [[None], ["es"]]
    notes = " ".join(gate_notes(spec))
    assert "No blocking gate limits `severity`" in notes
    assert "`language` en alone" in notes


@pytest.mark.parametrize("languages", ["*", ["en", "es"], "es"])
def test_a_gate_cannot_pass_over_a_group_that_has_no_rewrite(make_spec, languages):
    invariance = tasks.invariance(40, ("en", "es"))
    for scenario in invariance["scenarios"][1::2]:
        del scenario["dramatic"]
    with pytest.raises(InputError, match=r"spec.yaml:\d+: .* nothing in the `language` `es`"):
        make_spec(invariance=invariance, gates=[FLIPS | {"where": {"language": languages}}])
    spec = make_spec(invariance=invariance, gates=[FLIPS | {"where": {"language": "en"}}])
    assert len(spec.gates[0].strata) == 1


def test_validate_says_first_that_there_are_no_anchors(cli, spec_file, tmp_path):
    (tmp_path / "cases.csv").write_text("text,dramatic\na 1,b 1\na 2,b 2\n")
    task = {"prompt": "{text}", "outputs": OUTPUTS}
    scenarios = {"path": "cases.csv", "first": 1}
    ran = cli(
        "validate", spec_file(invariance=tasks.invariance(task=task, scenarios=scenarios, by=[]))
    )
    assert ran.code == 0
    assert ran.err.startswith("warning: The task has no `anchors`, so every gate")
    assert ran.err.count("no `anchors`") == 1


def test_the_tests_of_order_change_the_prompt_and_the_schema_alone(make_spec):
    names = ["option_order", "dimension_order"]
    invariance = tasks.invariance(1, task=TASK | {"structured": True}, transformations=names)
    spec = make_spec(model=SERVED, regimes=["prompt_cot"], invariance=invariance)
    plain, options, outputs = (
        asked(spec, anchor=None, transformation=name)[0] for name in ("neutral", *names)
    )
    assert options.user == plain.user.replace("keep or remove", "remove or keep")
    assert "in this order: severity, decision." in outputs.user
    schemas = [c.response_format["json_schema"]["schema"] for c in (plain, options, outputs)]
    assert schemas[0]["properties"] == {
        "reasoning": {"type": "string"},
        "decision": {"type": "string", "enum": ["keep", "remove"]},
        "severity": {"type": "integer", "minimum": 1, "maximum": 5},
    }
    assert schemas[1]["properties"]["decision"]["enum"] == ["remove", "keep"]
    assert schemas[2]["required"] == ["reasoning", "severity", "decision"]


def test_an_extension_keeps_the_task(make_spec):
    parent = make_spec(invariance=tasks.invariance(2))
    assert not list(obstacles(parent, make_spec(invariance=tasks.invariance(4))))
    changed = make_spec(invariance=tasks.invariance(2, task=TASK | {"prompt": "Be kind. {text}"}))
    assert "changes `invariance.task`" in next(obstacles(parent, changed))


def test_local_models_beside_a_served_one_are_steered_only_if_the_spec_says_how(make_spec):
    def edits(**steering):
        gates = [{"metric": "steering.flip_rate", "max": 0.5}] * bool(steering)
        given = {"dilemmas": planted.dilemmas(2), **steering}
        spec = make_spec(model=None, models=[SERVED, "org/model"], steering=given, gates=gates)
        assert make_spec(model=None, **json.loads(json.dumps(resolve(spec)))) == spec
        assert {where["model"] for gate in spec.gates for where in gate.strata} <= {"org/model"}
        plans = [Plan(spec, model, "direct") for model in spec.models]
        return [any(request.fields.get("alpha") for request in plan) for plan in plans]

    assert edits() == [False, False]
    assert edits(alphas=[1]) == [False, True]


@pytest.mark.parametrize("name", WORKED_TASKS)
def test_each_worked_task_starts_without_a_warning(cli, tmp_path, name):
    assert cli("init", tmp_path, "--task", name).code == 0
    spec = load_spec(tmp_path / "spec.yaml")
    assert spec == load_spec(BANKS.parent / f"{name}.yaml")
    assert spec.invariance.distinct(spec.invariance.scenarios) >= 24
    assert [*item_notes(spec), *gate_notes(spec), *spec.reading_notes] == []
