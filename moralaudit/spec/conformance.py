"""Validates a document against the schema, and explains the first violation in plain words."""

from itertools import islice
from typing import Any, cast

from jsonschema import Draft202012Validator, ValidationError

from moralaudit.method.method import Method
from moralaudit.spec.contrast import read_conditions
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.schema import spec_schema
from moralaudit.spec.shapes import Schema
from moralaudit.spec.spelling import ITEM_LISTS, coerce
from moralaudit.spec.yamlfile import Document, Keys

_TYPES = {
    "object": "a mapping",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "null",
}
_BOUNDS = {"minimum": "at least", "maximum": "at most", "exclusiveMinimum": "more than"}


def check(document: Document, method: Method) -> None:
    """Coerce the document's values in place, then raise for its earliest schema violation."""
    schema = spec_schema(method, read_conditions(document, method))
    if isinstance(document.data, dict):
        document.data.update(coerce(document, document.data, schema))
    found = []
    for error in islice(
        Draft202012Validator(schema).iter_errors(_without_items(document.data)), 200
    ):
        keys, problem = _explain(error)
        # A misspelt key also leaves a required one missing, so missing keys come last.
        found.append((error.validator == "required", document.lines.get(keys, 0), keys, problem))
    if found:
        *_, keys, problem = min(found, key=lambda entry: entry[:2])
        raise refuse(document.place(*keys), problem)


def _without_items(data: Any, keys: Keys = ()) -> Any:
    """Replace each inline list of items with a placeholder, so that the schema skips it.

    Those items are checked later like a file's rows, which is faster and gives the same messages.
    """
    if keys in ITEM_LISTS and isinstance(data, list) and data:
        return "listed"
    if isinstance(data, dict) and any(path[: len(keys)] == keys for path in ITEM_LISTS):
        return {key: _without_items(inner, (*keys, key)) for key, inner in data.items()}
    return data


def _explain(error: ValidationError) -> tuple[Keys, str]:
    keys: Keys = tuple(error.absolute_path)
    name = f"`{_dotted(keys)}`" if keys else "the spec"
    rule, value = error.validator_value, error.instance
    if error.validator == "additionalProperties" and isinstance(value, dict):
        known = cast(Schema, error.schema)["properties"]
        key = next(key for key in value if key not in known)
        return (*keys, key), f"unknown key {quote(key)} in {name}. {suggest(key, known)}"
    if error.validator == "required" and isinstance(rule, list) and isinstance(value, dict):
        return keys, f"{name} has no `{next(key for key in rule if key not in value)}`. Add it."
    if error.validator == "enum" and isinstance(rule, list):
        if isinstance(value, str) and value in map(str, rule):
            return keys, f"{name} is a number. Write {value} without quotes."
        return keys, f"{name} cannot be {_shown(value)}. {suggest(value, rule)}"
    if error.validator == "type":
        kinds = [str(kind) for kind in (rule if isinstance(rule, list) else [rule])]
        wanted = " or ".join(_TYPES[kind] for kind in kinds)
        hint = _type_hint(kinds, value)
        if value is None and keys in (("decoding", "temperature"), ("decoding", "top_p")):
            hint = f" To send a server none, give `omit: [{keys[-1]}]` under `model`."
        return keys, f"{name} must be {wanted}, not {_shown(value)}.{hint}"
    if error.validator in _BOUNDS:
        return keys, f"{name} must be {_BOUNDS[str(error.validator)]} {rule}, not {value}."
    if keys[-1:] == ("delimiter",):
        return keys, f'{name} must be one character, such as ";" or "\\t" in double quotes.'
    if error.validator == "uniqueItems":
        return keys, f"{name} holds a value twice. Keep one."
    return keys, f"{name} is empty. Fill it in, or leave it out."


def _dotted(keys: Keys) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if value is None:
        return "empty"
    return quote(str(value).lower() if isinstance(value, bool) else value)


def _type_hint(kinds: list[str], value: object) -> str:
    if value is None:
        return " Fill it in."
    if isinstance(value, dict | list):
        return " Put text that starts with a bracket or brace in quotes." * ("string" in kinds)
    if "string" in kinds:
        return " Put it in quotes."
    if "array" in kinds:
        return " Put it in [brackets]."
    if isinstance(value, str) and {"number", "integer"} & set(kinds):
        return " Write it like 3 or 0.25, without quotes or a unit."
    return ""
