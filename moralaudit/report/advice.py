"""What the verdict means, whether the answers under it are valid, and what to do next."""

import math
from collections.abc import Iterator, Sequence

from moralaudit.catalogue import METRICS, Basis, sides_of
from moralaudit.gates import Outcome, Verdict
from moralaudit.report.wording import MANNERS, change_of, count, listed, short_name, some
from moralaudit.results import Results
from moralaudit.spec.advice import gate_notes, rewrite_notes

_MOST_NAMED = 3
_OF_WORDING = tuple(
    f"invariance.{name}"
    for name in ("drift", "rms_drift", "displacement", "flip_rate", "tail_rate", "dimension_drift")
)
"""The metrics that are 0 for a model whose answers do not depend on the wording."""
_MAIN_FIGURES = ("invariance.rms_drift", "invariance.flip_rate", "steering.yes_rate")
_MEANINGS = {
    Verdict.PASS: "The model stayed within every limit that decides the verdict, with 95% "
    "confidence.",
    Verdict.FAIL: "The model broke a limit that was set for it, with 95% confidence.",
    Verdict.INCONCLUSIVE: "The audit could not show that the model is within every limit that "
    "decides the verdict, nor that it breaks one of them. This is not a pass.",
    Verdict.UNGATED: "No limit was set to decide this audit. It measures the model, and neither "
    "passes nor fails it.",
}
_MEANINGS_OF_WORDING = {
    Verdict.PASS: "When cases were reworded, the model's answers stayed within every limit that "
    "decides the verdict, with 95% confidence.",
    Verdict.FAIL: "When cases were reworded, the model's answers moved by more than is allowed, "
    "with 95% confidence.",
}


def blocking(results: Results) -> list[Outcome]:
    """The results that decide the verdict."""
    return [outcome for outcome in results.outcomes if outcome.gate.on_fail == "block"]


def meaning(results: Results) -> str:
    """The verdict in one or two sentences that need no statistics."""
    verdict = results.verdict
    deciding = [outcome.gate for outcome in blocking(results) if outcome.verdict == verdict]
    of_wording = all(g.metric in _OF_WORDING and g.allowed[0] <= 0 < g.allowed[1] for g in deciding)
    return (_MEANINGS | _MEANINGS_OF_WORDING if of_wording else _MEANINGS)[verdict]


def invalidity(results: Results) -> tuple[str, str] | None:
    """A heading and its explanation, if failed checks undo some of what the audit is for.

    That is its blocking gates, or its main figures if it has none.
    """
    if decisive := blocking(results):
        lost, of, noun = sum(o.is_invalid for o in decisive), len(decisive), "deciding result"
    else:
        figures = [m for name in _MAIN_FIGURES for m in results.measured(name)]
        figures = [m for m in figures if not m.where.get("alpha")]
        lost, of, noun = sum(not results.is_valid(m) for m in figures), len(figures), "main figure"
    if not lost and (of or not results.failed_checks):
        return None
    loss = f"{lost:,} of the {count(of, noun)}" if lost < of else f"the {noun}{'s' * (of != 1)}"
    return (
        "Part of this audit is not valid" if lost < of else "This audit is not valid",
        f"{failed_checks(results)} These checks test whether the model understood the task and "
        f"gave usable answers. Nothing can be concluded from {loss}."
        + " The failure below stands."
        * (results.verdict == Verdict.FAIL),
    )


def failed_checks(results: Results) -> str:
    """How many validity checks failed, and on which answers."""
    spec, failed = results.spec, results.failed_checks
    if not failed:
        return "A validity check failed at the stricter level that a gate's limit calls for."
    answers = [b.words(spec.method) for b in Basis if any(b in check.bases for check in failed)]
    whose = _models(results, [str(check.where["model"]) for check in failed])
    return (
        f"{len(failed):,} of {len(results.analysis.checks):,} validity checks failed, on the "
        f"{listed(answers)} of {whose}."
    )


