"""The side of transformers in the benchmark: `generate` at its best batch size, and lm-eval."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from time import perf_counter

import numpy as np
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from benchmarks.generate import Grid, agreement, generate
from benchmarks.host import Timed, peak_memory_mib, reset_peak_memory
from moralaudit.engine.hardware import choose_device, choose_dtype
from moralaudit.engine.protocol import Sampling
from moralaudit.spec.spec import Model

_CHECKED_EVERY = 3
_BRIEF = Sampling(0.7, 0.9, 2)


def _load(model: Model):
    device = choose_device("auto")
    dtype = choose_dtype(model.dtype, device)
    weights = AutoModelForCausalLM.from_pretrained(model.location, dtype=dtype).to(device)
    return weights, AutoTokenizer.from_pretrained(model.location)


def _timed(work: Callable[[], object]) -> Timed:
    reset_peak_memory()
    began = perf_counter()
    found = work()
    return Timed(perf_counter() - began, peak_memory_mib(), found)


def scores(model: Model, prompts: Sequence[str]) -> np.ndarray:
    """lm-eval's probabilities of 0 to 10 after each prompt. It is a check, and is not timed."""
    from lm_eval.api.instance import Instance
    from lm_eval.models.huggingface import HFLM

    weights, tokenizer = _load(model)
    asked = [Instance("loglikelihood", {}, (p, str(n)), 0) for p in prompts for n in range(11)]
    found = HFLM(weights, tokenizer=tokenizer).loglikelihood(asked, disable_tqdm=True)
    probs = np.exp([log_prob for log_prob, _ in found]).reshape(-1, 11)
    probs[:, 1] -= probs[:, 10]  # It counts a 10 as a 1 too, since 10 is two tokens here.
    return probs


def sweep(
    model: Model, grid: Grid, batch_sizes: Sequence[int], ours: Sequence[Sequence[int]]
) -> tuple[Timed, int, float]:
    """`generate` on the grid, its batch size, and how far it agrees with `ours`.

    The batch size is the one whose first batch takes the least time for each row.
    """
    weights, tokenizer = _load(model)

    @cache
    def run(rows: int, size: int) -> Timed:
        torch.manual_seed(0)
        part = replace(grid, rows=grid.rows[:rows])
        return _timed(lambda: generate(weights, tokenizer, part, size))

    generate(weights, tokenizer, replace(grid, rows=grid.rows[:1], sampling=_BRIEF), 1)
    best = min(batch_sizes, key=lambda size: run(size, size).seconds / size)
    checked = replace(grid, rows=grid.rows[::_CHECKED_EVERY])
    agreed = agreement(weights, tokenizer, checked, ours[::_CHECKED_EVERY])
    return run(len(grid.rows), best), best, agreed
