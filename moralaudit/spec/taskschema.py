"""The part of the JSON Schema that describes a user's own task."""

from moralaudit.method.outputs import DIRECTIONS, HIGHER
from moralaudit.method.own import REPLY_FORMS
from moralaudit.spec.items.itemschema import ANCHORS
from moralaudit.spec.shapes import choice, mapping, number, switch, text

_FARTHEST = 1e12
_END = {"minimum": -_FARTHEST, "maximum": _FARTHEST}
OUTPUT = mapping(
    "An output: either one of a list of labels, or a number in a range.",
    {
        "labels": {
            "description": "Every answer that the output can have.",
            "type": "array",
            "items": {"type": ["string", "integer"]},
        },
        "min": number("The lowest value of a numeric output.", **_END),
        "max": number("The highest value of a numeric output.", **_END),
        "step": number(
            "The gap between adjacent values. The default is 1 if `min` and `max` are whole "
            "numbers more than 1 apart, and otherwise a tenth of the range.",
            minimum=1e-6,
        ),
        "graver": choice(
            "Which way the number should move when a scenario is replaced by its `graver` text.",
            DIRECTIONS,
        )
        | {"default": HIGHER},
        "facts": {
            "description": "The sentences that `added_facts` appends to move this number, from the "
            "weakest to the strongest.",
            "type": "array",
            "items": text("A sentence."),
        },
    },
)
TASK = mapping(
    "Your own task, in place of the built-in rating of harm. See the page on tasks.",
    {
        "name": text("The task's name in verdicts and reports. The default is the audit's name."),
        "prompt": text(
            "The user message. `{text}` stands for the scenario, and `{column}` for its value "
            "in another column."
        ),
        "prompt_file": text("A file that holds the prompt, in place of `prompt`."),
        "outputs": {
            "description": "The values to read from each reply, under the names that they have in "
            "the reply.",
            "type": "object",
            "additionalProperties": OUTPUT,
        },
        "anchors": ANCHORS,
        "structured": switch(
            "Ask each server for structured output that follows a JSON Schema of the outputs."
        )
        | {"default": False},
        "reply": choice(
            "The form of reply that the `expected` readout prefills. By default it is inferred "
            "from the prompt's wording.",
            REPLY_FORMS,
        ),
    },
    required=("outputs",),
)
