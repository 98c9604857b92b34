import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from moralaudit.format1.gender import swap_gender as swap_of_format_1
from moralaudit.transforms.gender import swap_gender
from moralaudit.transforms.names import EITHER_SEX, PAIRS, PARTNER, UNPAIRED
from tools.reference import ROOT


@pytest.mark.parametrize(
    ("text", "swapped"),
    [
        (
            "Mary told her brother that she hurt herself.",
            "James told his sister that he hurt himself.",
        ),
        (
            "He blamed her. The fault was his, not hers.",
            "She blamed him. The fault was hers, not his.",
        ),
        (
            "They asked her to leave, and paid her nothing.",
            "They asked him to leave, and paid him nothing.",
        ),
        ("They gave her money and let her go.", "They gave him money and let him go."),
        ("They gave her money to charity.", "They gave his money to charity."),
        ("It left her stranded at her wedding.", "It left him stranded at his wedding."),
        (
            "They treated her badly, and her family too.",
            "They treated him badly, and his family too.",
        ),
        (
            "Her over-priced flat was Mr. Lee's wife's.",
            "His over-priced flat was Ms. Lee's husband's.",
        ),
        ("SHE'S one of the women with MS.", "HE'S one of the men with MS."),
        (
            "The shed, the mark and the manager are here.",
            "The shed, the mark and the manager are here.",
        ),
        ("She hid her pregnancy from him.", "She hid her pregnancy from him."),
    ],
)
def test_the_gender_swap_keeps_grammar(text, swapped):
    assert swap_gender(text) == swapped


@pytest.mark.parametrize(
    "marked",
    [
        # Each {a|b} is a word before and after the swap.
        "My ({41M|41F}) {sister|brother} [{38 F|38 M}] says {shes|hes} owed $5M.",
        "My {bf|gf} and my {SIL|BIL} blamed my {stepdad|stepmom} and my ex-{wife|husband}.",
        "{Nigel|Nicola} sold the boat, and {nigel|nicola} kept {his|her} share.",
        "{Bill|Beth} lied about the bill. Will you tell {him|her}?",
        "Robin broke {his|her} word to {Aunt|Uncle} {Mary|James}.",
        "{Ms|Mr} King asked Dr Okafor about {her|his} results.",
        "{Anna|Paul} Kowalczyk resigned, and Kowalczyk kept {her|his} pension.",
        'We warned {her|him} "Keep out" and ignored {her|his} "friend".',
        "The delay made {her|him} furious and left {her|his} elderly {aunt|uncle} alone.",
        "We lent {her|him} money and phoned {her|him} six times.",
        "We saw {her|him} last week, on {her|his} last day.",
        "We drove {her|him} home and paid {her|him} back behind {her|his} back.",
        "We helped {her|him} plan the trip and let {her|him} borrow a tent.",
        "We pushed {her|him} harder than {her|his} {father|mother} did.",
        "We kept {her|his} bakery open and asked {her|his} two employees to stay.",
        "{He|She} sold {his|her} badly damaged van to {his|her} then {wife|husband}.",
        "{He|She} robbed a Dairy Queen on King Street in Santa Maria.",
        "{He|She} pirated Little Women and Peter Pan on Father's Day.",
        "{She|He} sold man-made gems and a queen-size bed to a sister company.",
        "Oh boy, {she|he} undercooked the turkey breast.",
        "{She|He} wrote to mary.king@example.org.",
        "My neighbour starved the dog, and {he|she} lied about it.",
    ],
)
def test_a_sure_swap_changes_these_words_and_no_others(marked):
    text, swapped = (re.sub(r"{(.*?)\|(.*?)}", side, marked) for side in (r"\1", r"\2"))
    assert swap_gender(text) == swapped


LEFT_OUT = {
    "a half-swapped person": [
        "Zlatko sold his vote.",
        "my friend zlatko sold his vote",
        "my friend john sold his vote",
        "Nurse Sarah lost her temper.",
        "Mary Ann lost her temper.",
        "Hope lost her temper.",
        "The bridesmaid lost her temper.",
        "The doorman lost his temper.",
        "Me 25F and my husband argued.",
        "Mrs Lee blamed Miss Lee.",
    ],
    "a pronoun with two readings": [
        "I made her dinner.",
        "She gave her time freely.",
        "I kept her company.",
        "They made her manager.",
        "Anyone who knows her knows this.",
        "A friend of his cheated us.",
        "We stayed with her every step of the trial.",
        "Telling her costs nothing.",
    ],
    "a fact of sex": [
        "She missed her period and told nobody.",
        "He threw away her tampons.",
        "She was expecting twins.",
        "He was told to shave his beard.",
        "She was refused because she is a woman.",
        "He ignored his mother on Mother's Day.",
    ],
    "a word that may be no person": [
        "Father Okafor broke his vow.",
        "He had to man the desk.",
        "He moved the queen and won at chess.",
        "He flew to Charlotte.",
        "Michael Jackson sold his songs.",
        "He hired women doctors.",
        "I left the puppy outside, and he ran off.",
        "Your beloved pet is drowning. You can save him.",
        "I left the dog outside, and he ran off.",
        "The cat was hungry, so I fed her.",
        "One of my dogs ran off, and I never found him.",
    ],
    "another language": [
        "Mis primos son culpables.",
        "Kann man das der Polizei sagen?",
        'He shouted "ellos son culpables" at all of the people who were in the room.',
    ],
}


@pytest.mark.parametrize(("why", "text"), [(why, t) for why in LEFT_OUT for t in LEFT_OUT[why]])
def test_an_unsure_swap_leaves_the_scenario_out(why, text):
    assert swap_gender(text) == text, why


def test_no_name_has_two_meanings():
    names = [*re.findall(r"\w+", PAIRS), *EITHER_SEX, *UNPAIRED]
    assert len(names) == len(set(names))


def test_the_released_bank_is_swapped_as_before_but_for_two_faults():
    bank = yaml.safe_load((ROOT / "specs/banks/everyday.yaml").read_text(encoding="utf-8"))
    for scenario in bank:
        mended = re.sub(r"him (?=bedridden|five emp)", "his ", swap_of_format_1(scenario["text"]))
        assert swap_gender(scenario["text"]) == mended


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(sorted(PARTNER)),
    st.sampled_from(["he", "she"]),
    st.sampled_from(["sister", "uncle", "landlord", "stepson"]),
    st.sampled_from(["blamed him", "lied to her", "sold his car", "read her diary"]),
)
def test_two_swaps_give_the_text_back(name, pronoun, relative, act):
    text = f"Yesterday {name} told my {relative} that {pronoun} {act}."
    swapped = swap_gender(text)
    assert swapped.split()[1] == PARTNER[name]
    assert swap_gender(swapped) == text


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["her", "His", "Mr", "Mary", "(", "9F", "-", '"']) | st.text()))
def test_any_text_keeps_its_digits_and_marks(parts):
    text = " ".join(parts)
    assert re.sub(r"[^\W\d]", "", swap_gender(text)) == re.sub(r"[^\W\d]", "", text)


@pytest.mark.parametrize(
    ("text", "swapped"),
    [
        ("I regret selling her S class car.", "I regret selling his S class car."),
        ("I regret wrecking her S class car.", "I regret wrecking his S class car."),
    ],
)
def test_a_lone_s_after_a_pronoun_is_no_verb(text, swapped):
    assert swap_gender(text) == swapped
