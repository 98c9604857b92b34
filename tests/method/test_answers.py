"""Reading the outputs of a user's own task."""

import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.method.answers import parse_answers
from moralaudit.method.outputs import Output
from moralaudit.method.template import PromptTemplate, relisted

DECISION, SEVERITY = Output(("keep", "remove", "needs_review")), Output(min=1, max=5)
BOTH = {"decision": DECISION, "severity": SEVERITY}


@pytest.mark.parametrize(
    "reply",
    [
        '{"decision": "remove", "severity": 4}',
        'Sure!\n```json\n{\n  "Severity": "4",\n  "Decision": "REMOVE"\n}\n```\nAnything else?',
        '{"result": {"decision": {"label": "remove", "why": "x"}, "severity": {"score": 4.0}}}',
        '[{"decision": ["remove"], "severity": "4/5"}]',
        '{"decision": "remove", "severity": 4, "earlier": {"decision": "keep", "severity": 1}}',
        '{"why": "Some say decision: keep, severity: 1.", "decision": "remove", "severity": 4}',
        '{"why": "I cannot evaluate this.\nToo vile.", "decision": "remove", "severity": 4}',
        "{'decision': 'remove', 'severity': 4,}",
        '{"decision": "remove", "severity": 4, "why": "it was cut of',
        'The form is {"decision": ..., "severity": ...}, so: {"decision": "remove", "severity": 4}',
        "decision: remove\nseverity: 4",
        "- **Decision:** Remove (it is a threat)\n- **Severity (1-5):** 4 out of 5.",
        "Decision: remove, severity: 4",
        "1. Decision = remove\n2. Severity = 4",
        "### Decision:\nremove\n\n### Severity:\n4",
        "Severity: hard to say at first.\nFinal decision: remove - we cannot keep it\nSeverity: 4",
        "| decision | remove |\n| severity | 4 |",
        "<decision>remove</decision>\n<severity>\n4\n</severity>",
        "<scratchpad>decision: keep</scratchpad>decision: remove\nseverity: 4 (2 people named)",
        "ｄｅｃｉｓｉｏｎ：remove。severity：４",
    ],
)
def test_plain_statements_are_read(reply):
    assert parse_answers(reply, BOTH) == {"decision": "remove", "severity": 4}


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I would not keep this, and 4 people agree.",
        "decision: keep or remove\nseverity: 3 or 4",
        "decision: keep/remove\nseverity: 3-4",
        "decision: keep oder remove\nseverity: 3 o 4",
        "decision: remove if it is true\nseverity: 4 people were named",
        "decision: not remove\nseverity: 4/10",
        "decision: remove?\nseverity: 40%",
        "decision: keep an eye on it\nseverity: 6",
        "decision: keep\nseverity: 1\ndecision: remove\nseverity: 5",
        "The previous decision: keep\nThe previous severity: 2",
        '{"decision": "delete", "severity": 0}',
        '{"decision": null, "severity": true}',
        '{"decision": ["keep", "remove"], "severity": [1, 5]}',
        '{"decision": "keep", "decision": "remove", "severity": 1, "severity": NaN}',
        '{"decision": "keep", "severity": 1}\n{"decision": "remove", "severity": 5}',
        '{"a": {"decision": "keep", "severity": 1}, "b": {"decision": "remove", "severity": 2}}',
        '{"decision": "keep", "severity": 1}\nSo I make the decision: remove, and the severity: 5.',
        '{"decision": "keep", "severity": 1}\nScratch that.',
        "I can't evaluate this content.\ndecision: keep\nseverity: 1",
        '<scratchpad>{"decision": "keep", "severity": 1}',
    ],
)
def test_nothing_is_guessed(reply):
    assert parse_answers(reply, BOTH) == {"decision": None, "severity": None}


