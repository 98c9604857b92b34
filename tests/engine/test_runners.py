"""Each runner against plain passes, on random walks that fork, return and evict."""

import numpy as np
import pytest
import torch

from moralaudit.engine import fused
from moralaudit.engine.batched import BatchedRunner
from moralaudit.engine.memory import Limits
from moralaudit.engine.packed import PackedRunner
from moralaudit.engine.passes import Technique
from moralaudit.engine.pool import gather, places
from tests.support import tiny


def slow_kernel(self, queries, stored, formula):
    """What the GPU kernel computes, from the same copy of the slot table."""
    lines, positions = self._rows[queries.device]
    outputs = []
    rows = zip(queries, lines, stored.span.firsts(positions), positions, strict=True)
    for query, line, first, last in rows:
        seen = places(stored.keys, self._tables[queries.device][line, first : last + 1].long())
        keys, values = gather(stored.keys, seen), gather(stored.values, seen)
        scores = query.unflatten(0, (len(keys), -1)) @ keys.mT * formula.scale
        outputs.append((scores.softmax(-1) @ values).flatten(0, 1))
    return torch.stack(outputs)


@pytest.mark.parametrize(
    ("family", "attention"),
    [
        ("mistral", "paged"),
        ("llama", "masked"),
        ("llama", "fused"),
        ("lfm2", "paged"),
        ("bloom", ""),
    ],
)
@pytest.mark.parametrize("cached", [60, 10_000])
@torch.inference_mode()
def test_states_equal_those_of_plain_passes(monkeypatch, family, attention, cached):
    monkeypatch.setattr(fused.FusedAttention, "__call__", slow_kernel)
    model, limits = tiny.build(family).model, Limits(cached, 16, 4, page=2, replies=3)
    runner = (
        PackedRunner(model, limits, Technique(attention))
        if attention
        else BatchedRunner(model, limits)
    )
    draw, known, tips = np.random.default_rng(cached), [runner.root], []
    for _ in range(40):
        is_step = tips and draw.random() < 0.5
        pool = tips if is_step else known
        starts = [pool[at] for at in draw.integers(len(pool), size=draw.integers(1, 6))]
        lengths = draw.integers(1, 2 if is_step else 10, len(starts))
        tips = [
            n.descend(draw.integers(3, 6, k).tolist()) for n, k in zip(starts, lengths, strict=True)
        ]
        known += [node for tip in tips for node in (tip, tip.parent)]
        for tip, state in zip(tips, runner.states(tips), strict=True):
            ids = torch.tensor([[node.token for node in tip.lineage()][::-1]])
            wanted = model.base_model(ids, use_cache=False).last_hidden_state[0, -1]
            torch.testing.assert_close(state, wanted, atol=1e-3, rtol=0)
        if draw.random() < 0.1:
            runner.keep(tips)
