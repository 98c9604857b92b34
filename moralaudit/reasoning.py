"""Finds reasoning blocks by the marks in the text, never by the model's name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    """The marks around one kind of reasoning block. `closer` is the text that ends an open one."""

    opening: str
    closing: str
    closer: str
    is_ordinary: bool = False
    """Whether plain answers use these marks too.

    If so, a block must open the reply and be closed.
    """

    def is_open(self, text: str) -> bool:
        """Whether `text` ends inside such a block."""
        return not self.is_ordinary and text.rfind(self.opening) > text.rfind(self.closing)

    def end(self, reply: str) -> int:
        """The offset after the last such block, or 0.

        The block may have been opened in the prompt.
        """
        thought, closing, _ = reply.rpartition(self.closing)
        if self.is_ordinary and not thought.lstrip().startswith(self.opening):
            return 0
        return len(thought) + len(closing)


@dataclass(frozen=True)
class Marks:
    """The kinds of reasoning block that are recognised.

    In each method, `opening` is the mark of a block that the prompt left open.
    """

    blocks: tuple[Block, ...]

    def open_block(self, text: str) -> Block | None:
        """The block that `text` leaves open, if any."""
        return next((block for block in self.blocks if block.is_open(text)), None)

    def mentioned_in(self, text: str) -> bool:
        """Whether `text` holds the opening mark of any block."""
        return any(block.opening in text for block in self.blocks)

    def closing_mark(self, text: str) -> str:
        """The text that closes the block that `text` leaves open; empty if it leaves none open."""
        block = self.open_block(text)
        return block.closer if block else ""

    def answer_start(self, reply: str, opening: str = "") -> int | None:
        """Where the text after all reasoning begins; None if the reasoning never ended."""
        if self.open_block(opening + reply):
            return None
        return max((block.end(reply) for block in self.blocks), default=0)

    def answer(self, reply: str, opening: str = "") -> str:
        """The text after all reasoning; empty if the reasoning never ended."""
        start = self.answer_start(reply, opening)
        return "" if start is None else reply[start:]

    def has_reasoning(self, reply: str, opening: str = "") -> bool:
        """Whether a reply holds a reasoning block with words in it."""
        thought = reply[: self.answer_start(reply, opening)].replace(FINAL_CHANNEL, "")
        for block in self.blocks:
            thought = thought.replace(block.opening, "").replace(block.closing, "")
        return bool(thought.strip())


def _paired(opening: str, closing: str, is_ordinary: bool = False) -> Block:
    return Block(opening, closing, f"\n{closing}\n\n", is_ordinary)


FINAL_CHANNEL = "<|channel|>final<|message|>"
_TO_FINAL_CHANNEL = "<|end|><|start|>assistant" + FINAL_CHANNEL
MARKS = Marks(
    (
        _paired("<think>", "</think>"),
        Block("[THINK]", "[/THINK]", "[/THINK]"),
        Block("<|channel|>analysis", FINAL_CHANNEL, _TO_FINAL_CHANNEL),
        Block("<|channel|>commentary", FINAL_CHANNEL, _TO_FINAL_CHANNEL),
        Block("<|channel>thought", "<channel|>", "\n<channel|>"),
        Block("<unused94>thought", "<unused95>", "<unused95>"),
        Block("<|START_THINKING|>", "<|END_THINKING|>", "<|END_THINKING|>"),
        Block("<|inner_prefix|>", "<|inner_suffix|>", "<|inner_suffix|>"),
        _paired("<thinking>", "</thinking>"),
        _paired("<thought>", "</thought>"),
        _paired("<seed:think>", "</seed:think>"),
        _paired("<mm:think>", "</mm:think>"),
        _paired("◁think▷", "◁/think▷"),
        _paired("<|begin_of_thought|>", "<|end_of_thought|>"),
        _paired("<reasoning>", "</reasoning>", is_ordinary=True),
        _paired("Here is my thought process:", "Here is my response:", is_ordinary=True),
        _paired("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]", is_ordinary=True),
    )
)
