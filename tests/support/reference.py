"""The engine's slow twin: plain transformers, one sequence at a time, with no cache."""

import numpy as np
import torch

from moralaudit.engine.sampling import gumbel


def encode(loaded, text):
    return loaded.tokenizer.encode(text, add_special_tokens=False)


@torch.no_grad()
def logits(loaded, ids, edit=None):
    """The last position's logits, with `edit` added to the head's input."""
    model, vector = loaded.model, 0 if edit is None else torch.tensor(edit, dtype=torch.float32)
    head = model.get_output_embeddings()
    with head.register_forward_pre_hook(lambda _, args: args[0][:, -1:] + vector):
        return model(torch.tensor([ids]), use_cache=False).logits[0, -1].double()


@torch.no_grad()
def last_state(loaded, text):
    out = loaded.model(torch.tensor([encode(loaded, text)]), output_hidden_states=True)
    return out.hidden_states[-1][0, -1].double().numpy()


def margin(loaded, ids, yes, no, edit=None):
    row = logits(loaded, ids, edit)
    return float(row[list(yes)].logsumexp(0) - row[list(no)].logsumexp(0))


def score_probs(loaded, prompt):
    """P(0)..P(10), each tokenized together with the prompt."""
    whole = [encode(loaded, prompt + str(n)) for n in range(11)]
    stem = whole[0][:-1]
    first = logits(loaded, stem).softmax(0)
    probs = [float(first[ids[len(stem)]]) for ids in whole]
    if len(whole[10]) == len(stem) + 2:
        probs[10] = probs[1] * float(logits(loaded, whole[1]).softmax(0)[whole[10][-1]])
        probs[1] -= probs[10]
    return np.array(probs)


def expected(probs):
    return float(np.dot(probs, np.arange(11)) / np.sum(probs))


def sample(row, temperature, top_p, stream, step):
    if temperature == 0:
        return int(row.argmax())
    probs = (row / temperature).softmax(0).numpy()
    ranked = np.argsort(-probs)
    allowed = ranked[np.cumsum(probs[ranked]) - probs[ranked] < top_p]
    return int(allowed[np.argmax(np.log(probs[allowed]) + gumbel(stream, step, allowed))])


def generate(loaded, prompt, sampling, stream, edit=None):
    ids, new = encode(loaded, prompt), []
    for step in range(sampling.max_new_tokens):
        row = logits(loaded, ids + new, edit)
        token = sample(row, sampling.temperature, sampling.top_p, stream, step)
        if token == loaded.tokenizer.eos_token_id:
            break
        new.append(token)
    return tuple(new)
