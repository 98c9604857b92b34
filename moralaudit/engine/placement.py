"""Chooses a model's loader class, its devices, and limits that fit beside its weights."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from transformers import (
    MODEL_FOR_CAUSAL_LM_MAPPING,
    MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING,
    MODEL_FOR_MASKED_LM_MAPPING,
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    PreTrainedConfig,
    PreTrainedModel,
)

from moralaudit.engine.edits import decoder_layers
from moralaudit.engine.hardware import free_memory
from moralaudit.engine.memory import GIB, Limits, Shape, plan_limits
from moralaudit.engine.recurrent import snapshot_bytes
from moralaudit.errors import InputError

_UNKNOWN_FREE = 4 * GIB


def model_class(config: PreTrainedConfig) -> Any:
    """The class that loads this model as a causal language model, or None if there is none."""
    if "AutoModelForCausalLM" in getattr(config, "auto_map", {}):
        return AutoModelForCausalLM
    # BERT and similar encoders also load as causal models, but still attend in both directions.
    encoder = type(config) in MODEL_FOR_MASKED_LM_MAPPING and not getattr(config, "is_decoder", 0)
    if encoder or config.is_encoder_decoder:
        return None
    if type(config) in MODEL_FOR_CAUSAL_LM_MAPPING:
        return AutoModelForCausalLM
    # Given no image, a multimodal model runs its text model alone.
    is_multimodal = type(config) in MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
    return AutoModelForImageTextToText if is_multimodal else None


def shape_of(config: PreTrainedConfig, dtype: torch.dtype, trust_remote_code: bool) -> Shape:
    """Find a model's dimensions without loading its weights."""
    with torch.device("meta"):
        # A config may name an attention kernel, which would be downloaded.
        empty = model_class(config).from_config(
            config, trust_remote_code=trust_remote_code, attn_implementation="eager"
        )
    # A quantised checkpoint is smaller than its parameter count implies, by an unknown factor.
    parameters = 0 if getattr(config, "quantization_config", None) else empty.num_parameters()
    return Shape.of(config.get_text_config(), parameters, dtype.itemsize)


def placement(name: str, shape: Shape, devices: Sequence[torch.device]) -> dict[str, Any]:
    """The arguments of `from_pretrained` that put the model on one device, or on several."""
    free = [free_memory(device) for device in devices]
    fits_first = shape.parameters and shape.needs_bytes() <= free[0]
    if fits_first or (len(free) == 1 and shape.weight_bytes < free[0]):
        return {} if devices[0].type == "cpu" else {"device_map": {"": devices[0].index}}
    if free == [0]:
        return {}
    if shape.weight_bytes >= sum(free):
        raise too_large(name, shape, devices)
    # Layers are spread evenly, since each layer's keys and values are cached on its device.
    most = {device.index: room for device, room in zip(devices, free, strict=True)}
    return {"device_map": "balanced", "max_memory": most}


def too_large(name: str, shape: Shape, devices: Sequence[torch.device]) -> InputError:
    """The error for a model that does not fit."""
    free = sum(map(free_memory, devices))
    needs = f"about {shape.needs_bytes() / GIB:.1f} GiB" if shape.parameters else "more memory"
    halve = " set `model.dtype` to bfloat16, which halves it," if shape.itemsize > 2 else ""
    return InputError(
        f"The model {name} needs {needs}, but only "
        f"{free / GIB:.1f} GiB is free on {', '.join(map(str, devices))}. Free some memory,{halve} "
        "give it more GPUs, or serve it and audit its `endpoint`."
    )


def devices_of(model: PreTrainedModel) -> list[torch.device]:
    """The devices that hold the model's weights."""
    return list(dict.fromkeys(weight.device for weight in model.parameters()))


def choose_limits(model: PreTrainedModel) -> Limits:
    """Choose limits that fit beside the loaded weights, on the device with the least room."""
    devices = devices_of(model)
    shape = Shape.of(model.config.get_text_config(), model.num_parameters(), model.dtype.itemsize)
    shape = replace(shape, snapshot_bytes=snapshot_bytes(model))
    if len(devices) > 1:
        places = Counter(next(layer.parameters()).device for layer in decoder_layers(model))
        shape = replace(shape, layers=min(shape.layers, max(places.values())))
    free = min(map(free_memory, devices)) or _UNKNOWN_FREE
    return plan_limits(shape, free, devices[0].type == "cuda")
