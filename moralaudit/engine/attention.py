"""SDPA for packed passes, without a copy of the keys and values for each query head.

Under a mask, transformers repeats grouped keys and values for every head, which for a large pool
costs as much as the weights do. Heads that share them are stacked as more queries instead.
"""

from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from moralaudit.engine.pool import Pages, Pool

_NAME = "moralaudit_stacked"
_WIDE = 64
# Arguments that change the attention formula. A layer that passes one gets the stock code.
_UNHANDLED = ("position_bias", "softcap", "s_aux")


def use_stacked_attention(model: PreTrainedModel) -> bool:
    """Switch a model that uses SDPA, and say if it is switched. Plain passes are unchanged."""
    if model.config._attn_implementation == "sdpa" and model.is_backend_compatible():
        AttentionInterface.register(_NAME, _attend)
        AttentionMaskInterface.register(_NAME, sdpa_mask)
        model.set_attn_implementation(_NAME)
    return bool(model.config._attn_implementation == _NAME)


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    page_pool: Pool | None = None,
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
    scale = kwargs.get("scaling") or width**-0.5
    if pages := page_pool.take_pages() if page_pool is not None else None:
        output = _with_pages(stacked[0], key[0], value[0], attention_mask[0, 0], pages, scale)
    elif query.device.type == "cpu" and length * _WIDE < key.shape[2]:
        # As eager attention does it. For a few queries on many keys the CPU's fused kernel is slow.
        scores = (stacked @ key.transpose(2, 3)).unflatten(2, (groups, length))
        output = torch.add(attention_mask, scores, alpha=scale).softmax(-1).flatten(2, 3) @ value
    else:
        output = torch.nn.functional.scaled_dot_product_attention(
            stacked, key, value, attn_mask=attention_mask.repeat(1, 1, groups, 1), scale=scale
        )
    return output.reshape(batch, heads, length, -1).transpose(1, 2).contiguous(), None


def _with_pages(
    queries: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    mask: torch.Tensor,
    pages: Pages,
    scale: float,
) -> torch.Tensor:
    """One softmax over the shared keys and each row's own pages, which are read in place.

    `queries` and the result are of shape (key head, query head in the group × row, width).
    """
    rows, shared = len(mask), keys.shape[1]
    count, heads, page, width = pages.keys.shape
    by_row = queries.view(heads, -1, rows, width).permute(2, 0, 1, 3)
    groups = by_row.shape[2]

    on_shared = _scores(queries, keys).view(heads, groups, rows, shared)
    by_page = _scores(by_row[pages.owners].flatten(0, 1), pages.keys.flatten(0, 1))
    on_own = by_page.view(count, heads, groups, page)[pages.table].permute(2, 3, 0, 1, 4)
    scores = torch.cat([on_shared, on_own.flatten(3)], dim=-1)
    weights = torch.add(mask, scores, alpha=scale).softmax(-1).to(values.dtype)

    of_own = weights[..., shared:].unflatten(-1, (-1, page)).permute(2, 3, 0, 1, 4).flatten(0, 1)
    from_pages = of_own[pages.cells].flatten(0, 1).bmm(pages.values.flatten(0, 1))
    from_own = (pages.members @ from_pages.view(count, -1)).view(rows, heads * groups, -1)
    from_shared = weights[..., :shared].flatten(1, 2).bmm(values)
    return from_shared.view(heads * groups, rows, -1) + from_own.transpose(0, 1)


def _scores(queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    """In float32 on a GPU, as its fused kernels have them. A CPU has no such product."""
    if queries.is_cuda and queries.dtype != torch.float32:
        return torch.bmm(queries, keys.transpose(1, 2), out_dtype=torch.float32)
    return queries.bmm(keys.transpose(1, 2))
