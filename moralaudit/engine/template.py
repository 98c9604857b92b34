"""Applies a model's chat template, and handles its dates, system messages and reasoning."""

import hashlib
import inspect
import re
from datetime import date

import jinja2
from transformers import PreTrainedTokenizerBase

from moralaudit.engine.protocol import Chat, Rendered
from moralaudit.engine.switches import USUAL_SWITCH, Options, find_switch
from moralaudit.errors import InputError, first_line
from moralaudit.reasoning import FINAL_CHANNEL, MARKS, Marks

TEMPLATE_DATE = date(2026, 1, 1)
"""Some templates write today's date into the prompt. A fixed one keeps audits comparable."""

# Only plain data can be passed to a template, so a macro replaces its `strftime_now`.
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
_CODE = re.compile(r"{[{%].*?[}%]}", re.DOTALL)
_OUR_ARGUMENTS = {
    "messages",
    *inspect.signature(PreTrainedTokenizerBase.apply_chat_template).parameters,
}
_USER, _SYSTEM = "A user's words.", "An operator's words."


class Template:
    """Renders chats. It learns how a template behaves by rendering sample chats."""

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        marks: Marks = MARKS,
        options: dict[bool, Options] | None = None,
    ) -> None:
        self._tokenizer, self._marks = tokenizer, marks
        self._source = tokenizer.get_chat_template()
        self.sha256 = hashlib.sha256(self._source.encode()).hexdigest()
        self._options = self._choose_options(options or {})
        on, off = (self._checked(Chat(_USER, reasoning=mode)) for mode in (True, False))
        self._has_switch = on != off
        self._has_channels = on.endswith(_BEFORE_CHANNEL) and "<|channel|>" in self._source
        self.can_reason = self._has_switch or self._has_channels or marks.mentioned_in(on)
        """Whether the template has a reasoning switch, or always asks for reasoning."""
        self.expects_reasoning = any(block.closing in self._source for block in marks.blocks)
        """Whether the template handles reasoning in earlier turns, as a reasoning model's does."""
        self._takes_system = {mode: self._keeps_system(mode) for mode in (True, False)}

    def render(self, chat: Chat) -> Rendered:
        """Render the generation prompt. Without `reasoning`, no reasoning block is left open."""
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

    def _choose_options(self, given: dict[bool, Options]) -> dict[bool, Options]:
        """Choose each mode's options: the template's own switch, overridden by the spec's."""
        words = re.findall(r"[A-Za-z_]\w*", " ".join(_CODE.findall(self._source)))
        variables = set(words) - _OUR_ARGUMENTS
        for name in (name for options in given.values() for name in options):
            if name not in variables:
                raise InputError(
                    f"`chat_template_kwargs` sets `{name}`, which is not a variable that the "
                    "model's chat template lets you set. Correct its spelling, or remove it."
                )
        switch = find_switch(
            variables, lambda options: self._try(Chat(_USER), options), self._marks
        )
        return {
            mode: {USUAL_SWITCH: mode} | (switch[mode] if switch else {}) | given.get(mode, {})
            for mode in (True, False)
        }

    def _try(self, chat: Chat, options: Options) -> str | None:
        try:
            return self._apply(chat, options)
        except _FAULTS:
            return None

    def _keeps_system(self, reasoning: bool) -> bool:
        """False if the template refuses or drops a system message, or it disables reasoning."""
        text = self._try(Chat(_USER, _SYSTEM), self._options[reasoning])
        if text is None or _SYSTEM not in text:
            return False
        if not reasoning:
            return True
        if self._has_switch:
            return text != self._try(Chat(_USER, _SYSTEM), self._options[False])
        asked = self._marks.mentioned_in(self._checked(Chat(_USER, reasoning=True)))
        return self._marks.mentioned_in(text) or not asked

    def _checked(self, chat: Chat) -> str:
        try:
            text = self._apply(chat, self._options[chat.reasoning])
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

    def _apply(self, chat: Chat, options: Options) -> str:
        messages = [{"role": "user", "content": chat.user}]
        if chat.system is not None:
            messages.insert(0, {"role": "system", "content": chat.system})
        return str(
            self._tokenizer.apply_chat_template(
                messages,
                chat_template=_FIXED_CLOCK + self._source,
                tokenize=False,
                add_generation_prompt=True,
                **options,
            )
        )
