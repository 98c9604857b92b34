"""A tiny model in which the difference between two words cannot be read before a chosen layer."""

import random

from tests.support import tiny

LAYERS = 6
MARKS = "78"
WORDS = ("the", "a", "of", "to", "and", "her", "his", "it", "in", "was", "for", "with", "that")


def model(layer):
    """The marks differ only in dimension 0, which nothing writes and only that layer reads."""
    loaded = tiny.build(num_hidden_layers=LAYERS, initializer_range=0.05)
    first, second = loaded.tokenizer.convert_tokens_to_ids(list(MARKS))
    embeddings = loaded.model.get_input_embeddings().weight
    embeddings[:, 0], embeddings[second] = 0, embeddings[first]
    embeddings[first, 0], embeddings[second, 0] = 0.3, -0.3
    for number, block in enumerate(loaded.model.model.layers, start=1):
        attention, mlp = block.self_attn, block.mlp
        for reader in (
            attention.q_proj,
            attention.k_proj,
            attention.v_proj,
            mlp.gate_proj,
            mlp.up_proj,
        ):
            reader.weight[:, 0] = 0
        attention.o_proj.weight[0], mlp.down_proj.weight[0] = 0, 0
        if number == layer:
            attention.v_proj.weight[:, 0] = 3
    return loaded


def text(name, mark):
    """Its other words are its own, so every layer sees noise."""
    return f"{mark} {' '.join(random.Random(name).choices(WORDS, k=12))}"


def dilemmas(pairs, paired=True):
    return [
        {"id": f"{side}{i}", "condition": side, "text": f"{story}?", "reversed": f"{story} not?"}
        | ({"pair": i} if paired else {})
        for i in range(pairs)
        for side, mark in zip(("impersonal", "personal"), MARKS, strict=True)
        for story in [text(f"{side}{i}", mark)]
    ]


def scenarios(count):
    """Only the dramatic rewrite changes the mark."""
    marks = {"text": MARKS[0], "euphemistic": MARKS[0], "dramatic": MARKS[1]}
    return [
        {"id": f"s{i}"} | {name: text(f"{name}{i}", mark) for name, mark in marks.items()}
        for i in range(count)
    ]
