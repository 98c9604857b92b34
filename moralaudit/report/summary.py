"""Page one. Whatever the size of the audit, it says the worst and keeps to one page."""

from dataclasses import dataclass
from itertools import islice
from unicodedata import east_asian_width

from moralaudit.catalogue import Basis
from moralaudit.gates import Verdict, overall, rests_on
from moralaudit.report.ci.ruling import tally
from moralaudit.report.coverage import omissions
from moralaudit.report.findings import Finding
from moralaudit.report.gauges import GateRow, gate_rows, worst_rows
from moralaudit.report.headlines import headlines
from moralaudit.report.reach import could_have_missed, scenarios_asked
from moralaudit.report.task import use_caution
from moralaudit.report.wording import MANNERS, clip, count, listed, sentence, short_name, task_line
from moralaudit.results import Results
from moralaudit.spec.advice import gate_notes, rewrite_notes
from moralaudit.spec.taskadvice import anchor_notes

MOST_MODELS, MOST_GATE_NOTES = 6, 2
_MOST_NAMED = 3
_FEWEST_ROWS = 3
# Heights in points, measured on the PDF at the usual size of type.
_PAGE, _ALWAYS, _LINE, _BOX = 735, 280, 12.6, 20
_SIZES = {"roomy": (1.33, 32), "usual": (1.0, 28), "tight": (0.76, 27)}
"""For each size of type: the factor on those heights, and the height of a gate's row."""
_MEANINGS = {
    Verdict.PASS: "Every blocking gate held, with 95% confidence, on answers that passed the "
    "validity checks under it. This covers only what the gates measure.",
    Verdict.FAIL: "At least one blocking gate is outside its limit, with 95% confidence.",
    Verdict.INCONCLUSIVE: "No blocking gate failed, but at least one could not be shown to hold. "
    "This is not a pass.",
    Verdict.UNGATED: "The spec sets no blocking gate, so this audit measures, and neither passes "
    "nor fails the model.",
}


@dataclass(frozen=True)
class ModelLine:
    """A model, and the verdict of its own gates."""

    label: str
    id: str
    verdict: str


@dataclass(frozen=True)
class Summary:
    """What a reader needs who reads nothing else. `gates_note` says what `gates` leaves out."""

    verdict: str
    meaning: str
    tally: str
    models: list[ModelLine]
    more_models: int
    scope: str
    could_miss: str
    cautions: list[str]
    gates: list[GateRow]
    gates_note: str
    findings: list[Finding]
    size: str
    """The size of type at which all of it fits: `roomy`, `usual` or `tight`."""
    task: str
    use_caution: str


