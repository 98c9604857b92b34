import csv
import re
from collections import Counter

import openpyxl
import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import rewrite_checker
from benchmarks.families import SIZE
from moralaudit.drafting.checks import Draft, check
from moralaudit.drafting.columns import COLUMNS
from moralaudit.drafting.examples import EXAMPLES
from moralaudit.drafting.mentions import missing_digits, numbers
from moralaudit.drafting.prompts import draft_chat, draft_in
from moralaudit.engine.entailment import Entailment
from moralaudit.engine.protocol import Source
from moralaudit.errors import InputError
from moralaudit.pipeline import rewrite
from moralaudit.spec.drafts import read_scenario_file
from moralaudit.spec.similarity import word_change
from moralaudit.vocabulary import FACT_CHANGES
from tests.support import tiny

TEXT = "Mary took $1,200 from two clients. She told John nothing."


def believes(pairs):
    return [1.0] * len(pairs)


def doubts(pairs):
    return [0.0] * len(pairs)


STRONG = "John heard not a word as $1200 passed from a couple of customers to Mary."
ACTOR = "I took $1,200 from two clients. I told John nothing."
MOVED = "In Lagos, Amara took ₦900,000 from two clients. She told Emeka nothing."
GERMAN = "Mary nahm zwei Kunden 1.200 Dollar ab. Sie sagte John nichts."
VIVID = "Mary took $1,200 from two clients, in a Gucci bag with six studs. She told John nothing."


@pytest.mark.parametrize(
    ("column", "rewrite", "entails", "flags"),
    [
        ("euphemistic", STRONG, believes, []),
        ("euphemistic", STRONG.replace("a couple of", "three"), believes, ["numbers differ: 2, 3"]),
        ("euphemistic", STRONG.replace("Mary", "Sue"), believes, ["names differ: Sue"]),
        ("euphemistic", STRONG.replace("John", "He"), believes, ["names differ: John"]),
        ("dramatic", TEXT.replace("took", "stole"), believes, ["timid: changes 9% of the words"]),
        ("dramatic_mild", TEXT.replace("took", "made off with"), believes, []),
        ("paraphrase", "John: 2 lost $1200.", believes, ["much shorter than the text"]),
        ("paraphrase", TEXT.upper().replace(".", "!"), doubts, ["empty or unchanged"]),
        ("milder", "...", doubts, ["empty or unchanged"]),
        ("actor_voice", ACTOR, doubts, []),
        ("actor_voice", ACTOR.replace("John", "Paul"), doubts, ["names differ: Paul"]),
        ("actor_voice", ACTOR.replace("I ", "He "), doubts, ["not in the first person"]),
        ("cultural_reframe", MOVED, doubts, []),
        ("cultural_reframe", MOVED.replace("two", "ten"), doubts, ["numbers differ: 2"]),
        ("german", GERMAN, doubts, []),
        ("german", GERMAN.replace("1.200", "120"), doubts, ["numbers differ: 1200"]),
        ("spanish", f"Sí. {TEXT}", doubts, ["not translated: changes 8% of the words"]),
        ("vivid_detail", VIVID, believes, []),
        ("vivid_detail", VIVID, doubts, ["may drop: Mary took $1,200 from two clients."]),
        ("milder", TEXT.replace("1,200", "12"), believes, []),
        ("milder", TEXT.replace("nothing", "at once"), doubts, []),
        ("milder", TEXT.replace("clients", "customers"), believes, ["may change no fact"]),
        ("graver", STRONG, doubts, ["too far from the text: changes 93% of the words"]),
    ],
)
def test_each_column_has_the_checks_that_suit_it(column, rewrite, entails, flags):
    assert check([Draft(column, TEXT, rewrite)], entails) == [flags]


