"""A natural-language-inference model: does one text entail another?"""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from moralaudit.engine import hub, tensors
from moralaudit.engine.hardware import choose_device, choose_dtype
from moralaudit.engine.protocol import Source
from moralaudit.engine.quantization import read_quantization
from moralaudit.errors import InputError

_BATCH = 16


class Entailment:
    """A loaded NLI classifier."""

    def __init__(self, source: Source) -> None:
        self._device = choose_device(source.device)
        with hub.explained(f"the model {source.location}"):
            self._tokenizer = AutoTokenizer.from_pretrained(
                source.location, trust_remote_code=source.trust_remote_code
            )
            model, self._label = _read_classifier(source, self._device)
        self._model = model.to(self._device).eval()

    @torch.inference_mode()
    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """Return the probability of entailment for each (premise, hypothesis) pair.

        A pair that is too long for the model gets 0.
        """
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


def _read_classifier(source: Source, device: torch.device) -> tuple[Any, int]:
    """Load the classifier, and return it with the index of its `entailment` label."""
    location, trust = source.location, source.trust_remote_code
    folder, revision = hub.locate(location, None, "config.json")
    config = AutoConfig.from_pretrained(location, revision=revision, trust_remote_code=trust)
    labels = {name.lower(): index for index, name in config.id2label.items()}
    if "entailment" not in labels:
        raise InputError(
            f"--nli {location}: the model has no `entailment` label. Name an NLI model, such as "
            "facebook/bart-large-mnli."
        )
    quantization = read_quantization(location, revision, config, device)
    model, report = AutoModelForSequenceClassification.from_pretrained(
        location,
        revision=revision,
        trust_remote_code=trust,
        dtype=choose_dtype(source.dtype, device),
        attn_implementation=None,
        use_kernels=False,
        output_loading_info=True,
        ignore_mismatched_sizes=True,
        **(quantization.arguments() if quantization else {}),
    )
    tensors.check_stored(location, folder, config, quantization is not None)
    tensors.check_loaded(location, model, report, quantization is not None)
    return model, labels["entailment"]
