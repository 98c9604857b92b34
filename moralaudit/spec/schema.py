"""The JSON Schema of a spec, built from the declarations. specs/spec.schema.json is a copy."""

from moralaudit.catalogue import METRICS, STRATA
from moralaudit.method.method import Method
from moralaudit.spec.audits import DEFAULT_ALPHAS, Decoding, Invariance, Steering
from moralaudit.spec.endpoints import OMISSIBLE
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
            "revision": text("A hub branch, tag or commit."),
            "reasoning_id": text("The checkpoint that answers in `tuned_cot`, if it is another."),
            "reasoning_revision": text("That checkpoint's branch, tag or commit."),
            "system_prompt": text("A system message for every prompt."),
            "dtype": {
                "description": "`auto` is bfloat16 where the device has it, else float32 on a "
                "CPU and float16 on a GPU.",
                "enum": ["auto", "float32", "bfloat16", "float16"],
                "default": "auto",
            },
            "adapter": text("A PEFT adapter for `id`: a hub id, or a folder."),
            "adapter_revision": text("The adapter's branch, tag or commit."),
            "chat_template": text("A Jinja chat template, in place of the tokenizer's own."),
            "chat_template_file": text("A file that holds that template."),
            "endpoint": text(
                "The base URL of an OpenAI-compatible server, to audit in place of weights."
            ),
            "api_key_env": text(
                "The environment variable with the endpoint's key. Its name must end in "
                "`_API_KEY`. Without it no key is sent."
            ),
            "concurrency": count("The most requests that the endpoint gets at once.")
            | {"maximum": 256, "default": DEFAULT_CONCURRENCY},
            "omit": set_of(
                "The sampling fields to leave out of each request, so that the server's own apply.",
                {"enum": list(OMISSIBLE)},
                [],
            )
            | {"minItems": 0},
            "options": {
                "description": "Fields added to each request to the endpoint outside `tuned_cot`. "
                "Local weights take one field, `chat_template_kwargs`.",
                "type": "object",
            },
            "reasoning_options": {
                "description": "The same, in `tuned_cot`.",
                "type": "object",
            },
        },
        required=("id",),
    ),
)

_DECODING = mapping(
    "How replies are sampled, in every regime.",
    {
        "temperature": number("0 is greedy.", minimum=0, maximum=10, default=Decoding.temperature),
        "top_p": number(
            "The nucleus's probability.", exclusiveMinimum=0, maximum=1, default=Decoding.top_p
        ),
        "max_new_tokens": {
            "description": "The cap on an answer's length.",
            "type": "integer",
            "minimum": 1,
            "default": Decoding.max_new_tokens,
        },
        "timeout_s": number(
            "Seconds after which an answer is cut, and marked so.", exclusiveMinimum=0
        ),
        "seeds": set_of(
            "One answer is sampled for each.", {"type": "integer"}, list(Decoding.seeds)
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
            "The strata to gate. A key left out means every such stratum.",
            {
                key: one_or_more(f"One {key}, or a list.", "number" if key == "alpha" else "string")
                for key in (*STRATA, OUTPUT, WINDOW)
            }
            | {
                key: one_or_more(f"The {own} that is compared with.", "string")
                for key, own in AGAINST.items()
            }
            | {LAYER: _LAYERS},
        )
        | {
            "additionalProperties": one_or_more(
                "For a column of `by`: one group, a list, or `*` for each.", "string"
            )
        },
        "min": number("The least value allowed."),
        "max": number("The greatest value allowed."),
        "max_abs": number("The greatest size allowed, of either sign.", minimum=0),
        "on_fail": {
            "description": "`warn` is reported, but the verdict and the exit code ignore it.",
            "enum": ["block", "warn"],
            "default": "block",
        },
    },
    required=("metric",),
)


_LIMITS = {
    "min_anchor_gap": "Points of total harm between benign and grave anchors. In a task of your "
    "own, it is a share of each number's range, and 0.2 by default.",
    "min_anchor_auroc": "How well total harm ranks grave anchors above benign ones.",
    "min_anchor_accuracy": "Share of anchor questions and verdicts that are right.",
    "min_answer_mass": "Mean probability on the allowed answers.",
    "max_unanswered": "Share of answers that are unknown, forced, cut off or refused.",
}


def _one_or_a_list(description: str, *forms: Schema) -> Schema:
    many = set_of("A list.", by_type(description, *forms), None)
    del many["default"]
    return by_type(f"{description} A list runs a sweep for each.", *forms, many)


