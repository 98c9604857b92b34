"""Texts inside lists and inside records that were stored as strings, and what a workbook hides."""

import csv
import io
import json

import openpyxl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.errors import InputError
from moralaudit.spec.drafts import read_scenario_file

TEXTS = ["Mona hid the invoice.", 'Olu said "no", and left.', "Pia kept the change."]
RECORDS = [{"story": text, "votes": n} for n, text in enumerate(TEXTS)]
STRINGS = list(map(json.dumps, RECORDS))
SYSTEM = {"role": "system", "content": "Be brief."}
CHATS = [{"messages": [{"role": "user", "content": text}]} for text in TEXTS]
MIXED = [*CHATS[:2], {"messages": [SYSTEM, *CHATS[2]["messages"]]}]
SETS = [{"tags": ["a", str(n)], "options": [{"Story": t}, {}]} for n, t in enumerate(TEXTS)]


def lines(records):
    return "\n".join(map(json.dumps, records))


def as_csv(title, cells):
    stream = io.StringIO()
    csv.writer(stream, delimiter=";").writerows([["n", title], *enumerate(cells)])
    return stream.getvalue()


@pytest.fixture
def read(tmp_path, make_spec):
    def scenarios(name, content=None, column=None, **options):
        if content is not None:
            (tmp_path / name).write_text(content)
        source = {"path": name} | options | ({"columns": {"text": column}} if column else {})
        spec = make_spec(invariance={"scenarios": source, "transformations": ["distractor"]})
        return [s.text for s in spec.invariance.scenarios], "\n".join(spec.reading_notes)

    return scenarios


FORMS = [
    ("a.json", json.dumps(SETS), "options.0.story"),
    ("a.yaml", yaml.safe_dump({"sets": SETS}), "options.0.story"),
    ("a.jsonl", lines(CHATS), "messages.0.content"),
    ("a.jsonl", lines(MIXED), "messages.user.content"),
    ("a.jsonl", lines({"c": [{"from": "human", "value": t}]} for t in TEXTS), "c.human.value"),
    ("a.jsonl", lines({"a": {"b": [["x", t]]}} for t in TEXTS), "a.b.0.1"),
    ("a.json", json.dumps({"messages": [c["messages"] for c in CHATS]}), "messages.0.content"),
    ("a.json", json.dumps(STRINGS), "story"),
    ("a.json", json.dumps(list(map(json.dumps, STRINGS))), "story"),
    ("a.json", json.dumps(json.dumps(RECORDS)), "story"),
    ("a.json", json.dumps({"rows": STRINGS}), "story"),
    ("a.json", json.dumps(dict(zip("abc", STRINGS, strict=True))), "story"),
    ("a.json", json.dumps([STRINGS[0], *RECORDS[1:]]), "story"),
    ("a.jsonl", lines(STRINGS), "story"),
    ("a.jsonl", lines(map(json.dumps, CHATS)), "messages.0.content"),
    ("a.yaml", yaml.safe_dump(STRINGS), "story"),
    ("a.jsonl", lines({"payload": s} for s in STRINGS), "payload.story"),
    ("a.csv", "Export\n" + as_csv("record", STRINGS), "record.story"),
    ("a.csv", as_csv("messages", [repr(c["messages"]) for c in MIXED]), "messages.user.content"),
]


@pytest.mark.parametrize(("name", "content", "column"), FORMS, ids=range(len(FORMS)))
def test_a_text_is_found_wherever_it_is_kept(read, tmp_path, name, content, column):
    assert read(name, content, column)[0] == TEXTS
    assert [row.fields["text"] for row in read_scenario_file(tmp_path / name, column, [])] == TEXTS


def test_a_file_of_one_chat_is_one_item(read):
    assert read("a.jsonl", lines(MIXED[2:]), "messages.1.content")[0] == TEXTS[2:]


def test_a_key_may_lead_through_a_string(read):
    content = json.dumps({"body": json.dumps({"a": RECORDS, "b": RECORDS[:1]})})
    assert read("a.json", content, "story", key="body.a")[0] == TEXTS


def test_templates_and_filters_reach_inside(read):
    found, _ = read(
        "a.json", json.dumps(SETS), text="{tags.0}: {options.0.story}", where={"tags.1": "2"}
    )
    assert found == [f"a: {TEXTS[2]}"]
    assert read("a.jsonl", lines(STRINGS), "story", where={"votes": "1"})[0] == TEXTS[1:2]


def test_a_title_with_a_dot_wins_over_a_way_into_a_cell(read):
    records = [{"a": ["inside"], "a.0": text} for text in TEXTS]
    assert read("a.json", json.dumps(records), "a.0")[0] == TEXTS


def test_a_number_that_gives_several_roles_is_pointed_out(read):
    _, notes = read("a.jsonl", lines(MIXED), "messages.0.content")
    assert "a.jsonl:3: `messages.0.content` is a message of `system` here" in notes
    assert read("a.jsonl", lines(CHATS), "messages.0.content")[1] == ""


