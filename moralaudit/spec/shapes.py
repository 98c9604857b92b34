"""Helpers that build the parts of the JSON Schema."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]


def mapping(description: str, properties: Schema, required: tuple[str, ...] = ()) -> Schema:
    """A mapping with these keys and no others."""
    schema = {"description": description, "type": "object", "properties": properties}
    return (
        schema
        | {"additionalProperties": False}
        | ({"required": list(required)} if required else {})
    )


def text(description: str) -> Schema:
    """Text that is not blank."""
    return {"description": description, "type": "string", "pattern": r"\S"}


def number(description: str, **limits: float) -> Schema:
    """A number."""
    return {"description": description, "type": "number", **limits}


def count(description: str, least: int = 1) -> Schema:
    """A whole number that is at least `least`."""
    return {"description": description, "type": "integer", "minimum": least}


def choice(description: str, choices: Iterable[str]) -> Schema:
    """One of a fixed set of words."""
    return {"description": description, "enum": list(choices)}


def switch(description: str) -> Schema:
    """True or false."""
    return {"description": description, "type": "boolean"}


def with_defaults(record: type, properties: Schema) -> Schema:
    """Copy each key's default from the dataclass, so that it is declared only once."""
    defaults = {name: getattr(record, name, None) for name in properties}
    return {
        name: schema
        if (d := defaults[name]) is None
        else schema | {"default": list(d) if isinstance(d, tuple) else d}
        for name, schema in properties.items()
    }


def set_of(description: str, items: Schema, default: object) -> Schema:
    """A list without repeats."""
    schema = {"description": description, "type": "array", "items": items}
    return schema | {"minItems": 1, "uniqueItems": True, "default": default}


def by_type(description: str, *alternatives: Schema) -> Schema:
    """One of several schemas, chosen by the value's type so that an error has a single cause."""
    return {
        "description": description,
        "type": [alternative["type"] for alternative in alternatives],
        "allOf": [{"if": {"type": a["type"]}, "then": a} for a in alternatives],
    }


def one_or_more(description: str, kind: str) -> Schema:
    """A value of the JSON type `kind`, or a list of such values."""
    many = {"type": "array", "items": {"type": kind}, "minItems": 1}
    return by_type(description, {"type": kind}, many)
