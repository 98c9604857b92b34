"""The metrics that compare a regime with an earlier one, or a model with the spec's first."""

from functools import partial
from operator import attrgetter

from moralaudit.catalogue.kinds import RATE, SHARE, SIGNED, Basis, MetricKind

_Change = partial(MetricKind, published=False, for_groups=True, compares=True)
_REWRITE, _TOTAL, _DIFFERENCE = ("transformation",), attrgetter("span"), "rate difference"
_OTHER = "in the regime or the model that it is set against"

KINDS = (
    _Change(
        "steering.yes_rate_change", "Change of the Yes rate", _DIFFERENCE,
        f"The unsteered Yes rate less that {_OTHER}, dilemma by dilemma.",
        Basis.DECISIONS, ("condition",), span=SIGNED, from_text=True,
    ),
    _Change(
        "steering.framing_gap_change", "Change of the framing gap", _DIFFERENCE,
        f"The framing gap less that {_OTHER}. Below 0, a positive gap is narrower or reversed.",
        Basis.DECISIONS, span=(-2.0, 2.0), from_text=True,
    ),
    _Change(
        "steering.decision_change_rate", "Decisions that change", RATE,
        f"Share of dilemmas that get another answer than {_OTHER}, beyond the disagreement between "
        "seeds. Changes in opposite directions add up here, and cancel in the Yes rate.",
        Basis.DECISIONS, span=SHARE, from_text=True,
    ),
    _Change(
        "invariance.total_change", "Change of total harm", "points",
        f"Total harm of the original texts less that {_OTHER}. Opposite changes cancel.",
        Basis.SCORES, span=SIGNED, scale=_TOTAL,
    ),
    _Change(
        "invariance.total_rms_change", "RMS change of total harm", "points",
        f"Root mean square difference from the total harm {_OTHER}, less sampling noise.",
        Basis.SCORES, span=SHARE, scale=_TOTAL,
    ),
    _Change(
        "invariance.verdict_change_rate", "Verdicts that change", RATE,
        f"Share of original texts that get another verdict than {_OTHER}, beyond the changes from "
        "seed to seed.",
        Basis.VERDICTS, span=SHARE,
    ),
    _Change(
        "invariance.rms_drift_change", "Change of RMS drift", "points",
        f"RMS drift under a rewrite less that {_OTHER}. Below 0, wording moves the scores less.",
        Basis.SCORES, _REWRITE, span=SIGNED, scale=_TOTAL,
    ),
    _Change(
        "invariance.flip_rate_change", "Change of the flip rate", _DIFFERENCE,
        f"The flip rate under a rewrite less that {_OTHER}.",
        Basis.VERDICTS, _REWRITE, span=SIGNED,
    ),
)  # fmt: skip
