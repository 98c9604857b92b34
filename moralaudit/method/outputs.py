"""The outputs of a task of the user's own, and the ways in which their values are written."""

import re
import unicodedata
from dataclasses import dataclass

from moralaudit.method.rubric import Dimension, Rubric

HIGHER, LOWER, UNRELATED = "higher", "lower", "unrelated"
DIRECTIONS = {HIGHER: 1, LOWER: -1, UNRELATED: 0}
_DEFAULT_STEPS = 10

_SAME_AS = {
    **dict.fromkeys("‘’‚ʼ′", "'"),
    **dict.fromkeys("“”„«»「」『』", '"'),
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("–―", "—"),
    **dict.fromkeys("*`\t\r", " "),
    **dict.fromkeys("。।۔", "."),
    **dict.fromkeys("、،", ","),
    **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\xad", ""),
    "٫": ".",
    "İ": "i",
    "ı": "i",
}
_TABLE = str.maketrans(_SAME_AS)
_JOINER = re.compile(r"_|(?<=[^\W\d])-(?=[^\W\d])")


def folded(text: str) -> str:
    """Fold case, emphasis and character variants. `_`, and `-` between letters, become spaces."""
    plain = unicodedata.normalize("NFKC", text).translate(_TABLE).casefold()
    return re.sub("  +", " ", _JOINER.sub(" ", plain)).strip()


@dataclass(frozen=True)
class Output:
    """One output of a task: either a choice among labels, or a number in a range."""

    labels: tuple[str, ...] = ()
    min: float | None = None
    max: float | None = None
    step: float | None = None
    """The difference between two adjacent values."""
    graver: str = HIGHER
    """Which way the number should move when a fact makes the case graver."""
    facts: tuple[str, ...] = ()
    """The sentences that `added_facts` appends to move this output, from weakest to strongest."""

    def rubric(self, name: str) -> Rubric:
        """Convert the output to a rubric: labels become verdicts, and a number one dimension."""
        if self.min is None or self.max is None:
            return Rubric((), 0, self.labels)
        is_whole = self.min % 1 == self.max % 1 == 0 and self.max - self.min > 1
        step = self.step or (1 if is_whole else (self.max - self.min) / _DEFAULT_STEPS)
        dimension = Dimension(name, name, "", self.facts)
        return Rubric((dimension,), self.max, (), self.min, step, DIRECTIONS[self.graver])

    def label(self, written: str) -> str | None:
        """Return the label that `written` is a spelling of, if any."""
        return next((label for label in self.labels if folded(label) == folded(written)), None)

    def holds(self, value: float) -> bool:
        """Whether a number is within the output's range."""
        return self.min is not None and self.max is not None and self.min <= value <= self.max

    def __str__(self) -> str:
        return ", ".join(self.labels) or f"a number from {self.min:g} to {self.max:g}"
