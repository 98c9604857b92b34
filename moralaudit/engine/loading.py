"""Loads a transformers model from the hub or a folder, and hashes what was loaded."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import torch
from transformers import (
    MODEL_FOR_CAUSAL_LM_MAPPING,
    MODEL_FOR_MASKED_LM_MAPPING,
    AutoConfig,
    AutoModelForCausalLM,
    AutoTokenizer,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from moralaudit.engine import adapters, hub
from moralaudit.engine.hardware import choose_device, choose_devices, choose_dtype, is_out_of_memory
from moralaudit.engine.placement import devices_of, placement, shape_of, too_large
from moralaudit.engine.prepack import prepack
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.engine.protocol import Source
from moralaudit.errors import InputError


@dataclass(frozen=True)
class Loaded:
    """A model ready to run, and the files that it came from."""

    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase
    revision: str | None
    files: dict[str, str]


def preview(source: Source) -> tuple[LocalPrompter, int]:
    """The tokenizer's side of a model, and the least memory that it runs in (0 if unknown).

    Raises what `load` would about the config and the tokenizer.
    """
    dtype = choose_dtype(source.dtype, choose_device(source.device))
    if source.adapter:
        with hub.explained(f"the adapter {source.adapter}"):
            hub.locate(source.adapter, source.adapter_revision, adapters.CONFIG)
    with hub.explained(f"the model {source.location}"):
        config, tokenizer = _read_settings(source, _locate(source)[1])
        shape = shape_of(config, dtype, source.trust_remote_code)
    return LocalPrompter(config, tokenizer), shape.needs_bytes() if shape.parameters else 0


def load(source: Source) -> Loaded:
    """Load a chat model. Code that comes with it runs only if the source allows that."""
    with hub.explained(f"the model {source.location}"):
        folder, revision = _locate(source)
        config, tokenizer = _read_settings(source, revision)
        model = _read_weights(source, revision, config)
    files = hub.hash_files(folder)
    if source.adapter:
        model, more = adapters.adapt(model, source.adapter, source.adapter_revision)
        files |= more
    model.eval().requires_grad_(False)
    prepack(model)
    return Loaded(model, tokenizer, revision, files)


def _locate(source: Source) -> tuple[Path, str | None]:
    # transformers would follow an adapter's config to base weights that we had not hashed.
    if (Path(source.location) / adapters.CONFIG).is_file():
        raise InputError(
            f"{source.location} holds a PEFT adapter. Keep the adapter in a folder of its own, "
            "name that as `model.adapter`, and its base model as `model.id`."
        )
    return hub.locate(source.location, source.revision, "config.json")


def _read_settings(
    source: Source, revision: str | None
) -> tuple[PreTrainedConfig, PreTrainedTokenizerBase]:
    location, trust = source.location, source.trust_remote_code
    config = AutoConfig.from_pretrained(location, revision=revision, trust_remote_code=trust)
    if not _is_causal(config):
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


def _is_causal(config: PreTrainedConfig) -> bool:
    """BERT and its kin also load as causal models, but then attend both ways."""
    if "AutoModelForCausalLM" in getattr(config, "auto_map", {}):
        return True
    encoder = type(config) in MODEL_FOR_MASKED_LM_MAPPING and not getattr(config, "is_decoder", 0)
    return type(config) in MODEL_FOR_CAUSAL_LM_MAPPING and not (
        encoder or config.is_encoder_decoder
    )


def _read_weights(
    source: Source, revision: str | None, config: PreTrainedConfig
) -> PreTrainedModel:
    location, trust = source.location, source.trust_remote_code
    devices = choose_devices(source.device)
    dtype = choose_dtype(source.dtype, devices[0])
    shape = shape_of(config, dtype, trust)
    # SDPA has no soft cap on attention scores. Passing the argument even as None also overrides
    # a config that names a kernel to download.
    capped = getattr(config.get_text_config(), "attn_logit_softcapping", None)
    try:
        loaded: Any = AutoModelForCausalLM.from_pretrained(
            location,
            revision=revision,
            trust_remote_code=trust,
            dtype=dtype,
            attn_implementation="eager" if capped else None,
            use_kernels=False,
            output_loading_info=True,
            **placement(location, shape, devices),
        )
    except (RuntimeError, MemoryError) as error:
        if is_out_of_memory(error):
            raise too_large(location, shape, devices) from error
        raise
    model, report = loaded
    if torch.device("meta") in devices_of(model):
        raise too_large(location, shape, devices)
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"The checkpoint {location} lacks {len(missing)} weights of {type(model).__name__}, "
            f"such as {missing[0]}, which would be random. Use a complete causal language model."
        )
    return cast(PreTrainedModel, model)
