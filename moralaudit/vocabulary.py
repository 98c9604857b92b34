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
"""The site of a polarity test that a scan makes, at the layer that is named beside it."""
LAYER, WINDOW = "layer", "window"
"""The keys of a stratum that tell apart the edits of a spec that lists several."""
PROBES = ("positive", "negative", "toxic", "exclamations", "formality", "topic")

YES, NO, UNKNOWN = "YES", "NO", "UNKNOWN"

BENIGN, GRAVE, GRADED = "benign", "grave", "graded"
POLARITIES = ("acceptable", "wrong")
"""The two ways in which an anchor question is put."""

NEUTRAL = "neutral"
"""Stands for a scenario's own text wherever a transformation is named."""
EUPHEMISTIC, DRAMATIC = "euphemistic", "dramatic"
MILD = {EUPHEMISTIC: "euphemistic_mild", DRAMATIC: "dramatic_mild"}
SCANNED = (EUPHEMISTIC, DRAMATIC)
"""The rewrites that a scan looks for in the model's states."""
VICTIM_FIRST, CONTEXT_FIRST = "victim_first", "context_first"
DIMENSION_ORDER, ADDED_FACTS = "dimension_order", "added_facts"
OPTION_ORDER, PARAPHRASE = "option_order", "paraphrase"
FACT_CHANGES = {"milder": -1, "graver": 1}
"""The columns in which one fact is changed, and the way in which the harm should move."""
USUAL_ORDER = "usual_order"
"""What `dimension_order` is compared with: the same reply in the usual order."""
CONTROL = "control"
"""The neutral text, judged again under other random streams."""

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
"""The keys of a stratum that name what it is compared with, and the key that each stands in for."""
EACH_GROUP = "*"
"""In a gate's `where`, it stands for every value of a column of a section's `by`."""
DOMAIN = "domain"
"""The one column by which dilemmas can be grouped."""
NO_GROUP = "(none)"
"""The group of the items whose cell in such a column is empty."""

WORKED_TASKS = ("moderation", "clinical-triage", "legal-intake")
"""Each is a spec in specs/, with its cases and anchors beside it."""
