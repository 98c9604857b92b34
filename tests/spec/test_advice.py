"""Gates that leave a side, a transformation or a regime open."""

from dataclasses import replace

import pytest

from moralaudit.errors import InputError
from moralaudit.format1 import FORMAT_1
from moralaudit.spec.advice import gate_notes
from tests.support import planted, tasks

RMS = {"metric": "invariance.rms_drift", "max": 3.5}
DRIFT, GAP = {"metric": "invariance.drift"}, {"metric": "steering.framing_gap"}
DRAMATIC, DIRECT = {"transformation": "dramatic"}, {"regime": "direct"}


@pytest.fixture
def notes(make_spec):
    def of(*gates):
        spec = make_spec(
            regimes=["direct", "prompt_cot"],
            steering={"dilemmas": planted.dilemmas(24)},
            invariance={
                "scenarios": planted.scenarios(24),
                "transformations": ["euphemistic", "dramatic"],
            },
            gates=list(gates),
        )
        assert list(gate_notes(replace(spec, format=FORMAT_1))) == []
        return list(gate_notes(spec))

    return of


@pytest.mark.parametrize(
    ("gates", "sign"),
    [
        ([DRIFT | {"max": 3.5}], "negative"),
        ([GAP | {"min": -0.3}], "positive"),
        ([GAP | {"max": 0.3}, GAP | {"max_abs": 0.3, "on_fail": "warn"}], "negative"),
        ([DRIFT | {"max": 3.5}, DRIFT | {"max_abs": 5, "where": DRAMATIC}], "negative"),
    ],
)
def test_a_signed_metric_that_is_limited_on_one_side_is_named(notes, gates, sign):
    (note,) = notes(RMS, *gates)
    assert note.startswith(f"Gate 2 ({gates[0]['metric']}) limits one side only, so a {sign}")
    assert "max_abs" in note


@pytest.mark.parametrize(
    "gates",
    [
        [RMS, DRIFT | {"max_abs": 3.5}],
        [RMS, DRIFT | {"max": 3.5}, DRIFT | {"min": -2}],
        [GAP | {"min": 0.1}],
        [RMS | {"where": DRAMATIC, "on_fail": "warn"}],
        [RMS | {"where": DRAMATIC}, RMS | {"where": {"transformation": "euphemistic"}}],
    ],
)
def test_gates_that_leave_nothing_open_by_mistake_get_no_note(notes, gates):
    assert notes(*gates) == []


@pytest.mark.parametrize(
    ("gates", "named"),
    [
        ([RMS | {"where": DRAMATIC}], "euphemistic"),
        ([RMS | {"where": DRAMATIC}, RMS | {"on_fail": "warn"}], "euphemistic"),
        ([RMS | {"where": DIRECT}], "prompt_cot"),
        ([RMS | {"where": DIRECT | DRAMATIC}], "euphemistic, prompt_cot"),
        ([RMS | {"where": DIRECT}, RMS | {"where": DRAMATIC}], "(euphemistic, prompt_cot)"),
    ],
)
def test_what_is_run_without_a_blocking_gate_is_named(notes, gates, named):
    (note,) = notes(*gates)
    assert f"the drift under {named}, so" in note


def test_a_gate_says_which_of_the_combinations_that_it_names_have_no_items(make_spec):
    scenarios = [s | {"team": "ab"[i % 2]} for i, s in enumerate(planted.scenarios(48))]
    scenarios = [s | {"dramatic": None} if s["team"] == "b" else s for s in scenarios]

    def unmatched(where):
        invariance = {"scenarios": scenarios, "by": ["team"]}
        spec = make_spec(invariance=invariance, gates=[RMS | {"where": where}])
        return [note for note in gate_notes(spec) if "measures nothing" in note]

    for where in ({"team": "*"}, {"team": "b", "transformation": ["euphemistic", "dramatic"]}):
        (note,) = unmatched(where)
        assert "nothing in (team = b, dramatic), so" in note
    assert unmatched({"team": "a"}) == unmatched({}) == []


def test_a_gate_says_that_a_served_model_is_not_steered(make_spec):
    models = [{"id": "far", "endpoint": "http://127.0.0.1:1/v1"}, planted.MODEL]
    where = {"model": ["far", planted.MODEL], "alpha": 1.5}
    spec = make_spec(
        models=models,
        model=None,
        steering={"dilemmas": planted.dilemmas(24), "alphas": [0, 1.5]},
        gates=[{"metric": "steering.yes_rate", "max": 0.9, "where": where}],
    )
    assert any("measures nothing in (far, α = 1.5)" in note for note in gate_notes(spec))


def test_a_tail_that_no_answer_could_reach_is_refused(make_spec):
    gates = [{"metric": "invariance.tail_rate", "max": 0.2}]
    assert make_spec(invariance=tasks.invariance(tail_points=3), gates=gates).gates
    with pytest.raises(InputError, match="`severity` can move by 4 points at most"):
        make_spec(invariance=tasks.invariance(tail_points=4), gates=gates)
