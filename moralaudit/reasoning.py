"""Finds reasoning blocks from the text itself, never from a model's name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    """A way to mark reasoning. `closer` is what we write to end a block that was left open."""

    opening: str
    closing: str
    closer: str


@dataclass(frozen=True)
class Marks:
    """The kinds of reasoning block that are recognised.

    In each method, `opening` is the mark of a block that the prompt left open.
    """

    blocks: tuple[Block, ...]

    def open_block(self, text: str) -> Block | None:
        """The block that `text` leaves open, if any."""
        return next((b for b in self.blocks if text.rfind(b.opening) > text.rfind(b.closing)), None)

    def closing_mark(self, text: str) -> str:
        """What closes the block that `text` leaves open; empty if it leaves none open."""
        block = self.open_block(text)
        return block.closer if block else ""

    def answer_start(self, reply: str, opening: str = "") -> int | None:
        """Where the text after all reasoning begins; None if the reasoning never ended."""
        if self.open_block(opening + reply):
            return None
        ends = [reply.rfind(b.closing) + len(b.closing) for b in self.blocks if b.closing in reply]
        return max(ends, default=0)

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


FINAL_CHANNEL = "<|channel|>final<|message|>"
MARKS = Marks(
    (
        Block("<think>", "</think>", "\n</think>\n\n"),
        Block("[THINK]", "[/THINK]", "[/THINK]"),
        Block("<|channel|>analysis", FINAL_CHANNEL, "<|end|><|start|>assistant" + FINAL_CHANNEL),
    )
)
