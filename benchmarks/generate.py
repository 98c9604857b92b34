"""The usual way to run a steering sweep: batched `generate`, with a hook that adds the edit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import torch
from transformers import PreTrainedModel

from moralaudit.engine.protocol import Edit, Generate, Sampling, Steer
from moralaudit.engine.sampling import Draw, sample


@dataclass(frozen=True)
class Grid:
    """A sweep at the last layer. A row is a prompt, a random stream and an edit's scale."""

    rows: list[tuple[str, int, float]]
    direction: np.ndarray
    sampling: Sampling

    def requests(self, last_site: int) -> list[Generate]:
        """The rows as our engine takes them, with a new steer, so that nothing of it is cached."""
        steer = Steer({last_site: self.direction})
        return [Generate(prompt, stream, Edit(steer, scale)) for prompt, stream, scale in self.rows]


@contextmanager
def _steered(model: PreTrainedModel, grid: Grid, scales: Sequence[float]) -> Iterator[None]:
    head = model.get_output_embeddings()
    edits = torch.tensor(np.outer(scales, grid.direction)).to(head.weight)[:, None]
    with head.register_forward_pre_hook(lambda _, args: args[0] + edits):
        yield


@torch.inference_mode()
def generate(model: PreTrainedModel, tokenizer, grid: Grid, batch_size: int) -> int:
    """Write every row's reply, and return how many tokens that was."""
    written, end = 0, tokenizer.eos_token_id
    for at in range(0, len(grid.rows), batch_size):
        prompts, _, scales = zip(*grid.rows[at : at + batch_size], strict=True)
        inputs = tokenizer(
            prompts,
            add_special_tokens=False,
            padding=True,
            padding_side="left",
            return_tensors="pt",
        ).to(model.device)
        with _steered(model, grid, scales):
            found = model.generate(
                input_ids=inputs.input_ids,
                attention_mask=inputs.attention_mask,
                do_sample=True,
                temperature=grid.sampling.temperature,
                top_p=grid.sampling.top_p,
                top_k=0,
                repetition_penalty=1.0,
                max_new_tokens=grid.sampling.max_new_tokens,
                pad_token_id=end,
            )
        written += int((found[:, inputs.input_ids.shape[1] :] != end).sum())
    return written


@torch.inference_mode()
def agreement(
    model: PreTrainedModel, tokenizer, grid: Grid, replies: Sequence[Sequence[int]]
) -> float:
    """The share of our tokens that the hooked model draws too, after the same text and noise.

    `generate` has noise of its own, so its replies cannot be compared with ours word for word.
    """
    same = []
    for (prompt, stream, scale), reply in zip(grid.rows, replies, strict=True):
        ids = tokenizer.encode(prompt, add_special_tokens=False) + list(reply)
        ended = [tokenizer.eos_token_id] * (len(reply) < grid.sampling.max_new_tokens)
        with _steered(model, grid, [scale]):
            out = model(torch.tensor([ids], device=model.device), logits_to_keep=len(reply) + 1)
        ours = [*reply, *ended]
        draws = [Draw(step, stream, step) for step in range(len(ours))]
        same += np.equal(sample(out.logits[0].float(), draws, grid.sampling), ours).tolist()
    return float(np.mean(same))