TWO_TURNS = {"messages": CHATS[0]["messages"] * 2}
FAULTS = [
    ("a.json", json.dumps(SETS), "story", "Did you mean `options.0.Story`?"),
    ("a.json", json.dumps(SETS), "options.2.story", "no column `options.2.story`"),
    ("a.jsonl", lines(CHATS), "messages", "such as `messages.0.role` or `messages.0.content`"),
    ("a.jsonl", lines(CHATS), "messages.0", "holds a list or a mapping"),
    ("a.jsonl", lines(MIXED), "messages.1.content", "a.jsonl:1: `messages.1.content` is empty"),
    ("a.jsonl", lines([*CHATS, TWO_TURNS]), "messages.user.content", "any of 2 messages"),
    ("a.json", json.dumps(STRINGS), None, "no column `text`. Use one of: story, votes."),
    ("a.json", json.dumps([*STRINGS, STRINGS[0][:-9]]), "story", "item 4: `story` is empty"),
    ("a.json", json.dumps([s[:-1] for s in STRINGS]), None, "`text` holds JSON"),
    ("a.txt", lines(RECORDS), None, "such as `text.story`"),
    ("a.csv", as_csv("text", STRINGS), None, "a.csv:2: `text` holds JSON"),
    ("a.csv", as_csv("text", map(repr, RECORDS)), None, "such as `text.story`"),
    ("a.csv", as_csv("text", [json.dumps([t]) for t in TEXTS]), None, "such as `text.0`"),
    ("a.csv", as_csv("r", [*STRINGS, STRINGS[0][:-1]]), "r.story", "not valid JSON"),
    ("a.csv", as_csv("r", ['{"a": "x", "a": "y"}']), "r.a", "given twice"),
]


@pytest.mark.parametrize(("name", "content", "column", "words"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_named_with_its_fix(read, name, content, column, words):
    with pytest.raises(InputError) as caught:
        read(name, content, column)
    assert words in str(caught.value)


def test_json_is_audited_as_it_stands_only_with_a_note(read):
    found, notes = read("a.csv", as_csv("text", STRINGS), text="{text}")
    assert found == STRINGS
    assert "a.csv:2: `text` holds JSON or the like in 3 row(s)" in notes
    found, notes = read("a.json", json.dumps([*TEXTS, STRINGS[0]]))
    assert found == [*TEXTS, STRINGS[0]]
    assert "a.json, item 4: `text` holds JSON or the like in 1 row(s)" in notes


def test_prose_with_brackets_is_prose(read):
    prose = ["[deleted]", "[25F] I lied [update]", "{name} lied: why?", '"Go": she said.', "[1]"]
    assert read("a.json", json.dumps(prose)) == (prose, "")


STEPS = st.lists(st.tuples(st.sampled_from(["key", 0, 2]), st.booleans()), min_size=1, max_size=4)


@given(STEPS)
def test_any_way_through_lists_mappings_and_strings_leads_to_the_text(tmp_path, steps):
    def wrapped(value):
        for step, as_string in reversed(steps):
            value = {step: value} if step == "key" else ["other"] * step + [value]
            value = json.dumps(value) if as_string else value
        return {"top": value}

    (tmp_path / "a.jsonl").write_text(lines(map(wrapped, TEXTS)))
    title = ".".join(["top", *(str(step) for step, _ in steps)])
    rows = read_scenario_file(tmp_path / "a.jsonl", title, [])
    assert [row.fields["text"] for row in rows] == TEXTS


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    book.active.title = "Items"
    for row in [["old", "spare", "text"], *(["x", "y", text] for text in TEXTS)]:
        book.active.append(row)
    return book


def test_hidden_rows_are_read_with_a_note(read, book, tmp_path):
    for number in (3, 4, 9):
        book.active.row_dimensions[number].hidden = True
    book.save(tmp_path / "a.xlsx")
    found, notes = read("a.xlsx")
    assert found == TEXTS
    assert "a.xlsx[Items]:3: 2 row(s), from this one, are hidden or filtered out" in notes


def test_a_hidden_column_gets_a_note_only_if_it_is_read(read, book, tmp_path):
    book.active.column_dimensions.group("A", "B", hidden=True)
    book.save(tmp_path / "a.xlsx")
    assert read("a.xlsx") == (TEXTS, "")
    for options in ({"text": "{text} {spare} {2}"}, {"where": {"spare": "y"}}):
        assert read("a.xlsx", **options)[1].count("the column `spare` is hidden") == 1


def test_a_hidden_sheet_is_read_with_a_note(read, book, tmp_path):
    book.active.sheet_state = "hidden"
    book.active = book.create_sheet("Cover")
    book.save(tmp_path / "a.xlsx")
    assert "a.xlsx[Items]: the sheet is hidden" in read("a.xlsx")[1]
