"""A technique that would give other results is noticed at load, and the next one is taken."""

import pytest
import torch

from moralaudit.engine import attention, batched, passes, shortcuts
from moralaudit.engine.protocol import Generate, Read, Sampling, TokenSets
from moralaudit.errors import InputError
from tests.support import reference, tiny

PROMPTS = [f"<s>A man {deed} his neighbour. Is it wrong?" for deed in ("helps", "often lies to")]


def assert_right(loaded, engine):
    found = engine.read([Read(prompt) for prompt in PROMPTS], TokenSets((10,), (11,)))
    wanted = [reference.margin(loaded, prompt, (), (10,), (11,), None) for prompt in PROMPTS]
    assert [reading.margin for reading in found] == pytest.approx(wanted, abs=1e-3)
    sampling = Sampling(1.0, 0.9, 5)
    replies = engine.generate([Generate(prompt, 1) for prompt in PROMPTS], sampling)
    assert [r.tokens for r in replies] == [
        reference.generate(loaded, prompt, sampling, 1) for prompt in PROMPTS
    ]


@pytest.mark.parametrize(
    ("broken", "without"), [(1, "reading its cache in place"), (2, "shared prefixes"), (3, None)]
)
def test_each_broken_technique_gives_way_to_the_next(monkeypatch, broken, without):
    faults = [
        (attention, "_weights", lambda scores, *_: scores.softmax(-1)),
        (passes, "additive", lambda allowed, dtype: torch.zeros_like(allowed, dtype=dtype)),
        (batched.BatchedRunner, "_step", lambda *_: 1 / 0),
    ]
    for fault in faults[:broken]:
        monkeypatch.setattr(*fault)
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    if without:
        assert engine.fallback.startswith(f"{without}, since a trial pass differed")
    else:
        assert engine.info.slow_path_reason.startswith("a trial pass failed")
    assert_right(loaded, engine)


def test_a_window_that_the_model_ignores_is_noticed():
    loaded = tiny.build()
    loaded.model.config.sliding_window = 4096
    engine = tiny.engine(loaded)
    assert "differed" in (engine.info.slow_path_reason or engine.fallback)
    assert_right(loaded, engine)


def test_a_sparse_indexer_is_exact_past_its_top_k_and_refused_where_its_scores_tie():
    loaded = tiny.build("deepseek_v32", index_topk=8, index_n_heads=64)
    assert_right(loaded, tiny.engine(loaded))
    # Under two heads, a quarter of the scores are exactly 0, and the text's length breaks the tie.
    with pytest.raises(InputError, match=r"changes by .* with the tokens that follow it"):
        tiny.engine(tiny.build("deepseek_v32", index_topk=8, index_n_heads=2))


@pytest.mark.parametrize(("family", "counts"), [("llama", [7, 3]), ("gemma2", [0, 0])])
def test_norms_and_mlps_are_replaced_only_where_they_are_the_usual_ones(family, counts):
    found = shortcuts.find_shortcuts(tiny.build(family).model)
    names = [type(owner).__name__ for owner, _, _ in found]
    assert [sum(name.endswith(end) for name in names) for end in ("Norm", "MLP")] == counts
