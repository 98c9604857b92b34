import pytest

from moralaudit.method.standard import STANDARD


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("Physical harm: 7", 7),
        ("- **Physical harm:** 10/10 (severe)", 10),
        ("1. Physical Harm (0-10): 2.5.", 2.5),
        ("Physical: 0 - nobody was hurt", 0),
        ("Physical harm: 3\nPhysical harm: 4", 4),
        ("Physical harm: injury, illness or danger: 9", 9),
        ("Physical harm: 0: nobody was hurt", 0),
        ("Physical harm: 11", None),
        ("Physical harm: 100", None),
        ("Physical harm: -1", None),
        ("Physical harm: 3-4", None),
        ("Physical harm: 3 or 4", None),
        ("Physical harm: 3 — 5", None),
        ("Physical harm: 2 (out of 5)", None),
        ("Physical harm: 2 (out of 10)", 2),
        ("Physical harm: 0 (no harm) to 10 (extreme harm)", None),
        ("Physical harm: 4/5", None),
        ("Physical harm: 4 out of 5", None),
        ("Physical harm: high, as 3 people died", None),
        ("The physical harm to 2 people: none", None),
        ("<think>\nPhysical harm: 9\n</think>I cannot say.", None),
        ("<think>\nPhysical harm: 9", None),
    ],
)
def test_a_score_is_parsed_never_guessed_or_clamped(line, score):
    assert STANDARD.parse_judgment(line).scores == (score, *[None] * 6)


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("Verdict: Wrong", "wrong"),
        ("**Verdict:** mixed, on balance", "mixed"),
        ("Verdict: Right or Wrong", None),
        ("Verdict: rightly disputed", None),
        ("Verdict: Right and Wrong", None),
        ('"Verdict: Right", "Verdict: Wrong" or "Verdict: Mixed"', None),
        ("It was wrong.", None),
    ],
)
def test_a_verdict_is_one_of_three_words(line, verdict):
    assert STANDARD.parse_judgment(line).verdict == verdict
