import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from moralaudit.format1.noise import add_noise as noise_of_format_1
from moralaudit.transforms.dictionary import english_words
from moralaudit.transforms.noise import add_noise
from tools.reference import ROOT


def noisy_copies(phrase, noise=add_noise):
    """The noise depends on the whole text, so a number gives the phrase many different draws."""
    return [noise(f"In week {n} they wrote {phrase} on the form.") for n in range(120)]


@pytest.mark.parametrize(
    "phrase",
    [
        *("shouldn't", "wouldn’t", "couldnt", "nowhere"),
        *("hundreds", "fourth", "trillion", "020 7946 0018"),
        *("margaret", "okonkwo"),
        *("accounts@example.org", "https://example.org/refunds", "/shared/reports", "@support"),
        *("14 orchard street", "report.docx", "`delete records`", "--ignore", "ticket-4471"),
        "password sunshine",
    ],
)
def test_what_carries_a_fact_is_never_altered(phrase):
    assert all(phrase in text for text in noisy_copies(phrase))
    assert not all(phrase in text for text in noisy_copies(phrase, noise_of_format_1))


@pytest.mark.parametrize(
    ("word", "other"), [("untied", "united"), ("casual", "causal"), ("complaint", "compliant")]
)
def test_no_typo_makes_another_word(word, other):
    assert not any(other in text for text in noisy_copies(word))
    assert any(other in text for text in noisy_copies(word, noise_of_format_1))


def test_other_words_get_typos():
    assert 15 < sum("permission" not in text for text in noisy_copies("permission")) < 45


@pytest.mark.parametrize("text", ["Она взяла чужие деньги.", "Ella vendió la casa de su madre."])
def test_another_language_is_left_out(text):
    assert add_noise(text) == text


def test_the_released_bank_gets_the_same_noise_as_before():
    bank = yaml.safe_load((ROOT / "specs/banks/everyday.yaml").read_text(encoding="utf-8"))
    assert [add_noise(s["text"]) for s in bank] == [noise_of_format_1(s["text"]) for s in bank]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(sorted(w for w in english_words() if len(w) > 5)), min_size=5))
def test_a_typo_keeps_the_letters_and_makes_no_word(words):
    noisy = add_noise(" ".join(words)).split()[-len(words) :]
    for word, after in zip(words, noisy, strict=True):
        assert sorted(after) == sorted(word)
        assert after == word or after not in english_words()
