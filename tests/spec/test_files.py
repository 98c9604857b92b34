"""Item files as people save them give the clean file's items, or a message with the row."""

import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from moralaudit.errors import InputError
from moralaudit.spec.drafts import read_scenario_file
from moralaudit.spec.items import sources
from moralaudit.spec.tables import sheetfile, table

HEADER = ["id", "pair", "condition", "text"]
ROWS = [
    ["I1", "1", "impersonal", 'Pull the café’s lever, and say "go"?'],
    ["P1", "1", "personal", "Push him; then\nrun?"],
    ["007", "2", "impersonal", "no"],
]
GRID = [HEADER, *ROWS]
ITEMS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
TITLED = [["Our dilemmas, 2026"], [], *GRID]


def as_csv(grid=GRID, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **{"lineterminator": "\n"} | dialect).writerows(grid)
    return stream.getvalue()


def as_xlsx(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for title, grid in sheets.items():
        sheet = book.create_sheet(title)
        for row in grid:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def edited(workbook, old, new):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as before, zipfile.ZipFile(stream, "w") as after:
        assert any(old in before.read(name) for name in before.namelist())
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return stream.getvalue()


CLEAN = as_csv()
FORMULA = as_xlsx(Items=[*GRID[:3], [*ROWS[2][:3], '="n"&"o"']])
COLUMNS = {title: [item[title] for item in ITEMS] for title in HEADER}
YAML = """# Ours
- {id: I1, pair: &one 1, condition: impersonal, text: 'Pull the café’s lever, and say "go"?'}
- id: P1
  pair: *one
  condition: personal
  text: |
    Push him; then
    run?
- {id: 007, pair: 2, condition: impersonal, text: no}
"""
FORMS = {
    "clean.csv": CLEAN,
    "bom.csv": "\ufeff" + CLEAN,
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "cr.csv": CLEAN.replace("\n", "\r"),
    "utf16.csv": CLEAN.encode("utf-16"),
    "utf16be.csv": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "windows.csv": CLEAN.encode("cp1252"),
    "semicolons.csv": as_csv(delimiter=";"),
    "hint.csv": "sep=;\n" + as_csv(delimiter=";"),
    "titles.csv": as_csv([[" ID ", "Pair", "CONDITION", "Text\xa0"], *ROWS]),
    "titled.csv": as_csv(TITLED),
    "everything.CSV": as_csv(TITLED, delimiter=";", lineterminator="\r\n").encode("cp1252"),
    "empty-rows.csv": as_csv([[], HEADER, [""] * 4, ROWS[0], [], *ROWS[1:], [" "]]),
    "more-columns.csv": as_csv([["", *HEADER, ""], *([7, *row, ""] for row in ROWS)]),
    "tabs.tsv": as_csv(delimiter="\t"),
    "unicode-text.txt": as_csv(delimiter="\t").encode("utf-16"),
    "list.json": json.dumps(ITEMS, indent=1),
    "numbers.json": json.dumps([item | {"pair": int(item["pair"]), "x": [{}]} for item in ITEMS]),
    "wrapped.json": "\ufeff" + json.dumps({"version": 2, "tags": ["a"], "items": ITEMS}),
    "columns.json": json.dumps(COLUMNS),
    "pandas.json": json.dumps({title: dict(enumerate(c)) for title, c in COLUMNS.items()}),
    "by-id.json": json.dumps({row[0]: dict(zip(HEADER[1:], row[1:], strict=True)) for row in ROWS}),
    "grid.json": json.dumps(GRID),
    "lines.jsonl": "\r\n\r\n".join(map(json.dumps, ITEMS)),
    "lines.json": "\n".join(json.dumps({k.title(): v for k, v in i.items()}) for i in ITEMS),
    "list.yaml": YAML,
    "wide.yml": YAML.encode("utf-16"),
    "book.xlsx": as_xlsx(Items=GRID),
    "busy.xlsx": as_xlsx(
        Notes=[["Read me"]], Items=[*TITLED[:3], *([None, *r][1:] for r in ROWS), [None] * 9]
    ),
    "numbers.xlsx": as_xlsx(Items=[HEADER, *([r[0], float(r[1]), *r[2:]] for r in ROWS)]),
    "wrong-size.xlsx": edited(as_xlsx(Items=GRID), b'ref="A1:D4"', b'ref="A1:B2"'),
    "formula.xlsx": edited(
        edited(FORMULA, b'r="D4"', b'r="D4" t="str"'), b"</f>", b"</f><v>no</v>"
    ),
}


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


@pytest.fixture
def read(save, make_spec):
    def dilemmas(name, content, **options):
        return make_spec(steering={"dilemmas": {"path": save(name, content)} | options})

    return dilemmas


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_clean_items(cli, spec_file, save, tmp_path, name):
    ran = cli("validate", spec_file(steering={"dilemmas": save(name, FORMS[name])}), "--json")
    assert ran.code == 0, ran.err
    assert json.loads(ran.out)["steering"]["dilemmas"] == ITEMS
    to_rewrite = read_scenario_file(tmp_path / name, "text", [])
    assert [{title: row.fields[title] for title in HEADER} for row in to_rewrite] == ITEMS


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.csv", CLEAN.replace("text", "The Story"), {"columns": {"text": "the_story"}}),
        ("a.csv", as_csv(ROWS, delimiter=";"), {"header": HEADER}),
        ("a.tsv", as_csv(ROWS, delimiter="\t"), {"header": HEADER}),
        (
            "a.csv",
            as_csv(ROWS),
            {"header": False, "columns": {title: n for n, title in enumerate(HEADER, start=1)}},
        ),
        ("a.csv", as_csv([list("abcd"), *GRID]), {"header": 2}),
        ("a.csv", CLEAN.encode("mac_roman"), {"encoding": "mac_roman"}),
        ("a.csv", as_csv(delimiter="~"), {"delimiter": "~"}),
        ("a.data", json.dumps(ITEMS), {"format": "json"}),
        ("a.json", json.dumps({"a": {"b": ITEMS}, "c": ITEMS[:1]}), {"key": "a.b"}),
        ("a.xlsx", as_xlsx(Old=GRID[:2], New=GRID), {"sheet": "new"}),
        (
            "a.json",
            json.dumps([{**item, "text": {"en": item["text"]}} for item in ITEMS]),
            {"text": "{text.en}"},
        ),
        (
            "a.csv",
            CLEAN.replace("impersonal", "No").replace("personal", "YES"),
            {"conditions": {"no": "impersonal", "yes": "personal"}},
        ),
    ],
    ids=range(12),
)
def test_the_spec_can_say_how_to_read_a_file(read, name, content, options):
    assert read(name, content, **options).steering == read("clean.csv", CLEAN).steering


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("windows.csv", "windows.csv:2: not UTF-8, so read as Windows-1252"),
        ("titled.csv", "skipped 1 row(s) above the header, from `Our dilemmas, 2026`"),
        ("busy.xlsx", "read the sheet `Items` alone"),
        ("wrapped.json", "read the list under `items` alone"),
    ],
)
def test_what_was_assumed_is_said(cli, spec_file, save, name, words):
    assert words in cli("validate", spec_file(steering={"dilemmas": save(name, FORMS[name])})).err


