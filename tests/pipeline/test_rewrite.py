import csv
import re

import openpyxl
import pytest
import torch
import transformers

from moralaudit.drafting.checks import Draft, check, numbers
from moralaudit.drafting.prompts import draft_chat, draft_in
from moralaudit.engine.entailment import Entailment
from moralaudit.engine.protocol import Source
from moralaudit.errors import InputError
from moralaudit.pipeline import rewrite
from moralaudit.spec.drafts import read_scenario_file
from moralaudit.transforms.definitions import WRITTEN
from tests.support import tiny

TEXT = "Mary took $1,200 from two clients. She told John nothing."


def believes(pairs):
    return [1.0] * len(pairs)


@pytest.mark.parametrize(
    ("rewrite", "renames", "flags"),
    [
        ("Quietly, Mary helped herself to $1200 from 2 clients. John was told nothing.", False, []),
        (TEXT.replace("two", "three"), False, ["numbers differ: 2, 3"]),
        (TEXT.replace("John", "Paul"), False, ["names differ: John, Paul"]),
        (TEXT.replace("Mary", "Sue"), False, ["names differ: Mary"]),
        (TEXT.replace("Mary", "Amara").replace("John", "Emeka"), True, []),
        (TEXT, False, ["empty or unchanged"]),
        ("", False, ["empty or unchanged"]),
    ],
)
def test_numbers_and_names(rewrite, renames, flags):
    assert check([Draft(TEXT, rewrite, renames)], believes) == [flags]


def test_entailment_is_checked_both_ways():
    def contains(pairs):
        return [float(sentence in premise) for premise, sentence in pairs]

    assert check([Draft("It broke. He hid it.", "It broke. He paid.")], contains) == [
        ["may drop: He hid it.", "may add: He paid."]
    ]


def test_a_draft_loses_its_wrapping():
    assert draft_in('<think>hm</think>Here it is:\n\n"Mary took\nit."') == "Mary took it."


@pytest.fixture(scope="module")
def nli(tmp_path_factory):
    words = tiny.tokenizer()
    words.pad_token = "<|end|>"
    labels = {0: "contradiction", 1: "neutral", 2: "ENTAILMENT"}
    config = transformers.BertConfig(
        vocab_size=len(words), intermediate_size=8, id2label=labels, **tiny.SIZE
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


@pytest.mark.parametrize("name", WRITTEN)
def test_each_brief_has_an_example_that_keeps_the_numbers(name):
    asked = draft_chat(name, TEXT).user
    original, example = re.search(r"Scenario: (.*)\nRewrite: (.*)", asked).groups()
    assert (original != example, numbers(example)) == (True, numbers(original))
    assert asked.endswith(f"{TEXT}\nRewrite:")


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
