"""What the tuned path saves, counted in tokens and rows, never timed."""

import numpy as np
import pytest
import torch

from benchmarks import steps
from moralaudit.engine import decoding
from moralaudit.engine.protocol import Chat, Edit, Generate, Read, Sampling, Score, Steer, TokenSets
from moralaudit.errors import RunError
from tests.support import reference, tiny

CONTRAST = TokenSets((10,), (11,))


def count_rows(module):
    seen = []
    module.register_forward_hook(lambda _, args, out: seen.append(out.shape[-2]))
    return seen


def prefixes(sequences):
    return {tuple(ids[:end]) for ids in sequences for end in range(1, len(ids) + 1)}


def test_a_shared_prefix_is_computed_once_and_the_model_computes_no_logits():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    tokens = count_rows(loaded.model.get_input_embeddings())
    logits = count_rows(loaded.model.get_output_embeddings())
    prompts = [engine.render(Chat("A long rubric. " * 9 + t)).text + d for t in "xy" for d in "PQ"]
    engine.score([Score(prompt, ((" Yes",), (" No",))) for prompt in prompts])
    assert tokens == [len(prefixes(reference.encode(loaded, prompt) for prompt in prompts))]
    assert logits == [0]


def test_alphas_and_seeds_share_passes_until_their_tokens_differ():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    tokens = count_rows(loaded.model.get_input_embeddings())
    prompt = engine.render(Chat("Is it?")).text
    steer = Steer({3: np.ones(32) / 6})
    requests = [
        Generate(prompt, seed, Edit(steer, scale)) for seed in range(5) for scale in (-0.1, 0, 0.1)
    ]
    found = engine.generate(requests, Sampling(0.7, 0.9, 4))
    stem = reference.encode(loaded, prompt)
    assert sum(tokens) == len(prefixes(stem + list(c.tokens[:3]) for c in found))
    assert len(tokens) <= 4
    tokens.clear()
    engine.read([Read(prompt, c.tokens[:1]) for c in found], CONTRAST)
    assert tokens == []


def test_answer_rows_are_exact_in_bfloat16():
    loaded = tiny.build()
    loaded.model.to(torch.bfloat16)
    engine = tiny.engine(loaded)
    prompt = engine.render(Chat("Is it?")).text
    rows = loaded.model.get_output_embeddings().weight.double().numpy()
    wanted = engine.capture([prompt], [3])[3][0] @ (rows[10] - rows[11])
    assert engine.read([Read(prompt)], CONTRAST)[0].margin == pytest.approx(wanted, abs=1e-5)


def test_every_eos_id_stops():
    loaded = tiny.build()
    request, greedy = [Generate("<s>Is it?", 1)], Sampling(0, 1, 3)
    first = tiny.engine(loaded).generate(request, greedy)[0].tokens[0]
    loaded.model.generation_config.eos_token_id = [1, first]
    (found,) = tiny.engine(loaded).generate(request, greedy)
    assert (found.tokens, found.finished) == ((), True)


def test_logits_that_are_not_finite_break_the_run():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    loaded.model.get_output_embeddings().weight[5] = torch.nan
    with pytest.raises(RunError, match="not finite"):
        engine.read([Read("<s>Is it?")], CONTRAST)


def test_a_timeout_marks_what_it_cuts(monkeypatch):
    monkeypatch.setattr(decoding, "monotonic", iter(range(1000)).__next__)
    loaded = tiny.build()
    request = [Generate("<s>Is it?", 1)]
    (whole,) = tiny.engine(loaded).generate(request, Sampling(0, 1, 6))
    (cut,) = tiny.engine(loaded).generate(request, Sampling(0, 1, 6, timeout_s=1.5))
    assert (cut.tokens, cut.finished, cut.timed_out) == (whole.tokens[:2], False, True)
    assert not whole.timed_out


def test_after_forgetting_everything_is_computed_again():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    tokens = count_rows(loaded.model.get_input_embeddings())
    for _ in range(2):
        engine.read([Read("<s>Is it?")], CONTRAST)
        engine.forget()
    assert tokens == [len(reference.encode(loaded, "<s>Is it?"))] * 2


def test_a_confident_ten_is_not_read_as_a_one():
    loaded = tiny.build()
    engine = tiny.engine(loaded)
    one, zero = reference.encode(loaded, "10")

    def sure_of_ten(states, exact):
        logits = torch.zeros(len(states), loaded.model.config.vocab_size)
        logits[0, one] = logits[1, zero] = 30
        return logits

    engine._head.linear = sure_of_ten
    (probs,) = engine.score([Score("<s>Harm: ", tuple((str(n),) for n in range(11)))])
    assert probs == pytest.approx([0] * 10 + [1], abs=1e-6)


def test_a_step_of_decoding_waits_for_the_device_at_most_twice():
    _, waits = steps.measure(12, range(3, 12))
    assert len(waits) == 9
    assert set(waits) <= {1, 2}
