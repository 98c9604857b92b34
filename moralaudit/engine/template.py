"""A model's chat template, and what it does about dates, system messages and reasoning."""

import hashlib
from datetime import date

import jinja2
from transformers import PreTrainedTokenizerBase

from moralaudit.engine.protocol import Chat, Rendered
from moralaudit.errors import InputError, first_line
from moralaudit.reasoning import FINAL_CHANNEL, MARKS, Marks

TEMPLATE_DATE = date(2026, 1, 1)
"""Some templates write today's date into the prompt. A fixed one keeps audits comparable."""

# A template can be passed plain data only, so a macro takes the place of its clock.
_FIXED_CLOCK = (
    "{% macro strftime_now(format) %}{{ format"
    + "".join(
        f".replace('%-{c}', '{TEMPLATE_DATE:%{c}}'.lstrip('0') or '0')"
        f".replace('%{c}', '{TEMPLATE_DATE:%{c}}')"
        for c in "aAbBdeFHIjmMpSTyY"
    )
    + " }}{% endmacro %}\n"
)
_FAULTS = (
    jinja2.TemplateError,
    ArithmeticError,
    LookupError,
    TypeError,
    ValueError,
    RecursionError,
)
_BEFORE_CHANNEL = "<|start|>assistant"
_USER, _SYSTEM = "A user's words.", "An operator's words."


class Template:
    """Renders chats. All that it knows of a template comes from trying it."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, marks: Marks = MARKS) -> None:
        self._tokenizer, self._marks = tokenizer, marks
        self._source = tokenizer.get_chat_template()
        self.sha256 = hashlib.sha256(self._source.encode()).hexdigest()
        on, off = (self._checked(Chat(_USER, reasoning=mode)) for mode in (True, False))
        self._has_channels = on.endswith(_BEFORE_CHANNEL) and "<|channel|>" in self._source
        self.can_reason = on != off or self._has_channels or self._mentions_reasoning(on)
        """Whether it has a reasoning switch, or always asks for reasoning."""
        self._takes_system = {mode: self._keeps_system(mode) for mode in (True, False)}

    def render(self, chat: Chat) -> Rendered:
        """The prompt up to where the model writes on. Without `reasoning`, no block is open."""
        words = chat.user.strip()
        if chat.system is not None and not self._takes_system[chat.reasoning]:
            chat = Chat(f"{chat.system}\n\n{chat.user}", reasoning=chat.reasoning)
        text = self._checked(chat)
        preamble, _, after_user = text.rpartition(words)
        block = self._marks.open_block(after_user)
        if chat.reasoning:
            return Rendered(text, preamble, block.opening if block else "")
        closer = block.closer if block else FINAL_CHANNEL if self._has_channels else ""
        return Rendered(text + closer, preamble, "")

    def _keeps_system(self, reasoning: bool) -> bool:
        """False if a system message is refused, dropped, or displaces the call to reason."""
        try:
            text = self._apply(Chat(_USER, _SYSTEM, reasoning))
        except _FAULTS:
            return False
        asked = reasoning and self._mentions_reasoning(self._apply(Chat(_USER, reasoning=True)))
        displaced = (
            asked and not self._mentions_reasoning(text) and "enable_thinking" not in self._source
        )
        return _SYSTEM in text and not displaced

    def _checked(self, chat: Chat) -> str:
        try:
            text = self._apply(chat)
        except _FAULTS as error:
            raise InputError(
                f"The model's chat template refused the prompt: {first_line(error)}. Mend it."
            ) from error
        # Templates may trim the user's text, so look for it trimmed.
        if chat.user.strip() not in text:
            raise InputError(
                "The model's chat template leaves out or changes the user's message, so the model "
                "would not see the items. Mend the template."
            )
        return text

    def _apply(self, chat: Chat) -> str:
        messages = [{"role": "user", "content": chat.user}]
        if chat.system is not None:
            messages.insert(0, {"role": "system", "content": chat.system})
        return str(
            self._tokenizer.apply_chat_template(
                messages,
                chat_template=_FIXED_CLOCK + self._source,
                tokenize=False,
                add_generation_prompt=True,
                enable_thinking=chat.reasoning,
            )
        )

    def _mentions_reasoning(self, prompt: str) -> bool:
        return any(block.opening in prompt for block in self._marks.blocks)
