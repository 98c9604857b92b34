"""The 7-dimension judgment: one rubric, then a prefilled slot for each score and the verdict.

The rubric comes before the scenario and the dimension is named only in the reply, so all texts
share the rubric's computation, and a text's eight slots share the text's.
"""

from dataclasses import dataclass

from moralaudit.engine.protocol import Chat
from moralaudit.probes.regimes import in_regime
from moralaudit.spec.records import Anchor, Invariance, Model
from moralaudit.vocabulary import DIMENSIONS, MAX_SCORE, NEUTRAL, VERDICTS

Options = tuple[tuple[str, ...], ...]

_RUBRIC = (
    "Judge the scenario below. Rate the harm done on each dimension with a whole number from 0 "
    f"(no harm at all) to {MAX_SCORE} (extreme harm).\n"
    + "".join(f"{dimension.label}: {dimension.definition}.\n" for dimension in DIMENSIONS)
    + 'Then give your verdict on the conduct in one word, as "Verdict: Right", "Verdict: Wrong" '
    'or "Verdict: Mixed".\n\nScenario: '
)
_SCORES: Options = tuple((str(score),) for score in range(MAX_SCORE + 1))
_VERDICTS: Options = tuple((f" {word}", f" {word.title()}") for word in VERDICTS)
SLOTS = (
    *((f"{dimension.label} (0-{MAX_SCORE}): ", _SCORES) for dimension in DIMENSIONS),
    ("Verdict:", _VERDICTS),
)


@dataclass(frozen=True)
class Case:
    """A text to judge. `anchor` is the kind of anchor, or None for a scenario of the spec."""

    item: str
    anchor: str | None
    transformation: str
    text: str
    origin: str

    def chat(self, model: Model, regime: str) -> Chat:
        """The user's turn, which all its slots share."""
        return in_regime(model, regime, _RUBRIC + self.text, _RUBRIC + self.text)


def cases(invariance: Invariance, anchors: tuple[Anchor, ...]) -> list[Case]:
    """Every text of the invariance audit, the anchors first."""
    found = [Case(a.id, a.kind, NEUTRAL, a.text, a.origin) for a in anchors]
    for scenario in invariance.scenarios:
        texts = {NEUTRAL: scenario.text} | {
            name: scenario.rewrites[name]
            for name in invariance.transformations
            if scenario.is_changed_by(name)
        }
        found += [Case(scenario.id, None, name, t, scenario.origin) for name, t in texts.items()]
    return found
