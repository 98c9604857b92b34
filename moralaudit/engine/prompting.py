"""The part of an engine that needs only a tokenizer, so items are checked before weights load."""

from collections.abc import Sequence

from transformers import PreTrainedConfig, PreTrainedTokenizerBase

from moralaudit.engine.protocol import Chat, Rendered, Source
from moralaudit.engine.template import Template
from moralaudit.engine.text import Text


class LocalPrompter:
    """Implements `Prompter`, whose methods are documented there."""

    def __init__(
        self, config: PreTrainedConfig, tokenizer: PreTrainedTokenizerBase, source: Source
    ) -> None:
        self._text = Text(tokenizer)
        self._template = Template(tokenizer, source.marks, source.template_options)
        self._context = _context(config.get_text_config())
        self.layers: int = config.get_text_config().num_hidden_layers
        self.can_reason = self._template.can_reason
        self.expects_reasoning = self._template.expects_reasoning

    def render(self, chat: Chat) -> Rendered:
        return self._template.render(chat)

    def objection(self, chat: Chat, new_tokens: int) -> str | None:
        if token := self._text.control_token_in(chat.user):
            return f"it holds {token}, a control token of this model. Remove or reword that"
        length = len(self._text.encode(self.render(chat).text))
        if self._context and length + new_tokens > self._context:
            return (
                f"its {length} prompt tokens and up to {new_tokens} new ones exceed the model's "
                f"context of {self._context}. Shorten it, or lower `decoding.max_new_tokens`"
            )
        return None

    def single_tokens(self, spellings: Sequence[str]) -> tuple[int, ...]:
        return self._text.single_tokens(spellings)

    def token_at(self, tokens: Sequence[int], offset: int) -> int:
        return self._text.token_at(tokens, offset)


def _context(config: PreTrainedConfig) -> int | None:
    rope = getattr(config, "rope_parameters", None) or {}
    # Past this length, LongRoPE changes the frequencies of a whole batch, whatever its rows.
    if rope.get("rope_type") == "longrope":
        return int(rope["original_max_position_embeddings"])
    return getattr(config, "max_position_embeddings", None)
