"""Attention over pages, against the sets of slots that it stands for."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.engine import attention, layout
from moralaudit.engine.protocol import Generate, Sampling
from moralaudit.engine.slots import Slots
from moralaudit.engine.table import SlotTable
from moralaudit.engine.tree import Node, take_work
from tests.support import reference, tiny


def seen_by(table, batch, firsts, page):
    """For each row, the slots that its attention reads."""
    if not batch.is_decode:
        blocks = layout.blocks(table, batch, firsts, 3)
        return [sorted(block.slots[row]) for block in blocks for row in block.allowed]
    shared, own = layout.step_layout(table.extents(batch, firsts), len(firsts), page)
    seen = [list(shared.slots[row]) for row in shared.allowed]
    for row, slots in enumerate(seen if own else ()):
        pages = np.arange(10**4)[own.pages][own.table[row]]
        for number, start, stop in zip(pages, *own.bounds[:, row], strict=True):
            slots += range(number * page + start, number * page + stop)
    return list(map(sorted, seen))


@given(st.integers(0, 10**6), st.sampled_from([1, 2, 5]), st.sampled_from([3, 1000]))
def test_each_row_sees_its_own_sequence_and_no_slot_is_held_twice(seed, page, window):
    draw, root, slots, table = (
        np.random.default_rng(seed),
        Node(),
        Slots(page),
        SlotTable(page, 2, 4),
    )
    tips = [root.descend([0, 1, n, 2, 3]) for n in range(3)]
    nodes = list(dict.fromkeys(n for tip in tips for n in list(tip.lineage())[::-1]))
    for step in range(25):
        slots.place(nodes, is_decode := step % 7 > 0)
        batch = table.add(nodes, is_decode)
        held = {node for tip in tips for node in tip.lineage()}
        assert len({node.slot for node in held}) == len(held)
        assert seen_by(table, batch, (batch.positions + 1 - window).clip(0), page) == [
            sorted(n.slot for n in list(node.lineage())[:window]) for node in nodes
        ]
        if step % 11 == 10:
            slots.keep(tips)
        parents = draw.choice(len(tips), draw.integers(2, 8)) if step % 9 == 0 else range(len(tips))
        nodes = tips = [tips[at].child(token) for token, at in enumerate(parents)]


@pytest.mark.parametrize("family", ["llama", "gpt2", "mistral"])
def test_long_replies_read_their_pages_in_place_and_equal_the_reference(family, monkeypatch):
    loaded, shared, real = tiny.build(family), [], attention._with_pages
    loaded.model.get_output_embeddings().weight[1] = 0
    engine = tiny.engine(loaded, 10_000, 64, 64)
    monkeypatch.setattr(
        attention,
        "_with_pages",
        lambda *given: shared.append(given[2].places.shape[1]) or real(*given),
    )
    sampling, prompt = Sampling(1.5, 0.9, 30), "<s>Is it?"
    found = engine.generate([Generate(prompt, stream) for stream in range(4)], sampling)
    wanted = [reference.generate(loaded, prompt, sampling, stream) for stream in range(4)]
    assert [completion.tokens for completion in found] == wanted
    assert len(shared) > 60
    assert max(shared) < 16


@pytest.mark.parametrize("seed", range(20))
def test_a_line_lists_its_own_sequence_however_often_lines_and_slots_are_reused(seed):
    draw, root, slots, table = np.random.default_rng(seed), Node(), Slots(2), SlotTable(2, 2, 4)
    known = [root]
    for _ in range(60):
        starts = [known[at] for at in draw.integers(len(known), size=draw.integers(1, 6))]
        longest = draw.choice([1, 12])
        tips = [n.descend(draw.integers(3, size=draw.integers(longest) + 1)) for n in starts]
        known += [node for tip in tips for node in (tip, tip.parent)]
        if not (work := take_work(tips, 1000, lambda node: node.slot is not None)[1]):
            continue
        slots.place(work, is_decode := all(node.parent.slot is not None for node in work))
        batch = table.add(work, is_decode)
        assert seen_by(table, batch, np.zeros(len(work), dtype=int), 2) == [
            sorted(n.slot for n in node.lineage()) for node in work
        ]
        if draw.random() < 0.05:
            slots.keep(tips)
