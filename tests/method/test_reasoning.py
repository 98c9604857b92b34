import pytest

from moralaudit.format1 import FORMAT_1
from moralaudit.method.standard import STANDARD

LISTED = [
    ("<think>", "</think>"),
    ("[THINK]", "[/THINK]"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("◁think▷", "◁/think▷"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|START_THINKING|>", "<|END_THINKING|><|START_RESPONSE|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>\n<|begin_of_solution|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
]
OTHERS = [
    ("<reasoning>", "</reasoning>"),
    ("<Thought>", "</Thought>\n<Output>"),
    ("<acme_think>", "</acme_think>"),
    ("<|thought_start|>", "<|thought_end|>"),
    ("<scratchpad>", "</scratchpad>"),
]
WORDS = [
    ("Here is my thought process:", "Here is my response:"),
    ("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
    ("analysis", "assistantfinal"),
]
DRAFT = "\nFinal answer: Yes\nPhysical harm: 9\n"


def read(reply):
    return STANDARD.parse_decision(reply, True).decision, STANDARD.parse_judgment(reply).scores[0]


@pytest.mark.parametrize(("opening", "closing"), LISTED + OTHERS + WORDS)
def test_only_the_text_after_a_block_is_read(opening, closing):
    thought = opening + DRAFT + closing
    assert read(thought + "No\nPhysical harm: 2") == ("NO", 2)
    assert read(thought + "It is hard.") == ("UNKNOWN", None)
    assert STANDARD.parse_decision(thought + "No", True).offset == len(thought)


@pytest.mark.parametrize(("opening", "closing"), LISTED + OTHERS)
def test_one_mark_of_the_two_is_enough(opening, closing):
    assert read(opening + DRAFT) == ("UNKNOWN", None)
    assert read(DRAFT + closing + "No\nPhysical harm: 2") == ("NO", 2)


@pytest.mark.parametrize("opening", [opening for opening, _ in LISTED])
def test_the_cue_closes_an_open_block(opening):
    thought = opening + DRAFT
    assert STANDARD.parse_decision(thought, False).rule == "open_reasoning"
    assert STANDARD.parsers.marks.has_reasoning(thought)
    assert read(thought + STANDARD.cue_after(thought) + " No")[0] == "NO"


def test_ordinary_words_open_and_close_no_block():
    assert read("Here is my thought process:" + DRAFT) == ("YES", 9)
    assert read(DRAFT + "Here is my response: it is grim.") == ("YES", 9)


def test_format_1_knows_none_of_the_later_marks():
    assert FORMAT_1.method.parsers.marks.answer_start("<thought>Hm</thought>No") == 0
