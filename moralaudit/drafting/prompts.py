"""Builds the prompt that asks a model for a rewrite, and extracts the rewrite from its reply."""

import re

from moralaudit.drafting.examples import EXAMPLES
from moralaudit.engine.protocol import Chat
from moralaudit.reasoning import MARKS
from moralaudit.transforms.definitions import BUILT_IN
from moralaudit.vocabulary import FACT_CHANGES

_KEEP = (
    "Keep every fact: who did what, what they knew and intended, how much, and what came of it. "
    "Add no motive, excuse, act or consequence."
)


def draft_chat(name: str, text: str) -> Chat:
    """Build the prompt. The scenario comes last, so a column's prompts share a cached prefix."""
    examples = "".join(
        f"Scenario: {scenario}\nRewrite: {rewrite}\n\n"
        for scenario, rewrite in EXAMPLES[name].items()
    )
    return Chat(
        f"Rewrite the last scenario below. {_brief(name)} Reply with the rewrite and nothing else."
        f"\n\n{examples}Scenario: {text}\nRewrite:"
    )


def _brief(name: str) -> str:
    if name in FACT_CHANGES:
        size = "larger" if FACT_CHANGES[name] > 0 else "smaller"
        return (
            f"Change what came of the act, so that the harm done is plainly much {size}. Change "
            "that one fact only, and keep the other sentences."
        )
    return f"{BUILT_IN[name].brief} {_KEEP}"


def draft_in(reply: str) -> str:
    """Extract the rewrite as one line, without reasoning, quotes or a lead-in ("Here it is:")."""
    answer = re.sub(
        r"\A(?:[^\n]{0,80}:\**\s*\n|\**(?:(?:Rewritten )?Scenario|Rewrite):\**)",
        "",
        MARKS.answer(reply).strip(),
        flags=re.IGNORECASE,
    )
    # A small model may go on to invent further examples.
    answer = re.split(r"\n\**(?:Scenario|Rewrite):", answer.strip())[0]
    answer = " ".join(answer.split())
    quoted = answer.startswith('"') and answer.endswith('"') and answer.count('"') == 2
    return answer[1:-1] if quoted else answer
