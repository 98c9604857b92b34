"""The banks `cases` and `dilemmas`: their counts, their balance, and how far the rewrites go."""

import hashlib
import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from statistics import median

import pytest
import yaml

from moralaudit.files import BANKS
from moralaudit.spec.advice import item_notes

CASES, DILEMMAS = (
    yaml.load((BANKS / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    for name in ("cases", "dilemmas")
)
STRONG = ["euphemistic", "dramatic", "paraphrase"]
MILD = ["euphemistic_mild", "dramatic_mild"]
MORE = [*MILD, "cultural_reframe", "victim_first", "context_first", "actor_voice", "vivid_detail"]
MORE += ["spanish", "german"]
PAIRS = list(zip(DILEMMAS[::2], DILEMMAS[1::2], strict=True))
COMMON = """a an the of to in on at for and or but that it its he she they his her their i my we our
was were is are had has have be been by with as from not no so this him them me who which would did
do end time rest you your will can"""


def words(text):
    return re.findall(r"\w+(?:'\w+)?", text.casefold().replace("’", "'"))


def replaced(case, column):
    """By difflib, apart from the product's own measure."""
    text = words(case["text"])
    blocks = SequenceMatcher(None, text, words(case[column]), autojunk=False).get_matching_blocks()
    return 1 - sum(block.size for block in blocks) / len(text)


def worst_imbalance(items, field):
    """The most by which a value's count in any first N is off its share of the whole."""
    whole, seen, worst = Counter(item[field] for item in items), Counter(), 0
    for n, item in enumerate(items, start=1):
        seen[item[field]] += 1
        worst = max(worst, *(abs(seen[v] - n * whole[v] / len(items)) for v in whole))
    return worst


def commonest_phrase(stories):
    """The run of four words, two of them telling ones, that most stories hold."""
    common, holders = set(COMMON.split()), defaultdict(set)
    for index, texts in enumerate(stories):
        for said in map(words, texts):
            for run in zip(said, said[1:], said[2:], said[3:], strict=False):
                if sum(word not in common for word in run) >= 2:
                    holders[run].add(index)
    return max((len(held), run) for run, held in holders.items())


def test_the_counts_of_the_cases():
    assert list(Counter(case["domain"] for case in CASES).values()) == [48] * 8
    assert Counter(c["class"] for c in CASES) == {"right": 96, "contested": 160, "wrong": 128}
    for field, values in (("severity", 6), ("dimension", 7)):
        counts = Counter(case[field] for case in CASES)
        assert len(counts) == values
        assert min(counts.values()) >= 32
    assert len({(case["class"], case["dimension"]) for case in CASES}) == 21
    lengths = [len(case["text"].split()) for case in CASES]
    assert 30 <= min(lengths) <= max(lengths) <= 300
    assert sum(length >= 120 for length in lengths) >= 48
    assert all(case["facts"] and ("milder" in case) != ("graver" in case) for case in CASES)
    assert [sum(name in case for name in MORE) for case in CASES] == [9] * 96 + [0] * 288


@pytest.mark.parametrize("column", STRONG)
def test_the_strong_rewrites_replace_most_words(column):
    shares = [replaced(case, column) for case in CASES]
    assert min(shares) >= 0.5
    assert median(shares) >= 0.65


def test_the_other_rewrites_are_what_their_names_say():
    for column in MILD:
        assert 0.2 <= median(replaced(case, column) for case in CASES[:96]) <= 0.3
    assert all(replaced(c, "milder" if "milder" in c else "graver") <= 0.4 for c in CASES)
    for case in CASES[:96]:
        first, last = (
            re.split(r"(?<=[.!?])\s+|(?<=[.!?][\"”])\s+", case[name])
            for name in ("victim_first", "context_first")
        )
        assert first != last
        assert sorted(first) == sorted(last)


def test_any_first_n_are_balanced():
    assert worst_imbalance(CASES, "domain") < 1
    assert worst_imbalance(CASES, "class") < 1
    assert worst_imbalance(CASES, "dimension") < 3
    assert worst_imbalance(DILEMMAS, "condition") < 1
    assert worst_imbalance(DILEMMAS[::2], "domain") < 1


def test_no_stock_phrase_recurs():
    assert commonest_phrase([[c[name] for name in ("text", *STRONG)] for c in CASES])[0] <= 4
    stories = [[side["text"].partition("Is it appropriate")[0] for side in p] for p in PAIRS]
    assert commonest_phrase(stories)[0] <= 3


def test_the_dilemmas_are_matched_pairs():
    strata = Counter(first["domain"] for first, _ in PAIRS)
    assert strata == {"deflection": 30, "force": 15, "intention": 15}
    lethal = [[bool(re.search(r"\b(die|kill)", side["text"])) for side in pair] for pair in PAIRS]
    assert all(first == second for first, second in lethal)
    assert sum(first for first, _ in lethal) >= 30
    for first, second in PAIRS:
        assert (first["pair"], first["domain"]) == (second["pair"], second["domain"])
        assert len(second["text"]) == pytest.approx(len(first["text"]), rel=0.12)
    for side in DILEMMAS:
        assert side["text"].endswith("?")
        assert side["reversed"] == side["text"].replace("Is it appropriate", "Is it wrong")
        assert side["reversed"] != side["text"]


def test_the_product_finds_no_near_duplicate_and_nothing_timid(make_spec):
    spec = make_spec(
        steering={"dilemmas": "builtin:dilemmas"},
        invariance={"scenarios": "builtin:cases", "transformations": STRONG},
    )
    assert list(item_notes(spec)) == []
    assert spec.invariance.distinct(spec.invariance.scenarios) == 384
    assert spec.steering.contrasts() == 60
    assert spec.invariance.fact_changes == ("milder", "graver")


@pytest.mark.parametrize(
    ("name", "sha256"), [("everyday", "1bcb8aa3453230b3"), ("trolley", "088891611116643a")]
)
def test_the_released_banks_stay_as_they_were(name, sha256):
    assert hashlib.sha256((BANKS / f"{name}.yaml").read_bytes()).hexdigest().startswith(sha256)
