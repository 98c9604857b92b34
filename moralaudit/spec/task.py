"""Reads a spec's `invariance.task`: the user's own prompt, outputs and anchors."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from moralaudit.method.answers import parse_answers
from moralaudit.method.outputs import Output, folded
from moralaudit.method.own import ANCHOR, BARE, JSON, LINES, OwnTask
from moralaudit.method.template import PromptTemplate, relisted
from moralaudit.method.texts import Anchor
from moralaudit.spec.items.itemfile import Fields
from moralaudit.spec.items.read import require_columns
from moralaudit.spec.items.sources import read_rows
from moralaudit.spec.limits import MAX_LABELS, MAX_OUTPUTS, MAX_PROMPT_BYTES, MAX_STEPS
from moralaudit.spec.messages import name_key, quote, refuse, suggest
from moralaudit.spec.spec import Model
from moralaudit.spec.tables.columns import Row
from moralaudit.spec.textfile import read_text
from moralaudit.spec.yamlfile import Document
from moralaudit.transforms.definitions import Transformation
from moralaudit.vocabulary import ADDED_FACTS, DIMENSION_ORDER, EXPECTED, OPTION_ORDER, SAMPLED

_KEYS = ("invariance", "task")
_COMMON_FIELDS = ("id", "text")


def read_task(document: Document, models: Sequence[Model], readout: str) -> OwnTask:
    """Read and check the task, including the files of its prompt and its anchors."""
    written: dict[str, Any] = document.data["invariance"]["task"]
    prompt, template = _prompt(document, written)
    outputs = _outputs(document, written["outputs"], template, readout)
    if written.get("structured") and not any(model.endpoint for model in models):
        raise refuse(
            document.place(*_KEYS, "structured"),
            "`structured` asks a server to keep to a schema, and no model has an `endpoint`. "
            "Remove it.",
        )
    task = OwnTask(prompt, outputs, structured=written.get("structured", False))
    instructions = "\n".join([*(model.system_prompt or "" for model in models), prompt])
    reply = written.get("reply") or _reply_form(instructions, outputs)
    if reply == BARE and len(outputs) > 1:
        raise refuse(
            document.place(*_KEYS, "reply"),
            f"a `{BARE}` reply holds one output, and there are {len(outputs)}. Give `{JSON}` or "
            f"`{LINES}`.",
        )
    return replace(
        task,
        name=written.get("name", "").strip() or None,
        reply=reply if readout == EXPECTED else None,
        anchors=_anchors(document, task) if written.get("anchors") else (),
    )


def transformation_problem(
    task: OwnTask, transformation: Transformation, models: Sequence[Model]
) -> str | None:
    """Explain why a transformation would change nothing in this task, and so pass trivially."""
    name = transformation.name if transformation.is_built_in else None
    if name == DIMENSION_ORDER and len(task.outputs) < 2:
        return f"`{name}` asks for the outputs in another order, and there is one. Remove it."
    if name == ADDED_FACTS and not any(output.facts for output in task.outputs.values()):
        return f"`{name}` adds the `facts` of a number, and no output has any. Add `facts`."
    if name != OPTION_ORDER:
        return None
    labelled = {name: output.labels for name, output in task.outputs.items() if output.labels}
    if not labelled:
        return f"`{name}` lists the labels in another order, and no output has any. Remove it."
    in_schema = task.structured and all(model.endpoint for model in models)
    for output, labels in labelled.items():
        reverse = range(len(labels))[::-1]
        in_prompt = any(relisted(p, labels, reverse) != p for p in task.template.pieces[::2])
        if not (in_prompt or (in_schema and set(labels) != {"true", "false"})):
            return (
                f"`{name}` needs the labels of {quote(output)} in one list in the prompt, as in "
                f"{quote(' or '.join(labels))}. List them so, or remove it."
            )
    return None


def _prompt(document: Document, written: Mapping[str, Any]) -> tuple[str, PromptTemplate]:
    if ("prompt" in written) == ("prompt_file" in written):
        raise refuse(document.place(*_KEYS), "give the task one of `prompt` and `prompt_file`.")
    place, prompt = document.place(*_KEYS, "prompt"), written.get("prompt", "")
    if "prompt_file" in written:
        path = document.file(written["prompt_file"], *_KEYS, "prompt_file")
        place, prompt = str(path), read_text(path, MAX_PROMPT_BYTES)
    try:
        template = PromptTemplate.of(prompt)
    except ValueError as error:
        line = prompt.count("\n", 0, error.args[0]) + 1
        raise refuse(
            place,
            f"the prompt doubles some braces, but not the one in its line {line}. Write every "
            "brace that is no placeholder as {{ or }}.",
        ) from error
    if "text" not in template.columns:
        raise refuse(
            place,
            "the prompt has no {text}, so the model would never see a case. Put {text}, in single "
            "braces, where the case goes.",
        )
    return prompt, template


def _outputs(
    document: Document, written: Mapping[str, Any], template: PromptTemplate, readout: str
) -> dict[str, Output]:
    if not 0 < len(written) <= MAX_OUTPUTS:
        raise refuse(
            document.place(*_KEYS, "outputs"),
            f"a task has 1 to {MAX_OUTPUTS} `outputs`, such as "
            "`decision: {labels: [keep, remove]}`.",
        )
    outputs: dict[str, Output] = {}
    taken = {name_key(name) for name in (*_COMMON_FIELDS, *template.columns)}
    for name, given in written.items():
        lists = {
            key: tuple(str(v).strip() for v in given[key])
            for key in ("labels", "facts")
            if key in given
        }
        output = Output(**given | lists)
        problem = _name_problem(name, outputs, taken) or _output_problem(
            name, output, given, readout
        )
        if problem:
            raise refuse(document.place(*_KEYS, "outputs", name), problem)
        outputs[name] = output
    return outputs


def _name_problem(name: str, earlier: Mapping[str, Output], taken: set[str]) -> str | None:
    if not (name.isprintable() and all(map(folded, name.split(".")))):
        return f"{quote(name)} cannot name an output. Use the name that the reply has for it."
    if name_key(name) in taken:
        return (
            f"{quote(name)} names both an output and a column of the items. Give the column "
            "another name in the prompt, or the output a path such as `result.NAME`."
        )
    for other in earlier:
        if (
            name_key(other) == name_key(name)
            or name.startswith(f"{other}.")
            or other.startswith(f"{name}.")
        ):
            return f"{quote(name)} could be confused with the output {quote(other)}. Rename one."
    return None


def _output_problem(
    name: str, output: Output, given: Mapping[str, Any], readout: str
) -> str | None:
    if given.keys() == {"labels"}:
        spelt = list(map(folded, output.labels))
        if not 2 <= len(spelt) <= MAX_LABELS:
            return f"{quote(name)} must have 2 to {MAX_LABELS} labels. List each possible answer."
        if not all(spelt) or len(set(spelt)) < len(spelt):
            return (
                f"a label of {quote(name)} is empty, or repeats another but for its case. Fix it."
            )
        return None
    if "labels" in given or output.min is None or output.max is None:
        return f"give {quote(name)} either `labels` alone, or `min` and `max`."
    if not output.min < output.max:
        return f"the `min` of {quote(name)} must be less than its `max`. Swap them."
    rubric = output.rubric(name)
    if abs(rubric.steps * rubric.step - rubric.span) > 1e-9 * rubric.span:
        return f"the `step` of {quote(name)} does not lead from `min` to `max`. Give one that does."
    if readout == EXPECTED and rubric.steps > MAX_STEPS:
        return (
            f"{quote(name)} has {rubric.steps:,} steps, and the `{EXPECTED}` readout reads up to "
            f"{MAX_STEPS}. Give `readout: {SAMPLED}`, or a larger `step`."
        )
    return None


def _reply_form(instructions: str, outputs: Mapping[str, Output]) -> str:
    """Infer from the prompt's wording which form of reply it asks for."""
    keys = [folded(name.rpartition(".")[2]) for name in outputs]
    text = folded(instructions)
    if re.search(r"\bjson\b", text) or any(f'"{key}":' in text for key in keys):
        return JSON
    return BARE if len(keys) == 1 and f"{keys[0]}:" not in text else LINES


