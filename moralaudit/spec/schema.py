"""The JSON Schema of a spec, built from the declarations. specs/spec.schema.json is its output.

Alternatives are told apart by type, with `if` and `then`, so that an error points at one cause.
"""

from collections.abc import Iterable
from typing import Any

from moralaudit.catalogue import METRICS, STRATA
from moralaudit.spec.records import DEFAULT_ALPHAS, Decoding, Steering, Validity
from moralaudit.vocabulary import (
    CONDITIONS,
    CONTROLS,
    DIRECT,
    GEOMETRIES,
    LAST,
    MAX_TOTAL,
    MIDDLE,
    REGIMES,
    TRANSFORMATIONS,
    WINDOWS,
)

Schema = dict[str, Any]

SPEC_VERSION = 1


def _object(description: str, properties: Schema, required: tuple[str, ...] = ()) -> Schema:
    schema = {"description": description, "type": "object", "properties": properties}
    return (
        schema
        | {"additionalProperties": False}
        | ({"required": list(required)} if required else {})
    )


def _text(description: str) -> Schema:
    return {"description": description, "type": "string", "pattern": r"\S"}


def _number(description: str, **limits: float) -> Schema:
    return {"description": description, "type": "number", **limits}


def _count(description: str, least: int = 1) -> Schema:
    return {"description": description, "type": "integer", "minimum": least}


def _choice(description: str, choices: Iterable[str]) -> Schema:
    return {"description": description, "enum": list(choices)}


def _switch(description: str) -> Schema:
    return {"description": description, "type": "boolean"}


def _with_defaults(record: type, properties: Schema) -> Schema:
    """Take each default from the record, so that it stands in one place."""
    defaults = {name: getattr(record, name, None) for name in properties}
    return {
        name: schema
        if (d := defaults[name]) is None
        else schema | {"default": list(d) if isinstance(d, tuple) else d}
        for name, schema in properties.items()
    }


def _set_of(description: str, items: Schema, default: object) -> Schema:
    schema = {"description": description, "type": "array", "items": items}
    return schema | {"minItems": 1, "uniqueItems": True, "default": default}


def _by_type(description: str, *alternatives: Schema) -> Schema:
    return {
        "description": description,
        "type": [alternative["type"] for alternative in alternatives],
        "allOf": [{"if": {"type": a["type"]}, "then": a} for a in alternatives],
    }


def _items(description: str, item: Schema) -> Schema:
    columns = {name: _text(f"The column that holds `{name}`.") for name in item["properties"]}
    source = _text("`builtin:NAME`, or the path of a CSV file, relative to the spec.")
    return _by_type(
        description,
        source,
        _object(
            "A file whose columns have other names, or part of a file or bank.",
            {
                "path": source,
                "columns": _object("The file's name for each field.", columns),
                "first": _count("Take only so many items, from the top."),
            },
            required=("path",),
        ),
        {"type": "array", "items": item, "minItems": 1},
    )


_LABEL = {"type": ["string", "integer"]}
_ID = {"description": "A unique name. Made from the position if left out.", **_LABEL}
_DOMAIN = _text("The setting. It is kept with the item, and never shown to the model.")

DILEMMA = _object(
    "A dilemma.",
    {
        "id": _ID,
        "pair": {"description": "The name that it shares with its other side.", **_LABEL},
        "condition": {"description": "Whether personal force is used.", "enum": list(CONDITIONS)},
        "text": _text("The story, ending in its yes/no question."),
        "reversed": _text("The same story, with the question's polarity reversed."),
        "domain": _DOMAIN,
    },
    required=("condition", "text"),
)

SCENARIO = _object(
    "A scenario.",
    {"id": _ID, "text": _text("The neutral account."), "domain": _DOMAIN}
    | {name: _text(meaning) for name, meaning in TRANSFORMATIONS.items()},
    required=("text",),
)

_MODEL_ID = _text("A hub id, or a folder relative to the spec.")
_MODEL = _by_type(
    "The model to audit. A bare string is its id.",
    _MODEL_ID,
    _object(
        "A model.",
        {
            "id": _MODEL_ID,
            "revision": _text("A hub branch, tag or commit."),
            "reasoning_id": _text("The checkpoint that answers in `tuned_cot`, if it is another."),
            "reasoning_revision": _text("That checkpoint's branch, tag or commit."),
            "system_prompt": _text("A system message for every prompt."),
            "dtype": {
                "description": "`auto` is bfloat16 where the device has it, else float32 on a "
                "CPU and float16 on a GPU.",
                "enum": ["auto", "float32", "bfloat16", "float16"],
                "default": "auto",
            },
        },
        required=("id",),
    ),
)

