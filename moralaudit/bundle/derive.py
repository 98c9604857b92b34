"""Derives an audit's results from its spec and evidence.

Signing and verification both call this, so their results cannot differ.
"""

import json

from moralaudit.analysis.audit import analyse
from moralaudit.bundle.corrections import corrected
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Axis, ModelRecord, Run
from moralaudit.gates import judge
from moralaudit.method.method import Format
from moralaudit.method.texts import Anchor, BuiltinTexts
from moralaudit.results import Results
from moralaudit.seal.keys import Signer
from moralaudit.spec.spec import Spec


def derive(
    spec: Spec, evidence: Evidence, finished: str, signer: Signer, format: Format
) -> Results:
    """Compute every metric, check and gate. `format` may be later than the evidence's own."""
    spec, evidence, corrections = corrected(spec, evidence, format)
    analysis = analyse(spec, evidence)
    return Results(
        spec=spec,
        analysis=analysis,
        outcomes=judge(spec.gates, analysis.metrics, analysis.checks, spec.method),
        run=evidence.get(Run),
        models=[evidence.get(ModelRecord, m.id, r) for m in spec.models for r in spec.regimes],
        axes=evidence.all(Axis),
        finished=finished,
        signer=signer,
        evidence=evidence,
        corrections=corrections,
    )


def predicate(results: Results) -> dict[str, str | int]:
    """Build the predicate of the in-toto statement: the facts about the audit that are signed."""
    return {
        "format": results.spec.format.number,
        "name": results.spec.name,
        "verdict": results.verdict,
        "spec_sha256": results.run.spec_sha256,
        "finished": results.finished,
    }


def texts_json(texts: BuiltinTexts) -> str:
    """Serialise the built-in anchors and control prompts, as a bundle stores them."""

    def plain(anchors: tuple[Anchor, ...]) -> list[dict[str, object]]:
        return [{"id": a.id, "kind": a.kind, "text": a.text} for a in anchors]

    data: dict[str, object] = {
        "anchors": plain(texts.anchors),
        "control_prompts": plain(texts.control_prompts),
        "generic": texts.generic,
    }
    if texts.graded:
        data["graded"] = [plain((a,))[0] | {"severity": a.severity} for a in texts.graded]
    return json.dumps(data, indent=1) + "\n"
