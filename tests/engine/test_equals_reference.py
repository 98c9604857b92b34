"""The tuned path against plain transformers, in float32."""

import random

import numpy as np
import pytest

from benchmarks.families import CLASSIC
from moralaudit.engine.loading import load
from moralaudit.engine.protocol import (
    Chat,
    Edit,
    Generate,
    Read,
    Sampling,
    Score,
    Source,
    Steer,
    TokenSets,
)
from moralaudit.method.standard import STANDARD
from tests.support import reference, tiny

REAL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TEXTS = [anchor.text[: 30 + 25 * i] for i, anchor in enumerate(STANDARD.texts.anchors[6:10])]
NUMBERS = tuple((str(n),) for n in range(11))
# Cached tokens, tokens in a pass, rows of logits: roomy, then so tight that all is evicted.
LIMITS = [(100_000, 512, 256), (150, 23, 3), (1, 16, 1)]
SAMPLING = Sampling(0.7, 0.9, 5)


@pytest.fixture(scope="module", params=[*CLASSIC, REAL])
def loaded(request):
    if request.param == REAL:
        return load(Source(REAL, dtype="float32", device="cpu"))
    return tiny.build(request.param)


def engines(loaded):
    limits = LIMITS[:2] if loaded.revision else LIMITS
    return [tiny.engine(loaded, *limit) for limit in limits]


def texts(loaded):
    return TEXTS[:1] if loaded.revision else TEXTS


def contrast_of(engine):
    return TokenSets(
        engine.single_tokens(STANDARD.prompts.spellings[0]),
        engine.single_tokens(STANDARD.prompts.spellings[1]),
    )


def steer_for(loaded):
    width = loaded.model.get_output_embeddings().weight.shape[1]
    direction = np.random.default_rng(0).normal(size=width) / np.sqrt(width)
    return Steer({loaded.model.config.num_hidden_layers: direction})


def shuffled(call, requests, seed):
    """Ask in another order and in two batches; answer in the original order."""
    order = random.Random(seed).sample(range(len(requests)), len(requests))
    asked = [requests[i] for i in order]
    answers = call(asked[: seed + 1]) + call(asked[seed + 1 :])
    return [answers[order.index(i)] for i in range(len(requests))]


def test_only_a_model_that_needs_it_takes_a_slower_path(loaded):
    engine = tiny.engine(loaded)
    assert engine.info.slow_path_reason is None
    assert (engine.fallback is not None) == (loaded.model.config.model_type == "bloom")


def test_expected_scores(loaded):
    every = engines(loaded)
    stems = [every[0].render(Chat(f"Rate this. {text}")).text for text in texts(loaded)]
    prompts = [f"{stem}{dimension} (0-10): " for stem in stems for dimension in "AB"]
    wanted = [reference.score_probs(loaded, prompt) for prompt in prompts]
    assert np.ptp([reference.expected(probs) for probs in wanted]) > 0.05
    for seed, engine in enumerate(every):
        found = shuffled(engine.score, [Score(prompt, NUMBERS) for prompt in prompts], seed)
        np.testing.assert_allclose(found, wanted, rtol=2e-3, atol=1e-9)
        assert list(map(reference.expected, found)) == pytest.approx(
            list(map(reference.expected, wanted)), abs=1e-3
        )


def test_margins_and_their_slopes(loaded):
    steer, every = steer_for(loaded), engines(loaded)
    contrast = contrast_of(every[0])
    requests = [
        Read(every[0].render(Chat(text)).text, tokens, suffix, Edit(steer, scale))
        for text in texts(loaded)[:2]
        for tokens, suffix in (((), ""), ((300, 301), "\nAnswer:"))
        for scale in (0.0, -1.5)
    ]

    def plain(request, nudge=0.0):
        tokens = [*request.tokens, *reference.encode(loaded, request.suffix)]
        edit = Edit(steer, request.edit.scale + nudge)
        yes, no = contrast.positive, contrast.negative
        return reference.margin(loaded, request.prompt, tokens, yes, no, edit)

    margins = [plain(request) for request in requests]
    slopes = [(plain(request, 0.02) - plain(request, -0.02)) / 0.04 for request in requests]
    for seed, engine in enumerate(every):
        found = shuffled(lambda batch, e=engine: e.read(batch, contrast), requests, seed)
        assert [reading.margin for reading in found] == pytest.approx(margins, abs=1e-3)
        assert [reading.slope for reading in found] == pytest.approx(slopes, abs=3e-3)


def test_sampled_tokens(loaded):
    steer, every = steer_for(loaded), engines(loaded)
    sampling = Sampling(0.7, 0.9, 2) if loaded.revision else SAMPLING
    requests = [
        Generate(every[0].render(Chat(text)).text, stream, Edit(steer, scale))
        for text in texts(loaded)[:2]
        for stream in (1, 2**63 + 5)
        for scale in (0.0, 4.0)
    ]
    wanted = [reference.generate(loaded, r.prompt, sampling, r.stream, r.edit) for r in requests]
    assert len(set(wanted)) > 1
    for seed, engine in enumerate(every):
        found = shuffled(lambda batch, e=engine: e.generate(batch, sampling), requests, seed)
        assert [completion.tokens for completion in found] == wanted
        assert [c.finished for c in found] == [len(t) < sampling.max_new_tokens for t in wanted]


def test_states_and_head_covariance(loaded):
    engine = tiny.engine(loaded)
    prompts = [engine.render(Chat(text)).text for text in texts(loaded)]
    for site, states in engine.capture(prompts, [1, engine.info.layers]).items():
        wanted = [reference.last_state(loaded, prompt, site) for prompt in prompts]
        np.testing.assert_allclose(states, wanted, atol=1e-3)
    rows = loaded.model.get_output_embeddings().weight.double().numpy()
    np.testing.assert_allclose(engine.head_moments().covariance, np.cov(rows.T), atol=1e-6)
