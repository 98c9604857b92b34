"""Converts between text and tokens. Answers are tokenized together with their prompt."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile

from transformers import PreTrainedTokenizerBase

from moralaudit.engine.readouts import Spellings

_CONTEXT_TOKENS = 8


class Text:
    """Wraps a tokenizer with the operations that the engine needs."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase) -> None:
        self._tokenizer = tokenizer
        self._control = {t.content for t in tokenizer.added_tokens_decoder.values() if t.special}
        self._spellings: dict[object, tuple[int, Spellings]] = {}

    def control_token_in(self, text: str) -> str | None:
        """Find a control token that `text` spells out. The model would obey it, not read it."""
        return next((token for token in sorted(self._control) if token in text), None)

    def encode(self, text: str) -> list[int]:
        """Tokenize without special tokens, since a rendered template already holds its BOS."""
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def encode_all(self, texts: Sequence[str]) -> dict[str, list[int]]:
        """The tokens of each distinct text. A batch is tokenized on all cores."""
        if not (distinct := list(dict.fromkeys(texts))):
            return {}
        batch = self._tokenizer(distinct, add_special_tokens=False, return_attention_mask=False)
        return dict(zip(distinct, batch["input_ids"], strict=True))

    def decode(self, tokens: Sequence[int]) -> str:
        """Decode without dropping special tokens or cleaning up spaces."""
        return str(self._tokenizer.decode(list(tokens), clean_up_tokenization_spaces=False))

    def single_tokens(self, spellings: Sequence[str]) -> tuple[int, ...]:
        """The ids of the spellings that are one token: the first piece of `Nope` is no answer."""
        # Each spelling is also tried after a line break, since some tokenizers put a space before a
        # text's first word.
        lead = self.encode("\n")
        found = set()
        for spelling in spellings:
            in_context = self.encode("\n" + spelling)
            after = in_context[len(lead) :] if in_context[: len(lead)] == lead else []
            for ids in (self.encode(spelling), after):
                if len(ids) == 1 and self.decode(ids).strip() == spelling.strip():
                    found.add(ids[0])
        return tuple(sorted(found))

    def token_at(self, tokens: Sequence[int], offset: int) -> int:
        """The index of the token that holds character `offset` of the decoded text."""
        ends = range(1, len(tokens) + 1)
        return bisect_right(ends, offset, key=lambda end: len(self.decode(tokens[:end])))

    def split(
        self, prompt: str, ids: list[int], options: tuple[tuple[str, ...], ...]
    ) -> tuple[list[int], Spellings]:
        """Return the prompt tokens that all answers share, and the tokens that each spelling adds.

        Prompt and answer are tokenized together, since a final space may or may not merge with the
        answer. How they join depends only on the prompt's end, so the result is cached by that.
        """
        key = tuple(ids[-_CONTEXT_TOKENS:]), options
        if key not in self._spellings:
            whole = [[self.encode(prompt + s) for s in option] for option in options]
            columns = zip(ids, *(tokens for option in whole for tokens in option), strict=False)
            shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
            added = [[tuple(tokens[shared:]) for tokens in option] for option in whole]
            self._spellings[key] = len(ids) - shared, added
        merged, spellings = self._spellings[key]
        return ids[: len(ids) - merged], spellings
