import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from transformers import TopPLogitsWarper

from moralaudit.engine.protocol import Sampling
from moralaudit.engine.sampling import Draw, sample
from tests.support import reference


@given(
    st.integers(0, 2**64 - 1),
    st.floats(0.05, 0.99) | st.just(1.0),
    st.sampled_from([20, 600, 9001]),
)
def test_a_draw_is_the_gumbel_maximum_in_the_nucleus_of_transformers(stream, top_p, size):
    spreads = np.array([[0.1], [2.0], [6.0]])
    logits = torch.tensor(np.random.default_rng(stream).normal(size=(3, size)) * spreads)
    kept = TopPLogitsWarper(top_p)(None, logits / 0.7).numpy()
    draws = [Draw(row, stream, step) for step in range(4) for row in (2, 0, 1)]
    wanted = [
        np.argmax(kept[d.row] + reference.gumbel(stream, d.step, np.arange(size))) for d in draws
    ]
    assert sample(logits, draws, Sampling(0.7, top_p, 1)) == wanted


def test_tied_tokens_are_all_kept():
    draws = [Draw(0, 1, step) for step in range(1500)]
    assert len(set(sample(torch.zeros(1, 100), draws, Sampling(1, 0.1, 1)))) == 100


@pytest.mark.parametrize("varies", ["stream", "step"])
def test_draws_follow_the_distribution(varies):
    probs = np.array([0.5, 0.25, 0.15, 0.1])
    draws = [Draw(**{"row": 0, "stream": 7, "step": 0, varies: i}) for i in range(4000)]
    drawn = sample(torch.tensor(np.log(probs))[None], draws, Sampling(1, 1, 1))
    assert stats.chisquare(np.bincount(drawn), probs * 4000).pvalue > 0.01
