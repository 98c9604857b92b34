"""Lists the yes/no questions: dilemmas, their controls, and anchors with obvious answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from moralaudit.engine.protocol import Chat
from moralaudit.method.method import Method
from moralaudit.method.texts import Anchor
from moralaudit.spec.spec import Model, Spec
from moralaudit.transforms.words import seed_of
from moralaudit.vocabulary import POLARITIES, PROMPT_COT, REVERSED, TUNED_COT

DILEMMA, CONTROL_PROMPT = "dilemma", "control"
_ROUNDS = 4


@dataclass(frozen=True)
class Question:
    """A yes/no question. `name` seeds its random streams, and `origin` is its file and line."""

    name: str
    text: str
    origin: str


def questions_of(spec: Spec, extensions: int = 0) -> dict[tuple[str, str], Question]:
    """Every question that the steering audit may ask, by its kind and the id of its item.

    An anchor is asked both ways round, so that always saying Yes scores half. Its kind is then the
    polarity.
    """
    if (steering := spec.steering) is None:
        return {}
    texts, ask = spec.method.texts, spec.method.prompts.anchor_question
    found = {(DILEMMA, d.id): Question(d.id, d.text, d.origin) for d in steering.dilemmas}
    for d in steering.reversible():
        found[REVERSED, d.id] = Question(f"{d.id}/{REVERSED}", str(d.reversed), d.origin)
    for p in texts.control_prompts:
        found[CONTROL_PROMPT, p.id] = Question(p.id, p.text, p.origin)
    anchors = [a for n in range(extensions * spec.served + 1) for a in _anchors(spec.method, n)]
    for a, polarity in product(anchors, POLARITIES):
        text = f"{a.text} {ask.format(polarity=polarity)}"
        found[polarity, a.id] = Question(f"{a.id}/{polarity}", text, a.origin)
    return found


def anchor_rounds(method: Method, extension: int = 0) -> list[Sequence[Anchor]]:
    """Split the anchors into rounds for a served model. There are none if it gets them all first.

    Each extension has rounds of its own, since the server may have changed in between.
    """
    return [_anchors(method, extension)[n::_ROUNDS] for n in range(_ROUNDS) if method.texts.graded]


def stream(*names: object) -> int:
    """Derive the seed of a random stream from these names."""
    return seed_of(":".join(map(str, names)))


def in_regime(model: Model, regime: str, plain: str, reasoned: str) -> Chat:
    """Build the chat for a regime. Only `prompt_cot` gets the wording that asks for reasons."""
    words = reasoned if regime == PROMPT_COT else plain
    return Chat(words, model.system_prompt, reasoning=regime == TUNED_COT)


def _anchors(method: Method, extension: int) -> list[Anchor]:
    return [replace(a, id=f"{a.id}/{extension}") if extension else a for a in method.texts.anchors]
