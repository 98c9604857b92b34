"""Reads how a checkpoint is quantised, and refuses a quantisation that would not be applied.

transformers skips a method that it doesn't know, and casts the stored numbers as if they were the
weights. Such a model still answers, so nothing later would show that it is another model.
"""

import copy
import json
from dataclasses import dataclass
from typing import Any

import torch
from transformers import PreTrainedConfig
from transformers.quantizers.auto import AutoHfQuantizer

from moralaudit.engine import hub
from moralaudit.errors import InputError, first_line

REMEDY = "Audit the unquantised checkpoint, or serve this one and audit its `endpoint`."
_MODELOPT = "hf_quant_config.json"
# The layers of these methods download a kernel from the hub and run it. Those of the first group
# can do without it, by dequantising the weights as they load.
_EXPANDABLE = ("fp8", "mxfp8", "mxfp4")
_KERNEL_ONLY = ("eetq", "nvfp4", "metal", "gguf")


@dataclass(frozen=True)
class Quantization:
    """A quantisation that transformers can apply here."""

    name: str
    expanding: Any = None
    """The settings that make `from_pretrained` dequantise the weights, where it must."""

    def arguments(self) -> dict[str, Any]:
        """The arguments that `from_pretrained` needs to apply this quantisation."""
        return {"quantization_config": self.expanding} if self.expanding else {}

    def describe(self, dtype: torch.dtype, stores_narrow: bool) -> str | None:
        """Describe the quantisation for the bundle, for a model that runs in this dtype."""
        if self.expanding and not stores_narrow:
            return None  # It was expanded before it was saved, and kept its config.
        plain = str(dtype).removeprefix("torch.")
        return f"{self.name}, expanded to {plain}" if self.expanding else self.name


def read_quantization(
    location: str, revision: str | None, config: PreTrainedConfig, device: torch.device
) -> Quantization | None:
    """Read the quantisation that the checkpoint's settings declare, if any. It needs no weights."""
    settings = _setting(config, "quantization_config")
    if isinstance(settings, dict) and _method(settings):
        return _applicable(location, settings, device)
    mlx = _setting(config, "quantization")
    if isinstance(mlx, dict) and "bits" in mlx:
        raise _unapplied(location, "by MLX (`quantization` in config.json)")
    if algorithm := _modelopt_algorithm(location, revision):
        raise _unapplied(location, f"by ModelOpt ({algorithm} in {_MODELOPT})")
    for key in ("quantization_config", "compression_config"):
        if _setting(config, key):
            raise _unapplied(location, f"in some way of its own (`{key}` in config.json)")
    return None


def cannot_apply(location: str, method: str, error: Exception) -> InputError:
    """The error for a quantiser that failed on this machine."""
    return InputError(
        f"The checkpoint {location} is quantised by `{method}`, which cannot be applied here: "
        f"{first_line(error).rstrip('. ')}. {REMEDY}"
    )


def _setting(config: PreTrainedConfig, key: str) -> Any:
    return getattr(config, key, None) or getattr(config.get_text_config(), key, None)


def _method(settings: dict[str, Any]) -> str:
    # The earliest bitsandbytes checkpoints name no method.
    is_bitsandbytes = settings.get("load_in_4bit") or settings.get("load_in_8bit")
    return "bitsandbytes" if is_bitsandbytes else str(settings.get("quant_method") or "")


def _applicable(location: str, settings: dict[str, Any], device: torch.device) -> Quantization:
    method = _method(settings)
    if not AutoHfQuantizer.supports_quant_method(settings | {"quant_method": method}):
        raise _unapplied(location, f"by `{method}` (`quant_method` in config.json)")
    if method in _KERNEL_ONLY:
        raise InputError(
            f"The checkpoint {location} is quantised by `{method}`, which needs a kernel from the "
            f"hub, and an audit downloads no code. {REMEDY}"
        )
    try:
        quantizer = AutoHfQuantizer.from_config(copy.deepcopy(settings), pre_quantized=True)
        if method in _EXPANDABLE:
            quantizer.quantization_config.dequantize = True
        place = "cpu" if device.type == "cpu" else device.index
        quantizer.validate_environment(device_map={"": place}, weights_only=True)
    except Exception as error:  # Each quantiser and its library raise errors of their own types.
        raise cannot_apply(location, method, error) from error
    expanding = quantizer.quantization_config if method in _EXPANDABLE else None
    return Quantization(_name(settings), expanding)


def _name(settings: dict[str, Any]) -> str:
    bits = settings.get("bits") or next((n for n in (4, 8) if settings.get(f"load_in_{n}bit")), 0)
    details = [f"{bits}-bit" if bits else None, settings.get("format")]
    return ", ".join([_method(settings), *(part for part in details if isinstance(part, str))])


def _modelopt_algorithm(location: str, revision: str | None) -> str | None:
    path = hub.optional_file(location, revision, _MODELOPT)
    if path is None:
        return None
    try:
        settings = json.loads(path.read_bytes())
        settings = settings.get("quantization", settings)
        # Without an algorithm for the weights, the file is only about the cache of a server.
        return str(settings["quant_algo"] or "") or None
    except (ValueError, AttributeError, KeyError, TypeError):
        return "an unknown algorithm"


def _unapplied(location: str, how: str) -> InputError:
    return InputError(
        f"The checkpoint {location} is quantised {how}. transformers cannot apply that, so the "
        f"weights would be wrong. {REMEDY}"
    )
