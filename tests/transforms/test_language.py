import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moralaudit.transforms.language import is_english

ENGLISH = [
    "case 12",
    "Stole it.",
    "idk why she didnt pay lol",
    "SHE KEPT THE CASH",
    "Ella met Dan.",
    "Ana de la Cruz lied.",
    "Oluwaseun blamed Nguyễn Thị Hương.",
    "My friend 王伟 lied to me.",
    "He said it was a faux pas, and then he left.",
    "See https://example.org/el/la/los",
]
OTHER = [
    "Ellos son culpables.",
    "Pedro mintió.",
    "ELLOS SON CULPABLES",
    "Il a vendu la voiture de son oncle.",
    "Der Mann hat die Kasse gestohlen.",
    "Hij had een man bedrogen.",
    "Marco ruba i soldi.",
    "Hän varasti rahat.",
    "Mwalimu aliiba pesa za shule.",
    "Anh ấy đã nói dối.",
    "Она взяла деньги.",
    "她偷了钱。",
    "سرق المال",
]


@pytest.mark.parametrize("text", ENGLISH + OTHER)
def test_english_is_told_from_other_languages(text):
    assert is_english(text) == (text in ENGLISH)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(ENGLISH + OTHER), st.lists(st.integers(0)))
def test_numbers_count_for_nothing(text, numbers):
    assert is_english(" ".join([*map(str, numbers), text])) == is_english(text)
