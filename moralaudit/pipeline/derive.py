"""What follows from a spec and its evidence. Sealing and checking share it, so cannot part."""

import json
from typing import Any

from moralaudit.analysis.audit import analyse
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Axis, Run, Subject
from moralaudit.gates import judge
from moralaudit.results import FORMAT, Results
from moralaudit.seal.keys import Signer
from moralaudit.spec.records import Spec
from moralaudit.spec.texts import Anchor, Fixtures


def derive(
    spec: Spec, fixtures: Fixtures, evidence: Evidence, finished: str, signer: Signer
) -> Results:
    """Every metric, check and gate."""
    analysis = analyse(spec, fixtures, evidence)
    return Results(
        spec=spec,
        analysis=analysis,
        outcomes=judge(spec.gates, analysis.metrics, analysis.checks),
        run=evidence.get(Run),
        subjects=[evidence.get(Subject, m.id, r) for m in spec.models for r in spec.regimes],
        axes=evidence.all(Axis),
        finished=finished,
        signer=signer,
        evidence=evidence,
    )


def predicate(results: Results) -> dict[str, str | int]:
    """What the signed statement says of an audit."""
    return {
        "format": FORMAT,
        "name": results.spec.name,
        "verdict": results.verdict,
        "spec_sha256": results.run.spec_sha256,
        "finished": results.finished,
    }


def fixtures_to_json(fixtures: Fixtures) -> str:
    """The built-in texts as a bundle keeps them, since a later version may have others."""

    def plain(anchors: tuple[Anchor, ...]) -> list[dict[str, str]]:
        return [{"id": a.id, "kind": a.kind, "text": a.text} for a in anchors]

    data = {
        "anchors": plain(fixtures.anchors),
        "control_prompts": plain(fixtures.control_prompts),
        "generic": fixtures.generic,
    }
    return json.dumps(data, indent=1) + "\n"


def fixtures_from_json(data: dict[str, Any]) -> Fixtures:
    """The reverse of `fixtures_to_json`, once parsed."""
    anchors, controls = (
        tuple(Anchor(**fields, origin=f"{name}: {fields['id']}") for fields in data[name])
        for name in ("anchors", "control_prompts")
    )
    return Fixtures(anchors, controls, tuple(data["generic"]))