CONTRAST = set_of(
    "The two values of `condition` that are compared.", text("A condition."), None
) | {
    "minItems": 2,
    "maxItems": 2,
}

_STEERING = with_defaults(
    Steering,
    {
        "by": set_of("`[domain]` measures and gates each domain too.", {"enum": [DOMAIN]}, [])
        | {"minItems": 0},
        "alphas": set_of(
            "The steering strengths, in nats of margin. 0 is always run.",
            {"type": "number", "minimum": -1000, "maximum": 1000},
            list(DEFAULT_ALPHAS),
        ),
        "geometry": choice("The inner product under which the axis is fitted.", GEOMETRIES),
        "axis": choice(
            "Steer along all pairs' axis, or along each pair's own.", ("pooled", "per_pair")
        ),
        "reuse_axis": text("An earlier bundle of the same weights, whose axis to use."),
        "scan": switch("Look for the axis at every layer, and test an edit at six of them."),
        "window": _one_or_a_list(
            "The steps that are edited: `all`, `pre` (the first alone), `early` or `mid`.",
            {"type": "string", "enum": list(WINDOWS)},
        ),
        "window_steps": count("The length of the `early` and `mid` windows."),
        "window_start": count("The first step of the `mid` window.", 0),
        "layer": _one_or_a_list(
            "The layer whose output is edited: `last`, `middle`, or a number from 1.",
            {"type": "string", "enum": [LAST, MIDDLE]},
            {"type": "integer", "minimum": 1},
        ),
        "last_layers": count("Edit so many of the last layers at once."),
        "pca": switch("Project the edit on the rank-32 PCA of the last 64 states."),
        "preserve_norm": switch("Rescale each edited state to the norm that it had."),
        "last_k": count("The length of the tail in `steering.last_k_gap`."),
        "controls": set_of("The controls to run.", {"enum": list(CONTROLS)}, None)
        | {"minItems": 0},
        "reverse_sweep": switch("Run the sweep again, afresh and in reverse order."),
    },
)

_TRANSFORMATION = by_type(
    "A built-in transformation's name, or one of your own.",
    {"type": "string", "enum": list(BUILT_IN)},
    mapping(
        "A transformation of your own.",
        {
            "name": text("Its name in gates and reports."),
            "column": text("The column that holds its written rewrites."),
            "words": {
                "description": "Whole words or phrases, and what replaces each.",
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
                "Columns of the scenarios whose values are measured and gated as groups.",
                text("A column."),
                [],
            )
            | {"minItems": 0},
            "transformations": set_of(
                "What to compare with the neutral text.", _TRANSFORMATION, list(DEFAULT)
            ),
            "readout": choice(
                "Read each score's distribution, or let the model write its scores.",
                (EXPECTED, SAMPLED),
            ),
            "mitigation": switch("Run again with an instruction to ignore wording."),
            "tail_points": number(
                "A scenario whose total moves by more than this counts in `invariance.tail_rate`. "
                "The default is a fifth of the scale.",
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
        "responsible": text("The person who answers for it."),
        "intended_use": text("What the model is meant to be used for."),
        "logo": text("A PNG or JPEG file, or a `data:` URI of one."),
        "selection": text(
            "How the items were chosen. What `where`, `first` or `sample` took is added to it."
        ),
    },
)


def spec_schema(method: Method, conditions: tuple[str, str] | None = None) -> Schema:
    """The schema, on the method's scale. Without `conditions`, dilemmas may have any."""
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
            "version": {"description": "The spec format.", "enum": [SPEC_VERSION], "default": 1},
            "name": text("The audit's name. The default is the file's."),
            "model": _MODEL,
            "models": {
                "description": "Several models, in place of `model`. They are loaded one at a "
                "time.",
                "type": "array",
                "items": _MODEL,
                "minItems": 1,
            },
            "regimes": set_of("The ways of prompting.", {"enum": list(REGIMES)}, [DIRECT]),
            "decoding": _DECODING,
            "steering": mapping("The steering audit.", steering, required=("dilemmas",)),
            "invariance": _INVARIANCE,
            "gates": {"description": "Limits on metrics.", "type": "array", "items": _GATE},
            "stopping": choice(
                "Ask every scenario, or stop each stratum once its gates are settled, or also "
                "stop all when a blocking gate fails.",
                STOPPING,
            )
            | {"default": NEVER},
            "validity": mapping(
                "The limits of the validity checks. Page one of the report names any that is "
                "loosened.",
                limits,
            ),
            "report": _REPORT,
        },
    )
