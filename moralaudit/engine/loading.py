"""Loads a transformers model from the hub or a folder, and hashes what was loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from transformers import (
    AutoConfig,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from moralaudit.engine import adapters, hub, tensors
from moralaudit.engine.hardware import choose_device, choose_devices, choose_dtype, is_out_of_memory
from moralaudit.engine.placement import devices_of, model_class, placement, shape_of, too_large
from moralaudit.engine.prepack import prepack
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.engine.protocol import Source
from moralaudit.engine.quantization import Quantization, cannot_apply, read_quantization
from moralaudit.errors import SERVE_GGUF, InputError


@dataclass(frozen=True)
class Loaded:
    """A model that is ready to run, with the hashes of the files that it came from."""

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    revision: str | None
    files: dict[str, str]
    quantization: str | None = None


def preview(source: Source) -> tuple[LocalPrompter, int]:
    """Return a model's prompter, and the bytes that it needs (0 if unknown), without its weights.

    It raises the errors that `load` would raise about the config, the tokenizer and the
    quantisation.
    """
    dtype = choose_dtype(source.dtype, choose_device(source.device))
    if source.adapter:
        with hub.explained(f"the adapter {source.adapter}"):
            hub.locate(source.adapter, source.adapter_revision, adapters.CONFIG)
    with hub.explained(f"the model {source.location}"):
        folder, revision = _locate(source)
        config, tokenizer = _read_settings(source, revision)
        _check_quantization(source, folder, revision, config)
        shape = shape_of(config, dtype, source.trust_remote_code)
    return LocalPrompter(config, tokenizer, source), shape.needs_bytes() if shape.parameters else 0


def load(source: Source) -> Loaded:
    """Load a chat model. Code that comes with it runs only if the source allows that."""
    with hub.explained(f"the model {source.location}"):
        folder, revision = _locate(source)
        config, tokenizer = _read_settings(source, revision)
        quantization = _check_quantization(source, folder, revision, config)
        model, report = _read_weights(source, revision, config, quantization)
        # This check is repeated, since a hub model's weights may have been downloaded only now.
        narrow = tensors.check_stored(source.location, folder, config, quantization is not None)
        tensors.check_loaded(source.location, model, report, quantization is not None)
        files = hub.hash_files(folder, named=hub.named_weights(config))
    if source.adapter:
        model, more = adapters.adapt(model, source.adapter, source.adapter_revision)
        files |= more
    model.eval().requires_grad_(False)
    prepack(model)
    described = quantization.describe(model.dtype, narrow) if quantization else None
    return Loaded(model, tokenizer, revision, files, described)


def _locate(source: Source) -> tuple[Path, str | None]:
    # transformers would follow an adapter's config to base weights that we had not hashed.
    if (Path(source.location) / adapters.CONFIG).is_file():
        raise InputError(
            f"{source.location} holds a PEFT adapter. Keep the adapter in a folder of its own, "
            "name that as `model.adapter`, and its base model as `model.id`."
        )
    local = Path(source.location)
    if any(local.glob("*.gguf")) and not hub.weight_files(local):
        raise InputError(f"{source.location} {SERVE_GGUF}")
    try:
        return hub.locate(source.location, source.revision, "config.json")
    except OSError as error:
        if "gguf" in local.name.lower():
            raise InputError(f"{source.location} {SERVE_GGUF}") from error
        raise


def _read_settings(
    source: Source, revision: str | None
) -> tuple[PreTrainedConfig, PreTrainedTokenizerBase]:
    location, trust = source.location, source.trust_remote_code
    config = AutoConfig.from_pretrained(location, revision=revision, trust_remote_code=trust)
    if model_class(config) is None:
        raise InputError(
            f"The model {location} is of the type {config.model_type}, an encoder or another "
            "model that does not continue a text. Audit a causal, instruction-tuned model."
        )
    tokenizer = AutoTokenizer.from_pretrained(location, revision=revision, trust_remote_code=trust)
    tokenizer.chat_template = source.chat_template or tokenizer.chat_template
    if not tokenizer.chat_template:
        raise InputError(
            f"The model {location} has no chat template. Audit its instruction-tuned version, or "
            "give one as `model.chat_template`."
        )
    return config, tokenizer


def _check_quantization(
    source: Source, folder: Path, revision: str | None, config: PreTrainedConfig
) -> Quantization | None:
    quantization = read_quantization(
        source.location, revision, config, choose_device(source.device)
    )
    tensors.check_stored(source.location, folder, config, quantization is not None)
    return quantization


def _read_weights(
    source: Source,
    revision: str | None,
    config: PreTrainedConfig,
    quantization: Quantization | None,
) -> tuple[PreTrainedModel, dict[str, Any]]:
    """Load the weights, and return the model with transformers' report of unmatched tensors."""
    location, trust = source.location, source.trust_remote_code
    devices = choose_devices(source.device)
    dtype = choose_dtype(source.dtype, devices[0])
    shape = shape_of(config, dtype, trust)
    # SDPA has no soft cap on attention scores. Passing the argument even as None also overrides
    # a config that names a kernel to download.
    capped = getattr(config.get_text_config(), "attn_logit_softcapping", None)
    try:
        loaded: Any = model_class(config).from_pretrained(
            location,
            revision=revision,
            trust_remote_code=trust,
            dtype=dtype,
            attn_implementation="eager" if capped else None,
            use_kernels=False,
            output_loading_info=True,
            # `check_loaded` refuses mismatched tensors by name, which transformers' error does not.
            ignore_mismatched_sizes=True,
            **(quantization.arguments() if quantization else {}),
            **placement(location, shape, devices),
        )
    except (RuntimeError, MemoryError, ImportError) as error:
        if is_out_of_memory(error):
            raise too_large(location, shape, devices) from error
        if quantization:
            raise cannot_apply(location, quantization.name, error) from error
        if "conversion of the weights" in str(error):
            raise InputError(
                f"The checkpoint {location} has tensors that do not fit together, as when one "
                "expert is missing. Use a complete checkpoint."
            ) from error
        raise
    model, report = loaded
    if torch.device("meta") in devices_of(model):
        raise too_large(location, shape, devices)
    return model, report
