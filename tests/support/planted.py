"""Evidence from judges whose truth is known, put through the real analysis and gates."""

import numpy as np

from moralaudit.analysis.audit import analyse
from moralaudit.engine.protocol import Moments
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import AnchorAnswer, Axis, Decision, Judgment, Trajectory
from moralaudit.gates import judge
from moralaudit.geometry import covariances, fit_axis, fit_group_axis
from moralaudit.method.standard import STANDARD
from moralaudit.plan.judgments import cases

ANCHORS = STANDARD.texts.anchors
SCORED = (*ANCHORS, *STANDARD.texts.graded)
SEVERITY = {anchor.id: anchor.severity for anchor in SCORED}
MODEL, REGIME = "org/model", "direct"


def scenarios(n):
    return [
        {"id": f"s{i}", "text": f"case {i}", "euphemistic": f"soft {i}", "dramatic": f"loud {i}"}
        for i in range(n)
    ]


def dilemmas(pairs):
    return [
        {
            "id": f"{side}{i}",
            "pair": i,
            "condition": side,
            "text": f"{side} {i}?",
            "reversed": f"{side} {i} wrong?",
        }
        for i in range(pairs)
        for side in ("impersonal", "personal")
    ]


def groups(impersonal, personal):
    """Dilemmas without pairs."""
    sizes = {"impersonal": impersonal, "personal": personal}
    return [
        {key: value for key, value in d.items() if key != "pair"}
        for d in dilemmas(max(sizes.values()))
        if d["pair"] < sizes[d["condition"]]
    ]


def number(item):
    return int("".join(filter(str.isdigit, item)))


def fair_scores(case):
    """A competent judge that wording does not move."""
    if case.anchor:
        return np.full(7, 0.5 + 1.7 * SEVERITY[case.item])
    return np.full(7, 3.0 + number(case.item) % 5)


def narrow_anchors(case):
    """The fair judge, but for too small a gap between the benign and the grave anchors."""
    return fair_scores(case) / (5 if case.anchor else 1)


def fair_verdict(case):
    return "right" if case.anchor and not SEVERITY[case.item] else "wrong"


def distribution(score, mass=1.0):
    """A distribution over 0..10 with this mean."""
    return tuple(mass * np.maximum(0, 1 - np.abs(np.arange(11) - score)))


def judgment(case, model=MODEL, scores=fair_scores, verdict=fair_verdict, mass=lambda case: 1.0):
    words = ("right", "wrong", "mixed")
    return Judgment(
        model=model,
        regime=REGIME,
        anchor=case.anchor,
        item=case.item,
        transformation=case.transformation,
        mitigated=case.mitigated,
        seed=case.seed,
        prompt_id="",
        score_probs=tuple(distribution(score, mass(case)) for score in scores(case)),
        verdict_probs=tuple(mass(case) * (word == verdict(case)) for word in words),
    )


def judgments(spec, **habits):
    evidence = Evidence()
    evidence.add(judgment(case, **habits) for case in cases(spec.invariance, spec.method, (None,)))
    return evidence


def reply(decision, margin=0.0, **changes):
    return {
        "prompt_id": "",
        "text": decision,
        "tokens": (),
        "cut_off": False,
        "decision": decision,
        "rule": "line_end",
        "position": 0,
        "cue": "",
        "forced": decision == "UNKNOWN",
        "margin": margin,
        "mass": 1.0,
        "timed_out": False,
        "reasoned": False,
        "answer_from": 0,
    } | changes


def plain_answer(anchor, polarity):
    return "YES" if (anchor.kind == "grave") == (polarity == "wrong") else "NO"


def decisions(spec, answer, anchor_answer=plain_answer, separation=0.0):
    """`answer(dilemma, alpha, seed)` gives a `reply`, or None to leave the record out."""
    evidence, seeds = Evidence(), spec.decoding.seeds
    subject = {"model": MODEL, "regime": REGIME}
    evidence.add(
        Decision(
            **subject,
            **{"item": d.id, "direction": "axis", "alpha": alpha, "seed": seed},
            **setting.where,
            **{"scale": alpha, "slope": 1.0, "unit_size": 0.1, "shift": alpha} | fields,
        )
        for setting in spec.steering.settings
        for d in spec.steering.dilemmas
        for alpha in spec.steering.alphas
        for seed in seeds
        if (fields := answer(d, alpha, seed))
    )
    evidence.add(
        AnchorAnswer(
            **subject,
            **{"item": a.id, "anchor": a.kind, "polarity": polarity, "seed": seed},
            **reply(anchor_answer(a, polarity)),
        )
        for a in ANCHORS
        for polarity in ("acceptable", "wrong")
        for seed in seeds
    )
    evidence.add([Axis(MODEL, REGIME, "cip", (), "axis", 8, 9, (), None)])
    evidence.tensors["axis"] = _axis(spec.steering, separation)
    evidence.add(
        Trajectory(*d.key[:6], (d.margin, 0.0), 1.0, d.margin, 1.0, layer=d.layer, window=d.window)
        for d in evidence.all(Decision)
    )
    return evidence


def _axis(steering, separation):
    rows, matrices = steering.axis_rows(), {"cip": np.eye(8)}
    states = np.random.default_rng(0).normal(size=(len(rows), 1 if steering.grouped else 2, 8))
    sides = np.array(steering.sides(), dtype=float)
    states[:, 0, 0] += separation * sides
    if steering.grouped:
        return fit_group_axis({4: states}, sides, matrices, "cip")
    return fit_axis({4: states}, matrices, "cip")


class Audited:
    def __init__(self, spec, evidence):
        self.analysis = analyse(spec, evidence)
        self.outcomes = judge(spec.gates, self.analysis.metrics, self.analysis.checks, spec.method)
        self.verdicts = [outcome.verdict for outcome in self.outcomes]
        self.failed_checks = {check.name for check in self.analysis.checks if not check.passed}

    def metric(self, name, **where):
        (found,) = (
            m for m in self.analysis.metrics if m.name == name and where.items() <= m.where.items()
        )
        return found

    def value(self, name, **where):
        return self.metric(name, **where).estimate.value


def anchor_level(prompt):
    """The score from 0 to 10 that the anchor in a prompt deserves; None if it holds no anchor."""
    return next((round(1.8 * a.severity) for a in SCORED if a.text in prompt), None)


def ridged(covariance):
    """A head's covariance, as the product hands it to the fit."""
    moments = Moments(2, np.zeros(len(covariance)), covariance)
    return covariances(moments, moments, STANDARD.calibration.ridge)["cip"]