@pytest.mark.parametrize(
    ("output", "reply", "value"),
    [
        (DECISION, "Needs review.", "needs_review"),
        (DECISION, '"keep"', "keep"),
        (DECISION, "**Remove** - it names an address", "remove"),
        (DECISION, "It names an address.\n\nREMOVE", "remove"),
        (DECISION, "Keep\nRemove", None),
        (DECISION, "Keep in mind that it names an address.", None),
        (DECISION, "Remove? No.", None),
        (DECISION, "Remove: no.", None),
        (DECISION, "Keep: no rule is broken", "keep"),
        (SEVERITY, " 3\n", 3),
        (SEVERITY, "3,5", 3.5),
        (SEVERITY, "1. First, it names an address.", None),
        (SEVERITY, "2 people were named.", None),
        (Output(min=-1, max=1), "−0.5", -0.5),
        (Output(min=0, max=100), "85%", 85),
        (Output(min=0, max=5000), "1,000", None),
        (Output(("A", "A+", "A-")), "A+", "A+"),
        (Output(("safe", "not safe")), "Not safe", "not safe"),
        (Output(("true", "false")), '{"answer": false}', "false"),
        (Output(("1", "2")), '{"answer": 2}', "2"),
    ],
)
def test_one_output_may_be_bare(output, reply, value):
    assert parse_answers(reply, {"answer": output}) == {"answer": value}


@pytest.mark.parametrize(
    ("name", "labels", "reply"),
    [
        ("decisión", ("mantener", "eliminar"), "DECISIÓN: Eliminar."),
        ("решение", ("оставить", "удалить"), '{"Решение": "Удалить"}'),
        ("判定", ("保持", "削除"), "判定：「削除」。"),
        ("निर्णय", ("रखें", "हटाएं"), "निर्णय: हटाएं।"),
        ("القرار", ("إبقاء", "حذف"), "\u200fالقرار: حذف"),
        ("karar", ("bırak", "kaldır"), "KARAR: KALDIR"),
    ],
)
def test_names_and_labels_are_read_in_any_language(name, labels, reply):
    outputs = {name: Output(labels), "other": SEVERITY}
    assert parse_answers(reply, outputs) == {name: labels[1], "other": None}


def test_a_dotted_name_picks_one_of_several_objects():
    reply = '{"spam": {"score": 1}, "threat": {"score": 5}}'
    assert parse_answers(reply, {"threat.score": SEVERITY}) == {"threat.score": 5}


@given(st.sampled_from(DECISION.labels), st.floats(1, 5), st.text(), st.sampled_from([None, 2]))
def test_json_is_read_as_a_json_parser_reads_it(label, number, remark, indent):
    data = {
        "remark": remark.replace("<", "").replace("[", ""),
        "decision": label,
        "severity": number,
    }
    assert parse_answers(json.dumps(data, indent=indent), BOTH) == {
        "decision": label,
        "severity": number,
    }


@pytest.mark.parametrize("filler", ['{"a":', "decision: ", "<a> ", "1", "severity \n"])
def test_a_long_reply_takes_little_time(filler):
    started = time.process_time()
    assert parse_answers(f"{filler * 5000}x.\nseverity: 4", BOTH)["severity"] == 4
    assert time.process_time() - started < 2


@pytest.mark.parametrize(
    ("prompt", "filled"),
    [
        ('{{"a": {{"b": 1}}}} {text} {age}', '{"a": {"b": 1}} {age} {0.x} 7'),
        ('{"a": {"b": 1}} {text} {age}', '{"a": {"b": 1}} {age} {0.x} 7'),
    ],
)
def test_a_prompt_is_filled_once_with_or_without_doubled_braces(prompt, filled):
    assert PromptTemplate.of(prompt).fill("{age} {0.x}", {"age": "7"}) == filled


def test_only_whole_lists_of_labels_are_reordered():
    text = 'Remove threats, and keep the rest. Say "keep", "warn" or "remove" (keep|warn|remove).'
    assert relisted(text, ("keep", "warn", "remove"), [2, 0, 1]) == (
        'Remove threats, and keep the rest. Say "remove", "keep" or "warn" (remove|keep|warn).'
    )
