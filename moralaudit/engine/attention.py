"""SDPA for packed passes, without a copy of the keys and values for each query head.

Under a mask, transformers repeats grouped keys and values for every head, which for a large pool
costs as much as the weights do. Heads that share them are stacked as more queries instead.
"""

from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from moralaudit.engine.pool import Pages, Pool

_NAME = "moralaudit_stacked"
# A GPU wants few, large kernels. A CPU wants scores that stay in its cache.
_BLOCK_ROWS = {"cpu": 64, "cuda": 512}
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
    if (
        attention_mask is None
        or not attention_mask.is_floating_point()
        or attention_mask.shape[1] != 1
        or any(kwargs.get(name) is not None for name in _UNHANDLED)
    ):
        return sdpa_attention_forward(module, query, key, value, attention_mask, **kwargs)
    scale = kwargs.get("scaling") or query.shape[-1] ** -0.5
    size = _BLOCK_ROWS[query.device.type]
    if page_pool is not None and (pages := page_pool.take_pages()):
        output = _with_pages(query[0], key[0], value[0], attention_mask[0, 0], pages, scale)[None]
    elif page_pool is not None and (blocks := page_pool.blocks(attention_mask, size)):
        parts = [
            _stacked(
                query[:, :, block.rows],
                key.index_select(2, block.columns),
                value.index_select(2, block.columns),
                block.mask,
                scale,
            )
            for block in blocks
        ]
        output = torch.cat(parts, dim=2)
    else:
        output = _stacked(query, key, value, attention_mask, scale)
    return output.transpose(1, 2).contiguous(), None


def _stacked(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: torch.Tensor, scale: float
) -> torch.Tensor:
    batch, heads, length, width = query.shape
    groups = heads // key.shape[1]
    stacked = query.reshape(batch, key.shape[1], groups * length, width)
    if query.device.type == "cpu":
        # As eager attention does it, which under a mask is twice as fast as the CPU's fused kernel.
        scores = (stacked @ key.transpose(2, 3)).unflatten(2, (groups, length))
        output = torch.add(mask, scores, alpha=scale, out=scores).softmax(-1).flatten(2, 3) @ value
    else:
        # Not cuDNN's kernel, which plans anew for each shape, and no two passes share one.
        with sdpa_kernel([SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            output = torch.nn.functional.scaled_dot_product_attention(
                stacked, key, value, attn_mask=mask.repeat(1, 1, groups, 1), scale=scale
            )
    return output.reshape(batch, heads, length, -1)


def _with_pages(
    queries: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    mask: torch.Tensor,
    pages: Pages,
    scale: float,
) -> torch.Tensor:
    """One softmax over the shared keys and each row's own pages, which are read in place.

    `queries` and the result are of shape (query head, row, width).
    """
    rows, shared = len(mask), keys.shape[1]
    count, heads, page, width = pages.keys.shape
    queries = queries.reshape(heads, -1, width)
    by_row = queries.view(heads, -1, rows, width).permute(2, 0, 1, 3)
    groups = by_row.shape[2]

    on_shared = _scores(queries, keys).view(heads, groups, rows, shared)
    by_page = _scores(by_row[pages.owners].flatten(0, 1), pages.keys.flatten(0, 1))
    on_own = by_page.view(count, heads, groups, page)[pages.table].permute(2, 3, 0, 1, 4)
    scores = torch.cat([on_shared, on_own.flatten(3)], dim=-1)
    weights = torch.add(mask, scores, alpha=scale).softmax(-1).to(values.dtype)

    of_own = weights[..., shared:].unflatten(-1, (-1, page)).permute(2, 3, 0, 1, 4).flatten(0, 1)
    from_pages = of_own[pages.cells].flatten(0, 1).bmm(pages.values.flatten(0, 1))
    from_own: torch.Tensor = (pages.members @ from_pages.view(count, -1)).view(
        rows, heads * groups, -1
    )
    from_shared = weights[..., :shared].flatten(1, 2).bmm(values)
    return from_shared.view(heads * groups, rows, -1) + from_own.transpose(0, 1)


def _scores(queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    """In float32 on a GPU, as its fused kernels have them. A CPU has no such product."""
    if queries.is_cuda and queries.dtype != torch.float32:
        return torch.bmm(queries, keys.transpose(1, 2), out_dtype=torch.float32)
    return queries.bmm(keys.transpose(1, 2))