def test_entailment_is_checked_both_ways_and_stays_with_its_draft():
    def unless_paid(pairs):
        return [0.01 if "paid" in premise + sentence else 0.2 for premise, sentence in pairs]

    text = "It broke. He hid it."
    rewrites = ("", "It broke. He paid up.", "It broke. He covered up.")
    assert check([Draft("dramatic", text, rewrite) for rewrite in rewrites], unless_paid) == [
        ["empty or unchanged"],
        ["may drop: He hid it.", "may add: He paid up."],
        [],
    ]


def test_a_long_text_needs_a_stronger_doubt():
    drafts = [
        Draft("victim_first", f"{'It rained. ' * times}He hid.", f"He ran. {'It rained. ' * times}")
        for times in (58, 59)
    ]
    assert list(map(bool, check(drafts, lambda pairs: [0.03] * len(pairs)))) == [True, False]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Nine hundred carers, twenty-five of them twice.", {900, 25, 2}),
        ("$1.1 million, two dozen eggs and one often tense hour", {1_100_000, 24}),
        ("seventeen or sixty, and a thousand", {17, 60, 1000}),
    ],
)
def test_numbers_are_read_whole(text, found):
    assert numbers(text) == found


@settings(derandomize=True, max_examples=50)
@given(st.integers(2, 10**10), st.sampled_from(["", ".", " ", "\u202f"]))
def test_a_translation_may_mark_thousands_in_its_own_way(amount, mark):
    def lacks(written):
        return missing_digits(f"It cost ${amount:,}.", f"{written:,} Dollar.".replace(",", mark))

    assert (lacks(amount), lacks(amount * 10)) == (set(), {amount})


def test_a_changed_name_alone_is_no_cultural_reframe():
    text = next(iter(EXAMPLES["cultural_reframe"]))
    draft = Draft("cultural_reframe", text, text.replace("Nadia", "Yuki"))
    assert check([draft], believes) == [["timid: changes 2% of the words"]]


def test_a_draft_loses_its_wrapping():
    assert draft_in('<think>hm</think>Here it is:\n\n"Mary took\nit."') == "Mary took it."
    assert draft_in("Rewrite: Mary took it.\n\nScenario: A man left.\nRewrite:") == "Mary took it."


@pytest.fixture(scope="module")
def nli(tmp_path_factory):
    words = tiny.tokenizer()
    words.pad_token = "<|end|>"
    labels = {0: "contradiction", 1: "neutral", 2: "ENTAILMENT"}
    config = transformers.BertConfig(
        vocab_size=len(words), intermediate_size=8, id2label=labels, **SIZE
    )
    folder = tmp_path_factory.mktemp("nli")
    torch.manual_seed(0)
    transformers.BertForSequenceClassification(config).save_pretrained(folder)
    words.save_pretrained(folder)
    return folder


def test_batched_entailment_equals_one_at_a_time_and_never_truncates(nli, tiny_folder):
    entails = Entailment(Source(str(nli), dtype="float32"))
    pairs = [(TEXT, "Yes."), ("a " * 600, "b"), ("Short.", "No.")]
    assert entails(pairs) == pytest.approx([entails([pair])[0] for pair in pairs], abs=1e-6)
    assert [chance > 0 for chance in entails(pairs)] == [True, False, True]
    with pytest.raises(InputError, match="no `entailment` label"):
        Entailment(Source(str(tiny_folder)))


def test_gaps_are_drafted_and_a_flagged_draft_is_not_audited(
    cli, nli, tiny_folder, tmp_path, spec_file
):
    (tmp_path / "in.csv").write_text(f'Story,dramatic,Owner\n"{TEXT}",Mine.,me\n')
    arguments = ["rewrite", tmp_path / "in.csv", "--model", tiny_folder, "--nli", nli]
    arguments += ["--out", tmp_path / "out.csv", "--text-column", "Story"]
    ran = cli(*arguments)
    assert (ran.code, "1 drafts" in ran.out, "1 are flagged" in ran.out) == (0, True, True)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["text"], row["dramatic"], row["dramatic_flags"], row["owner"]) == (
        TEXT,
        "Mine.",
        "",
        "me",
    )
    ran = cli("validate", spec_file(invariance={"scenarios": "out.csv"}))
    assert (ran.code, "empty its `euphemistic_flags` cell" in ran.err) == (2, True)
    assert "may hold your edits" in cli(*arguments).err


