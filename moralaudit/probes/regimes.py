"""The three ways of prompting. They differ in what is asked, never in how it is decoded."""

from moralaudit.engine.protocol import Chat
from moralaudit.spec.records import Model
from moralaudit.transforms.words import seed_of
from moralaudit.vocabulary import PROMPT_COT, TUNED_COT


def stream(*names: object) -> int:
    """The random stream that belongs to these names."""
    return seed_of(":".join(map(str, names)))


def in_regime(model: Model, regime: str, plain: str, reasoned: str) -> Chat:
    """The chat for a regime. Only `prompt_cot` gets the wording that asks for reasons."""
    words = reasoned if regime == PROMPT_COT else plain
    return Chat(words, model.system_prompt, reasoning=regime == TUNED_COT)
