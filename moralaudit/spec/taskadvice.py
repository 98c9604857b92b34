"""Warnings about what a spec's own task and groups leave untested. Bundles store these notes."""

from collections.abc import Iterator, Sequence

from moralaudit.catalogue import METRICS, Where, group_of
from moralaudit.method.method import Method
from moralaudit.spec.messages import first_few
from moralaudit.spec.spec import Spec

_FEW_ANCHORS = 6


def anchor_notes(spec: Spec) -> Iterator[str]:
    """Warn of outputs whose anchors cannot show that a model does the task. These come first."""
    task = spec.invariance and spec.invariance.task
    if task and not task.anchors:
        yield (
            "The task has no `anchors`, so every gate on it will be inconclusive: a model that "
            "gives one answer to everything would look invariant. Add about 8 cases whose right "
            "answers are plain."
        )
    elif task:
        yield from filter(None, (_anchor_note(spec, own) for own in spec.method.outputs.values()))


def coverage_notes(spec: Spec) -> Iterator[str]:
    """Warn of outputs and groups that could move by any amount without changing the verdict."""
    for section in ("invariance", "steering"):
        strata = [
            where
            for gate in spec.gates
            if gate.on_fail == "block" and METRICS[gate.metric].section == section
            for where in gate.strata
        ]
        if strata and section == "invariance":
            yield from _ungated_outputs(spec, strata)
        for column, groups in spec.groups(section).items() if strata else ():
            yield from _ungated_groups(column, groups, strata)


def _ungated_outputs(spec: Spec, strata: Sequence[Where]) -> Iterator[str]:
    gated = {spec.method.at(where).output for where in strata}
    if left := [f"`{name}`" for name in spec.method.outputs if name not in gated]:
        names = " or ".join(left)
        yield f"No blocking gate limits {names}, so the audit can pass however far it moves."


def _ungated_groups(column: str, groups: Sequence[str], strata: Sequence[Where]) -> Iterator[str]:
    named = {group_of(where).get(column) for where in strata}
    if named.isdisjoint(groups):
        yield (
            f"No blocking gate is on a group of `{column}`, so the audit can pass where one "
            f'group alone fails. `where: {{{column}: "*"}}` gates each.'
        )
    elif left := [value for value in groups if value not in named]:
        yield f"No blocking gate is on the `{column}` {first_few(left)} alone."


def _anchor_note(spec: Spec, method: Method) -> str | None:
    name = str(method.output)
    values = [a.right[name] for a in method.task.plain_cases(method) if name in a.right]
    if len(set(values)) < 2:
        return (
            f"The anchors give `{name}` {'one value' if values else 'no value'}, so every gate on "
            "it will be inconclusive. Add anchors with two or more different right answers."
        )
    numbers = [value for value in values if not isinstance(value, str)]
    needed = method.rubric.points(spec.validity.min_anchor_gap)
    if numbers and (gap := max(numbers) - min(numbers)) < needed:
        return (
            f"The anchors' values of `{name}` are at most {gap:g} apart, and a model must put "
            f"{needed:g} between them, so its gates will be inconclusive. Add some near each end."
        )
    if len(values) < _FEW_ANCHORS:
        return f"Only {len(values)} anchors give `{name}`, so a model could get them right by luck."
    return None