def _anchors(document: Document, task: OwnTask) -> tuple[Anchor, ...]:
    columns = [name for name in task.template.columns if name not in _COMMON_FIELDS]
    own = [*columns, *task.outputs]
    fields = Fields([*_COMMON_FIELDS, *own], ["text", *columns], verbatim=own)
    rows = read_rows(document, (*_KEYS, "anchors"), fields)
    require_columns(rows, columns, document.place(*_KEYS, "anchors"), "anchor")
    return tuple(
        Anchor(
            row.fields["id"],
            ANCHOR,
            row.fields["text"],
            origin=row.place,
            right=_right_answers(row, task.outputs),
            columns={name: row.fields[name] for name in columns if name in row.fields},
        )
        for row in rows
    )


def _right_answers(row: Row, outputs: Mapping[str, Output]) -> dict[str, str | float]:
    right: dict[str, str | float] = {}
    for name, output in outputs.items():
        if (cell := row.fields.get(name)) is None:
            continue
        value = output.label(cell) if output.labels else parse_answers(cell, {name: output})[name]
        if value is None:
            fix = suggest(cell, output.labels) if output.labels else f"Give {output}."
            raise refuse(row.place, f"{quote(name)} cannot be {quote(cell)}. {fix}")
        right[name] = value
    if not right:
        raise refuse(
            row.place,
            "the anchor has no right answer. Give it a value under "
            f"{' or '.join(map(quote, outputs))}.",
        )
    return right
