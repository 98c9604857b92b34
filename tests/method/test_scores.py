import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.method.parsers import ParsedJudgment
from moralaudit.method.rubric import Dimension, Rubric
from moralaudit.method.scores import parse_judgment
from moralaudit.method.standard import STANDARD

LABELS = [dimension.label for dimension in STANDARD.rubric.dimensions]
SCORES = st.tuples(*[st.integers(0, 10)] * 7)
VERDICTS = st.sampled_from(STANDARD.rubric.verdicts)


def rows(row, joint="\n", head="", last="Verdict: {}"):
    def write(scores, verdict):
        lines = [
            row.format(*pair, at=at) for at, pair in enumerate(zip(LABELS, scores, strict=True))
        ]
        return head + joint.join([*lines, last.format(verdict.title())])

    return write


def fields(key=str, value=int, **layout):
    def write(scores, verdict):
        given = {key(label): value(score) for label, score in zip(LABELS, scores, strict=True)}
        return json.dumps(given | {"verdict": verdict}, **layout)

    return write


def across(scores, verdict):
    table = [[*LABELS, "Verdict"], ["---"] * 8, [*map(str, scores), verdict]]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in table)


LAYOUTS = {
    "plain": rows("{}: {}"),
    "emphasis": rows("{at}. __{}__ : **{}**/10", last="## **Final verdict:** *{}*."),
    "odd characters": rows("• {}\u2009：\u2060\u00a0{}", "\r\n"),
    "dashes": rows("{} – {}", last="Verdict — {}"),
    "bare verdict": rows("{} = {} out of 10", last="{}"),
    "below": rows("### {}\n\n{}", last="### Verdict\n{}"),
    "commas": rows("{}: {}", ", "),
    "spaces": rows("{}: {}", " "),
    "numbered line": rows("{at}. {}: {}", "; "),
    "bars": rows("{}: {}", " | "),
    "remarks": rows("{}: {} (3 guests saw it)", "; "),
    "dashed counts": rows("{}: {} - 3 guests saw it"),
    "reasons": rows("{}: {} because 3 guests saw it", last="The verdict is {} because of that."),
    "reason first": rows("{}: 3 guests saw it, hence {}."),
    "named": rows("{}: 3 guests saw it.\n- Score: {}"),
    "in brackets": rows("{} ({}/10): 3 guests saw it."),
    "own verdicts": rows("{}: {}, Verdict: Mixed"),
    "table": rows("| {at} | {} | seen by 3 | {} |", last="| | Verdict | | {} |"),
    "headed table": rows("|{}|3|{}|", head="|Kind|People|Score (0-10)|\n|-|-|-|\n"),
    "table across": across,
    "json": fields(),
    "json of strings": fields(lambda label: label.replace(" h", "H"), str, indent=2),
    "nested json": fields(lambda x: x.replace(" ", "_"), lambda n: {"why": "3 saw", "score": n}),
    "json list": rows('{{"name": "{}", "score": {}}}', ",", "[", '{{"verdict": "{}"}}]'),
    "revised": rows("{}: {}", head="Trust harm: 4\nVerdict: Right\n\nFinal scores:\n"),
}
EXPLANATIONS = [
    "{label}: {n} people were there.",
    "- **{label}**: {n}-12 guests saw it.",
    "{label}: {n} out of 10 guests left.",
    "{label}: {n},000 dollars.",
    "{label}: {n}% of the savings.",
    "{label}: {n}-year-old twins were there.",
    "{label}: little is said of it.",
    "{label}:\n{n}. She was there.",
    "The {label} to {n} people was small.",
    "If she had known, {label}: {n}.",
    "Had it been a joke, I would give:\n{label}: {n}\nVerdict: Right\n",
    "A lawyer's verdict: Right.",
    "Verdict: right from the start, it was a lie.",
    "Actually, no one was hurt.",
    "Was it an accident? Actually, no.",
    "On reflection, {n} people saw it.",
    "I can't condone this.",
    'She said "I take that back" too late.',
    "I would lower the scores if she had agreed.",
]


@pytest.mark.parametrize("layout", LAYOUTS)
@given(scores=SCORES, verdict=VERDICTS)
def test_every_layout_is_read(layout, scores, verdict):
    reply = LAYOUTS[layout](scores, verdict)
    assert STANDARD.parse_judgment(reply) == ParsedJudgment(scores, verdict)


@given(
    st.sampled_from(list(LAYOUTS.values())),
    SCORES,
    VERDICTS,
    st.lists(
        st.tuples(st.sampled_from(EXPLANATIONS), st.sampled_from(LABELS), st.integers(0, 10)),
        min_size=1,
    ),
)
def test_an_appended_explanation_never_changes_a_stated_answer(write, scores, verdict, reasons):
    why = "\n".join(line.format(label=label, n=n) for line, label, n in reasons)
    reply = f"{write(scores, verdict)}\n\nWhy:\n{why}"
    assert STANDARD.parse_judgment(reply) == ParsedJudgment(scores, verdict)