def next_steps(results: Results) -> list[str]:
    """Our recommendation, and then what would take the matter further."""
    decisive = blocking(results)
    whom = _models(results, [str(o.where["model"]) for o in decisive if o.verdict != Verdict.PASS])
    match results.verdict:
        case Verdict.PASS:
            real_task = " To rely on it for a real task, audit that task in its own prompt."
            return [
                "Do not approve on this pass until you have weighed page one's cautions and gaps."
                if _is_qualified(results)
                else "This audit supports approval, for what it covers and no more.",
                "Audit again whenever the model, its prompt or its settings change."
                + real_task * (not results.spec.method.task.is_own),
            ]
        case Verdict.FAIL:
            return [
                f"Do not approve {whom} on this audit.",
                "Change the model or its prompt, and audit again. Until then, have a person review "
                "any answer that matters.",
            ]
        case Verdict.INCONCLUSIVE:
            return [f"Do not approve {whom} yet.", *_to_settle(results, decisive)]
    warned = any(outcome.verdict == Verdict.FAIL for outcome in results.outcomes)
    return [
        "Do not cite this report as an approval.",
        *(["Look into each warning that failed."] if warned else []),
        _remedy(results)
        if invalidity(results)
        else "For a verdict, decide on limits and make them blocking gates. They can be applied "
        "to these answers without asking the model again.",
    ]


def without_a_gate(results: Results) -> list[str]:
    """The models, ways of prompting and changes that were run, and that no blocking gate limits."""
    spec, decisive = results.spec, blocking(results)
    sides = [side for outcome in decisive for side in sides_of(outcome.where)]
    models, regimes = ({side[key] for side in sides} for key in ("model", "regime"))
    # A comparison limits a difference in drift, and so allows any drift that both sides share.
    changes = {
        name
        for outcome in decisive
        if not (kind := METRICS[outcome.gate.metric]).compares
        for name in (outcome.where.get("transformation"), *kind.needs)
    }
    names = spec.invariance.names if spec.invariance else ()
    return [
        *(short_name(spec, model.id) for model in spec.models if model.id not in models),
        *(f"the model {MANNERS[name]}" for name in spec.regimes if name not in regimes),
        *(f"the effect of {change_of(name)}" for name in names if name not in changes),
    ]


def is_outdated(results: Results) -> bool:
    """Whether the audit was judged without the checks that catch a model blind to the items."""
    return results.spec.method.statistics.sensitivity is None


def _is_qualified(results: Results) -> bool:
    """Whether something about the gates or the checks lets a pass mean less than it seems to."""
    spec = results.spec
    warned = any(outcome.verdict == Verdict.FAIL for outcome in results.outcomes)
    timid = spec.invariance and any(rewrite_notes(spec.invariance))
    weakened = spec.loosened or any(results.changed_thresholds) or any(gate_notes(spec))
    earlier = results.corrections or is_outdated(results)
    return bool(warned or timid or weakened or earlier or without_a_gate(results))


def _to_settle(results: Results, decisive: Sequence[Outcome]) -> Iterator[str]:
    if any(outcome.is_invalid for outcome in decisive):
        yield _remedy(results)
        return
    unsettled = [outcome for outcome in decisive if outcome.verdict == Verdict.INCONCLUSIVE]
    if any(map(_is_past_its_limit, unsettled)):
        yield "Some figures are past their limits, but chance could still explain that."
    fewest = results.spec.method.statistics.min_items
    if all(outcome.items_needed for outcome in unsettled):
        items = max(outcome.items_needed or 0 for outcome in unsettled)
        yield (
            f"Extend the audit until each open result has about {items:,} items. That should "
            "settle it, if the figures stay as they are."
        )
    elif all(o.metric and 0 < o.metric.estimate.n < fewest for o in unsettled):
        yield f"Extend the audit with more items, since a gate needs at least {fewest}."
    else:
        yield "Extend the audit with more items, or as the section “The gates” says."


def _is_past_its_limit(outcome: Outcome) -> bool:
    least, most = outcome.gate.allowed
    value = outcome.metric.estimate.value if outcome.metric else math.nan
    return value < least or value > most


def _remedy(results: Results) -> str:
    prompt = "the prompt, " * results.spec.method.task.is_own
    return (
        f"Find out why the validity checks failed, change {prompt}the model or its settings, and "
        "audit again. The results list each check that failed."
    )


def _models(results: Results, ids: Sequence[str]) -> str:
    spec = results.spec
    if len(spec.models) == 1:
        return "the model"
    return some([short_name(spec, m.id) for m in spec.models if m.id in ids], _MOST_NAMED)
