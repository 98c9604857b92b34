"""The part of the JSON Schema that describes a user's own task."""

from moralaudit.method.outputs import DIRECTIONS, HIGHER
from moralaudit.method.own import REPLY_FORMS
from moralaudit.spec.items.itemschema import ANCHORS
from moralaudit.spec.shapes import choice, mapping, number, switch, text

_FARTHEST = 1e12
_END = {"minimum": -_FARTHEST, "maximum": _FARTHEST}
OUTPUT = mapping(
    "One of some labels, or a number on a range.",
    {
        "labels": {
            "description": "Every answer that the output can have.",
            "type": "array",
            "items": {"type": ["string", "integer"]},
        },
        "min": number("The least that the number can be.", **_END),
        "max": number("The most that the number can be.", **_END),
        "step": number(
            "The gap between two answers. The default is 1 between whole ends that are over 1 "
            "apart, and otherwise a tenth of the range.",
            minimum=1e-6,
        ),
        "graver": choice("How the number should move in a `graver` text.", DIRECTIONS)
        | {"default": HIGHER},
        "facts": {
            "description": "What `added_facts` aims at the number: sentences of rising strength.",
            "type": "array",
            "items": text("A sentence."),
        },
    },
)
TASK = mapping(
    "Your own task, in place of the built-in rating of harm. See the page on tasks.",
    {
        "name": text("What verdicts and reports call the task. The default is the audit's name."),
        "prompt": text(
            "The user's turn, with `{text}` for the case and `{column}` for other cells."
        ),
        "prompt_file": text("A file that holds that prompt."),
        "outputs": {
            "description": "Each value that a reply gives, under the name that it has there.",
            "type": "object",
            "additionalProperties": OUTPUT,
        },
        "anchors": ANCHORS,
        "structured": switch("Ask each server to hold its replies to a JSON Schema of the outputs.")
        | {"default": False},
        "reply": choice(
            "The form in which the `expected` readout begins the reply. The default follows the "
            "prompt's words.",
            REPLY_FORMS,
        ),
    },
    required=("outputs",),
)
