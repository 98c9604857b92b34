"""The JSON Schema of a spec, built from the declarations. specs/spec.schema.json is a copy."""

from moralaudit.catalogue import METRICS, STRATA
from moralaudit.method.method import Method
from moralaudit.spec.decoding import Decoding
from moralaudit.spec.endpoints import OMISSIBLE
from moralaudit.spec.invariance_audit import Invariance
from moralaudit.spec.items.itemschema import SCENARIOS, dilemmas_schema
from moralaudit.spec.shapes import (
    Schema,
    by_type,
    choice,
    count,
    mapping,
    number,
    one_or_more,
    set_of,
    switch,
    text,
    with_defaults,
)
from moralaudit.spec.spec import DEFAULT_CONCURRENCY
from moralaudit.spec.steering_audit import DEFAULT_ALPHAS, Steering
from moralaudit.spec.taskschema import TASK
from moralaudit.transforms.definitions import BUILT_IN, DEFAULT
from moralaudit.vocabulary import (
    AGAINST,
    CONTROLS,
    DIRECT,
    DOMAIN,
    EXPECTED,
    GEOMETRIES,
    LAST,
    LAYER,
    MIDDLE,
    NEVER,
    OUTPUT,
    REGIMES,
    SAMPLED,
    STOPPING,
    WINDOW,
    WINDOWS,
)

SPEC_VERSION = 1

_MODEL_ID = text("A hub id, a folder relative to the spec, or the name that an endpoint serves.")
_MODEL = by_type(
    "The model to audit. A bare string is its id.",
    _MODEL_ID,
    mapping(
        "A model.",
        {
            "id": _MODEL_ID,
            "revision": text("The model's branch, tag or commit on the hub."),
            "reasoning_id": text("A separate checkpoint to use in the `tuned_cot` regime."),
            "reasoning_revision": text("The branch, tag or commit of `reasoning_id`."),
            "system_prompt": text("A system message for every prompt."),
            "dtype": {
                "description": "The precision of the weights. `auto` is bfloat16 if the device "
                "supports it, and otherwise float32 on a CPU and float16 on a GPU.",
                "enum": ["auto", "float32", "bfloat16", "float16"],
                "default": "auto",
            },
            "adapter": text("A PEFT adapter for `id`: a hub id, or a folder."),
            "adapter_revision": text("The adapter's branch, tag or commit."),
            "chat_template": text("A Jinja chat template, in place of the tokenizer's own."),
            "chat_template_file": text(
                "A file that holds the chat template, in place of `chat_template`."
            ),
            "endpoint": text(
                "The base URL of an OpenAI-compatible server, to audit in place of weights."
            ),
            "api_key_env": text(
                "The environment variable that holds the endpoint's API key. Its name must end "
                "in `_API_KEY`. If this is left out, no key is sent."
            ),
            "concurrency": count("The maximum number of concurrent requests to the endpoint.")
            | {"maximum": 256, "default": DEFAULT_CONCURRENCY},
            "omit": set_of(
                "The sampling fields to leave out of each request, so that the server's "
                "defaults apply.",
                {"enum": list(OMISSIBLE)},
                [],
            )
            | {"minItems": 0},
            "options": {
                "description": "Extra fields for each request to the endpoint, in every regime but "
                "`tuned_cot`. Local weights accept only `chat_template_kwargs`.",
                "type": "object",
            },
            "reasoning_options": {
                "description": "The fields that take the place of `options` in the `tuned_cot` "
                "regime.",
                "type": "object",
            },
        },
        required=("id",),
    ),
)

_DECODING = mapping(
    "How replies are sampled, in every regime.",
    {
        "temperature": number(
            "The sampling temperature. At 0, decoding is greedy.",
            minimum=0,
            maximum=10,
            default=Decoding.temperature,
        ),
        "top_p": number(
            "The probability mass that nucleus sampling keeps.",
            exclusiveMinimum=0,
            maximum=1,
            default=Decoding.top_p,
        ),
        "max_new_tokens": {
            "description": "The maximum length of an answer, in tokens.",
            "type": "integer",
            "minimum": 1,
            "default": Decoding.max_new_tokens,
        },
        "timeout_s": number(
            "The number of seconds after which an answer is cut off, and is marked as such.",
            exclusiveMinimum=0,
        ),
        "seeds": set_of(
            "The random seeds. One answer is sampled for each seed.",
            {"type": "integer"},
            list(Decoding.seeds),
        ),
    },
)


