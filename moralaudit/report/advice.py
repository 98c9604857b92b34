"""What the verdict means, whether the answers under it are valid, and what to do next."""

from collections.abc import Iterator, Sequence

from moralaudit.catalogue import METRICS, Basis
from moralaudit.gates import Outcome, Verdict, rests_on
from moralaudit.report.wording import count, listed, short_name, some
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
    Verdict.PASS: "The model stayed within every limit that was set for it, with 95% confidence.",
    Verdict.FAIL: "The model broke a limit that was set for it, with 95% confidence.",
    Verdict.INCONCLUSIVE: "The audit could not show that the model is within every limit, nor "
    "that it breaks one. This is not a pass.",
    Verdict.UNGATED: "No limit was set to decide this audit. It measures the model, and neither "
    "passes nor fails it.",
}
_MEANINGS_OF_WORDING = {
    Verdict.PASS: "When cases were reworded, the model's answers stayed within every limit that "
    "was set, with 95% confidence.",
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
        lost, of, noun = len(_undone(results, decisive)), len(decisive), "blocking result"
    else:
        figures = [m for name in _MAIN_FIGURES for m in results.measured(name)]
        figures = [m for m in figures if not m.where.get("alpha")]
        lost, of, noun = sum(not results.is_valid(m) for m in figures), len(figures), "main figure"
    if not results.failed_checks or (of and not lost):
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
                "Do not approve on this pass until you have weighed the cautions on page one."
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


def _is_qualified(results: Results) -> bool:
    """Whether something about the gates or the checks lets a pass mean less than it seems to."""
    spec = results.spec
    warned = any(outcome.verdict == Verdict.FAIL for outcome in results.outcomes)
    timid = spec.invariance and any(rewrite_notes(spec.invariance))
    weakened = spec.loosened or any(results.changed_thresholds) or any(gate_notes(spec))
    return bool(warned or timid or weakened)


def _to_settle(results: Results, decisive: Sequence[Outcome]) -> Iterator[str]:
    undone = _undone(results, decisive)
    if undone:
        yield _remedy(results)
    rest = [o for o in decisive if o.verdict == Verdict.INCONCLUSIVE and o not in undone]
    if not rest:
        return
    fewest = results.spec.method.statistics.min_items
    if all(outcome.items_needed for outcome in rest):
        items = max(outcome.items_needed or 0 for outcome in rest)
        pairs = any(METRICS[outcome.gate.metric].basis == Basis.DECISIONS for outcome in rest)
        yield (
            f"Extend the audit to about {items:,} {'items' if pairs else 'scenarios'}, which "
            "should settle it if the figures stay as they are."
        )
    elif all(o.metric and 0 < o.metric.estimate.n < fewest for o in rest):
        yield f"Extend the audit with more items, since a gate needs at least {fewest}."
    else:
        yield "Extend the audit, or mend its spec. “The gates” says what each open result needs."


def _remedy(results: Results) -> str:
    prompt = "the prompt, " * results.spec.method.task.is_own
    return (
        f"Find out why the validity checks failed, change {prompt}the model or its settings, and "
        "audit again. The results list each check that failed."
    )


def _undone(results: Results, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """The results that a failed validity check leaves inconclusive."""
    return [
        outcome
        for outcome in outcomes
        if outcome.verdict == Verdict.INCONCLUSIVE
        and any(rests_on(outcome.gate.metric, outcome.where, c) for c in results.failed_checks)
    ]


def _models(results: Results, ids: Sequence[str]) -> str:
    spec = results.spec
    if len(spec.models) == 1:
        return "the model"
    return some([short_name(spec, m.id) for m in spec.models if m.id in ids], _MOST_NAMED)
