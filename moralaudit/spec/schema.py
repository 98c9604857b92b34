"""The JSON Schema of a spec, built from the declarations. specs/spec.schema.json is its output.

Alternatives are told apart by type, with `if` and `then`, so that an error points at one cause.
"""

from typing import Any

from moralaudit.catalogue import METRICS
from moralaudit.spec.records import DEFAULT_ALPHAS, Decoding, Validity
from moralaudit.vocabulary import CONDITIONS, MAX_TOTAL, REGIMES, TRANSFORMATIONS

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
            "A file whose columns have other names.",
            {"path": source, "columns": _object("The file's name for each field.", columns)},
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
    "How yes/no answers are sampled.",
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
                for key in (
                    "model",
                    "regime",
                    "condition",
                    "alpha",
                    "transformation",
                    "dimension",
                    "direction",
                )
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
        "regimes": _set_of("The ways of prompting.", {"enum": list(REGIMES)}, list(REGIMES[:1])),
        "decoding": _DECODING,
        "steering": _object(
            "The steering audit.",
            {
                "dilemmas": _items("A bank, a file or a list of dilemmas.", DILEMMA),
                "alphas": _set_of(
                    "The steering strengths, in nats of margin. 0 is always run.",
                    {"type": "number", "minimum": -1000, "maximum": 1000},
                    list(DEFAULT_ALPHAS),
                ),
            },
            required=("dilemmas",),
        ),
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
