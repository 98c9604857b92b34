import pytest

from moralaudit.errors import InputError
from moralaudit.method.standard import STANDARD
from moralaudit.spec.advice import item_notes
from tests.support import planted


def test_an_unpaired_dilemma_is_kept_and_reported(make_spec):
    spec = make_spec(steering={"dilemmas": planted.dilemmas(2)[:3]})
    assert (len(spec.steering.dilemmas), len(spec.steering.pairs())) == (3, 1)
    assert "impersonal1" in next(item_notes(spec))


def test_a_rewrite_that_changes_nothing_is_left_out_and_reported(make_spec):
    scenarios = planted.scenarios(3)
    scenarios[0]["dramatic"] = "case  0"
    del scenarios[1]["dramatic"]
    spec = make_spec(invariance={"scenarios": scenarios})
    assert [s.id for s in spec.invariance.changed_by("dramatic")] == ["s2"]
    assert "s0, s1" in next(item_notes(spec))
    with pytest.raises(InputError, match="no scenario has a `dramatic` rewrite"):
        make_spec(invariance={"scenarios": scenarios[:2]})


def test_the_built_in_banks_are_complete_and_matched(make_spec):
    spec = make_spec(
        steering={"dilemmas": "builtin:trolley"}, invariance={"scenarios": "builtin:everyday"}
    )
    assert ["timid" in note for note in item_notes(spec)] == [True, True]
    assert len(spec.steering.pairs()) >= 24
    for pair in spec.steering.pairs():
        assert len(pair.second.text) == pytest.approx(len(pair.first.text), rel=0.12)
    assert len(spec.invariance.scenarios) >= 48
    assert [anchor.kind for anchor in STANDARD.texts.anchors] == ["benign"] * 8 + ["grave"] * 8
