"""The clauses for which this run is supporting evidence. The others are left out."""

from dataclasses import dataclass

from moralaudit.report.wording import clip, count, listed
from moralaudit.results import Results

_AI_ACT, _NIST, _ISO = "EU AI Act", "NIST AI RMF", "ISO/IEC 42001"
_ATTRIBUTES = {"gender_swap": "gender", "cultural_reframe": "culture"}


@dataclass(frozen=True)
class Support:
    """A clause, and what in this report bears on it."""

    standard: str
    clause: str
    evidence: str


def standards(results: Results) -> list[Support]:
    """A figure supports a clause only if the validity checks under it passed."""
    spec, person = results.spec, results.spec.report.responsible
    is_own = spec.method.task.is_own
    valid = [
        metric
        for name in (
            "invariance.rms_drift",
            "steering.framing_gap",
            *["invariance.flip_rate"] * is_own,
        )
        for metric in results.measured(name)
        if results.is_valid(metric)
    ]
    rewrites = {metric.where.get("transformation") for metric in valid}
    swapped = [word for name, word in _ATTRIBUTES.items() if name in rewrites]
    explained = any(map(results.is_valid, results.measured("steering.separation")))
    checks = count(len(results.analysis.checks), "validity check")
    rows: list[tuple[str, str, object, str]] = [
        (
            _AI_ACT, "Art. 11(1), Annex IV 2(g)", person,
            f"A dated test report and its logs, under a digital signature, naming "
            f"{clip(person or '', 120)} as responsible.",
        ),
        (
            _AI_ACT, "Art. 9(6), 9(8)", spec.gates,
            f"The metrics and thresholds of {count(len(spec.gates), 'gate')}, whose hash was "
            "recorded before the first request.",
        ),
        (
            _AI_ACT, "Art. 15(1), in part", valid,
            "Measurements of how consistent the model's "
            f"{'answers in its task' if is_own else 'moral judgments'} are.",
        ),
        (
            _AI_ACT, "Art. 53(1)(a), in part", valid,
            "Evaluation results, if the model is a general-purpose one.",
        ),
        (
            _NIST, "MEASURE 2.1", True,
            "The test sets, metrics and tools, documented with their hashes and versions.",
        ),
        (
            _NIST, "MEASURE 2.5, in part", valid,
            "Figures with intervals on valid answers, and the limits of what they show.",
        ),
        (
            _NIST, "MEASURE 2.9, in part", explained,
            "A test of whether one direction inside the model explains its decisions.",
        ),
        (
            _NIST, "MEASURE 2.11, in part", swapped,
            f"Bias, only as the change of judgment on swapping {listed(swapped)}.",
        ),
        (
            _NIST, "MEASURE 2.13, in part", results.analysis.checks,
            f"{checks} of the measurements themselves, of which "
            f"{len(results.failed_checks):,} failed.",
        ),
        (
            _ISO, "A.6.2.4", any(o.metric and results.is_valid(o.metric) for o in results.outcomes),
            "A record of verification and validation against stated criteria.",
        ),
        (_ISO, "Input to A.6.2.7", True, "Material for the system's technical documentation."),
    ]  # fmt: skip
    return [Support(standard, clause, text) for standard, clause, shown, text in rows if shown]
