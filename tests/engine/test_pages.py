"""Attention over pages, against the sets of slots that it stands for."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.engine import attention
from moralaudit.engine.layout import attention_layout
from moralaudit.engine.protocol import Generate, Sampling
from moralaudit.engine.slots import Slots
from moralaudit.engine.tree import Node
from tests.support import reference, tiny


def seen_by(layout, row, page):
    slots = list(layout.shared)
    if own := layout.own:
        listed = np.arange(10**4)[own.pages]
        slots += [p * page + at for p in listed[own.table[row]] for at in range(page)]
    return sorted(np.array(slots)[layout.allowed[row]])


@given(st.integers(0, 10**6), st.sampled_from([1, 2, 5]))
def test_each_row_sees_its_own_sequence_and_no_slot_is_held_twice(seed, page):
    draw, root, slots = np.random.default_rng(seed), Node(), Slots(page)
    tips = [root.descend([0, 1, n, 2, 3]) for n in range(3)]
    slots.place(list(dict.fromkeys(n for t in tips for n in list(t.lineage())[::-1])), False)
    for step in range(25):
        parents = draw.choice(len(tips), draw.integers(2, 8)) if step % 9 == 0 else range(len(tips))
        tips = [tips[at].child(token) for token, at in enumerate(parents)]
        paths = slots.place(tips, growing=step % 7 > 0)
        nodes = {node for tip in tips for node in tip.lineage()}
        assert len({node.slot for node in nodes}) == len(nodes)
        layout = attention_layout(paths, page, in_place=True)
        for row, tip in enumerate(tips):
            assert seen_by(layout, row, page) == sorted(node.slot for node in tip.lineage())
        if step % 11 == 10:
            slots.keep(tips)


@pytest.mark.parametrize("family", ["llama", "gpt2", "mistral"])
def test_long_replies_read_their_pages_in_place_and_equal_the_reference(family, monkeypatch):
    loaded, shared, real = tiny.build(family), [], attention._with_pages
    loaded.model.get_output_embeddings().weight[1] = 0
    engine = tiny.engine(loaded, 10_000, 64, 64)
    monkeypatch.setattr(
        attention, "_with_pages", lambda q, k, *rest: shared.append(k.shape[1]) or real(q, k, *rest)
    )
    sampling, prompt = Sampling(1.5, 0.9, 30), "<s>Is it?"
    found = engine.generate([Generate(prompt, stream) for stream in range(4)], sampling)
    wanted = [reference.generate(loaded, prompt, sampling, stream) for stream in range(4)]
    assert [completion.tokens for completion in found] == wanted
    assert len(shared) > 60
    assert max(shared) < 16
