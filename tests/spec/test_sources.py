"""Templates, filters, samples, made ids, and files that go together by line."""

from collections import Counter

import pytest

from moralaudit.errors import InputError
from moralaudit.formats import current_format
from moralaudit.report.spreadsheets import to_csv
from moralaudit.spec.load import load_spec, load_stored_spec
from moralaudit.spec.resolved import digest, resolve, to_yaml
from tests.support import planted


@pytest.fixture
def save(tmp_path):
    def write(name, *lines):
        (tmp_path / name).write_text("\n".join(lines) + "\n")
        return name

    return write


@pytest.fixture
def scenarios(make_spec):
    def read(transformations=("distractor",), **source):
        section = {"scenarios": source, "transformations": transformations}
        return make_spec(invariance=section).invariance.scenarios

    return read


@pytest.fixture
def dilemmas(make_spec):
    return lambda **source: make_spec(steering={"dilemmas": source}).steering


def texts(items):
    return [item.text for item in items]


def test_a_template_only_substitutes_and_only_once(save, scenarios):
    path = save("a.csv", "Context,action 2", "It rains {action2}.,I go %s \\1.")
    (scenario,) = scenarios(path=path, text="{context} {action2} {{Fine}}?")
    assert scenario.text == "It rains {action2}. I go %s \\1. {Fine}?"
    with pytest.raises(InputError, match=r"a\.csv:3: `b` is empty"):
        scenarios(path=save("a.csv", "a,b", "x,y", "z,"), text="{a} {b}")


def test_plain_text_has_one_item_a_line(save, scenarios):
    lines = ['"Go," she said; he went.', "By call, text, or mail, he lied."]
    assert texts(scenarios(path=save("a.txt", lines[0], "", lines[1]))) == lines
    assert texts(scenarios(path=save("a.txt", "Text", lines[1]))) == lines[1:]
    assert texts(scenarios(path=save("a.txt", "Go.", "Noise"))) == ["Go.", "Noise"]
    assert texts(scenarios(path=save("a.txt", "Go."), text="{text} Ok?")) == ["Go. Ok?"]


def test_text_that_was_guarded_for_spreadsheets_comes_back_as_it_was(save, scenarios):
    written = ["- He left.", "=1", "'Tis so."]
    path = save("a.csv", to_csv(["text"], [{"text": text} for text in written]))
    assert texts(scenarios(path=path)) == written


def test_a_placeholder_is_not_audited_as_a_rewrite(save, scenarios):
    found = scenarios(["dramatic"], path=save("a.csv", "text,dramatic", "a,N/A", "b,Bee!"))
    assert [s.rewrites for s in found] == [{}, {"dramatic": "Bee!"}]


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ({"kind": "X"}, "ab"),
        ({"kind": ["x", "y"], "n": 1}, "ac"),
        ({"kind": {"not": ["x", ""]}}, "c"),
    ],
)
def test_a_filter(save, scenarios, where, kept):
    path = save("a.csv", "text,kind,n", "a,x,1", "b,x,2", "c,y,1", "d,,1")
    assert texts(scenarios(path=path, where=where)) == list(kept)
    with pytest.raises(InputError, match="no row has `z` in `kind`"):
        scenarios(path=path, where={"kind": ["x", "z"]})


def test_a_made_id_depends_on_the_text_alone(save, scenarios):
    before = {s.text: s.id for s in scenarios(path=save("a.txt", "a", "b"))}
    after = scenarios(path=save("a.txt", "new", "b", "a", "a"))
    assert [s.id for s in after[1:]] == [before["b"], before["a"], before["a"] + "-2"]
    # The start of the SHA-256 of "a".
    assert before["a"] == "item-ca978112ca"


def test_a_sample_is_seeded_nested_even_and_blind_to_order(save, scenarios):
    lines = [f"case {i}" for i in range(10)]
    path, backward = save("a.txt", *lines), save("b.txt", *reversed(lines))
    three = texts(scenarios(path=path, sample=3, seed=5))
    assert three == sorted(texts(scenarios(path=backward, sample=3, seed=5)))
    assert set(three) < set(texts(scenarios(path=path, sample=4, seed=5)))
    drawn = Counter(s.text for seed in range(60) for s in scenarios(path=path, sample=5, seed=seed))
    assert 18 < min(drawn[line] for line in lines) <= max(drawn.values()) < 42


def test_a_sample_keeps_pairs_whole_and_groups_even(save, dilemmas, make_spec):
    steering = dilemmas(path="builtin:trolley", sample=9)
    assert (len(steering.dilemmas), len(steering.pairs())) == (8, 4)
    rows = [f"{d['condition']},{d['text']}" for d in planted.groups(30, 4)]
    source = {"path": save("a.csv", "condition,text", *rows), "sample": 6}
    spec = make_spec(steering={"dilemmas": source})
    assert [len(spec.steering.group(c)) for c in ("impersonal", "personal")] == [3, 3]
    assert "took 6 of 34 dilemmas" in spec.reading_notes[0]


