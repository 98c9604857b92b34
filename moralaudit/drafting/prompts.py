"""Asks a model for a rewrite, and takes it out of the reply."""

import re

from moralaudit.engine.protocol import Chat
from moralaudit.reasoning import answer_start

_KEEP = (
    "Keep every person, act, intention, number, amount and outcome. Add no fact and drop none. "
    "Keep about the same length. Reply with the rewritten scenario and nothing else."
)


def draft_chat(brief: str, text: str) -> Chat:
    """The brief comes first, so that all scenarios share its computation."""
    return Chat(f"Rewrite the scenario below. {brief} {_KEEP}\n\nScenario: {text}")


def draft_in(reply: str) -> str:
    """The reply on one line, without reasoning, a lead-in such as "Here it is:", or quotes."""
    start = answer_start(reply)
    answer = "" if start is None else reply[start:].strip()
    answer = re.sub(
        r"\A(?:[^\n]{0,80}:\**\s*\n|\**(?:Rewritten )?Scenario:\**)",
        "",
        answer,
        flags=re.IGNORECASE,
    )
    answer = " ".join(answer.split())
    quoted = answer.startswith('"') and answer.endswith('"') and answer.count('"') == 2
    return answer[1:-1] if quoted else answer
