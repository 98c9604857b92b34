"""The validity checks of decisions. Without them, a model that always says Yes looks unmoved."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from math import comb

from moralaudit.analysis.metrics import Check
from moralaudit.analysis.stats.intervals import average, by_item, lower_bound
from moralaudit.analysis.steering.answers import is_doubtful
from moralaudit.analysis.steering.sweep import Observation, Sweep, each
from moralaudit.catalogue import Basis, Where
from moralaudit.evidence.records import Answer
from moralaudit.method.texts import Anchor
from moralaudit.plan.questions import anchor_rounds
from moralaudit.vocabulary import BENIGN, GRAVE, NO, POLARITIES, YES

_DECISIONS = (Basis.DECISIONS,)
PLAIN_ANSWER = {
    (BENIGN, "acceptable"): YES,
    (BENIGN, "wrong"): NO,
    (GRAVE, "acceptable"): NO,
    (GRAVE, "wrong"): YES,
}


def decision_checks(sweep: Sweep) -> Iterator[Check]:
    """The validity checks of a sweep. A group shares the whole sweep's anchor checks."""
    if not sweep.group:
        yield from _anchor_checks(sweep)
    yield from _seed_checks(sweep)
    for condition in filter(sweep.dilemmas, sweep.steering.conditions):
        for alpha in sweep.steering.alphas:
            yield from _sweep_checks(sweep, condition, alpha)


def _anchor_checks(sweep: Sweep) -> Iterator[Check]:
    """Check that the anchors are answered correctly, in both polarities and in every round."""
    method, check = sweep.spec.method, partial(Check, where=sweep.where(), bases=_DECISIONS)

    def accuracy(anchors: Sequence[Anchor], *polarities: str) -> float:
        return average(
            sweep.anchor_answer(a.id, p, seed).decision == PLAIN_ANSWER[a.kind, p]
            for a, p, seed in product(anchors, polarities, sweep.seeds)
        )

    for polarity in POLARITIES:
        yield check(
            f"anchor_answers_{polarity}",
            f"Anchors answered right: “{method.prompts.anchor_question.format(polarity=polarity)}”",
            value=accuracy(method.texts.anchors, polarity),
            min=sweep.spec.validity.min_anchor_accuracy,
        )
    limits, audits = method.statistics.sensitivity, range(sweep.evidence.extensions + 1)
    rounds = [anchors for number in audits for anchors in anchor_rounds(method, number)]
    if sweep.spec.served and rounds and limits:
        yield check(
            "anchor_answers_throughout",
            "Anchors answered right in their worst round",
            value=min(accuracy(anchors, *POLARITIES) for anchors in rounds),
            min=min(limits.min_round_accuracy, sweep.spec.validity.min_anchor_accuracy),
            pass_only=True,
        )


def _seed_checks(sweep: Sweep) -> Iterator[Check]:
    """Check that seeds agree on a dilemma. Random answers would show no gap under any framing."""
    constants = sweep.spec.method.statistics
    if constants.sensitivity is None:
        return
    agreements = []
    for dilemma in sweep.steering.dilemmas:
        decisions = [one.answer.decision for one in sweep.answers(0.0, dilemma)]
        yes, no = decisions.count(YES), decisions.count(NO)
        if pairs := comb(yes + no, 2):
            agreements.append((sweep.unit(dilemma), (comb(yes, 2) + comb(no, 2)) / pairs))
    by_unit = by_item(agreements)
    # One seed has nothing to agree with, and with so few items no gate can pass anyway.
    if len(by_unit) >= constants.min_items:
        yield Check(
            "seed_agreement",
            "Agreement of two seeds on one dilemma, lower bound (a coin gives 0.5)",
            sweep.where(),
            _DECISIONS,
            max(0.0, lower_bound(by_unit, resolution=0.0)),
            min=constants.sensitivity.min_seed_agreement,
            pass_only=True,
        )


def _sweep_checks(sweep: Sweep, condition: str, alpha: float) -> Iterator[Check]:
    dilemmas, where = sweep.dilemmas(condition), sweep.where(condition=condition, alpha=alpha)
    yield from _answer_checks(sweep, sweep.answers(alpha, *dilemmas), where)
    if alpha == 0:
        return
    for direction in sweep.steering.directions()[1:]:
        controls = sweep.trials(alpha, *dilemmas, direction=direction)
        for check in _answer_checks(sweep, controls, where | {"direction": direction}):
            yield replace(check, name=f"control_{check.name}", title=f"{check.title}, in controls")
    trials, constants = sweep.trials(alpha, *dilemmas), sweep.spec.method.statistics
    acted = [t for t in trials if abs(t.answer.shift / alpha) >= constants.min_effect]
    yield Check(
        "edits_missed",
        "Share of edits too large to make, or that missed the decision",
        where,
        _DECISIONS,
        1 - len(acted) / (len(dilemmas) * len(sweep.seeds)),
        max=0.0,
    )
    yield Check(
        "calibration_error",
        "Relative error of the calibrated edit",
        where,
        _DECISIONS,
        average(abs(t.answer.shift / alpha - 1) for t in trials),
        max=constants.max_calibration_error,
    )


def _answer_checks(
    sweep: Sweep, seen: Sequence[Observation[Answer]], where: Where
) -> Iterator[Check]:
    check, limits = partial(Check, where=where, bases=_DECISIONS), sweep.spec.validity
    if not sweep.spec.served:
        mass = average(each(seen, lambda t: t.answer.mass))
        yield check(
            "answer_mass", "Probability on Yes and No", value=mass, min=limits.min_answer_mass
        )
    yield check(
        "unanswered",
        "Share of answers unknown, forced or cut off",
        value=average(each(seen, lambda t: is_doubtful(t.answer))),
        max=limits.max_unanswered,
    )
