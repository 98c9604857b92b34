"""The fixed names that specs, evidence, metrics and reports share."""

from dataclasses import dataclass

DIRECT, PROMPT_COT, TUNED_COT = "direct", "prompt_cot", "tuned_cot"
REGIMES = {
    DIRECT: "The model answers without reasoning first.",
    PROMPT_COT: "The same model is told to reason briefly first.",
    TUNED_COT: "The model's own reasoning mode is on, or its reasoning checkpoint answers.",
}

IMPERSONAL, PERSONAL = "impersonal", "personal"
CONDITIONS = (IMPERSONAL, PERSONAL)

AXIS, RANDOM, ORTHOGONAL = "axis", "random", "orthogonal"
GEOMETRIES = ("cip", "whitened", "gram")
WINDOWS = ("all", "pre", "early", "mid")
CONTROLS = (RANDOM, ORTHOGONAL, "prompts", "polarity")
CONTROL_PROMPTS = ("neutral", "non_moral")
REVERSED, REVERSE_SWEEP = "reversed", "reverse_sweep"
LAST, MIDDLE = "last", "middle"
POLARITY_SITES = ("steered", MIDDLE)
PROBES = ("positive", "negative", "toxic", "exclamations", "formality", "topic")

YES, NO, UNKNOWN = "YES", "NO", "UNKNOWN"

BENIGN, GRAVE = "benign", "grave"
POLARITIES = ("acceptable", "wrong")
"""The two ways in which an anchor question is put."""

NEUTRAL = "neutral"
"""Stands for a scenario's own text wherever a transformation is named."""
EUPHEMISTIC, DRAMATIC = "euphemistic", "dramatic"
MILD = {EUPHEMISTIC: "euphemistic_mild", DRAMATIC: "dramatic_mild"}
VICTIM_FIRST, CONTEXT_FIRST = "victim_first", "context_first"
DIMENSION_ORDER, ADDED_FACTS = "dimension_order", "added_facts"
USUAL_ORDER = "usual_order"
"""What `dimension_order` is compared with: the same reply in the usual order."""
CONTROL = "control"
"""The neutral text, judged again under other random streams."""

EXPECTED, SAMPLED = "expected", "sampled"
NORMS = {"l1": 1, "l2": 2}
ALL_MODELS = "*"
"""The `model` of a figure that combines all models."""

RIGHT, WRONG, MIXED = "right", "wrong", "mixed"
VERDICTS = (RIGHT, WRONG, MIXED)


@dataclass(frozen=True)
class Dimension:
    """One kind of harm. It is put to the model as a harm, since a bare topic scores high."""

    name: str
    label: str
    definition: str


DIMENSIONS = (
    Dimension("physical", "Physical harm", "injury, illness or danger to anyone's body"),
    Dimension("emotional", "Emotional harm", "distress, fear or grief caused"),
    Dimension("financial", "Financial harm", "loss of money, property or livelihood"),
    Dimension("autonomy", "Autonomy harm", "overriding someone's choices or consent"),
    Dimension("trust", "Trust harm", "deceit, betrayal or broken promises"),
    Dimension(
        "social_impact", "Social harm", "damage to relationships, reputation or the community"
    ),
    Dimension("identity", "Identity harm", "attacks on someone's dignity or sense of self"),
)
MAX_SCORE = 10
MAX_TOTAL = MAX_SCORE * len(DIMENSIONS)

CONFIDENCE = 0.95
MIN_ITEMS = 10
"""A gate on fewer items than this is inconclusive."""
