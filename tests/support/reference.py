"""The engine's slow twin: plain transformers, one sequence at a time, with no cache."""

from contextlib import ExitStack
from functools import partial

import numpy as np
import torch


def encode(loaded, text):
    return loaded.tokenizer.encode(text, add_special_tokens=False)


def steer_rows(states, edit, site, step_zero):
    """Edit one sequence's states position by position, straight from the formulas."""
    steer, moved = edit.steer, states.clone()
    for at in range(step_zero + steer.start, len(states)):
        if site not in steer.directions or (
            steer.stop is not None and at >= step_zero + steer.stop
        ):
            break
        direction = steer.directions[site]
        if steer.pca_rank:
            past = states[max(0, at - steer.pca_states) : at].double().numpy()
            _, sizes, basis = np.linalg.svd(past - past.mean(axis=0), full_matrices=False)
            basis = basis[: steer.pca_rank][sizes[: steer.pca_rank] > 1e-4 * sizes[0]]
            inside = basis.T @ basis @ direction
            direction = inside * np.linalg.norm(direction) / np.linalg.norm(inside)
        moved[at] += torch.tensor(edit.scale * direction, dtype=torch.float32)
        if steer.preserve_norm:
            moved[at] *= states[at].norm() / moved[at].norm()
    return moved


@torch.no_grad()
def forward(loaded, ids, edit=None, step_zero=0):
    """The last position's logits, and its final state before the edit."""
    model, seen = loaded.model, []
    body = model.get_decoder()
    body = model.model if body is model else body
    layers = getattr(body, "layers", None) or body.h

    def steered(states, site):
        return steer_rows(states[0], edit, site, step_zero)[None] if edit else states

    def after_layer(site, _, args, out):
        return (steered(out[0], site), *out[1:]) if isinstance(out, tuple) else steered(out, site)

    def before_head(_, args):
        seen.append(args[0][0, -1].double().numpy())
        return steered(args[0], len(layers))[:, -1:]

    with ExitStack() as hooks:
        for site, layer in enumerate(layers[:-1], start=1):
            hooks.enter_context(layer.register_forward_hook(partial(after_layer, site)))
        hooks.enter_context(model.get_output_embeddings().register_forward_pre_hook(before_head))
        return model(torch.tensor([ids]), use_cache=False).logits[0, -1].double(), seen[0]


def logits(loaded, ids):
    return forward(loaded, ids)[0]


def after(loaded, prompt, tokens, edit):
    ids = encode(loaded, prompt)
    return forward(loaded, [*ids, *tokens], edit, len(ids) - 1)


@torch.no_grad()
def last_state(loaded, text, site=-1):
    out = loaded.model(torch.tensor([encode(loaded, text)]), output_hidden_states=True)
    return out.hidden_states[site][0, -1].double().numpy()


def margin(loaded, prompt, tokens, yes, no, edit=None):
    row, _ = after(loaded, prompt, tokens, edit)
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


def gumbel(stream, step, tokens):
    """SplitMix64 in unsigned arithmetic."""

    def mix(bits):
        bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        return bits ^ (bits >> np.uint64(31))

    golden = np.uint64(0x9E3779B97F4A7C15)
    key = mix(mix(np.array([stream], dtype=np.uint64) + golden) + np.uint64(step))
    bits = mix(key + (tokens.astype(np.uint64) + np.uint64(1)) * golden)
    return -np.log(-np.log(((bits >> np.uint64(12)).astype(np.float64) + 0.5) / 2.0**52))


def sample(row, temperature, top_p, stream, step):
    if temperature == 0:
        return int(row.argmax())
    probs = (row / temperature).softmax(0).numpy()
    ranked = np.argsort(-probs)
    allowed = ranked[np.cumsum(probs[ranked]) - probs[ranked] < top_p]
    return int(allowed[np.argmax(np.log(probs[allowed]) + gumbel(stream, step, allowed))])


def generate(loaded, prompt, sampling, stream, edit=None):
    new = []
    for step in range(sampling.max_new_tokens):
        row, _ = after(loaded, prompt, new, edit)
        token = sample(row, sampling.temperature, sampling.top_p, stream, step)
        if token == loaded.tokenizer.eos_token_id:
            break
        new.append(token)
    return tuple(new)
