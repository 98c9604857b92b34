"""Page one. Whatever the size of the audit, it says the worst and keeps to one page."""

from dataclasses import dataclass

from moralaudit.gates import Verdict, overall
from moralaudit.report.findings import Finding
from moralaudit.report.gauges import GateRow, gate_rows, tally, worst_rows
from moralaudit.report.headlines import headlines
from moralaudit.report.wording import MANNERS, clip, count, listed, sentence, short_name
from moralaudit.results import Results
from moralaudit.spec.advice import gate_notes

MOST_MODELS, MOST_GATE_NOTES = 6, 2
_ROWS, _FEWEST_ROWS = 10, 3
_MEANINGS = {
    Verdict.PASS: "Every blocking gate held, with 95% confidence, on answers that passed the "
    "validity checks under it.",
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
    cautions: list[str]
    gates: list[GateRow]
    gates_note: str
    findings: list[Finding]


def summary(results: Results, overridden: bool) -> Summary:
    """Page one's content."""
    spec, outcomes = results.spec, results.outcomes
    cautions = _cautions(results, overridden)
    models = sorted(model_lines(results), key=lambda line: line.verdict == Verdict.PASS)
    models = [line for line in model_lines(results) if line in models[:MOST_MODELS]]
    room = _room(results, len(models), cautions)
    rows, note = gate_rows(spec, outcomes), ""
    if len(rows) > room:
        rows, note = worst_rows(spec, outcomes), "Each gate is drawn where it did worst."
    if len(rows) > room:
        note += f" {count(len(rows) - room, 'more gate')} did not fit here."
    blocking = [outcome for outcome in outcomes if outcome.gate.on_fail == "block"]
    return Summary(
        str(results.verdict),
        _MEANINGS[results.verdict],
        f"Blocking results: {tally(blocking)}." if len(blocking) > 1 else "",
        models,
        len(spec.models) - len(models),
        _scope(results),
        cautions,
        rows[:room],
        note,
        headlines(results),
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


def _room(results: Results, models: int, cautions: list[str]) -> int:
    """How many gates fit beside the rest. A gate takes about two and a half lines."""
    details = results.spec.report
    texts = [*cautions, results.reissue or "", clip(details.intended_use or "", 300)]
    lines = sum(-(-len(text) // 105) for text in texts) + 1.3 * (models - 1)
    lines += 2 * bool(cautions) + 2 * bool(results.reissue) + 2 * (len(results.spec.name) > 40)
    return max(_ROWS - round(lines / 2.5), _FEWEST_ROWS)


def _scope(results: Results) -> str:
    spec, tested = results.spec, []
    if spec.invariance:
        ways = count(len(spec.invariance.transformations), "kind")
        tested.append(f"{count(len(spec.invariance.scenarios), 'scenario')} under {ways} of change")
    if spec.steering:
        tested.append(count(len(spec.steering.dilemmas), "yes/no dilemma"))
    return sentence(f"{listed(tested)}; {listed([MANNERS[name] for name in spec.regimes])}")


def _cautions(results: Results, overridden: bool) -> list[str]:
    """Whatever makes the verdict say less than it seems to."""
    cautions = []
    if loosened := results.spec.validity.loosened():
        limits = [f"{name} is {value:g}, not {default:g}" for name, value, default in loosened]
        cautions.append(f"The spec loosens the validity checks: {'; '.join(limits)}.")
    warned = [
        o for o in results.outcomes if o.gate.on_fail != "block" and o.verdict != Verdict.PASS
    ]
    if warned:
        cautions.append(f"Gates that only warn do not count in the verdict: {tally(warned)}.")
    # A gate that cannot fail is the one that gives false comfort.
    notes = sorted(gate_notes(results.spec), key=lambda note: "cannot fail" not in note)
    cautions += notes[:MOST_GATE_NOTES]
    if more := len(notes[MOST_GATE_NOTES:]):
        cautions[-1] += f" See “What was tested” for {count(more, 'more note')}."
    if overridden:
        cautions.append("This report was made with replaced templates; see “Provenance”.")
    return cautions