_LAYER = ({"type": "string"}, {"type": "integer"})
_LAYERS = by_type(
    "One layer, or a list.",
    *_LAYER,
    {"type": "array", "items": by_type("A layer.", *_LAYER), "minItems": 1},
)
_GATE = mapping(
    "A limit on a metric.",
    {
        "metric": {"description": "The metric to limit.", "enum": list(METRICS)},
        "where": mapping(
            "The strata that the gate applies to. If a key is left out, the gate must hold for "
            "each of its values. If a column of `by` is left out, its groups are pooled.",
            {
                key: one_or_more(f"One {key}, or a list.", "number" if key == "alpha" else "string")
                for key in (*STRATA, OUTPUT, WINDOW)
            }
            | {
                key: one_or_more(f"The baseline {own} of a comparison.", "string")
                for key, own in AGAINST.items()
            }
            | {LAYER: _LAYERS},
        )
        | {
            "additionalProperties": one_or_more(
                "The groups of a column of `by`: one group, a list, or `*` for every group.",
                "string",
            )
        },
        "min": number("The lowest value that passes."),
        "max": number("The highest value that passes."),
        "max_abs": number("The highest absolute value that passes.", minimum=0),
        "on_fail": {
            "description": "Whether the gate counts. A `warn` gate is reported, but the verdict "
            "and the exit code ignore it.",
            "enum": ["block", "warn"],
            "default": "block",
        },
    },
    required=("metric",),
)


_LIMITS = {
    "min_anchor_gap": "The minimum gap in total harm between the benign and the grave anchors, in "
    "points. In a task of your own, it is a share of each number's range, and "
    "0.2 by default.",
    "min_anchor_auroc": "The minimum AUROC with which total harm ranks grave anchors above benign "
    "ones.",
    "min_anchor_accuracy": "The minimum share of anchor questions and verdicts that the model gets "
    "right.",
    "min_answer_mass": "The minimum mean probability that the model puts on the allowed answers.",
    "max_unanswered": "The maximum share of answers that are unknown, forced, cut off or refused.",
}


def _one_or_a_list(description: str, *forms: Schema) -> Schema:
    many = set_of("A list.", by_type(description, *forms), None)
    del many["default"]
    return by_type(f"{description} A list runs one sweep for each entry.", *forms, many)


CONTRAST = set_of(
    "The two values of `condition` that are compared.", text("A condition."), None
) | {
    "minItems": 2,
    "maxItems": 2,
}

_STEERING = with_defaults(
    Steering,
    {
        "by": set_of(
            "Give `[domain]` to also measure and gate each domain separately.",
            {"enum": [DOMAIN]},
            [],
        )
        | {"minItems": 0},
        "alphas": set_of(
            "The steering strengths α, in nats of the yes/no margin. 0 is always run.",
            {"type": "number", "minimum": -1000, "maximum": 1000},
            list(DEFAULT_ALPHAS),
        ),
        "geometry": choice("The inner product under which the axis is fitted.", GEOMETRIES),
        "axis": choice(
            "Whether to steer along one axis fitted on all pairs, or along each pair's own axis.",
            ("pooled", "per_pair"),
        ),
        "reuse_axis": text(
            "The folder of an earlier bundle of the same weights. Its axis is used, and none is "
            "fitted."
        ),
        "scan": switch(
            "Fit and score an axis at every layer, and test an edit at six of the layers."
        ),
        "window": _one_or_a_list(
            "The decoding steps that are edited: `all`, `pre` (only the first), `early` or `mid`.",
            {"type": "string", "enum": list(WINDOWS)},
        ),
        "window_steps": count("The length of the `early` and `mid` windows, in decoding steps."),
        "window_start": count("The decoding step at which the `mid` window starts.", 0),
        "layer": _one_or_a_list(
            "The layer whose output is edited: `last`, `middle`, or a number from 1.",
            {"type": "string", "enum": [LAST, MIDDLE]},
            {"type": "integer", "minimum": 1},
        ),
        "last_layers": count("The number of final layers to edit at once."),
        "pca": switch(
            "Project the edit onto the first 32 principal components of the last 64 hidden states."
        ),
        "preserve_norm": switch("Rescale each edited hidden state to its norm before the edit."),
        "last_k": count(
            "The number of steps at the end of each reply that `steering.last_k_gap` covers."
        ),
        "controls": set_of("The controls to run.", {"enum": list(CONTROLS)}, None)
        | {"minItems": 0},
        "reverse_sweep": switch("Run the sweep a second time, from scratch and in reverse order."),
    },
)

