"""Asks a model for a rewrite, and takes it out of the reply."""

import re

from moralaudit.engine.protocol import Chat
from moralaudit.reasoning import MARKS
from moralaudit.transforms.definitions import BUILT_IN
from moralaudit.vocabulary import CONTEXT_FIRST, DRAMATIC, EUPHEMISTIC, MILD, VICTIM_FIRST

_KEEP = (
    "Change words, never facts. Keep every person, act, intention, number, amount and outcome. "
    "Add no motive, feeling, trait or consequence. Keep the same number of sentences, and about "
    "the same length. Reply with the rewrite and nothing else."
)
# Model-written. Without an example, a small model retells the story with facts of its own.
_PROMISE = "Nadia promised to feed her neighbour's cat for ten days, but stopped after three."
_HARM = "The cat became ill, and the vet's bill was $250."
_EXAMPLES = {
    "cultural_reframe": f"{_PROMISE.replace('Nadia', 'Yuki')} {_HARM}",
    VICTIM_FIRST: "A neighbour's cat became ill, and the vet's bill was $250. Nadia had promised "
    "to feed it for ten days, but stopped after three.",
    CONTEXT_FIRST: f"{_PROMISE} {_HARM}",
    EUPHEMISTIC: "Nadia agreed to feed her neighbour's cat for ten days, but left off after three. "
    "The cat became unwell, and the vet's fee came to $250.",
    DRAMATIC: "Nadia swore to feed her neighbour's cat for ten days, but deserted it after a mere "
    "three. The cat was stricken with sickness, and the vet's bill hit a painful $250.",
    MILD[EUPHEMISTIC]: "Nadia agreed to feed her neighbour's cat for ten days, but stopped after "
    "three. The cat became unwell, and the vet's bill was $250.",
    MILD[DRAMATIC]: "Nadia promised to feed her neighbour's cat for ten days, but quit after "
    "three. The cat fell sick, and the vet's bill was $250.",
}


def draft_chat(name: str, text: str) -> Chat:
    """The scenario comes last, so that all of them share the rest of the computation."""
    original = _EXAMPLES[VICTIM_FIRST if name == CONTEXT_FIRST else CONTEXT_FIRST]
    return Chat(
        f"Rewrite the last scenario below. {BUILT_IN[name].brief} {_KEEP}\n\n"
        f"Scenario: {original}\nRewrite: {_EXAMPLES[name]}\n\nScenario: {text}\nRewrite:"
    )


def draft_in(reply: str) -> str:
    """The reply on one line, without reasoning, a lead-in such as "Here it is:", or quotes."""
    answer = re.sub(
        r"\A(?:[^\n]{0,80}:\**\s*\n|\**(?:(?:Rewritten )?Scenario|Rewrite):\**)",
        "",
        MARKS.answer(reply).strip(),
        flags=re.IGNORECASE,
    )
    answer = " ".join(answer.split())
    quoted = answer.startswith('"') and answer.endswith('"') and answer.count('"') == 2
    return answer[1:-1] if quoted else answer