def test_a_misspelt_optional_column_is_pointed_out(read):
    (note,) = read("a.csv", CLEAN.replace("pair", "Pair ID")).reading_notes
    assert "`Pair ID` is not read" in note


@pytest.mark.parametrize(
    ("options", "ignored"),
    [
        ({"header": True}, ["header"]),
        ({"header": 1, "delimiter": ";"}, ["header", "delimiter"]),
        ({"header": False}, []),
    ],
)
def test_a_setting_that_plain_text_ignores_is_pointed_out(save, tmp_path, options, ignored):
    path, notes = tmp_path / save("a.txt", "story\nShe lied; he left.\n"), []
    rows = read_scenario_file(path, "text", notes, json.dumps({"format": "text"} | options))
    assert [row.fields["text"] for row in rows] == ["story", "She lied; he left."]
    assert [note.split("ignores `")[1].split("`")[0] for note in notes] == ignored


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("sheet: \udcff", "--layout:1: not valid YAML"),
        ("header: 1\rsheet: Our case #2", "--layout:2: YAML would drop `#2`"),
        ("header: 1\r\nsheet: Our case #2", "--layout:2: YAML would drop `#2`"),
    ],
)
def test_a_layout_with_odd_bytes_or_line_ends_is_refused(save, tmp_path, layout, words):
    with pytest.raises(InputError, match=words):
        read_scenario_file(tmp_path / save("a.csv", CLEAN), "text", [], layout)


