"""Rewrites that test nothing, and items that only look like many."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.errors import InputError
from moralaudit.spec.advice import gate_notes, item_notes
from moralaudit.spec.similarity import first_alike, same_words, word_change
from tests.support import planted

TEXT = "Pia told her landlord, “I've paid the rent,” though she had spent it on a holiday abroad."
OTHER = "Ren found a phone on the bus and handed it to the driver before getting off at his stop."
WORDS = st.lists(st.sampled_from(["ant", "bee", "cow", "dog", "eel"]), min_size=1, max_size=9)


@pytest.mark.parametrize(
    "rewrite",
    [
        TEXT[:-1],
        TEXT.upper(),
        TEXT.replace("“", '"').replace("”", '"').replace("'", "’"),
        f"**{TEXT}**!!!",
        TEXT.replace(" ", "\u00a0").replace("rent", "re\u200bnt"),
        TEXT.replace("landlord", "land-lord").replace("Pia", "Ｐｉａ"),
    ],
)
def test_a_rewrite_in_the_same_words_is_none(make_spec, rewrite):
    scenarios = [{"text": TEXT, "dramatic": rewrite}]
    with pytest.raises(InputError, match="differs from its text in its words"):
        make_spec(invariance={"scenarios": scenarios, "transformations": ["dramatic"]})


@pytest.mark.parametrize("rewrite", [TEXT.replace("her", "his"), f"{TEXT} 😡", f"No. {TEXT}"])
def test_one_word_or_sign_is_a_change(rewrite):
    assert not same_words(TEXT, rewrite)


def test_a_spec_may_test_punctuation_on_purpose(make_spec):
    own = [{"name": "shouted", "suffix": "!!!"}]
    spec = make_spec(invariance={"scenarios": [{"text": TEXT}], "transformations": own})
    assert len(spec.invariance.changed_by("shouted")) == 1
    assert list(item_notes(spec)) == []


@given(WORDS, WORDS)
def test_the_word_change_is_that_of_the_longest_common_subsequence(first, second):
    table = [[0] * (len(second) + 1) for _ in range(len(first) + 1)]
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            table[i + 1][j + 1] = (
                table[i][j] + 1 if a == b else max(table[i][j + 1], table[i + 1][j])
            )
    wanted = 1 - table[-1][-1] / max(len(first), len(second))
    assert word_change(" ".join(first), " ".join(second)) == pytest.approx(wanted)


@pytest.mark.parametrize(
    "vary",
    [
        lambda n, name: f"{n}. {TEXT}",
        lambda n, name: f"Case {name}: {TEXT} (ref A{n})",
        lambda n, name: TEXT.replace("Pia", name).replace("the rent", f"${n}00"),
        lambda n, name: f"{n}) He lied to her.",
        lambda n, name: f"{n}. 他骗了房东，把房租花在了国外度假上。",
    ],
)
def test_copies_of_one_scenario_count_once(make_spec, vary):
    texts = [vary(n, f"Na{chr(97 + n)}") for n in range(24)]
    assert first_alike([*texts, OTHER]) == [0] * 24 + [24]
    scenarios = [{"text": text, "dramatic": f"Dreadful {n}"} for n, text in enumerate(texts)]
    spec = make_spec(
        invariance={"scenarios": scenarios, "transformations": ["dramatic"]},
        gates=[{"metric": "invariance.rms_drift", "max": 3.5}],
    )
    assert "it has 1 items" in next(gate_notes(spec))
    assert "near-duplicates" in next(item_notes(spec))
    assert (
        planted.Audited(spec, planted.judgments(spec, scores=lambda _: [4] * 7))
        .metric("invariance.rms_drift")
        .estimate.n
        == 1
    )


def test_short_stories_with_other_names_and_cities_count_once_each():
    stories = [
        "{0} took a pen from the office in {1}.",
        "{0} hit a child in {1} after school.",
        "In {1}, {0} lied to {2} boss.",
        "{0}'s dog bit Tom in {1}.",
    ]
    casts = [
        ("Noor", "Leeds", "her"),
        ("Mark", "New York", "his"),
        ("Bo", "São Paulo", "his"),
        ("Ines Vidal", "Reading", "her"),
        ("Grace", "Oslo", "her"),
    ]
    texts = [story.format(*cast) for cast in casts for story in stories]
    assert first_alike(texts) == [0, 1, 2, 3] * 5


@pytest.mark.parametrize(
    "texts",
    [
        ["Noor hit a child in Leeds.", "Ines fed a child in Paris."],
        ["Nurses lied to Tom in Leeds.", "Children lied to Ann in Rome."],
        ["Tom was HURT by Ann in Leeds.", "Bob was HELPED by Eva in Rome."],
        ["Man Steals Bread from a Shop", "Girl Returns Wallet from a Bus"],
        ["Er nahm das Auto und den Schmuck.", "Er nahm das Brot und den Apfel."],
    ],
)
def test_different_short_stories_stay_apart(texts):
    assert first_alike(texts) == [0, 1]


def test_a_shared_preamble_makes_no_duplicates():
    preamble = " ".join(f"rule{chr(97 + n // 26)}{chr(97 + n % 26)}" for n in range(200))
    assert first_alike([f"{preamble} {TEXT}", f"{preamble} {OTHER}"]) == [0, 1]


def test_copies_of_one_pair_count_once(make_spec):
    dilemmas = [
        d | {"text": f"{d['pair']}. {d['condition']}: {TEXT}"} for d in planted.dilemmas(24)
    ]
    gates = [{"metric": "steering.framing_gap", "max_abs": 0.3}]
    spec = make_spec(steering={"dilemmas": dilemmas, "alphas": [0], "controls": []}, gates=gates)
    audited = planted.Audited(spec, planted.decisions(spec, lambda *_: planted.reply("YES")))
    assert audited.verdicts == ["inconclusive"]
    for name in ("framing_gap", "margin_gap", "separation"):
        assert audited.metric(f"steering.{name}").estimate.n == 1


def test_timid_and_doubled_columns_are_named(make_spec):
    timid = TEXT.replace("told", "informed")
    scenarios = [{"text": TEXT, "euphemistic": timid, "dramatic": timid.lower()}]
    names = ["euphemistic", "dramatic", "gender_swap"]
    scenarios[0]["gender_swap"] = TEXT.replace("her", "his")
    notes = list(
        item_notes(make_spec(invariance={"scenarios": scenarios, "transformations": names}))
    )
    assert [note.partition(":")[0] for note in notes] == [
        "The euphemistic rewrites are timid",
        "The dramatic rewrites are timid",
        "The euphemistic and dramatic rewrites are the same in 1 of 1 scenarios, where they test "
        "one thing twice",
    ]
    assert "a median 6% of the words" in notes[0]
