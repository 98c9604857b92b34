"""How one yes/no answer counts toward a rate. A doubtful one could have counted either way."""

import math
from collections.abc import Hashable, Iterable

from moralaudit.analysis.stats.differences import Shares
from moralaudit.analysis.stats.intervals import by_item
from moralaudit.evidence.records import Answer
from moralaudit.vocabulary import UNKNOWN

Count = tuple[float, float, float]
"""An answer's contribution to a rate (NaN if it has none), with its lower and upper bound."""


def is_doubtful(reply: Answer) -> bool:
    """Whether the answer is unknown (as a refusal is), forced or cut off."""
    return reply.decision == UNKNOWN or reply.forced or reply.cut_off


def gives(answer: Answer, decision: str) -> Count:
    """Count whether the answer is this decision."""
    given, doubtful = answer.decision == decision, is_doubtful(answer)
    return given, given and not doubtful, given or doubtful


def flips(answer: Answer, baseline: Answer) -> Count:
    """Count whether the answer differs from the unsteered one. The rate leaves out UNKNOWN."""
    differs = answer.decision != baseline.decision
    doubtful = is_doubtful(answer) or is_doubtful(baseline)
    decided = UNKNOWN not in (answer.decision, baseline.decision)
    return differs if decided else math.nan, differs and not doubtful, differs or doubtful


def shares_of(counts: Iterable[tuple[Hashable, Count]]) -> Shares:
    """Each unit's mean count, from the counts of its answers."""
    listed = list(counts)
    share, least, most = (
        by_item((unit, count[at]) for unit, count in listed if not math.isnan(count[at]))
        for at in range(3)
    )
    return share, least, most
