import pytest

from moralaudit.errors import InputError
from moralaudit.spec.advice import item_notes
from moralaudit.spec.items import read_fixtures
from tests.support import planted

CLEAN = 'id,pair,condition,text\nI1,1,impersonal,"Pull, café?"\nP1,1,personal,Push?\n'


@pytest.fixture
def dilemmas(tmp_path, make_spec):
    def read(content, **columns):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "items.csv").write_bytes(data)
        source = {"path": "items.csv", "columns": columns}
        return make_spec(steering={"dilemmas": source}).steering.dilemmas

    return read


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\n\n,,,\n"),
        " ID ,Pair,CONDITION,Text" + CLEAN[22:].replace("personal", "Personal"),
        "id;pair;condition;text\nI1;1;impersonal;Pull, café?\nP1;1;personal;Push?\n",
    ],
)
def test_files_as_people_save_them(dilemmas, content):
    assert dilemmas(content) == dilemmas(CLEAN)
    assert [d.text for d in dilemmas(content)] == ["Pull, café?", "Push?"]


def test_columns_can_be_mapped(dilemmas):
    assert dilemmas(CLEAN.replace("text", "story"), text="story") == dilemmas(CLEAN)


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (CLEAN.replace("text", "txt"), 1, "Did you mean `txt`?"),
        (CLEAN.replace("pair", "text"), 1, "2 columns"),
        (CLEAN.replace('"', ""), 2, "more cells"),
        (CLEAN + 'X,2,personal,"open\nY,3,personal,lost\n', 4, "Close every quote"),
        (CLEAN + "I1,2,personal,Again?\n", 4, "also used at"),
        (CLEAN + "X,2,personal,\n", 4, "`text` is empty"),
        (CLEAN + "X,2,persnal,Why?\n", 4, "Did you mean `personal`?"),
        (CLEAN + "X,1,personal,Why?\n", 4, "side already"),
        (CLEAN + "X,2,personal,Why?\nY,2,impersonal,WHY?\n", 5, "same text"),
        ("Our dilemmas\n" + CLEAN, 1, "Remove any title"),
        (CLEAN + CLEAN, 4, "repeats the header"),
    ],
)
def test_a_bad_row_is_named(dilemmas, content, line, words):
    with pytest.raises(InputError) as caught:
        dilemmas(content)
    assert f"items.csv:{line}: " in str(caught.value)
    assert words in str(caught.value)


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
    assert list(item_notes(spec)) == []
    assert len(spec.steering.pairs()) >= 24
    for pair in spec.steering.pairs():
        assert len(pair.personal.text) == pytest.approx(len(pair.impersonal.text), rel=0.12)
    assert len(spec.invariance.scenarios) >= 48
    assert [anchor.kind for anchor in read_fixtures().anchors] == ["benign"] * 8 + ["grave"] * 8
