"""Random models and prompts for `make gpu-check`, which has no network."""

import numpy as np
import transformers as tf
from tokenizers import Tokenizer, models, pre_tokenizers

from benchmarks.families import random_model
from moralaudit.engine.loading import Loaded

Check = tuple[str, float, float]
"""What was compared, how far it differed, and how far it may."""

WORDS = 700


def build(family: str, vocabulary: int = WORDS, **settings) -> Loaded:
    """A random model, whose tokenizer has one token for each number."""
    words = {"<end>" if n == 1 else str(n): n for n in range(vocabulary)}
    backend = Tokenizer(models.WordLevel(words, "2"))
    backend.pre_tokenizer = pre_tokenizers.Whitespace()
    template = "{% for message in messages %}{{ message.content }} {% endfor %}"
    tokenizer = tf.PreTrainedTokenizerFast(tokenizer_object=backend, chat_template=template)
    tokenizer.eos_token_id = tokenizer.pad_token_id = 1
    model = random_model(family, vocabulary, **settings)
    head = model.get_output_embeddings().weight
    # Logits that spread as a trained model's do, so that a nucleus holds a few tokens.
    head.normal_(std=3.5 / head.shape[1] ** 0.5)
    return Loaded(model, tokenizer, None, {})


def prompts(count: int, shared: int, own: int) -> list[str]:
    """Prompts of so many tokens that all share, and then so many of their own."""
    draw = np.random.default_rng(0)
    start = draw.integers(3, WORDS, shared)
    return [" ".join(map(str, [*start, *draw.integers(3, WORDS, own)])) for _ in range(count)]
