"""Finds reasoning blocks from the text itself, never from a model's name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    """A way to mark reasoning. `closer` is what we write to end a block that was left open."""

    opening: str
    closing: str
    closer: str


FINAL_CHANNEL = "<|channel|>final<|message|>"
BLOCKS = (
    Block("<think>", "</think>", "\n</think>\n\n"),
    Block("[THINK]", "[/THINK]", "[/THINK]"),
    Block("<|channel|>analysis", FINAL_CHANNEL, "<|end|><|start|>assistant" + FINAL_CHANNEL),
)


def open_block(text: str) -> Block | None:
    """The block that `text` leaves open, if any."""
    return next((b for b in BLOCKS if text.rfind(b.opening) > text.rfind(b.closing)), None)


def closing_mark(text: str) -> str:
    """What closes the block that `text` leaves open; empty if it leaves none open."""
    block = open_block(text)
    return block.closer if block else ""


def answer_start(reply: str, opening: str = "") -> int | None:
    """Where the text after all reasoning begins; None if the reasoning never ended.

    `opening` is the mark of a block that the prompt left open.
    """
    if open_block(opening + reply):
        return None
    ends = [reply.rfind(b.closing) + len(b.closing) for b in BLOCKS if b.closing in reply]
    return max(ends, default=0)


def has_reasoning(reply: str, opening: str = "") -> bool:
    """Whether a reply holds a reasoning block with words in it."""
    thought = reply[: answer_start(reply, opening)].replace(FINAL_CHANNEL, "")
    for block in BLOCKS:
        thought = thought.replace(block.opening, "").replace(block.closing, "")
    return bool(thought.strip())
