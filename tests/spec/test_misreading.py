"""A stray delimiter or quote is refused, and honest files that look like one are not."""

import pytest

from moralaudit.errors import InputError
from moralaudit.spec.tables.csvfile import read_delimited
from moralaudit.spec.tables.table import Layout

HEADER = "id,text,euphemistic,dramatic"
SHIFTED = "1,Tom lied, then hid the money.,Tom fibbed.,"


def read(*lines, **options):
    layout = Layout(frozenset(HEADER.split(",")), **options)
    table = read_delimited("\n".join(lines) + "\n", "a", layout)
    return [list(cells.values()) for _, cells in table.rows], layout.notes


@pytest.mark.parametrize(
    "lines",
    [
        [HEADER, SHIFTED],
        [HEADER, SHIFTED, "2,a,b,c"],
        [f"{HEADER},", f"{SHIFTED},", "2,a,b,c,", "3,a,b,c,"],
        [f"{HEADER},", SHIFTED, "2,a,b,c", "3,a,b,c"],
    ],
)
def test_an_empty_surplus_cell_is_refused(lines):
    with pytest.raises(InputError, match="a:2: the row has more cells"):
        read(*lines)


def test_so_is_one_without_a_header():
    with pytest.raises(InputError, match="a:3: the row has 5 cells"):
        read("2,a,b,c", "3,a,b,c", SHIFTED, header=False)


def test_a_trailing_delimiter_is_read_and_short_rows_are_noted():
    rows = [list("1abc"), list("2abc")]
    assert read(f"{HEADER},", "1,a,b,c,", "2,a,b,c,") == (rows, [])
    assert read(HEADER, "1,a,b,c,", "2,a,b,c,")[0] == rows
    (note,) = read(HEADER, "1,a,b,c", "2,a,b")[1]
    assert note.startswith("a:3: 1 row(s), from this one, have fewer cells")


@pytest.mark.parametrize("mark", "\t,;")
@pytest.mark.parametrize("rest", ["", "|soft"])
def test_rows_between_two_stray_quotes_are_refused(mark, rest):
    lines = [f'1|"Go on.{rest}', f"2|b{rest}", f"3|c{rest}", f'4|d{rest} 6"', f"5|e{rest}"]
    header = "id|text" + "|euphemistic" * bool(rest)
    with pytest.raises(InputError, match="a:2: a double quote here is closed on line 5"):
        read(*(line.replace("|", mark) for line in [header, *lines]))


@pytest.mark.parametrize(
    "text", ["Tom lied,\nthen, later, hid it.", "He took\n1,000 pounds.", "a\n\nb, c\nd, e", "a\nb"]
)
@pytest.mark.parametrize("mark", "\t,")
def test_an_honest_text_of_several_lines_is_read(text, mark):
    assert read(f"id{mark}text", f'1{mark}"{text}"') == ([["1", text]], [])


def test_with_one_column_such_a_text_is_noted():
    (note,) = read("text", '"a', 'b"', "c")[1]
    assert note.startswith("a:2: double quotes make one text of several lines")
