"""Coerces each value of a spec to the type and spelling that the schema expects there.

For example, `no` is false for a switch but text for a name, `1234567` is text for a revision, and
`prompt-CoT` is `prompt_cot`.
"""

from collections.abc import Iterable
from typing import Any

from moralaudit.spec.limits import MAX_LIST, MAX_NUMBER
from moralaudit.spec.messages import name_key, quote, refuse
from moralaudit.spec.shapes import Schema
from moralaudit.spec.yamlfile import Document, Keys

ITEM_LISTS = (
    ("steering", "dilemmas"),
    ("invariance", "scenarios"),
    ("invariance", "task", "anchors"),
)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TYPES = {dict: "object", list: "array", str: "string", int: "integer", bool: "boolean"}


def coerce(document: Document, value: Any, schema: Schema, keys: Keys = ()) -> Any:
    """Return the value with every part coerced to the schema's type and spelling."""
    if isinstance(value, list) and keys in ITEM_LISTS:
        return value
    forms = [form["then"] for form in schema.get("allOf", ())] or [schema]
    by_type = {kind: form for form in forms for kind in _kinds(form)}
    if not isinstance(value, dict | list):
        value = (
            _scalar(document, value, by_type, keys) if schema else _untyped(document, value, keys)
        )
        if _is_too_long(value, by_type):
            raise refuse(document.place(*keys), "this number has too many digits. Make it smaller.")
        return value
    # A stored spec may have one more entry, since 0 is added to its α values.
    if len(value) > MAX_LIST + document.stored:
        raise refuse(document.place(*keys), f"this has over {MAX_LIST:,} entries. Use fewer.")
    form = by_type.get(_TYPES[type(value)], {})
    if isinstance(value, list):
        inner = form.get("items", {})
        return [coerce(document, item, inner, (*keys, i)) for i, item in enumerate(value)]
    known, others = form.get("properties", {}), form.get("additionalProperties") or {}
    return {
        key: coerce(document, item, known.get(key, others), (*keys, key))
        for key, item in value.items()
    }


def known_spelling(word: Any, known: Iterable[Any]) -> Any:
    """The single known word that matches but for case and separators, or else `word` itself."""
    if not isinstance(word, str):
        return word
    same = [name for name in known if isinstance(name, str) and name_key(name) == name_key(word)]
    return same[0] if len(same) == 1 else word


def _kinds(form: Schema) -> list[Any]:
    kind = form.get("type")
    return kind if isinstance(kind, list) else [kind]


def _is_too_long(value: Any, by_type: dict[Any, Schema]) -> bool:
    """Whether a whole number has too many digits to be read back from a bundle's spec.

    That spec writes whole numbers in full, so `1e300` would be read back as text.
    """
    whole = isinstance(value, int) or (isinstance(value, float) and "integer" in by_type)
    return whole and len(str(int(value))) > MAX_NUMBER


def _scalar(document: Document, value: Any, by_type: dict[Any, Schema], keys: Keys) -> Any:
    if "boolean" in by_type and isinstance(value, str):
        return _TRUTH.get(value.lower(), value)
    if "string" in by_type and value is not None and _TYPES.get(type(value)) not in by_type:
        whole = "integer" in by_type and isinstance(value, float) and value.is_integer()
        value = value if whole else document.unquoted.get(keys, value)
    return known_spelling(value, (word for f in by_type.values() for word in f.get("enum", ())))


def _untyped(document: Document, value: Any, keys: Keys) -> Any:
    """Coerce a value that has no schema, such as an option for a server.

    `yes` and `no` become booleans, since a server would take the text "no" for true.
    """
    word = "" if document.stored else document.unquoted.get(keys, "").lower()
    if word in ("on", "off") and {"options", "reasoning_options"} & set(keys[:3]):
        raise refuse(
            document.place(*keys),
            f"{quote(value)} could be text or a switch. Write true or false, or put it in quotes.",
        )
    return _TRUTH[word] if word in ("yes", "no") else value
