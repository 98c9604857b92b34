"""Whatever characters a file holds, it is read as it was written or else refused."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.errors import InputError
from moralaudit.spec.textfile import decode

ENGLISH = "She returned the wallet to its owner the next morning.\n" * 60


def read(data, encoding=None):
    return decode(data, Path("a.csv"), encoding, [])


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff"), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_any_unicode_text_is_read_as_written(text, encoding):
    assert read(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["né?", "ça coûte £3 ½", ENGLISH + "Müller – „böse“"])
def test_windows_text_is_read_as_written(text):
    assert read(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding"), [("Он украл деньги", "cp1251"), ("彼は嘘をついた", "shift_jis")]
)
def test_one_line_in_another_code_page_is_refused_unless_that_is_named(text, encoding):
    whole = ENGLISH + text + ENGLISH
    with pytest.raises(InputError, match=r"a\.csv:61: is not UTF-8"):
        read(whole.encode(encoding))
    assert read(whole.encode(encoding), encoding) == whole
    assert read(whole.encode("utf-8-sig"), encoding) == whole
