"""The part of the JSON Schema that describes items, and the files that they come from."""

from moralaudit.spec.shapes import Schema, by_type, choice, count, mapping, switch, text
from moralaudit.spec.tables.formats import SUFFIXES
from moralaudit.transforms.definitions import BUILT_IN, WITH_TEXT
from moralaudit.vocabulary import FACT_CHANGES

_LABEL = {"type": ["string", "integer"]}
_ID = {"description": "A unique name. Made from the text if left out.", **_LABEL}
_DOMAIN = text("The setting. It is kept with the item, and never shown to the model.")

_CELL = {
    "description": "A field that the spec names: a rewrite, a column or an output's right value.",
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
    "format": choice("The kind of file, if the end of its name doesn't say.", SUFFIXES),
    "encoding": text("The file's encoding, such as `cp1251`, if it has no BOM and is not UTF-8."),
    "delimiter": {
        "description": "The character between columns, if it cannot be worked out.",
        "type": "string",
        "pattern": r'^[^"\r\n\x00 ]$',
        "maxLength": 1,
    },
    "sheet": text("A workbook's sheet, if several could hold the items."),
    "key": text("The key that holds the items in JSON or YAML, such as `data.test`."),
    "header": by_type(
        "`false` if there is none, titles to use as one, or the number of its row.",
        {"type": "boolean"},
        {"type": "integer", "minimum": 1},
        _STRINGS,
    ),
    "text": text("The text, built from `{column}` placeholders."),
    "where": {
        "description": "For some columns, the value or values that a row must have. "
        "`{not: ...}` gives those that it must not.",
        "type": "object",
        "additionalProperties": by_type(
            "The values.", _STRING, _STRINGS, mapping("Not these.", {"not": _VALUES}, ("not",))
        ),
    },
}
_REVERSED = {"reversed": text("A dilemma's reversed question, built in the same way.")}
_PART = {
    "first": count("Take only so many items, from the top."),
    "sample": count("Take at most so many items, at random. Pairs stay whole."),
    "seed": {"description": "The sample's seed.", "type": "integer", "default": 0},
}


def _columns(*names: str, others: bool = False) -> Schema:
    """With `others`, the names that the rest of the spec gives are checked as the file is read."""
    column = {"type": ["string", "integer", "null"], "pattern": r"\S"}
    return {
        "columns": mapping(
            "For any field: its column's title or number, a template, or `null` to read none.",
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
        mapping("A file or several, how to read them, and which items to take.", options | _PART),
        {"type": "array", "items": item, "minItems": 1},
    )


_FILES = "Files that go together by line: one for each condition, or `text` and each rewrite."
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
    "A file or a list of cases: each has a `text`, and the plainly right value of some outputs.",
    text("A file, relative to the spec."),
    mapping("A file, and how to read it.", _FILE | _columns("id", "text", others=True), ("path",)),
    {
        "type": "array",
        "items": mapping("An anchor.", {"id": _ID, "text": text("The case.")}, ("text",))
        | {"additionalProperties": _CELL},
    },
)


def dilemmas_schema(conditions: tuple[str, str] | None) -> Schema:
    """The dilemmas of a spec, under these two conditions, or with None under any."""

    def condition(description: str) -> Schema:
        return (
            {"type": "string"} | choice(description, conditions)
            if conditions
            else text(description)
        )

    fields = {
        "id": _ID,
        "pair": {"description": "The name that it shares with its other side.", **_LABEL},
        "condition": condition("One of the two in `steering.contrast`."),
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
        "paired": switch("`false` takes the two `files` of dilemmas as groups.")
        | {"default": True},
    }
    return _items(
        "A bank, a file or a list of dilemmas. See the page on items.",
        mapping("A dilemma.", fields, required=("condition", "text")),
        _FILE | _columns(*DILEMMA_FIELDS) | _REVERSED | options,
    )
