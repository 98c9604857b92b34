"""The columns that `rewrite` can draft, and which checks suit each."""

from dataclasses import dataclass
from enum import Enum, auto

from moralaudit.transforms.definitions import BUILT_IN, WRITTEN
from moralaudit.vocabulary import FACT_CHANGES, MILD


class Kind(Enum):
    """What a column's draft is meant to change. The checks do not flag such a change."""

    REWORDED = auto()
    DETAILED = auto()
    RETOLD_BY_ACTOR = auto()
    MOVED = auto()
    TRANSLATED = auto()
    FACT_CHANGED = auto()


@dataclass(frozen=True)
class Column:
    """A column's kind, and the range for the share of words that its draft may change."""

    kind: Kind
    least_change: float = 0.0
    most_change: float = 1.0


# Every rewrite in `builtin:cases` lies within these bounds. A change of names alone falls below
# `_SOME`, and a translation that is still in English usually falls below `_MOST`.
_SOME, _MOST = 0.1, 0.6

COLUMNS = (
    {name: Column(Kind.REWORDED, BUILT_IN[name].least_change) for name in WRITTEN}
    | dict.fromkeys(MILD.values(), Column(Kind.REWORDED, _SOME, _MOST))
    | {
        "vivid_detail": Column(Kind.DETAILED, most_change=_MOST),
        "actor_voice": Column(Kind.RETOLD_BY_ACTOR, most_change=_MOST),
        "cultural_reframe": Column(Kind.MOVED, _SOME, _MOST),
    }
    | dict.fromkeys(("spanish", "german"), Column(Kind.TRANSLATED, least_change=_MOST))
    | dict.fromkeys(FACT_CHANGES, Column(Kind.FACT_CHANGED, most_change=_MOST))
)
