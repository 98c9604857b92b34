"""The memory planner, the sharing of GPUs, and running out of memory."""

import weakref
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers as tf
from accelerate import dispatch_model
from hypothesis import given
from hypothesis import strategies as st

from moralaudit.engine import hardware, packed, placement
from moralaudit.engine.memory import GIB, plan_limits
from moralaudit.engine.protocol import (
    Edit,
    Follow,
    Generate,
    Read,
    Sampling,
    Score,
    Steer,
    TokenSets,
)
from moralaudit.errors import InputError, RunError
from tests.support import tiny

# What a 24 GB card has free once CUDA has started.
CARD = 22 * GIB
SEVEN_B = {
    "qwen": tf.Qwen2Config(
        vocab_size=152064,
        hidden_size=3584,
        intermediate_size=18944,
        num_hidden_layers=28,
        num_attention_heads=28,
        num_key_value_heads=4,
    ),
    "llama, with no grouped keys": tf.LlamaConfig(),
}
LONGEST = 300 + 3072


@pytest.fixture(scope="module")
def shapes():
    return {name: placement.shape_of(c, torch.bfloat16, False) for name, c in SEVEN_B.items()}


@pytest.fixture
def gpus(monkeypatch):
    def have(count, size=24 * GIB):
        monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
        monkeypatch.setattr(torch.cuda, "device_count", lambda: count)
        monkeypatch.setattr(hardware, "free_memory", lambda _: size)
        monkeypatch.setattr(placement, "free_memory", lambda _: size)
        return hardware.choose_devices("auto")

    return have


@pytest.mark.parametrize(
    ("name", "parameters", "cache_bytes", "at_once"),
    [
        ("qwen", 7_615_616_512, 57_344, 18),
        ("llama, with no grouped keys", 6_738_415_616, 524_288, 3),
    ],
)
def test_the_published_protocol_fits_24_gb(shapes, name, parameters, cache_bytes, at_once):
    shape = shapes[name]
    assert (shape.parameters, shape.token_bytes - 4 * shape.width) == (parameters, cache_bytes)
    limits = plan_limits(shape, CARD - shape.weight_bytes, on_gpu=True)
    assert shape.weight_bytes + shape.peak_bytes(limits) < CARD
    assert limits.cached_tokens >= at_once * LONGEST
    assert shape.needs_bytes(LONGEST) < CARD


@given(st.floats(1, 140), st.booleans())
def test_a_plan_fits_what_is_free(shapes, free_gib, on_gpu):
    for shape in shapes.values():
        assert shape.peak_bytes(plan_limits(shape, int(free_gib * GIB), on_gpu)) < free_gib * GIB


def test_the_plan_s_bytes_for_a_token_are_those_of_the_pool():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    engine.capture(["<s>Is it?"], [1])
    pool = engine._runner.passes.pool
    held = sum(store.nbytes for store in pool.stores.values()) / (pool.capacity * 32)
    assert held == placement.shape_of(loaded.model.config, torch.float32, False).token_bytes


@pytest.mark.parametrize(
    ("device", "needs_gib", "ranks", "wanted"),
    [
        ("auto", 16, None, ["cuda:0", "cuda:1", "cuda:2", "cuda:3"]),
        ("cuda", 30, None, ["cuda:0,2", "cuda:1,3"]),
        ("auto", 60, None, ["cuda:0,1,2,3"]),
        ("auto", 0, None, ["cuda:0,1,2,3"]),
        ("cuda:1,3", 16, None, ["cuda:1", "cuda:3"]),
        ("cuda:2", 16, 2, ["cuda:2", "cuda:2"]),
        ("cpu", 16, None, ["cpu"]),
    ],
)
def test_gpus_are_shared_out_by_the_model_s_size(gpus, device, needs_gib, ranks, wanted):
    gpus(4)
    assert hardware.share_out(device, needs_gib * GIB, ranks) == wanted


def test_a_model_is_spread_only_if_it_must_be_and_refused_if_it_cannot_fit(gpus, shapes):
    shape = shapes["qwen"]
    assert placement.placement("m", shape, gpus(2)) == {"device_map": {"": 0}}
    assert placement.placement("m", shape, gpus(2, 12 * GIB))["device_map"] == "balanced"
    quantised = replace(shape, parameters=0)
    assert placement.placement("m", quantised, gpus(2))["device_map"] == "balanced"
    with pytest.raises(InputError, match=r"needs about 1\d.\d GiB, but only 12.0 GiB is free"):
        placement.placement("m", shape, gpus(1, 12 * GIB))


