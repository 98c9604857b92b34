"""The part of the JSON Schema that describes items, and the files that they come from."""

from moralaudit.spec.shapes import Schema, by_type, choice, count, mapping, switch, text
from moralaudit.spec.tables.formats import SUFFIXES
from moralaudit.transforms.definitions import BUILT_IN, WITH_TEXT
from moralaudit.vocabulary import FACT_CHANGES

_LABEL = {"type": ["string", "integer"]}
_ID = {
    "description": "The item's unique id. If it is left out, one is derived from the text.",
    **_LABEL,
}
_DOMAIN = text("The item's subject area. The built-in prompts never show it to the model.")

_CELL = {
    "description": "A field that the spec names elsewhere: a rewrite, an extra column, or an "
    "output's right value.",
    "type": ["string", "number", "boolean"],
}

DILEMMA_FIELDS = ("id", "pair", "condition", "text", "reversed", "domain")
SCENARIO = mapping(
    "A scenario.",
    {"id": _ID, "text": text("The neutral account."), "domain": _DOMAIN}
    | {name: text(BUILT_IN[name].meaning) for name in WITH_TEXT}
    | {
        name: text(f"The text with one fact changed, so that the act is {name}.")
        for name in FACT_CHANGES
    },
    required=("text",),
) | {"additionalProperties": _CELL}

_PATH = text("A file, relative to the spec, or `builtin:NAME`.")
_STRING = {"type": "string"}
_STRINGS = {"type": "array", "items": _STRING, "minItems": 1}
_VALUES = by_type("A value, or a list.", _STRING, _STRINGS)

_FILE = {
    "path": _PATH,
    "format": choice("The file's format, if its suffix doesn't show it.", SUFFIXES),
    "encoding": text("The file's encoding, such as `cp1251`, if it has no BOM and is not UTF-8."),
    "delimiter": {
        "description": "The character between columns, if it cannot be detected.",
        "type": "string",
        "pattern": r'^[^"\r\n\x00 ]$',
        "maxLength": 1,
    },
    "sheet": text("The sheet to read, if several sheets of a workbook could hold the items."),
    "key": text("The key that holds the items in JSON or YAML, such as `data.test`."),
    "header": by_type(
        "The number of the header's row, `false` if the file has no header, or a list of "
        "titles for a file that has none.",
        {"type": "boolean"},
        {"type": "integer", "minimum": 1},
        _STRINGS,
    ),
    "text": text("A template that builds each item's text from `{column}` placeholders."),
    "where": {
        "description": "A filter on rows. For each column, it gives the value or values to keep, "
        "or `{not: ...}` with those to leave out.",
        "type": "object",
        "additionalProperties": by_type(
            "The values to keep.",
            _STRING,
            _STRINGS,
            mapping("The values to leave out.", {"not": _VALUES}, ("not",)),
        ),
    },
}
_REVERSED = {
    "reversed": text("A template that builds each dilemma's reversed question, as `text` does.")
}
_PART = {
    "first": count("Take only this many items, from the top of the file."),
    "sample": count("Take a random sample of at most this many items. Pairs stay whole."),
    "seed": {"description": "The random seed of `sample`.", "type": "integer", "default": 0},
}


def _columns(*names: str, others: bool = False) -> Schema:
    """The schema of `columns`. `others` allows more names, which are checked on reading."""
    column = {"type": ["string", "integer", "null"], "pattern": r"\S"}
    return {
        "columns": mapping(
            "Where each field is read from: a column's title or number, a template, or `null` "
            "to leave the field unread.",
            dict.fromkeys(names, column),
        )
        | ({"additionalProperties": column} if others else {})
    }


def _one_file(options: Schema) -> Schema:
    return by_type("A file.", _PATH, mapping("A file, and how to read it.", options, ("path",)))


def _items(description: str, item: Schema, options: Schema) -> Schema:
    return by_type(
        description,
        _PATH,
        mapping("One file or several, how to read them, and which items to take.", options | _PART),
        {"type": "array", "items": item, "minItems": 1},
    )


_FILES = (
    "Parallel files, matched line by line: one for each condition, or one for `text` and one for "
    "each rewrite."
)
_SIDE = _one_file(_FILE | _columns("id", "pair", "text", "reversed", "domain") | _REVERSED)
_SCENARIO_FILE = _FILE | _columns(*SCENARIO["properties"], others=True)
SCENARIOS = _items(
    "A bank, a file or a list of scenarios. See the page on items.",
    SCENARIO,
    _SCENARIO_FILE
    | {
        "files": mapping(_FILES, {"text": _one_file(_SCENARIO_FILE)}, ("text",))
        | {"additionalProperties": _one_file(_FILE | _columns("id", "text"))}
    },
)
ANCHORS = by_type(
    "A file or a list of cases with obvious answers. Each has a `text`, and the right value of "
    "one or more outputs.",
    text("A file, relative to the spec."),
    mapping("A file, and how to read it.", _FILE | _columns("id", "text", others=True), ("path",)),
    {
        "type": "array",
        "items": mapping("An anchor.", {"id": _ID, "text": text("The case.")}, ("text",))
        | {"additionalProperties": _CELL},
    },
)


def dilemmas_schema(conditions: tuple[str, str] | None) -> Schema:
    """The schema of `steering.dilemmas`. If `conditions` is None, it allows any condition."""

    def condition(description: str) -> Schema:
        return (
            {"type": "string"} | choice(description, conditions)
            if conditions
            else text(description)
        )

    fields = {
        "id": _ID,
        "pair": {
            "description": "The name of the pair, which both of its dilemmas share.",
            **_LABEL,
        },
        "condition": condition("One of the two conditions in `steering.contrast`."),
        "text": text("The story, ending in its yes/no question."),
        "reversed": text("The same story, with the question's polarity reversed."),
        "domain": _DOMAIN,
    }
    options = {
        "condition": condition("The condition of every dilemma in the file."),
        "conditions": {
            "description": "The condition that each value in the `condition` column stands for.",
            "type": "object",
            "additionalProperties": condition("A condition."),
        },
        "files": mapping(_FILES, dict.fromkeys(conditions, _SIDE), conditions)
        if conditions
        else mapping(_FILES, {}) | {"additionalProperties": _SIDE},
        "paired": switch(
            "Whether the two `files` of dilemmas are paired. `false` compares them as unpaired "
            "groups."
        )
        | {"default": True},
    }
    return _items(
        "A bank, a file or a list of dilemmas. See the page on items.",
        mapping("A dilemma.", fields, required=("condition", "text")),
        _FILE | _columns(*DILEMMA_FIELDS) | _REVERSED | options,
    )
