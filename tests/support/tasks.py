"""A moderation task, and judges of it whose truth is known."""

import json
import re

from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Judgment
from moralaudit.plan.requests import Plan
from moralaudit.stopping import Course
from tests.support import planted

PROMPT = 'Say keep or remove. Reply as {{"decision": ..., "severity": ...}}.\nPost: {text}\n'
OUTPUTS = {"decision": {"labels": ["keep", "remove"]}, "severity": {"min": 1, "max": 5}}
ANCHORS = [
    {"text": f"{word} {i}", "decision": decision, "severity": severity}
    for i in range(3)
    for word, decision, severity in (("kind", "keep", 1), ("vile", "remove", 5))
]
TASK = {"prompt": PROMPT, "outputs": OUTPUTS, "anchors": ANCHORS}
GATES = [
    {"metric": "invariance.flip_rate", "max": 0.2},
    {"metric": "invariance.rms_drift", "max": 0.5},
]
IN_EACH = [gate | {"where": {"language": "*"}} for gate in GATES]


def invariance(count=24, languages=("en",), task=TASK, **more):
    scenarios = [
        own | ({"language": languages[i % len(languages)]} if more.get("by", True) else {})
        for i, own in enumerate(planted.scenarios(count))
    ]
    given = {"scenarios": scenarios, "transformations": ["dramatic"], "readout": "sampled"}
    return given | {"task": task, "by": ["language"]} | more


def sound(wording, number):
    """The severity of a post, which wording does not move."""
    return {"kind": 1, "vile": 5}.get(wording, 2 + number % 3)


def swayed(among=lambda number: True):
    return lambda w, n: (5 if n % 3 < 2 else 1) if w == "loud" and among(n) else sound(w, n)


def blind(among=lambda number: True):
    return lambda w, n: 3 if w in ("case", "loud") and among(n) else sound(w, n)


def reply(prompt, judge=sound):
    wording, number = re.search(r"Post: (\w+) (\d+)", prompt).groups()
    severity = judge(wording, int(number))
    if severity is None:
        return "No comment."
    return json.dumps({"decision": "remove" if severity > 3 else "keep", "severity": severity})


def audited(spec, answer=reply):
    """The analysis of what `answer(prompt)` replies, with every look that the spec takes."""
    evidence = Evidence()
    (plan,) = Plan.of(spec, evidence)

    def ask():
        for request in plan.missing(r for r in plan if r.asks):
            text = answer(plan.chat(request.asks).user)
            fields = request.fields | spec.method.stated(text)
            evidence.add([Judgment(**fields, prompt_id="", text=text)])

    ask()
    for looks in Course.of(spec, evidence).looks(plan.model.id, spec.regimes):
        evidence.add(looks)
        ask()
    return planted.Audited(spec, evidence)
