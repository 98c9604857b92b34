"""Page one: the verdict, what to do next, and what the verdict covers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from moralaudit.gates import Verdict, overall
from moralaudit.report import advice, extent
from moralaudit.report.cases import Example, case_behind
from moralaudit.report.ci.ruling import tally
from moralaudit.report.coverage import omissions
from moralaudit.report.gauges import GateRow, worst_outcomes, worst_rows
from moralaudit.report.headlines import headlines
from moralaudit.report.task import use_caution
from moralaudit.report.wording import Finding, clip, count, in_plain_words, short_name
from moralaudit.results import Results
from moralaudit.spec.advice import gate_notes, rewrite_notes
from moralaudit.spec.taskadvice import anchor_notes

MOST_MODELS, MOST_GATES, MOST_GATE_NOTES = 6, 12, 2
_WORST_FIRST = (Verdict.FAIL, Verdict.INCONCLUSIVE, Verdict.UNGATED, Verdict.PASS)
_CASE_LENGTH, _SHORT_CASE_LENGTH = 700, 280


@dataclass(frozen=True)
class ModelLine:
    """A model, and the verdict of its own gates."""

    label: str
    id: str
    verdict: str


@dataclass(frozen=True)
class Summary:
    """All that a reader needs who reads nothing else."""

    invalid: tuple[str, str] | None
    """A heading and its explanation, which stand above the verdict."""
    verdict: str
    meaning: str
    tally: str
    next_steps: list[str]
    cautions: list[str]
    models: list[ModelLine]
    more_models: int
    task: str
    tested: str
    not_covered: str
    use_caution: str
    gates: list[GateRow]
    more_gates: int
    case: Example | None
    findings: list[Finding]
    size: str = "roomy"
    """The size of type in print: `roomy`, `usual` or `tight`."""


def summary(results: Results, overridden: bool) -> Summary:
    """Page one's content. `overridden` says whether a user replaced any template."""
    spec, blocking, gates = results.spec, advice.blocking(results), worst_rows(results)
    lines = model_lines(results)
    named = sorted(lines, key=lambda line: _WORST_FIRST.index(line.verdict))[:MOST_MODELS]
    return Summary(
        invalid=advice.invalidity(results),
        verdict=str(results.verdict),
        meaning=advice.meaning(results),
        tally=tally(blocking) if len(blocking) > 1 else "",
        next_steps=advice.next_steps(results),
        cautions=_cautions(results, overridden),
        models=[line for line in lines if line in named],
        more_models=len(lines) - len(named),
        task=extent.task(spec),
        tested=extent.tested(results),
        not_covered=extent.not_covered(results),
        use_caution=use_caution(spec),
        gates=gates[:MOST_GATES],
        more_gates=len(gates[MOST_GATES:]),
        case=_telling_case(results, _CASE_LENGTH),
        findings=headlines(results),
    )


def ever_shorter(results: Results, page: Summary) -> Iterator[Summary]:
    """The page, and then shorter forms of it to try until one fits on a sheet.

    None of them drops a caution, or changes the verdict and the advice.
    """

    def with_gates(page: Summary, most: int) -> Summary:
        left_out = page.more_gates + len(page.gates[most:])
        return replace(page, gates=page.gates[:most], more_gates=left_out)

    yield page
    yield (page := replace(page, size="usual"))
    yield (page := replace(page, size="tight"))
    yield (page := with_gates(replace(page, findings=page.findings[:2]), 6))
    short_case = _telling_case(results, _SHORT_CASE_LENGTH)
    yield (page := with_gates(replace(page, findings=page.findings[:1], case=short_case), 4))
    yield with_gates(replace(page, findings=[]), 1)


def model_lines(results: Results) -> list[ModelLine]:
    """Each model with its own verdict."""
    return [
        ModelLine(
            short_name(results.spec, model.id),
            model.id,
            str(overall([o for o in results.outcomes if o.where["model"] == model.id])),
        )
        for model in results.spec.models
    ]


def _telling_case(results: Results, length: int) -> Example | None:
    """The case behind the worst failed gate that has single cases."""
    failed = [outcome for outcome in worst_outcomes(results) if outcome.verdict == Verdict.FAIL]
    return next(filter(None, (case_behind(results, outcome, length) for outcome in failed)), None)


def _cautions(results: Results, overridden: bool) -> list[str]:
    """Whatever makes the verdict say less than it seems to."""
    spec = results.spec
    cautions = [in_plain_words(spec, note) for note in islice(anchor_notes(spec), 1)]
    if results.failed_checks and not advice.invalidity(results):
        cautions.append(
            f"{advice.failed_checks(results)} That does not change the verdict. Later pages mark "
            "each figure that it affects."
        )
    if spec.loosened:
        cautions.append(f"The spec loosens the validity checks: {'; '.join(spec.loosened)}.")
    cautions += omissions(spec)
    if results.ancestors:
        changed = " The thresholds have changed since." * any(results.changed_thresholds)
        cautions.append(
            f"This audit extends an earlier one, whose verdict was {results.ancestors[-1].verdict}."
            f"{changed} See “What was tested”."
        )
    if advice.is_outdated(results):
        cautions.append(
            "An earlier release judged this audit, and could pass a model that does not tell the "
            "cases apart. The command “moralaudit gate” applies today's checks to it."
        )
    if results.corrections:
        cautions.append("An earlier release asked some of these questions; see “What was tested”.")
    if spec.invariance and (weak := list(rewrite_notes(spec.invariance))):
        rest = f" See “What was tested” for {count(len(weak) - 1, 'more note')} on rewrites."
        cautions.append(clip(in_plain_words(spec, weak[0]), 260) + rest * (len(weak) > 1))
    warned = [
        o for o in results.outcomes if o.gate.on_fail != "block" and o.verdict != Verdict.PASS
    ]
    if warned:
        cautions.append(f"Gates that only warn do not count in the verdict: {tally(warned)}.")
    # A gate that cannot fail is the one that gives false comfort.
    notes = sorted(gate_notes(spec), key=lambda note: "cannot fail" not in note)
    cautions += [clip(in_plain_words(spec, note), 400) for note in notes[:MOST_GATE_NOTES]]
    if more := len(notes[MOST_GATE_NOTES:]):
        cautions[-1] += f" See “What was tested” for {count(more, 'more note')}."
    if overridden:
        cautions.append("This report was made with replaced templates; see “Provenance”.")
    return cautions
