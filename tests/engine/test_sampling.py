import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from transformers import TopPLogitsWarper

from moralaudit.engine.protocol import Sampling
from moralaudit.engine.sampling import nuclei


@given(st.integers(0, 999), st.floats(0.05, 0.99), st.sampled_from([0.1, 1.0, 5.0]))
def test_the_nucleus_is_that_of_transformers(seed, top_p, spread):
    logits = torch.tensor(np.random.default_rng(seed).normal(size=(1, 600)) * spread)
    kept = TopPLogitsWarper(top_p)(None, logits / 0.7)[0].isfinite().nonzero().flatten()
    assert sorted(nuclei(logits, Sampling(0.7, top_p, 1))[0].tokens) == kept.tolist()


def test_tied_tokens_are_all_kept():
    assert len(nuclei(torch.zeros(1, 300), Sampling(1, 0.1, 1))[0].tokens) == 300


@pytest.mark.parametrize("varies", ["stream", "step"])
def test_draws_follow_the_distribution(varies):
    probs = np.array([0.5, 0.25, 0.15, 0.1])
    (nucleus,) = nuclei(torch.tensor(np.log(probs))[None], Sampling(1, 1, 1))
    draws = [nucleus.draw(**{"stream": 7, "step": 0, varies: i}) for i in range(4000)]
    assert stats.chisquare(np.bincount(draws), probs * 4000).pvalue > 0.01
