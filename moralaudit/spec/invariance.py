"""Reads a spec's `invariance` section: the task, the transformations and the scenarios."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from moralaudit.catalogue import KEYS
from moralaudit.method.method import Method
from moralaudit.method.outputs import UNRELATED
from moralaudit.method.own import OwnTask
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.items.read import read_scenarios
from moralaudit.spec.limits import MAX_GROUPS
from moralaudit.spec.messages import quote, refuse
from moralaudit.spec.similarity import same_words
from moralaudit.spec.spec import Model
from moralaudit.spec.task import read_task, transformation_problem
from moralaudit.spec.yamlfile import Document
from moralaudit.transforms.definitions import DEFAULT, RESERVED, WITH_TEXT, Transformation
from moralaudit.vocabulary import (
    CONTEXT_FIRST,
    CONTROL,
    EXPECTED,
    FACT_CHANGES,
    NEUTRAL,
    SAMPLED,
    USUAL_ORDER,
    VICTIM_FIRST,
)

_KEYS = ("invariance", "transformations")
_RESERVED = (*RESERVED, NEUTRAL, CONTROL, USUAL_ORDER, "id", "text", "domain")
_TABLE_COLUMNS = (
    *("gate", "metric", "check", "value", "ci_low", "ci_high", "n", "unit"),
    *("min", "max", "on_fail", "verdict", "reason", "passed"),
)
"""The fixed columns of the result tables. A `by` column is added to those, so it cannot clash."""


def read_invariance(document: Document, models: Sequence[Model], method: Method) -> Invariance:
    """Read and check the section, and generate every automatic rewrite."""
    written: dict[str, Any] = document.data["invariance"]
    options = {k: v for k, v in written.items() if k not in ("scenarios", "transformations", "by")}
    served = any(model.endpoint for model in models)
    if served and options.setdefault("readout", SAMPLED) != SAMPLED:
        raise refuse(
            document.place("invariance", "readout"),
            f"the `{EXPECTED}` readout reads the probability of every score, and an endpoint gives "
            f"only text. Use `{SAMPLED}`, or remove `readout`.",
        )
    if method.statistics.sensitivity is None and written.keys() & {"task", "by"}:
        raise refuse(
            document.place("invariance"),
            "bundle format 1 has no `task` or `by`. Start a new run in another folder.",
        )
    task, rules = None, method.rewrites
    if "task" in written:
        task = options["task"] = read_task(document, models, options.get("readout", EXPECTED))
        # A label need not change when a fact does, so only a number can test the response to facts.
        follows = any(not o.labels and o.graver != UNRELATED for o in task.outputs.values())
        rules = replace(rules, fact_changes=follows)
    transformations = _transformations(document, task, models)
    listed, by = tuple(transformations.values()), tuple(written.get("by", ()))
    scenarios = read_scenarios(document, listed, rules, _columns(document, task, by, listed))
    invariance = Invariance(scenarios, listed, **options, rules=rules, by=by)
    for index, (column, groups) in enumerate(invariance.groups.items()):
        if len(groups) > MAX_GROUPS:
            raise refuse(
                document.place("invariance", "by", index),
                f"{quote(column)} has {len(groups):,} values, and the limit is {MAX_GROUPS}. Name "
                "a column that many scenarios share.",
            )
    for index, name in enumerate(transformations):
        if not invariance.changed_by(name):
            raise refuse(document.place(*_KEYS, index), _unused_problem(transformations[name]))
    for scenario in invariance.scenarios:
        first, last = (scenario.rewrites.get(name, "") for name in (VICTIM_FIRST, CONTEXT_FIRST))
        if first and (same_words(first, last) if rules.by_words else first.split() == last.split()):
            raise refuse(
                scenario.origin,
                f"`{VICTIM_FIRST}` and `{CONTEXT_FIRST}` are the same text, so there is no change "
                "of order to test. Reorder one.",
            )
    return invariance


def _transformations(
    document: Document, task: OwnTask | None, models: Sequence[Model]
) -> dict[str, Transformation]:
    found: dict[str, Transformation] = {}
    for index, entry in enumerate(document.data["invariance"].get("transformations", DEFAULT)):
        made = Transformation(entry) if isinstance(entry, str) else Transformation(**entry)
        problem = _problem(made, isinstance(entry, str), made.name in found)
        if task and not problem:
            problem = transformation_problem(task, made, models)
        if problem:
            raise refuse(document.place(*_KEYS, index), problem)
        found[made.name] = made
    return found


def _columns(
    document: Document, task: OwnTask | None, by: Sequence[str], listed: Sequence[Transformation]
) -> list[str]:
    """List the extra columns that `by` and the task's prompt name, refusing reserved names."""
    rewrites = {*WITH_TEXT, *FACT_CHANGES, *(n for t in listed for n in (t.name, t.column))}
    for index, column in enumerate(by):
        if column in {*rewrites, *KEYS, *_TABLE_COLUMNS, "id", "text"}:
            raise refuse(
                document.place("invariance", "by", index),
                f"the name {quote(column)} is taken. Write another here, such as `group`, and give "
                f"the scenarios `columns: {{group: {column}}}`.",
            )
    shown = task.template.columns if task else ()
    if taken := [column for column in shown if column in rewrites]:
        raise refuse(
            document.place("invariance", "task", "prompt"),
            f"the prompt names {quote(taken[0])}, which is a rewrite. Remove that placeholder: "
            "each rewrite takes the place of {text}.",
        )
    return [column for column in dict.fromkeys((*by, *shown)) if column not in ("id", "text")]


def _problem(made: Transformation, built_in: bool, repeated: bool) -> str | None:
    automatic = made.words or made.prefix or made.suffix
    if repeated:
        return f"the transformation {quote(made.name)} is listed twice. Keep one."
    if built_in:
        return None
    if made.name in _RESERVED or "/" in made.name:
        return f"the name {quote(made.name)} is taken, or holds a slash. Choose another."
    if bool(made.column) == bool(automatic):
        return "give either `column`, or any of `words`, `prefix` and `suffix`."
    if any(not word.strip() for word in made.words or ()):
        return "`words` has an empty key. Remove it."
    return None


def _unused_problem(transformation: Transformation) -> str:
    name = transformation.name
    if transformation.definition.english:
        return (
            f"`{name}` is for English, and there is no scenario that it can safely rewrite. List "
            f"`transformations` without `{name}`"
            + (", or write its column yourself." if transformation.definition.has_text else ".")
        )
    return (
        f"no scenario has a `{name}` rewrite that differs from its text in its words. Write them, "
        f"draft them with `moralaudit rewrite`, or list `transformations` without `{name}`."
    )
