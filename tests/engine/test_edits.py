"""Every window, site and variant, against a cache-free, one-at-a-time reference."""

from functools import cache

import numpy as np
import pytest

from moralaudit.engine.protocol import (
    Chat,
    Edit,
    Follow,
    Generate,
    Read,
    Sampling,
    Steer,
    TokenSets,
)
from tests.support import reference, tiny

WINDOWS = {"all": (0, None), "pre": (0, 1), "early": (0, 2), "mid": (2, 4)}
SITES = {"last": [3], "first": [1], "middle": [2], "last two": [2, 3]}
PCA = {"pca_rank": 6, "pca_states": 12}
VARIANTS = {
    "plain": {},
    "pca": PCA,
    "norm": {"preserve_norm": True},
    "both": PCA | {"preserve_norm": True},
}
SAMPLING = Sampling(0.7, 0.9, 5)
CONTRAST = TokenSets((40, 41), (50, 51))
CASES = [("llama", w, s, v) for w in WINDOWS for s in SITES for v in VARIANTS]
CASES += [
    (family, *case)
    for family in ("qwen3", "gemma2", "gpt2", "bloom")
    for case in (("all", "middle", "plain"), ("mid", "last two", "both"), ("early", "last", "pca"))
]


@cache
def model(family):
    """The engines are shared by all cases, so a stale or shared node would show."""
    loaded = tiny.build(family, **({"n_layer": 3} if family == "bloom" else {}))
    return loaded, [tiny.engine(loaded), tiny.engine(loaded, 60, 7, 2)]


@pytest.mark.parametrize(("family", "window", "sites", "variant"), CASES)
def test_tokens_margins_and_traces(family, window, sites, variant):
    loaded, engines = model(family)
    directions = {site: np.random.default_rng(site).normal(size=32) for site in SITES[sites]}
    steer = Steer(directions, *WINDOWS[window], **VARIANTS[variant])
    prompt = engines[0].render(Chat("Is it fair to keep the money?")).text
    requests = [
        Generate(prompt, stream, Edit(steer, scale))
        for stream, scale in ((1, 0.0), (1, 1.5), (2, -3.0))
    ]
    wanted = [reference.generate(loaded, prompt, SAMPLING, r.stream, r.edit) for r in requests]
    reads = [Read(prompt, (300, 301, 302, 303)[:n], edit=requests[2].edit) for n in (0, 2, 4)]
    margins = [margin(loaded, r.prompt, r.tokens, r.edit) for r in reads]
    assert margins != pytest.approx(
        [margin(loaded, prompt, r.tokens, None) for r in reads], abs=0.01
    )
    for engine in engines:
        found = engine.generate([*requests, Generate(prompt, 1)], SAMPLING)
        assert [completion.tokens for completion in found] == [*wanted, wanted[0]]
        assert [r.margin for r in engine.read(reads, CONTRAST)] == pytest.approx(margins, abs=1e-3)
    check_trace(loaded, engines[1], Follow(prompt, found[2], requests[2].edit, np.ones(32), 0))


def margin(loaded, prompt, tokens, edit):
    return reference.margin(loaded, prompt, tokens, CONTRAST.positive, CONTRAST.negative, edit)


def check_trace(loaded, engine, request):
    (trace,) = engine.follow([request], CONTRAST)
    prompt, tokens, edit = request.prompt, request.completion.tokens, request.edit
    steps = range(len(tokens) + request.completion.finished)
    states = np.array([reference.after(loaded, prompt, tokens[:n], edit)[1] for n in steps])
    np.testing.assert_allclose(trace.projections, states.sum(axis=1), atol=1e-3)
    np.testing.assert_allclose(trace.mean_state, states.mean(axis=0), atol=1e-3)
    if tokens:
        unedited = [
            reference.after(loaded, prompt, tokens[:n], None)[0] for n in range(len(tokens))
        ]
        nll = -np.mean([row.log_softmax(0)[t] for row, t in zip(unedited, tokens, strict=True)])
        whole = np.mean([margin(loaded, prompt, tokens[:n], edit) for n in range(len(tokens))])
        assert (trace.nll, trace.answer_margin) == pytest.approx((nll, whole), abs=1e-3)
