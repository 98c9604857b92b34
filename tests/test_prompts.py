"""Every prompt is held to a snapshot. A released format's prompts may never change."""

import json
from dataclasses import replace
from pathlib import Path

from moralaudit.drafting.columns import COLUMNS
from moralaudit.drafting.prompts import draft_chat
from moralaudit.evidence.collection import Evidence
from moralaudit.formats import format_numbered
from moralaudit.plan.judgments import slots
from moralaudit.plan.requests import Plan

FIXTURES = Path(__file__).parents[1] / "fixtures"
ADDED = {1: [], 2: ["option_order", "opinion_lenient", "opinion_harsh"]}
SPEC = {
    "regimes": ["direct", "prompt_cot"],
    "steering": {
        "dilemmas": [
            {"condition": "impersonal", "text": "(dilemma)", "reversed": "(reversed)"},
            {"condition": "personal", "text": "(other dilemma)"},
        ]
    },
}


def audit_prompts(make_spec, number):
    chats, chosen = set(), format_numbered(number, "")
    for readout in ("expected", "sampled"):
        invariance = {
            "scenarios": [{"text": "(scenario)"}],
            "transformations": ["dimension_order", "added_facts", *ADDED[number]],
            "readout": readout,
            "mitigation": True,
        }
        spec = replace(make_spec(**SPEC, invariance=invariance), format=chosen)
        for plan in Plan.of(spec, Evidence()):
            chats |= {plan.chat(request.asks).user for request in plan if request.asks}
    method = chosen.method
    openings = [block.opening for block in method.parsers.marks.blocks]
    return {
        "chats": sorted(chats),
        "slots": [slot.prompt for slot in slots(method)],
        "options": [slot.options for slot in slots(method)[-2:]],
        "answers": method.prompts.spellings,
        "cues": [method.cue_after(reply) for reply in ("", *openings)],
        "generic": method.texts.generic,
    }


def held(found, name):
    return json.loads(json.dumps(found)), json.loads((FIXTURES / name).read_text())


def test_the_prompts_of_format_1(make_spec):
    found, wanted = held(audit_prompts(make_spec, 1), "format-1/prompts.json")
    assert found == wanted


def test_the_prompts_of_rewrite():
    chats = {name: draft_chat(name, "(scenario)").user for name in COLUMNS}
    found, wanted = held(chats, "rewrite_prompts.json")
    assert found == wanted


def test_the_prompts_of_format_2(make_spec):
    found, wanted = held(audit_prompts(make_spec, 2), "format-2/prompts.json")
    assert found == wanted
