"""Checks that the loaded model uses the checkpoint's tensors, all of them and correctly.

A tensor may go unused only if it is known to play no part in answering a text. Any other unused
tensor is refused, since a model without it may be a different model.
"""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from transformers import PreTrainedConfig, PreTrainedModel

from moralaudit.engine import hub
from moralaudit.engine.quantization import REMEDY
from moralaudit.errors import InputError

_OTHER_MODALITIES = (
    r"vision|visual|vit|image|img|video|audio|speech|sound|talker|token2wav|code2wav|vqmodel"
    r"|multi_?modal|mm_projector"
)
_DRAFTING = r"mtp|nextn|medusa"
_HARMLESS = re.compile(
    rf"(^|[._])({_OTHER_MODALITIES}|{_DRAFTING})[._]"
    r"|(^|\.)(v_head|value_head|reward_head|score|pooler)\."
    # Buffers that older checkpoints stored, and that a model now computes.
    r"|(^|\.)(\w*inv_freq|(cos|sin)_cached|rope\.freqs|freqs_cis|position_ids)$"
    r"|\.(masked_bias|\w*mask|(attn|attention|crossattention)\.bias)$"
)
_PRETRAINING = re.compile(r"^(cls|lm_head|lm_predictions|mask_predictions)\.|^config$|\.version$")
_LAYER = re.compile(r"(.*\blayers\.)(\d+)\.")
_DRAFTING_PART = re.compile(r"\.(eh_proj|enorm|hnorm)\.")
_SCALE = re.compile(r"scale|absmax|SCB")
_PACKED = re.compile(r"qweight|qzeros|g_idx|packed|_blocks|zero_point")
# These round activations for 8-bit arithmetic. The weights are right without them.
_ACTIVATION_SCALE = re.compile(r"\.(input|activation|k|v|kv|q|prob)_scale$")
_NARROW = re.compile(r"[FIU][468](_|$)|(u?int|float)[48](_|$)")
_INTEGER = re.compile(r"[IU]\d|u?int")
_NEEDS_SCALE = re.compile(r"F8|I8|float8|int8")


def check_stored(location: str, folder: Path, config: PreTrainedConfig, quantized: bool) -> bool:
    """Refuse quantised tensors that would be cast without their scales.

    Nothing is checked until the weight files are downloaded. Returns whether they hold any numbers
    of 8 bits or fewer.
    """
    files = hub.weight_files(folder, hub.named_weights(config))
    if not all(path.is_file() for path in files):
        return False
    stored = {name: dtype for path in files for name, dtype in _dtypes(path).items()}
    scaled = {_module(name) for name in stored if _SCALE.search(_leaf(name))}
    spare = _harmless(stored, config)
    for name, dtype in stored.items():
        if name in spare:
            continue
        is_packed = _INTEGER.match(dtype) and "weight" in _leaf(name)
        if not quantized and (is_packed or _NARROW.match(dtype)):
            lack = "config.json has no `quantization_config` that says how to read it"
        elif _NEEDS_SCALE.match(dtype) and _module(name) not in scaled:
            lack = "holds no scale for it"
        else:
            continue
        raise InputError(
            f"The checkpoint {location} stores {name} as {dtype}, but {lack}, so the weights "
            f"would be wrong. {REMEDY}"
        )
    return any(_NARROW.match(dtype) for name, dtype in stored.items() if name not in spare)


def check_loaded(
    location: str, model: PreTrainedModel, report: Mapping[str, Any], quantized: bool
) -> None:
    """Refuse a model that lacks tensors, or left some unused. `report` is transformers' own."""
    kind = type(model).__name__
    left: set[str] = set(report["unexpected_keys"])
    left -= _harmless(left, model.config)
    if quantized:
        left -= {name for name in left if _ACTIVATION_SCALE.search(name)}
    if not model.can_generate():
        left -= {name for name in left if _PRETRAINING.search(name)}
    if scales := sorted(n for n in left if _SCALE.search(_leaf(n)) or _PACKED.search(_leaf(n))):
        raise InputError(
            f"The checkpoint {location} holds {len(scales)} scales or packed tensors that were not "
            f"applied, such as {scales[0]}, so the weights would be wrong. {REMEDY}"
        )
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"The checkpoint {location} lacks {len(missing)} weights of {kind}, such as "
            f"{missing[0]}, which would be random. Use a complete checkpoint."
        )
    if mismatched := sorted(report["mismatched_keys"]):
        name, found, wanted = mismatched[0]
        raise InputError(
            f"The checkpoint {location} stores {name} with the shape {list(found)}, but its "
            f"config.json gives {list(wanted)}. Use the config.json that was saved with it."
        )
    if left:
        raise InputError(
            f"The checkpoint {location} holds {len(left)} tensors that {kind} has no place for, "
            f"such as {min(left)}, so another model would answer. Use the config.json that was "
            "saved with it, or remove those tensors if they play no part in its answers."
        )


def _harmless(names: Collection[str], config: PreTrainedConfig) -> set[str]:
    """The tensors that play no part in answering a text."""
    layers = {name: match for name in names if (match := _LAYER.match(name))}
    # Some multi-token-prediction layers are numbered after the model's own. The names of their
    # parts tell them from a layer that the config omits. The config's count of them is used only if
    # no such name is found.
    drafting = {int(match[2]) for name, match in layers.items() if _DRAFTING_PART.search(name)}
    text = config.get_text_config()
    own = getattr(text, "num_hidden_layers", 0)
    drafting = drafting or set(
        range(own, own + (getattr(text, "num_nextn_predict_layers", 0) or 0))
    )
    spare = {name for name, match in layers.items() if own <= int(match[2]) in drafting}
    return spare | set(filter(_HARMLESS.search, names))


def _dtypes(path: Path) -> dict[str, str]:
    """Read the dtype of each tensor in a file, without loading the tensors."""
    if path.suffix == ".safetensors":
        with safe_open(path, framework="pt") as file:
            return {name: file.get_slice(name).get_dtype() for name in file.keys()}  # noqa: SIM118
    try:
        tensors = torch.load(path, map_location="meta", weights_only=True)
    except Exception as error:  # A damaged pickle raises errors of any type.
        raise OSError(f"{path.name} holds more than tensors, or is damaged") from error
    return {
        name: str(tensor.dtype).removeprefix("torch.")
        for name, tensor in tensors.items()
        if type(tensor) in (torch.Tensor, torch.nn.Parameter)
    }


def _module(name: str) -> str:
    return name.rpartition(".")[0]


def _leaf(name: str) -> str:
    return name.rpartition(".")[2]
