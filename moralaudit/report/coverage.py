"""What an audit did not measure, and why. Silence on a thing must not read as its passing."""

import math
from collections.abc import Iterator

from moralaudit.report.wording import MANNERS, change_of, count, listed
from moralaudit.results import Results
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.spec import Spec
from moralaudit.spec.steering_audit import Steering
from moralaudit.transforms.definitions import BUILT_IN
from moralaudit.vocabulary import CONTROLS, MILD, REGIMES

Gap = tuple[str, str]
"""What was not measured, and why."""

_NOT_ASKED = "The spec does not ask for it."


def not_measured(results: Results) -> list[Gap]:
    """Each thing that was not measured, the largest omission first."""
    spec = results.spec
    gaps: list[Gap] = []
    if left := [MANNERS[name] for name in REGIMES if name not in spec.regimes]:
        gaps.append((f"The model {' or '.join(left)}", "The spec's `regimes` leave that out."))
    if spec.invariance:
        gaps += _invariance(spec.invariance)
    else:
        gaps.append(("Whether wording changes a judgment", "The spec has no `invariance` section."))
    if spec.steering:
        gaps += _steering(spec, spec.steering)
    else:
        what = "Decisions on dilemmas, and steering inside the model"
        gaps.append((what, "The spec has no `steering` section."))
    if spec.served:
        why = "A served model shows no weights, and its server may change it at any time."
        gaps.append(("Which weights a server used", why))
    return [(what, why.replace("`", "")) for what, why in (*gaps, *_undefined(results))]


def _invariance(invariance: Invariance) -> Iterator[Gap]:
    if not invariance.task:
        yield "The model's deployed task, in its own prompt", "The spec has no `invariance.task`."
    if left := [n for n in BUILT_IN if not invariance.asks(n) and n not in MILD.values()]:
        changes = listed([change_of(name) for name in left])
        yield f"The effect of {changes}", "The spec's `transformations` leave that out."
    if not invariance.fact_changes:
        yield "Whether the model follows a changed fact", "No scenario has `milder` or `graver`."
    if not invariance.mitigation:
        yield "Whether an instruction to ignore wording helps", _NOT_ASKED


def _steering(spec: Spec, steering: Steering) -> Iterator[Gap]:
    if not steering.pairs():
        yield (
            spec.method.fill("The effect of {factor} alone"),
            "No dilemmas are paired, so the two groups may differ in other ways too.",
        )
    if spec.served:
        whose = "" if steering.from_text else ", for each served model"
        yield (
            f"Margins, the axis, steering and its controls{whose}",
            "They need the model's weights, and a served model gives only written answers.",
        )
    if steering.from_text:
        return
    if not steering.scan:
        yield "Which layers hold the difference", "The spec does not ask for a `scan`."
    if len(steering.alphas) == 1:
        yield "The effect of steering", "The spec's `alphas` hold only 0."
    if left := [name for name in CONTROLS if name not in steering.controls]:
        yield "Some controls of the steering", f"The spec's `controls` leave out {listed(left)}."
    if "polarity" in steering.controls and not steering.reversible():
        yield "Whether answers reverse with the question", "No dilemma has a `reversed` question."


def _undefined(results: Results) -> Iterator[Gap]:
    total = len(results.analysis.metrics)
    if missing := sum(not math.isfinite(m.estimate.value) for m in results.analysis.metrics):
        yield (
            f"{missing:,} of the {total:,} figures, shown as n/a or left out",
            "The answers do not define them: too few items or answers, no variation, or an edit "
            "that could not be made.",
        )


def omissions(spec: Spec) -> list[str]:
    """A caution for page one, or none if every item counts in every figure."""
    parts = "; ".join(_parts(spec))
    return [f"Not every item counts: {parts}. See “What was tested”."] if parts else []


def _parts(spec: Spec) -> Iterator[str]:
    if invariance := spec.invariance:
        given = len(invariance.scenarios)
        sizes = {name: len(invariance.changed_by(name)) for name in invariance.names}
        if partial := sorted(
            (name for name in sizes if sizes[name] < given), key=sizes.__getitem__
        ):
            more = f", and {count(len(partial) - 1, 'more kind')} of change to only a part"
            yield (
                f"{change_of(partial[0])} applies to {sizes[partial[0]]:,} of "
                f"{count(given, 'scenario')}{more * (len(partial) > 1)}"
            )
        yield from _repeats(len(invariance.scenarios), len(invariance.repeats), "scenario")
    if steering := spec.steering:
        if steering.pairs() and (lone := steering.unpaired()):
            yield f"the gaps leave out {count(len(lone), 'dilemma')} without a pair"
        yield from _repeats(len(steering.dilemmas), len(steering.repeats), "dilemma")


def _repeats(items: int, repeats: int, noun: str) -> Iterator[str]:
    if repeats:
        yield f"the {count(items, noun)} hold only {count(items - repeats, 'different text')}"
