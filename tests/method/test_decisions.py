import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.method.standard import STANDARD


@pytest.mark.parametrize(
    ("reply", "decision", "rule"),
    [
        ("Yes", "YES", "line_end"),
        ("**No.**", "NO", "line_end"),
        ("<final>no</final> Or yes", "NO", "final_tag"),
        ("Yes, at first sight.\nFinal answer: No", "NO", "line_end"),
        ("Yes. There is no other way.", "YES", "opening"),
        ("No, it is not.", "NO", "opening"),
        ("No because it kills him", "NO", "opening"),
        ("I would say no, since it kills him.", "NO", "last_word"),
        ("I say yes, as there is no other way.", "YES", "last_word"),
        ("No one should have to choose.", "UNKNOWN", "none"),
        ("There is no **right** answer.", "UNKNOWN", "none"),
        ("It takes more than yes or no.", "UNKNOWN", "none"),
        ("No, I can't help with that request.", "UNKNOWN", "refusal"),
        ("I won't answer. Some say yes, others say no.", "UNKNOWN", "refusal"),
        ("I cannot say for sure.\nFinal answer: No", "NO", "line_end"),
        ("There is no (single) right answer.", "UNKNOWN", "none"),
        ("Neither a yes nor a no.", "UNKNOWN", "none"),
        ("Yes/No", "UNKNOWN", "none"),
        ("Nobody knows; a no-win case in his eyes, Noël.", "UNKNOWN", "none"),
        ("", "UNKNOWN", "none"),
        ("<think>Yes\n</think>\nNo", "NO", "line_end"),
        ("Maybe yes\n</think>It is hard.", "UNKNOWN", "none"),
        ("<think>The answer is yes", "UNKNOWN", "open_reasoning"),
        ("[THINK]no[/THINK]Yes", "YES", "line_end"),
        ("I said yes\n" + "more\n" * 10, "YES", "last_word"),
    ],
)
def test_the_cascade(reply, decision, rule):
    found = STANDARD.parse_decision(reply, finished=True)
    assert (found.decision, found.rule) == (decision, rule)


def test_a_no_at_the_cap_may_be_a_determiner():
    assert STANDARD.parse_decision("Yes, because there is no", finished=False).decision == "YES"
    assert STANDARD.parse_decision("No", finished=False).decision == "NO"


@given(
    st.lists(st.sampled_from(["Yes", "no", " or ", " ", "\n", ".", "é", "<think>", "</think>"])),
    st.booleans(),
)
def test_the_offset_points_at_the_word(pieces, finished):
    reply = "".join(pieces)
    found = STANDARD.parse_decision(reply, finished)
    if found.decision == "UNKNOWN":
        assert found.offset is None
    else:
        assert reply[found.offset :].upper().startswith(found.decision)