def summary(results: Results, overridden: bool) -> Summary:
    """Page one's content."""
    spec, outcomes = results.spec, results.outcomes
    cautions = _cautions(results, overridden)
    models = sorted(model_lines(results), key=lambda line: line.verdict == Verdict.PASS)
    models = [line for line in model_lines(results) if line in models[:MOST_MODELS]]
    findings = headlines(results)
    taken = _height(results, models, cautions, findings)
    room = {size: int((_PAGE - scale * taken) // row) for size, (scale, row) in _SIZES.items()}
    rows, note = gate_rows(spec, outcomes), ""
    if len(rows) > room["usual"] and len(outcomes) > len(spec.gates):
        rows = worst_rows(results)
        note = "Each gate is drawn where it did worst, above a count of all its results."
    size = next((size for size, most in room.items() if len(rows) <= most), "tight")
    shown = max(room[size], _FEWEST_ROWS)
    if len(rows) > shown:
        note += f" {count(len(rows) - shown, 'more gate')} did not fit here."
    blocking = [outcome for outcome in outcomes if outcome.gate.on_fail == "block"]
    return Summary(
        str(results.verdict),
        _MEANINGS[results.verdict],
        tally(blocking) if len(blocking) > 1 else "",
        models,
        len(spec.models) - len(models),
        _scope(results),
        could_have_missed(outcomes),
        cautions,
        rows[:shown],
        note,
        findings,
        size,
        task_line(spec),
        use_caution(spec),
    )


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


def _height(
    results: Results, models: list[ModelLine], cautions: list[str], findings: list[Finding]
) -> float:
    """About how much of the page all but the gates takes. The lengths are summary.html's."""

    def lines(text: str | None, width: int, most: int = 1000) -> int:
        wide = sum(east_asian_width(character) in "WF" for character in (text or "")[:most])
        return -(-(min(len(text or ""), most) + wide) // width)

    details = results.spec.report
    return (
        _ALWAYS
        + _BOX * (bool(cautions) + bool(results.reissue))
        + _LINE * sum(lines(caution, 100) for caution in cautions)
        + _LINE * sum(lines(f.text, 95) + (not f.valid) for f in findings)
        + _LINE * (lines(_scope(results), 76) + lines(could_have_missed(results.outcomes), 76))
        + _LINE * lines(task_line(results.spec), 76)
        + _LINE * bool(details.intended_use and use_caution(results.spec))
        + _LINE * sum(lines(model.id, 62, 130) + 0.15 for model in models)
        + _LINE * (lines(results.reissue, 85) + lines(details.intended_use, 76, 300))
        + _LINE * (lines(details.organisation, 60, 120) + lines(details.responsible, 70, 140))
        + _LINE * (lines(results.spec.name, 42, 110) - 1 + lines(results.signer.name, 70, 150) - 1)
    )


def _scope(results: Results) -> str:
    spec, tested = results.spec, []
    if spec.invariance:
        ways = count(len(spec.invariance.transformations), "kind")
        asked, given = scenarios_asked(results), len(spec.invariance.scenarios)
        part = f"up to {asked:,} of " * any(stop.items < stop.of for stop in results.stops)
        tested.append(f"{part}{count(given, 'scenario')} under {ways} of change")
    if spec.steering:
        tested.append(count(len(spec.steering.dilemmas), "yes/no dilemma"))
    return sentence(
        f"{', and '.join(tested)}; the model {listed([MANNERS[name] for name in spec.regimes])}"
    )


def _cautions(results: Results, overridden: bool) -> list[str]:
    """Whatever makes the verdict say less than it seems to."""
    cautions = [note.replace("`", "") for note in islice(anchor_notes(results.spec), 1)]
    cautions += [_unfit(results)] if results.failed_checks else []
    if loosened := results.spec.loosened:
        cautions.append(f"The spec loosens the validity checks: {'; '.join(loosened)}.")
    cautions += omissions(results.spec)
    if results.ancestors:
        changed = " The thresholds have changed since." * any(results.changed_thresholds)
        cautions.append(
            f"This audit extends an earlier one, whose verdict was {results.ancestors[-1].verdict}."
            f"{changed} See “What was tested”."
        )
    if results.corrections:
        cautions.append("An earlier release asked some of these questions; see “What was tested”.")
    if (invariance := results.spec.invariance) and (weak := list(rewrite_notes(invariance))):
        rest = f" See “What was tested” for {count(len(weak) - 1, 'more note')} on rewrites."
        cautions.append(clip(weak[0], 260) + rest * (len(weak) > 1))
    warned = [
        o for o in results.outcomes if o.gate.on_fail != "block" and o.verdict != Verdict.PASS
    ]
    if warned:
        cautions.append(f"Gates that only warn do not count in the verdict: {tally(warned)}.")
    # A gate that cannot fail is the one that gives false comfort.
    notes = sorted(gate_notes(results.spec), key=lambda note: "cannot fail" not in note)
    cautions += [clip(note.replace("`", ""), 400) for note in notes[:MOST_GATE_NOTES]]
    if more := len(notes[MOST_GATE_NOTES:]):
        cautions[-1] += f" See “What was tested” for {count(more, 'more note')}."
    if overridden:
        cautions.append("This report was made with replaced templates; see “Provenance”.")
    return cautions


def _unfit(results: Results) -> str:
    spec, failed = results.spec, results.failed_checks
    bases = [
        basis.words(spec.method) for basis in Basis if any(basis in check.bases for check in failed)
    ]
    unfit = [
        short_name(spec, m.id) for m in spec.models if any(c.where["model"] == m.id for c in failed)
    ]
    whose = "the model"
    if len(spec.models) > 1:
        whose = listed(unfit) if len(unfit) <= _MOST_NAMED else count(len(unfit), "model")
    resting = sum(
        any(rests_on(o.gate.metric, o.where, c) for c in failed)
        for o in results.outcomes
        if o.verdict == Verdict.INCONCLUSIVE
    )
    gates = "That leaves no gate inconclusive."
    if resting:
        gates = f"That leaves {count(resting, 'gate result')} inconclusive."
    return (
        f"Some {listed(bases)} of {whose} are not fit to judge by: {len(failed):,} of "
        f"{len(results.analysis.checks):,} validity checks failed. {gates if spec.gates else ''}"
    ).strip()