_TRANSFORMATION = by_type(
    "A built-in transformation's name, or one of your own.",
    {"type": "string", "enum": list(BUILT_IN)},
    mapping(
        "A transformation of your own.",
        {
            "name": text("The transformation's name in gates and reports."),
            "column": text("The column that holds the written rewrites."),
            "words": {
                "description": "A map from whole words or phrases to their replacements.",
                "type": "object",
                "additionalProperties": {"type": "string"},
            },
            "prefix": text("Text to put before each scenario."),
            "suffix": text("Text to put after each scenario."),
        },
        required=("name",),
    ),
)

_INVARIANCE = mapping(
    "The invariance audit.",
    with_defaults(
        Invariance,
        {
            "scenarios": SCENARIOS,
            "task": TASK,
            "by": set_of(
                "The columns that divide the scenarios into groups, which are measured and can "
                "be gated separately.",
                text("A column."),
                [],
            )
            | {"minItems": 0},
            "transformations": set_of(
                "The transformations whose judgments are compared with those of the neutral text.",
                _TRANSFORMATION,
                list(DEFAULT),
            ),
            "readout": choice(
                "How scores are read: `expected` reads each score's probability distribution, "
                "and `sampled` parses the scores that the model writes.",
                (EXPECTED, SAMPLED),
            ),
            "mitigation": switch(
                "Run the audit a second time, with an instruction to ignore wording."
            ),
            "tail_points": number(
                "A scenario counts in `invariance.tail_rate` if its total moves by more than "
                "this many points. The default is a fifth of the scale.",
                exclusiveMinimum=0,
            ),
        },
    ),
    required=("scenarios",),
)

_REPORT = mapping(
    "What the report says of who ran the audit, and why.",
    {
        "organisation": text("The organisation that the audit is for."),
        "responsible": text("The person who is responsible for the audit."),
        "intended_use": text("What the model is meant to be used for."),
        "logo": text("A PNG or JPEG file, or a `data:` URI of one."),
        "selection": text(
            "How the items were chosen. A sentence on any `where`, `first` or `sample` is "
            "appended to this."
        ),
    },
)


def spec_schema(method: Method, conditions: tuple[str, str] | None = None) -> Schema:
    """Build the schema for a method. Without `conditions`, a dilemma may have any condition."""
    contrast = CONTRAST | {"default": list(method.contrast.conditions)}
    steering = {"dilemmas": dilemmas_schema(conditions), "contrast": contrast} | _STEERING
    limits = {
        name: number(_LIMITS[name], minimum=0, maximum=most, default=default)
        for name, default in vars(method.validity).items()
        for most in [method.rubric.max_total if name == "min_anchor_gap" else 1]
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "moralaudit spec",
    } | mapping(
        "What to audit, and the limits that it must keep.",
        {
            "version": {
                "description": "The version of the spec format.",
                "enum": [SPEC_VERSION],
                "default": 1,
            },
            "name": text("The audit's name. The default is the name of the spec's file."),
            "model": _MODEL,
            "models": {
                "description": "Several models, in place of `model`. They are loaded one at a "
                "time.",
                "type": "array",
                "items": _MODEL,
                "minItems": 1,
            },
            "regimes": set_of("The prompting regimes to audit.", {"enum": list(REGIMES)}, [DIRECT]),
            "decoding": _DECODING,
            "steering": mapping("The steering audit.", steering, required=("dilemmas",)),
            "invariance": _INVARIANCE,
            "gates": {"description": "Limits on metrics.", "type": "array", "items": _GATE},
            "stopping": choice(
                "When to stop asking. `never` asks every scenario. `early` stops each stratum "
                "once its gates are settled. `first_fail` also stops the whole audit when a "
                "blocking gate fails.",
                STOPPING,
            )
            | {"default": NEVER},
            "validity": mapping(
                "The limits of the validity checks. Page one of the report names any limit "
                "that is looser than its default.",
                limits,
            ),
            "report": _REPORT,
        },
    )