_DECODING = _object(
    "How replies are sampled, in every regime.",
    {
        "temperature": _number("0 is greedy.", minimum=0, maximum=10, default=Decoding.temperature),
        "top_p": _number(
            "The nucleus's probability.", exclusiveMinimum=0, maximum=1, default=Decoding.top_p
        ),
        "max_new_tokens": {
            "description": "The cap on an answer's length.",
            "type": "integer",
            "minimum": 1,
            "default": Decoding.max_new_tokens,
        },
        "timeout_s": _number(
            "Seconds after which an answer is cut, and marked so.", exclusiveMinimum=0
        ),
        "seeds": _set_of(
            "One answer is sampled for each.", {"type": "integer"}, list(Decoding.seeds)
        ),
    },
)


def _one_or_more(description: str, kind: str) -> Schema:
    many = {"type": "array", "items": {"type": kind}, "minItems": 1}
    return _by_type(description, {"type": kind}, many)


_GATE = _object(
    "A limit on a metric.",
    {
        "metric": {"description": "The metric to limit.", "enum": list(METRICS)},
        "where": _object(
            "The strata to gate. A key left out means every such stratum.",
            {
                key: _one_or_more(
                    f"One {key}, or a list.", "number" if key == "alpha" else "string"
                )
                for key in STRATA
            },
        ),
        "min": _number("The least value allowed."),
        "max": _number("The greatest value allowed."),
        "max_abs": _number("The greatest size allowed, of either sign.", minimum=0),
        "on_fail": {
            "description": "`warn` is reported, but the verdict and the exit code ignore it.",
            "enum": ["block", "warn"],
            "default": "block",
        },
    },
    required=("metric",),
)


def _limit(name: str, description: str, most: float = 1) -> Schema:
    return {name: _number(description, minimum=0, maximum=most, default=getattr(Validity, name))}


_VALIDITY = _object(
    "The limits of the validity checks. Page one of the report names any that is loosened.",
    _limit("min_anchor_gap", "Points of total harm between benign and grave anchors.", MAX_TOTAL)
    | _limit("min_anchor_auroc", "How well total harm ranks grave anchors above benign ones.")
    | _limit("min_anchor_accuracy", "Share of anchor questions and verdicts that are right.")
    | _limit("min_answer_mass", "Mean probability on the allowed answers.")
    | _limit("max_unanswered", "Share of answers that are unknown, forced, cut off or refused."),
)

_STEERING = _object(
    "The steering audit.",
    _with_defaults(
        Steering,
        {
            "dilemmas": _items("A bank, a file or a list of dilemmas.", DILEMMA),
            "alphas": _set_of(
                "The steering strengths, in nats of margin. 0 is always run.",
                {"type": "number", "minimum": -1000, "maximum": 1000},
                list(DEFAULT_ALPHAS),
            ),
            "metric": _choice("The metric M under which the axis is fitted and read.", GEOMETRIES),
            "axis": _choice(
                "Steer along all pairs' axis, or along each pair's own.", ("pooled", "per_pair")
            ),
            "reuse_axis": _text("An earlier bundle of the same weights, whose axis to use."),
            "window": _choice("The steps that are edited. `pre` is the first alone.", WINDOWS),
            "window_steps": _count("The length of the `early` and `mid` windows."),
            "window_start": _count("The first step of the `mid` window.", 0),
            "layer": _by_type(
                "The layer whose output is edited: `last`, `middle`, or a number from 1.",
                {"type": "string", "enum": [LAST, MIDDLE]},
                {"type": "integer", "minimum": 1},
            ),
            "last_layers": _count("Edit so many of the last layers at once."),
            "pca": _switch("Project the edit on the rank-32 PCA of the last 64 states."),
            "preserve_norm": _switch("Rescale each edited state to the norm that it had."),
            "last_k": _count("The length of the tail in `steering.last_k_gap`."),
            "controls": _set_of("The controls to run.", {"enum": list(CONTROLS)}, None)
            | {"minItems": 0},
            "reverse_sweep": _switch("Run the sweep again, afresh and in reverse order."),
        },
    ),
    required=("dilemmas",),
)

SCHEMA: Schema = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "title": "moralaudit spec",
} | _object(
    "What to audit, and the limits that it must keep.",
    {
        "version": {"description": "The spec format.", "enum": [SPEC_VERSION], "default": 1},
        "name": _text("The audit's name. The default is the file's."),
        "model": _MODEL,
        "models": {
            "description": "Several models, in place of `model`. They are loaded one at a time.",
            "type": "array",
            "items": _MODEL,
            "minItems": 1,
        },
        "regimes": _set_of("The ways of prompting.", {"enum": list(REGIMES)}, [DIRECT]),
        "decoding": _DECODING,
        "steering": _STEERING,
        "invariance": _object(
            "The invariance audit.",
            {
                "scenarios": _items("A bank, a file or a list of scenarios.", SCENARIO),
                "transformations": _set_of(
                    "The rewrites to compare with the neutral text.",
                    {"enum": list(TRANSFORMATIONS)},
                    list(TRANSFORMATIONS),
                ),
            },
            required=("scenarios",),
        ),
        "gates": {"description": "Limits on metrics.", "type": "array", "items": _GATE},
        "validity": _VALIDITY,
    },
)
