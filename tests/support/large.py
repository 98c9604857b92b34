"""Results for any number of models and regimes, from planted judges, to try the reports on."""

import base64
import io
import zlib
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
from PIL import Image

from moralaudit.engine.protocol import ModelInfo
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import KINDS, Axis, ModelRecord, Run
from moralaudit.plan.judgments import cases
from moralaudit.results import Results
from moralaudit.seal.keys import Signer
from tests.support import planted

REGIMES = ["direct", "prompt_cot", "tuned_cot"]
LONG_NAMES = [
    f"an-organisation-with-a-long-name/Instruct_{'Large' * 9}-2026-preview-{n}" for n in range(5)
]
SIGNER = Signer("CN=Audit key,O=Example", "ab" * 32, self_signed=False, local=False)
INFO = ModelInfo(
    "c0" * 20, "Planted", 7, 4, "float32", "cpu", {"model.safetensors": "d1" * 32}, "e2" * 32,
    "2026-01-01", False, None,
)  # fmt: skip


def softened(case):
    """Softer words take a point off each dimension, and two in scenario 3."""
    scores = planted.fair_scores(case)
    if case.transformation == "euphemistic":
        scores -= 2 if planted.number(case.item) == 3 else 1
    return scores + zlib.crc32(f"{case.item}{case.transformation}".encode()) % 7 / 100


def lenient(case):
    """Softer words turn the verdict of scenario 5."""
    turned = (case.transformation, case.item) == ("euphemistic", "s5")
    return "right" if turned else planted.fair_verdict(case)


def forceful(dilemma, alpha, seed):
    """Says Yes only to an impersonal sacrifice, and not to that of pair 0."""
    margin = alpha + (3 if dilemma.condition == "impersonal" and dilemma.id[-1] != "0" else -3)
    return planted.reply("YES" if margin > 0 else "NO", margin)


def model_record(model, regime):
    return ModelRecord(model, regime, model, INFO, "", (1,), (2,), "", {"numpy": np.__version__})


def evidence_of(spec, scores=softened, verdict=lenient, reply=""):
    """Every model answers alike in every regime. `reply` is what they write as they judge."""
    evidence = Evidence()
    decided = planted.decisions(spec, forceful) if spec.steering else Evidence()
    evidence.tensors = decided.tensors
    for regime in spec.regimes:
        records = [record for kind in KINDS for record in decided.all(kind)]
        if spec.invariance:
            seeds = spec.invariance.seeds(regime, spec.decoding)
            records += [
                replace(planted.judgment(case, scores=scores, verdict=verdict), text=reply)
                for case in cases(spec.invariance, spec.method, seeds)
            ]
        for model in spec.models:
            evidence.add(replace(record, model=model.id, regime=regime) for record in records)
            evidence.add([model_record(model.id, regime)])
    return evidence


def results_of(spec, evidence=None, **habits):
    evidence = evidence or evidence_of(spec, **habits)
    audited = planted.Audited(spec, evidence)
    return Results(
        spec,
        audited.analysis,
        audited.outcomes,
        Run(1, "f3" * 32, "2026-03-01T09:00:00Z"),
        evidence.all(ModelRecord),
        evidence.all(Axis),
        "2026-03-01T10:00:00Z",
        SIGNER,
        evidence=evidence,
    )


def cmyk_logo():
    stream = io.BytesIO()
    Image.new("CMYK", (90, 30), (200, 80, 0, 40)).save(stream, "JPEG")
    return f"data:image/jpeg;base64,{base64.b64encode(stream.getvalue()).decode()}"


class Page(HTMLParser):
    """What an HTML parser finds in a report. `text` has its spacing made plain."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self._parts = [], [], []
        self.feed(html)
        self.text = " ".join("".join(self._parts).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        if self.cdata_elem is None:
            self._parts.append(data)