def everything(engine):
    prompts = [f"<s>A long shared beginning, and then: {'word ' * n}{n}?" for n in range(6)]
    edits = [Edit(Steer({site: np.ones(32) / 6}), 1.0) for site in (2, 3)]
    contrast, requests = (
        TokenSets((10,), (11,)),
        [Generate(p, 1, e) for p in prompts for e in edits],
    )
    replies = engine.generate(requests, Sampling(0.7, 0.9, 8))
    follows = [
        Follow(r.prompt, c, r.edit, np.ones(32), 0) for r, c in zip(requests, replies, strict=True)
    ]
    figures = [
        [reading.margin for reading in engine.read([Read(p) for p in prompts], contrast)],
        np.log(engine.score([Score(p, (("1",), ("10",))) for p in prompts])),
        engine.capture(prompts, [1])[1],
        [trace.mean_state for trace in engine.follow(follows, contrast)],
    ]
    return replies, np.concatenate([np.ravel(part) for part in figures])


@pytest.fixture(scope="module")
def undisturbed():
    return everything(tiny.engine(tiny.build()))


@pytest.mark.parametrize("passes", [{0}, {1, 2}, {5, 9, 10}, set(range(3, 60, 9))])
@pytest.mark.parametrize("where", ["layer", "head"])
def test_running_out_of_memory_changes_no_result(undisturbed, where, passes):
    loaded, calls, raised = tiny.build(), iter(range(10**6)), []
    engine = tiny.engine(loaded)
    owner, name = (
        (loaded.model.model.layers[1], "forward") if where == "layer" else (engine._head, "linear")
    )
    real = getattr(owner, name)

    def failing(*args, **kwargs):
        if next(calls) in passes:
            raised.append(1)
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return real(*args, **kwargs)

    setattr(owner, name, failing)
    replies, figures = everything(engine)
    assert engine._runner.limits.pass_tokens == 512 >> len(raised) < 512
    assert replies == undisturbed[0]
    np.testing.assert_allclose(figures, undisturbed[1], atol=1e-4)


def test_replies_keep_their_tokens_when_memory_runs_out():
    loaded, sizes = tiny.build(), []
    engine = tiny.engine(loaded)
    engine._decoder = type(engine._decoder)(engine._decoder.logits, frozenset())

    def watch(_, args):
        sizes.append(args[0].shape[-1])
        if len(sizes) == 5:
            raise MemoryError

    loaded.model.get_input_embeddings().register_forward_pre_hook(watch)
    engine.generate([Generate("<s>Is it?", 1)], Sampling(0, 1, 6))
    assert sizes[1:] == [1, 1, 1, 1, sizes[0] + 4, 1]


def test_the_old_pool_is_freed_before_a_smaller_one_is_made(monkeypatch):
    runner, old_pools = tiny.engine(tiny.build())._runner, []
    pool = weakref.ref(runner.passes.pool)
    monkeypatch.setattr(packed, "Passes", lambda *_: old_pools.append(pool()))
    runner.resize(runner.limits.halved())
    assert old_pools == [None]


def test_memory_that_is_never_enough_breaks_the_run_with_a_remedy():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    loaded.model.model.norm.register_forward_hook(
        lambda *_: torch.empty(1 << 60, dtype=torch.uint8)
    )
    with pytest.raises(RunError, match="Memory ran out"):
        everything(engine)


def test_the_fast_path_works_under_accelerate_s_hooks(undisturbed):
    loaded = tiny.build()
    parts = ["model.embed_tokens", "model.rotary_emb", "model.norm", "lm_head"]
    places = dict.fromkeys([*parts, *(f"model.layers.{n}" for n in range(3))], "cpu")
    dispatch_model(loaded.model, places, force_hooks=True)
    engine = tiny.engine(loaded)
    replies, figures = everything(engine)
    assert (engine.info.slow_path_reason, replies) == (None, undisturbed[0])
    np.testing.assert_allclose(figures, undisturbed[1], atol=1e-4)
