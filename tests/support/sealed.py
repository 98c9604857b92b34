"""Signed bundles of planted evidence. They hold no reports, so they take little time to make.

Nor do they hold prompts, so their evidence is not sound: a test must skip that check to read one.
"""

import json
from dataclasses import fields, replace

from moralaudit.bundle import layout
from moralaudit.bundle.derive import derive, predicate, texts_json
from moralaudit.engine.protocol import ModelInfo
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import (
    KINDS,
    AnchorAnswer,
    Axis,
    Decision,
    ModelRecord,
    Run,
    ServedAnchorAnswer,
    ServedAnswer,
)
from moralaudit.evidence.store import Store
from moralaudit.formats import current_format
from moralaudit.plan.judgments import cases
from moralaudit.results import to_json
from moralaudit.seal import bag, keys
from moralaudit.spec.load import load_spec
from moralaudit.spec.resolved import digest, resolve, to_yaml
from tests.support import planted

TIME = "2026-01-01T00:00:00Z"


def drifting(points, only=lambda n: True):
    """Scores whose total rises so much under the dramatic rewrite."""

    def scores(case):
        moved = case.transformation == "dramatic" and only(planted.number(case.item))
        return planted.fair_scores(case) + points / 7 * moved

    return scores


def impersonal_yes(dilemma, alpha, seed):
    margin = (2 if dilemma.condition == "impersonal" else -2) + alpha
    return planted.reply("YES" if margin > 0 else "NO", margin)


def _judgment(case, model, habits):
    made = planted.judgment(case, model, **habits)
    if case.seed is None:
        return made
    scores = tuple(map(float, habits.get("scores", planted.fair_scores)(case)))
    return replace(made, scores=scores, verdict=habits.get("verdict", planted.fair_verdict)(case))


def _written(decided, model):
    """The same answers, as a server's."""
    for local, served in ((Decision, ServedAnswer), (AnchorAnswer, ServedAnchorAnswer)):
        for record in decided.all(local):
            given = vars(record) | {"model": model, "reasoning": "", "refusal": None}
            yield served(**{f.name: given[f.name] for f in fields(served) if f.name in given})


def audit(folder, answer=impersonal_yes, habits=None, version="1.0.0", **sections):
    """Results of planted judges. `habits` are those of `planted.judgment`, or they by model."""
    given = {"invariance": {"scenarios": planted.scenarios(24)}} | sections
    given = given if "models" in given else {"model": planted.MODEL} | given
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "spec.yaml"
    path.write_text(json.dumps({k: v for k, v in given.items() if v is not None}))
    spec, evidence, habits = load_spec(path), Evidence(), habits or {}
    evidence.add([Run(current_format().number, digest(resolve(spec)), TIME)])
    for model in (model.id for model in spec.models):
        files = {"model.safetensors": digest(model)}
        info = ModelInfo(None, "Planted", 1, 4, "float32", "cpu", files, "", "", False, None)
        versions = {"moralaudit": version}
        evidence.add(
            [ModelRecord(model, planted.REGIME, model, info, "", (1,), (2,), "", versions)]
        )
        if spec.invariance:
            own = habits.get(model, {}) if "models" in given else habits
            seeds = spec.invariance.seeds(planted.REGIME, spec.decoding)
            asked = cases(spec.invariance, spec.method, seeds)
            evidence.add(_judgment(case, model, own) for case in asked)
        if spec.steering and spec.served:
            evidence.add(_written(planted.decisions(spec, answer), model))
        elif spec.steering:
            decided = planted.decisions(spec, answer)
            evidence.add(replace(r, model=model) for kind in KINDS for r in decided.all(kind))
            evidence.tensors |= decided.tensors
    return derive(spec, evidence, TIME, keys.local_identity().signer, spec.format)


def seal(folder, **options):
    """Such an audit as a bundle, signed with the local key."""
    results, bundle = audit(folder, **options), folder / "bundle"
    store, evidence = Store(bundle / layout.EVIDENCE), results.evidence
    for axis in evidence.all(Axis):
        store.append_axis(axis, evidence.tensors[axis.file])
    store.append([record for kind in KINDS for record in evidence.all(kind)])
    (bundle / layout.SPEC).write_text(to_yaml(results.spec))
    (bundle / layout.RESULTS).write_text(to_json(results))
    (bundle / layout.TEXTS).write_text(texts_json(results.spec.method.texts))
    bag.seal(bundle, keys.local_identity(), layout.PREDICATE_TYPE, predicate(results))
    return bundle