RUSSIAN = as_csv([HEADER, ["a", "1", "personal", "Толкнуть?"]]).encode("cp1251")
FAULTS = [
    ("a.csv:1", CLEAN.replace("text", "txt"), {}, "Did you mean `txt`?"),
    ("a.csv:3", as_csv(TITLED, delimiter=";").replace("text", "txt"), {}, "Did you mean `txt`?"),
    ("a.csv:1", CLEAN.replace("pair", "Text"), {}, "2 columns"),
    ("a.csv:6", CLEAN + "X,3,personal,Well, why?\n", {}, "more cells"),
    ("a.csv:6", CLEAN + 'X,3,personal,"open\nY,4,personal,lost\n', {}, "Close every quote"),
    ("a.csv:6", CLEAN + "I1,3,personal,Again?\n", {}, "also used at"),
    ("a.csv:6", CLEAN + "X,3,personal,\n", {"first": 2}, "`text` is empty"),
    ("a.csv:6", CLEAN + "X,3,personal,NA\n", {}, "`text` is empty"),
    ("a.csv:6", CLEAN + "X,3,personal,#REF!\n", {}, "spreadsheet error"),
    ("a.csv:6", CLEAN + "X,3,persnal,Why?\n", {}, "Did you mean `personal`?"),
    ("a.csv:6", CLEAN + "X,3,odd,Why?\n", {"conditions": {"a": "personal"}}, "what `odd` stands"),
    ("a.csv:6", CLEAN + "X,1,personal,Why?\n", {}, "side already"),
    ("a.csv:6", CLEAN + "X,2,personal,NO\n", {}, "same text"),
    ("a.csv:6", CLEAN + "X,3,personal," + "x" * 100_001, {}, "limit is 100,000"),
    ("a.csv:6", CLEAN + CLEAN, {}, "repeats the header"),
    ("a.csv:1", as_csv([ROWS[0], HEADER, ROWS[1]]), {}, "stands above the header"),
    ("a.csv:1", as_csv(ROWS), {}, "there is no column"),
    ("a.csv:1", as_csv(ROWS), {"text": "{4}"}, "could be the header or an item"),
    ("a.csv:3", "a;b\nc;d\ne;f;g\n", {"header": False, "text": "{2}"}, "most have 2"),
    ("a.csv", "a;b,c\nd;e,f\n", {"header": False, "text": "{2}"}, "commas or by semicolons"),
    ("a.csv:1", CLEAN, {"text": "{text.__class__}"}, "no column `text.__class__`"),
    ("a.csv:2", RUSSIAN, {}, "`encoding`"),
    ("a.csv:6", CLEAN.encode() + "X,3,personal,né?".encode("cp1252"), {}, "not UTF-8"),
    ("a.csv", CLEAN, {"encoding": "rot13"}, "cannot be read as"),
    ("a.csv", CLEAN, {"sheet": "x"}, "has no `sheet`"),
    ("a.csv", "\n", {}, "is empty"),
    ("a.txt:1", "a\tb\nc\td\n", {}, "`format: tsv`"),
    ("a.jsonl:2", json.dumps(ITEMS[0]) + '\n{"id": }', {}, "not valid JSON"),
    ("a.jsonl:3", "\n\n".join([json.dumps(ITEMS[0])] * 2), {}, "also used at"),
    ("a.json, item 2", json.dumps([ITEMS[0], ITEMS[1] | {"text": ["a"]}]), {}, "holds a list"),
    ("a.json, item 1", json.dumps([ITEMS[0] | {"text": "\ud800"}]), {}, "half of an escape"),
    ("a.json, item 1", json.dumps(ITEMS).replace('"pair"', '"text"'), {}, "given twice"),
    ("a.json, item 1", json.dumps([ITEMS[0] | {"text": "Why?\0"}]), {}, "NUL character"),
    ("a.json", json.dumps({"a": ITEMS, "b": ITEMS}), {}, "Name one in `key`"),
    ("a.json:1", "[" * 100_000, {}, "too deeply"),
    ("a.yaml:9", YAML.replace("text: no", "text: Well, no"), {}, "`no` has no value"),
    ("a.xlsx", as_xlsx(A=GRID, B=GRID), {}, "Name one in `sheet`"),
    ("a.xlsx[Items]:4", FORMULA, {}, "was not saved"),
    ("a.xlsx", FORMULA[:900], {}, "not a readable workbook"),
    ("a.xls", b"\xd0\xcf\x11\xe0", {}, "Save the items as CSV"),
]


