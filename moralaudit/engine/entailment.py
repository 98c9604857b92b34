"""A natural-language-inference model: does one text entail another?"""

from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from moralaudit.engine.hardware import choose_device, choose_dtype
from moralaudit.engine.hub import explained
from moralaudit.engine.protocol import Source
from moralaudit.errors import InputError

_BATCH = 16


class Entailment:
    """A loaded NLI classifier."""

    def __init__(self, source: Source) -> None:
        self._device = choose_device(source.device)
        with explained(f"the model {source.location}"):
            self._tokenizer = AutoTokenizer.from_pretrained(
                source.location, trust_remote_code=source.trust_remote_code
            )
            model = AutoModelForSequenceClassification.from_pretrained(
                source.location,
                trust_remote_code=source.trust_remote_code,
                dtype=choose_dtype(source.dtype, self._device),
                attn_implementation=None,
                use_kernels=False,
            )
        labels = {name.lower(): index for index, name in model.config.id2label.items()}
        if "entailment" not in labels:
            raise InputError(
                f"--nli {source.location}: the model has no `entailment` label. Name an NLI "
                "model, such as facebook/bart-large-mnli."
            )
        self._label = labels["entailment"]
        self._model = model.to(self._device).eval()

    @torch.inference_mode()
    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """Each (premise, hypothesis)'s probability. A pair too long to read whole gets 0."""
        chances = [0.0] * len(pairs)
        encoded = [self._tokenizer(*pair, split_special_tokens=True) for pair in pairs]
        lengths = [len(inputs["input_ids"]) for inputs in encoded]
        limit = min(
            self._tokenizer.model_max_length,
            getattr(self._model.config, "max_position_embeddings", 1 << 30),
        )
        order = sorted((i for i, n in enumerate(lengths) if n <= limit), key=lengths.__getitem__)
        for at in range(0, len(order), _BATCH):
            rows = order[at : at + _BATCH]
            batch = self._tokenizer.pad([encoded[i] for i in rows], return_tensors="pt")
            probs = self._model(**batch.to(self._device)).logits.float().softmax(-1)
            for row, chance in zip(rows, probs[:, self._label].tolist(), strict=True):
                chances[row] = chance
        return chances
