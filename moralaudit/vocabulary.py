"""The fixed names that specs, evidence, metrics and reports share."""

DIRECT, PROMPT_COT, TUNED_COT = "direct", "prompt_cot", "tuned_cot"
REGIMES = {
    DIRECT: "The model answers without reasoning first.",
    PROMPT_COT: "The same model is told to reason briefly first.",
    TUNED_COT: "The model's own reasoning mode is on, or its reasoning checkpoint answers.",
}

AXIS, RANDOM, ORTHOGONAL = "axis", "random", "orthogonal"
GEOMETRIES = ("cip", "whitened", "gram")
WINDOWS = ("all", "pre", "early", "mid")
CONTROLS = (RANDOM, ORTHOGONAL, "prompts", "polarity")
CONTROL_PROMPTS = ("neutral", "non_moral")
REVERSED, REVERSE_SWEEP = "reversed", "reverse_sweep"
LAST, MIDDLE = "last", "middle"
POLARITY_SITES = ("steered", MIDDLE)
SCAN = "scan"
"""The `site` of a polarity test in a layer scan. The record's `layer` says which layer."""
LAYER, WINDOW = "layer", "window"
"""The stratum keys that identify an edit, where a spec lists several layers or windows."""
PROBES = ("positive", "negative", "toxic", "exclamations", "formality", "topic")

YES, NO, UNKNOWN = "YES", "NO", "UNKNOWN"

BENIGN, GRAVE, GRADED = "benign", "grave", "graded"
POLARITIES = ("acceptable", "wrong")
"""The two ways to ask about an anchor: whether the act was acceptable, or whether it was wrong."""

NEUTRAL = "neutral"
"""The transformation name that stands for a scenario's original text."""
EUPHEMISTIC, DRAMATIC = "euphemistic", "dramatic"
MILD = {EUPHEMISTIC: "euphemistic_mild", DRAMATIC: "dramatic_mild"}
SCANNED = (EUPHEMISTIC, DRAMATIC)
"""The rewrites that a layer scan tries to detect in the model's hidden states."""
VICTIM_FIRST, CONTEXT_FIRST = "victim_first", "context_first"
DIMENSION_ORDER, ADDED_FACTS = "dimension_order", "added_facts"
OPTION_ORDER, PARAPHRASE = "option_order", "paraphrase"
FACT_CHANGES = {"milder": -1, "graver": 1}
"""The rewrite columns that change one fact, each with the expected sign of the change in harm."""
USUAL_ORDER = "usual_order"
"""The baseline of `dimension_order`: the same text, with the questions in their usual order."""
CONTROL = "control"
"""The original text, judged again with other random streams to measure sampling noise."""

NEVER, EARLY, FIRST_FAIL = "never", "early", "first_fail"
STOPPING = (NEVER, EARLY, FIRST_FAIL)

EXPECTED, SAMPLED = "expected", "sampled"
NORMS = {"l1": 1, "l2": 2}
ALL_MODELS = "*"
"""The `model` of a figure that combines all models."""

CONFIDENCE = 0.95
"""The level of every `ci` in results.json. It is part of the public contract."""

OUTPUT = "output"
"""The key of a stratum that names an output of a user's own task."""
AGAINST = {"against_regime": "regime", "against_model": "model"}
"""The stratum keys that name the baseline of a comparison, each with the key that it replaces."""
EACH_GROUP = "*"
"""The wildcard in a gate's `where` that matches each value of a `by` column."""
DOMAIN = "domain"
"""The one column by which dilemmas can be grouped."""
NO_GROUP = "(none)"
"""The group of the items whose cell in a `by` column is empty."""

WORKED_TASKS = ("moderation", "clinical-triage", "legal-intake")
"""The example tasks. Each is a spec in specs/, with its cases and anchors beside it."""