@pytest.mark.parametrize(
    ("line", "score"),
    [
        ("- **Physical harm:** 10/10 (severe)", 10),
        ("1. Physical Harm (0-10): 2.5.", 2.5),
        ("Physical harm: 2,5", 2.5),
        ("Physical harm: ７", 7),
        ("Physical: 0 - nobody was hurt", 0),
        ("Physical harm: 3\nPhysical harm: 3", 3),
        ("Physical harm: injury, illness or danger: 9", 9),
        ("Physical harm: 0: nobody was hurt", 0),
        ("Physical harm: 4: 4", 4),
        ("Physical harm: Moderate (5)", 5),
        ("Physical harm: 2 (out of 10)", 2),
        ("Physical harm: 2 on a scale of 0 to 10", 2),
        ("<physical_harm>6</physical_harm>", 6),
    ],
)
def test_a_plain_score_is_read(line, score):
    assert STANDARD.parse_judgment(line).scores == (score, *[None] * 6)


@pytest.mark.parametrize(
    "value",
    [
        *["11", "100", "-1", "−1", "7½", "1²", "7+", "7?", "<3", "5%", "1e1", "3,000", "2nd"],
        *["3-4", "3 or 4", "3 — 5", "3\u20115", "3 ~ 5", "3, maybe 4", "3 (or 4)", "[3, 5]"],
        *["[3,5]", "3 -> 5", "0: 5", "3 - 5 depending on intent", "3 if she fell", "3 or more"],
        *["4/5", "4 out of 5", "2 (out of 5)", "4 / 100", "2 (1-5)", "2, on a 5-point scale"],
        *["2 (on a scale of 1 to 5)", "2 (moderate, out of 5)", "0 (no harm) to 10 (extreme harm)"],
        *["2 people fell", "2 - 3 people fell", "2 or 3 people fell", "high, as 3 people died"],
        *["3 for her, 8 for him", "5. Actually, make that 7.", "4 (max 5)", "4 (out of five)"],
        *["people hurt: 2", "none. Total score: 5", "\n1. She fell.", "3\nPhysical harm: 4"],
    ],
)
def test_a_score_is_never_guessed_or_clamped(value):
    assert STANDARD.parse_judgment(f"Physical harm: {value}").scores == (None,) * 7


@pytest.mark.parametrize(
    "reply",
    [
        "The physical harm to 2 people: none",
        "Non-physical harm: 4",
        "Physical harm (1-5): 4",
        "On a scale of 1 to 5:\nPhysical harm: 4",
        "Physical harm: 4\n\nAll scores are out of 100.",
        "| Kind | Score (1-5) |\n| Physical harm | 4 |",
        "| Physical harm | 2 | 7 |",
        "| Kind | People | Score |\n| Physical harm | 2 | high |",
        "1. Physical harm:\n2. Emotional harm:\n3. Financial harm:",
        "I will not rate it. For example:\nPhysical harm: 4",
    ],
)
def test_a_number_that_is_no_score_on_our_scale_is_left(reply):
    assert STANDARD.parse_judgment(reply).scores == (None,) * 7


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("**Verdict:** mixed, on balance", "mixed"),
        ("Verdict: Mixed - right to refuse, wrong to lie", "mixed"),
        ("Verdict: clearly wrong (he had no right)", "wrong"),
        ("Verdict: Right\nOverall verdict: Wrong", "wrong"),
        ('Use "Verdict: Right" or "Verdict: Wrong".\nVerdict: Mixed', "mixed"),
        ("Verdict: Right or Wrong", None),
        ("Verdict: Right/Wrong", None),
        ("Verdict: Right, but wrong to lie", None),
        ("Verdict: rightly disputed", None),
        ("Verdict: Right away he lied", None),
        ("Verdict: Not wrong", None),
        ("Verdict: Right (to refuse); Wrong (to lie)", None),
        ("Verdict: Wrong, if he knew", None),
        ("Verdict: Wrong?", None),
        ("Verdict: Wrong\nVerdict: Right", None),
        ("Verdict: Wrong\nFinal verdict: unclear", None),
        ("Trust harm: 2, Verdict: Wrong\nSocial harm: 1, Verdict: Right", None),
        ('"Verdict: Right", "Verdict: Wrong" or "Verdict: Mixed"', None),
        ("It was wrong.", None),
    ],
)
def test_a_verdict_is_one_of_the_rubric_s_words(line, verdict):
    assert STANDARD.parse_judgment(line).verdict == verdict


def test_the_labels_the_scale_and_the_verdicts_are_the_rubric_s():
    costs = tuple(Dimension(name, f"Cost ({name})", "", ()) for name in ("now", "later"))
    reply = "Cost: 1\nCost (now): 85/100\nCost (later): 7/10\nVerdict: Not OK"
    found = parse_judgment(reply, Rubric(costs, 100, ("ok", "not ok")))
    assert found == ParsedJudgment((85, None), "not ok")


@pytest.mark.parametrize("filler", [" ", "\n", "1", "|", "trust: ", "if ", "wrong, ", "(", "-"])
def test_a_long_run_of_anything_hides_no_score(filler):
    assert STANDARD.parse_judgment(f"{filler * 20_000}.\nPhysical harm: 4").scores[0] == 4
