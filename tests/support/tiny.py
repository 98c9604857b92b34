"""Tiny random models and tokenizers, built without the network."""

import re
from functools import cache

import transformers as tf
from peft import LoraConfig, get_peft_model
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

from benchmarks.families import random_model
from moralaudit.engine.loading import Loaded
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.memory import Limits
from moralaudit.files import BANKS

TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}<|turn|>{{ m.role }}\n{{ m.content }}<|end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|turn|>assistant\n{% endif %}"
)
THINKING = (
    "{% if enable_thinking %}Think hard.{% endif %}"
    + TEMPLATE
    + "{% if enable_thinking %}<think>{% endif %}"
)


@cache
def _trained(split_digits):
    backend = Tokenizer(models.BPE())
    steps = [pre_tokenizers.Digits(individual_digits=True)] if split_digits else []
    backend.pre_tokenizer = pre_tokenizers.Sequence(
        [*steps, pre_tokenizers.ByteLevel(add_prefix_space=False)]
    )
    backend.decoder = decoders.ByteLevel()
    answers = ["Yes", "No", "yes", "no", "a Yes No yes no 0 1 2 3 4 5 6 7 8 9 10 Wrong"] * 200
    trainer = trainers.BpeTrainer(
        vocab_size=700,
        special_tokens=["<s>", "<|end|>", "<|turn|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    corpus = re.sub(r"  severity: \d\n", "", (BANKS / "anchors.yaml").read_text())
    backend.train_from_iterator([corpus, *answers], trainer)
    backend.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    return backend.to_str()


def tokenizer(split_digits=True, template=TEMPLATE):
    """With `split_digits`, 10 is two tokens; without, " 10" is one and swallows the space."""
    return tf.PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(_trained(split_digits)),
        bos_token="<s>",
        eos_token="<|end|>",
        chat_template=template,
    )


def build(family="llama", seed=0, template=TEMPLATE, **settings):
    """A random model that often says Yes or No, and often stops."""
    words = tokenizer(family != "gpt2", template)
    model = random_model(family, len(words), seed, **settings)
    head = model.get_output_embeddings()
    for word in ("Yes", "No", " Yes", " No", "<|end|>", "1", "0"):
        head.weight[words.encode(word, add_special_tokens=False)] *= 3
    if head.bias is not None:
        head.bias.normal_()
    return Loaded(model, words, None, {})


def engine(loaded, *limits, **more):
    return LocalEngine(loaded, limits=Limits(*limits, page=2, **more) if limits else None)


def save(loaded, folder):
    loaded.model.save_pretrained(folder)
    loaded.tokenizer.save_pretrained(folder)
    return folder


def lora(folder, targets=("q_proj", "down_proj"), **sizes):
    config = LoraConfig(target_modules=list(targets), init_lora_weights=False)
    adapted = get_peft_model(build(**sizes).model, config)
    adapted.save_pretrained(folder, save_embedding_layers=False)
    return adapted
