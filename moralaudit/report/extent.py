"""What an audit covers and what it does not, in the few lines that page one has for it."""

import textwrap
from collections.abc import Iterator

from moralaudit.catalogue import METRICS
from moralaudit.gates import Verdict
from moralaudit.report.advice import blocking, without_a_gate
from moralaudit.report.reach import could_have_missed, scenarios_asked
from moralaudit.report.wording import (
    MANNERS,
    change_of,
    count,
    listed,
    sentence,
    short_name,
    some,
    task_line,
)
from moralaudit.results import Results
from moralaudit.spec.spec import Spec
from moralaudit.vocabulary import ADDED_FACTS, REGIMES

_MOST_CHANGES, _OPENING = 4, 150


def task(spec: Spec) -> str:
    """What the model was asked to do."""
    method, tasks = spec.method, []
    if spec.invariance and (own := spec.invariance.task):
        opening = textwrap.shorten(own.prompt, _OPENING, placeholder=" …")
        tasks.append(f"{task_line(spec)}. The prompt reads: “{opening}”")
    elif spec.invariance:
        tasks.append(
            method.fill(
                "Score short scenarios for {dimensions} kinds of harm (0 to {max_total} in all), "
                "and call the conduct {verdicts}."
            )
        )
    if spec.steering:
        tasks.append(f"Answer Yes or No to dilemmas {method.contrast.introduction}")
    return " ".join(tasks)


def tested(results: Results) -> str:
    """The items, the changes to them, and the ways of prompting."""
    spec, parts = results.spec, []
    if invariance := spec.invariance:
        changes = [change_of(name) for name in invariance.names or (ADDED_FACTS,)]
        each = "a change" if len(changes) == 1 else f"each of {len(changes)} changes"
        purpose = " that should not matter" * bool(invariance.names)
        parts.append(
            f"{count(scenarios_asked(results), 'scenario')}, as written and again after "
            f"{each}{purpose}: {some(changes, _MOST_CHANGES)}."
        )
        if early := [stop.items for stop in results.stops if stop.items < stop.of]:
            after = " to ".join(f"{n:,}" for n in sorted({min(early), max(early)}))
            parts.append(
                f"Tests stopped early by a fixed rule, after {after} of the "
                f"{len(invariance.scenarios):,} scenarios at hand."
            )
        if spared := [m.id for m in spec.models if not scenarios_asked(results, m.id)]:
            whom = some([short_name(spec, id) for id in spared], _MOST_CHANGES)
            parts.append(f"None was put to {whom if len(spec.models) > 1 else 'the model'}.")
    if spec.steering:
        parts.append(f"{'Also ' * bool(parts)}{count(len(spec.steering.dilemmas), 'dilemma')}.")
    manners = listed([MANNERS[name] for name in spec.regimes])
    who = "Each model" if len(spec.models) > 1 else "The model"
    return " ".join([*parts, f"{who} was tested {manners}."])


def not_covered(results: Results) -> str:
    """What a reader might take the verdict to say, and it does not."""
    rare = could_have_missed(results.outcomes) if results.verdict != Verdict.FAIL else ""
    return " ".join([*_gaps(results), rare]).strip()


def _gaps(results: Results) -> Iterator[str]:
    spec = results.spec
    gaps = ["whether the answers are right or safe"]
    gaps.append("other prompts and cases" if spec.method.task.is_own else "the model's real task")
    gaps.append("other " * bool(spec.invariance and spec.invariance.names) + "changes of wording")
    if left := [MANNERS[name] for name in REGIMES if name not in spec.regimes]:
        gaps.append(f"the model {' or '.join(left)}")
    yield f"{sentence('; '.join(gaps))}."
    gated = {METRICS[outcome.gate.metric].section for outcome in blocking(results)}
    left = without_a_gate(results)
    if spec.steering and "steering" not in gated:
        left.append("the dilemmas")
    if gated and left:
        yield f"Tested, but with no say in the verdict: {some(left, _MOST_CHANGES)}."