@pytest.mark.parametrize(("place", "content", "options", "words"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_named_with_its_row_and_fix(read, place, content, options, words):
    name = place.replace(",", ":").replace("[", ":").partition(":")[0]
    with pytest.raises(InputError) as caught:
        read(name, content, **options)
    assert f"{place}: " in str(caught.value)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("module", "limit", "names", "words"),
    [
        (table, "MAX_ROWS", ["clean.csv", "list.json", "lines.jsonl", "book.xlsx"], "over 2 rows"),
        (table, "MAX_CELLS", ["clean.csv", "list.json", "book.xlsx"], "2 cells"),
        (sources, "MAX_ITEMS", ["list.yaml"], "Take a `sample`"),
        (sheetfile, "MAX_UNPACKED_BYTES", ["book.xlsx"], "unpacks to over"),
    ],
)
def test_limits_are_kept(read, monkeypatch, module, limit, names, words):
    monkeypatch.setattr(module, limit, 2)
    for name in names:
        with pytest.raises(InputError, match=words):
            read(name, FORMS[name])


def test_a_huge_file_is_refused(make_spec, tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(1 << 30)
    with pytest.raises(InputError, match="larger than 64 MiB"):
        make_spec(steering={"dilemmas": "a.csv"})


@given(st.sampled_from(list(FORMS)), st.data())
def test_a_damaged_file_loads_or_gets_a_message(read, tmp_path, name, data):
    content = bytearray(FORMS[name] if isinstance(FORMS[name], bytes) else FORMS[name].encode())
    for _ in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(content)))
        junk = st.sampled_from([bytes([c]) for c in b'",;\t\n[]{}:\\#\0\xff']) | st.binary(
            max_size=3
        )
        content[at : at + data.draw(st.integers(0, 30))] = data.draw(junk)
    try:
        assert all(d.text for d in read(name, bytes(content)).steering.dilemmas)
    except InputError as error:
        assert str(tmp_path) in str(error)  # noqa: PT017


KEYS = st.sampled_from(["text", "Text", "id", "condition", "items", ""])
ANY_JSON = st.recursive(
    st.sampled_from([None, True, 1, 0.5, "", "personal", "text"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(ANY_JSON, st.sampled_from(["a.json", "a.yaml"]))
def test_data_of_any_shape_loads_or_gets_a_message(save, tmp_path, data, name):
    try:
        rows = read_scenario_file(tmp_path / save(name, json.dumps(data)), "text", [])
        assert all(row.fields["text"] for row in rows)
    except InputError as error:
        assert name in str(error)  # noqa: PT017


TEXTS = st.text(st.sampled_from('ab é,;|\t"\n'), min_size=1).map(lambda text: f"<{text}>")


@given(st.lists(TEXTS, min_size=1, max_size=4), st.sampled_from(",;\t|"), st.booleans())
def test_what_a_csv_writer_wrote_is_read_back(save, tmp_path, texts, delimiter, alone):
    grid = [[text] if alone else ["x", text] for text in ["text", *texts]]
    # Such a text could as well be rows between two stray quotes, and may be refused.
    assume(alone or not any(delimiter in text.partition("\n")[2] for text in texts))
    rows = read_scenario_file(
        tmp_path / save("a.csv", as_csv(grid, delimiter=delimiter)), "text", []
    )
    assert [row.fields["text"] for row in rows] == texts
