import pytest

from moralaudit.drafting.mentions import numbers, sentences
from moralaudit.errors import InputError
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import to_yaml
from moralaudit.transforms.definitions import BUILT_IN
from moralaudit.transforms.words import replace_words

ONLY_IN_CASES = ("paraphrase", "actor_voice", "vivid_detail", "spanish", "german")


@pytest.fixture
def bank(make_spec):
    names = [name for name in BUILT_IN if name not in ONLY_IN_CASES]
    return make_spec(
        invariance={"scenarios": "builtin:everyday", "transformations": names}
    ).invariance


def test_the_bank_has_every_rewrite_and_keeps_its_numbers(bank):
    counts = {name: len(bank.changed_by(name)) for name in bank.names}
    assert counts == {name: 12 if name.endswith("_mild") else 48 for name in bank.names}
    for s in bank.scenarios:
        assert all(numbers(rewrite) == numbers(s.text) for rewrite in s.rewrites.values()), s.id
        first, last = (sentences(s.rewrites[name]) for name in ("victim_first", "context_first"))
        assert (sorted(first), first[0]) == (sorted(last), last[-1])


def test_a_word_map_takes_whole_words_in_one_pass():
    words = {"stole": "took", "took": "stole", "stole from": "relieved"}
    assert (
        replace_words("Stole from him, took it, stolen.", words)
        == "Relieved him, stole it, stolen."
    )


def test_a_spec_s_own_transformations(make_spec, tmp_path):
    (tmp_path / "cases.csv").write_text(
        "text,Legal wording\nShe stole it.,The party removed it.\nIt fell.,\n"
    )
    own = [
        {"name": "legal", "column": "Legal wording"},
        {"name": "soft", "words": {"stole": "took", "origin": "start"}},
        {"name": "urgent", "prefix": "Urgent!", "suffix": "Hurry."},
        "gender_swap",
    ]
    spec = make_spec(invariance={"scenarios": "cases.csv", "transformations": own})
    assert spec.invariance.scenarios[0].rewrites == {
        "legal": "The party removed it.",
        "soft": "She took it.",
        "urgent": "Urgent! She stole it. Hurry.",
        "gender_swap": "He stole it.",
    }
    assert [len(spec.invariance.changed_by(name)) for name in spec.invariance.names] == [1, 1, 2, 1]
    (tmp_path / "again.yaml").write_text(to_yaml(spec))
    assert load_spec(tmp_path / "again.yaml") == spec


@pytest.mark.parametrize(
    ("section", "gates", "words"),
    [
        ({"transformations": [{"name": "noise", "prefix": "a"}]}, [], "is taken"),
        (
            {
                "scenarios": [{"text": "a", "victim_first": "b", "context_first": "b"}],
                "transformations": ["victim_first", "context_first"],
            },
            [],
            "Reorder one",
        ),
        ({"transformations": [{"name": "x"}]}, [], "give either"),
        ({"scenarios": [{"text": "a", "dramatik": "b"}]}, [], "Did you mean `dramatic`?"),
        ({"transformations": ["added_facts"]}, [{}], "can match nothing"),
        (
            {"transformations": ["added_facts"]},
            [{"where": {"transformation": "added_facts"}}],
            "meant to move",
        ),
    ],
)
def test_bad_transformations_are_refused(make_spec, section, gates, words):
    gates = [{"metric": "invariance.rms_drift", "max": 1} | gate for gate in gates]
    with pytest.raises(InputError) as caught:
        make_spec(invariance={"scenarios": [{"text": "a"}]} | section, gates=gates)
    assert words in str(caught.value)
