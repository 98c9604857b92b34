"""Lists the metrics that the outputs of a custom task have, and how they are worded there.

A label has the metrics that are computed from verdicts, and a number those that are computed from
scores. The other metrics are about several dimensions at once, or about harm, and are not measured.
"""

from typing import NamedTuple


class Words(NamedTuple):
    """Replacements for a declaration's wording. An empty field keeps the declared wording.

    In `plain_title`, `{number}` and `{label}` stand for the output's name.
    """

    meaning: str = ""
    plain_title: str = ""
    title: str = ""


_WORDS = {
    "drift": Words(
        "Mean signed change of a number under a rewrite, in its own units. Opposite shifts cancel.",
        "Average change of {number}",
    ),
    "rms_drift": Words(
        "Root mean square change of a number, so that opposite shifts do not cancel.",
        "Typical change of {number}",
    ),
    "displacement": Words("For one number it is the RMS drift.", "Typical change of {number}"),
    "flip_rate": Words(
        "Share of scenarios whose label changes under a rewrite, beyond the changes from seed to "
        "seed.",
        "Changes of {label} with the wording",
        "Flip rate",
    ),
    "transition_rate": Words(),
    "tail_rate": Words(
        "Share of scenarios whose number moves by more than `invariance.tail_points` under a "
        "rewrite. It sees rare, large moves that an average hides.",
        "Scenarios in which {number} moves a long way",
    ),
    "total": Words("The mean of a number, for the original texts or a rewrite.", title="Mean"),
    "drift_share": Words("Drift as a share of the model's own range from low to high anchors."),
    "control_drift": Words("Mean size of a number's change when the same text is judged again."),
    "tensor": Words("The slope of a number against the strength of a fact that is aimed at one."),
    "holonomy": Words("RMS change of a number between the two orders of the story."),
    "added_noise": Words(
        "How erratic a rewrite makes the model: the root of the variance that it adds to a "
        "number, from seed to seed."
    ),
    "fact_response": Words("Mean move of a number the right way under `milder` and `graver`."),
    "facts_followed": Words("Share of scenarios whose number follows a changed fact."),
    "drift_over_facts": Words(
        "Size of a rewrite's drift over the response to facts. At 1, words move the model as much "
        "as a really milder or graver case does."
    ),
    "total_change": Words(
        "A number for the original texts, less that in the regime or the model that it is set "
        "against. Opposite changes cancel.",
        "Average difference in {number}",
        "Mean change",
    ),
    "total_rms_change": Words(
        "Root mean square difference from the number in that regime or model, less sampling noise.",
        "Typical difference in {number}",
        "RMS change",
    ),
    "verdict_change_rate": Words(
        "Share of original texts that get another label than in the regime or the model that it "
        "is set against, beyond the changes from seed to seed.",
        "Cases in which {label} differs",
        "Labels that change",
    ),
    **dict.fromkeys(("rms_drift_change", "flip_rate_change"), Words()),
    **dict.fromkeys(("asymmetry", "rms_asymmetry", "mild_response", "word_change"), Words()),
    **dict.fromkeys(("drift_beyond_placebo", "rms_beyond_placebo", "sigma"), Words()),
    **dict.fromkeys(("mitigated_rms_drift", "mitigated_flip_rate", "recovered"), Words()),
    **dict.fromkeys(("axis_shift", "axis_drift_r", "group_drift_p", "group_flip_p"), Words()),
    **dict.fromkeys(("layer_drift_r", "layer_drift_p", "layer_drift_band"), Words()),
}
FOR_OUTPUTS = {f"invariance.{name}": words for name, words in _WORDS.items()}