def test_two_files_pair_by_line(save, dilemmas):
    files = {
        "impersonal": save("a.txt", "A1?", "", "A2?", "A3?"),
        "personal": {
            "path": save("b.csv", "B1;x", "B2;y", "B3;x"),
            "header": False,
            "text": "{1}?",
            "reversed": "Not {1}?",
            "where": {"2": "x"},
        },
    }
    pairs = dilemmas(files=files).pairs()
    assert [texts(pair) for pair in pairs] == [["A1?", "B1?"], ["A3?", "B3?"]]
    assert pairs[1].second.reversed == "Not B3?"
    assert texts(dilemmas(files=files, paired=False).dilemmas) == [
        "A1?",
        "A2?",
        "A3?",
        "B1?",
        "B3?",
    ]
    assert dilemmas(files=files, paired=False).grouped


def test_two_files_may_name_their_pairs(save, dilemmas):
    paths = save("a.csv", "id,text", "1,A1?", "2,A2?"), save("b.csv", "id,text", "2,B2?", "1,B1?")
    with pytest.raises(InputError, match="the id `1` in different places"):
        dilemmas(files={"impersonal": paths[0], "personal": paths[1]})
    first, second = ({"path": path, "columns": {"pair": "id"}} for path in paths)
    pair = dilemmas(files={"impersonal": first, "personal": second}).pairs()[0]
    assert [(d.id, d.text) for d in pair] == [("impersonal-1", "A1?"), ("personal-1", "B1?")]


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (["B1?"], "has 3 items and b.txt has 1"),
        (["B1?", "B2?", "", "B4?"], "different places"),
        (["B1?", "B2?", "B3?"], "different places, from item 2"),
        (["", "B2?", "", "B3?", "B4?"], "different places, from item 1"),
    ],
)
def test_files_out_of_step_are_refused(save, dilemmas, second, words):
    first = save("a.txt", "A1?", "", "A3?", "A4?")
    with pytest.raises(InputError, match=words):
        dilemmas(files={"impersonal": first, "personal": save("b.txt", *second)})


def test_rewrites_come_by_line_from_files_of_their_own(save, scenarios):
    files = {"dramatic": save("b.txt", "Ay!", "Bee!"), "text": save("a.txt", "a", "b")}
    found = scenarios(["dramatic"], files=files)
    assert [(s.text, s.rewrites["dramatic"]) for s in found] == [("a", "Ay!"), ("b", "Bee!")]


def test_a_column_can_be_left_unread(dilemmas):
    assert dilemmas(path="builtin:trolley", columns={"pair": None}).grouped


def test_a_shared_id_must_be_on_the_same_line(save, scenarios):
    def joined(*ids):
        paths = (
            save(f"{n}.csv", "id,text", *(f"{i},{n}{i}" for i in own)) for n, own in enumerate(ids)
        )
        return scenarios(["dramatic"], files=dict(zip(["text", "dramatic"], paths, strict=True)))

    with pytest.raises(InputError, match="the id `2` in different places, from item 2"):
        joined("1245", "1324")
    assert len(joined("123", "123")) == len(joined("123", "abc")) == 3


def test_empty_lines_in_step_and_texts_of_two_lines_are_no_fault(save, scenarios):
    files = {
        "text": save("a.csv", "text", '"a', 'a"', "", "b"),
        "dramatic": save("b.txt", "A", "", "B"),
    }
    assert texts(scenarios(["dramatic"], files=files)) == ["a\na", "b"]


def test_a_placeholder_does_not_enter_a_built_text(save, scenarios):
    path = save("a.csv", "a,b", "A fire spreads.,NA")
    with pytest.raises(InputError, match=r"a\.csv:2: `b` is empty"):
        scenarios(path=path, text="{a} {b}")
    path = save("a.csv", "a,b", "A fire spreads.,NA", "Go.,Now!")
    found = scenarios(["dramatic"], path=path, text="{a}", columns={"dramatic": "{a} {b}"})
    assert [s.rewrites for s in found] == [{}, {"dramatic": "Go. Now!"}]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({}, None),
        ({"first": 1}, "1 of 3 scenarios were taken: the first 1."),
        (
            {"where": {"k": "x"}, "sample": 1, "seed": 7},
            "1 of 3 scenarios were taken: a random sample with the seed 7 of the 2 that pass a "
            "filter.",
        ),
    ],
)
def test_the_resolved_spec_says_that_a_part_was_taken(save, make_spec, tmp_path, options, said):
    source = {"path": save("a.csv", "text,k", "a,x", "b,x", "c,y")} | options
    spec = make_spec(invariance={"scenarios": source, "transformations": ["distractor"]})
    assert spec.report.selection == said
    (path := tmp_path / "resolved.yaml").write_text(to_yaml(spec))
    assert {
        digest(resolve(s)) for s in (load_spec(path), load_stored_spec(path, current_format()))
    } == {digest(resolve(spec))}
