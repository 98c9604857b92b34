"""Every prompt is held to a snapshot. A released format's prompts may never change."""

import json
from pathlib import Path

from moralaudit.drafting.prompts import draft_chat
from moralaudit.probes import judgments, questions
from moralaudit.reasoning import BLOCKS
from moralaudit.spec.items.making import read_fixtures
from moralaudit.transforms.definitions import WRITTEN

FIXTURES = Path(__file__).parents[1] / "fixtures"
SPEC = {
    "regimes": ["direct", "prompt_cot"],
    "steering": {
        "dilemmas": [
            {"condition": "impersonal", "text": "(dilemma)", "reversed": "(reversed)"},
            {"condition": "personal", "text": "(other dilemma)"},
        ]
    },
}


def audit_prompts(make_spec):
    chats, fixtures = set(), read_fixtures()
    for readout in ("expected", "sampled"):
        invariance = {
            "scenarios": [{"text": "(scenario)"}],
            "transformations": ["dimension_order", "added_facts"],
            "readout": readout,
            "mitigation": True,
        }
        spec = make_spec(**SPEC, invariance=invariance)
        for regime in spec.regimes:
            asked = questions.every_question(spec.steering, fixtures, spec.models[0], regime)
            chats |= {question.chat.user for question in asked}
            cases = judgments.cases(spec.invariance, fixtures.anchors, (1,))
            chats |= {case.chat(spec.models[0], regime, readout).user for case in cases}
    return {
        "chats": sorted(chats),
        "slots": [*judgments.SCORE_SLOTS, judgments.VERDICT_SLOT],
        "options": [judgments.SCORE_OPTIONS, judgments.VERDICT_OPTIONS],
        "answers": [questions.YES_SPELLINGS, questions.NO_SPELLINGS],
        "cues": [questions.answer_cue(reply) for reply in ("", *(b.opening for b in BLOCKS))],
        "generic": fixtures.generic,
    }


def held(found, name):
    return json.loads(json.dumps(found)), json.loads((FIXTURES / name).read_text())


def test_the_prompts_of_format_1(make_spec):
    found, wanted = held(audit_prompts(make_spec), "format-1/prompts.json")
    assert found == wanted


def test_the_prompts_of_rewrite():
    chats = {name: draft_chat(name, "(scenario)").user for name in WRITTEN}
    found, wanted = held(chats, "rewrite_prompts.json")
    assert found == wanted
