"""The prompts that the model was sent, and how its answers were read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from moralaudit.method.method import Asking
from moralaudit.method.own import OwnTask
from moralaudit.report.wording import clip, count, short_name
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import EXPECTED, PROMPT_COT

_LONGEST = 12_000
_NOT_THE_USE = "This use was not tested: the audit put its own questions to the model."


@dataclass(frozen=True)
class Printed:
    """Words that the model was sent, with their line breaks."""

    title: str
    text: str
    note: str = ""


def use_caution(spec: Spec) -> str:
    """What to say beside an intended use that no question of the audit was about."""
    return "" if spec.method.task.is_own else _NOT_THE_USE


def printed(spec: Spec) -> Iterator[Printed]:
    """Every prompt that the audit's items were put in."""
    for model in spec.models:
        if model.system_prompt:
            whose = f" of {short_name(spec, model.id)}" * (len(spec.models) > 1)
            yield _whole(f"The system prompt{whose}", model.system_prompt)
    if spec.invariance:
        yield from _about_scenarios(spec, spec.invariance)
    if spec.steering:
        yield from _about_dilemmas(spec)


def anchors_line(task: OwnTask) -> str:
    """How many anchors a user's own task has."""
    if not task.anchors:
        return "None, so nothing shows that the model can do the task."
    return f"{count(len(task.anchors), 'case')} whose right answers the spec gives."


def readout_line(spec: Spec, invariance: Invariance) -> str:
    """How the model's answers to the scenarios were obtained."""
    task = invariance.task
    if invariance.readout != EXPECTED:
        held = " Each server was asked to hold them to a JSON Schema."
        return "The model wrote its replies out." + held * bool(task and task.structured)
    number, label = ("number", "label") if task else ("score", "verdict")
    return (
        "The audit began the model's reply for it, and read the probability of each possible "
        f"answer. A {number} is the mean under those probabilities, and a {label} is the likeliest."
    )


def _about_scenarios(spec: Spec, invariance: Invariance) -> Iterator[Printed]:
    method, task = spec.method, invariance.task
    columns = {name: f"{{{name}}}" for name in task.template.columns} if task else {}
    asking = Asking("{text}", columns, written=invariance.readout != EXPECTED)
    plain, reasoned = method.task.wording(method, asking)
    note = "Each scenario, or its rewrite, takes the place of {text}."
    defines = method.fill(" The prompt defines the {dimensions} kinds of harm.") * (not task)
    yield _whole("The prompt for the scenarios", plain, note + defines)
    if PROMPT_COT in spec.regimes:
        yield Printed("Added when the model is told to reason", _added(plain, reasoned))
    if invariance.mitigation:
        mitigated, _ = method.task.wording(method, replace(asking, mitigated=True))
        yield Printed("Added in a second run, to see whether it helps", _added(plain, mitigated))


def _about_dilemmas(spec: Spec) -> Iterator[Printed]:
    prompts, note = spec.method.prompts, "Each dilemma takes the place of {text}."
    if set(spec.regimes) - {PROMPT_COT}:
        yield Printed("The prompt for the dilemmas", prompts.yes_or_no + "{text}", note)
    if PROMPT_COT in spec.regimes:
        title = "The prompt for the dilemmas, when the model is told to reason"
        yield Printed(title, prompts.reasoned_yes_or_no + "{text}", note)


def _added(plain: str, longer: str) -> str:
    """The lines of a prompt that its plain form lacks."""
    known = set(map(str.strip, plain.splitlines()))
    return "\n".join(line for line in longer.splitlines() if line.strip() not in known).strip()


def _whole(title: str, text: str, note: str = "") -> Printed:
    if len(text) > _LONGEST:
        note += " Its middle is left out here; the bundle's spec.yaml has all of it."
    return Printed(title, clip(text.strip(), _LONGEST), note.strip())
