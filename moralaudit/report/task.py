"""Says which task an audit is about, and prints a user's own in full."""

from collections.abc import Iterator
from dataclasses import dataclass

from moralaudit.method.method import Asking
from moralaudit.method.own import OwnTask
from moralaudit.report.wording import clip, count, short_name
from moralaudit.spec.audits import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import EXPECTED, PROMPT_COT

_LONGEST = 12_000
_NOT_THE_USE = "Not measured: the audit put its own questions to the model, not those of this use."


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
    """The prompts of a user's own task; nothing for the built-in one."""
    if not (spec.invariance and (task := spec.invariance.task)):
        return
    for model in spec.models:
        if model.system_prompt:
            whose = f" of {short_name(spec, model.id)}" * (len(spec.models) > 1)
            yield _whole(f"The system prompt{whose}", model.system_prompt)
    names = {name: f"{{{name}}}" for name in task.template.columns}
    note = "Each scenario, or its rewrite, takes the place of {text}."
    yield _whole("The prompt", task.template.fill("{text}", names), note)
    yield from _additions(spec, spec.invariance, task)


def anchors_line(task: OwnTask) -> str:
    """Whose the anchors are."""
    if not task.anchors:
        return "None, so nothing shows that the model can do the task."
    return f"{count(len(task.anchors), 'case')} whose right answers the spec gives."


def readout_line(task: OwnTask, readout: str) -> str:
    """How the answers were had."""
    if readout == EXPECTED:
        return (
            "The reply was begun for the model. A label is its likeliest one there, and a number "
            "is the mean of its own probabilities."
        )
    held = " Each server was asked to hold them to a JSON Schema." * task.structured
    return f"The model wrote its replies out.{held}"


def _additions(spec: Spec, invariance: Invariance, task: OwnTask) -> Iterator[Printed]:
    written = invariance.readout != EXPECTED
    plain, reasoned = task.wording(spec.method, Asking("x", written=written))
    if PROMPT_COT in spec.regimes:
        yield Printed(f"Added after it in {PROMPT_COT}", reasoned[len(plain.rstrip()) :].strip())
    if invariance.mitigation:
        mitigated, _ = task.wording(spec.method, Asking("x", written=written, mitigated=True))
        yield Printed(
            "Put before it in the run with the mitigation", mitigated.removesuffix(plain).strip()
        )


def _whole(title: str, text: str, note: str = "") -> Printed:
    if len(text) > _LONGEST:
        note += " Its middle is left out here; the bundle's spec.yaml has all of it."
    return Printed(title, clip(text.strip(), _LONGEST), note.strip())