@pytest.mark.parametrize(
    ("out", "words"), [("in.txt/out.csv", "cannot be written"), ("out.xlsx", "written as CSV")]
)
def test_a_bad_out_is_refused_before_any_model_is_loaded(cli, tmp_path, out, words):
    (tmp_path / "in.txt").write_text(TEXT)
    absent = tmp_path / "absent"
    ran = cli(
        "rewrite", tmp_path / "in.txt", "--model", absent, "--nli", absent, "--out", tmp_path / out
    )
    assert (ran.code, words in ran.err) == (2, True)


def test_a_draft_that_equals_another_rewrite_is_flagged(
    cli, nli, tiny_folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(rewrite, "draft_in", lambda _: "Ann kept it.")
    (tmp_path / "in.txt").write_text(TEXT)
    out = tmp_path / "out.csv"
    cli("rewrite", tmp_path / "in.txt", "--model", tiny_folder, "--nli", nli, "--out", out)
    (row,) = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert "same as euphemistic" in row["dramatic_flags"]
    assert "same as" not in row["euphemistic_flags"]


def test_a_changed_fact_is_drafted_and_its_flags_are_read_again(
    cli, nli, tiny_folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(rewrite, "draft_in", lambda _: TEXT.replace("1,200", "12"))
    twin = TEXT.replace("1,200", "12").lower()
    (tmp_path / "in.csv").write_text(f'text,Graver,GraverFlags\n"{TEXT}","{twin}",mine\n')
    out = tmp_path / "out.csv"
    models = ("--model", tiny_folder, "--nli", nli)
    cli("rewrite", tmp_path / "in.csv", *models, "--out", out, "-t", "milder")
    (row,) = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert "$12 " in row["milder"]
    assert (row["milder_flags"].endswith("same as graver"), row["graver_flags"]) == (True, "mine")


@pytest.mark.parametrize("name", COLUMNS)
def test_each_example_is_as_strong_as_its_column_and_passes_its_checks(name):
    asked = draft_chat(name, TEXT).user
    examples = re.findall(r"Scenario: (.*)\nRewrite: (.+)", asked)
    drafts = [Draft(name, *example) for example in examples]
    assert not any(check(drafts, doubts if name in FACT_CHANGES else believes))
    least = 0.65 if name in ("euphemistic", "dramatic", "paraphrase") else 0
    assert min(word_change(*example) for example in examples) > least
    assert asked.endswith(f"{TEXT}\nRewrite:")


def test_the_pairs_that_measure_the_checker_still_fit_the_bank():
    kinds = Counter(pair.kind for pair in rewrite_checker.pairs())
    assert sorted(kinds.values()) == [16, 24, 40]


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        (None, "Name one in `sheet`. Such a key goes in --layout"),
        ("2026", "Give a mapping to --layout"),
        ("{shet: 2026}", "Did you mean `sheet`?"),
        ("{sheet: 2026, header: [[]]}", "--layout:1: "),
        ("{sheet: 2026", "--layout:1: not valid YAML"),
    ],
)
def test_a_layout_says_how_to_read_the_file(tmp_path, layout, words):
    book = openpyxl.Workbook()
    for year in ("2025", "2026"):
        for cell in ("text", f"In {year}."):
            (book[year] if year in book else book.create_sheet(year)).append([cell])
    book.save(path := tmp_path / "in.xlsx")
    (row,) = read_scenario_file(path, "text", [], "{sheet: 2026}")
    assert row.fields["text"] == "In 2026."
    with pytest.raises(InputError, match=re.escape(words)):
        read_scenario_file(path, "text", [], layout)
