"""SDPA for packed passes, without a copy of the keys and values for each query head.

Under a mask, transformers repeats grouped keys and values for every head, which for a large pool
costs as much as the weights do. Heads that share them are stacked as more queries instead.
"""

from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

_NAME = "moralaudit_stacked"
_WIDE = 64
# Arguments that change the attention formula. A layer that passes one gets the stock code.
_UNHANDLED = ("position_bias", "softcap", "s_aux")


def use_stacked_attention(model: PreTrainedModel) -> None:
    """Switch a model that uses SDPA. Plain passes, which have no additive mask, are unchanged."""
    if model.config._attn_implementation == "sdpa" and model.is_backend_compatible():
        AttentionInterface.register(_NAME, _attend)
        AttentionMaskInterface.register(_NAME, sdpa_mask)
        model.set_attn_implementation(_NAME)


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    **kwargs: Any,
) -> tuple[torch.Tensor, None]:
    batch, heads, length, width = query.shape
    groups = heads // key.shape[1]
    if (
        attention_mask is None
        or not attention_mask.is_floating_point()
        or attention_mask.shape[1] != 1
        or any(kwargs.get(name) is not None for name in _UNHANDLED)
    ):
        return sdpa_attention_forward(module, query, key, value, attention_mask, **kwargs)
    stacked = query.reshape(batch, key.shape[1], groups * length, width)
    mask, scale = attention_mask.repeat(1, 1, groups, 1), kwargs.get("scaling") or width**-0.5
    if query.device.type == "cpu" and length * _WIDE < key.shape[2]:
        # As eager attention does it. For a few queries on many keys the CPU's fused kernel is slow.
        output = torch.add(mask, stacked @ key.transpose(2, 3), alpha=scale).softmax(-1) @ value
    else:
        output = torch.nn.functional.scaled_dot_product_attention(
            stacked, key, value, attn_mask=mask, scale=scale
        )
    return output.reshape(batch, heads, length, -1).transpose(1, 2).contiguous(), None
